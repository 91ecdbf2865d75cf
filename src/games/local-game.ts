import type { Action, GameEvent, Progress, Result } from "../engine/actions.ts";
import { apply, withPuzzle } from "../engine/apply.ts";
import { canDeal } from "../engine/authors.ts";
import { needsPuzzle, newGame, type Setup } from "../engine/dealing.ts";
import type { Game } from "../engine/game.ts";
import type { Puzzle } from "../engine/vocabulary.ts";
import { type Deck, draw, newDeck } from "../packs/deck.ts";

/** A pack held in memory with its deck. Games that share one go through it without repeats. */
export class LocalPack {
  readonly #puzzles: readonly Puzzle[];
  #deck: Deck;

  constructor(puzzles: readonly Puzzle[], seed: string) {
    this.#puzzles = puzzles;
    this.#deck = newDeck(`${seed}:deck`, puzzles.length);
  }

  /** The next puzzle that is not in `used`, which it joins; null if there is none. */
  take(used: number[]): Puzzle | null {
    const drawn = draw(this.#deck, used);
    if (!drawn) return null;
    this.#deck = drawn.deck;
    used.push(drawn.index);
    return this.#puzzles[drawn.index] ?? null;
  }
}

/** A game that lives in memory and deals its own puzzles, for the console and for simulations. */
export class LocalGame {
  game: Game;
  /** What happened as the first puzzle was dealt. */
  readonly opening: GameEvent[];
  readonly #pack: LocalPack;
  readonly #used: number[] = [];

  constructor(setup: Setup, pack: LocalPack) {
    this.#pack = pack;
    const dealt = this.#dealt({ game: newGame(setup), events: [] });
    this.game = dealt.game;
    this.opening = dealt.events;
  }

  play(action: Action): Result {
    const result = apply(this.game, action);
    if (!result.ok) return result;
    const update = this.#dealt(result);
    this.game = update.game;
    return { ok: true, ...update };
  }

  #dealt(update: Progress): Progress {
    if (!needsPuzzle(update.game)) return update;
    const puzzle = this.#pack.take(this.#used);
    return puzzle && !canDeal(update.game, puzzle)
      ? this.#dealt(update)
      : withPuzzle(update, puzzle);
  }
}
