import type { GameEvent } from "../engine/actions.ts";
import type { MatchManager, MatchUpdate } from "../games/matches/manager.ts";
import type { MatchView } from "../games/matches/view.ts";
import type { Place } from "../games/request.ts";
import type { Settings } from "../games/server/settings.ts";
import { Refused } from "../language/message.ts";
import { translatorFor } from "../language/translator.ts";
import type { InFlight } from "../support/in-flight.ts";
import { SECOND } from "../support/time.ts";
import { frameOf, type Look, msLeftIn } from "./frame.ts";
import { type Frame, HEARTBEAT_MS } from "./protocol.ts";
import { Viewers } from "./viewers.ts";

/** Changes that come quicker, such as a crowd's answers, share a frame. */
const LEAST_GAP_MS = 50;

export interface FeedDependencies {
  matches: Pick<MatchManager, "current">;
  settings: Pick<Settings, "of" | "languageIn">;
  inFlight: InFlight;
  /** Adds to each frame before it is sent. */
  extend?(frame: Frame, match: MatchView | undefined, look: Look): Frame;
}

/** Keeps one channel's pages up to date with its games, one after another. */
export class Feed {
  readonly viewers = new Viewers(() => this.#frame(null));
  /** Settles once the channel's game and settings are known. Add no viewer before. */
  readonly ready: Promise<void>;
  /** The latest game. It stays after its end, so that its result stays on show. */
  match: MatchView | undefined;
  look: Look = { translator: translatorFor("en"), theme: "night" };
  readonly #place: Place;
  readonly #deps: FeedDependencies;
  readonly #ticker = setInterval(() => this.#tick(), SECOND).unref();
  #unsentEvents: GameEvent[] | null = null;
  #sendTimer: NodeJS.Timeout | undefined;
  #sentAt = 0;
  /** When the pages believe that the clock runs out. */
  #shownDueAt: number | null = null;

  constructor(place: Place, deps: FeedDependencies) {
    this.#place = place;
    this.#deps = deps;
    this.ready = this.#load();
  }

  /** Only takes note. The frame is made and sent later, so that no move waits for it. */
  update(update: MatchUpdate): void {
    const { match } = update;
    if (match.isPrivate) return;
    const isShown = match.id === this.match?.id;
    if (update.type === "deleted") {
      if (isShown && !match.isOver) this.clear();
      return;
    }
    if (update.type === "refreshed" && match.isOver && this.match && !isShown) return;

    this.match = match;
    if (!isShown) this.#unsentEvents = null;
    if (update.type === "changed") {
      if (update.display === "none") return;
      this.#unsentEvents = [...(this.#unsentEvents ?? []), ...update.events];
    }
    this.#sendSoon();
  }

  /** Goes back to waiting for a game. */
  clear(): void {
    this.match = undefined;
    this.#sendSoon();
  }

  stop(): void {
    clearInterval(this.#ticker);
    clearTimeout(this.#sendTimer);
  }

  async #load(): Promise<void> {
    // Just after a restart, this also fetches a game that has not been loaded yet.
    const match = await this.#deps.matches.current({ place: this.#place }).catch((error) => {
      if (!(error instanceof Refused)) throw error;
      return undefined;
    });
    this.match ??= match;
    await this.#readLook();
    this.#sentAt = Date.now();
    this.#shownDueAt = this.#dueAt();
  }

  async #readLook(): Promise<void> {
    const { scopeId } = this.#place;
    const settings = await this.#deps.settings.of(scopeId);
    const language = this.#deps.settings.languageIn(scopeId, settings);
    this.look = { translator: translatorFor(language), theme: settings.theme };
  }

  /** A game's clock stops whenever its players cannot move, and the pages' clocks do not. */
  #tick(): void {
    const dueAt = this.#dueAt();
    const isClockWrong = dueAt !== null && Math.abs(dueAt - (this.#shownDueAt ?? dueAt)) > SECOND;
    if (isClockWrong || Date.now() - this.#sentAt >= HEARTBEAT_MS) this.#sendSoon();
  }

  #dueAt(): number | null {
    const msLeft = this.match ? msLeftIn(this.match) : null;
    return msLeft === null ? null : Date.now() + msLeft;
  }

  #sendSoon(): void {
    const waitMs = Math.min(LEAST_GAP_MS, this.#sentAt + LEAST_GAP_MS - Date.now());
    this.#sendTimer ??= setTimeout(
      () => this.#deps.inFlight.add(this.#send()),
      Math.max(0, waitMs),
    );
  }

  async #send(): Promise<void> {
    // With the store down, the pages keep their language and colours.
    await this.#readLook().catch(() => {});
    const events = this.#unsentEvents;
    this.#sendTimer = undefined;
    this.#unsentEvents = null;
    this.#sentAt = Date.now();
    this.#shownDueAt = this.#dueAt();
    this.viewers.send(this.#frame(events));
  }

  #frame(events: readonly GameEvent[] | null): Frame {
    const frame = frameOf(this.match, events, this.look);
    return this.#deps.extend?.(frame, this.match, this.look) ?? frame;
  }
}
