import type { Action, Move, Progress, Refusal, Result } from "./actions.ts";
import { canDeal, wroteThisPuzzle } from "./authors.ts";
import { recordBestMoment } from "./best-moment.ts";
import { answerBonus, loseBonus, pickLetter, revealPicks } from "./bonus.ts";
import { crowdTick, moveInCrowd } from "./crowd.ts";
import { deal, needsPuzzle, skip } from "./dealing.ts";
import { bankEarnings, endGame } from "./flow.ts";
import { type Actor, type Game, isMidPuzzle } from "./game.ts";
import { isKicked, knownSeatOf } from "./identity.ts";
import { MODES } from "./modes/index.ts";
import { alphabetOf, isEmptyAnswer, isRightAnswer } from "./puzzle.ts";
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
import { moveInTogether } from "./together.ts";
import { moveInTossUp, tossUpTimeUp } from "./toss-up.ts";
import type { Player, Puzzle } from "./vocabulary.ts";

/** The rules: a game and an action give a new game and its events, or a refusal. */
export function apply(game: Game, action: Action): Result {
  const update: Progress = { game: copyOf(game), events: [] };
  const isTooLate = game.phase.kind === "over" && action.type !== "forget";
  const refusal = isTooLate ? "gameOver" : perform(update, action);
  if (refusal !== null) return { ok: false, refusal };
  recordBestMoment(update);
  return { ok: true, ...update };
}

/** Deals the puzzle that an action left the game waiting for. If it is null, the game ends. */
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
export function isVowelPickerMove(move: Move): boolean {
  return move.type === "chooseVowel" || move.type === "back";
}

/** The rules mutate the copy, its seats and its generator. Anything deeper must be replaced. */
function copyOf(game: Game): Game {
  const seats = game.seats.map((seat) => ({ ...seat }));
  return { ...game, seats, random: { ...game.random }, lit: [] };
}

function perform(update: Progress, action: Action): Refusal | null {
  switch (action.type) {
    case "deal":
      if (!needsPuzzle(update.game)) return "notNow";
      if (!canDeal(update.game, action.puzzle)) return "ownPuzzle";
      deal(update, action.puzzle);
      return null;
    case "skip":
      if (needsPuzzle(update.game)) return "notNow";
      skip(update);
      return null;
    case "judge": {
      const { game } = update;
      // A wrong answer is made by adding the whole alphabet to the right one.
      const answer = `${game.puzzle.phrase} ${action.isRight ? "" : alphabetOf(game).letters}`;
      return perform(update, { type: "solve", answer, by: action.playerId });
    }
    case "callOff":
      return callOff(update, action.playerId);
    case "kick":
      return kick(update, action.playerId);
    case "forget":
      forget(update, action.playerId);
      return null;
    case "end":
      endGame(update, action.ending);
      return null;
    case "timeUp":
      return timeUp(update, action.isPresent);
    default:
      return moveBy(
        update,
        { id: action.by, name: action.name ?? "", level: null },
        action,
        action.at ?? 0,
      );
  }
}

function moveBy(update: Progress, player: Player, move: Move, now: number): Refusal | null {
  const { game, events } = update;
  if (isKicked(game, player.id)) return "kicked";
  if (move.type === "join") return join(update, player);
  const isLeaving = move.type === "leave" || move.type === "quit";
  if (MODES[game.mode].seating === "open" && !isLeaving) {
    const { phase } = game;
    if (isMidPuzzle(game) && wroteThisPuzzle(game, player.id)) return "ownPuzzle";
    if (phase.kind === "together") return moveInTogether(update, phase, player, move, now);
    return phase.kind === "crowd" ? moveInCrowd(update, phase, player, move) : "betweenRounds";
  }
  const actor = actorOf(game, player.id);
  if (!actor) return "notSeated";
  if (move.type === "leave" || (move.type === "quit" && canOnlyLeave(game, actor))) {
    leave(update, actor);
    return null;
  }
  const wasMidPuzzle = isMidPuzzle(game);
  const refusal = whyCannotMove(game, actor, move) ?? moveInPhase(update, actor, move);
  const hasPlayed = wasMidPuzzle && (!isVowelPickerMove(move) || events.length > 0);
  const { hasMoved, missedTurns } = memberAt(game, actor);
  if (hasPlayed && (!hasMoved || missedTurns > 0)) {
    changeMember(game, actor, { hasMoved: true, missedTurns: 0 });
  }
  const isStillHere = hasPlayed || move.type === "playAgain";
  if (isStillHere && seatAt(game, actor.seat).level === null) game.timedOut = [];
  return refusal;
}

/**
 * Whether a player's Quit only takes them out, and does not end the game. That is so in Crowd and
 * Together, for a latecomer who is still waiting, and for someone who has never moved while at
 * least two others have.
 */
function canOnlyLeave(game: Game, actor: Actor): boolean {
  if (MODES[game.mode].seating === "open") return true;
  if (seatAt(game, actor.seat).isWaiting || memberAt(game, actor).isWaiting) return true;
  if (isMidPuzzle(game) || memberAt(game, actor).hasMoved) return false;
  return game.seats.flatMap(presentIn).filter(({ hasMoved }) => hasMoved).length >= 2;
}

/** Why this player cannot move now, or null if they can. Any team member may solve or buzz. */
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

function moveInPhase(update: Progress, actor: Actor, move: Move): Refusal | null {
  const { game } = update;
  const { phase } = game;
  if (move.type === "quit") {
    quit(update, actor);
    return null;
  }
  if (isTeammatesMiss(game, actor, move)) {
    changeMember(game, actor, { hasGuessed: true });
    update.events.push({ type: "teammateMissed", ...actor });
    return null;
  }
  switch (phase.kind) {
    case "between":
      if (move.type !== "playAgain") return "betweenRounds";
      game.phase = { kind: "dealing" };
      return null;
    case "tossUp":
      return moveInTossUp(update, phase, actor, move);
    case "bonusPick":
      return pickLetter(update, phase.picks, move);
    case "bonusSolve":
      return answerBonus(update, actor, move);
    default:
      return moveInRound(update, actor, move);
  }
}

function callOff(update: Progress, playerId: string): Refusal | null {
  const { game } = update;
  if (isKicked(game, playerId)) return "kicked";
  const actor = actorOf(game, playerId);
  // Otherwise a player could leave first, to end the game without being the one who quit. That
  // gains nothing where each puzzle is ranked by itself.
  const hasLeft = !actor && knownSeatOf(game, playerId) !== null;
  if (hasLeft && !MODES[game.mode].ranksEachPuzzle) return "notSeated";
  quit(update, actor);
  return null;
}

function quit(update: Progress, actor: Actor | null): void {
  const { phase, mode } = update.game;
  const isAnswerToPlayAgain = phase.kind === "between" && phase.asks;
  // Solvers have been told what they earned, and the starter must not be able to take it away.
  if (phase.kind === "crowd") bankEarnings(update.game);
  update.events.push(actor ? { type: "quit", ...actor } : { type: "calledOff" });
  if (!actor && MODES[mode].seating !== "open") endGame(update, "calledOff");
  else endGame(update, "quit", isAnswerToPlayAgain ? null : actor);
}

function timeUp(update: Progress, isPresent = false): Refusal | null {
  const { game, events } = update;
  const { phase } = game;
  switch (phase.kind) {
    case "dealing":
      return "notNow";
    case "between":
      if (phase.asks) endGame(update, "idle");
      else game.phase = { kind: "dealing" };
      return null;
    case "tossUp":
      tossUpTimeUp(update, phase);
      return null;
    case "crowd":
      crowdTick(update, phase);
      return null;
    case "together":
      endGame(update, "idle");
      return null;
    case "bonusPick":
      events.push({ type: "timedOut", ...onTurn(game) });
      revealPicks(update, phase.picks);
      return null;
    case "bonusSolve":
      loseBonus(update);
      return null;
    default:
      missTurn(update, isPresent);
      return null;
  }
}
