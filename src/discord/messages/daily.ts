import { ButtonStyle } from "discord.js";
import type { View } from "../../engine/view.ts";
import { narrate } from "../../format/narration.ts";
import { scoreSum } from "../../format/scores.ts";
import { nameOfSeat } from "../../format/voice.ts";
import { type Day, isoDate } from "../../games/daily/calendar.ts";
import { type DailyStanding, type DailyUpdate, GRACE_MS } from "../../games/daily/daily.ts";
import type { Mark } from "../../games/daily/records.ts";
import type { Translator } from "../../language/translator.ts";
import { MINUTE, SECOND } from "../../support/time.ts";
import { boardId, menuId } from "../custom-id.ts";
import type { Picture } from "../images/board-images.ts";
import { boardPost } from "./board.ts";
import { boardControls } from "./board-controls.ts";
import { type Button, button, buttonRows } from "./controls.ts";
import { type Post, quote, voiceIn } from "./markup.ts";

const SQUARES: Readonly<Record<Mark, string>> = {
  hit: "🟩",
  miss: "⬛",
  bankrupt: "🟥",
  wrongSolve: "🟨",
  solved: "🟦",
};

export function dailyTitle({ day }: DailyUpdate, translator: Translator): string {
  return translator.say("daily.title", { date: isoDate(day) });
}

export function dailyPost(
  update: DailyUpdate & { standing: DailyStanding | null },
  view: View,
  picture: Picture | undefined,
  translator: Translator,
): Post {
  const { attempt, day, events, standing, authorName } = update;
  const isOver = view.phase.kind === "over";
  const post = boardPost({
    view,
    translator,
    picture,
    title: dailyTitle(update, translator),
    narration: [
      narrate(events, view, voiceIn(translator)) || translator.say("daily.resumed"),
      ...(authorName ? [translator.say("told.credited", { name: quote(authorName) })] : []),
    ],
    closing: isOver ? nextPuzzleText(day, translator) : "",
    footer: standing ? standingLines(standing, translator) : "",
    note: isOver ? null : deadlineText(day, translator),
  });
  const target = { kind: "daily", gameId: attempt.id, revision: attempt.revision } as const;
  post.rows = isOver
    ? buttonRows([
        button(translator.say("daily.share"), boardId(target, "share"), ButtonStyle.Success),
        oneMoreButton(translator),
      ])
    : boardControls(view, target, { hasPicture: picture !== undefined }, translator);
  return post;
}

/** The private game opens in a message of its own, so that the daily's result stays. */
export function oneMoreButton(translator: Translator): Button {
  return button(translator.say("button.oneMore"), menuId("alone", "beside"), ButtonStyle.Primary);
}

function standingLines({ streak, rank, solvers }: DailyStanding, translator: Translator): string {
  const streakLine = streak > 0 ? `\n${translator.say("play.streak", { days: streak })}` : "";
  return `${streakLine}\n${translator.say("daily.rank", { rank, solvers })}`;
}

function nextPuzzleText({ endsAt }: Day, translator: Translator): string {
  return Date.now() < endsAt
    ? translator.say("daily.next", { at: endsAt / SECOND })
    : translator.say("daily.ready");
}

function deadlineText({ endsAt }: Day, translator: Translator): string {
  return Date.now() < endsAt
    ? translator.say("daily.closes", { at: endsAt / SECOND, minutes: GRACE_MS / MINUTE })
    : translator.say("daily.lastChance", { at: (endsAt + GRACE_MS) / SECOND });
}

/** The whole channel sees this, so it holds nothing of the puzzle. */
export function sharedPost(
  { attempt, day }: DailyUpdate,
  view: View,
  translator: Translator,
): Post {
  const name = nameOfSeat(view, 0, voiceIn(translator));
  const verdict = view.winners.length > 0 ? "daily.sharedWin" : "daily.sharedLoss";
  const lines = [
    translator.say(verdict, { name, date: isoDate(day), score: scoreSum(view, translator) }),
    attempt.marks.map((mark) => SQUARES[mark]).join(""),
  ];
  const play = button(translator.say("button.play"), menuId("daily"), ButtonStyle.Success);
  return { content: lines.filter((line) => line !== "").join("\n"), rows: buttonRows([play]) };
}
