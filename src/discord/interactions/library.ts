import type { ItemName, Requester } from "../../packs/library.ts";
import { isBundled } from "../../packs/pack-index.ts";
import { ITEM_KINDS } from "../../packs/records.ts";
import { defaultsText, listingMessages } from "../messages/library.ts";
import { quote } from "../messages/markup.ts";
import type { CommandContext, InteractionContext } from "./context.ts";
import { nameGiven, requesterOf } from "./options.ts";

// The /wof-admin subcommands that list and edit the library.

export async function listLibrary(context: InteractionContext): Promise<void> {
  const { bot, request, reply, translator } = context;
  const waiting = await bot.library.suggestions.waiting(request.place.scopeId);
  await reply.tellAll(
    listingMessages(await bot.library.listing(requesterIn(context)), waiting.length, translator),
  );
}

export function itemNamesIn({ interaction }: CommandContext): ItemName[] {
  return ITEM_KINDS.flatMap((kind) => {
    const name = nameGiven(interaction.options, kind);
    return name === null ? [] : [{ kind, name }];
  });
}

const WORDING = {
  use: { missing: "admin.nameToUse", done: "library.done" },
  remove: { missing: "admin.nameToRemove", done: "library.removed" },
} as const;

export async function changeLibrary(
  context: CommandContext,
  change: "use" | "remove",
): Promise<void> {
  const { bot, reply, translator } = context;
  const { missing, done } = WORDING[change];
  const names = itemNamesIn(context);
  if (names.length === 0) return reply.tell(translator.say(missing));
  await bot.library[change](requesterIn(context), names);
  const listing = await bot.library.listing(requesterIn(context));
  await reply.tell(`${translator.say(done)} ${defaultsText(listing, translator)}`);
}

export async function addPuzzle(context: CommandContext): Promise<void> {
  const { bot, interaction, reply, translator } = context;
  const { options } = interaction;
  const { puzzle, pack } = await bot.library.editor.add(
    requesterIn(context),
    nameGiven(options, "puzzles"),
    {
      category: options.getString("category", true),
      phrase: options.getString("phrase", true),
    },
  );
  const { defaults } = await bot.library.listing(requesterIn(context));
  const added = translator.say("library.added", {
    phrase: quote(puzzle.phrase),
    category: quote(puzzle.category),
    name: quote(pack.name),
    count: pack.count,
  });
  const isDefault = defaults.puzzles.id === pack.id;
  await reply.tell(isDefault ? added : `${added} ${translator.say("library.howToPlay")}`);
}

export async function dropPuzzle(context: CommandContext): Promise<void> {
  const { bot, interaction, reply, translator } = context;
  const { options } = interaction;
  const { puzzle, pack } = await bot.library.editor.drop(
    requesterIn(context),
    nameGiven(options, "puzzles"),
    options.getString("phrase", true),
  );
  const dropped = translator.say("library.dropped", {
    phrase: quote(puzzle.phrase),
    name: quote(pack.name),
    count: pack.count,
  });
  await reply.tell(isBundled(pack) ? `${dropped} ${translator.say("library.blocked")}` : dropped);
}

function requesterIn({ interaction, request }: InteractionContext): Requester {
  return requesterOf(interaction, request.place.scopeId);
}
