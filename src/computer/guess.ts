import { ALPHABETS, type Alphabet } from "../engine/alphabets.ts";
import { letterOf, solveKey } from "../engine/letters.ts";
import { HIDDEN, type View } from "../engine/view.ts";
import { type BoardWord, possibleLetters, wordsOn } from "./board.ts";
import { type BoardAnalysis, type Completion, type OpenWord, weightOf } from "./board-analysis.ts";
import type { ProfanityFilter } from "./words/profanity-filter.ts";

export interface Guess {
  answer: string;
  /** The chance that it is right. */
  confidence: number;
}

/** The board, and the answers to it that were wrong. */
interface GuessInput {
  view: View;
  ruledOut: readonly string[];
}

/** One completion for each open word, by its rank among that word's completions. */
interface Combination {
  ranks: number[];
  weight: number;
  /** Only this word and later ones may be varied, so that no choice is reached twice. */
  firstFree: number;
}

/** Bounds on the search, which keep a decision quick however hopeless the board is. */
const MAX_COMBINATIONS = 300;
const MAX_OFFENSIVE = 8;

/** The likeliest answer that fits the board, is not offensive and has not been tried. */
export function bestGuess(
  { view, ruledOut }: GuessInput,
  analysis: BoardAnalysis,
  profanity: ProfanityFilter,
): Guess | null {
  const alphabet = ALPHABETS[view.language];
  const tried = new Set(ruledOut.map((text) => solveKey(text, alphabet)));
  const { words, kinds } = analysis;
  let remaining = weightOf(analysis);
  let offensive = 0;

  for (const { completions, weight } of likeliestPhrases(words)) {
    if (completions.reduce((lacking, completion) => lacking & ~completion.kinds, kinds) !== 0)
      continue;
    const tiles = fill(view.tiles, words, completions);
    const answer = tiles.join("");
    if (tried.has(solveKey(answer, alphabet))) remaining -= weight;
    else if (isInoffensive(tiles, words, alphabet, profanity)) {
      return { answer, confidence: weight > 0 ? weight / Math.max(remaining, weight) : 0 };
    } else if (++offensive === MAX_OFFENSIVE) break;
  }
  return null;
}

/** For when no likely answer is left: the first way to fill the board that has not been tried. */
export function wildGuess(
  { view, ruledOut }: GuessInput,
  profanity: ProfanityFilter,
): string | null {
  const alphabet = ALPHABETS[view.language];
  const tried = new Set(ruledOut.map((text) => solveKey(text, alphabet)));
  const letters = possibleLetters(view);
  const words = wordsOn(view).filter(({ text }) => text.includes(HIDDEN));
  for (let count = 0; count <= ruledOut.length + MAX_OFFENSIVE; count++) {
    let digits = count;
    const tiles = view.tiles.map((tile) => {
      if (tile !== HIDDEN) return tile;
      const letter = letters.charAt(digits % letters.length);
      digits = Math.floor(digits / letters.length);
      return letter;
    });
    if (
      !tried.has(solveKey(tiles.join(""), alphabet)) &&
      isInoffensive(tiles, words, alphabet, profanity)
    )
      return tiles.join("");
  }
  return null;
}

function* likeliestPhrases(
  words: readonly OpenWord[],
): Generator<{ completions: Completion[]; weight: number }> {
  const weight = words.reduce((product, word) => product * (word.completions[0]?.weight ?? 0), 1);
  const queue: Combination[] = [{ ranks: words.map(() => 0), weight, firstFree: 0 }];
  for (let count = 0; count < MAX_COMBINATIONS; count++) {
    const choice = queue.pop();
    if (!choice) return;
    const completions = words.flatMap(
      (word, index) => word.completions[choice.ranks[index] ?? 0] ?? [],
    );
    yield { completions, weight: choice.weight };
    for (const next of variationsOf(choice, words)) {
      queue.splice(queue.findLastIndex((other) => other.weight < next.weight) + 1, 0, next);
    }
    queue.splice(0, Math.max(0, queue.length - MAX_COMBINATIONS));
  }
}

function variationsOf(
  { ranks, weight, firstFree }: Combination,
  words: readonly OpenWord[],
): Combination[] {
  return words.flatMap(({ completions }, index) => {
    const rank = ranks[index] ?? 0;
    const [current, next] = [completions[rank], completions[rank + 1]];
    if (index < firstFree || !current || !next) return [];
    const variedWeight = (weight * next.weight) / current.weight || 0;
    return { ranks: ranks.with(index, rank + 1), weight: variedWeight, firstFree: index };
  });
}

function fill(
  board: readonly string[],
  words: readonly OpenWord[],
  completions: readonly Completion[],
): string[] {
  const tiles = [...board];
  words.forEach(({ start, text }, word) => {
    for (let index = 0; index < text.length; index++) {
      if (text[index] === HIDDEN) tiles[start + index] = completions[word]?.word[index] ?? HIDDEN;
    }
  });
  return tiles;
}

/** Only guessed words count. One that the board already shows in full may be read out. */
function isInoffensive(
  tiles: readonly string[],
  words: readonly BoardWord[],
  alphabet: Alphabet,
  profanity: ProfanityFilter,
): boolean {
  if (words.length === 0) return true;
  const plain = tiles
    .map((tile) => letterOf(tile, alphabet) ?? (tile.length === 1 ? tile : " "))
    .join("");
  return !profanity
    .offensiveRanges(plain)
    .some(([first, last]) =>
      words.some(({ start, text }) => first < start + text.length && last >= start),
    );
}
