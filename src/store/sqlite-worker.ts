import { serve } from "../support/background.ts";
import { messageOf } from "../support/error-message.ts";
import { SqliteDatabase, type SqliteFile } from "./sqlite-database.ts";
import {
  type Batch,
  type Failure,
  isFailure,
  type Outcomes,
  type Query,
  type QueryResults,
  type Write,
} from "./sqlite-messages.ts";

let database: SqliteDatabase | undefined;

serve<Batch, Outcomes>(({ file, writes, queries }) => [
  ...commit(file, writes),
  ...queries.map((query) => attempt(file, (open) => answer(open, query))),
]);

function commit(file: SqliteFile, writes: Write[]): (number | Failure)[] {
  if (writes.length === 0) return [];
  const shared = attempt(file, (open) => open.write(writes));
  if (!isFailure(shared)) return shared;
  if (shared.locked || writes.length === 1) return writes.map(() => shared);
  // A pack too large for the disk must not fail the moves that shared its commit.
  return writes.flatMap((write) => commit(file, [write]));
}

function answer(open: SqliteDatabase, query: Query): QueryResults[Query["type"]] {
  switch (query.type) {
    case "get":
      return query.keys.map((key) => open.getBytes(key)?.toString());
    case "getBytes":
      return query.keys.map((key) => open.getBytes(key));
    case "keys":
      return open.keys(query.match, query.cursor);
    case "copy":
      open.copyTo(query.path);
      return undefined;
    case "close":
      open.close();
      database = undefined;
      return undefined;
  }
}

function attempt<T>(file: SqliteFile, work: (open: SqliteDatabase) => T): T | Failure {
  try {
    database ??= new SqliteDatabase(file);
    return work(database);
  } catch (error) {
    const failure = messageOf(error);
    return { failure, locked: failure.includes("database is locked") };
  }
}
