import type { Move } from "../../engine/actions.ts";
import { actorOf, peopleSeated, withoutTraceOf } from "../../engine/seats.ts";
import { viewOf } from "../../engine/view.ts";
import { type Refused, refused } from "../../language/message.ts";
import { UnreadableRecord } from "../../store/errors.ts";
import type { Store } from "../../store/store.ts";
import { SECOND } from "../../support/time.ts";
import type { Place, Request } from "../request.ts";
import { GIVE_WAY_MS } from "./clock.ts";
import { type Recording, record } from "./commit.ts";
import { makePlan, type StartOptions } from "./config.ts";
import { closeLobby, type LobbyMove, lobbyStep, openLobby } from "./lobby.ts";
import { hostOf, isOver, type Match, type Summons } from "./match.ts";
import {
  clearMementos,
  forgetChannelInMementos,
  forgetMemberInMementos,
  hostDraftOf,
  keepHostDraft,
  lastPlayers,
} from "./mementos.ts";
import { actionStep, checkSameGame, isGuarded, moveStep, type Step } from "./reduce.ts";
import type { LiveMatch, MatchRepository, Update, Visit } from "./repository.ts";

interface Dependencies extends Recording {
  store: Store;
  repository: MatchRepository;
  announce(update: Update): void;
}

/** What members can ask of a channel's game. Each call saves and returns, or throws `Refused`. */
export class MatchManager {
  readonly #deps: Dependencies;

  constructor(deps: Dependencies) {
    this.#deps = deps;
  }

  get size(): number {
    return this.#deps.repository.size;
  }

  recover(isOurs: (serverId: string) => boolean, after?: Promise<unknown>): Promise<void> {
    return this.#deps.repository.recover(isOurs, after);
  }

  start(request: Request, options: StartOptions, parentId: string | null): Promise<Update> {
    const { repository, transactions, announce } = this.#deps;
    return repository.visit(request.place, async (visit) => {
      const { live } = visit;
      if (live) checkGivesWay(live, request);
      // The transaction keeps the pack from being deleted before the table pins it.
      return transactions.run(request.place.serverId, async (transaction) => {
        const plan = await makePlan(this.#deps, request, options);
        const called = await this.#whoToCall(request, options);
        if (live) {
          const ending = actionStep(live.match, { type: "end", ending: "idle" });
          announce(await record(this.#deps, visit, ending, { transaction }));
        }
        clearMementos(transaction, request, hostOf(plan) !== null);
        const opening = openLobby(plan, options, { parentId, called });
        return record(this.#deps, visit, opening, { transaction, requestId: request.id });
      });
    });
  }

  /** Throws if the channel is known to be taken, so that a host does not type in vain. */
  checkFree(request: Request): void {
    const live = this.#deps.repository.peek(request.place.channelId);
    if (live) checkGivesWay(live, request);
  }

  /** Keeps what a host typed, so that they can mend it. */
  keepHostDraft(request: Request, text: string): Promise<void> {
    return keepHostDraft(this.#deps.store, request, text);
  }

  hostDraftOf(request: Request): Promise<string> {
    return hostDraftOf(this.#deps.store, request);
  }

  /** Joining and leaving mean the same once the game has begun. */
  inLobby(request: Request, move: LobbyMove): Promise<Update> {
    const evenIfUnseen = move === "leave";
    return this.#change(request, (match) => seatingStep(match, request, move), evenIfUnseen);
  }

  move(request: Request, move: Move): Promise<Update> {
    return this.#change(request, (match) => moveStep(match, request, move));
  }

  skip(request: Request): Promise<Update> {
    return this.#change(request, (match) => {
      if (!mayIntervene(match, request)) throw refused("match.cannotSkip");
      return actionStep(match, { type: "skip" });
    });
  }

  /** Frees the channel. Null means that its record was unreadable, and has been deleted. */
  async stop(request: Request): Promise<Update | null> {
    const decide = (match: Match): Step => {
      if (!mayIntervene(match, request)) throw refused("match.cannotStop");
      return stopStep(match, request);
    };
    try {
      return await this.#change(request, decide, true);
    } catch (error) {
      if (!(error instanceof UnreadableRecord)) throw error;
      if (!request.isModerator) throw refused("match.cannotStop");
      await this.#deps.repository.discard(request.place);
      return null;
    }
  }

  /** The table as it stands, once the moves before this request are in. */
  look(request: Request): Promise<LiveMatch> {
    return this.#deps.repository.visit(request.place, async ({ live }) => {
      if (!live) throw missing(request);
      return live;
    });
  }

  /**
   * The table as it is, and the events that `move` would cause. Throws what `move` would, changes
   * nothing, and does not wait for a move being saved.
   */
  async dryRun(request: Request, move: Move): Promise<Pick<Step, "match" | "events">> {
    const { match } =
      this.#deps.repository.peek(request.place.channelId) ?? (await this.look(request));
    return { match, events: moveStep(match, request, move).events };
  }

  /** Takes a member out of every game in the server, and their id and name out of its records. */
  async forgetMember(serverId: string, id: string): Promise<void> {
    const request = {
      id: "",
      place: { serverId, channelId: "" },
      member: { id, name: "", level: null },
    };
    const { repository, transactions, store } = this.#deps;
    await repository.settled(serverId);
    const inDoubt = repository
      .unknownIn(serverId)
      .filter((at) => repository.isInDoubt(at.channelId));
    for (const place of inDoubt) await repository.visit(place, async () => {});
    for (const live of repository.inServer(serverId)) {
      if (!mentions(live.match, id)) continue;
      await repository.visit(live.place, (visit) => this.#unseat(visit, live, request));
    }
    await transactions.run(serverId, (transaction) =>
      forgetMemberInMementos(store, transaction, id),
    );
  }

  /** Deletes the game in a channel, and those in its threads. */
  async forgetChannel({ serverId, channelId }: Place): Promise<void> {
    const { transactions, library, store } = this.#deps;
    const isDeleted = (place: Place, parentId?: string | null): boolean =>
      place.channelId === channelId || parentId === channelId;
    if (await this.#discard(serverId, isDeleted)) await library.sweep(serverId);
    await transactions.run(serverId, (transaction) =>
      forgetChannelInMementos(store, transaction, channelId),
    );
  }

  async forgetServer(serverId: string): Promise<void> {
    await this.#discard(serverId, () => true);
  }

  #change(request: Request, decide: (match: Match) => Step, evenIfUnseen = false): Promise<Update> {
    return this.#deps.repository.visit(request.place, async (visit) => {
      const { live, isUnseen } = visit;
      if (!live) throw missing(request);
      if (live.match.requestId === request.id) throw refused("match.repeated");
      // A member who was told "not confirmed" is likely to be sending the same move again.
      if (isUnseen && !evenIfUnseen) throw refused("match.stale");
      return record(this.#deps, visit, decide(live.match), { requestId: request.id });
    });
  }

  async #whoToCall({ place, member }: Request, options: StartOptions): Promise<Summons["called"]> {
    const { isRematch, guests = [], teams, seats, computers } = options;
    const hasOneSeat = !teams && seats === (computers ?? 0) + 1;
    if (isRematch && hasOneSeat) return null;
    const all = isRematch ? await lastPlayers(this.#deps.store, place) : guests.map(({ id }) => id);
    const ids = all.filter((id) => id !== member.id);
    return ids.length > 0 ? { ids, why: isRematch ? "rematch" : "seated" } : null;
  }

  async #unseat(visit: Visit, live: LiveMatch, request: Request): Promise<void> {
    const { match } = live;
    const { id } = request.member;
    const isHost = hostOf(match.plan)?.id === id;
    if (live !== visit.live || !(isHost || isSeated(match, id))) {
      await visit.amend(live, scrubbed(match, id));
      return;
    }
    const step = isHost ? stopStep(match, request) : seatingStep(match, request, "leave");
    const leaving = { ...step, match: scrubbed(step.match, id) };
    this.#deps.announce(await record(this.#deps, visit, leaving));
  }

  /** Deletes the server's tables that `isDeleted` picks. False if there were none. */
  async #discard(
    serverId: string,
    isDeleted: (place: Place, parentId?: string | null) => boolean,
  ): Promise<boolean> {
    const { repository } = this.#deps;
    await repository.settled(serverId);
    const known = repository
      .inServer(serverId)
      .filter((it) => isDeleted(it.place, it.match.parentId));
    const unknown = repository.unknownIn(serverId).filter((place) => isDeleted(place));
    await Promise.all([
      ...known.map((it) =>
        isOver(it.match) ? repository.release(it) : repository.discard(it.place),
      ),
      ...unknown.map((place) => repository.discard(place)),
    ]);
    return known.length + unknown.length > 0;
  }
}

function missing({ stamp }: Request): Refused {
  return refused(stamp ? "match.gameGone" : "match.noGame");
}

function seatingStep(match: Match, request: Request, move: LobbyMove): Step {
  checkSameGame(match, request);
  const isAnyTime = move === "join" || move === "leave";
  if (match.game && isAnyTime) return moveStep(match, request, { type: move });
  return lobbyStep(match, request, move);
}

function mayIntervene(match: Match, { member, isModerator }: Request): boolean {
  return isModerator === true || hostOf(match.plan)?.id === member.id;
}

function stopStep(match: Match, { member }: Request): Step {
  const isHost = hostOf(match.plan)?.id === member.id;
  if (!match.game) return closeLobby(match, isHost ? "cancelled" : "stopped");
  return actionStep(
    match,
    isHost ? { type: "callOff", playerId: member.id } : { type: "end", ending: "stopped" },
  );
}

function isSeated({ game, waiting }: Match, memberId: string): boolean {
  return game ? actorOf(game, memberId) !== null : waiting.some(({ id }) => id === memberId);
}

/** An ordinary game with one idle person in it gives way to another member. Nothing else does. */
function checkGivesWay({ match, countdown }: LiveMatch, request: Request): void {
  const { game, plan, clock } = match;
  if (match.requestId === request.id) throw refused("match.repeated");
  if (hostOf(plan)?.id === request.member.id) throw refused("busy.hosting");
  if (isSeated(match, request.member.id)) throw refused("busy.seated");
  if (!game) throw refused("busy.lobby");
  if (isGuarded(plan) || peopleSeated(game).length > 1) {
    if (game.stage.kind === "crowd") throw refused("busy.crowd");
    throw refused(viewOf(game).canJoin ? "busy.joinable" : "busy.elsewhere");
  }
  const now = Date.now();
  const waitMs = GIVE_WAY_MS - (clock.periodMs - countdown.leftAt(now));
  if (waitMs > 0) throw refused("busy.idle", { at: Math.round((now + waitMs) / SECOND) });
}

function mentions(match: Match, memberId: string): boolean {
  return JSON.stringify(match).includes(JSON.stringify(memberId));
}

function scrubbed(match: Match, memberId: string): Match {
  const { plan, game, lobbyEvent, summons, waiting } = match;
  const blanked = <T extends { id: string }>(person: T): T =>
    person.id === memberId ? { ...person, id: "", name: "" } : person;
  const called = summons.called && {
    ...summons.called,
    ids: summons.called.ids.filter((id) => id !== memberId),
  };
  return {
    ...match,
    plan: { ...plan, starter: blanked(plan.starter) },
    waiting: waiting.map(blanked),
    game: game && withoutTraceOf(game, memberId),
    lobbyEvent:
      lobbyEvent && "player" in lobbyEvent
        ? { ...lobbyEvent, player: blanked(lobbyEvent.player) }
        : lobbyEvent,
    summons: { ...summons, called },
  };
}
