import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from "obscenity";

/** Slurs and insults that the library's English set lets through. */
const ALSO_OFFENSIVE =
  /\b(?:COON|DAGO|DARKIE|DARKY|GOOK|HOMO|HONKY|INJUN|JAP|KRAUT|PAKI|RAGHEAD|REDSKIN|SPIC|SPICK|SQUAW|TOWELHEAD|WETBACK|WOG|WOP|YID|SKANK|DOUCHE|DOUCHEBAG|GODDAMN|GODDAMNED|GODDAMMIT)S?\b/g;

const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/** Where `text` is offensive, as the positions of each stretch's first and last characters. */
export function offensiveStretches(text: string): [first: number, last: number][] {
  const stretches = matcher
    .getAllMatches(text)
    .map(({ startIndex, endIndex }): [number, number] => [startIndex, endIndex]);
  for (const { 0: word, index } of text.matchAll(ALSO_OFFENSIVE)) {
    stretches.push([index, index + word.length - 1]);
  }
  return stretches;
}
