import { beginsTurn, type GameEvent } from "../../engine/actions.ts";
import type { Game } from "../../engine/game.ts";
import { seatAt, toMove } from "../../engine/seats.ts";
import { type Clock, clockFor, isSameWait } from "./clock.ts";
import type { Transition } from "./commands.ts";
import type { Board, LogEntry, Match, PendingPing } from "./match.ts";

// A match stores what its channel has still to be told. So a move gives the same board whether it
// is shown at once, after an outage or after a crash.

const MOST_LOG_ENTRIES = 16;
/** A crowd's answers are private, and an uncovered letter needs no sentence. */
const NOT_NARRATED: readonly GameEvent["type"][] = ["answered", "uncovered"];

interface Circumstances {
  /** The interaction that asked for the change, if a member did. */
  requestId: string | null;
  turnSeconds: number;
  /** What is left on the running clock. */
  timeLeftMs: number | undefined;
  board: Board | null;
}

/** The match to save after a transition: its next revision, with its clock, log and ping. */
export function nextRevision(
  { match, events, keepsClock = false, keepsControls = false }: Transition,
  { requestId, turnSeconds, timeLeftMs = match.clock.leftMs, board }: Circumstances,
): Match {
  const revision = match.revision + 1;
  const wasAsked = requestId !== null;
  let clock: Clock = clockFor(match.game, turnSeconds);
  if (keepsClock && isSameWait(match.clock, clock)) clock = { ...match.clock, leftMs: timeLeftMs };

  // A newcomer can put a lone player on the clock, who must then be told.
  const startsClock = keepsClock && match.clock.kind === "idle" && clock.kind === "deadline";
  const callsMover = startsClock || (match.game !== null && isNewTurn(events, match.game));
  const mightGoUnnoticed = !wasAsked && (!match.game || events.some(isDeparture));
  const pending = isPingPending(match.summons, board) ? match.summons : undefined;

  return {
    ...match,
    revision,
    requestId,
    clock,
    board,
    freshSince: keepsControls ? match.freshSince : revision,
    computerTries: keepsControls ? match.computerTries : 0,
    lines: appendToLog(match.lines, { revision, events: [...events], wasAsked }, board),
    summons:
      callsMover || mightGoUnnoticed
        ? {
            revision,
            callsMover: callsMover || pending?.callsMover === true,
            called: pending?.called ?? null,
          }
        : match.summons,
    unseenMs: 0,
  };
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
