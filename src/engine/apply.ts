import type { Action, Move, Progress, Refusal, Result } from "./actions.ts";
import { answerBonus, loseBonus, pickLetter, revealPicks } from "./bonus.ts";
import { bankEarnings, crowdBeat, moveInCrowd } from "./crowd.ts";
import { deal, needsPuzzle, skip } from "./dealing.ts";
import { endGame } from "./flow.ts";
import { type Actor, type Game, isMidPuzzle, type Seat } from "./game.ts";
import { MODES } from "./modes/index.ts";
import { moveInRound } from "./round.ts";
import { join, leave, missTurn } from "./seating.ts";
import { actorOf, changeMember, memberAt, onTurn, presentIn, seatAt } from "./seats.ts";
import { moveInTossUp, tossUpTimeUp } from "./toss-up.ts";
import type { Player, Puzzle } from "./vocabulary.ts";

/** The rules: a game and an action give a new game and its events, or a refusal. */
export function apply(game: Game, action: Action): Result {
  const play: Progress = { game: workingCopyOf(game), events: [] };
  const refusal = game.phase.kind === "over" ? "gameOver" : perform(play, action);
  return refusal === null
    ? { ok: true, game: play.game, events: play.events }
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
  // Spelt out, because V8 is several times slower at spreading what was itself made by a spread.
  return {
    mode: game.mode,
    language: game.language,
    seats: game.seats.map(workingSeatOf),
    wheel: game.wheel,
    roundLimit: game.roundLimit,
    puzzlesLeft: game.puzzlesLeft,
    hiddenBonus: game.hiddenBonus,
    random: { seed: game.random.seed, draws: game.random.draws },
    stage: game.stage,
    phase: game.phase,
    puzzlesDealt: game.puzzlesDealt,
    round: game.round,
    opener: game.opener,
    turn: game.turn,
    tokens: game.tokens,
    pot: game.pot,
    emptySpins: game.emptySpins,
    silentRounds: game.silentRounds,
    puzzle: game.puzzle,
    called: game.called,
    uncovered: game.uncovered,
    lit: [],
    pointer: game.pointer,
    solvers: game.solvers,
    ruledOut: game.ruledOut,
  };
}

function workingSeatOf(seat: Seat): Seat {
  return {
    team: seat.team,
    level: seat.level,
    members: seat.members,
    mover: seat.mover,
    money: seat.money,
    total: seat.total,
    bankedThisRound: seat.bankedThisRound,
    bestRound: seat.bestRound,
    spareTurns: seat.spareTurns,
    tries: seat.tries,
    isWaiting: seat.isWaiting,
    hasLeft: seat.hasLeft,
  };
}

function perform(play: Progress, action: Action): Refusal | null {
  switch (action.type) {
    case "deal":
      if (!needsPuzzle(play.game)) return "notNow";
      deal(play, action.puzzle);
      return null;
    case "skip":
      if (needsPuzzle(play.game)) return "notNow";
      skip(play);
      return null;
    case "callOff":
      quit(play, actorOf(play.game, action.playerId));
      return null;
    case "end":
      endGame(play, action.ending);
      return null;
    case "timeUp":
      return timeUp(play);
    default:
      return moveBy(play, { id: action.by, name: action.name ?? "", level: null }, action);
  }
}

function moveBy(play: Progress, player: Player, move: Move): Refusal | null {
  const { game, events } = play;
  if (move.type === "join") return join(play, player);
  const isGoing = move.type === "leave" || move.type === "quit";
  if (MODES[game.mode].seating === "open" && !isGoing) {
    const { phase } = game;
    return phase.kind === "crowd" ? moveInCrowd(play, phase, player, move) : "betweenRounds";
  }
  const actor = actorOf(game, player.id);
  if (!actor) return "notSeated";
  if (move.type === "leave" || (move.type === "quit" && canOnlyLeave(game, actor))) {
    leave(play, actor, false);
    return null;
  }
  const wasMidPuzzle = isMidPuzzle(game);
  const refusal = obstacleTo(game, actor, move) ?? moveInPhase(play, actor, move);
  const hasPlayed = wasMidPuzzle && (!isBrowsing(move) || events.length > 0);
  const { hasMoved, missedTurns } = memberAt(game, actor);
  if (hasPlayed && (!hasMoved || missedTurns > 0)) {
    changeMember(game, actor, { hasMoved: true, missedTurns: 0 });
  }
  return refusal;
}

/** Someone who has never moved cannot end a game that two others play, nor can one of a crowd. */
function canOnlyLeave(game: Game, actor: Actor): boolean {
  if (MODES[game.mode].seating === "open" || seatAt(game, actor.seat).isWaiting) return true;
  if (isMidPuzzle(game) || memberAt(game, actor).hasMoved) return false;
  return game.seats.flatMap(presentIn).filter(({ hasMoved }) => hasMoved).length >= 2;
}

/** Why it is not this player's move. Any member of a team may solve or buzz. */
function obstacleTo(game: Game, { seat, member }: Actor, move: Move): Refusal | null {
  const { phase } = game;
  if (phase.kind === "dealing") return "notNow";
  if (phase.kind === "between") return null;
  if (phase.kind === "tossUp") {
    if (phase.lockedOut.includes(seat)) return "lockedOut";
    return phase.buzzer !== null && phase.buzzer !== seat ? "alreadyBuzzed" : null;
  }
  if (seat !== game.turn) return "notYourTurn";
  return member === onTurn(game).member || move.type === "solve" ? null : "teammatesTurn";
}

function moveInPhase(play: Progress, actor: Actor, move: Move): Refusal | null {
  const { game } = play;
  const { phase } = game;
  if (move.type === "quit") {
    quit(play, actor);
    return null;
  }
  switch (phase.kind) {
    case "between":
      if (move.type !== "playAgain") return "betweenRounds";
      game.phase = { kind: "dealing" };
      return null;
    case "tossUp":
      return moveInTossUp(play, phase, actor, move);
    case "bonusPick":
      return pickLetter(play, phase.picks, move);
    case "bonusSolve":
      return answerBonus(play, actor, move);
    default:
      return moveInRound(play, actor, move);
  }
}

function quit(play: Progress, actor: Actor | null): void {
  const { phase } = play.game;
  const isAnswerToPlayAgain = phase.kind === "between" && phase.asks;
  // Solvers have been told what they earned, and the starter must not be able to take it away.
  if (phase.kind === "crowd") bankEarnings(play.game);
  play.events.push(actor ? { type: "quit", ...actor } : { type: "calledOff" });
  endGame(play, "quit", isAnswerToPlayAgain ? null : actor);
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
    case "crowd":
      crowdBeat(play, phase);
      return null;
    case "bonusPick":
      events.push({ type: "timedOut", ...onTurn(game) });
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
