import type { Language, Puzzle, WedgeCode } from "../../engine/vocabulary.ts";
import type { Message } from "../../language/message.ts";

export interface SourceFile {
  name: string;
  bytes: Uint8Array;
}

/** What an admin can say about a file. Texts are as typed, and a wrong one refuses the file. */
export interface FileOptions {
  /** Leave out bad rows instead of refusing the file. */
  skipBad?: boolean;
  /** Exchange the category and the phrase. */
  swap?: boolean;
  encoding?: string;
  /** Any text, or "tab", "space" or "newline". */
  separator?: string;
  /** Such as "-,phrase,category". */
  columns?: string;
  /** Whether line 1 is a header. Left out, the reader judges. */
  header?: boolean;
  language?: string;
  /** What unknown wedges are, each as "wild card=JACKPOT", or "wild card=-" to leave it out. */
  wedge?: string[];
}

/** What an export says about itself. */
export interface ExportInfo {
  name: string;
  /** A wheel has none. */
  language?: Language;
  hidden: boolean;
}

/** Another way to read the same file. */
export interface OtherReading {
  /** All the options that give it, including those that were already given. */
  options: FileOptions;
  /** What it does. */
  label: Message;
  count: number;
  first: Puzzle | WedgeCode;
}

export interface ReadOptions extends FileOptions {
  /** The hint for files with no categories. Default: the file's name less its extension. */
  packName?: string;
  /** The language of a pack in Latin letters that was given none. */
  serverLanguage?: Language;
  /** The pack is hidden, so its name must not become a hint. */
  hidden?: boolean | undefined;
}

/** Options to suggest, which the report spells for the place where it is shown. */
export interface Offer extends FileOptions {
  wheel?: true;
}

/** A message whose `{option}` and `{otherOption}`, if it has them, are filled from `offers`. */
export interface Remark extends Message {
  readonly offers?: readonly Offer[];
}

export interface Problem {
  /** Null when the problem is with the file as a whole. */
  line: number | null;
  /** Names the cause and the fix. */
  message: Remark;
  /** Given when a workbook has several. */
  sheet?: string;
}

export interface FileLine {
  /** As an editor numbers it. */
  line: number;
  text: string;
}

/** Cells keep their spaces, which tell a separator from punctuation. */
export interface FileRow {
  line: number;
  cells: string[];
  /** Why the row cannot be trusted, if it cannot. */
  fault?: Remark | undefined;
}

/** Rows of cells from any format, below their header. */
export interface FileTable {
  format: string;
  /** "keys" are those of JSON objects, and "categories" stand each above its phrases. */
  header: "yes" | "no" | "keys" | "categories";
  /** One for each column, or none if there is no header. */
  names: string[];
  rows: FileRow[];
}

/** A phrase or a wedge as the file has it, before it is cleaned and checked. */
export interface Draft extends FileLine, Pick<FileRow, "fault"> {
  /** Absent where the layout has no categories, and the pack's name is the hint. */
  category?: string | undefined;
  sheet?: string;
}

export interface Drafts {
  layout: Message;
  drafts: Draft[];
  /** The name that the file gives itself. */
  name?: string | undefined;
}

export interface Found<T> {
  entries: T[];
  /** Whose alphabet the puzzles are in. A wheel has no letters, and says English. */
  language: Language;
  layout: Message;
  duplicates: number;
}

/** `problems` holds the first ten. When the file was read, they are the rows that were skipped. */
export type Reading<T> = {
  problems: Problem[];
  problemCount: number;
  others: OtherReading[];
  unknownWedges: string[];
} & (
  | ({ ok: true; sure: boolean; notes: Remark[]; exported?: ExportInfo } & Found<T>)
  /** `goodRows` is how many `skipBad` would load, unless the file as a whole is at fault. */
  | { ok: false; goodRows?: number }
);
