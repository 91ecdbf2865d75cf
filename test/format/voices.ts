import type { Voice } from "../../src/format/voice.ts";
import { translatorFor } from "../../src/language/translator.ts";

export const ENGLISH = translatorFor("en");

export const PLAIN: Voice = {
  translator: ENGLISH,
  quote: (text) => text,
  strong: (text) => text,
  address: (_player, name) => name,
};

/** Shows which parts of a sentence were quoted, and whom it addresses. */
export const MARKED: Voice = {
  ...PLAIN,
  quote: (text) => `«${text}»`,
  address: (_player, name) => `@${name}`,
};
