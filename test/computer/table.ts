import { decide } from "../../src/computer/decide.ts";
import { ALPHABETS } from "../../src/engine/alphabets.ts";
import { apply } from "../../src/engine/apply.ts";
import { newGame } from "../../src/engine/dealing.ts";
import type { Game } from "../../src/engine/game.ts";
import { without } from "../../src/engine/letters.ts";
import { MODES } from "../../src/engine/modes/index.ts";
import type { Language, Level, ModeName } from "../../src/engine/vocabulary.ts";
import { situationOf } from "../../src/games/computers.ts";
import { type Hooks, type Simulation, simulate } from "../../src/terminal/simulation.ts";

interface GameSetup extends Partial<Game> {
  phrase: string;
  hint?: string;
  level?: Level;
  money?: number;
}

/** A game with a computer in the first seat and, unless it is Solo, a person in the second. */
export function gameOf(setup: GameSetup): Game {
  const { phrase, hint = "THING", level = "hard", money = 0, mode = "classic", ...rest } = setup;
  const players = [
    { id: "computer", name: "Chip", level },
    { id: "person", name: "Ann", level: null },
  ].slice(0, MODES[mode].seats.most);
  const puzzle = { category: hint, phrase };
  const dealt = apply(newGame({ mode, players, seed: "test" }), { type: "deal", puzzle });
  if (!dealt.ok) throw new Error(dealt.refusal);
  const seats = dealt.game.seats.map((seat, index) => (index === 0 ? { ...seat, money } : seat));
  return { ...dealt.game, seats, ...rest };
}

export function moveIn(game: Game, seed = "dice") {
  return decide(situationOf(game, 0, seed));
}

/** Its move under each of many rolls of its dice. */
export function movesIn(game: Game, rolls = 30) {
  return Promise.all(Array.from({ length: rolls }, (_, roll) => moveIn(game, `roll ${roll}`)));
}

export function allBut(letters: string, language: Language = "en") {
  return without(ALPHABETS[language].letters, letters);
}

export function puzzlesOf(...phrases: string[]) {
  return phrases.map((phrase) => ({ category: "THING", phrase }));
}

/** Throws if any move is refused. */
export function run(
  mode: ModeName,
  plan: Pick<Simulation, "puzzles"> & Partial<Simulation>,
  hooks?: Hooks,
) {
  const { seats, rounds } = MODES[mode];
  const players = (["hard", "normal", "easy"] as const).slice(0, seats.usual);
  const usual = { players, wheel: null, rounds: rounds.usual ?? 1, games: plan.puzzles.length };
  return simulate({ mode, language: "en", ...usual, seed: "test", ...plan }, hooks);
}
