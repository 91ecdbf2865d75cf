import { beginsTurn, type GameEvent } from "../../engine/actions.ts";
import type { Game } from "../../engine/game.ts";
import { seatAt, toMove } from "../../engine/seats.ts";
import { type Board, isOver, type Line, type Match } from "./match.ts";

// What a channel has still to be told, worked out from the stored table alone. So the same board
// comes of a move whether it is shown at once, after an outage or after a crash.

const MOST_LINES = 16;

/** A crowd's answers are private, and an uncovered letter speaks for itself. */
const UNTOLD: readonly GameEvent["type"][] = ["answered", "uncovered"];

/** Brings the lines and summons of a table's newest revision up to date with what caused it. */
export function addNews(
  match: Match,
  events: readonly GameEvent[],
  { wasAsked, startsClock }: { wasAsked: boolean; startsClock: boolean },
): void {
  const { revision, game, board, summons } = match;
  const told = events.filter(({ type }) => !UNTOLD.includes(type));
  const lines = match.lines.filter((line) => line.revision >= (board?.from ?? 0));
  if (told.length > 0) lines.push({ revision, events: told, wasAsked });
  match.lines = lines.filter((line, at) => at >= lines.length - MOST_LINES || tellsAnswer(line));

  // A message for each of a run of computers' turns would pass a channel's rate limit.
  const callsMover =
    startsClock || (game !== null && events.some(beginsTurn) && !isBetweenComputers(events, game));
  const mightGoUnseen = !wasAsked && (!game || events.some(isDeparture));
  if (!callsMover && !mightGoUnseen) return;
  const owed = isSummonsOwed(match, board) ? summons : undefined;
  match.summons = {
    revision,
    callsMover: callsMover || !!owed?.callsMover,
    called: owed?.called ?? null,
  };
}

function tellsAnswer({ events }: Line): boolean {
  return events.some(({ type }) => type === "answerShown");
}

function isBetweenComputers([move]: readonly GameEvent[], game: Game): boolean {
  const next = toMove(game);
  if (!move || !("seat" in move) || !next) return false;
  return [move.seat, next.seat].every((seat) => seatAt(game, seat).level !== null);
}

function isDeparture(event: GameEvent): boolean {
  return event.type === "left" || (event.type === "ended" && event.ending === "idle");
}

export function isSummonsOwed({ summons }: Match, board: Board | null): boolean {
  return board === null || board.shown < summons.revision;
}

/** What the live board tells: all from a member's last move on, and whatever has not been shown. */
export function liveLines(match: Match, board: Board | null, isEdit: boolean): Line[] {
  const { lines, summons, game } = match;
  // A last board is never replaced, so it tells the turn that a shrunken one would.
  if (board && isEdit && isOver(match) && game?.seats.length !== 1)
    return linesLeftOn(match, board, Number.POSITIVE_INFINITY);
  const lastAsked = lines.findLast(({ wasAsked }) => wasAsked)?.revision ?? 0;
  const latest = Math.max(lastAsked, summons.revision, board?.from ?? 0);
  const from = Math.min(latest, (board?.shown ?? 0) + 1);
  return lines.filter(({ revision }) => revision >= from);
}

/** What a board is left with when a message that tells the rest, `from` on, takes its place. */
export function linesLeftOn({ lines }: Match, board: Board, from: number): Line[] {
  return lines.filter(({ revision }) => revision >= board.from && revision < from);
}
