import { createHash } from "node:crypto";
import { z } from "zod";
import { countSchema as count } from "../../packs/records.ts";
import { UnreadableRecord } from "../../store/errors.ts";
import { readLeniently } from "../../store/lenient.ts";
import { type Change, defineRecord, put, remove, type Slot } from "../../store/record.ts";
import type { Store } from "../../store/store.ts";
import type { Transaction } from "../../store/transaction.ts";
import type { Log } from "../../support/log.ts";
import {
  TITLE_PERIODS,
  type TitlePeriod,
  titlesRecord,
  withContenders,
} from "../champions/titles.ts";
import { localDates, spanOf } from "../daily/calendar.ts";
import { isDmScope } from "../request.ts";
import type { RankEntry } from "./ranking.ts";
import type { MemberResult } from "./results.ts";
import { LEAGUES, type LeaderboardMode, type League, leaguesIn } from "./stats.ts";

const CURRENT_PERIODS = ["month", "week", "today"] as const;
/** The periods whose scores start from zero. */
export const CALENDAR_PERIODS = [...CURRENT_PERIODS, "last-week", "last-month"] as const;
export type CalendarPeriod = (typeof CALENDAR_PERIODS)[number];

/**
 * A period's members are spread over this many records, so that a game rewrites only a few, and
 * the period can be deleted without a search. Stored data depends on this number.
 */
const BUCKETS = 64;

/** Games, wins and winnings. Many are stored together, so the fields go unnamed. */
const scoreSchema = z.tuple([count, count, count]);
type Score = z.infer<typeof scoreSchema>;
type Scores = Partial<Record<League, Score>>;

/** Scores by member id. */
type Bucket = Record<string, Scores>;

const bucketRecord = defineRecord<Bucket>({
  kind: "season",
  version: 1,
  schema: z.record(z.string(), z.partialRecord(z.enum(LEAGUES), scoreSchema)),
});

const startsSchema = z.record(z.enum(CURRENT_PERIODS), count);
/** The date on which each stored period began. */
type Starts = z.infer<typeof startsSchema>;

const startsRecord = defineRecord({ kind: "seasons", version: 1, schema: startsSchema });

/** The members who led a period that has ended, or who may now lead it. */
interface Contenders {
  period: TitlePeriod;
  /** Any date in that period. */
  date: number;
  entries: RankEntry[];
}

interface Dependencies {
  store: Store;
  log: Log;
  settings: { of(scopeId: string): Promise<{ timeZone: string }> };
}

/** The scores of today, and of this and the last week and month. Older ones are deleted. */
export class Periods {
  readonly #deps: Dependencies;

  constructor(deps: Dependencies) {
    this.#deps = deps;
  }

  /** A daily puzzle that is finished after midnight gives its own `date`, and counts there. */
  async count(
    transaction: Transaction,
    league: League,
    results: readonly MemberResult[],
    date = Number.POSITIVE_INFINITY,
  ): Promise<void> {
    const { scopeId } = transaction;
    const stored = await this.rollOver(transaction);
    if (stored === null) return;
    const starts = stored ?? startsOn(await this.#today(scopeId));
    if (!stored) transaction.add([put(startsRecord.at(scopeId), starts)]);

    const ended = TITLE_PERIODS.filter((period) => date < starts[period]);
    const late = ended.map((period): Contenders => ({ period, date, entries: [] }));
    const periods = [
      ...CURRENT_PERIODS.filter((period) => date >= starts[period]),
      ...ended.map((period) => `last-${period}` as const),
    ];
    await this.#rewrite(transaction, periods, results, (bucket, { id, won, winnings }, period) => {
      const [games, wins, total] = bucket[id]?.[league] ?? [0, 0, 0];
      bucket[id] = { ...bucket[id], [league]: [games + 1, wins + Number(won), total + winnings] };
      late.find((it) => `last-${it.period}` === period)?.entries.push(overallEntry(id, bucket[id]));
    });
    transaction.add(await this.#crown(scopeId, late));
  }

  /** Every member's scores, except those in an unreadable bucket. */
  async scores(transaction: Transaction, period: CalendarPeriod): Promise<[id: string, Scores][]> {
    const { scopeId } = transaction;
    if ((await this.rollOver(transaction)) === null) {
      throw new UnreadableRecord(startsRecord.at(scopeId).key, "corrupt");
    }
    return (await this.#buckets(scopeId, period)).flatMap((bucket) => Object.entries(bucket ?? {}));
  }

  async forget(transaction: Transaction, id: string): Promise<void> {
    await this.#rewrite(transaction, CALENDAR_PERIODS, [{ id }], (bucket) => {
      delete bucket[id];
    });
    const slot = titlesRecord.at(transaction.scopeId);
    const titles = await readLeniently(this.#deps, slot);
    if (!titles?.some(({ ids }) => ids.includes(id))) return;
    const rest = titles.map((title) => ({ ...title, ids: title.ids.filter((it) => it !== id) }));
    transaction.add([put(slot, rest)]);
  }

  clear(transaction: Transaction): void {
    const { scopeId } = transaction;
    transaction.add([remove(startsRecord.at(scopeId)), remove(titlesRecord.at(scopeId))]);
    transaction.add(CALENDAR_PERIODS.flatMap((period) => slotsOf(scopeId, period).map(remove)));
  }

  /**
   * Ends the periods whose time is up, and records their champions. That is a commit of its own, so
   * that the transaction then reads the new state. A change of time zone never reopens a period.
   * Returns undefined if the server has no scores yet, and null if the dates are unreadable.
   */
  async rollOver({ scopeId }: Transaction): Promise<Starts | undefined | null> {
    const stored = await readLeniently(this.#deps, startsRecord.at(scopeId));
    if (!stored) return stored;
    const starts = startsOn(await this.#today(scopeId));
    if (starts.today <= stored.today) return stored;

    const changes = [
      put(startsRecord.at(scopeId), starts),
      ...slotsOf(scopeId, "today").map(remove),
    ];
    const ended: Contenders[] = [];
    for (const period of TITLE_PERIODS.filter((it) => starts[it] !== stored[it])) {
      const buckets = await this.#buckets(scopeId, period);
      const members = buckets.flatMap((bucket) => Object.entries(bucket ?? {}));
      const entries = members.map(([id, scores]) => overallEntry(id, scores));
      ended.push({ period, date: stored[period], entries });
      const isLast = spanOf(period, stored[period]).end === starts[period];
      for (const [number, slot] of slotsOf(scopeId, `last-${period}`).entries()) {
        const bucket = isLast && buckets[number];
        changes.push(bucket ? put(slot, bucket) : remove(slot));
      }
      changes.push(...slotsOf(scopeId, period).map(remove));
    }
    await this.#deps.store.commit([...changes, ...(await this.#crown(scopeId, ended))]);
    return starts;
  }

  async #today(scopeId: string): Promise<number> {
    return localDates((await this.#deps.settings.of(scopeId)).timeZone)(Date.now());
  }

  async #crown(scopeId: string, ended: readonly Contenders[]): Promise<Change[]> {
    if (ended.length === 0 || isDmScope(scopeId)) return [];
    const slot = titlesRecord.at(scopeId);
    const stored = await readLeniently(this.#deps, slot);
    if (stored === null) return [];
    const titles = ended.reduce(
      (soFar, { period, date, entries }) =>
        withContenders(soFar, { period, ...spanOf(period, date) }, entries),
      stored ?? [],
    );
    return titles.length > 0 ? [put(slot, titles)] : [];
  }

  /** By number. One that is empty or unreadable is undefined. */
  async #buckets(scopeId: string, period: CalendarPeriod): Promise<(Bucket | undefined)[]> {
    const buckets = await this.#deps.store.readMany(slotsOf(scopeId, period));
    return buckets.map((bucket) => (bucket instanceof UnreadableRecord ? undefined : bucket));
  }

  /** Calls `change` for each member in each period, with their bucket, and saves the buckets. */
  async #rewrite<Member extends { id: string }>(
    transaction: Transaction,
    periods: readonly CalendarPeriod[],
    members: readonly Member[],
    change: (bucket: Bucket, member: Member, period: CalendarPeriod) => void,
  ): Promise<void> {
    const { store, log } = this.#deps;
    const numbers = members.map(({ id }) => bucketOf(id));
    const places = [...new Set(numbers)].flatMap((number) =>
      periods.map((period) => ({
        period,
        number,
        slot: bucketRecord.at(transaction.scopeId, period, `${number}`),
      })),
    );
    const stored = await store.readMany(places.map(({ slot }) => slot));
    const changes = places.flatMap(({ period, number, slot }, at) => {
      const bucket = stored[at] ?? {};
      if (bucket instanceof UnreadableRecord) {
        log.error({ error: bucket }, "Playing on without an unreadable part of a period's scores");
        return [];
      }
      for (const [index, member] of members.entries()) {
        if (numbers[index] === number) change(bucket, member, period);
      }
      return [Object.keys(bucket).length > 0 ? put(slot, bucket) : remove(slot)];
    });
    transaction.add(changes);
  }
}

/** A member's games, wins and winnings in a mode, which are all 0 if they have not played it. */
export function scoreIn(scores: Scores, mode: LeaderboardMode): Score {
  const sum = (field: 0 | 1 | 2): number =>
    leaguesIn(mode).reduce((total, league) => total + (scores[league]?.[field] ?? 0), 0);
  return [sum(0), sum(1), sum(2)];
}

function overallEntry(id: string, scores: Scores): RankEntry {
  const [, wins, winnings] = scoreIn(scores, "all");
  return [wins, winnings, id];
}

function startsOn(today: number): Starts {
  return { month: spanOf("month", today).start, week: spanOf("week", today).start, today };
}

/** Hashed, since the low bits of Discord's ids are mostly zeros. */
function bucketOf(memberId: string): number {
  return createHash("sha256").update(memberId).digest().readUInt8(0) % BUCKETS;
}

function slotsOf(scopeId: string, period: CalendarPeriod): Slot<Bucket>[] {
  return Array.from({ length: BUCKETS }, (_, number) =>
    bucketRecord.at(scopeId, period, `${number}`),
  );
}
