import { withPuzzle } from "../../engine/apply.ts";
import { needsPuzzle } from "../../engine/dealing.ts";
import { isMidPuzzle } from "../../engine/game.ts";
import { refused } from "../../language/message.ts";
import {
  type Contents,
  type Drawn,
  PackVanished,
  type PhrasesInPlay,
} from "../../packs/contents.ts";
import type { Transaction } from "../../store/transaction.ts";
import type { Transition } from "./commands.ts";
import { isOver, type Match } from "./match.ts";

/**
 * Gives the game its next puzzle, if it is waiting for one. With none left, the game ends. If a
 * member asks for a game that would have none at all, they are refused.
 */
export async function dealIfNeeded(
  transition: Transition,
  contents: Contents,
  transaction: Transaction,
  wasAsked: boolean,
): Promise<Transition> {
  const { match } = transition;
  if (!match.game || !needsPuzzle(match.game)) return transition;
  const progress = { game: match.game, events: [...transition.events] };
  try {
    const drawn = await nextPuzzle(match, contents, transaction);
    if (!drawn && wasAsked && match.used.length === 0) throw refused("library.nothingToDeal");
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

/** The answers of a server's matches and its `daily` ones, which no other game should be dealt. */
export function phrasesInPlay(matches: readonly Match[], daily: readonly string[]): PhrasesInPlay {
  const shared = [...daily];
  const others: string[] = [];
  for (const match of matches) {
    const { game, plan, used } = match;
    if (game && isMidPuzzle(game)) (plan.isPrivate ? others : shared).push(game.puzzle.phrase);
    if (plan.source.kind === "host" && !isOver(match)) {
      others.push(...plan.source.puzzles.slice(used.length).map(({ phrase }) => phrase));
    }
  }
  return { shared, others };
}
