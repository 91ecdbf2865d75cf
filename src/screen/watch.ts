// The server behind `/wof screen`. Its pages can only watch.
import type { IncomingMessage } from "node:http";
import type { MatchManager } from "../games/matches/manager.ts";
import type { ScreenLinks } from "../games/screen-links.ts";
import { languageOfLocale, translatorFor } from "../language/translator.ts";
import type { Log } from "../support/log.ts";
import { MINUTE } from "../support/time.ts";
import { Feed, type FeedDependencies } from "./feed.ts";
import { type Look, messageFrame } from "./frame.ts";
import { type Call, sendStatus, servePage } from "./http.ts";
import { turnAway } from "./viewers.ts";

/** One link cannot take every place, and so shut out the other channels. */
const MOST_VIEWERS = { link: 2000, process: 5000 };
/** Beyond the viewers' own, for pages that are loading or being turned away. */
const SPARE_CONNECTIONS = 1000;
/** A finished game names players who may since have asked to be forgotten, so it does not stay. */
const RESULT_MINUTES = 10;

interface Dependencies extends FeedDependencies {
  matches: Pick<MatchManager, "current" | "subscribe">;
  screenLinks: ScreenLinks;
  log: Log;
}

interface WatchOptions {
  host: string;
  port: number;
  /** Picks the servers whose games this process runs. */
  isOurs(scopeId: string): boolean;
  mostViewers?: typeof MOST_VIEWERS;
}

/** Resolves, once it is listening, to the way to stop it. */
export async function serveScreens(options: WatchOptions, deps: Dependencies): Promise<() => void> {
  const { host, port, isOurs, mostViewers = MOST_VIEWERS } = options;
  await deps.screenLinks.load(isOurs);
  const audience = new Audience(deps, mostViewers);
  const server = await servePage({
    host,
    port,
    advice: "Choose another SCREEN_PORT or SCREEN_HOST.",
    log: deps.log,
    handle: (call) => audience.admit(call),
  });
  server.maxConnections = mostViewers.process + SPARE_CONNECTIONS;
  const stopFollowing = audience.follow();
  return () => {
    stopFollowing();
    server.close().closeAllConnections();
  };
}

interface Watched {
  secret: string;
  feed: Feed;
  minutesOver: number;
}

/** The channels that someone is watching. The others cost a move one look-up in a map. */
class Audience {
  readonly #deps: Dependencies;
  readonly #mostViewers: typeof MOST_VIEWERS;
  readonly #byChannel = new Map<string, Watched>();
  #viewers = 0;

  constructor(deps: Dependencies, mostViewers: typeof MOST_VIEWERS) {
    this.#deps = deps;
    this.#mostViewers = mostViewers;
  }

  /** Follows the games and the links, until the function that it returns is called. */
  follow(): () => void {
    const { matches, screenLinks } = this.#deps;
    const unsubscribe = matches.subscribe((update) =>
      this.#byChannel.get(update.match.place.channelId)?.feed.update(update),
    );
    screenLinks.on("removed", ({ channelId }) => {
      const feed = this.#byChannel.get(channelId)?.feed;
      feed?.viewers.close(messageFrame("screen.gone", feed.look));
      this.#drop(channelId);
    });
    const timer = setInterval(() => this.#eachMinute(), MINUTE);
    return () => {
      unsubscribe();
      clearInterval(timer);
      for (const channelId of this.#byChannel.keys()) this.#drop(channelId);
    };
  }

  async admit({ request, response, secret, route }: Call): Promise<void> {
    if (route !== "GET events") return sendStatus(response, 404);
    const { screenLinks, inFlight } = this.#deps;
    const feed = await this.#feedOf(secret);
    // The link may have been revoked while the game was loading.
    if (!feed || !screenLinks.placeOf(secret)) {
      return turnAway(response, messageFrame("screen.gone", browserLook(request)));
    }
    const most = this.#mostViewers;
    if (feed.viewers.size >= most.link || this.#viewers >= most.process) {
      return turnAway(response, messageFrame("screen.full", feed.look));
    }
    if (response.destroyed) return;
    this.#viewers++;
    response.on("close", () => this.#viewers--);
    feed.viewers.add(response);
    inFlight.add(screenLinks.markUsed(secret));
  }

  async #feedOf(secret: string): Promise<Feed | undefined> {
    const place = this.#deps.screenLinks.placeOf(secret);
    if (!place) return undefined;
    const feed = this.#byChannel.get(place.channelId)?.feed ?? new Feed(place, this.#deps);
    this.#byChannel.set(place.channelId, { secret, feed, minutesOver: 0 });
    try {
      await feed.ready;
    } catch (error) {
      this.#drop(place.channelId);
      throw error;
    }
    return this.#byChannel.get(place.channelId)?.feed === feed ? feed : this.#feedOf(secret);
  }

  #eachMinute(): void {
    const { screenLinks, inFlight } = this.#deps;
    for (const [channelId, watched] of this.#byChannel) {
      const { secret, feed } = watched;
      watched.minutesOver = feed.match?.isOver ? watched.minutesOver + 1 : 0;
      if (watched.minutesOver > RESULT_MINUTES) feed.clear();
      if (feed.viewers.size > 0) inFlight.add(screenLinks.markUsed(secret));
      else this.#drop(channelId);
    }
    inFlight.add(screenLinks.deleteExpired());
  }

  #drop(channelId: string): void {
    this.#byChannel.get(channelId)?.feed.stop();
    this.#byChannel.delete(channelId);
  }
}

/** A link that leads nowhere has no server to take a language from. */
function browserLook({ headers }: IncomingMessage): Look {
  const language = languageOfLocale(headers["accept-language"]?.split(/[,;]/)[0]) ?? "en";
  return { translator: translatorFor(language), theme: "night" };
}
