import { isDeepStrictEqual } from "node:util";
import type { GameEvent } from "../../src/engine/actions.ts";
import { type MemberResult, resultsOf } from "../../src/games/standings/results.ts";
import { splitKey } from "../../src/store/keys.ts";
import { dataIn, type Write } from "./journal.ts";
import {
  byNoRequest,
  byRequest,
  closedAs,
  hostIdOf,
  isGuarded,
  keepsControls,
  type Saved,
} from "./replay.ts";
import { Tallies } from "./tallies.ts";
import type { Sent } from "./witness.ts";

/** A state that the store held from `at` on, and how it came about. */
export interface State {
  saved: Saved;
  at: number;
  isDaily: boolean;
  isOver: boolean;
  /** The same game's state before this one. */
  before: State | undefined;
  /** Undefined for the move of a clock or a computer. */
  cause: Sent | undefined;
  /** As the replay has them, whatever the bot stored. */
  events: readonly GameEvent[];
  /** Controls from this revision on still mean what they did. */
  freshSince: number;
}

/** One channel's writes, each held to the one before it and to what its members sent. */
export class History {
  readonly breaches: string[] = [];
  readonly tallies = new Tallies();
  readonly states: State[] = [];
  readonly #sent: Sent[];
  readonly #sentById: Map<string, Sent>;
  readonly #spent = new Set<object>();
  /** The latest state of the channel's table, and of each member's daily attempt. */
  readonly #latest = new Map<string, State>();
  /** The finished tables, by id. */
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
      this.breaches.push(`The standings changed with no game\n${JSON.stringify(standings)}`);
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
      this.breaches.push(breach("A game vanished", latest));
      this.#latest.delete(owner);
    }

    const state = isChange ? this.#stateOf(saved, write.at, kind === "daily", held) : undefined;
    const league = state?.isDaily ? "daily" : saved?.game?.mode;
    if (!this.tallies.take(league, state ? resultsDue(state) : [], standings)) {
      this.breaches.push(breach("The standings do not count a game exactly once", state ?? held));
    }
    if (!state) return;
    this.states.push(state);
    this.#latest.set(owner, state);
    if (state.isOver) this.#results.set(state.saved.id, state);
  }

  #stateOf(saved: Saved, at: number, isDaily: boolean, held: State | undefined) {
    const before = held?.isOver && held.saved.id !== saved.id ? undefined : held;
    const isOver = saved.game ? saved.game.phase.kind === "over" : closedAs(saved) !== undefined;
    const { cause, events } = this.#explain(saved, at, before);
    const staysFresh = before && keepsControls(before.saved, events ?? [], saved);
    const freshSince = staysFresh ? before.freshSince : saved.revision;
    const state = { saved, at, isDaily, isOver, before, cause, events: events ?? [], freshSince };

    const fail = (what: string) => this.breaches.push(breach(what, state));
    if (!events) fail("A state does not follow from the one saved before it");
    else if (cause && this.#spent.has(cause.gesture)) fail("A move was applied twice");
    else if (cause && isStale(cause, before)) fail("A stale press was applied");
    if (cause) this.#spent.add(cause.gesture);
    return state;
  }

  /** A table names the request that made it. That only says which request to replay. */
  #explain(saved: Saved, at: number, before: State | undefined) {
    const { requestId } = saved;
    if (requestId === null) return { events: byNoRequest(before?.saved, saved) };
    const isOpen = (it: Sent) =>
      it.sentAt <= at && at <= it.settledAt && !this.#spent.has(it.gesture) && !isStale(it, before);
    const named = requestId === undefined ? undefined : this.#sentById.get(requestId);
    for (const cause of named ? [named] : this.#sent.filter((it) => !requestId && isOpen(it))) {
      const events = byRequest(before?.saved, cause, saved);
      if (events) return { cause, events };
    }
    return { cause: named };
  }
}

/** What went wrong, on a line of its own, and then the state in question. */
export function breach(what: string, state: State | undefined, details: object = {}) {
  const { cause, events, saved, before } = state ?? {};
  return `${what}\n${JSON.stringify({ ...details, cause, events, saved, before: before?.saved })}`;
}

/** Coming and going mean the same on any board of the game. */
function isStale({ expected, intent: { type } }: Sent, before: State | undefined) {
  if (!expected) return false;
  if (before?.saved.id !== expected.gameId) return true;
  if (type === "addComputer") return expected.revision !== before.saved.revision;
  const isComingOrGoing = type === "quit" ? isGuarded(before.saved) : /^(join|leave)$/.test(type);
  // A team's Solve box lasts its turn, which began with the last summons.
  const turnBegan = type === "solve" && before.saved.plan?.teams && before.saved.summons?.revision;
  return !isComingOrGoing && expected.revision < Math.min(before.freshSince, turnBegan || Infinity);
}

function resultsDue({ saved, isOver, isDaily, cause }: State): MemberResult[] {
  if (!isOver || !saved.game || hostIdOf(saved)) return [];
  const results = resultsOf(saved.game);
  if (!isDaily || !cause || results.length > 0) return results;
  return [{ id: cause.by, name: cause.name, won: false, winnings: 0, bestRound: 0 }];
}

/** As when only a clock's progress, or a board's id, is saved. */
function isSameState(one: Saved, other: Saved) {
  const essence = ({ id, revision, game, waiting }: Saved) => ({ id, revision, game, waiting });
  return isDeepStrictEqual(essence(one), essence(other));
}
