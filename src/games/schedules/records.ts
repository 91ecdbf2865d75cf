import { z } from "zod";
import { MODES } from "../../engine/modes/index.ts";
import { MODE_NAMES } from "../../engine/vocabulary.ts";
import { countSchema as count } from "../../packs/records.ts";
import { defineRecord } from "../../store/record.ts";
import { packChoiceSchema } from "../server/pack-choice.ts";

export const SCHEDULE_KINDS = ["daily", "game"] as const;

/** Solo is for one member, and Together has no set time. */
export const SCHEDULED_MODES = MODE_NAMES.filter(
  (mode) => MODES[mode].seats.most > 1 && !MODES[mode].ranksEachPuzzle,
);

const planSchema = z.object({
  what: z.enum(SCHEDULE_KINDS),
  /** Minutes after midnight, in the server's time zone. */
  time: count,
  /** 1 is Monday and 7 is Sunday. */
  days: z.array(z.int().min(1).max(7)).min(1),
  channelId: z.string(),
  /** The channel that holds that one, if it is a thread. */
  parentId: z.string().nullable(),
  /** The role to ping. */
  roleId: z.string().nullable(),
  /** These two matter only to a game. */
  mode: z.enum(MODE_NAMES),
  puzzles: packChoiceSchema.nullable(),
});
/** What an admin has asked for. */
export type SchedulePlan = z.infer<typeof planSchema>;

const dailyPostSchema = z.object({
  channelId: z.string(),
  /** Null once it can no longer be edited. */
  messageId: z.string().nullable(),
  /** When it was due. */
  at: count,
  /** The date of its puzzle. */
  date: count,
  /** It announces the titles that were won after this date. */
  previousDate: count,
  /** The count of solvers that it shows. */
  solvers: count,
  /** When to add what it has had to leave out, while yesterday's puzzle was still open. */
  completeAt: count.nullable(),
  editedAt: count,
});
export type DailyPost = z.infer<typeof dailyPostSchema>;

const wrapUpSchema = z.object({
  channelId: z.string(),
  announcementId: z.string(),
  /** When the game was due. */
  at: count,
  hasStarted: z.boolean(),
  /** Those who signed up, but did not fit in the game's own ping. */
  toPing: z.array(z.string()),
});
/** What is left to do about an announced game, once it has started or been called off. */
export type WrapUp = z.infer<typeof wrapUpSchema>;

const scheduleSchema = planSchema.extend({
  id: z.string(),
  /** When the next run is due. */
  nextAt: count,
  paused: z.enum(["channelGone", "noPermission", "noPlayers", "cannotStart"]).nullable(),
  /** How many runs in a row have had no player. */
  emptyRuns: count,
  /** When the next run's message was last sent, if it is not known to have arrived. */
  sendingSince: count.nullable(),
  lastPost: dailyPostSchema.nullable(),
  /** The message that announces the next game. */
  announcementId: z.string().nullable(),
  signedUp: z.array(z.string()),
  wrapUp: wrapUpSchema.nullable(),
});
export type Schedule = z.infer<typeof scheduleSchema>;

/** All of one server's schedules. A server with none has no record. */
export const schedulesRecord = defineRecord({
  kind: "schedules",
  version: 1,
  schema: z.array(scheduleSchema),
});

/** Names a schedule's next run, in its buttons and in the match that it opens. */
export function runIdOf({ id, nextAt }: Pick<Schedule, "id" | "nextAt">): string {
  return `${id}-${nextAt}`;
}
