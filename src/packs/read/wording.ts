const NUMBER = new Intl.NumberFormat("en-US");

export function figure(value: number): string {
  return NUMBER.format(value);
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${figure(count)} ${count === 1 ? one : many}`;
}

/** Text cut to at most `length` UTF-16 units, never inside a character. */
export function shorten(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** A short piece of the file, safe to show: one line, with nothing that a terminal would obey. */
export function excerpt(text: string, length: number): string {
  return shorten(
    text
      .slice(0, length * 4)
      .replace(/[\s\p{Cc}]+/gu, " ")
      .replace(/[\p{Cf}\p{Cs}]/gu, "")
      .trim(),
    length,
  );
}

export function quote(text: string): string {
  return `"${excerpt(text, 30)}"`;
}

export function quoteSome(texts: string[]): string {
  const more = texts.length > 3 ? ` and ${figure(texts.length - 3)} more` : "";
  return `${texts.slice(0, 3).map(quote).join(", ")}${more}`;
}

/** Each option as Discord and the command line spell it. */
export const OPTION = {
  skipBad: "skip_bad (--skip-bad)",
  swap: "swap (--swap)",
  encoding: "encoding (--encoding)",
} as const;
