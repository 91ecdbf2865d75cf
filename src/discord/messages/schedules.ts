import { ButtonStyle } from "discord.js";
import {
  runIdOf,
  type Schedule,
  type SchedulePlan,
  type WrapUp,
} from "../../games/schedules/records.ts";
import { dayName, EVERY_DAY } from "../../games/schedules/times.ts";
import type { Translator } from "../../language/translator.ts";
import { MINUTE } from "../../support/time.ts";
import { button, buttonRows, selectRow } from "./controls.ts";
import { channelMention, inSeconds, mention, type Post, quote, roleMention } from "./markup.ts";

/** The longest of them fit in a message. */
const SCHEDULES_IN_A_MESSAGE = 4;

/** Such as "7:30 PM" or "19:30", as is usual in the language. `time` is minutes after midnight. */
export function timeText(time: number, { language }: Translator): string {
  return new Date(time * MINUTE).toLocaleTimeString(language, {
    timeStyle: "short",
    timeZone: "UTC",
  });
}

/** Such as "Mon, Wed · 7:30 PM". */
export function whenText({ days, time }: SchedulePlan, translator: Translator): string {
  const length = days.length === 1 ? "long" : "short";
  const named =
    days.length === EVERY_DAY.length
      ? translator.say("schedule.everyDay")
      : days.map((day) => dayName(day, translator.language, length)).join(", ");
  return `${named} · ${timeText(time, translator)}`;
}

function whatText({ what, mode }: SchedulePlan, translator: Translator): string {
  return translator.say(what === "game" ? `mode.${mode}` : "select.schedule.daily");
}

/** What a schedule does. Only managers see this, so it may name a hidden pack. */
export function planText(plan: SchedulePlan, translator: Translator): string {
  const parts = [
    `**${whatText(plan, translator)}**`,
    whenText(plan, translator),
    channelMention(plan.channelId),
    plan.roleId && roleMention(plan.roleId),
    plan.puzzles && quote(plan.puzzles.name),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** When it next runs, or why it does not. */
export function statusText({ paused, nextAt }: Schedule, translator: Translator): string {
  return paused
    ? `⏸️ ${translator.say(`schedule.paused.${paused}`)}`
    : translator.say("schedule.next", { when: timestamp(nextAt) });
}

export function zoneNote(timeZone: string, translator: Translator): string {
  return `-# ${translator.say("schedule.zone", { zone: quote(timeZone) })}`;
}

export function scheduleListPosts(
  schedules: readonly Schedule[],
  timeZone: string,
  translator: Translator,
): Post[] {
  const numbered = schedules.map((schedule, at) => ({ schedule, number: at + 1 }));
  const posts: Post[] = [];
  while (numbered.length > 0) {
    const some = numbered.splice(0, SCHEDULES_IN_A_MESSAGE);
    const lines = some.map(
      ({ schedule, number }) =>
        `${number}. ${planText(schedule, translator)}\n   ${statusText(schedule, translator)}`,
    );
    if (numbered.length === 0) lines.push(zoneNote(timeZone, translator));
    const resumes = some
      .filter(({ schedule: { paused } }) => paused && paused !== "channelGone")
      .map(({ schedule, number }) =>
        button(translator.say("schedule.resume", { number }), `schedule:resume:${schedule.id}`),
      );
    posts.push({ content: lines.join("\n"), rows: buttonRows(resumes) });
  }
  return posts;
}

export function removalPost(schedules: readonly Schedule[], translator: Translator): Post {
  const lines = schedules.map(
    (it, at) => `${at + 1}. ${planText({ ...it, puzzles: null }, translator)}`,
  );
  const options = schedules.map((schedule, at) => ({
    label: `${at + 1}. ${whatText(schedule, translator)} · ${whenText(schedule, translator)}`,
    value: schedule.id,
  }));
  return {
    content: lines.join("\n"),
    rows: [selectRow("schedule:remove", translator.say("select.schedule.remove"), options)],
  };
}

export function announcementPost(schedule: Schedule, translator: Translator): Post {
  const { mode, nextAt, roleId, signedUp } = schedule;
  const at = inSeconds(nextAt);
  const lines = [
    `## ${translator.say("signUp.heading", { mode: translator.say(`mode.${mode}`), at })}`,
    `${translator.say(`select.mode.${mode}`)}.`,
    translator.say("signUp.count", { count: signedUp.length }),
    roleId && roleMention(roleId),
  ];
  const runId = runIdOf(schedule);
  return {
    content: lines.filter(Boolean).join("\n"),
    rows: buttonRows([
      button(translator.say("button.countMeIn"), `signUp:in:${runId}`, ButtonStyle.Success),
      button(translator.say("button.countMeOut"), `signUp:out:${runId}`),
    ]),
    pingedRoleId: roleId,
  };
}

export function closedAnnouncementPost({ at, hasStarted }: WrapUp, translator: Translator): Post {
  const when = `<t:${inSeconds(at)}:f>`;
  return { content: translator.say(hasStarted ? "signUp.started" : "signUp.calledOff", { when }) };
}

export function startingPost(memberIds: string[], translator: Translator): Post {
  const players = memberIds.map(mention).join(" ");
  return { content: translator.say("called.starting", { players }), pings: memberIds };
}

/** Each reader's app shows it in their own zone and language. */
function timestamp(instant: number): string {
  return `<t:${inSeconds(instant)}:F> (<t:${inSeconds(instant)}:R>)`;
}
