import type { AutocompleteInteraction } from "discord.js";
import { isBundled } from "../../packs/shelf.ts";
import type { Bot, Suggestions } from "./call.ts";
import { tidyName } from "./options.ts";

const MOST_SUGGESTIONS = 25;

/** Intl takes these, but lists them under older names such as Asia/Calcutta. */
const RENAMED_ZONES = [
  "America/Argentina/Buenos_Aires",
  "America/Nuuk",
  "Asia/Ho_Chi_Minh",
  "Asia/Kathmandu",
  "Asia/Kolkata",
  "Asia/Yangon",
  "Atlantic/Faroe",
  "Europe/Kyiv",
];

/** Completes whichever of `puzzles`, `wheel` and `timezone` is being typed. */
export async function suggest(
  bot: Bot,
  serverId: string,
  { options }: AutocompleteInteraction,
): Promise<Suggestions> {
  const { name: option, value: typed } = options.getFocused(true);
  if (option === "timezone") return matching(timeZones(), typed);
  const { items } = await bot.library.playable(serverId);
  const isRemoving = options.getSubcommand() === "remove";
  const offered = items.filter((item) => item.kind === option && !(isRemoving && isBundled(item)));
  return matching(
    offered.map(({ name }) => name),
    typed,
  );
}

function timeZones(): string[] {
  return ["UTC", ...[...new Set([...Intl.supportedValuesOf("timeZone"), ...RENAMED_ZONES])].sort()];
}

function matching(names: readonly string[], typed: string): Suggestions {
  const folded = (text: string): string => text.toLowerCase().replaceAll("_", " ");
  const wanted = folded(tidyName(typed));
  return names
    .filter((name) => folded(name).includes(wanted))
    .slice(0, MOST_SUGGESTIONS)
    .map((name) => ({ name, value: name }));
}
