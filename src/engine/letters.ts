import type { Alphabet } from "./alphabets.ts";

/** Two letters in one character, which would otherwise need one tile for two calls. */
const LIGATURES: Readonly<Record<string, string>> = { Æ: "AE", Œ: "OE", Ĳ: "IJ", Þ: "TH", ẞ: "SS" };

/** Modifier letters and ordinal marks are treated as punctuation. */
const LETTER = /^(?![ªº])[\p{Lu}\p{Ll}\p{Lo}]/u;

/** Other scripts keep their case, which can carry meaning: π is not Π, nor µ an M. */
const CAPITALIZED: Readonly<Record<Alphabet["script"], RegExp>> = {
  Latin: /[\p{sc=Latin}\p{M} ]+/gu,
  Greek: /[\p{sc=Latin}\p{sc=Greek}\p{M} ]+/gu,
  Cyrillic: /[\p{sc=Latin}\p{sc=Cyrillic}\p{M} ]+/gu,
};

/** A flag, an emoji with its skin tone and joined parts, or a character with its accents. */
const TILE =
  /\p{RI}{2}|\p{ExtPict}(?:[\p{M}\p{EMod}\u{E0061}-\u{E007F}]|\u200d\p{ExtPict}){0,7}|\P{M}\p{M}*/gu;

/** Plain Latin, Greek and Cyrillic, where each character is a tile and `TILE` is not needed. */
const ONE_TILE_EACH = /^[ -~À-ſΆ-ώЀ-ҁҊ-ԯ]*$/;

/** Text as the board shows it: upper case, accents composed, joined letters written out. */
export function toBoardCase(text: string, { language, script, calledBy }: Alphabet): string {
  return text
    .normalize("NFC")
    .replace(CAPITALIZED[script], (word) => word.toLocaleUpperCase(language))
    .normalize("NFC")
    .replace(/[ÆŒĲÞẞ]/g, (joined) => (joined in calledBy ? joined : (LIGATURES[joined] ?? joined)));
}

/** One string for each position on the board. */
export function toTiles(text: string): string[] {
  return ONE_TILE_EACH.test(text) ? text.split("") : (text.match(TILE) ?? []);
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
export type TypedLetter =
  { kind: "letter"; letter: string } | { kind: "foreign" | "notALetter" | "notOneCharacter" };

export function readLetter(typed: string, alphabet: Alphabet): TypedLetter {
  const character = typed.trim();
  if (!isOneCharacter(character)) return { kind: "notOneCharacter" };
  // ß is written SS, which S calls.
  const tiles = new Set(toTiles(toBoardCase(character, alphabet)));
  const [tile = ""] = tiles;
  const letter = tiles.size === 1 ? typedLetterOf(tile, alphabet) : null;
  if (letter !== null) return { kind: "letter", letter };
  return { kind: LETTER.test(tile) ? "foreign" : "notALetter" };
}

const segmenter = new Intl.Segmenter();

/** Counts graphemes, so a flag or an emoji with a skin tone is one character. */
function isOneCharacter(text: string): boolean {
  return text.length === 1 || segmenter.segment(text).containing(0)?.segment === text;
}

function typedLetterOf(tile: string, alphabet: Alphabet): string | null {
  return letterOf(tile, alphabet) ?? alphabet.lookAlikes[tile] ?? null;
}

/** What is left of a phrase once everything that a solve ignores is gone. */
export function solveKey(text: string, alphabet: Alphabet): string {
  // An answer is checked one tile at a time, and most tiles are plain letters.
  if (text.length === 1 && alphabet.letters.includes(text)) return text;
  return toTiles(toBoardCase(text.replaceAll("&", alphabet.and[0] ?? ""), alphabet))
    .map((tile) => keyOf(tile, alphabet))
    .join("");
}

function keyOf(tile: string, alphabet: Alphabet): string {
  const upper = tile.toUpperCase();
  const letter = typedLetterOf(upper, alphabet);
  if (letter !== null) return letter;
  const counts = LETTER.test(tile) || /^\p{Nd}/u.test(tile);
  return counts ? upper.normalize("NFD").replace(/\p{Mn}/gu, "") : "";
}

export function without(letters: string, unwanted: string): string {
  return [...letters].filter((letter) => !unwanted.includes(letter)).join("");
}
