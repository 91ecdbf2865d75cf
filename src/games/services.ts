import type { Thinker } from "../computer/thinker.ts";
import { Contents, type PhrasesInPlay } from "../packs/contents.ts";
import { Library } from "../packs/library.ts";
import type { Store } from "../store/store.ts";
import { Transactions } from "../store/transaction.ts";
import type { InFlight } from "../support/in-flight.ts";
import type { Log } from "../support/log.ts";
import { Champions } from "./champions/champions.ts";
import { Daily } from "./daily/daily.ts";
import { phrasesInPlay } from "./matches/dealing.ts";
import { HostDrafts } from "./matches/host-drafts.ts";
import { MatchManager } from "./matches/manager.ts";
import { Rematches } from "./matches/rematches.ts";
import { MatchRepository } from "./matches/repository.ts";
import { Scheduler } from "./matches/scheduler.ts";
import { Schedules } from "./schedules/schedules.ts";
import { ScreenLinks } from "./screen-links.ts";
import { Housekeeping } from "./server/housekeeping.ts";
import { Settings } from "./server/settings.ts";
import { Standings } from "./standings/standings.ts";

interface Dependencies {
  store: Store;
  log: Log;
  inFlight: InFlight;
  thinker: Pick<Thinker, "decide">;
}

export interface Services {
  matches: MatchManager;
  transactions: Transactions;
  daily: Daily;
  standings: Standings;
  champions: Champions;
  schedules: Schedules;
  library: Library;
  contents: Contents;
  settings: Settings;
  housekeeping: Housekeeping;
  repository: MatchRepository;
  scheduler: Scheduler;
  hostDrafts: HostDrafts;
  screenLinks: ScreenLinks;
}

/** Creates and connects the services that do not depend on Discord. */
export function createServices(deps: Dependencies): Services {
  const scheduler = new Scheduler(deps.inFlight);
  const repository = new MatchRepository({ ...deps, scheduler });
  const base = {
    ...deps,
    scheduler,
    repository,
    transactions: new Transactions(deps.store),
    contents: new Contents({
      ...deps,
      phrasesInPlay: async (scopeId): Promise<PhrasesInPlay> =>
        phrasesInPlay(
          repository.inServer(scopeId).map(({ match }) => match),
          await all.daily.phrasesInPlay(scopeId),
        ),
    }),
    settings: new Settings(deps),
  };
  const library = new Library({ ...base, isPackInUse: repository.isPackInUse.bind(repository) });
  const standings = new Standings(base);
  const hostDrafts = new HostDrafts(base);
  const rematches = new Rematches(deps.store);
  const shared = { ...base, library, standings, hostDrafts, rematches };

  const matches = new MatchManager(shared);
  matches.onFinish((transaction, place, match) => rematches.remember(transaction, place, match));
  matches.onFinish((transaction, _place, match) => hostDrafts.keepUnplayed(transaction, match));

  const schedules = new Schedules(base);
  matches.onStart(async (transaction, { scheduleId }) => {
    if (scheduleId !== null) await schedules.noteStarted(transaction, scheduleId);
  });
  matches.onFinish((transaction, _place, match) => schedules.noteFinished(transaction, match));

  const champions = new Champions(shared);
  const screenLinks = new ScreenLinks(base);
  const all = { ...shared, matches, schedules, champions, screenLinks, daily: new Daily(shared) };
  return { ...all, housekeeping: new Housekeeping(all) };
}
