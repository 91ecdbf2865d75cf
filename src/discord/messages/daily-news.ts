import { ButtonStyle } from "discord.js";
import { formatPuzzle } from "../../format/board.ts";
import { quotedNames } from "../../format/voice.ts";
import type { NamedTitle } from "../../games/champions/champions.ts";
import type { DailyNews } from "../../games/daily/daily.ts";
import type { Translator } from "../../language/translator.ts";
import { menuId } from "../custom-id.ts";
import { dateText, titleLine } from "./champions.ts";
import { button, buttonRows } from "./controls.ts";
import { codeBlock, MESSAGE_LIMIT, type Post, quote, roleMention, voiceIn } from "./markup.ts";

const MEDALS = ["🥇", "🥈", "🥉"];

interface DailyPostParts {
  news: DailyNews;
  /** The titles to announce, newest first. */
  titles: readonly NamedTitle[];
  roleId: string | null;
  runId: string;
}

/** The daily post: how yesterday went, and today's blank board. */
export function dailyNewsPost(parts: DailyPostParts, translator: Translator): Post {
  const { news, titles, roleId, runId } = parts;
  const date = dateText(news.date, { weekday: "long", day: "numeric", month: "long" }, translator);
  const lines = [
    `## ${translator.say("dailyPost.title", { date })}`,
    ...yesterdayLines(news, translator),
    ...titles.map((title) => titleLine(title, translator)),
    news.streak > 0 && translator.say("dailyPost.streak", { days: news.streak }),
    codeBlock(formatPuzzle(news.blank, translator)),
    translator.say("dailyPost.solvers", { solvers: news.solvers }),
    roleId && roleMention(roleId),
  ];
  const content = lines.filter(Boolean).join("\n");
  // After a long gap there can be too many titles to fit, so drop the oldest.
  if (content.length > MESSAGE_LIMIT && titles.length > 0) {
    return dailyNewsPost({ ...parts, titles: titles.slice(0, -1) }, translator);
  }
  const play = button(translator.say("button.play"), menuId("daily", runId), ButtonStyle.Success);
  return { content, rows: buttonRows([play]), pingedRoleId: roleId };
}

function yesterdayLines({ yesterday }: DailyNews, translator: Translator): string[] {
  if (!yesterday) return [];
  const { answer, best } = yesterday;
  const podium = best.slice(0, MEDALS.length);
  const names = quotedNames(podium, voiceIn(translator));
  return [
    answer === null
      ? translator.say("dailyPost.answerLater")
      : translator.say("dailyPost.answer", { answer: quote(answer) }),
    ...podium.map(({ score }, at) => {
      const medal = MEDALS[podium.findIndex((other) => other.score === score)];
      return `${medal} ${names[at]} · ${translator.say("amount.points", { amount: score })}`;
    }),
  ];
}
