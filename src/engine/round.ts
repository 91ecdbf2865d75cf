import type { Mistake, Move, Progress, Refusal } from "./actions.ts";
import { finishPuzzle, passTurn, penalizeMiss } from "./flow.ts";
import type { Actor, Game } from "./game.ts";
import { readLetter, type TypedLetter } from "./letters.ts";
import { MODES } from "./modes/index.ts";
import {
  alphabetOf,
  checkAnswer,
  hiddenPositions,
  isAnyHidden,
  isEmptyAnswer,
  reveal,
} from "./puzzle.ts";
import { bank, earn, isToMove, onTurn, seatAt } from "./seats.ts";
import { codeOf, type Wedge } from "./vocabulary.ts";
import { payForLetter, spendSpareTurn, spinWheel } from "./wheel.ts";

/** A move by the seat on turn in a round with the wheel. */
export function moveInRound(update: Progress, actor: Actor, move: Move): Refusal | null {
  const { phase } = update.game;
  // A teammate may have begun typing an answer before the spin.
  const isTeammatesAnswer = move.type === "solve" && !isToMove(update.game, actor);
  if (phase.kind === "letter" && !isTeammatesAnswer) {
    const isFreeVowel = move.type === "vowel" && phase.wedge.kind === "FREE_VOWEL";
    if (move.type !== "letter" && !isFreeVowel) return "letterOwed";
    return callLetter(update, move.letter, phase.wedge);
  }
  switch (move.type) {
    case "spin":
      return spin(update);
    case "solve":
      return solve(update, actor, move.answer);
    case "letter":
      return "spinFirst";
    case "chooseVowel":
      return chooseVowel(update);
    case "vowel":
      return buyVowel(update, move.letter);
    case "back":
      if (phase.kind !== "vowel") return "notNow";
      update.game.phase = { kind: "menu" };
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
export function whyCannotBuyVowel(game: Game, price: number): Mistake | null {
  if (!isAnyHidden(game, alphabetOf(game).vowels)) return "noVowelsHidden";
  const { money, total } = seatAt(game, game.turn);
  const spendable = MODES[game.mode].banksEachTurn ? money + total : money;
  return spendable < price ? "cannotAffordVowel" : null;
}

/** Refuses input that is not one character, or is from another alphabet. That costs no turn. */
export function whyNotALetter({ kind }: TypedLetter): Refusal | null {
  if (kind === "notOneCharacter") return "oneLetter";
  return kind === "foreign" ? "foreignLetter" : null;
}

function penalize(update: Progress, kind: Mistake): null {
  update.events.push({ type: "fouled", ...onTurn(update.game), foul: kind });
  passTurn(update);
  return null;
}

function spin(update: Progress): Refusal | null {
  if (!canSpin(update.game)) {
    return MODES[update.game.mode].penalizesMistakes
      ? penalize(update, "noConsonantsHidden")
      : "nothingHidden";
  }
  spinWheel(update);
  return null;
}

function callLetter(update: Progress, text: string, wedge: Wedge): Refusal | null {
  const { game, events } = update;
  const { penalizesMistakes } = MODES[game.mode];
  const isFree = wedge.kind === "FREE_VOWEL";
  const typed = readLetter(text, alphabetOf(game));
  if (typed.kind !== "letter") {
    if (isFree) return whyNotALetter(typed) ?? "vowelOwed";
    return (
      whyNotALetter(typed) ?? (penalizesMistakes ? penalize(update, "notAConsonant") : "notALetter")
    );
  }
  const { letter } = typed;
  if (!lettersFor(game, wedge).includes(letter)) {
    if (isFree) return "vowelOwed";
    events.push({ type: "calledVowel", ...onTurn(game), letter });
    passTurn(update);
    return null;
  }
  const repeat = game.called.includes(letter);
  // Calling a free vowel twice would otherwise be a way to keep the turn for ever.
  if (repeat && (isFree || !penalizesMistakes)) return "alreadyCalled";

  const count = reveal(game, letter);
  const paid = payForLetter(game, wedge, count);
  const call = { letter, count, repeat, wedge: codeOf(wedge) };
  events.push({ type: "called", ...onTurn(game), ...call, ...paid });
  return afterLetter(update, count > 0 || isFree, repeat);
}

function chooseVowel(update: Progress): Refusal | null {
  const price = MODES[update.game.mode].vowelPrice;
  if (price === null) return "noVowelsSold";
  const mistake = whyCannotBuyVowel(update.game, price);
  if (mistake) return penalize(update, mistake);
  update.game.phase = { kind: "vowel" };
  return null;
}

function buyVowel(update: Progress, text: string): Refusal | null {
  const { game, events } = update;
  const { vowelPrice: price, banksEachTurn } = MODES[game.mode];
  if (price === null) return "noVowelsSold";
  const alphabet = alphabetOf(game);
  const typed = readLetter(text, alphabet);
  const refusal = whyNotALetter(typed);
  if (refusal) return refusal;
  const mistake = whyCannotBuyVowel(game, price);
  if (mistake) return penalize(update, mistake);
  if (typed.kind !== "letter" || !alphabet.vowels.includes(typed.letter)) {
    return penalize(update, "notAVowel");
  }

  const seat = seatAt(game, game.turn);
  const fromBalance = banksEachTurn ? Math.min(seat.total, price) : 0;
  seat.total -= fromBalance;
  seat.money -= price - fromBalance;

  const { letter } = typed;
  const repeat = game.called.includes(letter);
  const count = reveal(game, letter);
  events.push({ type: "bought", ...onTurn(game), letter, count, paid: price, repeat });
  return afterLetter(update, count > 0, repeat);
}

function afterLetter(update: Progress, keepsTurn: boolean, repeat: boolean): null {
  // Spare turns could otherwise be won and spent on one letter for ever.
  if (!repeat) update.game.emptySpins = 0;
  if (keepsTurn || spendSpareTurn(update)) update.game.phase = { kind: "menu" };
  else penalizeMiss(update);
  return null;
}

function solve(update: Progress, actor: Actor, answer: string): Refusal | null {
  const { game, events } = update;
  const mode = MODES[game.mode];
  if (isEmptyAnswer(game, answer)) return "emptySolve";
  if (!checkAnswer(update, actor, answer)) {
    penalizeMiss(update);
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
  finishPuzzle(update);
  return null;
}
