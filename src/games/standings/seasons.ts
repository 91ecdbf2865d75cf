import { createHash } from "node:crypto";
import { z } from "zod";
import { MODE_NAMES } from "../../engine/vocabulary.ts";
import { countSchema as count } from "../../packs/records.ts";
import { UnreadableRecord } from "../../store/errors.ts";
import { readLeniently } from "../../store/lenient.ts";
import { defineRecord, put, remove, type Slot } from "../../store/record.ts";
import type { Store } from "../../store/store.ts";
import type { Transaction } from "../../store/transaction.ts";
import type { Log } from "../../support/log.ts";
import { DAY } from "../../support/time.ts";
import { localDates } from "../daily/calendar.ts";
import type { MemberResult } from "./results.ts";

/** Each mode, and the daily, is ranked separately, as one league. */
export const LEAGUES = [...MODE_NAMES, "daily"] as const;
export type League = (typeof LEAGUES)[number];

/** The periods whose scores start again from zero. */
export const SEASONS = ["month", "week", "today"] as const;
export type CalendarPeriod = (typeof SEASONS)[number];

/**
 * A period's members are spread over this many records, so that a game rewrites only a few, and
 * the period can be deleted without a search. Stored data depends on this number.
 */
const BUCKETS = 64;
const ALL_BUCKETS = Array.from({ length: BUCKETS }, (_, number) => number);
/** Day 0 was a Thursday. */
const DAYS_SINCE_MONDAY = 3;

/** Games, wins and winnings. Many are stored together, so the fields go unnamed. */
const scoresSchema = z.partialRecord(z.enum(LEAGUES), z.tuple([count, count, count]));
export type Scores = z.infer<typeof scoresSchema>;

/** Scores by member id. */
type Bucket = Record<string, Scores>;

const bucketRecord = defineRecord<Bucket>({
  kind: "season",
  version: 1,
  schema: z.record(z.string(), scoresSchema),
});

/** The date on which each stored period began. */
const startsRecord = defineRecord({
  kind: "seasons",
  version: 1,
  schema: z.record(z.enum(SEASONS), count),
});

interface Dependencies {
  store: Store;
  log: Log;
  settings: { of(scopeId: string): Promise<{ timeZone: string }> };
}

/** This month's, this week's and today's scores. Each is deleted when the next begins. */
export class Seasons {
  readonly #deps: Dependencies;

  constructor(deps: Dependencies) {
    this.#deps = deps;
  }

  /** A result that belongs to an earlier `date` is left out of the periods that began after it. */
  async count(
    transaction: Transaction,
    league: League,
    results: readonly MemberResult[],
    date = Number.POSITIVE_INFINITY,
  ): Promise<void> {
    const numbers = results.map(({ id }) => bucketOf(id));
    const current = await this.#rollOver(transaction, new Set(numbers));
    if (!current) return;
    await this.#rewrite(transaction, numbers, current.ended, (bucket, number, period) => {
      if (date < current.starts[period]) return;
      for (const [at, { id, won, winnings }] of results.entries()) {
        if (numbers[at] !== number) continue;
        const [games, wins, total] = bucket[id]?.[league] ?? [0, 0, 0];
        bucket[id] = { ...bucket[id], [league]: [games + 1, wins + Number(won), total + winnings] };
      }
    });
  }

  /** Every member's scores, except those in an unreadable bucket. */
  async scores(transaction: Transaction, period: CalendarPeriod): Promise<[id: string, Scores][]> {
    const { scopeId } = transaction;
    const current = await this.#rollOver(transaction);
    if (!current) throw new UnreadableRecord(startsRecord.at(scopeId).key, "corrupt");
    if (current.ended.includes(period)) return [];
    const slots = ALL_BUCKETS.map((number) => slotOf(scopeId, period, number));
    const buckets = await this.#deps.store.readMany(slots);
    return buckets.flatMap((bucket) =>
      bucket instanceof UnreadableRecord ? [] : Object.entries(bucket ?? {}),
    );
  }

  forget(transaction: Transaction, id: string): Promise<void> {
    return this.#rewrite(transaction, [bucketOf(id)], [], (bucket) => {
      delete bucket[id];
    });
  }

  clear(transaction: Transaction): void {
    transaction.add([remove(startsRecord.at(transaction.scopeId))]);
    erase(transaction, SEASONS, new Set());
  }

  /**
   * Deletes the periods that have ended, except for buckets that are about to be `rewritten`.
   * Returns null if their dates are unreadable. A change of time zone never reopens a period.
   */
  async #rollOver(
    transaction: Transaction,
    rewritten = new Set<number>(),
  ): Promise<{ ended: CalendarPeriod[]; starts: Record<CalendarPeriod, number> } | null> {
    const slot = startsRecord.at(transaction.scopeId);
    const stored = await readLeniently(this.#deps, slot);
    if (stored === null) return null;
    const { timeZone } = await this.#deps.settings.of(transaction.scopeId);
    const starts = startsOn(Math.max(localDates(timeZone)(Date.now()), stored?.today ?? 0));
    const ended = SEASONS.filter((period) => starts[period] !== stored?.[period]);
    // Looking at a server with no scores writes nothing.
    if (!stored && rewritten.size === 0) return { ended, starts };
    if (ended.length > 0) transaction.add([put(slot, starts)]);
    erase(transaction, ended, rewritten);
    return { ended, starts };
  }

  /** Changes the given buckets in every period. Those of an `ended` period start empty. */
  async #rewrite(
    transaction: Transaction,
    numbers: readonly number[],
    ended: readonly CalendarPeriod[],
    change: (bucket: Bucket, number: number, period: CalendarPeriod) => void,
  ): Promise<void> {
    const { store, log } = this.#deps;
    const places = [...new Set(numbers)].flatMap((number) =>
      SEASONS.map((period) => ({
        period,
        number,
        slot: slotOf(transaction.scopeId, period, number),
      })),
    );
    const stored = await store.readMany(places.map(({ slot }) => slot));
    const changes = places.flatMap(({ period, number, slot }, at) => {
      const bucket = ended.includes(period) ? {} : (stored[at] ?? {});
      if (bucket instanceof UnreadableRecord) {
        log.error({ error: bucket }, "Playing on without an unreadable part of a period's scores");
        return [];
      }
      change(bucket, number, period);
      return [Object.keys(bucket).length > 0 ? put(slot, bucket) : remove(slot)];
    });
    transaction.add(changes);
  }
}

function startsOn(today: number): Record<CalendarPeriod, number> {
  return {
    month: today + 1 - new Date(today * DAY).getUTCDate(),
    week: today - ((today + DAYS_SINCE_MONDAY) % 7),
    today,
  };
}

function erase(
  transaction: Transaction,
  periods: readonly CalendarPeriod[],
  kept: Set<number>,
): void {
  const numbers = ALL_BUCKETS.filter((number) => !kept.has(number));
  for (const period of periods) {
    transaction.add(numbers.map((number) => remove(slotOf(transaction.scopeId, period, number))));
  }
}

/** Hashed, since the low bits of Discord's ids are mostly zeros. */
function bucketOf(memberId: string): number {
  return createHash("sha256").update(memberId).digest().readUInt8(0) % BUCKETS;
}

function slotOf(scopeId: string, period: CalendarPeriod, number: number): Slot<Bucket> {
  return bucketRecord.at(scopeId, period, `${number}`);
}
