import { excerpt, unreadable } from "./problems.ts";
import type { FileOptions } from "./types.ts";

const NAMED_MARKS = Object.entries({
  tab: "\t",
  space: " ",
  newline: "\n",
  "\\t": "\t",
  "\\n": "\n",
});

/** The text that a value of `separator` stands for. */
export function markOf(separator = ""): string | undefined {
  const named = NAMED_MARKS.find(([name]) => name === separator.toLowerCase())?.[1];
  // Discord trims what is typed, so spaces around a separator have to be quoted.
  return named ?? (separator.replace(/^(["'])(.+)\1$/, "$2") || undefined);
}

export function separatorFor(mark: string): string {
  return NAMED_MARKS.find(([, named]) => named === mark)?.[0] ?? mark;
}

/** What `columns` says each column holds: "phrase", "phrases", "category" or "-". */
export function parseColumns(columns: string | undefined): string[] | undefined {
  if (!columns) return undefined;
  const names = columns.toLowerCase().replaceAll("hint", "category").split(",");
  const parts = names.map((name) => name.trim() || "-");
  const used = parts.filter((part) => part !== "-").sort();
  if (/^(?:category\+?,)?phrase[s+]?$/.test(used.join())) return parts;
  throw unreadable("read.badColumns", { text: excerpt(columns) }, { columns: "-,phrase,category" });
}

/** The options as arguments of `wof check`. */
export function toFlags(options: FileOptions): string[] {
  return Object.entries(options).flatMap(([name, value]: [string, unknown]) => {
    const flag = name.replace(/[A-Z]/, (capital) => `-${capital.toLowerCase()}`);
    if (typeof value === "boolean") return `--${value ? "" : "no-"}${flag}`;
    return [value ?? []].flat().flatMap((text) => [`--${flag}`, String(text)]);
  });
}
