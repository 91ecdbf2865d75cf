import { createHash } from "node:crypto";
import { setImmediate as pause } from "node:timers/promises";
import type { Language, Puzzle, WedgeCode } from "../engine/vocabulary.ts";
import { UnreadableRecord } from "../store/errors.ts";
import { readLeniently } from "../store/lenient.ts";
import { type Change, put, remove, type Slot } from "../store/record.ts";
import type { Store } from "../store/store.ts";
import type { Transaction } from "../store/transaction.ts";
import type { Log } from "../support/log.ts";
import { secureSeed } from "../support/secrets.ts";
import { BUNDLED_WHEELS, bundledPuzzles, isBundledPack } from "./bundled.ts";
import { type Deck, draw, newDeck } from "./deck.ts";
import {
  deckRecord,
  type LibraryItem,
  PAGE_SIZE,
  type PackRef,
  pageRecord,
  wheelRecord,
} from "./records.ts";
import { ID_LENGTH } from "./shelf.ts";

/** Pages read in one batch. A small batch does not delay other servers' moves. */
const PAGES_AT_ONCE = 20;

export type Upload = { name: string; hidden?: boolean } & (
  | { kind: "puzzles"; entries: readonly Puzzle[]; language: Language }
  | { kind: "wheel"; entries: readonly WedgeCode[] }
);

export interface Drawn {
  puzzle: Puzzle;
  index: number;
}

type DrawablePack = Pick<PackRef, "id" | "count"> & Partial<Pick<PackRef, "blocked">>;
type PackPage = [category: string, phrase: string][];

/** The store has lost a pack that is still in use, as when Redis is flushed. */
export class PackVanished extends UnreadableRecord {
  constructor(key: string) {
    super(key, "corrupt");
    this.message = `The record ${key} is missing, though its pack is in use.`;
  }
}

interface Dependencies {
  store: Store;
  log: Log;
  /** The answers that the server's members are working on now. */
  phrasesInPlay?(scopeId: string): Promise<ReadonlySet<string>>;
}

/** Reads and writes packs' puzzles and wheels' wedges. Stored ones never change: the id is a hash. */
export class Contents {
  readonly #deps: Dependencies;

  constructor(deps: Dependencies) {
    this.#deps = deps;
  }

  /** An upload's entry in the library, and the changes that store it. */
  async prepare(
    scopeId: string,
    upload: Upload,
  ): Promise<{ item: LibraryItem; changes: Change[] }> {
    const language = upload.kind === "puzzles" ? upload.language : "en";
    // English adds nothing, so that a file loaded before packs had languages keeps its id.
    const hash = createHash("sha256").update(language === "en" ? "" : language);
    let bytes = 0;
    const measure = (part: unknown): void => {
      const json = JSON.stringify(part);
      hash.update(json);
      bytes += Buffer.byteLength(json);
    };
    const pages: PackPage[] = [];
    if (upload.kind === "wheel") measure(upload.entries);
    for (let at = 0; upload.kind === "puzzles" && at < upload.entries.length; at += PAGE_SIZE) {
      pages.push(upload.entries.slice(at, at + PAGE_SIZE).map((p) => [p.category, p.phrase]));
      measure(pages.at(-1));
      await pause();
    }
    const id = hash.digest("hex").slice(0, ID_LENGTH);
    const changes =
      upload.kind === "wheel"
        ? [put(wheelRecord.at(scopeId, id), [...upload.entries])]
        : pages.map((page, number) => put(pageRecord.at(scopeId, id, `${number}`), page));
    const { kind, name, entries, hidden = false } = upload;
    const count = entries.length;
    return {
      item: { kind, name, id, count, bytes, language, hidden, formerIds: [] },
      changes,
    };
  }

  erase(scopeId: string, item: LibraryItem): Change[] {
    if (item.kind === "wheel") return [remove(wheelRecord.at(scopeId, item.id))];
    return [...pageSlots(scopeId, item).map(remove), remove(deckRecord.at(scopeId, item.id))];
  }

  async wedges(scopeId: string, id: string): Promise<readonly WedgeCode[]> {
    const slot = wheelRecord.at(scopeId, id);
    const wedges = BUNDLED_WHEELS.get(id) ?? (await this.#deps.store.read(slot));
    if (!wedges) throw new UnreadableRecord(slot.key, "corrupt");
    return wedges;
  }

  async puzzles(scopeId: string, pack: DrawablePack): Promise<readonly Puzzle[]> {
    const puzzles: Puzzle[] = [];
    for await (const batch of this.batches(scopeId, pack)) puzzles.push(...batch);
    return puzzles;
  }

  /** A pack's puzzles without the blocked ones, a few thousand at a time. */
  async *batches(scopeId: string, pack: DrawablePack): AsyncGenerator<readonly Puzzle[]> {
    if (isBundledPack(pack.id)) {
      const blocked = new Set(pack.blocked);
      yield (await bundledPuzzles(pack.id)).filter((_, index) => !blocked.has(index));
      return;
    }
    const slots = pageSlots(scopeId, pack);
    while (slots.length > 0) yield await this.#read(slots.splice(0, PAGES_AT_ONCE));
  }

  /**
   * The server's next puzzle that is not in `used`, or null if there is none. The deck moves on.
   * One that is in play elsewhere comes only if there is no other, since it gives an answer away.
   * Throws `PackVanished` if the puzzle is no longer in the store.
   */
  async draw(
    transaction: Transaction,
    pack: DrawablePack,
    used: readonly number[],
  ): Promise<Drawn | null> {
    const { scopeId } = transaction;
    // A bundled pack can change size from one release to the next.
    const bundled = isBundledPack(pack.id) ? await bundledPuzzles(pack.id) : undefined;
    const size = bundled?.length ?? pack.count;
    const slot = deckRecord.at(scopeId, pack.id);
    const stored = await readLeniently(this.#deps, slot);
    const before = stored?.size === size ? stored : newDeck(secureSeed(), size);
    const inPlay = new Set([...((await this.#deps.phrasesInPlay?.(scopeId)) ?? [])].map(lettersOf));
    const pages = new Map<number, Puzzle[]>();
    const skipped = [...(pack.blocked ?? [])];
    let chosen: (Drawn & { deck: Deck }) | undefined;
    for (let next = draw(before, used, skipped); next; next = draw(before, used, skipped)) {
      const { index } = next;
      const puzzle = bundled?.[index] ?? (await this.#storedPuzzle(scopeId, pack, index, pages));
      const isFree = !inPlay.has(lettersOf(puzzle.phrase));
      if (isFree || !chosen) chosen = { ...next, puzzle };
      if (isFree) break;
      skipped.push(index);
    }
    if (!chosen) return null;
    if (stored !== null) transaction.add([put(slot, chosen.deck)]);
    return { puzzle: chosen.puzzle, index: chosen.index };
  }

  /** Shuffles an edited pack so that it does not begin with what `from` dealt last. */
  async carryDeckOver(
    transaction: Transaction,
    from: DrawablePack,
    to: DrawablePack,
    newIndexOf: (index: number) => number | null,
  ): Promise<void> {
    const { scopeId } = transaction;
    const last = (await readLeniently(this.#deps, deckRecord.at(scopeId, from.id)))?.last ?? null;
    if (last === null) return;
    const deck = newDeck(secureSeed(), to.count, newIndexOf(last));
    transaction.add([put(deckRecord.at(scopeId, to.id), deck)]);
  }

  /** `pages` holds those already read, by number. */
  async #storedPuzzle(
    scopeId: string,
    pack: DrawablePack,
    index: number,
    pages: Map<number, Puzzle[]>,
  ): Promise<Puzzle> {
    const number = Math.floor(index / PAGE_SIZE);
    const slot = pageRecord.at(scopeId, pack.id, `${number}`);
    const page = pages.get(number) ?? (await this.#read([slot]));
    pages.set(number, page);
    const puzzle = page[index % PAGE_SIZE];
    if (!puzzle) throw new UnreadableRecord(slot.key, "corrupt");
    return puzzle;
  }

  async #read(slots: readonly Slot<PackPage>[]): Promise<Puzzle[]> {
    const pages = await this.#deps.store.readMany(slots);
    return slots.flatMap(({ key }, at) => {
      const page = pages[at] ?? new PackVanished(key);
      if (page instanceof UnreadableRecord) throw page;
      return page.map(([category, phrase]) => ({ category, phrase }));
    });
  }
}

function pageSlots(scopeId: string, { id, count }: DrawablePack): Slot<PackPage>[] {
  const length = Math.ceil(count / PAGE_SIZE);
  return Array.from({ length }, (_, number) => pageRecord.at(scopeId, id, `${number}`));
}

/** Accents, spaces and punctuation do not make a different answer. */
function lettersOf(phrase: string): string {
  return phrase.normalize("NFD").replace(/[^\p{L}\p{N}]/gu, "");
}
