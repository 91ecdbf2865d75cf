import type { Progress } from "./actions.ts";
import { ALPHABETS, type Alphabet } from "./alphabets.ts";
import { isSamePhrase } from "./answers.ts";
import type { Actor, Game } from "./game.ts";
import { letterOf, solveKey, toBoardCase, toTiles } from "./letters.ts";
import { drawFrom } from "./random.ts";
import { seatAt } from "./seats.ts";
import type { Language, Puzzle } from "./vocabulary.ts";

export interface Tile {
  text: string;
  /** The letter that calls this tile, while it is hidden; null once it shows. */
  hides: string | null;
}

export function alphabetOf({ language }: Pick<Game, "language">): Alphabet {
  return ALPHABETS[language];
}

/** A puzzle from text as a person would type it. The phrase must have a letter to call. */
export function newPuzzle(category: string, phrase: string, language: Language = "en"): Puzzle {
  const alphabet = ALPHABETS[language];
  const tidy = (text: string): string => toBoardCase(text.trim().replace(/\s+/g, " "), alphabet);
  if (toTiles(tidy(phrase)).every((tile) => letterOf(tile, alphabet) === null)) {
    throw new RangeError(`The phrase "${phrase}" has no letter of the "${language}" alphabet.`);
  }
  return { category: tidy(category), phrase: tidy(phrase) };
}

export function tilesOf(game: Game): Tile[] {
  const { puzzle, called, uncovered } = game;
  const alphabet = alphabetOf(game);
  return toTiles(puzzle.phrase).map((text, position) => {
    const letter = letterOf(text, alphabet);
    const shows = letter === null || called.includes(letter) || uncovered.includes(position);
    return { text, hides: shows ? null : letter };
  });
}

/** The hidden positions that hold any of `letters`. */
export function hiddenPositions(game: Game, letters = alphabetOf(game).letters): number[] {
  const positions: number[] = [];
  tilesOf(game).forEach(({ hides }, position) => {
    if (hides !== null && letters.includes(hides)) positions.push(position);
  });
  return positions;
}

export function isAnyHidden(game: Game, letters: string): boolean {
  return tilesOf(game).some(({ hides }) => hides !== null && letters.includes(hides));
}

export function wordsStillHidden(game: Game): number {
  const masked = tilesOf(game).map(({ text, hides }) => (hides ? "x" : text === " " ? " " : ""));
  return masked.join("").match(/x+/g)?.length ?? 0;
}

/** Marks letters as called, and returns how many positions they reveal. */
export function reveal(game: Game, letters: string): number {
  game.lit = hiddenPositions(game, letters);
  for (const letter of letters) if (!game.called.includes(letter)) game.called += letter;
  return game.lit.length;
}

/** The last hidden letter is never uncovered, since that would show the answer too early. */
export function canUncover(game: Game): boolean {
  return hiddenPositions(game).length > 1;
}

export function uncoverOne({ game, events }: Progress): void {
  game.lit = [drawFrom(game.random, hiddenPositions(game))];
  game.uncovered = [...game.uncovered, ...game.lit];
  events.push({ type: "uncovered" });
}

export function isEmptyAnswer(game: Game, answer: string): boolean {
  return solveKey(answer, alphabetOf(game)) === "";
}

export function isRightAnswer(game: Game, answer: string): boolean {
  return isSamePhrase(game.puzzle.phrase, answer, alphabetOf(game));
}

/** Whether an answer would be right with at most one letter added, dropped or changed. */
export function isNearMiss(game: Game, answer: string): boolean {
  return isSamePhrase(game.puzzle.phrase, answer, alphabetOf(game), 1);
}

/** Checks a public answer, and records the solver or the miss. The caller handles the rest. */
export function checkAnswer({ game, events }: Progress, actor: Actor, answer: string): boolean {
  if (isRightAnswer(game, answer)) {
    game.solvers = [actor.seat];
    return true;
  }
  if (seatAt(game, actor.seat).level !== null) game.ruledOut = [...game.ruledOut, answer];
  events.push({ type: "wrongSolve", ...actor });
  return false;
}
