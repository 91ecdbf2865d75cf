import type { Alphabet } from "./alphabets.ts";

/** Two letters in one character, which would otherwise need one tile for two calls. */
const JOINED: Readonly<Record<string, string>> = { Æ: "AE", Œ: "OE", Ĳ: "IJ", Þ: "TH", ẞ: "SS" };

/** Modifier letters and ordinal marks are punctuation in all but name. */
const LETTER = /^(?![ªº])[\p{Lu}\p{Ll}\p{Lo}]/u;

/** Text with neither is split several times faster, and a board splits its phrase at every move. */
const MARK_OR_PAIR = /[\p{M}\u{10000}-\u{10FFFF}]/u;

/** Text as the board shows it: upper case, accents composed, joined letters written out. */
export function toBoardCase(text: string, { language, calledBy }: Alphabet): string {
  return upperCase(text, language)
    .normalize("NFC")
    .replace(/[ÆŒĲÞẞ]/g, (joined) => (joined in calledBy ? joined : (JOINED[joined] ?? joined)));
}

/** Only Turkish (i is İ) and Greek (no tonos) have rules of their own, and those are slow. */
function upperCase(text: string, language: Alphabet["language"]): string {
  return language === "tr" || language === "el"
    ? text.normalize("NFC").toLocaleUpperCase(language)
    : text.toUpperCase();
}

/** One string for each position on the board: a character together with its accents. */
export function toTiles(text: string): string[] {
  if (!MARK_OR_PAIR.test(text)) return text.split("");
  return text.match(/\P{M}\p{M}*/gu) ?? [];
}

/** The letter that calls an upper-case tile, or null if the alphabet has none for it. */
export function letterOf(tile: string, { letters, calledBy }: Alphabet): string | null {
  const first = tile.charAt(0);
  if (first < "A") return null;
  if (letters.includes(first)) return first;
  const base = first.normalize("NFD").charAt(0);
  return calledBy[first] ?? (letters.includes(base) ? base : (calledBy[base] ?? null));
}

/** What a typed letter turns out to be. A letter that the alphabet lacks is `foreign`. */
export type Typed =
  { kind: "letter"; letter: string } | { kind: "foreign" | "notALetter" | "notOneCharacter" };

export function readLetter(typed: string, alphabet: Alphabet): Typed {
  if (typed.length === 1 && alphabet.letters.includes(typed))
    return { kind: "letter", letter: typed };
  const character = typed.trim();
  if (!isOneCharacter(character)) return { kind: "notOneCharacter" };
  // ß is written SS, which S calls.
  const tiles = new Set(toTiles(toBoardCase(character, alphabet)));
  const [tile = ""] = tiles;
  const letter = tiles.size === 1 ? typedLetterOf(tile, alphabet) : null;
  if (letter !== null) return { kind: "letter", letter };
  return { kind: LETTER.test(tile) ? "foreign" : "notALetter" };
}

/** As a reader counts: a flag, or an emoji with a skin tone, is one. */
function isOneCharacter(text: string): boolean {
  if (text.length <= 1) return text.length === 1;
  return new Intl.Segmenter().segment(text).containing(0)?.segment === text;
}

function typedLetterOf(tile: string, alphabet: Alphabet): string | null {
  return letterOf(tile, alphabet) ?? alphabet.lookAlikes[tile] ?? null;
}

/** What is left of a phrase once everything that a solve ignores is gone. */
export function solveKey(text: string, alphabet: Alphabet): string {
  return toTiles(toBoardCase(text.replaceAll("&", alphabet.and[0] ?? ""), alphabet))
    .map((tile) => keyOf(tile, alphabet))
    .join("");
}

function keyOf(tile: string, alphabet: Alphabet): string {
  const letter = typedLetterOf(tile, alphabet);
  if (letter !== null) return letter;
  const counts = LETTER.test(tile) || /^\p{Nd}/u.test(tile);
  return counts ? tile.normalize("NFD").replace(/\p{Mn}/gu, "") : "";
}

/** Whether an answer names the phrase, with "&", numbers and umlauts written either way. */
export function isSamePhrase(phrase: string, answer: string, alphabet: Alphabet): boolean {
  const ours = spellingsOf(phrase, alphabet, alphabet.respellings);
  const theirs = spellingsOf(answer, alphabet, {});
  const tried = new Set<string>();
  // Each side is at a piece, with `mine` or `yours` still to match from the piece before.
  const meet = (at: number, mine: string, to: number, yours: string): boolean => {
    const state = `${at} ${mine} ${to} ${yours}`;
    if (tried.has(state)) return false;
    tried.add(state);
    if (mine === "" && at < ours.length) {
      return ours[at]?.some((next) => meet(at + 1, next, to, yours)) ?? false;
    }
    if (yours === "" && to < theirs.length) {
      return theirs[to]?.some((next) => meet(at, mine, to + 1, next)) ?? false;
    }
    if (mine === "" || yours === "") return mine === yours;
    return mine[0] === yours[0] && meet(at, mine.slice(1), to, yours.slice(1));
  };
  return meet(0, "", 0, "");
}

/** For each number or tile that counts in a solve, the ways in which it may be written. */
function spellingsOf(
  text: string,
  alphabet: Alphabet,
  respellings: Alphabet["respellings"],
): string[][] {
  const keys = (words: readonly string[] = []): string[] =>
    words.map((word) => solveKey(word, alphabet));
  const pieces = toBoardCase(text, alphabet).match(/\d+|\P{M}\p{M}*/gu) ?? [];
  return pieces.flatMap((piece) => {
    if (piece === "&") return [keys(alphabet.and)];
    // 007 is not seven, nor is the end of 1,000 a zero.
    if (/^0\d/.test(piece)) return [[piece]];
    if (/^\d/.test(piece)) return [[piece, ...keys(alphabet.numbers[Number(piece)])]];
    const [key, respelled] = [keyOf(piece, alphabet), respellings[piece]];
    if (key === "") return [];
    return [respelled ? [key, respelled] : [key]];
  });
}

export function without(letters: string, unwanted: string): string {
  let kept = "";
  for (const letter of letters) if (!unwanted.includes(letter)) kept += letter;
  return kept;
}
