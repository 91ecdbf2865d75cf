import type { Entry, KeyMatch, KeyPage } from "./backend.ts";
import type { SqliteFile } from "./sqlite-database.ts";

export type Write = Entry<string | Uint8Array>[];

export type Query =
  | { type: "get"; keys: string[] }
  | { type: "getBytes"; keys: string[] }
  | { type: "keys"; match: KeyMatch; cursor: string | undefined }
  | { type: "copy"; path: string }
  | { type: "close" };

export interface QueryResults {
  get: (string | undefined)[];
  getBytes: (Uint8Array | undefined)[];
  keys: KeyPage;
  copy: undefined;
  close: undefined;
}

/** Everything that was asked of the SQLite thread since its last answer. */
export interface Batch {
  file: SqliteFile;
  writes: Write[];
  queries: Query[];
}

export interface Failure {
  failure: string;
  locked: boolean;
}

/** An outcome for each write (the number of rows it removed), then one for each query. */
export type Outcomes = (number | QueryResults[Query["type"]] | Failure)[];

export function isFailure(outcome: unknown): outcome is Failure {
  return typeof outcome === "object" && outcome !== null && "failure" in outcome;
}
