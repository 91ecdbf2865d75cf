import type { AutocompleteInteraction } from "discord.js";
import { cut } from "../../format/text.ts";
import { Refused } from "../../language/message.ts";
import { languageOfLocale, type Translator, translatorFor } from "../../language/translator.ts";
import { type Category, categoryKey } from "../../packs/categories.ts";
import { isBundled } from "../../packs/pack-index.ts";
import { plainLetters } from "../../packs/phrases.ts";
import type { LibraryItem } from "../../packs/records.ts";
import type { AutocompleteChoices, Bot } from "./context.ts";
import { nameGiven, requesterOf, tidyName } from "./options.ts";

const MOST_CHOICES = 25;
const LONGEST_CHOICE = 100;
/** These subcommands take only the server's own packs and wheels. */
const OWN_ITEMS_ONLY = ["remove", "host"];

/** Completes whichever of `puzzles`, `wheel`, `category` and `phrase` is being typed. */
export async function suggest(
  bot: Bot,
  scopeId: string,
  interaction: AutocompleteInteraction,
): Promise<AutocompleteChoices> {
  const { options } = interaction;
  const { name: option, value: typed } = options.getFocused(true);
  const requester = requesterOf(interaction, scopeId);
  const translator = translatorFor(
    languageOfLocale(interaction.locale) ?? (await bot.settings.languageOf(scopeId)),
  );
  if (option === "phrase") {
    const search = bot.library.editor.search(
      requester,
      nameGiven(options, "puzzles"),
      typed,
      MOST_CHOICES,
    );
    return validChoices((await search.catch(noneIfRefused)).map(plainChoice));
  }
  if (option === "category") {
    const listing = bot.library.categories(requester, nameGiven(options, "puzzles"));
    const wanted = plainLetters(typed);
    const found = (await listing.catch(noneIfRefused))
      .filter(({ name }) => wanted === "" || plainLetters(name).includes(wanted))
      .slice(0, MOST_CHOICES);
    return validChoices(found.map((category) => categoryChoice(category, translator)));
  }
  const { items } = await bot.library.playableListing(requester);
  const isOwnOnly = OWN_ITEMS_ONLY.includes(options.getSubcommand());
  const offered = items.filter(
    (item) => item.kind === option && !(isOwnOnly && isBundled(item)) && isMatch(item.name, typed),
  );
  return validChoices(offered.map((item) => itemChoice(item, translator)));
}

/** Those of `names` that contain what has been typed so far. */
export function matching(names: readonly string[], typed: string): AutocompleteChoices {
  return validChoices(names.filter((name) => isMatch(name, typed)).map(plainChoice));
}

/** A pack's name may be only half typed. */
function noneIfRefused(error: unknown): never[] {
  if (error instanceof Refused) return [];
  throw error;
}

function isMatch(name: string, typed: string): boolean {
  const folded = (text: string): string => text.toLowerCase().replace(/[_-]/g, " ");
  return folded(name).includes(folded(tidyName(typed)));
}

type Choice = AutocompleteChoices[number];

function plainChoice(name: string): Choice {
  return { name, value: name };
}

function itemChoice({ kind, name, language, count }: LibraryItem, translator: Translator): Choice {
  if (kind === "wheel") return plainChoice(name);
  const size = translator.say("library.puzzleCount", { count });
  return { name: `${name} (${translator.say(`language.${language}`)}, ${size})`, value: name };
}

function categoryChoice({ name, count }: Category, translator: Translator): Choice {
  return {
    // `cut` allows two code units for each column.
    name: `${cut(name, 38)} (${translator.say("library.puzzleCount", { count })})`,
    value: name.length <= LONGEST_CHOICE ? name : categoryKey(name),
  };
}

/** Drops repeats and over-long choices: one such choice makes Discord reject the whole list. */
function validChoices(choices: readonly Choice[]): AutocompleteChoices {
  return choices
    .filter(({ name }) => name.length <= LONGEST_CHOICE)
    .filter(({ value }, at, all) => all.findIndex((other) => other.value === value) === at)
    .slice(0, MOST_CHOICES);
}
