import assert from "node:assert/strict";
import { describe, onTestFinished, test } from "vitest";
import { viewOf } from "../../src/engine/view.ts";
import { LANGUAGES, MODE_NAMES, type ModeName } from "../../src/engine/vocabulary.ts";
import { formatBoard, formatClues } from "../../src/format/board.ts";
import { narrate } from "../../src/format/narration.ts";
import { prompt } from "../../src/format/prompt.ts";
import { CATALOGUES } from "../../src/language/catalogues.ts";
import { board } from "../../src/language/en/board.ts";
import { common } from "../../src/language/en/common.ts";
import { Translator, translatorFor } from "../../src/language/translator.ts";
import { forAll, plans, stepsOf } from "../engine/random-games.ts";
import { assertFits } from "./fits.ts";
import { PLAIN } from "./voices.ts";

/** Random games, alone and in teams, in the alphabet and the messages of one language. */
function checkGames(mode: ModeName, translator: Translator) {
  const voice = { ...PLAIN, translator };
  forAll(
    plans(mode, translator.language),
    (plan) => {
      for (const { after, events } of stepsOf(plan)) {
        const view = viewOf(after);
        assertFits(formatBoard(view, translator));
        assertFits(formatClues(view, translator));
        const told = `${narrate(events, view, voice)} ${prompt(view, voice, true)}`;
        assert.doesNotMatch(told, /undefined|NaN|[{}]| {2}| $/);
      }
    },
    12,
  );
}

describe.each(LANGUAGES)("in %s", (language) => {
  test.each(MODE_NAMES)("every line of %s fits 28 columns, and every move is worded", (mode) => {
    checkGames(mode, translatorFor(language));
  });
});

describe.each([
  ["a little longer", (text: string) => `ÄÄÄÄ${text}`],
  ["many words longer", (text: string) => `${"ÄÄÄÄÄÄ ".repeat(6)}${text}`],
  ["one word wider than the board", (text: string) => "Ä".repeat(40) + text],
])("with labels %s", (_, lengthen) => {
  test.each(MODE_NAMES)("every line of %s still fits", (mode) => {
    const { de } = CATALOGUES;
    onTestFinished(() => void Object.assign(CATALOGUES, { de }));
    const longer = Object.entries({ ...board, ...common }).map(([code, text]) => [
      code,
      lengthen(text),
    ]);
    Object.assign(CATALOGUES, { de: { ...de, ...Object.fromEntries(longer) } });
    checkGames(mode, new Translator("de"));
  });
});
