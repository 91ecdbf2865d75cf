import { Cron } from "croner";
import type { Language } from "../../engine/vocabulary.ts";
import { refused } from "../../language/message.ts";
import { DAY, MINUTE } from "../../support/time.ts";
import { localDates } from "../daily/calendar.ts";
import type { DailyPost, Schedule, SchedulePlan } from "./records.ts";

export const EVERY_DAY = [1, 2, 3, 4, 5, 6, 7];
/** A game that cannot start within this time is skipped. */
export const MOST_LATE_MS = 15 * MINUTE;

const TIME = /^(?<hour>\d{1,2})(?:[:.h]?(?<minute>\d\d)|h)?(?:(?<half>[ap])\.?m\.?)?$/;
const NAMED_TIMES = new Map([
  ["midnight", 0],
  ["noon", 12 * 60],
]);
const NAMED_DAYS = new Map([
  ["daily", EVERY_DAY],
  ["everyday", EVERY_DAY],
  ["weekdays", [1, 2, 3, 4, 5]],
  ["weekend", [6, 7]],
  ["weekends", [6, 7]],
]);
/** 4 January 1970 was a Sunday. */
const FIRST_SUNDAY = 3 * DAY;

/** Minutes after midnight, from `19:30`, `7:30pm`, `7 pm`, `19.30` or `19h30`. */
export function parseTime(typed: string): number {
  const text = simplified(typed).replaceAll(/\s/g, "");
  const { hour, minute = "0", half } = TIME.exec(text)?.groups ?? {};
  const [hours, minutes] = [Number(hour), Number(minute)];
  if (minutes < 60 && (half ? hours >= 1 && hours <= 12 : hours < 24)) {
    return (half ? (hours % 12) + (half === "p" ? 12 : 0) : hours) * 60 + minutes;
  }
  const named = NAMED_TIMES.get(text);
  if (named === undefined) throw refused("schedule.badTime", { typed });
  return named;
}

/** Days from `fri`, `mon,wed`, `Monday-Friday` or `weekends`, in English or in `language`. */
export function parseDays(typed: string, language: Language): number[] {
  const text = simplified(typed)
    .replace("every day", "daily")
    .replaceAll(/\s*[-–]\s*/g, "-");
  const words = text.split(/[\s,;/&+]+/).filter((word) => !["", "and", "every"].includes(word));
  const dayOf = (word: string): number | undefined =>
    dayNamed(word, language) ?? dayNamed(word, "en");
  const days = words.map((word) => {
    // Portuguese has hyphens in its days' names, so the whole word is tried first.
    const [first, last = first, ...more] = dayOf(word) ? [word] : word.split("-");
    const [from, to] = [dayOf(first ?? ""), dayOf(last ?? "")];
    if (!from || !to || more.length > 0) return NAMED_DAYS.get(word);
    return EVERY_DAY.filter((day) => (day - from + 7) % 7 <= (to - from + 7) % 7);
  });
  if (days.length === 0 || days.includes(undefined)) throw refused("schedule.badDays", { typed });
  return EVERY_DAY.filter((day) => days.some((named) => named?.includes(day)));
}

export function dayName(day: number, language: Language, weekday: "long" | "short"): string {
  return new Date(FIRST_SUNDAY + day * DAY).toLocaleDateString(language, {
    weekday,
    timeZone: "UTC",
  });
}

/** The first run after `instant`. A time that the clocks skip runs an hour later. */
export function runAfter(
  instant: number,
  { time, days }: Pick<SchedulePlan, "time" | "days">,
  timezone: string,
): number {
  const cron = new Cron(`${time % 60} ${Math.floor(time / 60)} * * ${days.join()}`, { timezone });
  const next = cron.nextRun(new Date(instant));
  if (!next) throw new RangeError("A weekly schedule always has a next run.");
  return next.getTime();
}

/** As `runAfter`, but never on the day of the last daily post, whatever the time or zone is now. */
export function runAfterPost(
  instant: number,
  post: Pick<DailyPost, "at"> | null,
  plan: SchedulePlan,
  timeZone: string,
): number {
  const dateAt = localDates(timeZone);
  const at = runAfter(instant, plan, timeZone);
  return post && dateAt(post.at) === dateAt(at) ? runAfter(at, plan, timeZone) : at;
}

/** The first of a schedule's runs, from `nextAt` on, that is not too late to make. */
export function firstRunInTime(schedule: Schedule, timeZone: string): number {
  const [now, dateAt] = [Date.now(), localDates(timeZone)];
  const isTooLate = (at: number): boolean =>
    now > at + MOST_LATE_MS && (schedule.what === "game" || dateAt(at) < dateAt(now));
  let at = schedule.nextAt;
  while (isTooLate(at)) at = runAfter(at, schedule, timeZone);
  return at;
}

/** A day's short name, or the start of one day's name alone. English plurals count too. */
function dayNamed(word: string, language: Language): number | undefined {
  const namesOf = (day: number): string[] => {
    const long = simplified(dayName(day, language, "long"));
    return [simplified(dayName(day, language, "short")), long, `${long}s`];
  };
  const begun = EVERY_DAY.filter((day) => namesOf(day).some((name) => name.startsWith(word)));
  const exact = begun.find((day) => namesOf(day).includes(word));
  return exact ?? (word.length > 1 && begun.length === 1 ? begun[0] : undefined);
}

/** In lower case, without accents or a final dot. */
function simplified(text: string): string {
  return text
    .toLowerCase()
    .normalize("NFKD")
    .replaceAll(/\p{M}|\.(?=,|\s*$)/gu, "")
    .trim();
}
