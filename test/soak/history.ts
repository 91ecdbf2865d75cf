import { isDeepStrictEqual } from "node:util";
import { isOver as isMatchOver, type Match, rankedResults } from "../../src/games/matches/match.ts";
import { type MemberResult, resultsOf } from "../../src/games/standings/results.ts";
import { splitKey } from "../../src/store/keys.ts";
import { dataIn, type Write } from "./journal.ts";
import type { Sent } from "./recorder.ts";
import { replayRequest, replaySystemAction, type Saved, type Step } from "./replay.ts";
import { Tallies } from "./tallies.ts";

/** A state that the store held from `at` on, and how it came about. */
export interface State extends Step {
  saved: Saved;
  at: number;
  isDaily: boolean;
  isOver: boolean;
  /** The same game's state before this one. */
  before: State | undefined;
  /** Undefined for the move of a clock or a computer. */
  cause: Sent | undefined;
}

/** One channel's writes, each checked against the one before it and against what its members sent. */
export class History {
  readonly violations: string[] = [];
  readonly tallies = new Tallies();
  readonly states: State[] = [];
  readonly #sent: Sent[];
  readonly #sentById: Map<string, Sent>;
  readonly #spent = new Set<object>();
  /** The latest state of the channel's match, and of each member's daily attempt. */
  readonly #latest = new Map<string, State>();
  /** The finished matches, by id. */
  readonly #results = new Map<string, State>();

  constructor(sent: Sent[], writes: Write[]) {
    this.#sent = sent;
    this.#sentById = new Map(sent.map((it) => [it.id, it]));
    // In a commit, members' records come before the game that changed them.
    const standings: Write[] = [];
    for (const write of writes) {
      if (splitKey(write.key)?.kind === "member") standings.push(write);
      else this.#take(write, standings.splice(0));
    }
    if (!this.tallies.take(undefined, [], standings)) {
      this.violations.push(`The standings changed with no game\n${JSON.stringify(standings)}`);
    }
  }

  get unfinished() {
    return [...this.#latest.values()].filter(({ isOver }) => !isOver);
  }

  #take(write: Write, standings: Write[]) {
    const { kind, parts: [owner = ""] = [] } = splitKey(write.key) ?? {};
    const saved = dataIn(write) as Saved | undefined;
    const latest = this.#latest.get(owner);
    const held = (saved && this.#results.get(saved.id)) ?? latest;
    const isChange = saved && !(held && isSameState(held.saved, saved));
    if (!saved && kind !== "result" && !latest?.isOver) {
      this.violations.push(violation("A game vanished", latest));
      this.#latest.delete(owner);
    }

    const state = isChange ? this.#stateOf(saved, write.at, kind === "daily", held) : undefined;
    const league = state?.isDaily ? "daily" : saved?.game?.mode;
    if (!this.tallies.take(league, state ? resultsDue(state) : [], standings)) {
      this.violations.push(
        violation("The standings do not count a game exactly once", state ?? held),
      );
    }
    if (!state) return;
    this.states.push(state);
    this.#latest.set(owner, state);
    if (state.isOver) this.#results.set(state.saved.id, state);
  }

  #stateOf(saved: Saved, at: number, isDaily: boolean, held: State | undefined) {
    const before = held?.isOver && held.saved.id !== saved.id ? undefined : held;
    const isOver = isMatchOver(saved as Match);
    const { cause, step } = this.#explain(saved, at, before);
    const state = { events: [], ...step, saved, at, isDaily, isOver, before, cause };

    const fail = (what: string) => this.violations.push(violation(what, state));
    if (!step) fail("A state does not follow from the one saved before it");
    else if (cause && this.#spent.has(cause.gesture)) fail("A move was applied twice");
    if (cause) this.#spent.add(cause.gesture);
    return state;
  }

  /** A match names the request that made it. For a daily, any that was open then may have. */
  #explain(saved: Saved, at: number, before: State | undefined): { cause?: Sent; step?: Step } {
    const { requestId } = saved;
    if (requestId === null) return { step: replaySystemAction(before?.saved, saved) };
    const isOpen = (it: Sent) =>
      it.sentAt <= at && at <= it.settledAt && !this.#spent.has(it.gesture);
    const named = requestId === undefined ? undefined : this.#sentById.get(requestId);
    for (const cause of named ? [named] : this.#sent.filter((it) => !requestId && isOpen(it))) {
      const step = replayRequest(before?.saved, cause, saved);
      if (step) return { cause, step };
    }
    return { cause: named };
  }
}

/** What went wrong, on a line of its own, and then the state in question. */
export function violation(what: string, state: State | undefined, details: object = {}) {
  const { cause, events, saved, before } = state ?? {};
  return `${what}\n${JSON.stringify({ ...details, cause, events, saved, before: before?.saved })}`;
}

function resultsDue({ saved, events, isOver, isDaily, cause }: State): MemberResult[] {
  if (!isDaily) return rankedResults(saved as Match, events);
  if (!isOver || !saved.game) return [];
  const results = resultsOf(saved.game);
  if (!cause || results.length > 0) return results;
  return [{ id: cause.by, name: cause.name, won: false, winnings: 0, bestRound: 0 }];
}

/** As when only a clock's progress, or a board's id, is saved. */
function isSameState(one: Saved, other: Saved) {
  const compared = ({ id, revision, game, waiting }: Saved) => ({ id, revision, game, waiting });
  return isDeepStrictEqual(compared(one), compared(other));
}
