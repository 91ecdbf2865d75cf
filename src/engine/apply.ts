import { leave, missTurn } from "./absence.ts";
import type { Action, Move, Progress, Refusal, Result } from "./actions.ts";
import { answerBonus, loseBonus, pickLetter, revealPicks } from "./bonus.ts";
import { deal, needsPuzzle } from "./dealing.ts";
import { endGame } from "./flow.ts";
import type { Game } from "./game.ts";
import { moveInRound } from "./round.ts";
import { seatAt, seatOf } from "./seats.ts";
import { moveInTossUp, tossUpTimeUp } from "./toss-up.ts";

/** The rules: a game and an action give a new game and its events, or a refusal. */
export function apply(game: Game, action: Action): Result {
  const play: Progress = { game: draftOf(game), events: [] };
  const refusal = game.phase.kind === "over" ? "gameOver" : perform(play, action);
  return refusal === null ? { ok: true, ...play } : { ok: false, refusal };
}

/** Opening and closing the vowel picker is not a move: it must not buy a player more time. */
export function isBrowsing(move: Move): boolean {
  return move.type === "chooseVowel" || move.type === "back";
}

/** Steps change the draft's own fields, seats and generator, and replace anything deeper. */
function draftOf(game: Game): Game {
  const seats = game.seats.map((seat) => ({ ...seat }));
  return { ...game, seats, random: { ...game.random }, lit: [] };
}

function perform(play: Progress, action: Action): Refusal | null {
  switch (action.type) {
    case "deal":
      if (!needsPuzzle(play.game)) return "notNow";
      deal(play, action.puzzle);
      return null;
    case "end":
      endGame(play, action.ending);
      return null;
    case "timeUp":
      return timeUp(play);
    default:
      return moveBy(play, action.by, action);
  }
}

function moveBy(play: Progress, playerId: string, move: Move): Refusal | null {
  const seat = seatOf(play.game, playerId);
  if (seat === null) return "notSeated";
  if (move.type === "leave") {
    leave(play, seat, false);
    return null;
  }
  const isMidPuzzle = play.game.phase.kind !== "between";
  const refusal = moveInPhase(play, seat, move);
  const hasPlayed = isMidPuzzle && (!isBrowsing(move) || play.events.length > 0);
  if (hasPlayed) Object.assign(seatAt(play.game, seat), { hasMoved: true, missedTurns: 0 });
  return refusal;
}

function moveInPhase(play: Progress, seat: number, move: Move): Refusal | null {
  const { game } = play;
  const { phase } = game;
  if (phase.kind === "dealing") return "notNow";
  if (phase.kind === "tossUp") {
    if (phase.lockedOut.includes(seat)) return "lockedOut";
    if (phase.buzzer !== null && phase.buzzer !== seat) return "alreadyBuzzed";
  } else if (phase.kind !== "between" && seat !== game.turn) {
    return "notYourTurn";
  }

  if (move.type === "quit") {
    const isAnswerToPlayAgain = phase.kind === "between" && phase.asks;
    play.events.push({ type: "quit", seat });
    endGame(play, "quit", isAnswerToPlayAgain ? null : seat);
    return null;
  }
  switch (phase.kind) {
    case "between":
      if (move.type !== "playAgain") return "betweenRounds";
      game.phase = { kind: "dealing" };
      return null;
    case "tossUp":
      return moveInTossUp(play, phase, seat, move);
    case "bonusPick":
      return pickLetter(play, phase.picks, move);
    case "bonusSolve":
      return answerBonus(play, move);
    default:
      return moveInRound(play, move);
  }
}

function timeUp(play: Progress): Refusal | null {
  const { game, events } = play;
  const { phase } = game;
  switch (phase.kind) {
    case "dealing":
      return "notNow";
    case "between":
      if (phase.asks) endGame(play, "idle");
      else game.phase = { kind: "dealing" };
      return null;
    case "tossUp":
      tossUpTimeUp(play, phase);
      return null;
    case "bonusPick":
      events.push({ type: "timedOut", seat: game.turn });
      revealPicks(play, phase.picks);
      return null;
    case "bonusSolve":
      loseBonus(play);
      return null;
    default:
      missTurn(play);
      return null;
  }
}
