import { beginsTurn, type GameEvent } from "../../engine/actions.ts";
import type { Game } from "../../engine/game.ts";
import { peopleSeated, personToMove, seatAt, toMove } from "../../engine/seats.ts";
import type { ServerSettings } from "../server/settings.ts";
import { clockFor, isSameWait, withReminder } from "./clock.ts";
import type { Transition } from "./commands.ts";
import { type Board, hostOf, type LogEntry, type Match, type PendingPing } from "./match.ts";

// A match stores what its channel has still to be told. So a move gives the same board whether it
// is shown at once, after an outage or after a crash.

const MOST_LOG_ENTRIES = 16;
/** A crowd's answers are private, and an uncovered letter needs no sentence. */
const NOT_NARRATED: readonly GameEvent["type"][] = ["answered", "uncovered"];

interface Circumstances {
  /** The interaction that asked for the change, if a member did. */
  requestId: string | null;
  settings: Pick<ServerSettings, "turnSeconds" | "pings">;
  /** What is left on the running clock. */
  timeLeftMs: number | undefined;
  board: Board | null;
  isDm: boolean;
}

/** The match to save after a transition: its next revision, with its clock, log and ping. */
export function nextRevision(transition: Transition, circumstances: Circumstances): Match {
  const { match, events, keepsClock = false, keepsControls = false } = transition;
  const { requestId, settings, timeLeftMs = match.clock.leftMs, board, isDm } = circumstances;
  const revision = match.revision + 1;
  const wasAsked = requestId !== null;

  let clock = clockFor(match, { turnSeconds: settings.turnSeconds, isDm });
  // A newcomer can put a lone player on the clock, who must then be told.
  const startsClock = keepsClock && match.clock.kind === "idle" && clock.kind === "deadline";
  const isTurnNew = startsClock || (match.game !== null && isNewTurn(events, match.game));
  const turnSince = isTurnNew ? revision : match.turnSince;
  const summons = nextPing(transition, circumstances, isTurnNew);
  const wasPinged = summons.callsMover && summons.revision >= turnSince;
  if (keepsClock && isSameWait(match.clock, clock)) {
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
    summons,
    freshSince: keepsControls ? match.freshSince : revision,
    computerTries: keepsControls ? match.computerTries : 0,
    lines: appendToLog(match.lines, { revision, events: [...events], wasAsked }, board),
    unseenMs: 0,
  };
}

/** A new turn gets a new message, and so does whatever could otherwise go unnoticed. */
function nextPing(
  { match, events, pings }: Transition,
  { requestId, settings, board }: Circumstances,
  isTurnNew: boolean,
): PendingPing {
  const mightGoUnnoticed = requestId === null && (!match.game || events.some(isDeparture));
  if (!isTurnNew && !mightGoUnnoticed && !pings) return match.summons;
  const unsent = isPingPending(match.summons, board) ? match.summons : undefined;
  const isMoversTurn = pings === "mover" || (isTurnNew && settings.pings === "turn");
  return {
    revision: match.revision + 1,
    callsMover: (isMoversTurn && isKeepingOthersWaiting(match)) || unsent?.callsMover === true,
    called: typeof pings === "object" ? pings : (unsent?.called ?? null),
  };
}

/** Someone who plays alone, or only against computers, is watching and needs no ping. */
function isKeepingOthersWaiting({ game, plan, isPaused }: Match): boolean {
  if (!game || isPaused || !personToMove(game)) return false;
  return peopleSeated(game).length > 1 || hostOf(plan) !== null;
}

export function isPingPending(ping: PendingPing, board: Board | null): boolean {
  return board === null || board.shown < ping.revision;
}

/** Drops what earlier boards have told, and all but the latest entries. Answers are never lost. */
function appendToLog(log: readonly LogEntry[], entry: LogEntry, board: Board | null): LogEntry[] {
  const entries = log.filter(({ revision }) => revision >= (board?.from ?? 0));
  const events = entry.events.filter(({ type }) => !NOT_NARRATED.includes(type));
  if (events.length > 0) entries.push({ ...entry, events });
  return entries.filter((it, at) => at >= entries.length - MOST_LOG_ENTRIES || showsAnswer(it));
}

export function showsAnswer({ events }: LogEntry): boolean {
  return events.some(({ type }) => type === "answerShown");
}

/** One computer passing to another does not count: a message for each would hit a rate limit. */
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
