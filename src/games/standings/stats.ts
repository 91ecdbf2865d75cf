import { z } from "zod";
import { MODE_NAMES } from "../../engine/vocabulary.ts";
import { countSchema as count } from "../../packs/records.ts";
import { defineRecord } from "../../store/record.ts";
import type { Day } from "../daily/calendar.ts";
import type { MemberResult } from "./results.ts";

/** Each mode, and the daily, is ranked separately, as one league. */
export const LEAGUES = [...MODE_NAMES, "daily"] as const;
export type League = (typeof LEAGUES)[number];

/** What a leaderboard can show. `all` adds the leagues up. */
export const LEADERBOARD_MODES = [...LEAGUES, "all"] as const;
export type LeaderboardMode = (typeof LEADERBOARD_MODES)[number];

/** Solo is left out of `all`, since one member can play it without end. */
export function leaguesIn(mode: LeaderboardMode): readonly League[] {
  return mode === "all" ? LEAGUES.filter((league) => league !== "solo") : [mode];
}

const statsSchema = z.object({
  games: count,
  wins: count,
  winnings: count,
  bestRound: count,
  /** Consecutive daily wins, and the number of the last day played. */
  streak: z.object({ length: count, best: count, lastDay: count }).optional(),
});
/** One member's totals in one league. */
export type Stats = z.infer<typeof statsSchema>;

export const NO_GAMES: Stats = { games: 0, wins: 0, winnings: 0, bestRound: 0 };

const memberSchema = z.object({
  name: z.string(),
  tallies: z.partialRecord(z.enum(LEAGUES), statsSchema),
});
export type MemberStats = z.infer<typeof memberSchema>;

/** Version 2 may hold the Fair's and Crowd's leagues. */
export const memberRecord = defineRecord({
  kind: "member",
  version: 2,
  schema: memberSchema,
  upgrades: { 1: (old) => old },
});

/** A solve with no points is no win, but it does keep a streak going. */
export type DayPlayed = Day & { isSolved: boolean };

/** Undefined if the member has not played that mode. */
export function statsIn(member: MemberStats | undefined, mode: LeaderboardMode): Stats | undefined {
  if (mode !== "all") return member?.tallies[mode];
  const played = leaguesIn(mode).flatMap((league) => member?.tallies[league] ?? []);
  return played.length > 0 ? played.reduce(sumOf, NO_GAMES) : undefined;
}

/** A streak is alive until a loss, or until a whole day has passed without a win. */
export function currentStreak({ streak }: Stats, today: number): number {
  return streak && streak.lastDay >= today - 1 ? streak.length : 0;
}

export function withResult(stats: Stats, result: MemberResult, day: DayPlayed | undefined): Stats {
  const added = sumOf(stats, { ...result, games: 1, wins: Number(result.won) });
  if (day === undefined) return added;
  const length = day.isSolved ? currentStreak(stats, day.number) + 1 : 0;
  return {
    ...added,
    streak: { length, best: Math.max(length, stats.streak?.best ?? 0), lastDay: day.number },
  };
}

function sumOf(one: Stats, other: Stats): Stats {
  return {
    games: one.games + other.games,
    wins: one.wins + other.wins,
    winnings: one.winnings + other.winnings,
    bestRound: Math.max(one.bestRound, other.bestRound),
  };
}
