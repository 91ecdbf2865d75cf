import type { Foul, Move, Progress, Refusal } from "./actions.ts";
import { finishPuzzle, passTurn, payForMiss } from "./flow.ts";
import type { Actor, Game } from "./game.ts";
import { readLetter, type Typed } from "./letters.ts";
import { MODES } from "./modes/index.ts";
import {
  alphabetOf,
  hiddenPositions,
  isAnyHidden,
  isEmptyAnswer,
  judge,
  reveal,
} from "./puzzle.ts";
import { bank, earn, isToMove, onTurn, seatAt } from "./seats.ts";
import { codeOf, type Wedge } from "./vocabulary.ts";
import { payForLetter, spendSpareTurn, spinWheel } from "./wheel.ts";

/** A move by the seat on turn in a round with the wheel. */
export function moveInRound(progress: Progress, actor: Actor, move: Move): Refusal | null {
  const { phase } = progress.game;
  // A teammate may have begun typing an answer before the spin.
  const isTeammatesAnswer = move.type === "solve" && !isToMove(progress.game, actor);
  if (phase.kind === "letter" && !isTeammatesAnswer) {
    const isFreeVowel = move.type === "vowel" && phase.wedge.kind === "FREE_VOWEL";
    if (move.type !== "letter" && !isFreeVowel) return "letterOwed";
    return callLetter(progress, move.letter, phase.wedge);
  }
  switch (move.type) {
    case "spin":
      return spin(progress);
    case "solve":
      return solve(progress, actor, move.answer);
    case "letter":
      return "spinFirst";
    case "chooseVowel":
      return chooseVowel(progress);
    case "vowel":
      return buyVowel(progress, move.letter);
    case "back":
      if (phase.kind !== "vowel") return "notNow";
      progress.game.phase = { kind: "menu" };
      return null;
    default:
      return "notNow";
  }
}

/** The letters that a wedge lets a player call. */
export function lettersFor(game: Game, wedge?: Wedge): string {
  return alphabetOf(game)[wedge?.kind === "FREE_VOWEL" ? "vowels" : MODES[game.mode].spinCalls];
}

export function canSpin(game: Game): boolean {
  return isAnyHidden(game, lettersFor(game));
}

/** Why the player on turn cannot buy a vowel at `price`, or null if they can. */
export function vowelObstacle(game: Game, price: number): Foul | null {
  if (!isAnyHidden(game, alphabetOf(game).vowels)) return "noVowelsHidden";
  const { money, total } = seatAt(game, game.turn);
  const spendable = MODES[game.mode].banksEachTurn ? money + total : money;
  return spendable < price ? "cannotAffordVowel" : null;
}

/** What is asked for again at no cost, wherever a letter is wanted. */
export function askAgain({ kind }: Typed): Refusal | null {
  if (kind === "notOneCharacter") return "oneLetter";
  return kind === "foreign" ? "foreignLetter" : null;
}

function foul(progress: Progress, kind: Foul): null {
  progress.events.push({ type: "fouled", ...onTurn(progress.game), foul: kind });
  passTurn(progress);
  return null;
}

function spin(progress: Progress): Refusal | null {
  if (!canSpin(progress.game)) {
    return MODES[progress.game.mode].punishesFouls
      ? foul(progress, "noConsonantsHidden")
      : "nothingHidden";
  }
  spinWheel(progress);
  return null;
}

function callLetter(progress: Progress, text: string, wedge: Wedge): Refusal | null {
  const { game, events } = progress;
  const { punishesFouls } = MODES[game.mode];
  const isFree = wedge.kind === "FREE_VOWEL";
  const typed = readLetter(text, alphabetOf(game));
  if (typed.kind !== "letter") {
    if (isFree) return askAgain(typed) ?? "vowelOwed";
    return askAgain(typed) ?? (punishesFouls ? foul(progress, "notAConsonant") : "notALetter");
  }
  const { letter } = typed;
  if (!lettersFor(game, wedge).includes(letter)) {
    if (isFree) return "vowelOwed";
    events.push({ type: "calledVowel", ...onTurn(game), letter });
    passTurn(progress);
    return null;
  }
  const repeat = game.called.includes(letter);
  // Calling a free vowel twice would otherwise be a way to keep the turn for ever.
  if (repeat && (isFree || !punishesFouls)) return "alreadyCalled";

  const count = reveal(game, letter);
  const paid = payForLetter(game, wedge, count);
  const call = { letter, count, repeat, wedge: codeOf(wedge) };
  events.push({ type: "called", ...onTurn(game), ...call, ...paid });
  return afterLetter(progress, count > 0 || isFree, repeat);
}

function chooseVowel(progress: Progress): Refusal | null {
  const price = MODES[progress.game.mode].vowelPrice;
  if (price === null) return "noVowelsSold";
  const obstacle = vowelObstacle(progress.game, price);
  if (obstacle) return foul(progress, obstacle);
  progress.game.phase = { kind: "vowel" };
  return null;
}

function buyVowel(progress: Progress, text: string): Refusal | null {
  const { game, events } = progress;
  const { vowelPrice: price, banksEachTurn } = MODES[game.mode];
  if (price === null) return "noVowelsSold";
  const alphabet = alphabetOf(game);
  const typed = readLetter(text, alphabet);
  const refusal = askAgain(typed);
  if (refusal) return refusal;
  const obstacle = vowelObstacle(game, price);
  if (obstacle) return foul(progress, obstacle);
  if (typed.kind !== "letter" || !alphabet.vowels.includes(typed.letter)) {
    return foul(progress, "notAVowel");
  }

  const seat = seatAt(game, game.turn);
  const fromBalance = banksEachTurn ? Math.min(seat.total, price) : 0;
  seat.total -= fromBalance;
  seat.money -= price - fromBalance;

  const { letter } = typed;
  const repeat = game.called.includes(letter);
  const count = reveal(game, letter);
  events.push({ type: "bought", ...onTurn(game), letter, count, paid: price, repeat });
  return afterLetter(progress, count > 0, repeat);
}

function afterLetter(progress: Progress, keepsTurn: boolean, repeat: boolean): null {
  // Spare turns could otherwise be won and spent on one letter for ever.
  if (!repeat) progress.game.emptySpins = 0;
  if (keepsTurn || spendSpareTurn(progress)) progress.game.phase = { kind: "menu" };
  else payForMiss(progress);
  return null;
}

function solve(progress: Progress, actor: Actor, answer: string): Refusal | null {
  const { game, events } = progress;
  const mode = MODES[game.mode];
  if (isEmptyAnswer(game, answer)) return "emptySolve";
  if (!judge(progress, actor, answer)) {
    payForMiss(progress);
    return null;
  }
  const seat = seatAt(game, game.turn);
  const positions = hiddenPositions(game).length;
  const points = earn(seat, game.hiddenBonus * positions);
  const { money } = seat;
  events.push({ type: "solved", ...actor, won: bank(seat, mode.solvePrize(game, seat)) });
  if (points > 0) events.push({ type: "hiddenBonus", positions, points });
  // Points stay on the board, since the final score is shown as points times tokens.
  if (mode.scoresPoints) seat.money = money;
  finishPuzzle(progress);
  return null;
}
