import { withPuzzle } from "../../engine/apply.ts";
import { needsPuzzle } from "../../engine/dealing.ts";
import { type Contents, type Drawn, PackVanished } from "../../packs/contents.ts";
import type { Transaction } from "../../store/transaction.ts";
import type { Transition } from "./commands.ts";
import type { Match } from "./match.ts";

/** Gives the game its next puzzle, if it is waiting for one. With none left, the game ends. */
export async function dealIfNeeded(
  transition: Transition,
  contents: Contents,
  transaction: Transaction,
): Promise<Transition> {
  const { match } = transition;
  if (!match.game || !needsPuzzle(match.game)) return transition;
  const progress = { game: match.game, events: [...transition.events] };
  try {
    const drawn = await nextPuzzle(match, contents, transaction);
    const { game, events } = withPuzzle(progress, drawn?.puzzle ?? null);
    const used = drawn ? [...match.used, drawn.index] : match.used;
    return { match: { ...match, game, used }, events };
  } catch (error) {
    if (!(error instanceof PackVanished)) throw error;
    const { game, events } = withPuzzle(progress, null, "packLost");
    return { match: { ...match, game }, events };
  }
}

async function nextPuzzle(
  { plan: { source }, used }: Match,
  contents: Contents,
  transaction: Transaction,
): Promise<Drawn | null> {
  if (source.kind === "pack") return contents.draw(transaction, source.pack, used);
  const puzzle = source.puzzles[used.length];
  return puzzle ? { puzzle, index: used.length } : null;
}
