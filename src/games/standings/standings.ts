import { LRUCache } from "lru-cache";
import { z } from "zod";
import { DEFAULT_MODE } from "../../engine/vocabulary.ts";
import { countSchema as count } from "../../packs/records.ts";
import { StoreUnavailable, UnreadableRecord } from "../../store/errors.ts";
import { readLeniently } from "../../store/lenient.ts";
import { type Change, defineRecord, put, remove } from "../../store/record.ts";
import type { Store } from "../../store/store.ts";
import type { Transaction, Transactions } from "../../store/transaction.ts";
import type { Log } from "../../support/log.ts";
import type { Day } from "../daily/calendar.ts";
import type { Settings } from "../server/settings.ts";
import {
  compareEntries,
  compareScores,
  RANKING_KINDS,
  type RankEntry,
  Ranking,
} from "./ranking.ts";
import type { MemberResult } from "./results.ts";
import { type CalendarPeriod, LEAGUES, type League, SEASONS, Seasons } from "./seasons.ts";

export { LEAGUES, type League };
export const PERIODS = ["all", ...SEASONS] as const;
export type Period = (typeof PERIODS)[number];

const TOP_SIZE = 10;
/** The most played league is judged by this many top members. Reading everyone is too slow. */
const TOP_MEMBERS_SAMPLED = 500;
const NAMES_CACHED = 20_000;

const statsSchema = z.object({
  games: count,
  wins: count,
  winnings: count,
  bestRound: count,
  /** Consecutive daily wins, and the number of the last day played. */
  streak: z.object({ length: count, best: count, lastDay: count }).optional(),
});

/** One member's totals in one league. */
type Stats = z.infer<typeof statsSchema>;

const NO_GAMES: Stats = { games: 0, wins: 0, winnings: 0, bestRound: 0 };

/** Version 2 may hold the Fair's and Crowd's leagues. */
const memberRecord = defineRecord({
  kind: "member",
  version: 2,
  schema: z.object({ name: z.string(), tallies: z.partialRecord(z.enum(LEAGUES), statsSchema) }),
  upgrades: { 1: (old) => old },
});

/** A member's place in a league. In any period, `bestRound` and `streak` are still those of all time. */
export interface Standing extends Stats {
  league: League;
  id: string;
  name: string;
  rank: number;
  outOf: number;
}

export interface Leaderboard {
  league: League;
  period: Period;
  top: Standing[];
  /** The caller's standing, wherever it is. */
  own: Standing | undefined;
}

/** Where a game has left a member in its league's all-time ranking. */
export interface RankChange {
  id: string;
  rank: number;
  /** Null if this was their first game. */
  previousRank: number | null;
}

/** A change to one member's stats. Undefined means none, and null means unreadable. */
interface StatsChange {
  id: string;
  from: Stats | undefined | null;
  to: Stats | undefined;
}

/** A solve with no points is no win, but it does keep a streak going. */
type DayPlayed = Day & { isSolved: boolean };

interface Named {
  id: string;
  name: string;
}

interface Dependencies {
  store: Store;
  log: Log;
  transactions: Transactions;
  settings: Settings;
}

/** Each server's standings. A look-up is a transaction too, since its records must agree. */
export class Standings {
  readonly #deps: Dependencies;
  readonly #periods: Seasons;
  /** The names that members last used, by `nameKey`. */
  readonly #names = new LRUCache<string, string>({ max: NAMES_CACHED });

  constructor(deps: Dependencies) {
    this.#deps = deps;
    this.#periods = new Seasons(deps);
  }

  /** Keeps a member's stored name current. Only a name that is not cached costs a read. */
  async noteName(scopeId: string, { id, name }: Named): Promise<void> {
    const key = nameKey(scopeId, id);
    if (this.#names.get(key) === name) return;
    this.#names.set(key, name);
    const { store, transactions } = this.#deps;
    const slot = memberRecord.at(scopeId, id);
    try {
      // Most names have not changed, and need not wait for the server's transactions.
      const stored = await store.read(slot);
      if (!stored || stored.name === this.#names.get(key)) return;
      await transactions.run(scopeId, async (transaction) => {
        const member = await store.read(slot);
        if (member) transaction.add([put(slot, { ...member, name: this.#names.get(key) ?? name })]);
      });
    } catch (error) {
      // The member's next interaction tries again.
      if (error instanceof StoreUnavailable) this.#names.delete(key);
      else if (!(error instanceof UnreadableRecord)) throw error;
    }
  }

  async withNewestNames<T extends Named>(scopeId: string, list: readonly T[]): Promise<T[]> {
    const members = await this.#deps.store.readMany(
      list.map(({ id }) => memberRecord.at(scopeId, id)),
    );
    return list.map((item, index) => {
      const member = members[index];
      const stored = member instanceof UnreadableRecord ? undefined : member?.name;
      return { ...item, name: this.#newestName(scopeId, item.id, stored ?? item.name) };
    });
  }

  /** Drops a server's names from memory. */
  forgetNames(scopeId: string): void {
    const prefix = nameKey(scopeId, "");
    for (const key of [...this.#names.keys()]) if (key.startsWith(prefix)) this.#names.delete(key);
  }

  /** Adds a finished game. A daily puzzle counts for its `day`, even if that has just ended. */
  async count(
    transaction: Transaction,
    league: League,
    results: readonly MemberResult[],
    day?: DayPlayed,
  ): Promise<RankChange[]> {
    if (results.length === 0) return [];
    const { store, log } = this.#deps;
    const { scopeId } = transaction;
    const members = await store.readMany(results.map(({ id }) => memberRecord.at(scopeId, id)));
    const changes: Change[] = [];
    const statsChanges: StatsChange[] = [];
    for (const [index, result] of results.entries()) {
      const member = members[index];
      if (member instanceof UnreadableRecord) {
        log.error({ error: member }, "Playing on without an unreadable record");
        continue;
      }
      const { id } = result;
      // A result has the name from when the game began, which may be older than the stored one.
      const name = this.#newestName(scopeId, id, member?.name ?? result.name);
      const from = member?.tallies[league];
      const to = withResult(from ?? NO_GAMES, result, day);
      const tallies = { ...member?.tallies, [league]: to };
      changes.push(put(memberRecord.at(scopeId, id), { name, tallies }));
      statsChanges.push({ id, from, to });
    }
    const ranked = await this.#rerank(scopeId, league, statsChanges);
    transaction.add([...changes, ...ranked.changes]);
    const isLate = day && Date.now() >= day.endsAt;
    await this.#periods.count(transaction, league, results, isLate ? day.date : undefined);
    return ranked.ranks;
  }

  /** Takes a member out of every league and period. */
  async forget(transaction: Transaction, id: string): Promise<void> {
    const { scopeId } = transaction;
    const slot = memberRecord.at(scopeId, id);
    const member = await readLeniently(this.#deps, slot);
    this.#names.delete(nameKey(scopeId, id));
    const changes = [remove(slot)];
    for (const league of LEAGUES) {
      const from = member === null ? null : member?.tallies[league];
      if (from === undefined) continue;
      changes.push(...(await this.#rerank(scopeId, league, [{ id, from, to: undefined }])).changes);
    }
    transaction.add(changes);
    await this.#periods.forget(transaction, id);
  }

  /** Takes everyone out of every league and period. */
  async clear(transaction: Transaction): Promise<void> {
    const kinds = [memberRecord.kind, ...RANKING_KINDS];
    const records = await this.#deps.store.list({ scopeId: transaction.scopeId });
    const cleared = records.filter(({ kind }) => kinds.includes(kind));
    transaction.add(cleared.map(({ key }) => ({ key, value: undefined })));
    this.#periods.clear(transaction);
  }

  /** The top ten. With no `league` it is Classic or, if that is empty, the most played. */
  leaderboard(
    scopeId: string,
    league: League | null,
    callerId: string,
    period: Period = "all",
  ): Promise<Leaderboard> {
    return this.#deps.transactions.run(scopeId, (transaction) =>
      period === "all"
        ? this.#ofAllTime(scopeId, league, callerId)
        : this.#ofPeriod(transaction, league, callerId, period),
    );
  }

  /** A member's standing in each league that they have played in. */
  of(scopeId: string, id: string): Promise<Standing[]> {
    const { store, transactions } = this.#deps;
    return transactions.run(scopeId, async () => {
      const member = await store.read(memberRecord.at(scopeId, id));
      const standings: Standing[] = [];
      for (const league of LEAGUES) {
        const stats = member?.tallies[league];
        if (!member || !stats) continue;
        const ranking = await Ranking.open({ store, scopeId, league });
        const name = this.#newestName(scopeId, id, member.name);
        standings.push({ ...(await withRank(ranking, id, stats)), league, name });
      }
      return standings;
    });
  }

  /** A member's daily streak on the day with that number. */
  async streakOf(scopeId: string, id: string, today: number): Promise<number> {
    const member = await readLeniently(this.#deps, memberRecord.at(scopeId, id));
    return currentStreak(member?.tallies.daily ?? NO_GAMES, today);
  }

  async #ofAllTime(scopeId: string, asked: League | null, callerId: string): Promise<Leaderboard> {
    const open = (league: League): Promise<Ranking> =>
      Ranking.open({ store: this.#deps.store, scopeId, league });
    const gamesIn = async (league: League): Promise<number> => {
      const ids = await (await open(league)).topIds(
        league === DEFAULT_MODE ? 1 : TOP_MEMBERS_SAMPLED,
      );
      const leaders = await this.#statsOf(scopeId, league, ids);
      return leaders.reduce((sum, { stats }) => sum + stats.games, 0);
    };
    const league = asked ?? (await defaultLeague(gamesIn));
    const ranking = await open(league);
    const topIds = await ranking.topIds(TOP_SIZE);
    const shown = await this.#statsOf(scopeId, league, [...new Set([...topIds, callerId])]);
    const standings: Standing[] = [];
    for (const { id, name, stats } of shown) {
      standings.push({ ...(await withRank(ranking, id, stats)), league, name });
    }
    return { league, period: "all", ...topAndOwn(standings, topIds, callerId) };
  }

  async #ofPeriod(
    transaction: Transaction,
    asked: League | null,
    callerId: string,
    period: CalendarPeriod,
  ): Promise<Leaderboard> {
    const everyone = await this.#periods.scores(transaction, period);
    const gamesIn = async (league: League): Promise<number> =>
      everyone.reduce((sum, [, scores]) => sum + (scores[league]?.[0] ?? 0), 0);
    const league = asked ?? (await defaultLeague(gamesIn));
    const entries = everyone
      .flatMap(([id, { [league]: score }]): RankEntry[] =>
        score ? [[score[1], score[2], id]] : [],
      )
      .sort(compareEntries);
    const topIds = entries.slice(0, TOP_SIZE).map(([, , id]) => id);
    const ids = [...new Set([...topIds, callerId])];
    const shown = await this.#statsOf(transaction.scopeId, league, ids);
    const standings = shown.flatMap(({ id, name, stats }) => {
      const score = everyone.find(([other]) => other === id)?.[1][league];
      if (!score) return [];
      const [games, wins, winnings] = score;
      const rank =
        1 + entries.findIndex((entry) => compareScores(entry, [wins, winnings, id]) === 0);
      return [{ ...stats, games, wins, winnings, league, id, name, rank, outOf: entries.length }];
    });
    return { league, period, ...topAndOwn(standings, topIds, callerId) };
  }

  /** An unreadable ranking is left as it is: it can be rebuilt from the members' stats. */
  async #rerank(
    scopeId: string,
    league: League,
    statsChanges: readonly StatsChange[],
  ): Promise<{ changes: Change[]; ranks: RankChange[] }> {
    const { store, log } = this.#deps;
    try {
      let ranking = await Ranking.open({ store, scopeId, league });
      const previousRanks = new Map<string, number>();
      for (const { id, from } of statsChanges) {
        if (from) previousRanks.set(id, await ranking.rankOf(entryOf(id, from)));
      }
      for (const { id, from, to } of statsChanges) {
        if (from === null || (from && !(await ranking.remove(entryOf(id, from))))) {
          ranking = await this.#rebuildRanking(scopeId, league, statsChanges);
          break;
        }
        if (to) await ranking.add(entryOf(id, to));
      }
      const ranks: RankChange[] = [];
      for (const { id, to } of statsChanges) {
        const previousRank = previousRanks.get(id) ?? null;
        if (to) ranks.push({ id, rank: await ranking.rankOf(entryOf(id, to)), previousRank });
      }
      return { changes: ranking.changes(), ranks };
    } catch (error) {
      if (!(error instanceof UnreadableRecord)) throw error;
      log.error({ error }, "Playing on without an unreadable ranking");
      return { changes: [], ranks: [] };
    }
  }

  /** Reads every member, so it is only for when a record has been damaged or lost. */
  async #rebuildRanking(
    scopeId: string,
    league: League,
    statsChanges: readonly StatsChange[],
  ): Promise<Ranking> {
    const { store } = this.#deps;
    const keys = await store.list({ scopeId, kind: memberRecord.kind });
    const ids = keys
      .flatMap(({ parts }) => parts)
      .filter((id) => !statsChanges.some((s) => s.id === id));
    const others = await this.#statsOf(scopeId, league, ids);
    return Ranking.rebuilt({ store, scopeId, league }, [
      ...others.map(({ id, stats }) => entryOf(id, stats)),
      ...statsChanges.flatMap(({ id, to }) => (to ? [entryOf(id, to)] : [])),
    ]);
  }

  /** Leaves out those who have no readable stats. */
  async #statsOf(
    scopeId: string,
    league: League,
    ids: readonly string[],
  ): Promise<{ id: string; name: string; stats: Stats }[]> {
    const members = await this.#deps.store.readMany(ids.map((id) => memberRecord.at(scopeId, id)));
    return ids.flatMap((id, index) => {
      const member = members[index];
      if (!member || member instanceof UnreadableRecord) return [];
      const stats = member.tallies[league];
      return stats ? [{ id, name: this.#newestName(scopeId, id, member.name), stats }] : [];
    });
  }

  #newestName(scopeId: string, id: string, stored: string): string {
    return this.#names.get(nameKey(scopeId, id)) ?? stored;
  }
}

function nameKey(scopeId: string, memberId: string): string {
  return `${scopeId}:${memberId}`;
}

function entryOf(id: string, { wins, winnings }: Stats): RankEntry {
  return [wins, winnings, id];
}

async function withRank(
  ranking: Ranking,
  id: string,
  stats: Stats,
): Promise<Omit<Standing, "league" | "name">> {
  return { ...stats, id, rank: await ranking.rankOf(entryOf(id, stats)), outOf: ranking.size };
}

function topAndOwn(
  standings: readonly Standing[],
  topIds: readonly string[],
  callerId: string,
): Pick<Leaderboard, "top" | "own"> {
  return {
    top: standings.filter(({ id }) => topIds.includes(id)),
    own: standings.find(({ id }) => id === callerId),
  };
}

async function defaultLeague(gamesIn: (league: League) => Promise<number>): Promise<League> {
  if ((await gamesIn(DEFAULT_MODE)) > 0) return DEFAULT_MODE;
  const games = await Promise.all(LEAGUES.map(gamesIn));
  return LEAGUES[games.indexOf(Math.max(...games))] ?? DEFAULT_MODE;
}

/** A streak is alive until a loss, or until a whole day has passed without a win. */
export function currentStreak({ streak }: Stats, today: number): number {
  return streak && streak.lastDay >= today - 1 ? streak.length : 0;
}

function withResult(stats: Stats, result: MemberResult, day: DayPlayed | undefined): Stats {
  const added = {
    games: stats.games + 1,
    wins: stats.wins + Number(result.won),
    winnings: stats.winnings + result.winnings,
    bestRound: Math.max(stats.bestRound, result.bestRound),
  };
  if (day === undefined) return added;
  const length = day.isSolved ? currentStreak(stats, day.number) + 1 : 0;
  return {
    ...added,
    streak: { length, best: Math.max(length, stats.streak?.best ?? 0), lastDay: day.number },
  };
}
