import type { Language, Puzzle } from "../engine/vocabulary.ts";
import { refused } from "../language/message.ts";
import type { Transaction } from "../store/transaction.ts";
import { bundledPuzzles } from "./bundled.ts";
import type { Dependencies, IndexStore, Requester } from "./index-store.ts";
import { LIMITS } from "./limits.ts";
import { blockedPhrases, find, isBundled, named, ownItems, packNamed } from "./pack-index.ts";
import { checkedPuzzle, indexOfPhrase, phrasesWith } from "./phrases.ts";
import type { LibraryItem } from "./records.ts";

const FORMER_IDS_KEPT = 25;

/** Where a typed puzzle goes unless a pack is named. */
const CUSTOM_PACK = "custom";
/** Where members' approved suggestions go. */
export const COMMUNITY_PACK = "community";

/** One puzzle that has been added or dropped, and its pack after the change. */
export interface PuzzleEdit {
  puzzle: Puzzle;
  pack: LibraryItem;
}

/** Adds other records to an edit's commit, or throws to call the edit off. */
type AlsoCommit = (transaction: Transaction) => Promise<void>;

/** Adds and drops single puzzles. */
export class PackEditor {
  readonly #deps: Dependencies;
  readonly #index: IndexStore;

  constructor(deps: Dependencies, index: IndexStore) {
    this.#deps = deps;
    this.#index = index;
  }

  /** Adds a typed puzzle to one of the server's packs, or lifts its block in a bundled one. */
  add(
    requester: Requester,
    packName: string | null,
    typed: Puzzle,
    alsoCommit?: (transaction: Transaction, added: Puzzle) => Promise<void>,
  ): Promise<PuzzleEdit> {
    const { contents, settings } = this.#deps;
    const { scopeId } = requester;
    return this.#index.oneAtATime(scopeId, async () => {
      const { items } = await this.#index.listing(requester);
      const name = packName ?? CUSTOM_PACK;
      const isMadeOnDemand = [CUSTOM_PACK, COMMUNITY_PACK].includes(name.toLowerCase());
      const pack = isMadeOnDemand ? named(items, "puzzles", name) : find(items, "puzzles", name);
      if (pack && isBundled(pack)) return this.#unblock(scopeId, pack, typed.phrase);

      const serverLanguage = await settings.languageOf(scopeId);
      const { puzzle, language } = checkedPuzzle(typed, pack?.language, serverLanguage);
      const also: AlsoCommit = async (transaction) => alsoCommit?.(transaction, puzzle);
      if (!pack) {
        const created = await this.#create(scopeId, name.toLowerCase(), puzzle, language, also);
        return { puzzle, pack: created };
      }
      if (pack.count >= LIMITS.puzzles) {
        throw refused("library.packFull", { name: pack.name, most: LIMITS.puzzles });
      }
      const puzzles = await contents.puzzles(scopeId, pack);
      const existing = puzzles[await indexOfPhrase(puzzles, puzzle.phrase, language)];
      if (existing) throw refused("library.repeat", { name: pack.name, phrase: existing.phrase });
      const edited = await this.#replace(requester, pack, [...puzzles, puzzle], (at) => at, also);
      return { puzzle, pack: edited };
    });
  }

  /** Takes a puzzle out of one of the server's packs, or blocks it in a bundled one. */
  drop(requester: Requester, packName: string | null, phrase: string): Promise<PuzzleEdit> {
    const { scopeId } = requester;
    return this.#index.oneAtATime(scopeId, async () => {
      const pack = packNamed(await this.#index.listing(requester), packName);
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
      const edited = await this.#replace(requester, pack, puzzles.toSpliced(index, 1), moved);
      return { puzzle, pack: edited };
    });
  }

  /** The first phrases of a pack that contain `typed`. Null is the default pack. */
  async search(
    requester: Requester,
    packName: string | null,
    typed: string,
    most: number,
  ): Promise<string[]> {
    const pack = packNamed(await this.#index.listing(requester), packName);
    const found: string[] = [];
    for await (const batch of this.#deps.contents.batches(requester.scopeId, pack)) {
      found.push(...phrasesWith(batch, typed, pack.language));
      if (found.length >= most) break;
    }
    return found.slice(0, most);
  }

  async #unblock(scopeId: string, pack: LibraryItem, phrase: string): Promise<PuzzleEdit> {
    const { id, name, language, count, blocked = [] } = pack;
    const puzzles = await bundledPuzzles(id);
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
    return this.#index.update(scopeId, (packIndex) => ({
      ...packIndex,
      blocks: { ...packIndex.blocks, [id]: change(blockedPhrases(packIndex, id)) },
    }));
  }

  async #create(
    scopeId: string,
    name: string,
    puzzle: Puzzle,
    language: Language,
    alsoCommit: AlsoCommit,
  ): Promise<LibraryItem> {
    const upload = { kind: "puzzles", name, entries: [puzzle], language } as const;
    const { item, changes } = await this.#deps.contents.prepare(scopeId, upload);
    await this.#index.update(
      scopeId,
      async (packIndex, transaction) => {
        await alsoCommit(transaction);
        return { ...packIndex, items: [...packIndex.items, item] };
      },
      changes,
    );
    return item;
  }

  /** Stores an edited copy in the pack's place. Games in progress keep the old one. */
  async #replace(
    { scopeId, isManager }: Requester,
    { name, language, hidden, id, formerIds }: LibraryItem,
    entries: readonly Puzzle[],
    newIndexOf: (index: number) => number | null,
    alsoCommit?: AlsoCommit,
  ): Promise<LibraryItem> {
    const { contents } = this.#deps;
    const upload = { kind: "puzzles", name, entries, language, hidden } as const;
    const copy = await contents.prepare(scopeId, upload);
    const edited = { ...copy.item, formerIds: [...formerIds, id].slice(-FORMER_IDS_KEPT) };
    await this.#index.update(
      scopeId,
      async (packIndex, transaction) => {
        const own = ownItems(packIndex, isManager).filter((item) => item.hidden === hidden);
        const old = find(own, "puzzles", name);
        await contents.carryDeckOver(transaction, old, edited, newIndexOf);
        await alsoCommit?.(transaction);
        const items = packIndex.items.map((item) => (item === old ? edited : item));
        return { ...packIndex, items, retired: [...packIndex.retired, old] };
      },
      copy.changes,
    );
    return edited;
  }
}
