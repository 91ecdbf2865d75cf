import type { Move, Progress, Refusal } from "./actions.ts";
import { finishPuzzle } from "./flow.ts";
import type { Actor, Game } from "./game.ts";
import { readLetter, without } from "./letters.ts";
import { alphabetOf, checkAnswer, isEmptyAnswer, reveal } from "./puzzle.ts";
import { drawFrom } from "./random.ts";
import { whyNotALetter } from "./round.ts";
import { award, onTurn, seatAt } from "./seats.ts";

const PRIZES = [25_000, 50_000, 100_000];

/** How many letters of each kind the finalist has still to pick. */
export function picksRemaining(
  game: Pick<Game, "language">,
  picks: string,
): { consonants: number; vowels: number } {
  const { vowels, consonants } = alphabetOf(game);
  return {
    consonants: 3 - without(picks, vowels).length,
    vowels: 1 - without(picks, consonants).length,
  };
}

export function pickLetter(update: Progress, picks: string, move: Move): Refusal | null {
  const { game, events } = update;
  if (move.type !== "letter" && move.type !== "vowel") return "pickFirst";
  const typed = readLetter(move.letter, alphabetOf(game));
  if (typed.kind !== "letter") return whyNotALetter(typed) ?? "notALetter";
  const { letter } = typed;
  if (game.called.includes(letter) || picks.includes(letter)) return "alreadyCalled";
  const { consonants, vowels } = picksRemaining(game, picks + letter);
  if (consonants < 0 || vowels < 0) return "enoughOfThatKind";

  events.push({ type: "picked", ...onTurn(game), letter });
  game.phase = { kind: "bonusPick", picks: picks + letter };
  if (consonants + vowels === 0) revealPicks(update, picks + letter);
  return null;
}

/** The picks are revealed together, so that one cannot guide the next. */
export function revealPicks({ game, events }: Progress, picks: string): void {
  events.push({ type: "picksRevealed", count: reveal(game, picks) });
  game.phase = { kind: "bonusSolve" };
}

export function answerBonus(update: Progress, actor: Actor, move: Move): Refusal | null {
  const { game, events } = update;
  if (move.type !== "solve") return "solveOnly";
  if (isEmptyAnswer(game, move.answer)) return "emptySolve";
  if (checkAnswer(update, actor, move.answer)) {
    const won = award(seatAt(game, actor.seat), drawFrom(game.random, PRIZES));
    events.push({ type: "solved", ...actor, won });
    finishPuzzle(update);
  }
  return null;
}

export function loseBonus(update: Progress): void {
  update.events.push({ type: "unsolved", prize: drawFrom(update.game.random, PRIZES) });
  finishPuzzle(update);
}
