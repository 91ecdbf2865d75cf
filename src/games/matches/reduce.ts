import { hash } from "node:crypto";
import type { Action, GameEvent, Move } from "../../engine/actions.ts";
import { isBrowsing } from "../../engine/apply.ts";
import type { Game } from "../../engine/game.ts";
import { MODES } from "../../engine/modes/index.ts";
import { memberAt, peopleSeated, toMove } from "../../engine/seats.ts";
import { viewOf } from "../../engine/view.ts";
import type { Player } from "../../engine/vocabulary.ts";
import { refused } from "../../language/message.ts";
import { SECOND } from "../../support/time.ts";
import type { Request } from "../request.ts";
import { applyOrRefuse } from "../rules.ts";
import { COMPUTER_BONUS_TRIES, GIVE_WAY_MS } from "./clock.ts";
import type { Command, StartCommand, Transition } from "./commands.ts";
import { closeLobby, moveInLobby, removeFromLobby } from "./lobby.ts";
import { type GameConfig, hostOf, isSeated, type Match } from "./match.ts";

/** Two people who skip within this time both meant the same puzzle. */
const SAME_SKIP_MS = 2 * SECOND;
/** What someone who is not on turn can cause, without changing the mover's choices. */
const BYSTANDER_EVENTS: readonly GameEvent["type"][] = [
  "joined",
  "left",
  "keptOut",
  "teamOut",
  "teammateMissed",
];

/** The time and the randomness that a command may need, so that `reduce` stays pure. */
export interface Inputs {
  now: number;
  /** For the game, if the command makes it begin. */
  seed: string;
}

/** What a command does to a match. It changes nothing, and throws `Refused` to say no. */
export function reduce(
  match: Match,
  command: Exclude<Command, StartCommand>,
  { now, seed }: Inputs,
): Transition {
  if (command.stamp && command.stamp.gameId !== match.id) throw refused("match.gameGone");
  if (!command.member && command.stamp && command.stamp.revision !== match.revision) {
    throw refused("match.stale");
  }
  switch (command.type) {
    case "move":
      return makeMove(match, command, command.move);
    case "lobby": {
      const { move } = command;
      if (match.game && (move === "join" || move === "leave")) {
        return makeMove(match, command, { type: move });
      }
      refuseIfBanned(match, command);
      return moveInLobby(match, command, move, seed);
    }
    case "skip":
      return skip(match, command, now);
    case "stop":
      if (!mayModerate(match, command)) throw refused("match.cannotStop");
      return stop(match, command.member.id);
    case "kick":
      return kick(match, command, command.memberId);
    case "timeUp":
      return timeUp(match);
    case "computerMove":
      return computerMove(match, command.seat, command.move);
    case "end":
      if (!match.game) return closeLobby(match, "expired");
      return applyToGame(match, { type: "end", ending: command.why });
    case "forget":
      return forget(match, command.memberId);
  }
}

/** Only an ordinary game with one idle person in it makes way for a new one. */
export function refuseIfBusy(
  match: Match,
  starter: Player | undefined,
  timeLeftMs: number,
  now: number,
): void {
  const { game, plan, clock } = match;
  if (starter && hostOf(plan)?.id === starter.id) throw refused("busy.hosting");
  if (starter && isSeated(match, starter.id)) throw refused("busy.seated");
  if (!game) throw refused("busy.lobby");
  if (isProtected(plan) || peopleSeated(game).length > 1) {
    if (game.stage.kind === "crowd") throw refused("busy.crowd");
    throw refused(viewOf(game).canJoin ? "busy.joinable" : "busy.elsewhere");
  }
  const waitMs = GIVE_WAY_MS - (clock.periodMs - timeLeftMs);
  if (waitMs > 0) throw refused("busy.idle", { at: Math.round((now + waitMs) / SECOND) });
}

/** In a team game, a crowd or a hosted game, only those in charge may end it for everyone. */
export function isProtected(config: GameConfig): boolean {
  return config.teams !== null || hostOf(config) !== null || MODES[config.mode].seating === "open";
}

/** A member's move, checked against the board that it was made on and their part in the game. */
function makeMove(match: Match, request: Request, move: Move): Transition {
  const { plan, freshSince } = match;
  const { member, stamp } = request;
  refuseIfBanned(match, request);
  if (move.type === "quit" && isProtected(plan)) {
    return isInCharge(match, request)
      ? applyToGame(match, { type: "callOff", playerId: member.id })
      : applyToGame(match, { type: "leave", by: member.id });
  }
  if (hostOf(plan)?.id === member.id) throw refused("host.cannotPlay");
  // Joining and leaving mean the same whatever has happened since.
  const canBeStale = move.type !== "leave" && move.type !== "join";
  // A teammate types their answer while the mover plays on, so it holds for the whole turn.
  const isTeamAnswer = move.type === "solve" && plan.teams !== null;
  const oldestAllowed = isTeamAnswer ? Math.min(freshSince, match.summons.revision) : freshSince;
  if (canBeStale && stamp && stamp.revision < oldestAllowed) throw refused("match.stale");
  return applyToGame(match, { by: member.id, name: member.name, ...move });
}

/** Runs the engine, and works out what the result means for the clock and the board. */
function applyToGame(match: Match, action: Action): Transition {
  const before = match.game;
  if (!before) throw refused("match.notBegun");
  const { game, events } = applyOrRefuse(before, action);
  const staysIn = (kind: Game["phase"]["kind"]): boolean =>
    before.phase.kind === kind && game.phase.kind === kind;

  const isBystander =
    events.length > 0 &&
    events.every(({ type }) => BYSTANDER_EVENTS.includes(type)) &&
    isSameMover(before, game);
  const isOnlyLooking = "by" in action && isBrowsing(action) && events.length === 0;
  const isAnotherBonusTry = staysIn("bonusSolve") && match.clock.kind === "deadline";
  const [first] = events;
  const isCrowdAnswer = first?.type === "answered";

  const transition: Transition = {
    match: { ...match, game },
    events,
    keepsClock:
      isBystander || isOnlyLooking || isAnotherBonusTry || (isCrowdAnswer && events.length === 1),
    keepsControls: isBystander || staysIn("bonusSolve") || staysIn("tossUp") || staysIn("crowd"),
  };
  if (isCrowdAnswer) transition.display = first.isRight ? "background" : "none";
  else if (staysIn("crowd") && events.length === 0) transition.display = "none";
  return transition;
}

function isSameMover(before: Game, after: Game): boolean {
  const [one, other] = [toMove(before), toMove(after)];
  return one?.seat === other?.seat && one?.member === other?.member;
}

function timeUp(match: Match): Transition {
  if (!match.game) return closeLobby(match, "expired");
  if (match.clock.kind === "idle") return applyToGame(match, { type: "end", ending: "idle" });
  if (!isComputersBonus(match) || match.computerTries >= COMPUTER_BONUS_TRIES) {
    return applyToGame(match, { type: "timeUp" });
  }
  // The computer has no answer yet, which uses up one of its chances.
  const tried = { ...match, computerTries: match.computerTries + 1 };
  return { match: tried, events: [], keepsControls: true, display: "none" };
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

function mayModerate({ plan }: Match, { member, isModerator }: Request): boolean {
  return isModerator === true || hostOf(plan)?.id === member.id;
}

function isInCharge({ plan }: Match, { member, isModerator }: Request): boolean {
  return isModerator === true || plan.starter.id === member.id;
}

function skip(match: Match, command: Extract<Command, { type: "skip" }>, now: number): Transition {
  if (!mayModerate(match, command)) throw refused("match.cannotSkip");
  const { lines, lastSkip } = match;
  const { member, seenRevision = match.revision } = command;
  const by = hashOf(match, member.id);
  const isUnseenPuzzle = lines.some(
    ({ revision, events }) =>
      revision > seenRevision && events.some(({ type }) => type === "dealt"),
  );
  const isJustSkipped = lastSkip !== null && lastSkip.by !== by && now - lastSkip.at < SAME_SKIP_MS;
  if (isUnseenPuzzle || isJustSkipped) throw refused("match.justDealt");
  return applyToGame({ ...match, lastSkip: { at: now, by } }, { type: "skip" });
}

function stop(match: Match, memberId: string): Transition {
  const isHost = hostOf(match.plan)?.id === memberId;
  if (!match.game) return closeLobby(match, isHost ? "cancelled" : "stopped");
  return isHost
    ? applyToGame(match, { type: "callOff", playerId: memberId })
    : applyToGame(match, { type: "end", ending: "stopped" });
}

function kick(match: Match, request: Request, memberId: string): Transition {
  if (!mayModerate(match, request)) throw refused("kick.notAllowed");
  if (memberId === request.member.id) throw refused("kick.self");
  if (memberId === hostOf(match.plan)?.id) throw refused("kick.host");
  if (match.game) return applyToGame(match, { type: "kick", playerId: memberId });
  if (!isSeated(match, memberId)) throw refused("kick.notInLobby");
  const banned = [...match.banned, hashOf(match, memberId)];
  return removeFromLobby({ ...match, banned }, memberId, "kicked");
}

function refuseIfBanned(match: Match, { member }: Request): void {
  if (match.banned.length > 0 && match.banned.includes(hashOf(match, member.id))) {
    throw refused("kick.banned");
  }
}

/** Recognises a member within one match, without keeping their id. */
function hashOf(match: Match, memberId: string): string {
  return hash("sha256", `${match.id}:${memberId}`, "base64url").slice(0, 16);
}

/** A host's game ends, and a player leaves. */
function forget(match: Match, memberId: string): Transition {
  let transition: Transition;
  if (hostOf(match.plan)?.id === memberId) transition = stop(match, memberId);
  else if (match.game) transition = applyToGame(match, { type: "forget", playerId: memberId });
  else transition = removeFromLobby(match, memberId, "left");
  return { ...transition, match: withoutMember(transition.match, memberId) };
}

/** The match with a member's id and name erased. They must already have left. */
export function withoutMember(match: Match, memberId: string): Match {
  const { plan, game, lobbyEvent, summons, waiting } = match;
  const erased = <T extends { id: string }>(person: T): T =>
    person.id === memberId ? { ...person, id: "", name: "" } : person;
  const called = summons.called && {
    ...summons.called,
    ids: summons.called.ids.filter((id) => id !== memberId),
  };
  return {
    ...match,
    plan: { ...plan, starter: erased(plan.starter) },
    waiting: waiting.map(erased),
    game: game && applyOrRefuse(game, { type: "forget", playerId: memberId }).game,
    lobbyEvent:
      lobbyEvent && "player" in lobbyEvent
        ? { ...lobbyEvent, player: erased(lobbyEvent.player) }
        : lobbyEvent,
    summons: { ...summons, called },
  };
}
