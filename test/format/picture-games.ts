import type { Action, Move } from "../../src/engine/actions.ts";
import { apply } from "../../src/engine/apply.ts";
import { newGame } from "../../src/engine/dealing.ts";
import type { Game, Seat } from "../../src/engine/game.ts";
import type { View } from "../../src/engine/view.ts";
import { translatorFor } from "../../src/language/translator.ts";

// Games for the pictures' tests and benchmark. A player's id is their place in the list of names.

export const english = translatorFor("en");
export const EIGHT = ["Ann", "Bartholomew", "Cy", "Дмитрий", "Eve", "Zoë", "Gus", "Hal"];
export const LONGEST_PHRASE =
  "IT WAS A BRIGHT MORNING WHEN SEVENTEEN WANDERING MUSICIANS DISCOVERED THE LIGHTHOUSE KEEPER'S PIANO!";
/** Unassigned in Unicode, so no font that a machine happens to have can draw it. */
export const IN_NO_FONT = "\u0378";

export function play(game: Game, ...actions: (Move | Action)[]) {
  return actions.reduce((before, action) => {
    const result = apply(before, { by: String(before.turn), ...action });
    if (!result.ok) throw new Error(result.refusal);
    return result.game;
  }, game);
}

export function start(phrase: string, setup = {}, names = ["Ann", "Bob"]) {
  const players = names.map((name, seat) => ({ id: String(seat), name, level: null }));
  const game = newGame({ mode: "classic", seed: "picture", wheel: [500], players, ...setup });
  return play(game, { type: "deal", puzzle: { category: "THING", phrase } });
}

export function call(game: Game, letters: string) {
  return [...letters].reduce(
    (before, letter) => play(before, { type: "spin" }, { type: "letter", letter }),
    game,
  );
}

export function withSeats(view: View, change: (seat: Seat, index: number) => Partial<Seat>) {
  return { ...view, seats: view.seats.map((seat, index) => ({ ...seat, ...change(seat, index) })) };
}
