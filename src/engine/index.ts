// The public API, `wheel-of-fortune-bot/engine`. See docs/engine.md.

export type { Action, GameEvent, Move, Refusal, Result } from "./actions.ts";
export { apply } from "./apply.ts";
export { canDeal } from "./authors.ts";
export { needsPuzzle, newGame, type Setup } from "./dealing.ts";
export type { Ending, Game, Phase } from "./game.ts";
export { newPuzzle } from "./puzzle.ts";
export { placesOf } from "./ranking.ts";
export { type View, viewOf } from "./view.ts";
export {
  LANGUAGES,
  type Language,
  MODE_NAMES,
  type ModeName,
  type Player,
  type Puzzle,
} from "./vocabulary.ts";
