import type { Game } from "./game.ts";
import { plainLetter, solveKey, toBoardCase, toTiles } from "./letters.ts";

export interface Tile {
  text: string;
  /** The letter that calls this tile, while it is hidden; null once it shows. */
  hides: string | null;
}

export function tilesOf({ puzzle, called, uncovered }: Game): Tile[] {
  return toTiles(puzzle.phrase).map((text, position) => {
    const letter = plainLetter(text);
    const shows = letter === null || called.includes(letter) || uncovered.includes(position);
    return { text, hides: shows ? null : letter };
  });
}

/** The hidden positions that hold any of `letters`. */
export function hiddenPositions(game: Game, letters: string): number[] {
  const positions: number[] = [];
  tilesOf(game).forEach(({ hides }, position) => {
    if (hides !== null && letters.includes(hides)) positions.push(position);
  });
  return positions;
}

/** For rounds with the wheel, where only calling a letter shows it. */
export function isAnyHidden({ puzzle, called }: Game, letters: string): boolean {
  for (const character of puzzle.phrase) {
    const letter = plainLetter(character);
    if (letter !== null && letters.includes(letter) && !called.includes(letter)) return true;
  }
  return false;
}

export function wordsStillHidden(game: Game): number {
  const masked = tilesOf(game).map(({ text, hides }) => (hides ? "x" : text === " " ? " " : ""));
  return masked.join("").match(/x+/g)?.length ?? 0;
}

/** Calls letters, lighting the positions that they reveal, and returns how many those are. */
export function reveal(game: Game, letters: string): number {
  game.lit = hiddenPositions(game, letters);
  for (const letter of letters) if (!game.called.includes(letter)) game.called += letter;
  return game.lit.length;
}

export function isRightAnswer(game: Game, answer: string): boolean {
  return solveKey(answer) === solveKey(game.puzzle.phrase);
}

/** One typed character as the letter it calls ("?" if none), or null if it is not one character. */
export function readLetter(typed: string): string | null {
  const character = typed.trim();
  if (!isOneCharacter(character)) return null;
  const [tile = "", joined] = toTiles(toBoardCase(character));
  return (joined === undefined && plainLetter(tile)) || "?";
}

/** As a reader counts: a flag, or an emoji with a skin tone, is one. */
function isOneCharacter(text: string): boolean {
  if (text.length <= 1) return text.length === 1;
  return new Intl.Segmenter().segment(text).containing(0)?.segment === text;
}
