import { type Belief, emptySums, type OpenWord, Phrases, type Sums, sumsOf } from "./belief.ts";
import { hiddenPlacesIn } from "./board.ts";
import type { Symbols } from "./words/symbols.ts";

export interface Prospect {
  letter: string;
  /** The chance that calling it reveals anything. */
  chance: number;
  /** How many tiles it is expected to reveal. */
  tiles: number;
  /** How much it is expected to tell about the phrase, in bits. */
  insight: number;
}

/** What calling each of `letters` promises. */
export function prospectsOf(belief: Belief, letters: string, symbols: Symbols): Prospect[] {
  const trials = Array.from(letters, (letter) => new Trial(letter));
  const bySymbol = new Array<Trial | null>(symbols.count).fill(null);
  for (const trial of trials) bySymbol[symbols.at(trial.letter, 0)] = trial;
  const phrases = new Phrases();
  for (const word of belief.words) {
    const sums = sumsOf(word.fillings);
    phrases.extend(sums);
    tryOn(word, bySymbol, symbols);
    for (const trial of trials) trial.finishWord(sums);
  }
  const total = phrases.weightHiding(belief.kinds);
  return Array.from(trials, ({ letter, misses, tiles, insight }) => {
    const chance = total > 0 ? 1 - misses.weightHiding(belief.kinds) / total : 0;
    return { letter, chance, tiles, insight };
  });
}

function tryOn({ text, fillings }: OpenWord, bySymbol: (Trial | null)[], symbols: Symbols): void {
  const hidden = hiddenPlacesIn(text);
  const hits: Trial[] = [];
  for (const { word, weight, kinds } of fillings) {
    let count = 0;
    for (let index = 0; index < hidden.length; index++) {
      const trial = bySymbol[symbols.at(word, hidden[index] ?? 0)];
      if (trial?.reveal(index, weight)) hits[count++] = trial;
    }
    while (count > 0) hits[--count]?.finishFilling(weight, kinds);
  }
}

/** What calling one letter would do, added up filling by filling and then word by word. */
class Trial {
  readonly letter: string;
  /** The phrases in which it reveals nothing. */
  readonly misses = new Phrases();
  tiles = 0;
  insight = 0;

  /** In the word at hand: the fillings that hide it, and the tiles it is expected to reveal. */
  readonly #hits = emptySums();
  #tilesInWord = 0;
  /** The chance of each set of places at which it may turn up there. */
  readonly #byPlaces = new Map<number, { chance: number }>();

  /** In the filling at hand: a bit for each of its places. */
  #places = 0;

  constructor(letter: string) {
    this.letter = letter;
  }

  /** Returns whether this is its first place in the filling. */
  reveal(place: number, weight: number): boolean {
    const isFirst = this.#places === 0;
    this.#places |= 1 << place;
    this.#tilesInWord += weight;
    return isFirst;
  }

  finishFilling(weight: number, kinds: number): void {
    this.#hits[kinds] = (this.#hits[kinds] ?? 0) + weight;
    const same = this.#byPlaces.get(this.#places);
    if (same) same.chance += weight;
    else this.#byPlaces.set(this.#places, { chance: weight });
    this.#places = 0;
  }

  finishWord(sums: Sums): void {
    this.misses.extend(sums, this.#hits);
    if (this.#byPlaces.size === 0) return;
    let nowhere = 1;
    for (const { chance } of this.#byPlaces.values()) {
      this.insight += bitsOf(chance);
      nowhere -= chance;
    }
    this.insight += bitsOf(nowhere);
    this.tiles += this.#tilesInWord;
    this.#hits.fill(0);
    this.#tilesInWord = 0;
    this.#byPlaces.clear();
  }
}

/** An outcome's part in the entropy. */
function bitsOf(chance: number): number {
  return chance > 0 ? -chance * Math.log2(chance) : 0;
}
