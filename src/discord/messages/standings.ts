import { MODES } from "../../engine/modes/index.ts";
import { formatNumber, money } from "../../format/amounts.ts";
import { playerNames } from "../../format/names.ts";
import { BOARD_WIDTH, padEnd, spread } from "../../format/text.ts";
import type { DaySummary } from "../../games/daily/daily.ts";
import type { Leaderboard, Standing } from "../../games/standings/standings.ts";
import { currentStreak, type LeaderboardMode } from "../../games/standings/stats.ts";
import type { Translator } from "../../language/translator.ts";
import { codeBlock, quote } from "./markup.ts";

const NAME_WIDTH = 13;
const RANK_WIDTH = 4;
const BEST_SCORES_SHOWN = 5;

type DayScores = Pick<DaySummary, "number" | "best">;

export function leaderboardText(
  board: Leaderboard,
  today: DayScores,
  translator: Translator,
): string {
  const { league, period, top, own } = board;
  const names = {
    league: translator.say(`mode.${league}`),
    period: translator.say(`period.${period}`),
  };
  const title = `**${translator.say(period === "all" ? "leaderboard.title" : "leaderboard.periodTitle", names)}**`;
  if (top.length === 0) {
    return `${title}\n${translator.say("leaderboard.empty")} ${whatToPlay(league, translator)}`;
  }
  const lines = topLines(board, today, translator);
  if (league === "daily" && !period.startsWith("last-"))
    lines.push(...bestScoreLines(today, translator));
  const mine = own
    ? translator.say("leaderboard.own", {
        name: quote(own.name),
        rank: own.rank,
        outOf: own.outOf,
        wins: own.wins,
      })
    : translator.say("leaderboard.unranked");
  return `${title}\n${codeBlock(lines.join("\n"))}\n${mine}`;
}

/** How to get on a leaderboard. */
function whatToPlay(league: LeaderboardMode, translator: Translator): string {
  if (league === "all" || league === "daily") return translator.say(`whatToPlay.${league}`);
  return MODES[league].seats.most === 1
    ? translator.say("whatToPlay.alone", { button: translator.say("button.alone") })
    : translator.say("whatToPlay.friends", { mode: translator.say(`mode.${league}`) });
}

/** Two lines a member, under labels laid out alike: one line would not fit a phone. */
function topLines(
  { league, top }: Leaderboard,
  today: DayScores,
  translator: Translator,
): string[] {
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
    translator.say("standing.player"),
    translator.say("standing.wins"),
    totalLabel(league, translator),
    translator.say(isDaily ? "standing.streak" : "standing.games"),
  );
  const names = playerNames(top, NAME_WIDTH, translator);
  const rows = top.flatMap((standing, at) =>
    row(
      `${standing.rank}.`,
      names[at] ?? "",
      formatNumber(standing.wins, translator),
      amount(league, standing.winnings, translator),
      formatNumber(isDaily ? currentStreak(standing, today.number) : standing.games, translator),
    ),
  );
  return [...labels, "-".repeat(BOARD_WIDTH), ...rows];
}

function bestScoreLines({ best }: DayScores, translator: Translator): string[] {
  const shown = best.slice(0, BEST_SCORES_SHOWN);
  const names = playerNames(shown, NAME_WIDTH, translator);
  const rows = shown.map(({ score }, at) =>
    spread(names[at] ?? "", formatNumber(score, translator)),
  );
  return rows.length > 0 ? ["", translator.say("leaderboard.bestToday"), ...rows] : [];
}

export function statsText(
  member: string,
  standings: readonly Standing[],
  today: DayScores,
  translator: Translator,
): string {
  const name = quote(member);
  if (standings.length === 0) {
    return `${translator.say("stats.empty", { name })} ${whatToPlay("all", translator)}`;
  }
  const sections = standings.map((standing) => statsLines(standing, today, translator).join("\n"));
  const title = translator.say("stats.title", { name });
  return `**${title}**\n${codeBlock(sections.join("\n\n"))}\n${translator.say("stats.order")}`;
}

function statsLines(standing: Standing, today: DayScores, translator: Translator): string[] {
  const { league, rank, outOf, games, wins, winnings, bestRound, streak } = standing;
  const title = translator.say(`mode.${league}`).toLocaleUpperCase(translator.language);
  const best = translator.say(scoresPoints(league) ? "standing.bestScore" : "standing.bestRound");
  const lines = [
    spread(title, translator.say("stats.rank", { rank, outOf })),
    spread(translator.say("standing.games"), formatNumber(games, translator)),
    spread(translator.say("standing.wins"), formatNumber(wins, translator)),
    spread(totalLabel(league, translator), amount(league, winnings, translator)),
    spread(best, amount(league, bestRound, translator)),
  ];
  if (!streak) return lines;
  return [
    ...lines,
    spread(
      translator.say("standing.streak"),
      formatNumber(currentStreak(standing, today.number), translator),
    ),
    spread(translator.say("standing.bestStreak"), formatNumber(streak.best, translator)),
  ];
}

function scoresPoints(league: LeaderboardMode): boolean {
  return league === "daily" || league === "all" || MODES[league].scoresPoints;
}

function totalLabel(league: LeaderboardMode, translator: Translator): string {
  return translator.say(scoresPoints(league) ? "standing.totalScore" : "standing.winnings");
}

function amount(league: LeaderboardMode, value: number, translator: Translator): string {
  return scoresPoints(league) ? formatNumber(value, translator) : money(value, translator);
}
