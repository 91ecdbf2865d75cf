import { hiddenPlacesIn } from "./board.ts";
import {
  type BoardAnalysis,
  emptySums,
  type OpenWord,
  PhraseWeights,
  sumsOf,
  type WeightsByKind,
} from "./board-analysis.ts";
import type { Symbols } from "./words/symbols.ts";

export interface LetterScore {
  letter: string;
  /** The chance that calling it reveals anything. */
  chance: number;
  /** How many tiles it is expected to reveal. */
  tiles: number;
  /** How much it is expected to tell about the phrase, in bits. */
  information: number;
}

/** What calling each of `letters` is expected to bring. */
export function scoreLetters(
  analysis: BoardAnalysis,
  letters: string,
  symbols: Symbols,
): LetterScore[] {
  const tallies = Array.from(letters, (letter) => new LetterTally(letter));
  const bySymbol = new Array<LetterTally | null>(symbols.count).fill(null);
  for (const tally of tallies) bySymbol[symbols.at(tally.letter, 0)] = tally;
  const phrases = new PhraseWeights();
  for (const word of analysis.words) {
    const sums = sumsOf(word.completions);
    phrases.extend(sums);
    tallyWord(word, bySymbol, symbols);
    for (const tally of tallies) tally.finishWord(sums);
  }
  const total = phrases.weightHiding(analysis.kinds);
  return Array.from(tallies, ({ letter, misses, tiles, information }) => {
    const chance = total > 0 ? 1 - misses.weightHiding(analysis.kinds) / total : 0;
    return { letter, chance, tiles, information };
  });
}

function tallyWord(
  { text, completions }: OpenWord,
  bySymbol: (LetterTally | null)[],
  symbols: Symbols,
): void {
  const hidden = hiddenPlacesIn(text);
  const hits: LetterTally[] = [];
  for (const { word, weight, kinds } of completions) {
    let count = 0;
    for (let index = 0; index < hidden.length; index++) {
      const tally = bySymbol[symbols.at(word, hidden[index] ?? 0)];
      if (tally?.reveal(index, weight)) hits[count++] = tally;
    }
    while (count > 0) hits[--count]?.finishCompletion(weight, kinds);
  }
}

/** What calling one letter would do, added up completion by completion and then word by word. */
class LetterTally {
  readonly letter: string;
  /** The phrases in which it reveals nothing. */
  readonly misses = new PhraseWeights();
  tiles = 0;
  information = 0;

  /** In the current word: the completions that hide it, and the tiles it is expected to reveal. */
  readonly #hits = emptySums();
  #tilesInWord = 0;
  /** The chance of each set of places at which it may turn up there. */
  readonly #byPlaces = new Map<number, { chance: number }>();

  /** In the current completion: a bit for each of its places. */
  #places = 0;

  constructor(letter: string) {
    this.letter = letter;
  }

  /** Returns whether this is its first place in the completion. */
  reveal(place: number, weight: number): boolean {
    const isFirst = this.#places === 0;
    this.#places |= 1 << place;
    this.#tilesInWord += weight;
    return isFirst;
  }

  finishCompletion(weight: number, kinds: number): void {
    this.#hits[kinds] = (this.#hits[kinds] ?? 0) + weight;
    const same = this.#byPlaces.get(this.#places);
    if (same) same.chance += weight;
    else this.#byPlaces.set(this.#places, { chance: weight });
    this.#places = 0;
  }

  finishWord(sums: WeightsByKind): void {
    this.misses.extend(sums, this.#hits);
    if (this.#byPlaces.size === 0) return;
    let nowhere = 1;
    for (const { chance } of this.#byPlaces.values()) {
      this.information += bitsOf(chance);
      nowhere -= chance;
    }
    this.information += bitsOf(nowhere);
    this.tiles += this.#tilesInWord;
    this.#hits.fill(0);
    this.#tilesInWord = 0;
    this.#byPlaces.clear();
  }
}

/** What one outcome adds to the entropy. */
function bitsOf(chance: number): number {
  return chance > 0 ? -chance * Math.log2(chance) : 0;
}
