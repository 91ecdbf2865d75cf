import { DAY, HOUR, MINUTE } from "../../support/time.ts";

const SHORTEST_DAY_MS = 12 * HOUR;
/** Date 0 was a Thursday. */
const DAYS_SINCE_MONDAY = 3;

/** Intl takes these, but lists them under older names such as Asia/Calcutta. */
const RENAMED_ZONES = [
  "America/Argentina/Buenos_Aires",
  "America/Nuuk",
  "Asia/Ho_Chi_Minh",
  "Asia/Kathmandu",
  "Asia/Kolkata",
  "Asia/Yangon",
  "Atlantic/Faroe",
  "Europe/Kyiv",
];

/** One day of a server's daily puzzle. */
export interface Day {
  /** The local date, in days since 1970. */
  date: number;
  /** Goes up by one from each day to the next, even where a change of zone skips a date. */
  number: number;
  endsAt: number;
}

/**
 * The zone's name in its usual case, or null if there is no such zone. Abbreviations do not count,
 * since Intl takes BST for Bangladesh, nor do offsets, which only some versions of Node accept.
 */
export function timeZoneNamed(name: string): string | null {
  const typed = name.trim().replaceAll(" ", "_");
  try {
    const { timeZone } = new Intl.DateTimeFormat("en-US", { timeZone: typed }).resolvedOptions();
    if (timeZone === "UTC") return timeZone;
    if (/^[a-z]{3}$|^[^a-z]/i.test(typed)) return null;
    // Intl answers with older names, such as Asia/Calcutta for Asia/Kolkata.
    return timeZone.toLowerCase() === typed.toLowerCase() ? timeZone : typed;
  } catch {
    return null;
  }
}

export function timeZones(): string[] {
  return ["UTC", ...[...new Set([...Intl.supportedValuesOf("timeZone"), ...RENAMED_ZONES])].sort()];
}

/**
 * The day that `now` falls in. A day keeps the end that it began with and dates never repeat, so a
 * change of zone neither reopens a day nor leaves a gap in the days' numbers. If the new zone's
 * midnight is only hours away, the day runs on to the one after.
 */
export function dayAt(now: number, timeZone: string, previous: Day | undefined): Day {
  if (previous && now < previous.endsAt) return previous;
  const dateAt = localDates(timeZone);
  const first = previous
    ? Math.max(previous.date + 1, dateAt(previous.endsAt + SHORTEST_DAY_MS - 1))
    : dateAt(now);
  const date = Math.max(first, dateAt(now));
  const number = (previous?.number ?? 0) + 1 + date - first;
  return { date, number, endsAt: endOfDate(date, dateAt) };
}

export function isoDate({ date }: Pick<Day, "date">): string {
  return new Date(date * DAY).toISOString().slice(0, 10);
}

/** The first date of the week or month that holds `date`, and the date after its last. */
export function spanOf(period: "week" | "month", date: number): { start: number; end: number } {
  if (period === "week") {
    const start = date - ((date + DAYS_SINCE_MONDAY) % 7);
    return { start, end: start + 7 };
  }
  const day = new Date(date * DAY);
  const firstOf = (month: number): number => Date.UTC(day.getUTCFullYear(), month, 1) / DAY;
  return { start: firstOf(day.getUTCMonth()), end: firstOf(day.getUTCMonth() + 1) };
}

/** Cached, since they are slow to create and there are only a few hundred zones. */
const formats = new Map<string, Intl.DateTimeFormat>();

/** Gives the zone's date at any instant, in days since 1970. */
export function localDates(timeZone: string): (instant: number) => number {
  const numeric = { year: "numeric", month: "numeric", day: "numeric" } as const;
  const key = timeZone.toLowerCase();
  const format = formats.get(key) ?? new Intl.DateTimeFormat("en-US", { timeZone, ...numeric });
  formats.set(key, format);
  return (instant) => {
    const [month = 1, day = 1, year = 1970] = format.format(instant).split("/").map(Number);
    return Date.UTC(year, month - 1, day) / DAY;
  };
}

/** Searched for, not calculated, since daylight saving can move or even skip midnight. */
export function endOfDate(date: number, dateAt: (instant: number) => number): number {
  const midnightUtc = (date + 1) * DAY;
  let [during, after] = [(midnightUtc - DAY - HOUR) / MINUTE, (midnightUtc + DAY + HOUR) / MINUTE];
  while (after - during > 1) {
    const middle = Math.floor((during + after) / 2);
    if (dateAt(middle * MINUTE) > date) after = middle;
    else during = middle;
  }
  return after * MINUTE;
}
