export const LONGEST_NAME = 60;

/** A set of names written in lower case without accents, separated by white space. */
export function nameSet(names: string): ReadonlySet<string> {
  return new Set(names.trim().split(/\s+/));
}

/** The words of a column's or key's name, in the form that a `nameSet` holds them. */
export function wordsOf(name: string): string[] {
  if (name.length > LONGEST_NAME) return [];
  const plain = name
    .replace(/\(.*\)/, "")
    .replace(/([a-z])([A-Z][a-z])/g, "$1 $2")
    .toLowerCase()
    .replaceAll("ł", "l")
    .normalize("NFD")
    .replace(/[\p{M}\p{Cf}]/gu, "");
  return plain.match(/\p{L}+|#/gu) ?? [];
}

/** Whether a word is in the set, as it is or as an English plural. */
export function hasWord(names: ReadonlySet<string>, word: string): boolean {
  if (names.has(word)) return true;
  return (
    word.endsWith("s") && (names.has(word.slice(0, -1)) || names.has(word.replace(/ies$/, "y")))
  );
}

export function isNamed(names: ReadonlySet<string>, name: string): boolean {
  return hasWord(names, wordsOf(name).join(""));
}
