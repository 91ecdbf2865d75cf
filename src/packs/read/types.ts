export interface SourceFile {
  name: string;
  bytes: Uint8Array;
}

export interface ReadOptions {
  /** Leave out bad rows instead of refusing the file. */
  skipBad?: boolean;
  /** Exchange the category and the phrase. */
  swap?: boolean;
  encoding?: string;
  /** The hint for files with no categories. Default: the file's name less its extension. */
  packName?: string;
}

export interface Problem {
  /** Null when the problem is with the file as a whole. */
  line: number | null;
  /** Names the cause and the fix. */
  message: string;
}

/** `problems` holds the first ten. When the file was read, they are the rows that were skipped. */
export type Reading<T> =
  | {
      ok: true;
      entries: T[];
      layout: string;
      notes: string[];
      duplicates: number;
      problems: Problem[];
      problemCount: number;
    }
  | {
      ok: false;
      problems: Problem[];
      problemCount: number;
      /** How many entries `skipBad` would load. Absent when the file as a whole is at fault. */
      goodRows?: number;
    };
