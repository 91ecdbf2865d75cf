import { MODES } from "../engine/modes/index.ts";
import type { Language, ModeName, Puzzle, WedgeCode } from "../engine/vocabulary.ts";
import { refused } from "../language/message.ts";
import { UnreadableRecord } from "../store/errors.ts";
import { readLeniently } from "../store/lenient.ts";
import { type Change, put } from "../store/record.ts";
import type { Store } from "../store/store.ts";
import type { Transaction, Transactions } from "../store/transaction.ts";
import { KeyedQueue } from "../support/keyed-queue.ts";
import type { Log } from "../support/log.ts";
import { SECOND } from "../support/time.ts";
import { bundledPuzzles, generalPack, isBundledPack } from "./bundled.ts";
import { type Category, findCategory } from "./categories.ts";
import type { Contents, Upload } from "./contents.ts";
import { LIMITS } from "./limits.ts";
import {
  blockedPhrases,
  bundledPack,
  checkLimits,
  EMPTY_INDEX,
  find,
  isBundled,
  itemToReplace,
  type Listing,
  type LoadOptions,
  listingOf,
  named,
  ownItems,
  withDefault,
  withLoaded,
  withoutItem,
} from "./pack-index.ts";
import { checkedPuzzle, indexOfPhrase, phrasesWith } from "./phrases.ts";
import { Previews } from "./previews.ts";
import {
  type ItemKind,
  type LibraryItem,
  type PackIndex,
  type PackRef,
  packIndexRecord,
} from "./records.ts";
import { type Theme, themesOf } from "./themes.ts";

/** A pack of 10 MB takes longer to write than a move does. */
const UPLOAD_DEADLINE_MS = 30 * SECOND;
const FORMER_IDS_KEPT = 25;
/** A hosted game holds its own copy of its puzzles, which is saved with every move. */
const MOST_HOSTED = 100;

/** Where a typed puzzle goes unless a pack is named. */
const CUSTOM_PACK = "custom";

/** Who is asking. Only a member with Manage Server can see hidden packs and wheels. */
export interface Requester {
  scopeId: string;
  isManager: boolean;
}

export interface ItemName {
  kind: ItemKind;
  name: string;
}

export interface PackAndWheel {
  pack: PackRef;
  /** Null is the mode's own. */
  wheel: { id: string; wedges: WedgeCode[] } | null;
  isWheelRanked: boolean;
}

/** One puzzle that has been added or dropped, and its pack after the change. */
export interface PuzzleEdit {
  puzzle: Puzzle;
  pack: LibraryItem;
}

interface Dependencies {
  store: Store;
  log: Log;
  transactions: Transactions;
  contents: Contents;
  settings: { languageOf(scopeId: string): Promise<Language> };
  isPackInUse(scopeId: string, packId: string): boolean;
}

/** Each server's own packs and wheels. Every change is all or nothing. */
export class Library {
  readonly previews: Previews;
  readonly #deps: Dependencies;
  /** Admins' changes wait for each other here, so that games wait only for the commit. */
  readonly #changes = new KeyedQueue();

  constructor(deps: Dependencies) {
    this.#deps = deps;
    this.previews = new Previews(deps);
  }

  async listing(requester: Requester): Promise<Listing> {
    return this.#listingOf(await this.#readIndex(requester.scopeId), requester);
  }

  /** Falls back to the bundled packs and wheels if the index is unreadable. */
  async playableListing(requester: Requester): Promise<Listing> {
    return this.#listingOf(await this.#readIndexLeniently(requester.scopeId), requester);
  }

  /** A game's pack and wheel. Null takes the default. */
  async choose(
    requester: Requester,
    wanted: {
      mode: ModeName;
      puzzles: string | null;
      wheel: string | null;
      category?: string | null;
    },
  ): Promise<PackAndWheel> {
    const { items, defaults } = await this.playableListing(requester);
    const { mode, puzzles, category } = wanted;
    const whole = refTo(puzzles === null ? defaults.puzzles : find(items, "puzzles", puzzles));
    const pack = category ? await this.#narrowed(requester.scopeId, whole, category) : whole;
    const usual = MODES[mode].takesDefaultWheel ? defaults.wheel : undefined;
    const id = (wanted.wheel === null ? usual : find(items, "wheel", wanted.wheel))?.id;
    if (id === undefined) return { pack, wheel: null, isWheelRanked: true };
    const wedges = [...(await this.#deps.contents.wedges(requester.scopeId, id))];
    return { pack, wheel: { id, wedges }, isWheelRanked: id === mode || id === defaults.wheel?.id };
  }

  /** The choices for a lobby's menu. */
  async themes(requester: Requester): Promise<Theme[]> {
    const { contents, settings } = this.#deps;
    const { scopeId } = requester;
    const listing = await this.playableListing(requester);
    const categories = await contents
      .categories(scopeId, listing.defaults.puzzles)
      .catch((error: unknown) => {
        // A damaged default pack must not stop a lobby from choosing another.
        if (error instanceof UnreadableRecord) return [];
        throw error;
      });
    return themesOf(listing, categories, await settings.languageOf(scopeId));
  }

  /** A pack's categories, largest first. Null is the default pack. */
  async categories(requester: Requester, packName: string | null): Promise<Category[]> {
    return this.#deps.contents.categories(
      requester.scopeId,
      await this.#packNamed(requester, packName),
    );
  }

  /**
   * The first puzzles of one of the server's own packs, for a host to play in order. A host can
   * show every answer, so those that others are playing are left out.
   */
  async puzzlesInOrder(
    requester: Requester,
    name: string,
  ): Promise<{ puzzles: Puzzle[]; language: Language; isFromPack: true }> {
    const { contents } = this.#deps;
    const { scopeId } = requester;
    const pack = await this.#packNamed(requester, name);
    if (isBundled(pack)) throw refused("library.bundledHosting", { name: pack.name });
    const first = await contents.puzzles(scopeId, {
      ...pack,
      count: Math.min(pack.count, MOST_HOSTED),
    });
    const puzzles = await contents.withoutShared(scopeId, first.slice(0, MOST_HOSTED));
    if (puzzles.length === 0) throw refused("library.nothingToDeal");
    return { puzzles, language: pack.language, isFromPack: true };
  }

  /** The general pack in the server's language, or in that of a bundled pack that it has chosen. */
  async dailyPack(scopeId: string): Promise<PackRef> {
    const packIndex = await this.#readIndexLeniently(scopeId);
    const { puzzles } = (await this.#listingOf(packIndex, { scopeId, isManager: false })).defaults;
    const language = isBundled(puzzles)
      ? puzzles.language
      : await this.#deps.settings.languageOf(scopeId);
    return refTo(await bundledPack(packIndex, generalPack(language)));
  }

  /** Refuses as `load` would, if one of these names is taken. */
  async checkNames(
    requester: Requester,
    names: readonly ItemName[],
    replace: boolean,
  ): Promise<void> {
    const packIndex = await this.#readIndex(requester.scopeId);
    for (const name of names) itemToReplace(packIndex, name, requester.isManager, replace);
  }

  /** Stores the uploads and, unless they are hidden, makes them the server's defaults. */
  load(requester: Requester, uploads: readonly Upload[], options: LoadOptions): Promise<void> {
    const { scopeId, isManager } = requester;
    return this.#changes.run(scopeId, async () => {
      const prepared = await Promise.all(
        uploads.map((upload) => this.#deps.contents.prepare(scopeId, upload)),
      );
      await this.#updateIndex(
        scopeId,
        (packIndex) =>
          prepared.reduce(
            (soFar, { item }) => withLoaded(soFar, item, isManager, options),
            packIndex,
          ),
        prepared.flatMap(({ changes }) => changes),
      );
    });
  }

  use(requester: Requester, names: readonly ItemName[]): Promise<void> {
    return this.#changeItems(requester, names, withDefault);
  }

  remove(requester: Requester, names: readonly ItemName[]): Promise<void> {
    return this.#changeItems(requester, names, withoutItem);
  }

  /** Adds a typed puzzle to one of the server's packs, or lifts its block in a bundled one. */
  addPuzzle(requester: Requester, packName: string | null, typed: Puzzle): Promise<PuzzleEdit> {
    const { contents, settings } = this.#deps;
    const { scopeId } = requester;
    return this.#changes.run(scopeId, async () => {
      const { items } = await this.listing(requester);
      const name = packName ?? CUSTOM_PACK;
      const isCustom = name.toLowerCase() === CUSTOM_PACK;
      const pack = isCustom ? named(items, "puzzles", name) : find(items, "puzzles", name);
      if (pack && isBundled(pack)) return this.#unblock(scopeId, pack, typed.phrase);

      const serverLanguage = await settings.languageOf(scopeId);
      const { puzzle, language } = checkedPuzzle(typed, pack?.language, serverLanguage);
      if (!pack) return { puzzle, pack: await this.#startCustomPack(scopeId, puzzle, language) };
      if (pack.count >= LIMITS.puzzles) {
        throw refused("library.packFull", { name: pack.name, most: LIMITS.puzzles });
      }
      const puzzles = await contents.puzzles(scopeId, pack);
      const existing = puzzles[await indexOfPhrase(puzzles, puzzle.phrase, language)];
      if (existing) throw refused("library.repeat", { name: pack.name, phrase: existing.phrase });
      return { puzzle, pack: await this.#edit(requester, pack, [...puzzles, puzzle], (at) => at) };
    });
  }

  /** Takes a puzzle out of one of the server's packs, or blocks it in a bundled one. */
  dropPuzzle(requester: Requester, packName: string | null, phrase: string): Promise<PuzzleEdit> {
    const { scopeId } = requester;
    return this.#changes.run(scopeId, async () => {
      const pack = await this.#packNamed(requester, packName);
      const puzzles = await this.#deps.contents.puzzles(scopeId, pack);
      const index = await indexOfPhrase(puzzles, phrase, pack.language);
      const puzzle = puzzles[index];
      if (!puzzle) throw refused("library.noSuchPhrase", { name: pack.name, phrase });
      if (puzzles.length === 1) throw refused("library.lastPuzzle", { name: pack.name });
      if (isBundled(pack)) {
        await this.#changeBlocks(scopeId, pack, (blocks) => [...blocks, puzzle.phrase]);
        return { puzzle, pack: { ...pack, count: pack.count - 1 } };
      }
      const moved = (at: number): number | null => (at === index ? null : at - Number(at > index));
      return {
        puzzle,
        pack: await this.#edit(requester, pack, puzzles.toSpliced(index, 1), moved),
      };
    });
  }

  /** The first phrases of a pack that contain `typed`. Null is the default pack. */
  async search(
    requester: Requester,
    packName: string | null,
    typed: string,
    most: number,
  ): Promise<string[]> {
    const pack = await this.#packNamed(requester, packName);
    const found: string[] = [];
    for await (const batch of this.#deps.contents.batches(requester.scopeId, pack)) {
      found.push(...phrasesWith(batch, typed, pack.language));
      if (found.length >= most) break;
    }
    return found.slice(0, most);
  }

  /** Deletes the old copies of packs that no game uses any more. */
  async sweep(scopeId: string): Promise<void> {
    const { retired } = await this.#readIndexLeniently(scopeId);
    if (retired.length > 0) await this.#updateIndex(scopeId, (packIndex) => packIndex);
  }

  async #readIndex(scopeId: string): Promise<PackIndex> {
    return (await this.#deps.store.read(packIndexRecord.at(scopeId))) ?? EMPTY_INDEX;
  }

  async #readIndexLeniently(scopeId: string): Promise<PackIndex> {
    return (await readLeniently(this.#deps, packIndexRecord.at(scopeId))) ?? EMPTY_INDEX;
  }

  async #listingOf(packIndex: PackIndex, { scopeId, isManager }: Requester): Promise<Listing> {
    return listingOf(packIndex, await this.#deps.settings.languageOf(scopeId), isManager);
  }

  async #narrowed(scopeId: string, pack: PackRef, nameOrKey: string): Promise<PackRef> {
    const categories = await this.#deps.contents.categories(scopeId, pack);
    const { name, count } = findCategory(categories, nameOrKey, pack.name);
    return { ...pack, category: name, count, fullCount: pack.count };
  }

  async #packNamed(requester: Requester, name: string | null): Promise<LibraryItem> {
    const { items, defaults } = await this.listing(requester);
    return name === null ? defaults.puzzles : find(items, "puzzles", name);
  }

  #changeItems(
    requester: Requester,
    names: readonly ItemName[],
    change: (packIndex: PackIndex, item: LibraryItem) => PackIndex,
  ): Promise<void> {
    return this.#changes.run(requester.scopeId, () =>
      this.#updateIndex(requester.scopeId, async (packIndex) => {
        const { items } = await this.#listingOf(packIndex, requester);
        return names.map(({ kind, name }) => find(items, kind, name)).reduce(change, packIndex);
      }),
    );
  }

  async #unblock(scopeId: string, pack: LibraryItem, phrase: string): Promise<PuzzleEdit> {
    const { id, name, language, count, blocked = [] } = pack;
    const puzzles = isBundledPack(id) ? await bundledPuzzles(id) : [];
    const index = await indexOfPhrase(puzzles, phrase, language);
    const puzzle = puzzles[index];
    if (!puzzle) throw refused("library.bundledAddition", { name });
    if (!blocked.includes(index)) throw refused("library.repeat", { name, phrase: puzzle.phrase });
    await this.#changeBlocks(scopeId, pack, (blocks) =>
      blocks.filter((it) => it !== puzzle.phrase),
    );
    return { puzzle, pack: { ...pack, count: count + 1 } };
  }

  #changeBlocks(
    scopeId: string,
    { id }: LibraryItem,
    change: (old: string[]) => string[],
  ): Promise<void> {
    return this.#updateIndex(scopeId, (packIndex) => ({
      ...packIndex,
      blocks: { ...packIndex.blocks, [id]: change(blockedPhrases(packIndex, id)) },
    }));
  }

  async #startCustomPack(
    scopeId: string,
    puzzle: Puzzle,
    language: Language,
  ): Promise<LibraryItem> {
    const upload = { kind: "puzzles", name: CUSTOM_PACK, entries: [puzzle], language } as const;
    const { item, changes } = await this.#deps.contents.prepare(scopeId, upload);
    await this.#updateIndex(
      scopeId,
      (packIndex) => ({ ...packIndex, items: [...packIndex.items, item] }),
      changes,
    );
    return item;
  }

  /** Stores an edited copy in the pack's place. Games in progress keep the old one. */
  async #edit(
    { scopeId, isManager }: Requester,
    { name, language, hidden, id, formerIds }: LibraryItem,
    entries: readonly Puzzle[],
    newIndexOf: (index: number) => number | null,
  ): Promise<LibraryItem> {
    const { contents } = this.#deps;
    const copy = await contents.prepare(scopeId, {
      kind: "puzzles",
      name,
      entries,
      language,
      hidden,
    });
    const edited = { ...copy.item, formerIds: [...formerIds, id].slice(-FORMER_IDS_KEPT) };
    await this.#updateIndex(
      scopeId,
      async (packIndex, transaction) => {
        const own = ownItems(packIndex, isManager).filter((item) => item.hidden === hidden);
        const old = find(own, "puzzles", name);
        await contents.carryDeckOver(transaction, old, edited, newIndexOf);
        const items = packIndex.items.map((item) => (item === old ? edited : item));
        return { ...packIndex, items, retired: [...packIndex.retired, old] };
      },
      copy.changes,
    );
    return edited;
  }

  /** Commits the updated index with the `added` content, and deletes content that is now unused. */
  #updateIndex(
    scopeId: string,
    update: (packIndex: PackIndex, transaction: Transaction) => PackIndex | Promise<PackIndex>,
    added: readonly Change[] = [],
  ): Promise<void> {
    const { transactions, contents, isPackInUse } = this.#deps;
    return transactions.run(scopeId, async (transaction) => {
      const packIndex = await update(await this.#readIndex(scopeId), transaction);
      // The same content can be listed under another name. A game keeps its own copy of a wheel.
      const unlisted = packIndex.retired.filter(
        ({ id }) => !packIndex.items.some((item) => item.id === id),
      );
      const retired = unlisted.filter(
        ({ kind, id }) => kind === "puzzles" && isPackInUse(scopeId, id),
      );
      const erased = unlisted
        .filter((item) => !retired.includes(item))
        .flatMap((item) => contents.erase(scopeId, item));
      const updated = { ...packIndex, retired };
      if (added.length > 0) checkLimits(updated);
      transaction.add([...added, ...erased, put(packIndexRecord.at(scopeId), updated)]);
      await transaction.commit(added.length > 0 ? { deadlineMs: UPLOAD_DEADLINE_MS } : {});
    });
  }
}

function refTo({ id, name, count, language, hidden, blocked = [] }: LibraryItem): PackRef {
  return { id, name, count, language, hidden, blocked };
}
