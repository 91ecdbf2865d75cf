import type { Game } from "./game.ts";
import { fingerprintOf, knownSeatOf } from "./identity.ts";
import { MODES } from "./modes/index.ts";
import type { Puzzle } from "./vocabulary.ts";

// A member who wrote a puzzle is credited for it, and can never score on it. Where players take
// turns, it is not dealt to their game. Where anyone may answer, their moves are refused.

/** False if the puzzle's author has, or has had, a seat in this game. Deal another instead. */
export function canDeal(game: Game, { author }: Puzzle): boolean {
  return !author || MODES[game.mode].seating === "open" || knownSeatOf(game, author.id) === null;
}

/** Notes who wrote the puzzle being dealt, and returns the puzzle without their id. */
export function recordAuthor(game: Game, puzzle: Puzzle): Puzzle {
  const { author, ...text } = puzzle;
  game.author = null;
  if (!author) return puzzle;
  const known = authorIndex(game, author.id);
  game.author = known === -1 ? game.authors.length : known;
  const entry = { fingerprint: fingerprintOf(game, author.id), name: author.name };
  game.authors = game.authors.toSpliced(game.author, 1, entry);
  return text;
}

export function wroteThisPuzzle(game: Game, playerId: string): boolean {
  return game.author !== null && authorIndex(game, playerId) === game.author;
}

export function wroteAnyPuzzle(game: Game, playerId: string): boolean {
  return authorIndex(game, playerId) !== -1;
}

/** Erases an author's name. Their fingerprint stays, so they still cannot score. */
export function removeCredit(game: Game, playerId: string): void {
  const index = authorIndex(game, playerId);
  game.authors = game.authors.map((it, at) => (at === index ? { ...it, name: "" } : it));
}

function authorIndex(game: Game, playerId: string): number {
  if (game.authors.length === 0) return -1;
  const wanted = fingerprintOf(game, playerId);
  return game.authors.findIndex(({ fingerprint }) => fingerprint === wanted);
}
