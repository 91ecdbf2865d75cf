import assert from "node:assert/strict";
import { describe, test } from "vitest";
import { ALPHABETS } from "../../src/engine/alphabets.ts";
import { type Game, isMidPuzzle } from "../../src/engine/game.ts";
import { viewOf } from "../../src/engine/view.ts";
import { MODE_NAMES, SPECIAL_WEDGES } from "../../src/engine/vocabulary.ts";
import { formatBoard, formatClues } from "../../src/format/board.ts";
import { narrate } from "../../src/format/narration.ts";
import { prompt } from "../../src/format/prompt.ts";
import { ENGLISH, PLAIN } from "../format/voices.ts";
import { forAll, plans, stepsOf, WRONG_ANSWER } from "./random-games.ts";

// Boards, pictures, narration and computers are given only views and events.

const GAMES = [
  ...MODE_NAMES.map((mode) => [mode, "en"]),
  ["show", "pl"],
  ["fair", "uk"],
  ["crowd", "el"],
];

describe.each(GAMES)("until a puzzle of %s in %s ends", (mode, language) => {
  const plain = (tile: string) =>
    (language === "en" && { É: "E", Ł: "L" }[tile]) ||
    tile.replace("Ή", "Η").replace("Ϊ", "Ι").replace("Ϋ", "Υ");

  /** A different phrase for each puzzle, which no label or list of letters spells by chance. */
  function secretPhrase(index: number) {
    const { consonants, vowels } = ALPHABETS[language];
    return `${consonants[index]}${vowels[0]}${consonants.at(-1)}`.repeat(3);
  }

  /** The same game with another seed, and another letter of the same kind in each hidden place. */
  function withOtherSecrets(game: Game): Game {
    const view = viewOf(game);
    const swapped = [...game.puzzle.phrase].map((tile, position) => {
      if (view.tiles[position] !== "_") return tile;
      const kind = view.vowels.includes(plain(tile)) ? view.vowels : view.consonants;
      return kind[(kind.indexOf(plain(tile)) + 1) % kind.length];
    });
    const puzzle = { ...game.puzzle, phrase: swapped.join("") };
    return { ...game, puzzle, random: { seed: "other", draws: 0 } };
  }

  test("a letter shows only if it was called, given or uncovered", () => {
    forAll(plans(mode, language), (plan) => {
      let [known, ticks] = ["", 0];
      for (const { after, events } of stepsOf(plan)) {
        for (const event of events) {
          if (event.type === "dealt") {
            [known, ticks] = [event.stage.kind === "bonus" ? ALPHABETS[language].given : "", 0];
          }
          if (event.type === "uncovered") ticks += 1;
          if ("letter" in event && event.type !== "calledVowel") known += event.letter;
        }
        if (!isMidPuzzle(after)) continue;
        const letters = viewOf(after).tiles.filter((tile) => /\p{L}/u.test(tile));
        assert.equal(letters.filter((tile) => !known.includes(plain(tile))).length, ticks);
      }
    });
  });

  test("the view is the same whatever the hidden letters and the seed are", () => {
    forAll(plans(mode, language), (plan) => {
      for (const { after } of stepsOf(plan).filter((step) => isMidPuzzle(step.after))) {
        assert.deepEqual(viewOf(withOtherSecrets(after)), viewOf(after));
      }
    });
  });

  test("no board, narration or prompt shows the answer", () => {
    forAll(plans(mode, language), (plan) => {
      const puzzles = plan.puzzles.map(({ category }, at) => ({
        category,
        phrase: secretPhrase(at),
      }));
      for (const { after, events } of stepsOf({ ...plan, puzzles })) {
        const view = viewOf(after);
        if (!isMidPuzzle(after) || !view.tiles.includes("_")) continue;
        const output = [
          JSON.stringify([view, events]),
          formatBoard(view, ENGLISH),
          formatClues(view, ENGLISH),
          narrate(events, view, PLAIN),
          prompt(view, PLAIN),
        ];
        assert(
          !output
            .join()
            .replace(/[\s",→]/g, "")
            .includes(after.puzzle.phrase),
        );
      }
    });
  });

  test("no event holds the answer or a letter that was not called, and nothing a wrong solve", () => {
    forAll(plans(mode, language), (plan) => {
      for (const { before, action, after, events } of stepsOf(plan)) {
        assert(
          !JSON.stringify([events, viewOf(after)])
            .toLowerCase()
            .includes(WRONG_ANSWER),
        );
        if (!isMidPuzzle(after)) continue;
        // The puzzle's text is upper case, and the engine's own words are not.
        const texts = events.flatMap(Object.values).filter((value) => typeof value === "string");
        const told = [
          ...SPECIAL_WEDGES,
          "letter" in action && plain(action.letter),
          events.some(({ type }) => type === "dealt") && before.puzzle.phrase,
        ];
        assert(texts.every((text) => /[a-z]/.test(text) || told.includes(text)));
      }
    });
  });
});
