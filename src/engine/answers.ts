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

interface Piece {
  text: string;
  /** Its value, if it is a whole word that reads as a Roman numeral. */
  roman: number | null;
}

/** Cuts text into numbers, Roman numerals and single tiles. */
function piecesOf(text: string, alphabet: Alphabet): Piece[] {
  return toBoardCase(text, alphabet)
    .split(/(\d+|[\p{L}\p{M}]+)/u)
    .flatMap((part): Piece[] => {
      const roman = romanValue(part);
      if (roman !== null || /^\d/.test(part)) return [{ text: part, roman }];
      return toTiles(part).map((tile) => ({ text: tile, roman: null }));
    });
}

function spellingsOf(piece: Piece, alphabet: Alphabet): string[] {
  return [piece.text, ...otherFormsOf(piece, alphabet)].map((form) => solveKey(form, alphabet));
}

function otherFormsOf({ text, roman }: Piece, { and, language }: Alphabet): readonly string[] {
  if (text === "&") return and;
  if (roman !== null) return [String(roman)];
  // 007 is not seven, nor is the end of 1,000 a zero.
  return /^(0|[1-9]\d*)$/.test(text) ? wordsFor(Number(text), language) : [];
}

function phraseSpellings(piece: Piece, alphabet: Alphabet): string[] {
  const spellings = spellingsOf(piece, alphabet);
  const respelling = alphabet.respellings[piece.text];
  if (respelling) return [...spellings, respelling];
  if (letterOf(piece.text, alphabet) !== null) return spellings;
  // A symbol may also be typed in its plain form, such as 2 for ² or IV for Ⅳ.
  const text = piece.text.normalize("NFKC");
  const plain = spellingsOf({ text, roman: romanValue(text) }, alphabet);
  return [...new Set([...spellings, ...plain, ""])];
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
