import type { Thinker } from "../../computer/thinker.ts";
import type { GameEvent } from "../../engine/actions.ts";
import { needsPuzzle } from "../../engine/dealing.ts";
import { Refused, refused } from "../../language/message.ts";
import { isBundledPack } from "../../packs/bundled.ts";
import type { Contents } from "../../packs/contents.ts";
import type { Library } from "../../packs/library.ts";
import type { Transaction, Transactions } from "../../store/transaction.ts";
import type { InFlight } from "../../support/in-flight.ts";
import type { Log } from "../../support/log.ts";
import { secureSeed, shortId } from "../../support/secrets.ts";
import { type ExpectedRevision, isDmScope, type Place, type Request } from "../request.ts";
import type { Settings } from "../server/settings.ts";
import type { Standings } from "../standings/standings.ts";
import type {
  Command,
  ConfigureCommand,
  Display,
  PureCommand,
  StartCommand,
  SystemAction,
  Transition,
} from "./commands.ts";
import { changedConfig, configFor } from "./config.ts";
import { dealIfNeeded } from "./dealing.ts";
import { MatchDeletion } from "./deletion.ts";
import type { HostDrafts } from "./host-drafts.ts";
import { openLobby, reconfigure, requireLeader } from "./lobby.ts";
import {
  type DeliveredBoard,
  type GameConfig,
  isOver,
  type Match,
  rankedResults,
} from "./match.ts";
import { reduce, refuseIfBusy } from "./reduce.ts";
import type { Rematches } from "./rematches.ts";
import type { LiveMatch, MatchLock, MatchRepository } from "./repository.ts";
import { nextRevision } from "./revision.ts";
import type { Scheduler } from "./scheduler.ts";
import { actionOnTimeout } from "./timeouts.ts";
import { ignoreStoreOutage, MatchTimers, type PauseReason, type TimerActions } from "./timers.ts";
import { MatchView } from "./view.ts";

/** A command that has been saved. */
export interface MatchChange {
  type: "changed";
  match: MatchView;
  events: readonly GameEvent[];
  display: Display;
  /** The member who asked gets a private reply, in place of a board. */
  hasPrivateReply: boolean;
  /** The interaction that asked for it, if a member did. */
  requestId: string | null;
}

export type MatchUpdate =
  | MatchChange
  /** No move was made, but what is on show may be out of date, as after a restart or an outage. */
  | { type: "refreshed"; match: MatchView }
  | { type: "deleted"; match: MatchView };

/** Adds records to the commit that ends a match, so that both are saved or neither is. */
type FinishHook = (transaction: Transaction, place: Place, match: Match) => void | Promise<void>;

/** The same for the commit that opens a match. It may throw `Refused` to stop that. */
type StartHook = (transaction: Transaction, config: GameConfig) => Promise<void>;

interface Dependencies {
  repository: MatchRepository;
  scheduler: Scheduler;
  transactions: Transactions;
  settings: Settings;
  library: Library;
  contents: Contents;
  rematches: Rematches;
  hostDrafts: HostDrafts;
  standings: Pick<Standings, "count">;
  thinker: Pick<Thinker, "decide">;
  inFlight: InFlight;
  log: Log;
}

/**
 * Runs every match. Members, clocks, computers and the bot itself all call `dispatch`, which locks
 * the channel, reduces, commits and then tells the subscribers. It knows nothing of how a match is
 * shown.
 */
export class MatchManager {
  readonly #deps: Dependencies;
  readonly #deletion: MatchDeletion;
  readonly #subscribers = new Set<(update: MatchUpdate) => void>();
  readonly #startHooks: StartHook[] = [];
  readonly #finishHooks: FinishHook[] = [];
  readonly #timers = new WeakMap<LiveMatch, MatchTimers>();

  constructor(deps: Dependencies) {
    this.#deps = deps;
    this.#deletion = new MatchDeletion({
      ...deps,
      dispatch: (command) => this.dispatch(command),
      refresh: (live) => this.#refresh(live),
    });
    deps.repository
      // Subscribers are told from here and not from `#commit`, because a write that timed out can
      // turn out later to have been saved.
      .on("saved", (live, transition) => {
        this.#timersOf(live).restart();
        this.#emit(this.#changeOf(live, transition));
      })
      .on("loaded", (live) => {
        this.#timersOf(live).restart();
        if (deps.scheduler.isReachable(live.place.scopeId))
          this.#timersOf(live).afterInterruption();
      })
      .on("unavailable", (live) => this.#timersOf(live).pause("storeUnavailable"))
      .on("available", (live) => {
        this.#timersOf(live).resume("storeUnavailable");
        this.#timersOf(live).afterInterruption();
      })
      .on("deleted", (live) => {
        this.#timersOf(live).clear();
        this.#emit({ type: "deleted", match: this.#viewOf(live) });
      });
  }

  /** How many lobbies and games are open. */
  get size(): number {
    return this.#deps.repository.size;
  }

  /** Resolves once the command is saved and the subscribers have it. Throws `Refused` to say no. */
  dispatch(command: Command): Promise<MatchChange> {
    return this.#deps.repository.withLock(command.place, async (lock) => {
      const { live } = lock;
      const requestId = command.member ? command.id : null;
      if (requestId !== null && requestId === live?.match.requestId)
        throw refused("match.repeated");
      if (command.type === "start") return this.#start(lock, command, requestId);
      if (command.type === "restore") return this.#restore(lock, command.place, command.earlier);
      if (!live) throw noMatch(command);
      if (this.#isStale(lock, live, command)) throw refused("match.stale");
      if (command.type === "configure") return this.#configure(lock, live.match, command);
      const transition = reduce(live.match, command, { now: Date.now(), seed: secureSeed() });
      return this.#commit(lock, command.place, transition, requestId);
    });
  }

  /** The match that is already in the command's place, or else the one that the command starts. */
  startOrResume(command: Request & StartCommand): Promise<MatchView> {
    return this.#deps.repository.withLock(command.place, async (lock) =>
      lock.live ? this.#viewOf(lock.live) : (await this.#start(lock, command, command.id)).match,
    );
  }

  /** A subscriber is called as soon as a change is saved, and must not wait or throw. */
  subscribe(subscriber: (update: MatchUpdate) => void): () => void {
    this.#subscribers.add(subscriber);
    return () => this.#subscribers.delete(subscriber);
  }

  onStart(hook: StartHook): void {
    this.#startHooks.push(hook);
  }

  onFinish(hook: FinishHook): void {
    this.#finishHooks.push(hook);
  }

  /** Stops a match's clock until `resume` is called with the same reason. */
  pause(match: MatchView, reason: PauseReason): void {
    const live = this.#liveOf(match);
    if (live) this.#timersOf(live).pause(reason);
  }

  /** With `since`, the clock counts as having run from that earlier time. */
  resume(match: MatchView, reason: PauseReason, since?: number): void {
    const live = this.#liveOf(match);
    if (live) this.#timersOf(live).resume(reason, since);
  }

  /** Records which message shows the match. A finished one is deleted once its end is shown. */
  markDelivered(match: MatchView, board: DeliveredBoard): void {
    const live = this.#liveOf(match);
    if (!live) return;
    const isNewMessage = board.id !== live.board?.id;
    live.board = board;
    const timers = this.#timersOf(live);
    timers.scheduleSave();
    // If either write fails, a timer tries it again.
    let writing: Promise<void> | undefined;
    if (isOver(live.match)) {
      if (board.shown >= live.match.revision) writing = this.#deps.repository.deleteFinished(live);
    } else if (isNewMessage) {
      // A restart that did not know of this message would post it again.
      writing = timers.save();
    }
    if (writing) this.#deps.inFlight.add(writing.catch(ignoreStoreOutage));
  }

  /** A channel's match as last saved, without waiting for a move that is being saved. */
  peek({ channelId }: Place): MatchView | undefined {
    const live = this.#deps.repository.peek(channelId);
    return live && this.#viewOf(live);
  }

  /** A channel's match, after any commands that are already queued have been saved. */
  async current(request: Pick<Request, "place" | "expected">): Promise<MatchView> {
    return this.#viewOf(await this.#current(request));
  }

  /** Throws what `dispatch` would. Otherwise gives the match as it is, and what would happen. */
  async dryRun(
    command: Request & PureCommand,
  ): Promise<{ match: MatchView; events: readonly GameEvent[] }> {
    const live =
      this.#deps.repository.peek(command.place.channelId) ?? (await this.#current(command));
    const { events } = reduce(live.match, command, { now: Date.now(), seed: "" });
    return { match: this.#viewOf(live), events };
  }

  /**
   * Refuses if the channel's match would stop this member from starting a game. Reads only memory.
   */
  requireFreeChannel({ place, member }: Request): void {
    const live = this.#deps.repository.peek(place.channelId);
    if (live) refuseIfBusy(live.match, member, this.#timersOf(live).timeLeftMs(), Date.now());
  }

  /** Loads the stored matches of the servers that `isOurs` picks, once `after` has resolved. */
  recover(isOurs: (scopeId: string) => boolean, after?: Promise<unknown>): Promise<void> {
    return this.#deps.repository.loadAll(isOurs, after);
  }

  forgetMember(scopeId: string, memberId: string): Promise<void> {
    return this.#deletion.forgetMember(scopeId, memberId);
  }

  forgetChannel(place: Place): Promise<void> {
    return this.#deletion.forgetChannel(place);
  }

  forgetServer(scopeId: string): Promise<void> {
    return this.#deletion.forgetServer(scopeId);
  }

  #start(lock: MatchLock, command: StartCommand, requestId: string | null): Promise<MatchChange> {
    const { transactions, rematches, hostDrafts } = this.#deps;
    const { place, member, options, parentId = null } = command;
    const { live: existing } = lock;
    const inputs = { now: Date.now(), seed: secureSeed() };
    if (existing)
      refuseIfBusy(existing.match, member, this.#timersOf(existing).timeLeftMs(), inputs.now);

    // The transaction keeps the pack from being deleted before the match has been saved with it.
    return transactions.run(place.scopeId, async (transaction) => {
      const config = await configFor(command, options, this.#deps);
      const called = await rematches.whoToPing(place, member, options);
      if (existing) {
        const ending = reduce(existing.match, { place, type: "end", why: "replaced" }, inputs);
        await this.#commit(lock, place, ending, null, transaction);
      }
      for (const hook of this.#startHooks) await hook(transaction, config);
      rematches.clear(transaction, place);
      if (member && options.typed && !options.typed.isFromPack) {
        await hostDrafts.replaceShown(transaction, member.id, options.draftTag);
      }
      const opening = openLobby(config, options, { ...inputs, id: shortId(), parentId, called });
      return this.#commit(lock, place, opening, requestId, transaction);
    });
  }

  /** A match that has ended comes back under a new id, since its result is stored under the old. */
  #restore(lock: MatchLock, place: Place, earlier: Match): Promise<MatchChange> {
    const { id, revision } = lock.live?.match ?? { ...earlier, id: shortId() };
    return this.#commit(lock, place, { match: { ...earlier, id, revision }, events: [] }, null);
  }

  #configure(lock: MatchLock, match: Match, command: ConfigureCommand): Promise<MatchChange> {
    const { place, id, expected } = command;
    if (expected && expected.gameId !== match.id) throw refused("match.gameGone");
    requireLeader(match, command);
    return this.#deps.transactions.run(place.scopeId, async (transaction) => {
      const config = await changedConfig(match, command, this.#deps);
      return this.#commit(lock, place, reconfigure(match, config), id, transaction);
    });
  }

  /**
   * Saves a transition. The match, the deck that dealt to it and whatever the finish hooks add go in
   * one commit. An ordinary move touches only the match, so it needs no transaction.
   */
  async #commit(
    lock: MatchLock,
    place: Place,
    decided: Transition,
    requestId: string | null,
    transaction?: Transaction,
  ): Promise<MatchChange> {
    const { transactions, settings, library, inFlight } = this.#deps;
    const { game } = decided.match;
    if (!transaction && (isOver(decided.match) || (game && needsPuzzle(game)))) {
      return transactions.run(place.scopeId, (opened) =>
        this.#commit(lock, place, decided, requestId, opened),
      );
    }
    const transition = transaction
      ? await this.#dealAndRecordResults(decided, place, transaction, requestId !== null)
      : decided;
    const serverSettings = await settings.of(place.scopeId);
    const before = lock.live?.match.id === transition.match.id ? lock.live : undefined;
    const match = nextRevision(transition, {
      requestId,
      settings: serverSettings,
      timeLeftMs: before && this.#timersOf(before).timeLeftMs(),
      board: before?.board ?? null,
      isDm: isDmScope(place.scopeId),
    });
    const live = await lock.save({ ...transition, match }, transaction);
    const { source } = match.config;
    if (isOver(match) && source.kind === "pack" && !isBundledPack(source.pack.id)) {
      // Delete the pack if it was replaced during the game, and was kept only for it.
      inFlight.add(library.sweep(place.scopeId));
    }
    return this.#changeOf(live, transition);
  }

  /** The parts of a transition that touch other records: results, the next puzzle and the hooks. */
  async #dealAndRecordResults(
    decided: Transition,
    place: Place,
    transaction: Transaction,
    isByMember: boolean,
  ): Promise<Transition> {
    const { contents, standings } = this.#deps;
    const dealt = await dealIfNeeded(decided, contents, transaction, isByMember);
    const { match, events } = dealt;
    const ranks = await standings.count(
      transaction,
      match.config.mode,
      rankedResults(match, events),
    );
    if (!isOver(match)) return dealt;
    for (const hook of this.#finishHooks) await hook(transaction, place, match);
    return { ...dealt, match: { ...match, ranks } };
  }

  /**
   * Whether the command is out of date: the clock was paused or reset, or a move is still unshown.
   */
  #isStale({ hasUnseenMove }: MatchLock, live: LiveMatch, command: Command): boolean {
    if (command.type === "timeUp" || command.type === "computerMove") {
      return command.expected !== undefined && !this.#timersOf(live).isTimeUp;
    }
    // A member who was told "not confirmed" is likely to be sending the same move again.
    const isSafeToRepeat =
      command.type === "stop" || (command.type === "lobby" && command.move === "leave");
    return hasUnseenMove && command.member !== undefined && !isSafeToRepeat;
  }

  readonly #timerActions: TimerActions = {
    onTimeUp: async (live) => {
      const { match } = live;
      if (isOver(match)) return this.#deps.repository.deleteFinished(live);
      // A computer thinks outside the lock, so that it holds up nobody's move.
      await this.#dispatchUnlessMovedOn(live, match, await actionOnTimeout(match, this.#deps));
    },
    onReminder: (live) => this.#dispatchUnlessMovedOn(live, live.match, { type: "remind" }),
    onUndeliverable: (live) =>
      isOver(live.match)
        ? this.#deps.repository.deleteFinished(live)
        : this.#dispatchUnlessMovedOn(live, live.match, { type: "end", why: "unreachable" }),
    onBackOnline: (live) => this.#refresh(live),
    save: (live, changes) =>
      this.#deps.repository.withLock(live.place, async (lock) => {
        const changed = changes();
        if (changed) await lock.amend(live, changed);
      }),
  };

  async #dispatchUnlessMovedOn(live: LiveMatch, seen: Match, action: SystemAction): Promise<void> {
    const expected: ExpectedRevision = { gameId: seen.id, revision: seen.revision };
    try {
      await this.dispatch({ place: live.place, expected, ...action });
    } catch (error) {
      const code = error instanceof Refused ? error.reason.code : undefined;
      if (code !== "match.stale" && code !== "match.gameGone") throw error;
    }
  }

  #current(request: Pick<Request, "place" | "expected">): Promise<LiveMatch> {
    return this.#deps.repository.withLock(request.place, async ({ live }) => {
      if (!live) throw noMatch(request);
      return live;
    });
  }

  #refresh(live: LiveMatch): void {
    this.#emit({ type: "refreshed", match: this.#viewOf(live) });
  }

  #emit(update: MatchUpdate): void {
    for (const subscriber of this.#subscribers) {
      try {
        subscriber(update);
      } catch (error) {
        this.#deps.log.error({ error }, "A subscriber to the matches failed");
      }
    }
  }

  #changeOf(live: LiveMatch, transition: Transition): MatchChange {
    const { events, display = "blocking", hasPrivateReply = false } = transition;
    const { requestId } = live.match;
    return {
      type: "changed",
      match: this.#viewOf(live),
      events,
      display,
      hasPrivateReply,
      requestId,
    };
  }

  #viewOf(live: LiveMatch): MatchView {
    return new MatchView(live, this.#timersOf(live).timeLeftMs);
  }

  #liveOf({ place, id }: MatchView): LiveMatch | undefined {
    return this.#deps.repository.find(place, id);
  }

  #timersOf(live: LiveMatch): MatchTimers {
    let timers = this.#timers.get(live);
    if (!timers) {
      timers = new MatchTimers(live, this.#deps.scheduler, this.#timerActions);
      this.#timers.set(live, timers);
    }
    return timers;
  }
}

function noMatch({ expected }: Pick<Command, "expected">): Refused {
  return refused(expected ? "match.gameGone" : "match.noGame");
}
