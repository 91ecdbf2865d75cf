import type { Thinker } from "../computer/thinker.ts";
import { Contents } from "../packs/contents.ts";
import { Library } from "../packs/library.ts";
import { StoreUnavailable } from "../store/errors.ts";
import type { Store } from "../store/store.ts";
import type { InFlight } from "../support/in-flight.ts";
import { KeyedQueue } from "../support/keyed-queue.ts";
import type { Log } from "../support/log.ts";
import { Daily } from "./daily.ts";
import { Games } from "./games.ts";
import { Recorder } from "./recorder.ts";
import { Servers } from "./servers.ts";
import { Settings } from "./settings.ts";
import { Standings } from "./standings.ts";
import type { Update } from "./table.ts";
import { Tables } from "./tables.ts";
import { Timekeeper } from "./timekeeper.ts";

interface Surroundings {
  store: Store;
  log: Log;
  inFlight: InFlight;
  thinker: Pick<Thinker, "decide">;
  /** Hears of each saved change that no member is waiting for an answer to. */
  announce(update: Update): void;
}

export interface Services {
  games: Games;
  daily: Daily;
  standings: Standings;
  library: Library;
  contents: Contents;
  settings: Settings;
  servers: Servers;
  tables: Tables;
  timekeeper: Timekeeper;
}

/**
 * Wires up everything below Discord. A channel's queue may be held while taking its server's, and
 * never the other way round.
 */
export function createServices(surroundings: Surroundings): Services {
  const tables = new Tables(surroundings);
  const base = {
    ...surroundings,
    tables,
    serverQueue: new KeyedQueue((error) => error instanceof StoreUnavailable),
    contents: new Contents(surroundings),
    settings: new Settings(surroundings),
  };
  const library = new Library({ ...base, isPackInUse: tables.isPackInUse.bind(tables) });
  const standings = new Standings(base);
  const daily = new Daily({ ...base, standings });
  const recorder = new Recorder({ ...base, library, standings });
  const all = { ...base, library, standings, daily, recorder };
  return {
    ...all,
    games: new Games(all),
    servers: new Servers(all),
    timekeeper: new Timekeeper(all),
  };
}
