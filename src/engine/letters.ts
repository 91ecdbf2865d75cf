export const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
export const VOWELS = "AEIOU";
export const CONSONANTS = "BCDFGHJKLMNPQRSTVWXYZ";

/** Letters whose stroke or hook Unicode does not treat as a separable accent. */
const STROKED: Readonly<Record<string, string>> = {
  Ł: "L",
  Ø: "O",
  Đ: "D",
  Ð: "D",
  Ħ: "H",
  Ŧ: "T",
  Ŀ: "L",
  Ŋ: "N",
  Ɓ: "B",
  Ɗ: "D",
  Ƙ: "K",
};

/** Two letters in one character, which would otherwise need one tile for two calls. */
const JOINED: Readonly<Record<string, string>> = { Æ: "AE", Œ: "OE", Ĳ: "IJ", Þ: "TH", ẞ: "SS" };

/** Text as the board shows it: upper case, accents composed, joined letters written out. */
export function toBoardCase(text: string): string {
  return text
    .toUpperCase()
    .normalize("NFC")
    .replace(/[ÆŒĲÞẞ]/g, (joined) => JOINED[joined] ?? joined);
}

/** One string for each position on the board: a character together with its accents. */
export function toTiles(text: string): string[] {
  return text.match(/\P{M}\p{M}*/gu) ?? [];
}

/** The letter from A to Z that calls an upper-case tile, or null if none does. */
export function plainLetter(tile: string): string | null {
  const code = tile.charCodeAt(0);
  if (code < 128) return code >= 65 && code <= 90 ? tile.charAt(0) : null;
  const base = tile.normalize("NFD").charAt(0);
  return STROKED[base] ?? (base >= "A" && base <= "Z" ? base : null);
}

/** What is left of a phrase once everything that a solve ignores is gone. */
export function solveKey(text: string): string {
  const tiles = toTiles(toBoardCase(text).replaceAll("&", "AND"));
  // Modifier letters are apostrophes and ordinal marks in all but name.
  const counts = (tile: string): boolean =>
    /^[\p{Lu}\p{Ll}\p{Lo}\p{Nd}]/u.test(tile) && !/[ªº]/.test(tile);
  const unaccented = (tile: string): string => tile.normalize("NFD").replace(/\p{Mn}/gu, "");
  return tiles.map((tile) => plainLetter(tile) ?? (counts(tile) ? unaccented(tile) : "")).join("");
}

export function without(letters: string, unwanted: string): string {
  let kept = "";
  for (const letter of letters) if (!unwanted.includes(letter)) kept += letter;
  return kept;
}
