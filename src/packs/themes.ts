import type { Language } from "../engine/vocabulary.ts";
import { type Category, categoryKey } from "./categories.ts";
import { find, isBundled, type Listing } from "./pack-index.ts";

/** As many as a Discord menu holds. */
const MOST_THEMES = 25;
/** Enough for a game of any mode. */
const SMALLEST_CATEGORY = 10;

/** A pack, or one category of it. `puzzles` and `category` are short values for `choose`. */
export interface Theme {
  puzzles: string;
  category: string | null;
  name: string;
  count: number;
}

/**
 * The default pack, the server's own, the bundled ones in its language, and then the default
 * pack's larger `categories`. A menu is public, so it has no hidden pack.
 */
export function themesOf(
  { items, defaults: { puzzles: usual } }: Listing,
  categories: readonly Category[],
  language: Language,
): Theme[] {
  const packs = [usual, ...items]
    .filter((item) => item.kind === "puzzles" && !item.hidden)
    .filter((item) => item === usual || !isBundled(item) || item.language === language)
    .filter(({ id }, at, all) => all.findIndex((other) => other.id === id) === at)
    // A bundled pack's id is its name, which one of the server's own may have taken.
    .filter(({ id }) => find(items, "puzzles", id).id === id);
  const large = categories.filter(({ count }) => count >= SMALLEST_CATEGORY && count < usual.count);
  return [
    ...packs.map(({ id, name, count }) => ({ puzzles: id, category: null, name, count })),
    ...large.map(({ name, count }) => ({
      puzzles: usual.id,
      category: categoryKey(name),
      name,
      count,
    })),
  ].slice(0, MOST_THEMES);
}
