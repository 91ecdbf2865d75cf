import type { Language } from "../engine/vocabulary.ts";
import { refused } from "../language/message.ts";
import {
  BUNDLED_PACKS,
  BUNDLED_WHEELS,
  bundledCount,
  bundledPuzzles,
  generalPack,
  isBundledPack,
  languageOfPack,
  RESERVED_PACKS,
} from "./bundled.ts";
import { CORRECTED_PHRASES } from "./corrections.ts";
import { LIMITS, MEGABYTE } from "./limits.ts";
import type { ItemKind, LibraryItem, PackIndex } from "./records.ts";

// Pure functions on a server's pack index: the list of its packs and wheels, and its defaults.

export const LONGEST_NAME = 60;
export const ID_LENGTH = 24;
const STORED_ID = new RegExp(`^[\\da-f]{${ID_LENGTH}}$`);

export const EMPTY_INDEX: PackIndex = {
  items: [],
  defaults: { puzzles: null, wheel: null },
  retired: [],
  blocks: {},
};

/** Everything that one member can play with in a server, bundled or its own. */
export interface Listing {
  /** A name means the first item that has it. */
  items: LibraryItem[];
  /** With no default wheel, each mode plays its own. */
  defaults: { puzzles: LibraryItem; wheel: LibraryItem | undefined };
}

/**
 * The server's own items come first, so one keeps its name when a release bundles another like it.
 * A default is never hidden.
 */
export async function listingOf(
  packIndex: PackIndex,
  language: Language,
  isManager: boolean,
): Promise<Listing> {
  const general = await bundledPack(packIndex, generalPack(language));
  const others = BUNDLED_PACKS.filter((name) => name !== general.id);
  const visible = [
    ...ownItems(packIndex, false),
    general,
    ...(await Promise.all(others.map((name) => bundledPack(packIndex, name)))),
    ...[...BUNDLED_WHEELS].map(([name, { length }]) => bundledItem("wheel", name, length)),
  ];
  const { puzzles, wheel } = packIndex.defaults;
  return {
    items: [...new Set([...ownItems(packIndex, isManager), ...visible])],
    defaults: {
      puzzles: puzzles === null ? general : find(visible, "puzzles", puzzles),
      wheel: wheel === null ? undefined : find(visible, "wheel", wheel),
    },
  };
}

/**
 * Hidden items come first. A member who cannot see one may reuse its name, since a refusal would
 * reveal it. For a manager the name still means the hidden item.
 */
export function ownItems({ items }: PackIndex, isManager: boolean): LibraryItem[] {
  const visible = items.filter(({ hidden }) => !hidden);
  return isManager ? [...items.filter(({ hidden }) => hidden), ...visible] : visible;
}

/** Reads the pack's file only if the server has blocked some of its puzzles. */
export async function bundledPack(packIndex: PackIndex, name: string): Promise<LibraryItem> {
  const phrases = new Set(blockedPhrases(packIndex, name));
  const puzzles = phrases.size > 0 ? await bundledPuzzles(name) : [];
  const blocked = puzzles.flatMap(({ phrase }, index) => (phrases.has(phrase) ? [index] : []));
  const count = (await bundledCount(name)) - blocked.length;
  return { ...bundledItem("puzzles", name, count), language: languageOfPack(name), blocked };
}

/** What a server has dropped from a bundled pack, as this release spells it. */
export function blockedPhrases({ blocks }: PackIndex, name: string): string[] {
  return (blocks[name] ?? []).map((phrase) => CORRECTED_PHRASES[name]?.[phrase] ?? phrase);
}

function bundledItem(kind: ItemKind, name: string, count: number): LibraryItem {
  return { kind, name, id: name, count, bytes: 0, language: "en", hidden: false, formerIds: [] };
}

export function isBundled({ kind, id }: Pick<LibraryItem, "kind" | "id">): boolean {
  return kind === "wheel" ? BUNDLED_WHEELS.has(id) : isBundledPack(id);
}

/** Names ignore case, outer spaces and invisible joiners. */
export function named(
  items: readonly LibraryItem[],
  kind: ItemKind,
  name: string,
): LibraryItem | undefined {
  return items.find((item) => item.kind === kind && folded(item.name) === folded(name));
}

function folded(name: string): string {
  return name
    .replace(/\p{Cf}/gu, "")
    .trim()
    .normalize("NFC")
    .toLowerCase();
}

/** Finds an item by what a member typed, or by the id that a rematch remembers. */
export function find(items: readonly LibraryItem[], kind: ItemKind, nameOrId: string): LibraryItem {
  const item =
    named(items, kind, nameOrId) ??
    items.find((other) => other.kind === kind && other.id === nameOrId) ??
    items.find((other) => other.kind === kind && other.formerIds.includes(nameOrId));
  if (item) return item;
  // An id would mean nothing to a member.
  if (STORED_ID.test(nameOrId)) throw refused("library.gone", { kind });
  throw refused("library.unknown", { kind, name: nameOrId });
}

/** Null is the default pack. */
export function packNamed({ items, defaults }: Listing, name: string | null): LibraryItem {
  return name === null ? defaults.puzzles : find(items, "puzzles", name);
}

export function withDefault(packIndex: PackIndex, { kind, name, hidden }: LibraryItem): PackIndex {
  if (hidden) throw refused(`library.hiddenDefault.${kind}`, { name });
  return { ...packIndex, defaults: { ...packIndex.defaults, [kind]: name } };
}

export function withoutItem(packIndex: PackIndex, item: LibraryItem): PackIndex {
  const { kind, name, hidden } = item;
  if (isBundled(item)) throw refused("library.bundledRemoval", { kind, name });
  const wasDefault = !hidden && packIndex.defaults[kind] === name;
  return {
    ...packIndex,
    items: packIndex.items.filter((other) => other !== item),
    defaults: wasDefault ? { ...packIndex.defaults, [kind]: null } : packIndex.defaults,
    retired: [...packIndex.retired, item],
  };
}

export interface LoadOptions {
  replace: boolean;
  /** False leaves the defaults as they are. If it is not given, only a new item becomes one. */
  asDefault?: boolean;
}

/** The item that a load under this name would replace. Refuses a name that it may not take. */
export function itemToReplace(
  packIndex: PackIndex,
  { kind, name }: Pick<LibraryItem, "kind" | "name">,
  isManager: boolean,
  replace: boolean,
): LibraryItem | undefined {
  const old = named(ownItems(packIndex, isManager), kind, name);
  if (!old && isReserved(packIndex, kind, folded(name))) {
    throw refused("library.bundledName", { kind, name });
  }
  if (old && !replace) throw refused("library.nameInUse", { kind, name: old.name });
  return old;
}

/** A file may well be called music.csv, so a themed pack keeps its name only as the default. */
function isReserved({ defaults }: PackIndex, kind: ItemKind, name: string): boolean {
  if (kind === "wheel") return BUNDLED_WHEELS.has(name);
  return RESERVED_PACKS.includes(name) || (isBundledPack(name) && defaults.puzzles === name);
}

/** The index with `item` added. Nothing hidden becomes a default. */
export function withLoaded(
  packIndex: PackIndex,
  item: LibraryItem,
  isManager: boolean,
  { replace, asDefault }: LoadOptions,
): PackIndex {
  const { kind, name, hidden } = item;
  const old = itemToReplace(packIndex, item, isManager, replace);
  const rest = old ? withoutItem(packIndex, old) : packIndex;
  if (!hidden && named(ownItems(rest, false), kind, name)) {
    throw refused("library.nameInUse", { kind, name });
  }
  // The same content again is the same pack, so its Rematch buttons go on working.
  const formerIds = old?.id === item.id ? old.formerIds : [];
  const loaded = { ...rest, items: [...rest.items, { ...item, formerIds }] };
  const replacesDefault = rest.defaults[kind] !== packIndex.defaults[kind];
  const isDefault = replacesDefault || (asDefault ?? !old);
  return isDefault && !hidden ? withDefault(loaded, item) : loaded;
}

export function bytesIn(items: readonly LibraryItem[]): number {
  return items.reduce((sum, item) => sum + item.bytes, 0);
}

/** Old copies that games still use count too, or replacing packs could fill the store. */
export function checkLimits({ items, retired }: PackIndex): void {
  if (items.length > LIMITS.serverItems) {
    throw refused("library.tooManyItems", { most: LIMITS.serverItems });
  }
  if (bytesIn([...items, ...retired]) > LIMITS.serverBytes) {
    const code = retired.length > 0 ? "library.tooManyBytesHeld" : "library.tooManyBytes";
    throw refused(code, { megabytes: LIMITS.serverBytes / MEGABYTE });
  }
}
