import type { Alphabet } from "./alphabets.ts";
import { letterOf, solveKey, toBoardCase, toTiles } from "./letters.ts";
import { romanValue, wordsFor } from "./numbers.ts";

// A phrase and an answer are each cut into pieces, and each piece has one or more spellings. The
// answer is right if some choice of spellings makes the two the same.

/** Whether an answer names the phrase. What the board shows from the start may be left out. */
export function isSamePhrase(phrase: string, answer: string, alphabet: Alphabet): boolean {
  const expected = piecesOf(phrase, alphabet).map((piece) => phraseSpellings(piece, alphabet));
  const given = piecesOf(answer, alphabet)
    .map((piece) => spellingsOf(piece, alphabet))
    .filter((spellings) => spellings.some((spelling) => spelling !== ""));
  return canBeSpelledAlike(expected, given);
}

/** Numbers, whole words that are Roman numerals, and single tiles. */
function piecesOf(text: string, alphabet: Alphabet): string[] {
  return toBoardCase(text, alphabet)
    .split(/(\d+|[\p{L}\p{M}]+)/u)
    .flatMap((part) => (/^\d/.test(part) || romanValue(part) !== null ? [part] : toTiles(part)));
}

function spellingsOf(piece: string, alphabet: Alphabet): string[] {
  const spellings = [piece, ...otherFormsOf(piece, alphabet)];
  return spellings.map((spelling) => solveKey(spelling, alphabet));
}

function otherFormsOf(piece: string, { and, language }: Alphabet): readonly string[] {
  if (piece === "&") return and;
  // 007 is not seven, nor is the end of 1,000 a zero.
  if (/^(0|[1-9]\d*)$/.test(piece)) return wordsFor(Number(piece), language);
  const value = romanValue(piece);
  return value === null ? [] : [String(value)];
}

function phraseSpellings(piece: string, alphabet: Alphabet): string[] {
  const spellings = spellingsOf(piece, alphabet);
  const respelling = alphabet.respellings[piece];
  if (respelling) return [...spellings, respelling];
  if (letterOf(piece, alphabet) !== null) return spellings;
  // A symbol may also be typed in its plain form, such as 2 for ².
  return [...new Set([...spellings, ...spellingsOf(piece.normalize("NFKC"), alphabet), ""])];
}

function canBeSpelledAlike(left: readonly string[][], right: readonly string[][]): boolean {
  const tried = new Set<string>();
  // Each side has the index of its next piece, and the unmatched rest of its current one.
  const matches = (
    leftAt: number,
    leftRest: string,
    rightAt: number,
    rightRest: string,
  ): boolean => {
    const state = `${leftAt} ${leftRest} ${rightAt} ${rightRest}`;
    if (tried.has(state)) return false;
    tried.add(state);
    const [nextLeft, nextRight] = [left[leftAt], right[rightAt]];
    if (leftRest === "" && nextLeft) {
      return nextLeft.some((spelling) => matches(leftAt + 1, spelling, rightAt, rightRest));
    }
    if (rightRest === "" && nextRight) {
      return nextRight.some((spelling) => matches(leftAt, leftRest, rightAt + 1, spelling));
    }
    if (leftRest === "" || rightRest === "") return leftRest === rightRest;
    return (
      leftRest[0] === rightRest[0] &&
      matches(leftAt, leftRest.slice(1), rightAt, rightRest.slice(1))
    );
  };
  return matches(0, "", 0, "");
}
