import type { Action, GameEvent, Move } from "../../engine/actions.ts";
import { isBrowsing } from "../../engine/apply.ts";
import type { Game } from "../../engine/game.ts";
import { MODES } from "../../engine/modes/index.ts";
import { toMove } from "../../engine/seats.ts";
import { refused } from "../../language/message.ts";
import type { Request } from "../request.ts";
import { applyOrRefuse } from "../rules.ts";
import { changed, type GameConfig, hostOf, type Match } from "./match.ts";

/** A change to a table that has been decided but not yet saved. */
export interface Step {
  match: Match;
  events: readonly GameEvent[];
  /** The game is waiting for what it was waiting for before, so its clock runs on. */
  keepsClock?: boolean;
  /** A press on the previous board still means the same, so it is not stale. */
  keepsControls?: boolean;
  /**
   * Usually the clock waits until the new board has been shown. It does not for an `aside`, which
   * changes nothing that anyone must act on, and an `invisible` step needs no board at all.
   */
  showing?: "aside" | "invisible";
}

const COMINGS_AND_GOINGS: readonly GameEvent["type"][] = ["joined", "left", "teamOut"];

/** Where many play, or a host has prepared the game, not just anyone may end it. */
export function isGuarded(plan: GameConfig): boolean {
  return plan.teams !== null || hostOf(plan) !== null || MODES[plan.mode].seating === "open";
}

function isInCharge({ starter }: GameConfig, { member, isModerator }: Request): boolean {
  return isModerator === true || starter.id === member.id;
}

export function checkSameGame(match: Match, { stamp }: Request): void {
  if (stamp && stamp.gameId !== match.id) throw refused("match.gameGone");
}

/** A member's move, checked against the board that it was made on and their part in the game. */
export function moveStep(match: Match, request: Request, move: Move): Step {
  checkSameGame(match, request);
  const { plan, freshSince } = match;
  const { member, stamp } = request;
  if (move.type === "quit" && isGuarded(plan)) {
    if (isInCharge(plan, request))
      return actionStep(match, { type: "callOff", playerId: member.id });
    return actionStep(match, { type: "leave", by: member.id });
  }
  if (hostOf(plan)?.id === member.id) throw refused("host.cannotPlay");
  // Coming and going mean the same whatever has happened since.
  const canBeStale = move.type !== "leave" && move.type !== "join";
  // A teammate types their answer while the mover plays on, so it holds for the whole turn.
  const isTeamsAnswer = move.type === "solve" && plan.teams !== null;
  const since = isTeamsAnswer ? Math.min(freshSince, match.summons.revision) : freshSince;
  if (canBeStale && stamp && stamp.revision < since) throw refused("match.stale");
  return actionStep(match, { by: member.id, name: member.name, ...move });
}

export function actionStep(match: Match, action: Action): Step {
  const before = match.game;
  if (!before) throw refused("match.notBegun");
  const { game, events } = applyOrRefuse(before, action);
  const staysIn = (kind: Game["phase"]["kind"]): boolean =>
    before.phase.kind === kind && game.phase.kind === kind;
  const isBystander =
    events.length > 0 &&
    events.every(({ type }) => COMINGS_AND_GOINGS.includes(type)) &&
    isSameMover(before, game);
  const isLooking = "by" in action && isBrowsing(action) && events.length === 0;
  const isAnotherTry = staysIn("bonusSolve") && match.clock.kind === "deadline";
  const [first] = events;
  const isAnswer = first?.type === "answered";

  const step: Step = {
    match: changed(match, { game }),
    events,
    keepsClock: isBystander || isLooking || isAnotherTry || (isAnswer && events.length === 1),
    keepsControls: isBystander || staysIn("bonusSolve") || staysIn("tossUp") || staysIn("crowd"),
  };
  if (isAnswer) step.showing = first.isRight ? "aside" : "invisible";
  else if (staysIn("crowd") && events.length === 0) step.showing = "invisible";
  return step;
}

function isSameMover(before: Game, after: Game): boolean {
  const [one, other] = [toMove(before), toMove(after)];
  return one?.seat === other?.seat && one?.member === other?.member;
}
