import { z } from "zod";
import { MODE_NAMES } from "../engine/vocabulary.ts";
import { countSchema as count } from "../packs/records.ts";
import { UnreadableRecord } from "../store/errors.ts";
import { readLeniently } from "../store/lenient.ts";
import { type Change, defineRecord, put, remove } from "../store/record.ts";
import type { Store } from "../store/store.ts";
import type { Log } from "../support/log.ts";
import {
  EMPTY_RANKING,
  type Ranking,
  rankingSchema,
  rankOf,
  sizeOf,
  withContender,
  withoutContender,
} from "./ranking.ts";
import type { MemberResult } from "./results.ts";

export const LEAGUES = [...MODE_NAMES, "daily"] as const;
export type League = (typeof LEAGUES)[number];

const tallySchema = z.object({
  games: count,
  wins: count,
  winnings: count,
  bestRound: count,
  /** The daily's run of wins, and the number of the last day in it. */
  streak: z.object({ length: count, best: count, lastDay: count }).optional(),
});
export type Tally = z.infer<typeof tallySchema>;

const memberRecord = defineRecord({
  kind: "member",
  version: 1,
  schema: z.object({ name: z.string(), tallies: z.partialRecord(z.enum(LEAGUES), tallySchema) }),
});
const rankingRecord = defineRecord({ kind: "ranking", version: 1, schema: rankingSchema });

const NO_GAMES: Tally = { games: 0, wins: 0, winnings: 0, bestRound: 0 };

export interface Standing extends Tally {
  league: League;
  id: string;
  name: string;
  rank: number;
  outOf: number;
}

/** Each server's standings. Whoever asks for changes holds the server's queue and commits them. */
export class Standings {
  readonly #deps: { store: Store; log: Log };

  constructor(deps: { store: Store; log: Log }) {
    this.#deps = deps;
  }

  /** `day` is the number of the day that a daily puzzle was won on. */
  async changesFor(
    serverId: string,
    league: League,
    results: readonly MemberResult[],
    day?: number,
  ): Promise<Change[]> {
    if (results.length === 0) return [];
    const rankingSlot = rankingRecord.at(serverId, league);
    const [stored, members] = await Promise.all([
      readLeniently(this.#deps, rankingSlot),
      Promise.all(
        results.map(({ id }) => readLeniently(this.#deps, memberRecord.at(serverId, id))),
      ),
    ]);
    let ranking = stored ?? EMPTY_RANKING;
    const changes: Change[] = [];
    for (const [index, result] of results.entries()) {
      const member = members[index];
      if (member === null) continue;
      const before = member?.tallies[league];
      const tally = withResult(before ?? NO_GAMES, result, day);
      const { id, name } = result;
      ranking = withContender(
        ranking,
        { id, wins: tally.wins, winnings: tally.winnings },
        before?.wins,
      );
      const tallies = { ...member?.tallies, [league]: tally };
      changes.push(put(memberRecord.at(serverId, id), { name, tallies }));
    }
    return stored === null ? changes : [...changes, put(rankingSlot, ranking)];
  }

  async changesToEndStreak(serverId: string, memberId: string): Promise<Change[]> {
    const slot = memberRecord.at(serverId, memberId);
    const member = await readLeniently(this.#deps, slot);
    const tally = member?.tallies.daily;
    if (!member || !tally?.streak) return [];
    const daily = { ...tally, streak: { ...tally.streak, length: 0 } };
    return [put(slot, { ...member, tallies: { ...member.tallies, daily } })];
  }

  async changesToForget(serverId: string, memberId: string): Promise<Change[]> {
    const slot = memberRecord.at(serverId, memberId);
    const member = await readLeniently(this.#deps, slot);
    const changes = [remove(slot)];
    for (const league of LEAGUES) {
      const tally = member?.tallies[league];
      if (member !== null && !tally) continue;
      const rankingSlot = rankingRecord.at(serverId, league);
      const ranking = await readLeniently(this.#deps, rankingSlot);
      if (!ranking) continue;
      // Only a full count can say who moves up into the top ten.
      const leavesNoGap = tally && !ranking.top.some(({ id }) => id === memberId);
      const revised = leavesNoGap
        ? withoutContender(ranking, memberId, tally.wins)
        : await this.#recount(serverId, league, memberId);
      changes.push(put(rankingSlot, revised));
    }
    return changes;
  }

  /** The top ten, and the caller's own standing wherever it is. */
  async leaderboard(
    serverId: string,
    league: League,
    callerId: string,
  ): Promise<{ top: Standing[]; own: Standing | undefined }> {
    const { store } = this.#deps;
    const ranking = (await store.read(rankingRecord.at(serverId, league))) ?? EMPTY_RANKING;
    const ids = [callerId, ...ranking.top.map(({ id }) => id)];
    const members = await store.readMany(ids.map((id) => memberRecord.at(serverId, id)));
    const [own, ...top] = ids.map((id, index) => {
      const member = members[index];
      if (!member || member instanceof UnreadableRecord) return undefined;
      const tally = member.tallies[league];
      return tally && { ...placed(tally, ranking), league, id, name: member.name };
    });
    return { top: top.filter((standing) => standing !== undefined), own };
  }

  /** A member's standing in each league that they have played in. */
  async of(serverId: string, id: string): Promise<Standing[]> {
    const { store } = this.#deps;
    const member = await store.read(memberRecord.at(serverId, id));
    const standings: Standing[] = [];
    for (const league of LEAGUES) {
      const tally = member?.tallies[league];
      if (!member || !tally) continue;
      const ranking = (await store.read(rankingRecord.at(serverId, league))) ?? EMPTY_RANKING;
      standings.push({ ...placed(tally, ranking), league, id, name: member.name });
    }
    return standings;
  }

  async #recount(serverId: string, league: League, exceptId: string): Promise<Ranking> {
    const { store } = this.#deps;
    const keys = await store.list({ serverId, kind: memberRecord.kind });
    const ids = keys.flatMap(({ parts }) => parts).filter((id) => id !== exceptId);
    const members = await store.readMany(ids.map((id) => memberRecord.at(serverId, id)));
    return ids.reduce((ranking, id, index) => {
      const member = members[index];
      const tally = member instanceof UnreadableRecord ? undefined : member?.tallies[league];
      if (!tally) return ranking;
      return withContender(ranking, { id, wins: tally.wins, winnings: tally.winnings });
    }, EMPTY_RANKING);
  }
}

/** A streak is alive until a whole day has passed without a win. */
export function currentStreak({ streak }: Tally, today: number): number {
  return streak && streak.lastDay >= today - 1 ? streak.length : 0;
}

function withResult(tally: Tally, result: MemberResult, day: number | undefined): Tally {
  const added = {
    games: tally.games + 1,
    wins: tally.wins + Number(result.won),
    winnings: tally.winnings + result.winnings,
    bestRound: Math.max(tally.bestRound, result.bestRound),
  };
  if (day === undefined) return added;
  const length = currentStreak(tally, day) + 1;
  return {
    ...added,
    streak: { length, best: Math.max(length, tally.streak?.best ?? 0), lastDay: day },
  };
}

function placed(tally: Tally, ranking: Ranking): Tally & Pick<Standing, "rank" | "outOf"> {
  return { ...tally, rank: rankOf(ranking, tally.wins), outOf: sizeOf(ranking) };
}
