import { LRUCache } from "lru-cache";
import { DEFAULT_MODE } from "../../engine/vocabulary.ts";
import { StoreUnavailable, UnreadableRecord } from "../../store/errors.ts";
import { readLeniently } from "../../store/lenient.ts";
import { put, remove } from "../../store/record.ts";
import type { Store } from "../../store/store.ts";
import type { Transaction, Transactions } from "../../store/transaction.ts";
import type { Log } from "../../support/log.ts";
import type { Settings } from "../server/settings.ts";
import { CALENDAR_PERIODS, type CalendarPeriod, Periods, scoreIn } from "./periods.ts";
import { compareEntries, compareScores, RANKING_KINDS, type Ranking } from "./ranking.ts";
import {
  entryOf,
  type MemberChange,
  type RankChange,
  Rankings,
  type StoredMember,
} from "./rankings.ts";
import type { MemberResult } from "./results.ts";
import {
  currentStreak,
  type DayPlayed,
  LEADERBOARD_MODES,
  LEAGUES,
  type LeaderboardMode,
  type League,
  memberRecord,
  NO_GAMES,
  type Stats,
  statsIn,
  withResult,
} from "./stats.ts";

export type { RankChange };
export const PERIODS = ["all", ...CALENDAR_PERIODS] as const;
export type Period = (typeof PERIODS)[number];

const TOP_SIZE = 10;
/** The most played league is judged by this many top members. Reading everyone is too slow. */
const TOP_MEMBERS_SAMPLED = 500;
const NAMES_CACHED = 20_000;

/** A member's place in a league. In any period, `bestRound` and `streak` are still those of all time. */
export interface Standing extends Stats {
  league: LeaderboardMode;
  id: string;
  name: string;
  rank: number;
  outOf: number;
}

export interface Leaderboard {
  league: LeaderboardMode;
  period: Period;
  top: Standing[];
  /** The caller's standing, wherever it is. */
  own: Standing | undefined;
}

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
  readonly #periods: Periods;
  readonly #rankings: Rankings;
  /** The names that members last used, by `nameKey`. */
  readonly #names = new LRUCache<string, string>({ max: NAMES_CACHED });

  constructor(deps: Dependencies) {
    this.#deps = deps;
    this.#periods = new Periods(deps);
    this.#rankings = new Rankings(deps);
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
    const changes: MemberChange[] = [];
    for (const [index, result] of results.entries()) {
      const from = members[index];
      if (from instanceof UnreadableRecord) {
        log.error({ error: from }, "Playing on without an unreadable record");
        continue;
      }
      const { id } = result;
      // A result has the name from when the game began, which may be older than the stored one.
      const name = this.#newestName(scopeId, id, from?.name ?? result.name);
      const stats = withResult(from?.tallies[league] ?? NO_GAMES, result, day);
      const to = { name, tallies: { ...from?.tallies, [league]: stats } };
      transaction.add([put(memberRecord.at(scopeId, id), to)]);
      changes.push({ id, from, to });
    }
    const isLate = day && Date.now() >= day.endsAt;
    await this.#periods.count(transaction, league, results, isLate ? day.date : undefined);
    await this.#rankings.update(transaction, "all", changes);
    return this.#rankings.update(transaction, league, changes);
  }

  /** Takes a member out of every league, period and title. */
  async forget(transaction: Transaction, id: string): Promise<void> {
    const { scopeId } = transaction;
    const slot = memberRecord.at(scopeId, id);
    const from = await readLeniently(this.#deps, slot);
    this.#names.delete(nameKey(scopeId, id));
    transaction.add([remove(slot)]);
    // A week that they won must end first, or its title would pass to the runner-up.
    await this.endPastPeriods(transaction);
    for (const mode of LEADERBOARD_MODES) {
      await this.#rankings.update(transaction, mode, [{ id, from, to: undefined }]);
    }
    await this.#periods.forget(transaction, id);
  }

  /** A period is ended, and its champion recorded, only when something needs it to be. */
  async endPastPeriods(transaction: Transaction): Promise<void> {
    await this.#periods.rollOver(transaction);
  }

  /** Takes everyone out of every league, period and title. */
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
    league: LeaderboardMode | null,
    callerId: string,
    period: Period = "all",
  ): Promise<Leaderboard> {
    return this.#deps.transactions.run(scopeId, (transaction) =>
      period === "all"
        ? this.#ofAllTime(transaction, league, callerId)
        : this.#ofPeriod(transaction, league, callerId, period),
    );
  }

  /** A member's standing in each league that they have played in. */
  of(scopeId: string, id: string): Promise<Standing[]> {
    const { store, transactions } = this.#deps;
    return transactions.run(scopeId, async (transaction) => {
      const member = await store.read(memberRecord.at(scopeId, id));
      const standings: Standing[] = [];
      for (const league of LEAGUES) {
        const stats = member?.tallies[league];
        if (!member || !stats) continue;
        const ranking = await this.#rankings.open(transaction, league);
        const name = this.#newestName(scopeId, id, member.name);
        standings.push({ ...(await withRank(ranking, id, stats)), league, name });
      }
      return standings;
    });
  }

  /** Every member's all-time standing, mode by mode, best first. */
  async ofEveryone(scopeId: string): Promise<Standing[]> {
    const members = await this.#rankings.members(scopeId);
    return LEADERBOARD_MODES.flatMap((league) =>
      ranked(this.#withStats(scopeId, league, members)).map((standing) => ({
        ...standing,
        league,
      })),
    );
  }

  /** Carries a member's streak over a day on which they may not play, without adding to it. */
  async keepStreak(transaction: Transaction, id: string, today: number): Promise<void> {
    const slot = memberRecord.at(transaction.scopeId, id);
    const member = await readLeniently(this.#deps, slot);
    const stats = member?.tallies.daily;
    if (!member || !stats?.streak || currentStreak(stats, today) === 0) return;
    const daily = { ...stats, streak: { ...stats.streak, lastDay: today } };
    transaction.add([put(slot, { ...member, tallies: { ...member.tallies, daily } })]);
  }

  /** A member's daily streak on the day with that number. */
  async streakOf(scopeId: string, id: string, today: number): Promise<number> {
    const member = await readLeniently(this.#deps, memberRecord.at(scopeId, id));
    return currentStreak(member?.tallies.daily ?? NO_GAMES, today);
  }

  async #ofAllTime(
    transaction: Transaction,
    asked: LeaderboardMode | null,
    callerId: string,
  ): Promise<Leaderboard> {
    const { scopeId } = transaction;
    const gamesIn = async (league: League): Promise<number> => {
      const ranking = await this.#rankings.open(transaction, league);
      const ids = await ranking.topIds(league === DEFAULT_MODE ? 1 : TOP_MEMBERS_SAMPLED);
      const leaders = await this.#statsOf(scopeId, league, ids);
      return leaders.reduce((sum, { games }) => sum + games, 0);
    };
    const league = asked ?? (await defaultLeague(gamesIn));
    const ranking = await this.#rankings.open(transaction, league);
    const topIds = await ranking.topIds(TOP_SIZE);
    const standings: Standing[] = [];
    for (const member of await this.#statsOf(scopeId, league, [...topIds, callerId])) {
      standings.push({
        ...(await withRank(ranking, member.id, member)),
        league,
        name: member.name,
      });
    }
    return { league, period: "all", ...topAndOwn(standings, topIds, callerId) };
  }

  async #ofPeriod(
    transaction: Transaction,
    asked: LeaderboardMode | null,
    callerId: string,
    period: CalendarPeriod,
  ): Promise<Leaderboard> {
    const everyone = await this.#periods.scores(transaction, period);
    const gamesIn = async (league: League): Promise<number> =>
      everyone.reduce((sum, [, scores]) => sum + (scores[league]?.[0] ?? 0), 0);
    const league = asked ?? (await defaultLeague(gamesIn));
    const players = ranked(
      everyone.flatMap(([id, scores]) => {
        const [games, wins, winnings] = scoreIn(scores, league);
        return games > 0 ? [{ id, games, wins, winnings }] : [];
      }),
    );
    const topIds = players.slice(0, TOP_SIZE).map(({ id }) => id);
    const shown = await this.#statsOf(transaction.scopeId, league, [...topIds, callerId]);
    const standings = shown.flatMap((member) => {
      const player = players.find(({ id }) => id === member.id);
      return player ? [{ ...member, ...player, league }] : [];
    });
    return { league, period, ...topAndOwn(standings, topIds, callerId) };
  }

  async #statsOf(
    scopeId: string,
    league: LeaderboardMode,
    ids: readonly string[],
  ): Promise<(Named & Stats)[]> {
    return this.#withStats(
      scopeId,
      league,
      await this.#rankings.members(scopeId, [...new Set(ids)]),
    );
  }

  /** Leaves out those who have not played that mode. */
  #withStats(
    scopeId: string,
    league: LeaderboardMode,
    members: readonly StoredMember[],
  ): (Named & Stats)[] {
    return members.flatMap((member) => {
      const [{ id }, stats] = [member, statsIn(member, league)];
      return stats ? [{ ...stats, id, name: this.#newestName(scopeId, id, member.name) }] : [];
    });
  }

  #newestName(scopeId: string, id: string, stored: string): string {
    return this.#names.get(nameKey(scopeId, id)) ?? stored;
  }
}

function nameKey(scopeId: string, memberId: string): string {
  return `${scopeId}:${memberId}`;
}

/** Best first. Only members tied on both wins and winnings share a rank. */
function ranked<Player extends Pick<Standing, "id" | "wins" | "winnings">>(
  players: readonly Player[],
): (Player & Pick<Standing, "rank" | "outOf">)[] {
  const sorted = players
    .map((player) => ({ player, entry: entryOf(player.id, player) }))
    .sort((one, other) => compareEntries(one.entry, other.entry));
  let rank = 1;
  return sorted.map(({ player, entry }, at) => {
    if (compareScores(entry, sorted[at - 1]?.entry ?? entry) !== 0) rank = at + 1;
    return { ...player, rank, outOf: sorted.length };
  });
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
