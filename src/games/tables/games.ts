import type { Move } from "../../engine/actions.ts";
import { actorOf, peopleSeated, withoutTraceOf } from "../../engine/seats.ts";
import { viewOf } from "../../engine/view.ts";
import { type Refused, refused } from "../../language/message.ts";
import { UnreadableRecord } from "../../store/errors.ts";
import type { Store } from "../../store/store.ts";
import { SECOND } from "../../support/time.ts";
import type { Place, Request } from "../request.ts";
import { GIVE_WAY_MS } from "./clock.ts";
import { closeLobby, type LobbyMove, lobbyStep, openLobby } from "./lobby.ts";
import {
  clearMementos,
  forgetChannelInMementos,
  forgetMemberInMementos,
  hostDraftOf,
  keepHostDraft,
  lastPlayers,
} from "./mementos.ts";
import { makePlan, type Wishes } from "./plan.ts";
import { type Recording, record } from "./record.ts";
import { actionStep, checkSameGame, isGuarded, moveStep, type Step } from "./steps.ts";
import { hostOf, isOver, type Summons, type Table } from "./table.ts";
import type { Running, Tables, Update, Visit } from "./tables.ts";

interface Dependencies extends Recording {
  store: Store;
  tables: Tables;
  announce(update: Update): void;
}

/** What members can ask of a channel's game. Each call saves and returns, or throws `Refused`. */
export class Games {
  readonly #deps: Dependencies;

  constructor(deps: Dependencies) {
    this.#deps = deps;
  }

  start(request: Request, wishes: Wishes, parentId: string | null): Promise<Update> {
    const { tables, transactions, announce } = this.#deps;
    return tables.visit(request.place, async (visit) => {
      const { running } = visit;
      if (running) checkGivesWay(running, request);
      // The transaction keeps the pack from being deleted before the table pins it.
      return transactions.run(request.place.serverId, async (transaction) => {
        const plan = await makePlan(this.#deps, request, wishes);
        const called = await this.#whoToCall(request, wishes);
        if (running) {
          const ending = actionStep(running.table, { type: "end", ending: "idle" });
          announce(await record(this.#deps, visit, ending, { transaction }));
        }
        clearMementos(transaction, request, hostOf(plan) !== null);
        const opening = openLobby(plan, wishes, { parentId, called });
        return record(this.#deps, visit, opening, { transaction, requestId: request.id });
      });
    });
  }

  /** Throws if the channel is known to be taken, so that a host does not type in vain. */
  checkFree(request: Request): void {
    const running = this.#deps.tables.peek(request.place.channelId);
    if (running) checkGivesWay(running, request);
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
    return this.#change(request, (table) => seatingStep(table, request, move), evenIfUnseen);
  }

  move(request: Request, move: Move): Promise<Update> {
    return this.#change(request, (table) => moveStep(table, request, move));
  }

  skip(request: Request): Promise<Update> {
    return this.#change(request, (table) => {
      if (!mayIntervene(table, request)) throw refused("table.cannotSkip");
      return actionStep(table, { type: "skip" });
    });
  }

  /** Frees the channel. Null means that its record was unreadable, and has been deleted. */
  async stop(request: Request): Promise<Update | null> {
    const decide = (table: Table): Step => {
      if (!mayIntervene(table, request)) throw refused("table.cannotStop");
      return stopStep(table, request);
    };
    try {
      return await this.#change(request, decide, true);
    } catch (error) {
      if (!(error instanceof UnreadableRecord)) throw error;
      if (!request.isModerator) throw refused("table.cannotStop");
      await this.#deps.tables.discard(request.place);
      return null;
    }
  }

  /** The table as it stands, once the moves before this request are in. */
  look(request: Request): Promise<Running> {
    return this.#deps.tables.visit(request.place, async ({ running }) => {
      if (!running) throw missing(request);
      return running;
    });
  }

  /**
   * The table as it is, and the events that `move` would cause. Throws what `move` would, changes
   * nothing, and does not wait for a move being saved.
   */
  async rehearse(request: Request, move: Move): Promise<Pick<Step, "table" | "events">> {
    const { table } = this.#deps.tables.peek(request.place.channelId) ?? (await this.look(request));
    return { table, events: moveStep(table, request, move).events };
  }

  /** Takes a member out of every game in the server, and their id and name out of its records. */
  async forgetMember(request: Request): Promise<void> {
    const { tables, transactions, store } = this.#deps;
    const { serverId } = request.place;
    const { id } = request.member;
    await tables.settled(serverId);
    const inDoubt = tables.unknownIn(serverId).filter((at) => tables.isInDoubt(at.channelId));
    for (const place of inDoubt) await tables.visit(place, async () => {});
    for (const running of tables.inServer(serverId)) {
      if (!mentions(running.table, id)) continue;
      await tables.visit(running.place, (visit) => this.#unseat(visit, running, request));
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

  #change(request: Request, decide: (table: Table) => Step, evenIfUnseen = false): Promise<Update> {
    return this.#deps.tables.visit(request.place, async (visit) => {
      const { running, isUnseen } = visit;
      if (!running) throw missing(request);
      if (running.table.requestId === request.id) throw refused("table.repeated");
      // A member who was told "not confirmed" is likely to be sending the same move again.
      if (isUnseen && !evenIfUnseen) throw refused("table.stale");
      return record(this.#deps, visit, decide(running.table), { requestId: request.id });
    });
  }

  async #whoToCall({ place, member }: Request, wishes: Wishes): Promise<Summons["called"]> {
    const { isRematch, guests = [], teams, seats, computers } = wishes;
    const hasOneSeat = !teams && seats === (computers ?? 0) + 1;
    if (isRematch && hasOneSeat) return null;
    const all = isRematch ? await lastPlayers(this.#deps.store, place) : guests.map(({ id }) => id);
    const ids = all.filter((id) => id !== member.id);
    return ids.length > 0 ? { ids, why: isRematch ? "rematch" : "seated" } : null;
  }

  async #unseat(visit: Visit, running: Running, request: Request): Promise<void> {
    const { table } = running;
    const { id } = request.member;
    const isHost = hostOf(table.plan)?.id === id;
    if (running !== visit.running || !(isHost || isSeated(table, id))) {
      await visit.amend(running, scrubbed(table, id));
      return;
    }
    const step = isHost ? stopStep(table, request) : seatingStep(table, request, "leave");
    const leaving = { ...step, table: scrubbed(step.table, id) };
    this.#deps.announce(await record(this.#deps, visit, leaving));
  }

  /** Deletes the server's tables that `isDeleted` picks. False if there were none. */
  async #discard(
    serverId: string,
    isDeleted: (place: Place, parentId?: string | null) => boolean,
  ): Promise<boolean> {
    const { tables } = this.#deps;
    await tables.settled(serverId);
    const known = tables.inServer(serverId).filter((it) => isDeleted(it.place, it.table.parentId));
    const unknown = tables.unknownIn(serverId).filter((place) => isDeleted(place));
    await Promise.all([
      ...known.map((it) => (isOver(it.table) ? tables.release(it) : tables.discard(it.place))),
      ...unknown.map((place) => tables.discard(place)),
    ]);
    return known.length + unknown.length > 0;
  }
}

function missing({ stamp }: Request): Refused {
  return refused(stamp ? "table.gameGone" : "table.noGame");
}

function seatingStep(table: Table, request: Request, move: LobbyMove): Step {
  checkSameGame(table, request);
  const isAnyTime = move === "join" || move === "leave";
  if (table.game && isAnyTime) return moveStep(table, request, { type: move });
  return lobbyStep(table, request, move);
}

function mayIntervene(table: Table, { member, isModerator }: Request): boolean {
  return isModerator === true || hostOf(table.plan)?.id === member.id;
}

function stopStep(table: Table, { member }: Request): Step {
  const isHost = hostOf(table.plan)?.id === member.id;
  if (!table.game) return closeLobby(table, isHost ? "cancelled" : "stopped");
  return actionStep(
    table,
    isHost ? { type: "callOff", playerId: member.id } : { type: "end", ending: "stopped" },
  );
}

function isSeated({ game, waiting }: Table, memberId: string): boolean {
  return game ? actorOf(game, memberId) !== null : waiting.some(({ id }) => id === memberId);
}

/** An ordinary game with one idle person in it gives way to another member. Nothing else does. */
function checkGivesWay({ table, countdown }: Running, request: Request): void {
  const { game, plan, clock } = table;
  if (table.requestId === request.id) throw refused("table.repeated");
  if (hostOf(plan)?.id === request.member.id) throw refused("busy.hosting");
  if (isSeated(table, request.member.id)) throw refused("busy.seated");
  if (!game) throw refused("busy.lobby");
  if (isGuarded(plan) || peopleSeated(game).length > 1) {
    if (game.stage.kind === "crowd") throw refused("busy.crowd");
    throw refused(viewOf(game).canJoin ? "busy.joinable" : "busy.elsewhere");
  }
  const now = Date.now();
  const waitMs = GIVE_WAY_MS - (clock.periodMs - countdown.leftAt(now));
  if (waitMs > 0) throw refused("busy.idle", { at: Math.round((now + waitMs) / SECOND) });
}

function mentions(table: Table, memberId: string): boolean {
  return JSON.stringify(table).includes(JSON.stringify(memberId));
}

function scrubbed(table: Table, memberId: string): Table {
  const { plan, game, lobbyEvent, summons, waiting } = table;
  const blanked = <T extends { id: string }>(person: T): T =>
    person.id === memberId ? { ...person, id: "", name: "" } : person;
  const called = summons.called && {
    ...summons.called,
    ids: summons.called.ids.filter((id) => id !== memberId),
  };
  return {
    ...table,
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
