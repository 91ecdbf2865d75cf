import { createHash } from "node:crypto";
import { setImmediate as pause } from "node:timers/promises";
import { LRUCache } from "lru-cache";
import type { Language, Puzzle, WedgeCode } from "../engine/vocabulary.ts";
import { UnreadableRecord } from "../store/errors.ts";
import { type Change, put, remove, type Slot } from "../store/record.ts";
import type { Store } from "../store/store.ts";
import type { Transaction } from "../store/transaction.ts";
import type { Log } from "../support/log.ts";
import { secureSeed } from "../support/secrets.ts";
import { Authors } from "./authors.ts";
import { BUNDLED_WHEELS, bundledPuzzles, isBundledPack } from "./bundled.ts";
import type { Category } from "./categories.ts";
import { type Deck, draw, newDeck, reshuffled } from "./deck.ts";
import { LIMITS } from "./limits.ts";
import { ID_LENGTH } from "./pack-index.ts";
import { plainLetters } from "./phrases.ts";
import {
  categoryDecksRecord,
  deckRecord,
  type LibraryItem,
  PAGE_SIZE,
  type PackRef,
  pageRecord,
  wheelRecord,
} from "./records.ts";
import { readDeck } from "./stored-decks.ts";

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

/** A puzzle, with the deck as it would be once that one was dealt. */
interface Card extends Drawn {
  deck: Deck;
}

interface CardInPlay extends Card {
  /** Its position in `PhrasesInPlay.shared`, or -1 if it is one of the `others`. */
  sharedAt: number;
}

type DrawablePack = Pick<PackRef, "id" | "count"> &
  Partial<Pick<PackRef, "blocked" | "category" | "fullCount">>;
type PackPage = [category: string, phrase: string][];

/** The store has lost a pack that is still in use, as when Redis is flushed. */
export class PackVanished extends UnreadableRecord {
  constructor(key: string) {
    super(key, "corrupt");
    this.message = `The record ${key} is missing, though its pack is in use.`;
  }
}

/** The answers that must not be given away by dealing them again. */
export interface PhrasesInPlay {
  /** The daily's, and then those of the channels' games, oldest first. */
  shared: readonly string[];
  /** Those of private games, and those that hosts have yet to reach. */
  others: readonly string[];
}

interface Dependencies {
  store: Store;
  log: Log;
  phrasesInPlay(scopeId: string): Promise<PhrasesInPlay>;
}

/** Reads and writes packs' puzzles and wheels' wedges. Stored ones never change: the id is a hash. */
export class Contents {
  readonly authors: Authors;
  readonly #deps: Dependencies;
  /** For each pack's id, the indexes of each category's puzzles. Finding them reads the whole pack. */
  readonly #categoryIndexes = new LRUCache<string, Map<string, number[]>>({
    maxSize: 2 * LIMITS.puzzles,
  });

  constructor(deps: Dependencies) {
    this.#deps = deps;
    this.authors = new Authors(deps);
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
    this.#categoryIndexes.delete(`${scopeId}:${item.id}`);
    return [
      ...pageSlots(scopeId, item).map(remove),
      remove(deckRecord.at(scopeId, item.id)),
      remove(categoryDecksRecord.at(scopeId, item.id)),
    ];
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

  /** A pack's categories, largest first, without the blocked puzzles. */
  async categories(scopeId: string, pack: DrawablePack): Promise<Category[]> {
    const blocked = new Set(pack.blocked);
    return [...(await this.#indexesByCategory(scopeId, pack))]
      .map(([name, indexes]) => ({ name, count: indexes.filter((at) => !blocked.has(at)).length }))
      .filter(({ count }) => count > 0)
      .sort((one, other) => other.count - one.count);
  }

  /** Those of `puzzles` that no channel is playing, and that are not the daily. */
  async withoutShared(scopeId: string, puzzles: readonly Puzzle[]): Promise<Puzzle[]> {
    const shared = new Set((await this.#deps.phrasesInPlay(scopeId)).shared.map(plainLetters));
    return puzzles.filter(({ phrase }) => !shared.has(plainLetters(phrase)));
  }

  /**
   * The server's next puzzle that is not in `used`, as `accept` returns it, or null if `accept`
   * passes over them all. The deck moves on. Throws `PackVanished` if the pack has been lost.
   * It avoids puzzles that are in play elsewhere, since dealing one gives its answer away.
   */
  async draw(
    transaction: Transaction,
    pack: DrawablePack,
    used: readonly number[],
    accept: (puzzle: Puzzle) => Promise<Puzzle | null> = async (puzzle) => puzzle,
  ): Promise<Drawn | null> {
    const { scopeId } = transaction;
    const [stored, { shared, others }] = await Promise.all([
      readDeck(this.#deps, scopeId, pack),
      this.#deps.phrasesInPlay(scopeId),
    ]);
    const sharedKeys = shared.map(plainLetters);
    const otherKeys = new Set(others.map(plainLetters));
    const deal = ({ puzzle, index, deck }: Card): Drawn => {
      transaction.add(stored.replaceWith(deck));
      return { puzzle, index };
    };

    const inPlay: CardInPlay[] = [];
    let isWholePackShared = used.length === 0;
    for await (const card of this.#inDeckOrder(scopeId, pack, stored.deck, used)) {
      const key = plainLetters(card.puzzle.phrase);
      const sharedAt = sharedKeys.indexOf(key);
      if (sharedAt === -1) isWholePackShared = false;
      const puzzle = await accept(card.puzzle);
      if (!puzzle) continue;
      if (sharedAt === -1 && !otherKeys.has(key)) return deal({ ...card, puzzle });
      inPlay.push({ ...card, puzzle, sharedAt });
    }
    // With a single category, a member could ask for the very puzzle that they see on a board.
    if (pack.category !== undefined) return null;
    const card = lastResort(inPlay, isWholePackShared);
    return card ? deal(card) : null;
  }

  /** Gives an edited pack a deck that goes on from where that of `from` had got to. */
  async carryDeckOver(
    transaction: Transaction,
    from: DrawablePack,
    to: DrawablePack,
    newIndexOf: (index: number) => number | null,
  ): Promise<void> {
    const { scopeId } = transaction;
    const { deck } = await readDeck(this.#deps, scopeId, from);
    if (!deck) return;
    const carried = reshuffled(deck, secureSeed(), to.count, newIndexOf);
    transaction.add([put(deckRecord.at(scopeId, to.id), carried)]);
  }

  /** Each puzzle that a game has not had. */
  async *#inDeckOrder(
    scopeId: string,
    pack: DrawablePack,
    stored: Deck | undefined,
    used: readonly number[],
  ): AsyncGenerator<Card> {
    const bundled = isBundledPack(pack.id) ? await bundledPuzzles(pack.id) : undefined;
    const indexes =
      pack.category === undefined
        ? undefined
        : ((await this.#indexesByCategory(scopeId, pack)).get(pack.category) ?? []);
    const cardsOf = (wanted: readonly number[]): number[] =>
      indexes ? wanted.map((at) => indexes.indexOf(at)).filter((at) => at >= 0) : [...wanted];
    // A bundled pack can grow from one release to the next.
    const size = indexes?.length ?? bundled?.length ?? pack.count;
    let deck = stored ?? newDeck(secureSeed(), size);
    if (deck.size !== size) deck = reshuffled(deck, secureSeed(), size);

    const [usedCards, passed] = [cardsOf(used), cardsOf(pack.blocked ?? [])];
    const pages = new Map<number, Puzzle[]>();
    for (let next = draw(deck, usedCards, passed); next; next = draw(deck, usedCards, passed)) {
      const index = indexes?.[next.index] ?? next.index;
      const puzzle = bundled?.[index] ?? (await this.#storedPuzzle(scopeId, pack, index, pages));
      yield { puzzle, index, deck: next.deck };
      passed.push(next.index);
      deck = { ...next.deck, last: deck.last };
    }
  }

  async #indexesByCategory(scopeId: string, pack: DrawablePack): Promise<Map<string, number[]>> {
    const key = isBundledPack(pack.id) ? pack.id : `${scopeId}:${pack.id}`;
    const known = this.#categoryIndexes.get(key);
    if (known) return known;
    const byCategory = new Map<string, number[]>();
    const whole = { id: pack.id, count: pack.fullCount ?? pack.count };
    let size = 0;
    for await (const batch of this.batches(scopeId, whole)) {
      for (const { category } of batch) {
        const indexes = byCategory.get(category) ?? [];
        indexes.push(size++);
        byCategory.set(category, indexes);
      }
    }
    this.#categoryIndexes.set(key, byCategory, { size });
    return byCategory;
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

/**
 * What to deal when every puzzle left is in play elsewhere. One that a channel or the daily is
 * showing is dealt only if that is true of the whole pack. It is then the newest game's, so that a
 * member who starts games in many channels learns only the answers to those games.
 */
function lastResort(cards: readonly CardInPlay[], isWholePackShared: boolean): Card | undefined {
  if (!isWholePackShared) return cards.find(({ sharedAt }) => sharedAt === -1);
  return cards.toSorted((one, other) => other.sharedAt - one.sharedAt)[0];
}
