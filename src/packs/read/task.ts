import { excerpt, Findings, unreadable } from "./findings.ts";
import type { ReadOptions } from "./types.ts";

/** What the admin has said of one file, and where to tell what was left to guess. */
export interface Task extends ReadOptions {
  /** The text that `separator` stands for. */
  mark: string | undefined;
  /** What `columns` says each column holds: "phrase", "category" or "-". */
  parts: string[] | undefined;
  isEveryField: boolean;
  findings: Findings;
}

const NAMED_MARKS = Object.entries({
  tab: "\t",
  space: " ",
  newline: "\n",
  "\\t": "\t",
  "\\n": "\n",
});

export function taskOf(options: ReadOptions): Task {
  const { separator = "", columns = "" } = options;
  const named = NAMED_MARKS.find(([name]) => name === separator.toLowerCase())?.[1];
  // Discord trims what is typed, so spaces around a separator have to be quoted.
  const mark = named ?? (separator.replace(/^(["'])(.+)\1$/, "$2") || undefined);
  const names = columns.toLowerCase().replaceAll("hint", "category").split(",");
  const parts = columns ? names.map((name) => name.trim() || "-") : undefined;
  const used = parts?.filter((part) => part !== "-").sort();
  if (used && !/^(?:category,)?phrase$/.test(used.join())) {
    const example = { columns: "-,phrase,category" };
    throw unreadable("read.badColumns", { text: excerpt(columns) }, example);
  }
  return { ...options, mark, parts, isEveryField: parts?.length === 1, findings: new Findings() };
}

/** The value of `separator` that stands for a mark. */
export function separatorFor(mark: string): string {
  return NAMED_MARKS.find(([, named]) => named === mark)?.[0] ?? mark.replace(/\p{C}/gu, "?");
}

/** The value of `columns` that chooses these two indexes. A category of -1 is none. */
export function columnsFor(category: number, phrase: number, width = 2): string {
  const length = Math.max(category + 1, phrase + 1, width);
  const parts: Record<number, string> = { [category]: "category", [phrase]: "phrase" };
  return Array.from({ length }, (_, at) => parts[at] ?? "-").join();
}

/** For a format that has its own cells. */
export function ignoreSeparator({ mark, findings }: Task): void {
  if (mark) findings.note("read.needless", {}, { separator: separatorFor(mark) });
}

/** Whether a line is the header: as the admin says, else as it seems, and any doubt is told. */
export function isHeader(line: number, seems: "yes" | "maybe" | "no", task: Task): boolean {
  if (task.header !== undefined || seems === "no") return task.header ?? false;
  const code = seems === "yes" ? "read.takenForHeader" : "read.maybeHeader";
  task.findings.note(code, { line }, { header: seems !== "yes" });
  return seems === "yes";
}
