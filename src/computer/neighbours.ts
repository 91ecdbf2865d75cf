import type { Links, Pairs } from "./words/pairs.ts";
import { type Candidate, type Candidates, normalise } from "./words/weights.ts";

/** A set phrase that fits the board from its word number `from` on. */
export interface SetPhrase {
  from: number;
  words: readonly string[];
  weight: number;
}

/**
 * Weighs each word's candidates again, by all the readings of the board that hold them. A reading
 * is a row of words and set phrases, and is likelier for each known pair in it.
 */
export function weighByNeighbours(
  words: readonly Candidates[],
  setPhrases: readonly SetPhrase[],
  pairs: Pairs,
): void {
  const rows = words.map(({ all }) => all);
  // Scaled so that each word's weights add up to 1, or a long phrase's would round to nothing.
  const totals = rows.map(normalise);
  const phrases = setPhrases.map(({ from, words, weight }) => ({
    from,
    words,
    weight: words.reduce((scaled, _, at) => scaled / (totals[from + at] ?? 1), weight),
  }));
  const links = pairs.linksAlong(rows);

  const ahead = sweep(rows, links, phrases);
  const behind = sweep(
    rows.toReversed(),
    links
      .map(({ firsts, seconds, lifts }) => ({ firsts: seconds, seconds: firsts, lifts }))
      .reverse(),
    phrases.map(({ from, words, weight }) => ({
      from: rows.length - from - words.length,
      words,
      weight,
    })),
  );
  behind.upTo.reverse();
  behind.leadingTo.reverse();

  rows.forEach((row, at) => {
    weighBetween(ahead.leadingTo[at] ?? [], row, behind.leadingTo[at] ?? []);
  });
  for (const { from, words: spelt, weight } of phrases) {
    const readings = (ahead.upTo[from] ?? 0) * weight * (behind.upTo[from + spelt.length] ?? 0);
    for (const [at, word] of spelt.entries()) words[from + at]?.add(word, readings);
  }
}

function weighBetween(before: number[], row: readonly Candidate[], after: number[]): void {
  row.forEach((candidate, place) => {
    candidate.weight = (before[place] ?? 0) * candidate.weight * (after[place] ?? 0);
  });
}

interface Sweep {
  /** The weight of all readings of the first so many words. */
  upTo: number[];
  /** For each candidate of each word, that of the readings before it, lifted where they pair. */
  leadingTo: number[][];
}

function sweep(
  rows: readonly (readonly Candidate[])[],
  links: readonly Links[],
  phrases: readonly SetPhrase[],
): Sweep {
  const upTo = [1];
  const leadingTo: number[][] = [];
  let endingIn: number[] = [];
  rows.forEach((row, at) => {
    const leading = new Array<number>(row.length).fill(upTo[at] ?? 0);
    const linked = links[at - 1];
    if (linked) lift(leading, linked, endingIn);
    leadingTo.push(leading);
    endingIn = row.map(({ weight }, place) => weight * (leading[place] ?? 0));
    let total = endingIn.reduce((sum, weight) => sum + weight, 0);
    for (const { from, words, weight } of phrases) {
      if (from + words.length === at + 1) total += (upTo[from] ?? 0) * weight;
    }
    upTo.push(total);
  });
  return { upTo, leadingTo };
}

function lift(leading: number[], { firsts, seconds, lifts }: Links, endingIn: number[]): void {
  for (let link = 0; link < lifts.length; link++) {
    const second = seconds[link] ?? 0;
    const gain = (endingIn[firsts[link] ?? 0] ?? 0) * ((lifts[link] ?? 1) - 1);
    leading[second] = (leading[second] ?? 0) + gain;
  }
}
