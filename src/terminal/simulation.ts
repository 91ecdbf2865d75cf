import { shareShown } from "../computer/board.ts";
import { decide } from "../computer/decide.ts";
import type { Action } from "../engine/actions.ts";
import type { Game } from "../engine/game.ts";
import { winnersOf } from "../engine/ranking.ts";
import { memberAt, toMove } from "../engine/seats.ts";
import { viewOf } from "../engine/view.ts";
import type { Language, Level, ModeName, Puzzle, WedgeCode } from "../engine/vocabulary.ts";
import { situationOf } from "../games/computers.ts";
import { LocalGame, LocalPack } from "../games/local-game.ts";
import { COMPUTER_BONUS_TRIES } from "../games/matches/clock.ts";

export interface Simulation {
  mode: ModeName;
  players: readonly Level[];
  puzzles: readonly Puzzle[];
  language: Language;
  /** Null plays the mode's own wheel. */
  wheel: readonly WedgeCode[] | null;
  /** Null plays as many as the mode usually does. */
  rounds: number | null;
  games: number;
  seed: string;
}

/** Each array has one entry a player, in the plan's order, wherever they sat. */
export interface Results {
  games: number;
  won: number[];
  /** Games that two or more players finished level at the top. */
  tied: number;
  /** Games that stopped short of their end, such as those that nobody could solve. */
  abandoned: number;
  /** Puzzles solved. */
  solved: number[];
  /** Final totals, added up over all games. */
  winnings: number[];
  /** The mean share of a phrase's letters still hidden at a right solve. Null with no solve. */
  hiddenAtSolve: (number | null)[];
}

interface Solve {
  seat: number;
  hidden: number;
}

interface Totals extends Omit<Results, "hiddenAtSolve"> {
  hidden: number[];
}

export interface Hooks {
  onGame?(gamesPlayed: number, last: Game): void;
  /** Stands in for `decide`, to watch or time it. */
  think?: typeof decide;
}

/** Plays games among computers, each player taking the first seat in turn. */
export async function simulate(plan: Simulation, hooks: Hooks = {}): Promise<Results> {
  const { mode, language, wheel, rounds, games } = plan;
  const zeros = (): number[] => plan.players.map(() => 0);
  const totals = {
    games,
    won: zeros(),
    tied: 0,
    abandoned: 0,
    solved: zeros(),
    winnings: zeros(),
    hidden: zeros(),
  };
  const pack = new LocalPack(plan.puzzles, plan.seed);
  const everyone = plan.players.map((level, index) => ({ id: `${index}`, name: level, level }));

  for (let played = 0; played < games; played++) {
    const first = played % everyone.length;
    const players = [...everyone.slice(first), ...everyone.slice(0, first)];
    const seed = `${plan.seed}:game:${played}`;
    const local = new LocalGame({ mode, language, players, seed, wheel, rounds }, pack);
    const simulated = new SimulatedGame(
      local,
      `${plan.seed}:dice:${played}`,
      hooks.think ?? decide,
    );
    await simulated.playOut();
    record(totals, local.game, simulated.solves);
    hooks.onGame?.(played + 1, local.game);
  }
  const { hidden, ...results } = totals;
  const hiddenAtSolve = results.solved.map((solves, player) =>
    solves === 0 ? null : Number(((hidden[player] ?? 0) / solves).toFixed(3)),
  );
  return { ...results, hiddenAtSolve };
}

function record(results: Totals, game: Game, solves: readonly Solve[]): void {
  const credit = (counts: number[], seat: number, amount: number): void => {
    const player = Number(memberAt(game, { seat }).id);
    counts[player] = (counts[player] ?? 0) + amount;
  };
  for (const { seat, hidden } of solves) {
    credit(results.solved, seat, 1);
    credit(results.hidden, seat, hidden);
  }
  for (const [seat, { total }] of game.seats.entries()) credit(results.winnings, seat, total);

  const [winner, runnerUp] = winnersOf(game);
  if (game.phase.kind === "over" && game.phase.ending !== "finished") results.abandoned += 1;
  else if (runnerUp !== undefined) results.tied += 1;
  else if (winner !== undefined) credit(results.won, winner, 1);
}

/** One game among computers, in which time passes whenever none of them has a move. */
class SimulatedGame {
  readonly solves: Solve[] = [];
  readonly #local: LocalGame;
  readonly #seed: string;
  readonly #think: typeof decide;
  #decisions = 0;
  #steps = 0;
  #bonusTries = 0;

  constructor(local: LocalGame, seed: string, think: typeof decide) {
    this.#local = local;
    this.#seed = seed;
    this.#think = think;
  }

  async playOut(): Promise<void> {
    while (this.#local.game.phase.kind !== "over") {
      const action = (await this.#nextMove()) ?? { type: "timeUp" };
      const before = this.#local.game;
      const result = this.#local.play(action);
      if (!result.ok) {
        throw new Error(`A computer's ${action.type} was refused: ${result.refusal}.`);
      }
      for (const event of result.events) {
        if (event.type !== "solved") continue;
        this.solves.push({ seat: event.seat, hidden: 1 - shareShown(viewOf(before)) });
      }
      this.#steps += 1;
    }
  }

  async #nextMove(): Promise<Action | null> {
    const { game } = this.#local;
    if (game.phase.kind === "between" && game.phase.asks) {
      return { type: "playAgain", by: memberAt(game, { seat: 0 }).id };
    }
    for (const seat of this.#seatsToAsk(toMove(game)?.seat ?? null)) {
      const seed = `${this.#seed}:${this.#decisions++}`;
      const move = await this.#think(situationOf(game, seat, seed));
      if (move) return { ...move, by: memberAt(game, { seat }).id };
    }
    return null;
  }

  *#seatsToAsk(turn: number | null): Generator<number> {
    const { phase, seats, turn: finalist } = this.#local.game;
    if (phase.kind === "bonusSolve") {
      while (this.#bonusTries++ < COMPUTER_BONUS_TRIES) yield finalist;
    } else if (turn !== null) {
      yield turn;
    } else if (phase.kind === "tossUp") {
      // The first to be asked wins a dead heat, so that place goes round the table.
      for (const offset of seats.keys()) yield (this.#steps + offset) % seats.length;
    }
  }
}
