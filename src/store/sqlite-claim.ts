import { mkdirSync, readdirSync, realpathSync, rmSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { messageOf } from "../support/error-message.ts";
import { SetupError } from "../support/setup-error.ts";
import { type Claim, overlaps, readClaim, StoreInUse } from "./shard-lock.ts";

/** Locked while a process reads the claims and adds its own, so that two cannot pass each other. */
const DOOR = "door";
const DOOR_WAIT_MS = 10_000;

export interface HeldClaim {
  /** The claims of the other processes on this file. */
  neighbours: Claim[];
  release(): void;
}

/**
 * Each claim is a tiny database beside the store, which its process keeps locked. Node has no file
 * locks of its own, and the system drops SQLite's the moment that their process dies.
 */
export function claimSqlite(path: string, claim: Claim): HeldClaim {
  try {
    const folder = `${realpathSync(path)}-claims`;
    mkdirSync(folder, { recursive: true });
    const door = connect(join(folder, DOOR), DOOR_WAIT_MS);
    try {
      door.exec("BEGIN IMMEDIATE");
      const neighbours = readdirSync(folder)
        .filter((name) => name.endsWith(".claim"))
        .flatMap((name) => livingClaim(join(folder, name)) ?? []);
      const rival = neighbours.find((neighbour) => overlaps(claim, neighbour));
      if (rival) throw new StoreInUse(path, claim, rival);
      return { neighbours, release: hold(join(folder, `${claim.id}.claim`), claim) };
    } finally {
      unlock(door);
    }
  } catch (cause) {
    if (cause instanceof SetupError) throw cause;
    throw new SetupError(
      `Cannot check that no other bot is using ${path} (${messageOf(cause)}). ` +
        `Let this user write to ${path}-claims, on a disk with room.`,
      { cause },
    );
  }
}

function hold(file: string, claim: Claim): () => void {
  const database = connect(file);
  database.exec("CREATE TABLE claim (text)");
  database.prepare("INSERT INTO claim VALUES (?)").run([JSON.stringify(claim)]);
  database.exec("BEGIN IMMEDIATE");
  return () => {
    unlock(database);
    discard(file);
  };
}

/** A claim that can be locked has lost its process, and is cleared away. */
function livingClaim(file: string): Claim | undefined {
  const database = new Database(file);
  try {
    database.exec("BEGIN IMMEDIATE");
  } catch (error) {
    if (messageOf(error).includes("database is locked")) {
      return readClaim(String(database.prepare("SELECT text FROM claim").raw().all()));
    }
    // A power cut can leave half of one.
    if (!/not a database|malformed/.test(messageOf(error))) throw error;
  } finally {
    unlock(database);
  }
  discard(file);
  return undefined;
}

function connect(file: string, timeout = 0): Database.Database {
  const database = new Database(file, { timeout });
  database.exec("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF");
  return database;
}

/** libsql keeps a closed connection, and so its lock, until its statements are collected. */
function unlock(database: Database.Database): void {
  if (database.inTransaction) database.exec("ROLLBACK");
  database.close();
}

function discard(file: string): void {
  try {
    rmSync(file);
  } catch {
    // Windows will not remove a file that is still open. Unlocked, it claims nothing.
  }
}
