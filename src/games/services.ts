import type { Thinker } from "../computer/thinker.ts";
import { Contents } from "../packs/contents.ts";
import { Library } from "../packs/library.ts";
import type { Store } from "../store/store.ts";
import { Transactions } from "../store/transaction.ts";
import type { InFlight } from "../support/in-flight.ts";
import type { Log } from "../support/log.ts";
import { Daily } from "./daily/daily.ts";
import { MatchManager } from "./matches/manager.ts";
import { MatchRepository, type Update } from "./matches/repository.ts";
import { Scheduler } from "./matches/scheduler.ts";
import { Housekeeping } from "./server/housekeeping.ts";
import { Settings } from "./server/settings.ts";
import { Standings } from "./standings/standings.ts";

interface Surroundings {
  store: Store;
  log: Log;
  inFlight: InFlight;
  thinker: Pick<Thinker, "decide">;
  /** Hears of each saved change that no member is waiting for an answer to. */
  announce(update: Update): void;
}

export interface Services {
  matches: MatchManager;
  transactions: Transactions;
  daily: Daily;
  standings: Standings;
  library: Library;
  contents: Contents;
  settings: Settings;
  housekeeping: Housekeeping;
  repository: MatchRepository;
  scheduler: Scheduler;
}

/** Wires up everything below Discord. */
export function createServices(surroundings: Surroundings): Services {
  const repository = new MatchRepository({
    ...surroundings,
    onChange: (live) => scheduler.watch(live),
    onLoad: (live) => scheduler.showAgain(live),
  });
  const base = {
    ...surroundings,
    repository,
    transactions: new Transactions(surroundings.store),
    contents: new Contents(surroundings),
    settings: new Settings(surroundings),
  };
  const library = new Library({ ...base, isPackInUse: repository.isPackInUse.bind(repository) });
  const shared = { ...base, library, standings: new Standings(base) };
  const scheduler: Scheduler = new Scheduler(shared);
  const all = { ...shared, scheduler, daily: new Daily(shared), matches: new MatchManager(shared) };
  return { ...all, housekeeping: new Housekeeping(all) };
}
