import type { Language } from "../engine/vocabulary.ts";
import { de } from "./de/index.ts";
import { el } from "./el/index.ts";
import { en } from "./en/index.ts";
import { es } from "./es/index.ts";
import { fr } from "./fr/index.ts";
import { it } from "./it/index.ts";
import type { Catalogue } from "./message.ts";
import { nl } from "./nl/index.ts";
import { pl } from "./pl/index.ts";
import { pt } from "./pt/index.ts";
import { ru } from "./ru/index.ts";
import { sv } from "./sv/index.ts";
import { tr } from "./tr/index.ts";
import { uk } from "./uk/index.ts";

export const CATALOGUES: Readonly<Record<Language, Catalogue>> = {
  en,
  de,
  el,
  es,
  fr,
  it,
  nl,
  pl,
  pt,
  ru,
  sv,
  tr,
  uk,
};
