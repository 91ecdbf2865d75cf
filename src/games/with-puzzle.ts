import type { Progress } from "../engine/actions.ts";
import { apply } from "../engine/apply.ts";
import type { Puzzle } from "../engine/vocabulary.ts";

/** Carries on a move that left the game needing a puzzle. With none to give, the game ends. */
export function withPuzzle({ game, events }: Progress, puzzle: Puzzle | null): Progress {
  const result = apply(
    game,
    puzzle ? { type: "deal", puzzle } : { type: "end", ending: "packEmpty" },
  );
  if (!result.ok) throw new Error(`The game would not take a puzzle: ${result.refusal}.`);
  return { game: result.game, events: [...events, ...result.events] };
}
