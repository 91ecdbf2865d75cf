import { MODES } from "../engine/modes/index.ts";
import type { Language, ModeName, Puzzle, WedgeCode } from "../engine/vocabulary.ts";
import { refused } from "../language/message.ts";
import { UnreadableRecord } from "../store/errors.ts";
import { generalPack } from "./bundled.ts";
import { type Category, findCategory } from "./categories.ts";
import type { Upload } from "./contents.ts";
import { PackEditor } from "./editor.ts";
import { type Dependencies, IndexStore, type Requester } from "./index-store.ts";
import { LIMITS } from "./limits.ts";
import {
  bundledPack,
  find,
  isBundled,
  itemToReplace,
  type Listing,
  type LoadOptions,
  packNamed,
  withDefault,
  withLoaded,
  withoutItem,
} from "./pack-index.ts";
import { Previews } from "./previews.ts";
import type { ItemKind, LibraryItem, PackIndex, PackRef } from "./records.ts";
import { Suggestions } from "./suggestions.ts";
import { type Theme, themesOf } from "./themes.ts";

export type { Requester };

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

/** Each server's own packs and wheels. Every change is all or nothing. */
export class Library {
  readonly editor: PackEditor;
  readonly previews: Previews;
  readonly suggestions: Suggestions;
  readonly #deps: Dependencies;
  readonly #index: IndexStore;

  constructor(deps: Dependencies) {
    this.#deps = deps;
    this.#index = new IndexStore(deps);
    this.editor = new PackEditor(deps, this.#index);
    this.previews = new Previews(deps);
    this.suggestions = new Suggestions(deps, this.#index, this.editor);
  }

  listing(requester: Requester): Promise<Listing> {
    return this.#index.listing(requester);
  }

  /** Falls back to the bundled packs and wheels if the index is unreadable. */
  async playableListing(requester: Requester): Promise<Listing> {
    return this.#index.listing(requester, await this.#index.readLeniently(requester.scopeId));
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
    const listing = await this.playableListing(requester);
    const { items, defaults } = listing;
    const { mode, puzzles, category } = wanted;
    const whole = refTo(packNamed(listing, puzzles));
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
      packNamed(await this.listing(requester), packName),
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
    const pack = packNamed(await this.listing(requester), name);
    if (isBundled(pack)) throw refused("library.bundledHosting", { name: pack.name });
    const first = await contents.puzzles(scopeId, {
      ...pack,
      count: Math.min(pack.count, LIMITS.hostedPuzzles),
    });
    const puzzles = await contents.withoutShared(scopeId, first.slice(0, LIMITS.hostedPuzzles));
    if (puzzles.length === 0) throw refused("library.nothingToDeal");
    return { puzzles, language: pack.language, isFromPack: true };
  }

  /** The general pack in the server's language, or in that of a bundled pack that it has chosen. */
  async dailyPack(scopeId: string): Promise<PackRef> {
    const packIndex = await this.#index.readLeniently(scopeId);
    const { puzzles } = (await this.#index.listing({ scopeId, isManager: false }, packIndex))
      .defaults;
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
    const packIndex = await this.#index.read(requester.scopeId);
    for (const name of names) itemToReplace(packIndex, name, requester.isManager, replace);
  }

  /** Stores the uploads. `options` say which become the server's defaults. */
  load(requester: Requester, uploads: readonly Upload[], options: LoadOptions): Promise<void> {
    const { scopeId, isManager } = requester;
    return this.#index.oneAtATime(scopeId, async () => {
      const prepared = await Promise.all(
        uploads.map((upload) => this.#deps.contents.prepare(scopeId, upload)),
      );
      await this.#index.update(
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

  /** Deletes a member's previews and waiting suggestions, and takes their name off their puzzles. */
  async forgetMember(scopeId: string, memberId: string): Promise<void> {
    await this.previews.forgetMember(scopeId, memberId);
    await this.suggestions.forgetMember(scopeId, memberId);
  }

  /** Deletes the old copies of packs that no game uses any more. */
  async sweep(scopeId: string): Promise<void> {
    const { retired } = await this.#index.readLeniently(scopeId);
    if (retired.length > 0) await this.#index.update(scopeId, (packIndex) => packIndex);
  }

  async #narrowed(scopeId: string, pack: PackRef, nameOrKey: string): Promise<PackRef> {
    const categories = await this.#deps.contents.categories(scopeId, pack);
    const { name, count } = findCategory(categories, nameOrKey, pack.name);
    return { ...pack, category: name, count, fullCount: pack.count };
  }

  #changeItems(
    requester: Requester,
    names: readonly ItemName[],
    change: (packIndex: PackIndex, item: LibraryItem) => PackIndex,
  ): Promise<void> {
    return this.#index.oneAtATime(requester.scopeId, () =>
      this.#index.update(requester.scopeId, async (packIndex) => {
        const { items } = await this.#index.listing(requester, packIndex);
        return names.map(({ kind, name }) => find(items, kind, name)).reduce(change, packIndex);
      }),
    );
  }
}

function refTo({ id, name, count, language, hidden, blocked = [] }: LibraryItem): PackRef {
  return { id, name, count, language, hidden, blocked };
}
