import { excerpt, unreadable } from "./problems.ts";
import type { FileOptions } from "./types.ts";

/** The options, with `separator` and `columns` parsed. */
export interface ParsedOptions extends FileOptions {
  mark: string | undefined;
  /**
   * What each column holds: "phrase", "category" or "-". A "+" after either keeps any further
   * separators as text, and "phrases" is all the rest of the row.
   */
  parts: string[] | undefined;
}

export const BASE_COLUMNS = "category,phrase";
const NAMED_MARKS = Object.entries({
  tab: "\t",
  space: " ",
  newline: "\n",
  "\\t": "\t",
  "\\n": "\n",
});

export function parseOptions(options: FileOptions): ParsedOptions {
  const { separator = "" } = options;
  const named = NAMED_MARKS.find(([name]) => name === separator.toLowerCase())?.[1];
  // Discord trims what is typed, so spaces around a separator have to be quoted.
  const mark = named ?? (separator.replace(/^(["'])(.+)\1$/, "$2") || undefined);
  const columns = options.columns || (mark === "\n" ? BASE_COLUMNS : "");
  return { ...options, mark, parts: columns ? parseColumns(columns) : undefined };
}

function parseColumns(columns: string): string[] {
  const names = columns.toLowerCase().replaceAll("hint", "category").split(",");
  const parts = names.map((name) => name.trim() || "-");
  const used = parts.filter((part) => part !== "-").sort();
  if (/^(?:category\+?,)?phrase[s+]?$/.test(used.join())) return parts;
  throw unreadable("read.badColumns", { text: excerpt(columns) }, { columns: "-,phrase,category" });
}

export function separatorFor(mark: string): string {
  return NAMED_MARKS.find(([, named]) => named === mark)?.[0] ?? mark;
}

/** The options as arguments of `wof check`. */
export function toFlags(options: FileOptions): string[] {
  return Object.entries(options).flatMap(([name, value]: [string, unknown]) => {
    const flag = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
    if (typeof value === "boolean") return `--${value ? "" : "no-"}${flag}`;
    return [value ?? []].flat().flatMap((text) => [`--${flag}`, String(text)]);
  });
}
