import { readLeniently } from "../store/lenient.ts";
import { type Change, put } from "../store/record.ts";
import type { Store } from "../store/store.ts";
import type { Log } from "../support/log.ts";
import type { Deck } from "./deck.ts";
import { categoryDecksRecord, deckRecord } from "./records.ts";

/** A pack can have a category for every puzzle, so only the latest played keep their decks. */
const CATEGORY_DECKS_KEPT = 40;

interface StoredDeck {
  deck: Deck | undefined;
  /** The changes that replace it. There are none if its record is unreadable. */
  replaceWith(deck: Deck): Change[];
}

/** A server's deck for a pack, or for one of its categories. */
export async function readDeck(
  deps: { store: Store; log: Log },
  scopeId: string,
  { id, category }: { id: string; category?: string | undefined },
): Promise<StoredDeck> {
  if (category === undefined) {
    const slot = deckRecord.at(scopeId, id);
    const stored = await readLeniently(deps, slot);
    return {
      deck: stored ?? undefined,
      replaceWith: (deck) => (stored === null ? [] : [put(slot, deck)]),
    };
  }
  const slot = categoryDecksRecord.at(scopeId, id);
  const stored = await readLeniently(deps, slot);
  const others = stored?.filter((it) => it.category !== category) ?? [];
  return {
    deck: stored?.find((it) => it.category === category)?.deck,
    replaceWith: (deck) =>
      stored === null
        ? []
        : [put(slot, [...others, { category, deck }].slice(-CATEGORY_DECKS_KEPT))],
  };
}
