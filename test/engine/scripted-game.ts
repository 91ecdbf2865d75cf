import type { Action, GameEvent, Result } from "../../src/engine/actions.ts";
import { apply, withPuzzle } from "../../src/engine/apply.ts";
import { needsPuzzle, newGame, type Setup } from "../../src/engine/dealing.ts";
import type { Game } from "../../src/engine/game.ts";
import { MODES } from "../../src/engine/modes/index.ts";
import { memberAt, presentIn, seatAt, toMove } from "../../src/engine/seats.ts";
import { viewOf } from "../../src/engine/view.ts";
import { codeOf, type ModeName, TEAMS } from "../../src/engine/vocabulary.ts";

const NAMES = ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal"];

export interface GameOptions
  extends Pick<Setup, "language" | "wheel" | "rounds" | "puzzles" | "hiddenBonus"> {
  mode?: ModeName;
  /** A number of people, or their names. A name that begins with "CPU" is a computer's. */
  players?: number | string[];
  /** In place of `players`: the members of Amber, of Coral, and so on. */
  teams?: string[][];
  phrase?: string;
  category?: string;
  /** The player who wrote the first puzzle. */
  author?: string;
  /** How many puzzles there are to deal. All have the same phrase. */
  pack?: number;
  seed?: string;
}

function playerNamed(name: string) {
  return { id: name, name, level: name.startsWith("CPU") ? ("easy" as const) : null };
}

/**
 * A game played from a script: steps separated by semicolons, such as "spin 500; letter L; Bob:
 * buzz". A step is taken by the player to move unless it names another. A spin can say where it
 * stops, "win" is the right solve and "miss" a wrong one. Other steps are named as the engine's
 * actions are ("Eve: join", "skip", "timeUp"). The phrase is HELLO WORLD by default.
 */
export class ScriptedGame {
  game: Game;
  /** What the last step caused. */
  events: GameEvent[] = [];
  /** The time at which moves are made. "wait 9" adds nine minutes. */
  now = 0;
  readonly #puzzle;
  #pack: number;

  constructor(options: GameOptions = {}) {
    const { mode = "classic", phrase = "HELLO WORLD", category = "PHRASE", seed = "1" } = options;
    const { players = MODES[mode].seats.usual, teams } = options;
    const names = typeof players === "number" ? NAMES.slice(0, players) : players;
    const seated =
      teams?.flatMap((team, at) =>
        team.map((name) => ({ ...playerNamed(name), team: TEAMS[at] })),
      ) ?? names.map(playerNamed);
    this.#puzzle = { category, phrase };
    this.#pack = options.pack ?? Number.POSITIVE_INFINITY;
    this.game = newGame({ ...options, mode, players: seated, seed });
    const { author } = options;
    this.#dealIfNeeded(author ? { author: { id: author, name: author } } : {});
  }

  play(script: string) {
    for (const step of script.split(";").filter((text) => text.trim() !== "")) {
      const [, minutes] = /^\s*wait (\d+)/.exec(step) ?? [];
      if (minutes) {
        this.now += Number(minutes) * 60_000;
        continue;
      }
      const result = this.attempt(step);
      if (!result.ok) throw new Error(`"${step}" was refused: ${result.refusal}`);
      ({ game: this.game, events: this.events } = result);
      this.#dealIfNeeded();
    }
    return this;
  }

  /** Gives the seats round money, or totals, that would take too long to win. */
  holding(field: "money" | "total", ...amounts: number[]) {
    const seats = this.game.seats.map((seat, at) => ({ ...seat, [field]: amounts[at] ?? 0 }));
    this.game = { ...this.game, seats };
    return this;
  }

  /** Why the step is refused, or null if it is not. The game stays as it is. */
  refusal(step: string) {
    const result = this.attempt(step);
    return result.ok ? null : result.refusal;
  }

  attempt(step: string): Result {
    const [, name, verb = "", text = ""] = /^\s*(?:(\w+): )?(\w+) ?(.*)$/s.exec(step) ?? [];
    const by = name ?? this.turn ?? this.game.seats[0]?.members[0]?.id ?? "";
    if (verb === "spin" && text !== "") return this.#spinTo(text, by);
    return apply(this.game, { name: by, at: this.now, ...this.#action(verb, text, by) } as Action);
  }

  get view() {
    return viewOf(this.game);
  }

  get shown() {
    return this.view.tiles.join("");
  }

  get phase() {
    return this.view.phase.kind;
  }

  /** The name of the player to move. */
  get turn() {
    const actor = toMove(this.game);
    return actor && memberAt(this.game, actor).name;
  }

  get wheel() {
    return this.view.wheel.map(codeOf);
  }

  /** The kinds of event that the last step caused. */
  get told() {
    return this.events.map(({ type }) => type);
  }

  get money() {
    return this.view.seats.map((seat) => seat.money);
  }

  get totals() {
    return this.view.seats.map((seat) => seat.total);
  }

  get seated() {
    return this.view.seats.flatMap(presentIn).map(({ name }) => name);
  }

  /** The winning players' names, or the winning teams'. */
  get winners() {
    return this.view.winners.map(
      (seat) => seatAt(this.game, seat).team ?? memberAt(this.game, { seat }).name,
    );
  }

  get ending() {
    const { phase } = this.view;
    return phase.kind === "over" ? phase.ending : null;
  }

  #action(verb: string, text: string, by: string) {
    if (verb === "win") return { type: "solve", answer: this.#puzzle.phrase, by } as const;
    if (verb === "miss") return { type: "solve", answer: "a wild guess", by } as const;
    if (verb === "solve") return { type: "solve", answer: text, by } as const;
    if (verb === "letter" || verb === "vowel") return { type: verb, letter: text, by } as const;
    if (verb === "callOff" || verb === "kick" || verb === "forget")
      return { type: verb, playerId: by } as const;
    return (verb === "end" ? { type: "end", ending: text } : { type: verb, by }) as Action;
  }

  /** Winds the generator on until the real wheel stops at the wedge. */
  #spinTo(wedge: string, by: string) {
    for (let draws = 0; draws < 1000; draws++) {
      const game = { ...this.game, random: { ...this.game.random, draws } };
      const result = apply(game, { type: "spin", by, name: by, at: this.now });
      if (!result.ok) return result;
      const first = result.events[0];
      if (first?.type === "spun" && String(first.wedge) === wedge) return result;
    }
    throw new Error(`No spin stops at ${wedge}.`);
  }

  #dealIfNeeded(extra = {}) {
    if (!needsPuzzle(this.game)) return;
    const puzzle = this.#pack-- > 0 ? { ...this.#puzzle, ...extra } : null;
    ({ game: this.game, events: this.events } = withPuzzle(this, puzzle));
  }
}

export function played(script: string, options: GameOptions = {}) {
  return new ScriptedGame(options).play(script);
}

/** Calls every consonant of HELLO WORLD, for $3,500. */
export const ALL_CONSONANTS = [..."HLWRD"].map((letter) => `spin 500; letter ${letter}`).join("; ");

/** Takes a Show past its opening toss-ups, both won by Ann. */
export const TOSS_UPS = "Ann: buzz; win; timeUp; Ann: buzz; win; timeUp";
