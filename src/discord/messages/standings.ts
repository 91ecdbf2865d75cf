import { MODES } from "../../engine/modes/index.ts";
import { figure, money } from "../../format/amounts.ts";
import { playerNames } from "../../format/names.ts";
import { BOARD_WIDTH, padEnd, spread } from "../../format/text.ts";
import type { DaySummary } from "../../games/daily/daily.ts";
import {
  currentStreak,
  type Leaderboard,
  type League,
  type Standing,
} from "../../games/standings/standings.ts";
import type { Words } from "../../language/words.ts";
import { codeBlock, quote } from "./markup.ts";

const NAME_WIDTH = 13;
const RANK_WIDTH = 4;
const BEST_SCORES_SHOWN = 5;

type DayScores = Pick<DaySummary, "number" | "best">;

export function leaderboardText(board: Leaderboard, today: DayScores, words: Words): string {
  const { league, period, top, own } = board;
  const names = { league: words.say(`mode.${league}`), period: words.say(`period.${period}`) };
  const title = `**${words.say(period === "all" ? "leaderboard.title" : "leaderboard.seasonTitle", names)}**`;
  if (top.length === 0) return `${title}\n${words.say("leaderboard.empty")}`;
  const lines = topLines(board, today, words);
  if (league === "daily") lines.push(...bestScoreLines(today, words));
  const mine = own
    ? words.say("leaderboard.own", {
        name: quote(own.name),
        rank: own.rank,
        outOf: own.outOf,
        wins: own.wins,
      })
    : words.say("leaderboard.unranked");
  return `${title}\n${codeBlock(lines.join("\n"))}\n${mine}`;
}

/** Two lines a member, under labels laid out alike: one line would not fit a phone. */
function topLines({ league, top }: Leaderboard, today: DayScores, words: Words): string[] {
  const row = (
    place: string,
    name: string,
    wins: string,
    total: string,
    record: string,
  ): string[] => [
    spread(padEnd(place, RANK_WIDTH) + name, wins),
    spread(padEnd("", RANK_WIDTH) + total, record),
  ];
  const isDaily = league === "daily";
  const labels = row(
    "#",
    words.say("standing.player"),
    words.say("standing.wins"),
    totalLabel(league, words),
    words.say(isDaily ? "standing.streak" : "standing.games"),
  );
  const names = playerNames(top, NAME_WIDTH, words);
  const rows = top.flatMap((standing, at) =>
    row(
      `${standing.rank}.`,
      names[at] ?? "",
      figure(standing.wins, words),
      amount(league, standing.winnings, words),
      figure(isDaily ? currentStreak(standing, today.number) : standing.games, words),
    ),
  );
  return [...labels, "-".repeat(BOARD_WIDTH), ...rows];
}

function bestScoreLines({ best }: DayScores, words: Words): string[] {
  const shown = best.slice(0, BEST_SCORES_SHOWN);
  const names = playerNames(shown, NAME_WIDTH, words);
  const rows = shown.map(({ score }, at) => spread(names[at] ?? "", figure(score, words)));
  return rows.length > 0 ? ["", words.say("leaderboard.bestToday"), ...rows] : [];
}

export function statsText(
  member: string,
  standings: readonly Standing[],
  today: DayScores,
  words: Words,
): string {
  const name = quote(member);
  if (standings.length === 0) return words.say("stats.empty", { name });
  const sections = standings.map((standing) => statsLines(standing, today, words).join("\n"));
  const title = words.say("stats.title", { name });
  return `**${title}**\n${codeBlock(sections.join("\n\n"))}\n${words.say("stats.order")}`;
}

function statsLines(standing: Standing, today: DayScores, words: Words): string[] {
  const { league, rank, outOf, games, wins, winnings, bestRound, streak } = standing;
  const title = words.say(`mode.${league}`).toLocaleUpperCase(words.language);
  const best = words.say(scoresPoints(league) ? "standing.bestScore" : "standing.bestRound");
  const lines = [
    spread(title, words.say("stats.rank", { rank, outOf })),
    spread(words.say("standing.games"), figure(games, words)),
    spread(words.say("standing.wins"), figure(wins, words)),
    spread(totalLabel(league, words), amount(league, winnings, words)),
    spread(best, amount(league, bestRound, words)),
  ];
  if (!streak) return lines;
  return [
    ...lines,
    spread(words.say("standing.streak"), figure(currentStreak(standing, today.number), words)),
    spread(words.say("standing.bestStreak"), figure(streak.best, words)),
  ];
}

function scoresPoints(league: League): boolean {
  return league === "daily" || MODES[league].scoresPoints;
}

function totalLabel(league: League, words: Words): string {
  return words.say(scoresPoints(league) ? "standing.totalScore" : "standing.winnings");
}

function amount(league: League, value: number, words: Words): string {
  return scoresPoints(league) ? figure(value, words) : money(value, words);
}
