import type { Move } from "../../engine/actions.ts";
import { isKicked } from "../../engine/identity.ts";
import { MODES } from "../../engine/modes/index.ts";
import { memberAt, peopleSeated } from "../../engine/seats.ts";
import { viewOf } from "../../engine/view.ts";
import type { Player } from "../../engine/vocabulary.ts";
import { refused } from "../../language/message.ts";
import { SECOND } from "../../support/time.ts";
import { isDmScope, type Request } from "../request.ts";
import { applyToGame } from "./apply-to-game.ts";
import { COMPUTER_BONUS_TRIES, IDLE_BEFORE_REPLACING_MS } from "./clock.ts";
import type { PureCommand, Transition } from "./commands.ts";
import { closeLobby, endLobbyWait, isOpenToAll, moveInLobby } from "./lobby.ts";
import { type GameConfig, hostOf, isSeated, type Match } from "./match.ts";
import {
  forget,
  isInCharge,
  kick,
  mayStop,
  refuseIfBanned,
  setPaused,
  skip,
  stop,
} from "./moderation.ts";

/** The time and the randomness that a command may need, so that `reduce` stays pure. */
export interface ReduceInputs {
  now: number;
  /** For the game, if the command makes it begin. */
  seed: string;
}

/** What a command does to a match. It changes nothing, and throws `Refused` to say no. */
export function reduce(
  match: Match,
  command: PureCommand,
  { now, seed }: ReduceInputs,
): Transition {
  if (command.expected && command.expected.gameId !== match.id) throw refused("match.gameGone");
  if (!command.member && command.expected && command.expected.revision !== match.revision) {
    throw refused("match.stale");
  }
  switch (command.type) {
    case "move":
      return makeMove(match, command, command.move, now);
    case "lobby": {
      const { move } = command;
      if (match.game && (move === "join" || move === "leave")) {
        return makeMove(match, command, { type: move }, now);
      }
      refuseIfBanned(match, command);
      return moveInLobby(match, command, move, seed);
    }
    case "style":
      return setStyle(match, command, command.style);
    case "pause":
    case "resume":
      return setPaused(match, command, command.type === "pause");
    case "skip":
      return skip(match, command, now);
    case "stop":
      if (!mayStop(match, command)) throw refused("match.cannotStop");
      return stop(match, command.member.id);
    case "kick":
      return kick(match, command, command.memberId);
    case "timeUp":
      return match.game ? timeUp(match) : endLobbyWait(match, seed);
    case "remind":
      return remind(match);
    case "computerMove":
      return computerMove(match, command.seat, command.move);
    case "judge": {
      const { type, playerId, isRight } = command;
      return applyToGame(match, { type, playerId, isRight });
    }
    case "end":
      if (!match.game) return closeLobby(match, "expired");
      return applyToGame(match, { type: "end", ending: command.why });
    case "forget":
      return forget(match, command.memberId);
  }
}

/**
 * Refuses to start a game over `match`, unless that is an ordinary game with one idle player. Only a
 * member may take its place: with no `starter`, as for a schedule, the channel is always busy.
 */
export function refuseIfBusy(
  match: Match,
  starter: Player | undefined,
  timeLeftMs: number,
  now: number,
): void {
  const { game, config, clock } = match;
  if (!starter) throw refused("busy.elsewhere");
  if (hostOf(config)?.id === starter.id) throw refused("busy.hosting");
  if (isSeated(match, starter.id) && !isOpenToAll(config)) throw refused("busy.seated");
  if (!game) throw refused("busy.lobby");
  if (isQuitRestricted(config) || peopleSeated(game).length > 1) {
    if (game.stage.kind === "crowd") throw refused("busy.crowd");
    if (game.stage.kind === "together") throw refused("busy.together");
    throw refused(viewOf(game).canJoin ? "busy.joinable" : "busy.elsewhere");
  }
  const waitMs = IDLE_BEFORE_REPLACING_MS - (clock.periodMs - timeLeftMs);
  if (waitMs > 0) throw refused("busy.idle", { at: Math.round((now + waitMs) / SECOND) });
}

/** In a team game, a crowd or a hosted game, only those in charge may end it for everyone. */
export function isQuitRestricted(config: GameConfig): boolean {
  return config.teams !== null || hostOf(config) !== null || MODES[config.mode].seating === "open";
}

/** Checks that the member may move, and that their button is not stale. Then applies the move. */
function makeMove(match: Match, request: Request, move: Move, now: number): Transition {
  const { config, freshSince } = match;
  const { member, expected } = request;
  refuseIfBanned(match, request);
  if (move.type === "quit" && isQuitRestricted(config)) {
    if (isInCharge(match, request))
      return applyToGame(match, { type: "callOff", playerId: member.id });
    if (isOpenToAll(config) && !isSeated(match, member.id)) throw refused("quit.notInCharge");
    return applyToGame(match, { type: "leave", by: member.id });
  }
  if (hostOf(config)?.id === member.id) throw refused("host.cannotPlay");
  // Joining and leaving mean the same whatever has happened since.
  const canBeStale = move.type !== "leave" && move.type !== "join";
  if (match.isPaused && canBeStale && move.type !== "quit") {
    throw refused(isDmScope(request.place.scopeId) ? "pause.inDm" : "pause.isPaused");
  }
  // A teammate can be typing an answer while the turn goes on, so accept any board of this turn.
  const isTeamAnswer = move.type === "solve" && config.teams !== null;
  const oldestAllowed = isTeamAnswer ? Math.min(freshSince, match.turnSince) : freshSince;
  if (canBeStale && expected && expected.revision < oldestAllowed) throw refused("match.stale");
  return applyToGame(match, { by: member.id, name: member.name, at: now, ...move });
}

function timeUp(match: Match): Transition {
  if (match.isPaused) return applyToGame(match, { type: "end", ending: "stopped" });
  if (match.clock.kind === "idle") return applyToGame(match, { type: "end", ending: "idle" });
  if (!isComputersBonus(match) || match.computerTries >= COMPUTER_BONUS_TRIES) {
    return applyToGame(match, { type: "timeUp", isPresent: match.config.isOnOneDevice });
  }
  // The computer has no answer yet, which uses up one of its chances.
  const tried = { ...match, computerTries: match.computerTries + 1 };
  return { match: tried, events: [], keepsControls: true, display: "none" };
}

function remind(match: Match): Transition {
  const { remindAtMs: _sent, ...clock } = match.clock;
  return { ...backgroundChange({ ...match, clock }), pings: "mover" };
}

function setStyle(match: Match, request: Request, style: GameConfig["style"]): Transition {
  if (!match.game) throw refused("match.notBegun");
  refuseIfBanned(match, request);
  const { id } = request.member;
  const isPlayer = isOpenToAll(match.config) ? !isKicked(match.game, id) : isSeated(match, id);
  if (!isPlayer && !isInCharge(match, request)) throw refused("board.playersOnly");
  // If the style is set already, a press on the latest board asks again for a picture that could
  // not be drawn. One on an older board is a double tap.
  if (match.config.style === style && request.expected?.revision !== match.revision) {
    throw refused("match.stale");
  }
  return backgroundChange({ ...match, config: { ...match.config, style } });
}

/** A change that leaves the game, its clock and its controls as they are. */
function backgroundChange(match: Match): Transition {
  return { match, events: [], keepsClock: true, keepsControls: true, display: "background" };
}

function computerMove(match: Match, seat: number, move: Move): Transition {
  if (!match.game) throw refused("match.notBegun");
  const computerTries = match.computerTries + Number(isComputersBonus(match));
  return applyToGame(
    { ...match, computerTries },
    { by: memberAt(match.game, { seat }).id, ...move },
  );
}

function isComputersBonus({ clock, game }: Match): boolean {
  return clock.kind === "computer" && game?.phase.kind === "bonusSolve";
}
