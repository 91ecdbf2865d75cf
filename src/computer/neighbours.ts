import type { Links, WordPairs } from "./words/pairs.ts";
import { type Candidate, type Candidates, divide, normalise } from "./words/weights.ts";

/** The board's words from number `from` up to `to`, and the set phrases that would fill them. */
export interface Span {
  from: number;
  to: number;
  phrases: readonly Candidate[];
}

/**
 * Weighs each word's candidates by the words beside it, with the forward-backward algorithm. A
 * "reading" fills the board with words and set phrases, and is likelier for each known pair in it.
 * A candidate's new weight is that of all the readings that contain it.
 */
export function weighByNeighbours(
  words: readonly Candidates[],
  spans: readonly Span[],
  pairs: WordPairs,
): void {
  const rows = Array.from(words, ({ all }) => all);
  // Scaled so that each word's weights add up to 1, or a long phrase's would round to nothing.
  const totals = Float64Array.from(rows, normalise);
  for (const { from, to, phrases } of spans) {
    for (let at = from; at < to; at++) divide(phrases, totals[at] ?? 1);
  }
  const links = pairs.linksAlong(rows);

  const ahead = sweep(rows, links, spans);
  const behind = sweep(
    rows.toReversed(),
    Array.from(links, reversed).reverse(),
    Array.from(spans, ({ from, to, phrases }) => ({
      from: rows.length - to,
      to: rows.length - from,
      phrases,
    })),
  );
  behind.upTo.reverse();
  behind.leadingTo.reverse();

  rows.forEach((row, at) => {
    weighBetween(ahead.leadingTo[at] ?? NONE, row, behind.leadingTo[at] ?? NONE);
  });
  for (const { from, to, phrases } of spans) {
    addWordsOf(phrases, words.slice(from, to), ahead.upTo[from] ?? 0, behind.upTo[to] ?? 0);
  }
}

const NONE = new Float64Array(0);

function reversed({ firsts, seconds, lifts }: Links): Links {
  return { firsts: seconds, seconds: firsts, lifts };
}

interface Sweep {
  /** At index n, the weight of all readings of the first n words. */
  upTo: Float64Array;
  /** For each candidate of each word, the weight of the readings of the words before it. */
  leadingTo: Float64Array[];
}

function sweep(
  rows: readonly (readonly Candidate[])[],
  links: readonly Links[],
  spans: readonly Span[],
): Sweep {
  const upTo = new Float64Array(rows.length + 1).fill(1);
  let endingIn: Float64Array = NONE;
  const leadingTo = Array.from(rows, (row, at) => {
    const leading = new Float64Array(row.length).fill(upTo[at] ?? 0);
    const linked = at > 0 && links[at - 1];
    if (linked) lift(leading, linked, endingIn);
    endingIn = timesWeights(leading, row);
    let total = sumOf(endingIn);
    for (const { from, to, phrases } of spans) {
      if (to === at + 1) total = plusReadings(total, upTo[from] ?? 0, phrases);
    }
    upTo[at + 1] = total;
    return leading;
  });
  return { upTo, leadingTo };
}

function lift(leading: Float64Array, links: Links, endingIn: Float64Array): void {
  const { firsts, seconds, lifts } = links;
  for (let link = 0; link < lifts.length; link++) {
    const second = seconds[link] ?? 0;
    const gain = (endingIn[firsts[link] ?? 0] ?? 0) * ((lifts[link] ?? 1) - 1);
    leading[second] = (leading[second] ?? 0) + gain;
  }
}

function timesWeights(factors: Float64Array, row: readonly Candidate[]): Float64Array {
  const products = new Float64Array(row.length);
  for (let at = 0; at < row.length; at++)
    products[at] = (row[at]?.weight ?? 0) * (factors[at] ?? 0);
  return products;
}

function sumOf(weights: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < weights.length; at++) sum += weights[at] ?? 0;
  return sum;
}

function plusReadings(total: number, before: number, phrases: readonly Candidate[]): number {
  return phrases.reduce((sum, { weight }) => sum + before * weight, total);
}

function weighBetween(before: Float64Array, row: readonly Candidate[], after: Float64Array): void {
  row.forEach((candidate, at) => {
    candidate.weight = (before[at] ?? 0) * candidate.weight * (after[at] ?? 0);
  });
}

function addWordsOf(
  phrases: readonly Candidate[],
  words: readonly Candidates[],
  before: number,
  after: number,
): void {
  let start = 0;
  for (const candidates of words) {
    const end = `${phrases[0]?.word} `.indexOf(" ", start);
    for (const { word, weight } of phrases) {
      candidates.add(word.slice(start, end), before * weight * after);
    }
    start = end + 1;
  }
}
