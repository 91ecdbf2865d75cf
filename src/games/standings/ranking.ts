import { z } from "zod";
import { countSchema as count } from "../../packs/records.ts";
import { type Change, defineRecord, put, remove, type Slot } from "../../store/record.ts";
import type { Store } from "../../store/store.ts";

/** At 10,000 members, this makes the list of pages about as long as one page. */
const PAGE_SIZE = 128;

/** A member's wins, winnings and id. Many are stored together, so the fields go unnamed. */
const entrySchema = z.tuple([count, count, z.string()]);
export type RankEntry = z.infer<typeof entrySchema>;

const pageSchema = z.object({ number: count, size: count, last: entrySchema });
type Page = z.infer<typeof pageSchema>;

const pagesRecord = defineRecord({ kind: "ranking", version: 1, schema: z.array(pageSchema) });
const entriesRecord = defineRecord({ kind: "ranks", version: 1, schema: z.array(entrySchema) });

export const RANKING_KINDS = [pagesRecord.kind, entriesRecord.kind];

interface RankingRecords {
  store: Store;
  scopeId: string;
  league: string;
  pageSize?: number;
}

/**
 * One league's members in order: by wins, then by winnings. They are stored in pages, with a list
 * of the pages' sizes, so that finding a rank or moving a member touches only a page or two.
 * Open one for a single transaction, and add its `changes` to that.
 */
export class Ranking {
  readonly #source: Required<RankingRecords>;
  readonly #pages: Page[];
  /** By page number. An empty page is one to delete. */
  readonly #entries = new Map<number, RankEntry[]>();
  readonly #changed = new Set<number>();

  private constructor(source: RankingRecords, pages: Page[]) {
    this.#source = { pageSize: PAGE_SIZE, ...source };
    this.#pages = pages;
  }

  static async open(source: RankingRecords): Promise<Ranking> {
    const { store, scopeId, league } = source;
    return new Ranking(source, (await store.read(pagesRecord.at(scopeId, league))) ?? []);
  }

  /** A ranking of just these entries, whose changes replace all that is stored. */
  static async rebuilt(source: RankingRecords, entries: readonly RankEntry[]): Promise<Ranking> {
    const { store, scopeId, league } = source;
    const ranking = new Ranking(source, []);
    for (const { parts } of await store.list({ scopeId, kind: entriesRecord.kind })) {
      if (parts[0] === league) ranking.#write(Number(parts[1]), []);
    }
    ranking.#replace(0, 0, entries.toSorted(compareEntries));
    return ranking;
  }

  get size(): number {
    return sizeOf(this.#pages);
  }

  async topIds(most: number): Promise<string[]> {
    const top: RankEntry[] = [];
    for (let at = 0; at < this.#pages.length && top.length < most; at++) {
      top.push(...(await this.#read(at)));
    }
    return top.slice(0, most).map(([, , id]) => id);
  }

  /** Only members tied on both wins and winnings share a rank. */
  async rankOf(entry: RankEntry): Promise<number> {
    const isAhead = (other: RankEntry): boolean => compareScores(other, entry) < 0;
    const pagesAhead = this.#pages.filter(({ last }) => isAhead(last));
    const neighbours = await this.#read(pagesAhead.length);
    return 1 + sizeOf(pagesAhead) + neighbours.filter(isAhead).length;
  }

  async add(entry: RankEntry): Promise<void> {
    const at = this.#placeOf(entry);
    this.#replace(at, 1, [...(await this.#read(at)), entry].sort(compareEntries));
  }

  /** False if there is no such entry. */
  async remove(entry: RankEntry): Promise<boolean> {
    const at = this.#placeOf(entry);
    const before = await this.#read(at);
    const rest = before.filter((other) => compareEntries(other, entry) !== 0);
    if (rest.length === before.length) return false;
    if (rest.length >= this.#source.pageSize / 4) {
      this.#replace(at, 1, rest);
    } else {
      // Merge a small page, or members moving up would leave more and more nearly empty ones.
      const neighbour = at === 0 ? 1 : at - 1;
      const joined = [...rest, ...(await this.#read(neighbour))].sort(compareEntries);
      this.#replace(Math.min(at, neighbour), 2, joined);
    }
    return true;
  }

  changes(): Change[] {
    const { scopeId, league } = this.#source;
    const pages = [...this.#changed].map((number) =>
      putUnlessEmpty(this.#slotOf(number), this.#entries.get(number) ?? []),
    );
    return [...pages, putUnlessEmpty(pagesRecord.at(scopeId, league), [...this.#pages])];
  }

  /** The position of the page that holds an entry, or would. */
  #placeOf(entry: RankEntry): number {
    const at = this.#pages.findIndex(({ last }) => compareEntries(entry, last) <= 0);
    return at === -1 ? Math.max(0, this.#pages.length - 1) : at;
  }

  async #read(at: number): Promise<RankEntry[]> {
    const number = this.#pages[at]?.number;
    if (number === undefined) return [];
    const entries =
      this.#entries.get(number) ?? (await this.#source.store.read(this.#slotOf(number))) ?? [];
    this.#entries.set(number, entries);
    return entries;
  }

  /** Puts sorted entries in place of `howMany` pages, evenly on as few pages as hold them. */
  #replace(at: number, howMany: number, entries: readonly RankEntry[]): void {
    let unused = 1 + Math.max(0, ...this.#pages.map(({ number }) => number));
    const freed = this.#pages.splice(at, howMany).map(({ number }) => number);
    for (const number of freed) this.#write(number, []);
    const size = Math.ceil(entries.length / Math.ceil(entries.length / this.#source.pageSize));
    for (let from = 0; from < entries.length; from += size) {
      const number = freed.shift() ?? unused++;
      const page = entries.slice(from, from + size);
      const last = page.at(-1);
      if (last) this.#pages.splice(at + from / size, 0, { number, size: page.length, last });
      this.#write(number, page);
    }
  }

  #write(number: number, entries: RankEntry[]): void {
    this.#entries.set(number, entries);
    this.#changed.add(number);
  }

  #slotOf(number: number): Slot<RankEntry[]> {
    return entriesRecord.at(this.#source.scopeId, this.#source.league, `${number}`);
  }
}

export function compareScores(
  [wins, winnings]: RankEntry,
  [otherWins, otherWinnings]: RankEntry,
): number {
  return otherWins - wins || otherWinnings - winnings;
}

/** Ids settle ties, so that every entry has exactly one place. */
export function compareEntries(one: RankEntry, other: RankEntry): number {
  return compareScores(one, other) || Number(one[2] > other[2]) - Number(one[2] < other[2]);
}

function sizeOf(pages: readonly Page[]): number {
  return pages.reduce((sum, { size }) => sum + size, 0);
}

function putUnlessEmpty<T>(slot: Slot<T[]>, list: T[]): Change {
  return list.length > 0 ? put(slot, list) : remove(slot);
}
