import type { Alphabet } from "./alphabets.ts";
import { letterOf, solveKey, toBoardCase, toTiles } from "./letters.ts";
import { romanValue, wordsFor } from "./numbers.ts";

// A phrase and an answer are each cut into pieces, and each piece has one or more spellings. The
// answer is right if some choice of spellings makes the two the same.

/**
 * Whether an answer names the phrase, with at most `typos` letters added, dropped or changed.
 * What the board shows from the start may be left out.
 */
export function isSamePhrase(
  phrase: string,
  answer: string,
  alphabet: Alphabet,
  typos = 0,
): boolean {
  const expected = piecesOf(phrase, alphabet).map((piece) => phraseSpellings(piece, alphabet));
  const given = piecesOf(answer, alphabet)
    .map((piece) => spellingsOf(piece, alphabet))
    .filter((spellings) => spellings.some((spelling) => spelling !== ""));
  return canBeSpelledAlike(expected, given, typos);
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

/** How far one side has been read: its next piece, and the unmatched rest of its current one. */
type Cursor = readonly [next: number, rest: string];

function canBeSpelledAlike(left: string[][], right: string[][], typos: number): boolean {
  const tried = new Set<string>();
  const advanced = ([next, rest]: Cursor): Cursor => [next, rest.slice(1)];
  const matches = (one: Cursor, other: Cursor, typosLeft: number): boolean => {
    const state = `${one} ${other} ${typosLeft}`;
    if (typosLeft < 0 || tried.has(state)) return false;
    tried.add(state);
    const [[leftAt, leftRest], [rightAt, rightRest]] = [one, other];
    const [nextLeft, nextRight] = [left[leftAt], right[rightAt]];
    if (leftRest === "" && nextLeft) {
      return nextLeft.some((spelling) => matches([leftAt + 1, spelling], other, typosLeft));
    }
    if (rightRest === "" && nextRight) {
      return nextRight.some((spelling) => matches(one, [rightAt + 1, spelling], typosLeft));
    }
    if (leftRest === "" && rightRest === "") return true;
    const cost = leftRest[0] === rightRest[0] ? 0 : 1;
    return (
      matches(advanced(one), advanced(other), typosLeft - cost) ||
      matches(advanced(one), other, typosLeft - 1) ||
      matches(one, advanced(other), typosLeft - 1)
    );
  };
  return matches([0, ""], [0, ""], typos);
}
