import type { ServerResponse } from "node:http";
import type { MatchUpdate } from "../../games/matches/manager.ts";
import type { Match } from "../../games/matches/match.ts";
import type { MatchView } from "../../games/matches/view.ts";
import type { Services } from "../../games/services.ts";
import type { InFlight } from "../../support/in-flight.ts";
import { KeyedQueue } from "../../support/keyed-queue.ts";
import { Feed } from "../feed.ts";
import { frameIdOf, type Look } from "../frame.ts";
import { ANSWER_MS, type Frame, type Press, type Setup, SPIN_MS } from "../protocol.ts";
import { commandFor, controlsOf, PLACE } from "./controls.ts";
import { startGame } from "./setup.ts";

const MOST_UNDOS = 50;

/** The game on one device. The match manager runs it, as it does a channel's. */
export class PartyGame {
  readonly feed: Feed;
  readonly #services: Services;
  readonly #requests = new KeyedQueue();
  /** The match as it was before each press, the latest last. */
  #history: Match[] = [];
  #hasClock = false;
  #releaseTimer: NodeJS.Timeout | undefined;

  static async open(services: Services, inFlight: InFlight): Promise<PartyGame> {
    const game = new PartyGame(services, inFlight);
    game.#hasClock = (await services.settings.of(PLACE.scopeId)).turnSeconds > 0;
    await services.matches.recover(() => true);
    await game.feed.ready;
    return game;
  }

  private constructor(services: Services, inFlight: InFlight) {
    this.#services = services;
    const extend = (frame: Frame, match: MatchView | undefined, look: Look): Frame =>
      this.#withControls(frame, match, look);
    this.feed = new Feed(PLACE, { ...services, inFlight, extend });
    services.matches.subscribe((update) => {
      this.feed.update(update);
      // A finished game's clock is what deletes it.
      if (update.match.isOver) services.matches.resume(update.match, "awaitingBoard");
      else if (update.type !== "deleted") this.#holdClock(update);
    });
  }

  /** The game's clocks run only while a page is open. */
  addViewer(response: ServerResponse): void {
    const { viewers } = this.feed;
    const report = (): void =>
      this.#services.scheduler.setReachable(PLACE.scopeId, viewers.size > 0);
    viewers.add(response);
    response.on("close", report);
    report();
  }

  /** Does nothing while a game is on, since the form must then be an old tab's. */
  start(setup: Setup): Promise<void> {
    return this.#requests.run("", async () => {
      if (this.#services.matches.peek(PLACE)?.game) return;
      this.#hasClock = setup.turnSeconds > 0;
      await startGame(setup, this.#services);
      this.#history = [];
    });
  }

  press(press: Press): Promise<void> {
    const { matches, repository } = this.#services;
    return this.#requests.run("", async () => {
      if (press.control === "undo") return this.#undo();
      const match = matches.peek(PLACE);
      const before = repository.peek(PLACE.channelId)?.match;
      const command = match && commandFor(press, match, press.frameId === frameIdOf(match));
      if (!command || !before) return;
      await matches.dispatch(command);
      if (command.type === "pause" || command.type === "resume") return;
      this.#history = [...this.#history, before].slice(-MOST_UNDOS);
    });
  }

  stop(): void {
    this.feed.stop();
    clearTimeout(this.#releaseTimer);
  }

  async #undo(): Promise<void> {
    const earlier = this.#history.at(-1);
    if (!earlier) return;
    await this.#services.matches.dispatch({ place: PLACE, type: "restore", earlier });
    this.#history.pop();
  }

  /** The clock waits while the page acts out a move, and for good where people have no limit. */
  #holdClock(update: MatchUpdate): void {
    const { matches } = this.#services;
    const { match } = update;
    clearTimeout(this.#releaseTimer);
    matches.pause(match, "awaitingBoard");
    if (this.#waitsForever(match)) return;
    const types = update.type === "changed" ? update.events.map(({ type }) => type) : [];
    const actingMs = types.includes("spun") ? SPIN_MS : types.includes("skipped") ? ANSWER_MS : 0;
    this.#releaseTimer = setTimeout(() => matches.resume(match, "awaitingBoard"), actingMs);
  }

  /** In Discord a game that nobody plays comes to an end. Here it can wait until tomorrow. */
  #waitsForever({ game, isPaused, moverId, deadline }: MatchView): boolean {
    if (isPaused || (game?.phase.kind === "between" && game.phase.asks)) return true;
    return moverId !== undefined && !(this.#hasClock && deadline);
  }

  #withControls(frame: Frame, match: MatchView | undefined, { translator }: Look): Frame {
    const phase = match?.game?.phase;
    // Its narration would blame a moderator.
    const wasQuit = phase?.kind === "over" && phase.ending === "stopped";
    return {
      ...frame,
      narration: wasQuit ? "" : frame.narration,
      msLeft: match && this.#waitsForever(match) ? null : frame.msLeft,
      controls: controlsOf(match, this.#history.length > 0, translator),
    };
  }
}
