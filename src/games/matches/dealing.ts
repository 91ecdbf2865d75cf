import { withPuzzle } from "../../engine/apply.ts";
import { canDeal } from "../../engine/authors.ts";
import { needsPuzzle } from "../../engine/dealing.ts";
import { type Game, isMidPuzzle } from "../../engine/game.ts";
import { MODES } from "../../engine/modes/index.ts";
import type { Puzzle } from "../../engine/vocabulary.ts";
import { refused } from "../../language/message.ts";
import type { Authorship } from "../../packs/authors.ts";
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
  isByMember: boolean,
): Promise<Transition> {
  const { match } = transition;
  if (!match.game || !needsPuzzle(match.game)) return transition;
  const progress = { game: match.game, events: [...transition.events] };
  try {
    const drawn = await nextPuzzle(match, match.game, contents, transaction);
    if (!drawn && isByMember && match.used.length === 0) throw refused("library.nothingToDeal");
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
  { config: { source }, used }: Match,
  game: Game,
  contents: Contents,
  transaction: Transaction,
): Promise<Drawn | null> {
  const forGame = async (puzzle: Puzzle): Promise<Puzzle | null> =>
    withAuthor(game, puzzle, await contents.authors.of(transaction.scopeId, puzzle));
  if (source.kind === "pack") return contents.draw(transaction, source.pack, used, forGame);
  for (const [index, text] of source.puzzles.entries()) {
    const puzzle = used.includes(index) ? null : source.isFromPack ? await forGame(text) : text;
    if (puzzle) return { puzzle, index };
  }
  return null;
}

/** The puzzle with its author, if it has one. Null if they could score on it in this game. */
function withAuthor(game: Game, text: Puzzle, authorship: Authorship | null): Puzzle | null {
  if (!authorship) return text;
  const { author, isBy } = authorship;
  if (author) return canDeal(game, { ...text, author }) ? { ...text, author } : null;
  // The author's id was erased, so the engine cannot keep them out. Deal the puzzle only if every
  // player is known to be someone else.
  const ids = game.seats.flatMap(({ members }) => members.map(({ id }) => id));
  const isAnyoneWelcome = MODES[game.mode].seating === "open";
  return isAnyoneWelcome || ids.some((id) => id === "" || isBy(id)) ? null : text;
}

/** The answers of a server's matches and its `daily` ones, which no other game should be dealt. */
export function phrasesInPlay(matches: readonly Match[], daily: readonly string[]): PhrasesInPlay {
  const shared = [...daily];
  const others: string[] = [];
  for (const match of matches) {
    const { game, config, used } = match;
    if (game && isMidPuzzle(game)) (config.isPrivate ? others : shared).push(game.puzzle.phrase);
    if (config.source.kind === "host" && !isOver(match)) {
      const coming = config.source.puzzles.filter((_, index) => !used.includes(index));
      others.push(...coming.map(({ phrase }) => phrase));
    }
  }
  return { shared, others };
}
