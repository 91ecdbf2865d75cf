import { BUNDLED_PACKS, BUNDLED_WHEELS, bundledPuzzles } from "./bundled.ts";
import { LIMITS } from "./limits.ts";
import type { Item, ItemKind, Shelf } from "./records.ts";

// The rules of a server's library, apart from how it is stored.

export const LONGEST_NAME = 60;

export const EMPTY_SHELF: Shelf = {
  items: [],
  defaults: { puzzles: null, wheel: null },
  retired: [],
};

export type LibraryProblem =
  | {
      code: "unknownItem" | "bundledName" | "bundledRemoval" | "nameInUse";
      kind: ItemKind;
      name: string;
    }
  | { code: "tooManyItems" }
  | { code: "tooManyBytes"; isGameHoldingSome: boolean };

export class LibraryRefusal extends Error {
  override readonly name = "LibraryRefusal";
  readonly problem: LibraryProblem;

  constructor(problem: LibraryProblem) {
    super(problem.code);
    this.problem = problem;
  }
}

export async function bundledItems(): Promise<Item[]> {
  const item = (kind: ItemKind, name: string, { length }: readonly unknown[]): Item => ({
    kind,
    name,
    id: name,
    count: length,
    bytes: 0,
  });
  const packs = BUNDLED_PACKS.map(async (name) =>
    item("puzzles", name, await bundledPuzzles(name)),
  );
  const wheels = [...BUNDLED_WHEELS].map(([name, wedges]) => item("wheel", name, wedges));
  return [...(await Promise.all(packs)), ...wheels];
}

export function isBundled(item: Item): boolean {
  return item.bytes === 0;
}

/** Names ignore case and outer spaces. */
export function named(items: readonly Item[], kind: ItemKind, name: string): Item | undefined {
  const folded = (text: string): string => text.trim().normalize("NFC").toLowerCase();
  return items.find((item) => item.kind === kind && folded(item.name) === folded(name));
}

/** Finds an item by what a member typed, or by the id that a rematch remembers. */
export function find(items: readonly Item[], kind: ItemKind, nameOrId: string): Item {
  const item =
    named(items, kind, nameOrId) ??
    items.find((other) => other.kind === kind && other.id === nameOrId);
  if (!item) throw new LibraryRefusal({ code: "unknownItem", kind, name: nameOrId });
  return item;
}

export function withDefault(shelf: Shelf, { kind, name }: Item): Shelf {
  return { ...shelf, defaults: { ...shelf.defaults, [kind]: name } };
}

export function without(shelf: Shelf, item: Item): Shelf {
  const wasDefault = shelf.defaults[item.kind] === item.name;
  return {
    items: shelf.items.filter((other) => other !== item),
    defaults: wasDefault ? { ...shelf.defaults, [item.kind]: null } : shelf.defaults,
    retired: [...shelf.retired, item],
  };
}

/** The shelf with `item` on it as the default of its kind. */
export function withItem(shelf: Shelf, item: Item, replace: boolean): Shelf {
  const old = named(shelf.items, item.kind, item.name);
  if (old && !replace) {
    throw new LibraryRefusal({ code: "nameInUse", kind: old.kind, name: old.name });
  }
  const rest = old ? without(shelf, old) : shelf;
  return withDefault({ ...rest, items: [...rest.items, item] }, item);
}

export function bytesIn(items: readonly Item[]): number {
  return items.reduce((sum, item) => sum + item.bytes, 0);
}

/** Retired packs take room too, or replacing one under each of many games would have no limit. */
export function checkLimits({ items, retired }: Shelf): void {
  if (items.length > LIMITS.serverItems) throw new LibraryRefusal({ code: "tooManyItems" });
  if (bytesIn([...items, ...retired]) > LIMITS.serverBytes) {
    throw new LibraryRefusal({ code: "tooManyBytes", isGameHoldingSome: retired.length > 0 });
  }
}
