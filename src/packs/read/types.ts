import type { Language, Puzzle, WedgeCode } from "../../engine/vocabulary.ts";
import type { Message } from "../../language/message.ts";

export interface SourceFile {
  name: string;
  bytes: Uint8Array;
}

/** What an admin can say about a file. Texts are as typed, and a wrong one refuses the file. */
export interface FileOptions {
  /** Any text, or "tab", "space" or "newline". */
  separator?: string;
  /** Such as "-,phrase,category". */
  columns?: string;
  /** Whether line 1 is a header. */
  header?: boolean;
  /** Categories are headings, each above its phrases. */
  headings?: boolean;
  /** A mark that stands for a line break inside a phrase, and is read as a space. */
  lineBreak?: string;
  /** Exchange the category and the phrase. */
  swap?: boolean;
  /** Leave out bad rows instead of refusing the file. */
  skipBad?: boolean;
  encoding?: string;
  language?: string;
  /** A number on a wheel's first line is a wedge, and not a count. */
  firstIsWedge?: boolean;
  /** What unknown wedges are, each as "wild card=JACKPOT", or "wild card=-" to leave it out. */
  wedge?: string[];
}

export interface ReadOptions extends FileOptions {
  /** The hint for files with no categories. Default: the file's name less its extension. */
  packName?: string;
  /** The language of a pack in Latin letters that was given none. */
  serverLanguage?: Language;
  /** The pack is hidden, so its name must not become a hint. */
  hidden?: boolean | undefined;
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

/** A message whose `{option}`, if it has one, is spelled for the place where it is shown. */
export interface Remark extends Message {
  readonly option?: FileOptions & { wheel?: true };
}

export interface Problem {
  /** Null when the problem is with the file as a whole. */
  line: number | null;
  /** Names the cause and the fix. */
  message: Remark;
  /** Given when a workbook has several. */
  sheet?: string | undefined;
}

export interface FileLine {
  /** As an editor numbers it. */
  line: number;
  text: string;
  /** The heading that it is under. */
  group?: string | undefined;
}

export interface FileRow {
  line: number;
  /** Cells keep their spaces, which tell a separator from punctuation. */
  cells: string[];
  /** The heading or JSON key that it is under. */
  group?: string | undefined;
  /** Why the row cannot be trusted, if it cannot. */
  fault?: Remark | undefined;
}

/** A phrase or a wedge as the file has it, before it is cleaned and checked. */
export interface Draft extends Pick<FileRow, "line" | "fault">, Pick<Problem, "sheet"> {
  text: string;
  /** Absent where the layout has no categories. */
  category?: string | undefined;
}

/** A file as one layout reads it. */
export interface Drafts {
  layout: Message;
  drafts: Draft[];
  /** Whether the file or the options state this layout. */
  sure: boolean;
  /** Comments, titles, sheets and keys that were not read. */
  leftOut: string[];
}

interface Findings {
  /** The first ten. If the file was read, they are the rows that were skipped. */
  problems: Problem[];
  problemCount: number;
  /** Best first. A sure reading has none. */
  others: OtherReading[];
  /** The texts in a wheel that are no wedge, which the option `wedge` can explain. */
  unknownWedges: string[];
}

export interface Refusal extends Findings {
  ok: false;
  /** How many rows `skipBad` would load, unless the file as a whole is at fault. */
  goodRows?: number;
}

interface Loaded<T> extends Findings {
  ok: true;
  /** False if the reading rests on a guess, and should be shown before it is used. */
  sure: boolean;
  entries: T[];
  /** Whose alphabet the puzzles are in. A wheel has no letters, and says English. */
  language: Language;
  layout: Message;
  duplicates: number;
  notes: Remark[];
  exported?: ExportInfo | undefined;
}

export type Reading<T> = Loaded<T> | Refusal;
