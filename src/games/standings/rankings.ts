import { UnreadableRecord } from "../../store/errors.ts";
import type { Store } from "../../store/store.ts";
import type { Transaction } from "../../store/transaction.ts";
import type { Log } from "../../support/log.ts";
import { type RankEntry, Ranking } from "./ranking.ts";
import {
  type LeaderboardMode,
  type MemberStats,
  memberRecord,
  type Stats,
  statsIn,
} from "./stats.ts";

/** Where a game has left a member in its league's all-time ranking. */
export interface RankChange {
  id: string;
  rank: number;
  /** Null if this was their first game. */
  previousRank: number | null;
}

/** A change to one member's record. Undefined means none, and null means unreadable. */
export interface MemberChange {
  id: string;
  from: MemberStats | undefined | null;
  to: MemberStats | undefined;
}

export type StoredMember = MemberStats & { id: string };

/**
 * Keeps each all-time ranking in step with the members' records. The ranking of `all` is built when
 * it is first asked for, so a server that never looks at it does not pay for it.
 */
export class Rankings {
  readonly #deps: { store: Store; log: Log };

  constructor(deps: { store: Store; log: Log }) {
    this.#deps = deps;
  }

  async open(transaction: Transaction, league: LeaderboardMode): Promise<Ranking> {
    const { scopeId } = transaction;
    const ranking = await Ranking.open({ store: this.#deps.store, scopeId, league });
    if (league !== "all" || ranking.size > 0) return ranking;
    const built = await this.#rebuild(scopeId, league, []);
    if (built.size > 0) transaction.add(built.changes());
    return built;
  }

  /** An unreadable ranking is left as it is: it can be rebuilt from the members' records. */
  async update(
    transaction: Transaction,
    league: LeaderboardMode,
    members: readonly MemberChange[],
  ): Promise<RankChange[]> {
    const { store, log } = this.#deps;
    const { scopeId } = transaction;
    const moves = members
      .map(({ id, from, to }) => ({
        id,
        from: from && entryIn(league, id, from),
        to: entryIn(league, id, to),
      }))
      .filter(({ from, to }) => from !== undefined || to !== undefined);
    if (moves.length === 0) return [];
    try {
      let ranking = await Ranking.open({ store, scopeId, league });
      if (league === "all" && ranking.size === 0) return [];
      const previousRanks = new Map<string, number>();
      for (const { id, from } of moves) if (from) previousRanks.set(id, await ranking.rankOf(from));
      for (const { from, to } of moves) {
        if (from === null || (from && !(await ranking.remove(from)))) {
          ranking = await this.#rebuild(scopeId, league, members);
          break;
        }
        if (to) await ranking.add(to);
      }
      const ranks: RankChange[] = [];
      for (const { id, to } of moves) {
        const previousRank = previousRanks.get(id) ?? null;
        if (to) ranks.push({ id, rank: await ranking.rankOf(to), previousRank });
      }
      transaction.add(ranking.changes());
      return ranks;
    } catch (error) {
      if (!(error instanceof UnreadableRecord)) throw error;
      log.error({ error }, "Playing on without an unreadable ranking");
      return [];
    }
  }

  /** The readable records of these members or, with no `ids`, of everyone. */
  async members(scopeId: string, ids?: readonly string[]): Promise<StoredMember[]> {
    const { store } = this.#deps;
    const wanted =
      ids ?? (await store.list({ scopeId, kind: memberRecord.kind })).flatMap(({ parts }) => parts);
    const members = await store.readMany(wanted.map((id) => memberRecord.at(scopeId, id)));
    return wanted.flatMap((id, index) => {
      const member = members[index];
      return !member || member instanceof UnreadableRecord ? [] : [{ ...member, id }];
    });
  }

  /** Reads every member, which is slow in a large server. */
  async #rebuild(
    scopeId: string,
    league: LeaderboardMode,
    changed: readonly MemberChange[],
  ): Promise<Ranking> {
    const members = new Map<string, MemberStats | undefined>();
    for (const member of await this.members(scopeId)) members.set(member.id, member);
    for (const { id, to } of changed) members.set(id, to);
    const entries = [...members].map(([id, member]) => entryIn(league, id, member));
    const source = { store: this.#deps.store, scopeId, league };
    return Ranking.rebuilt(
      source,
      entries.filter((entry) => entry !== undefined),
    );
  }
}

export function entryOf(
  id: string,
  { wins, winnings }: Pick<Stats, "wins" | "winnings">,
): RankEntry {
  return [wins, winnings, id];
}

function entryIn(
  league: LeaderboardMode,
  id: string,
  member: MemberStats | undefined,
): RankEntry | undefined {
  const stats = statsIn(member, league);
  return stats && entryOf(id, stats);
}
