import { type Pattern, type Pile, Rack, type Reach, type Term } from "./rack.ts";
import { release, scratch, withRoom } from "./scratch.ts";
import type { Symbols } from "./symbols.ts";

/** Terms to be found by pattern. Add them all, then call `settle` once. */
export class WordList {
  readonly #symbols: Symbols;
  /** Both are by `keyOf` their terms. */
  readonly #piles = new Map<number, Pile>();
  readonly #racks = new Map<number, Rack>();

  constructor(symbols: Symbols) {
    this.#symbols = symbols;
  }

  add({ text, share, traits }: Term): void {
    const pile = this.#piles.get(keyOf(text)) ?? this.#newPile(text);
    const index = pile.count++;
    pile.spellings = withRoom(pile.spellings, pile.count * text.length);
    pile.shares = withRoom(pile.shares, pile.count);
    pile.traits = withRoom(pile.traits, pile.count);
    for (let at = 0; at < text.length; at++) {
      pile.spellings[index * text.length + at] = this.#symbols.at(text, at);
    }
    pile.shares[index] = share;
    pile.traits[index] = traits;
  }

  settle(): void {
    for (const [key, pile] of this.#piles) {
      this.#racks.set(key, new Rack(pile, this.#symbols));
      release(pile.spellings, pile.shares, pile.traits);
    }
    this.#piles.clear();
  }

  /** The terms that fit, commonest first. */
  matches(pattern: Pattern, reach: Reach): Term[] {
    return this.beginnings(pattern, 0, reach);
  }

  /** The beginnings that fit of words `longer` letters longer than the pattern. */
  beginnings(pattern: Pattern, longer: number, reach: Reach): Term[] {
    return this.#racks.get(keyOf(pattern.text) + longer)?.matches(pattern, reach) ?? [];
  }

  #newPile(text: string): Pile {
    const pile = {
      length: text.length,
      count: 0,
      spellings: scratch(Uint8Array),
      shares: scratch(Float32Array),
      traits: scratch(Uint32Array),
    };
    this.#piles.set(keyOf(text), pile);
    return pile;
  }
}

/** A word's length. Set phrases are filed by that of their first word too, to search fewer. */
function keyOf(text: string): number {
  return text.length + 1000 * (text.indexOf(" ") + 1);
}
