import { beginsTurn, type GameEvent } from "../../engine/actions.ts";
import type { Game } from "../../engine/game.ts";
import { peopleSeated, personToMove, seatAt, toMove } from "../../engine/seats.ts";
import type { ServerSettings } from "../server/settings.ts";
import { canKeepClock, clockFor, withReminder } from "./clock.ts";
import type { Transition } from "./commands.ts";
import {
  type DeliveredBoard,
  hostOf,
  type LogEntry,
  type Match,
  type PendingPing,
} from "./match.ts";

// A match stores its unshown events and its pending ping, so that a move gives the same board
// whether it is shown at once, after an outage or after a crash.

const MOST_LOG_ENTRIES = 16;
/** A crowd's answers are private, and an uncovered letter needs no sentence. */
const NOT_NARRATED: readonly GameEvent["type"][] = ["answered", "uncovered"];

interface RevisionInputs {
  /** The interaction that asked for the change, if a member did. */
  requestId: string | null;
  settings: Pick<ServerSettings, "turnSeconds" | "pings">;
  /** What is left on the running clock. */
  timeLeftMs: number | undefined;
  board: DeliveredBoard | null;
  isDm: boolean;
}

/** The match to save after a transition: its next revision, with its clock, log and ping. */
export function nextRevision(transition: Transition, inputs: RevisionInputs): Match {
  const { match, events, keepsClock = false, keepsControls = false } = transition;
  const { requestId, settings, timeLeftMs = match.clock.leftMs, board, isDm } = inputs;
  const revision = match.revision + 1;
  const wasAsked = requestId !== null;

  let clock = clockFor(match, { turnSeconds: settings.turnSeconds, isDm });
  // A lone player has no deadline. When someone joins they get one, and must be told.
  const startsClock = keepsClock && match.clock.kind === "idle" && clock.kind === "deadline";
  const isTurnNew = startsClock || (match.game !== null && isNewTurn(events, match.game));
  const turnSince = isTurnNew ? revision : match.turnSince;
  const ping = nextPing(transition, inputs, isTurnNew);
  const wasPinged = ping.callsMover && ping.revision >= turnSince;
  if (keepsClock && canKeepClock(match.clock, clock)) {
    clock = { ...match.clock, leftMs: timeLeftMs };
  } else if (settings.pings === "slow" && !wasPinged && isKeepingOthersWaiting(match)) {
    clock = withReminder(clock);
  }

  return {
    ...match,
    revision,
    requestId,
    clock,
    board,
    turnSince,
    ping,
    freshSince: keepsControls ? match.freshSince : revision,
    computerTries: keepsControls ? match.computerTries : 0,
    log: appendToLog(match.log, { revision, events: [...events], wasAsked }, board),
    unseenMs: 0,
  };
}

/** A new turn gets a new message, and so does whatever could otherwise go unnoticed. */
function nextPing(
  { match, events, pings }: Transition,
  { requestId, settings, board }: RevisionInputs,
  isTurnNew: boolean,
): PendingPing {
  const mightGoUnnoticed = requestId === null && (!match.game || events.some(isDeparture));
  if (!isTurnNew && !mightGoUnnoticed && !pings) return match.ping;
  const unsent = isPingPending(match.ping, board) ? match.ping : undefined;
  const isMoversTurn = pings === "mover" || (isTurnNew && settings.pings === "turn");
  return {
    revision: match.revision + 1,
    callsMover: (isMoversTurn && isKeepingOthersWaiting(match)) || unsent?.callsMover === true,
    called: typeof pings === "object" ? pings : (unsent?.called ?? null),
  };
}

/** Someone who plays alone, or only against computers, is watching and needs no ping. */
function isKeepingOthersWaiting({ game, config, isPaused }: Match): boolean {
  if (!game || isPaused || !personToMove(game)) return false;
  return peopleSeated(game).length > 1 || hostOf(config) !== null;
}

export function isPingPending(ping: PendingPing, board: DeliveredBoard | null): boolean {
  return board === null || board.shown < ping.revision;
}

/**
 * Adds an entry, and drops those that older boards showed. The log is capped, but an entry that
 * reveals an answer is kept until it has been shown.
 */
function appendToLog(
  log: readonly LogEntry[],
  entry: LogEntry,
  board: DeliveredBoard | null,
): LogEntry[] {
  const entries = log.filter(({ revision }) => revision >= (board?.from ?? 0));
  const events = entry.events.filter(({ type }) => !NOT_NARRATED.includes(type));
  if (events.length > 0) entries.push({ ...entry, events });
  return entries.filter((it, at) => at >= entries.length - MOST_LOG_ENTRIES || showsAnswer(it));
}

export function showsAnswer({ events }: LogEntry): boolean {
  return events.some(({ type }) => type === "answerShown");
}

/**
 * A turn that passes between computers does not count: a message for each would be rate limited.
 */
function isNewTurn(events: readonly GameEvent[], game: Game): boolean {
  if (!events.some(beginsTurn)) return false;
  const [move] = events;
  const next = toMove(game);
  if (!move || !("seat" in move) || !next) return true;
  return [move.seat, next.seat].some((seat) => seatAt(game, seat).level === null);
}

function isDeparture(event: GameEvent): boolean {
  if (event.type === "ended") return event.ending === "idle" || event.ending === "replaced";
  return event.type === "left";
}
