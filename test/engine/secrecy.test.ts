import assert from "node:assert/strict";
import { describe, test } from "vitest";
import type { Game } from "../../src/engine/game.ts";
import { viewOf } from "../../src/engine/view.ts";
import { MODE_NAMES } from "../../src/engine/vocabulary.ts";
import { formatBoard } from "../../src/format/board.ts";
import { narrate } from "../../src/format/narration.ts";
import { PLAIN } from "../format/voices.ts";
import { forAll, plans, stepsOf, WRONG_ANSWER } from "./random-games.ts";

const isUnderWay = ({ phase }: Game) => phase.kind !== "between" && phase.kind !== "over";
const plain = (tile: string) => ({ É: "E", Ł: "L" })[tile] ?? tile;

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

describe.each(MODE_NAMES)("until a puzzle of %s ends", (mode) => {
  test("a letter shows only if it was called, given or uncovered", () => {
    forAll(plans(mode), (plan) => {
      let [known, ticks] = ["", 0];
      for (const { after, events } of stepsOf(plan)) {
        for (const event of events) {
          if (event.type === "dealt") {
            [known, ticks] = [event.stage.kind === "bonus" ? "RSTLNE" : "", 0];
          }
          if (event.type === "uncovered") ticks += 1;
          if ("letter" in event) known += event.letter;
        }
        if (!isUnderWay(after)) continue;
        const letters = viewOf(after).tiles.filter((tile) => /\p{L}/u.test(tile));
        assert.equal(letters.filter((tile) => !known.includes(plain(tile))).length, ticks);
      }
    });
  });

  test("the view and the board are the same whatever the hidden letters and the seed are", () => {
    forAll(plans(mode), (plan) => {
      for (const { after } of stepsOf(plan).filter((step) => isUnderWay(step.after))) {
        const [view, twin] = [viewOf(after), viewOf(withOtherSecrets(after))];
        assert.deepEqual(twin, view);
        assert.equal(formatBoard(twin), formatBoard(view));
      }
    });
  });

  test("no event holds the answer, a letter that was not called, or a wrong solve", () => {
    forAll(plans(mode), (plan) => {
      for (const { action, after, events } of stepsOf(plan)) {
        const told = JSON.stringify(events) + narrate(events, viewOf(after), PLAIN);
        assert(!told.toLowerCase().includes(WRONG_ANSWER));
        if (!isUnderWay(after)) continue;
        // The puzzle's text is upper case, and the engine's own words are not.
        const capitals = JSON.stringify(events).match(/"[^a-z":,{}[\]]+"/g) ?? [];
        const typed = "letter" in action ? `"${plain(action.letter)}"` : "";
        assert(capitals.every((text) => [typed, '"BANKRUPT"', '"LOSE_TURN"'].includes(text)));
      }
    });
  });
});
