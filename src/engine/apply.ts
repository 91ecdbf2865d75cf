import type { Action, Move, Progress, Refusal, Result } from "./actions.ts";
import { answerBonus, loseBonus, pickLetter, revealPicks } from "./bonus.ts";
import { bankEarnings, crowdBeat, moveInCrowd } from "./crowd.ts";
import { deal, needsPuzzle, skip } from "./dealing.ts";
import { endGame } from "./flow.ts";
import { type Actor, type Game, isMidPuzzle } from "./game.ts";
import { isKicked, placeOf } from "./identity.ts";
import { MODES } from "./modes/index.ts";
import { isEmptyAnswer, isRightAnswer } from "./puzzle.ts";
import { moveInRound } from "./round.ts";
import { forget, join, kick, leave, missTurn } from "./seating.ts";
import {
  actorOf,
  changeMember,
  isToMove,
  memberAt,
  onTurn,
  presentIn,
  seatAt,
  toMove,
} from "./seats.ts";
import { moveInTossUp, tossUpTimeUp } from "./toss-up.ts";
import type { Player, Puzzle } from "./vocabulary.ts";

/** The rules: a game and an action give a new game and its events, or a refusal. */
export function apply(game: Game, action: Action): Result {
  const progress: Progress = { game: workingCopyOf(game), events: [] };
  const isTooLate = game.phase.kind === "over" && action.type !== "forget";
  const refusal = isTooLate ? "gameOver" : perform(progress, action);
  return refusal === null
    ? { ok: true, game: progress.game, events: progress.events }
    : { ok: false, refusal };
}

/** Carries on a move that left the game needing a puzzle. With none to give, the game ends. */
export function withPuzzle(
  { game, events }: Progress,
  puzzle: Puzzle | null,
  ending: "packEmpty" | "packLost" = "packEmpty",
): Progress {
  const result = apply(game, puzzle ? { type: "deal", puzzle } : { type: "end", ending });
  if (!result.ok) throw new Error(`The game would not take a puzzle: ${result.refusal}.`);
  return { game: result.game, events: [...events, ...result.events] };
}

/** Opening and closing the vowel picker is not a move: it must not buy a player more time. */
export function isBrowsing(move: Move): boolean {
  return move.type === "chooseVowel" || move.type === "back";
}

/** Steps change the copy's own fields, seats and generator, and replace anything deeper. */
function workingCopyOf(game: Game): Game {
  const seats = game.seats.map((seat) => ({ ...seat }));
  return { ...game, seats, random: { ...game.random }, lit: [] };
}

function perform(progress: Progress, action: Action): Refusal | null {
  switch (action.type) {
    case "deal":
      if (!needsPuzzle(progress.game)) return "notNow";
      deal(progress, action.puzzle);
      return null;
    case "skip":
      if (needsPuzzle(progress.game)) return "notNow";
      skip(progress);
      return null;
    case "callOff":
      return callOff(progress, action.playerId);
    case "kick":
      return kick(progress, action.playerId);
    case "forget":
      forget(progress, action.playerId);
      return null;
    case "end":
      endGame(progress, action.ending);
      return null;
    case "timeUp":
      return timeUp(progress);
    default:
      return moveBy(progress, { id: action.by, name: action.name ?? "", level: null }, action);
  }
}

function moveBy(progress: Progress, player: Player, move: Move): Refusal | null {
  const { game, events } = progress;
  if (isKicked(game, player.id)) return "kicked";
  if (move.type === "join") return join(progress, player);
  const isGoing = move.type === "leave" || move.type === "quit";
  if (MODES[game.mode].seating === "open" && !isGoing) {
    const { phase } = game;
    return phase.kind === "crowd" ? moveInCrowd(progress, phase, player, move) : "betweenRounds";
  }
  const actor = actorOf(game, player.id);
  if (!actor) return "notSeated";
  if (move.type === "leave" || (move.type === "quit" && canOnlyLeave(game, actor))) {
    leave(progress, actor);
    return null;
  }
  const wasMidPuzzle = isMidPuzzle(game);
  const refusal = whyCannotMove(game, actor, move) ?? moveInPhase(progress, actor, move);
  const hasPlayed = wasMidPuzzle && (!isBrowsing(move) || events.length > 0);
  const { hasMoved, missedTurns } = memberAt(game, actor);
  if (hasPlayed && (!hasMoved || missedTurns > 0)) {
    changeMember(game, actor, { hasMoved: true, missedTurns: 0 });
  }
  return refusal;
}

/** Someone who has never moved cannot end a game that two others play, nor can one of a crowd. */
function canOnlyLeave(game: Game, actor: Actor): boolean {
  if (MODES[game.mode].seating === "open") return true;
  if (seatAt(game, actor.seat).isWaiting || memberAt(game, actor).isWaiting) return true;
  if (isMidPuzzle(game) || memberAt(game, actor).hasMoved) return false;
  return game.seats.flatMap(presentIn).filter(({ hasMoved }) => hasMoved).length >= 2;
}

/** Why it is not this player's move. Any member of a team may solve or buzz. */
function whyCannotMove(game: Game, actor: Actor, move: Move): Refusal | null {
  const { phase } = game;
  if (phase.kind === "dealing") return "notNow";
  if (phase.kind === "between") return null;
  const { isWaiting, hasGuessed } = memberAt(game, actor);
  if (isWaiting) return "playsNextRound";
  if (isToMove(game, actor)) return null;
  if (phase.kind === "tossUp") {
    if (phase.lockedOut.includes(actor.seat)) return "lockedOut";
    if (phase.buzzer !== null && phase.buzzer !== actor.seat) return "alreadyBuzzed";
  } else {
    if (actor.seat !== game.turn) return "notYourTurn";
    if (move.type !== "solve") return "teammatesTurn";
  }
  return hasGuessed ? "alreadyGuessed" : null;
}

/** A wrong answer on a teammate's turn. In the bonus round, wrong answers cost nothing anyway. */
function isTeammatesMiss(game: Game, actor: Actor, move: Move): boolean {
  if (move.type !== "solve" || game.stage.kind === "bonus") return false;
  if (toMove(game) === null || isToMove(game, actor)) return false;
  return !isEmptyAnswer(game, move.answer) && !isRightAnswer(game, move.answer);
}

function moveInPhase(progress: Progress, actor: Actor, move: Move): Refusal | null {
  const { game } = progress;
  const { phase } = game;
  if (move.type === "quit") {
    quit(progress, actor);
    return null;
  }
  if (isTeammatesMiss(game, actor, move)) {
    changeMember(game, actor, { hasGuessed: true });
    progress.events.push({ type: "teammateMissed", ...actor });
    return null;
  }
  switch (phase.kind) {
    case "between":
      if (move.type !== "playAgain") return "betweenRounds";
      game.phase = { kind: "dealing" };
      return null;
    case "tossUp":
      return moveInTossUp(progress, phase, actor, move);
    case "bonusPick":
      return pickLetter(progress, phase.picks, move);
    case "bonusSolve":
      return answerBonus(progress, actor, move);
    default:
      return moveInRound(progress, actor, move);
  }
}

function callOff(progress: Progress, playerId: string): Refusal | null {
  const { game } = progress;
  if (isKicked(game, playerId)) return "kicked";
  const actor = actorOf(game, playerId);
  // Otherwise a player could leave first, to end the game without being the one who quit.
  if (!actor && placeOf(game, playerId)) return "notSeated";
  quit(progress, actor);
  return null;
}

function quit(progress: Progress, actor: Actor | null): void {
  const { phase, mode } = progress.game;
  const isAnswerToPlayAgain = phase.kind === "between" && phase.asks;
  // Solvers have been told what they earned, and the starter must not be able to take it away.
  if (phase.kind === "crowd") bankEarnings(progress.game);
  progress.events.push(actor ? { type: "quit", ...actor } : { type: "calledOff" });
  if (!actor && MODES[mode].seating !== "open") endGame(progress, "calledOff");
  else endGame(progress, "quit", isAnswerToPlayAgain ? null : actor);
}

function timeUp(progress: Progress): Refusal | null {
  const { game, events } = progress;
  const { phase } = game;
  switch (phase.kind) {
    case "dealing":
      return "notNow";
    case "between":
      if (phase.asks) endGame(progress, "idle");
      else game.phase = { kind: "dealing" };
      return null;
    case "tossUp":
      tossUpTimeUp(progress, phase);
      return null;
    case "crowd":
      crowdBeat(progress, phase);
      return null;
    case "bonusPick":
      events.push({ type: "timedOut", ...onTurn(game) });
      revealPicks(progress, phase.picks);
      return null;
    case "bonusSolve":
      loseBonus(progress);
      return null;
    default:
      missTurn(progress);
      return null;
  }
}
