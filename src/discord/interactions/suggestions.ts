import type { AutocompleteInteraction } from "discord.js";
import { Refused } from "../../language/message.ts";
import { isBundled } from "../../packs/shelf.ts";
import type { Bot, Suggestions } from "./context.ts";
import { nameGiven, requesterOf, tidyName } from "./options.ts";

const MOST_SUGGESTIONS = 25;
const LONGEST_SUGGESTION = 100;

/** Completes whichever of `puzzles`, `wheel` and `phrase` is being typed. */
export async function suggest(
  bot: Bot,
  scopeId: string,
  interaction: AutocompleteInteraction,
): Promise<Suggestions> {
  const { options } = interaction;
  const { name: option, value: typed } = options.getFocused(true);
  const requester = requesterOf(interaction, scopeId);
  if (option === "phrase") {
    const search = bot.library.search(
      requester,
      nameGiven(options, "puzzles"),
      typed,
      MOST_SUGGESTIONS,
    );
    return offer(await search.catch(noneIfRefused));
  }
  const { items } = await bot.library.playableListing(requester);
  const isRemoving = options.getSubcommand() === "remove";
  const offered = items.filter((item) => item.kind === option && !(isRemoving && isBundled(item)));
  return matching(
    offered.map(({ name }) => name),
    typed,
  );
}

/** A pack's name may be only half typed. */
function noneIfRefused(error: unknown): string[] {
  if (error instanceof Refused) return [];
  throw error;
}

/** Those of `names` that contain what has been typed so far. */
export function matching(names: readonly string[], typed: string): Suggestions {
  const folded = (text: string): string => text.toLowerCase().replaceAll("_", " ");
  const wanted = folded(tidyName(typed));
  return offer(names.filter((name) => folded(name).includes(wanted)));
}

/** Discord refuses the whole list for one that is too long, as a phrase with emoji can be. */
function offer(names: readonly string[]): Suggestions {
  return [...new Set(names)]
    .filter(({ length }) => length <= LONGEST_SUGGESTION)
    .slice(0, MOST_SUGGESTIONS)
    .map((name) => ({ name, value: name }));
}
