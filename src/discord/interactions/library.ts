import type { Upload } from "../../packs/contents.ts";
import type { Asker, Choice } from "../../packs/library.ts";
import { ITEM_KINDS } from "../../packs/records.ts";
import { isBundled, named } from "../../packs/shelf.ts";
import { defaultsText, holdingsMessages } from "../messages/library.ts";
import { quote } from "../messages/markup.ts";
import type { CommandContext, InteractionContext } from "./context.ts";
import { askerOf, nameGiven } from "./options.ts";

// What /wof-admin does to the library, apart from moving files in and out.

export async function listLibrary(context: InteractionContext): Promise<void> {
  const { bot, reply, translator } = context;
  await reply.tellAll(holdingsMessages(await bot.library.holdings(askerIn(context)), translator));
}

export function choicesIn({ interaction }: CommandContext): Choice[] {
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
  const choices = choicesIn(context);
  if (choices.length === 0) return reply.tell(translator.say(missing));
  await bot.library[change](askerIn(context), choices);
  const holdings = await bot.library.holdings(askerIn(context));
  await reply.tell(`${translator.say(done)} ${defaultsText(holdings, translator)}`);
}

export async function addPuzzle(context: CommandContext): Promise<void> {
  const { bot, interaction, reply, translator } = context;
  const { options } = interaction;
  const { puzzle, pack } = await bot.library.addPuzzle(
    askerIn(context),
    nameGiven(options, "puzzles"),
    {
      category: options.getString("category", true),
      phrase: options.getString("phrase", true),
    },
  );
  const { defaults } = await bot.library.holdings(askerIn(context));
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
  const { puzzle, pack } = await bot.library.dropPuzzle(
    askerIn(context),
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

/** The line that ends the report of a load. */
export async function loadedText(
  context: InteractionContext,
  uploads: readonly Upload[],
): Promise<string> {
  const { bot, translator } = context;
  const holdings = await bot.library.holdings(askerIn(context));
  const hidden = uploads
    .filter(({ kind, name }) => named(holdings.items, kind, name)?.hidden)
    .map(({ name }) => translator.say("library.loadedHidden", { name: quote(name) }));
  return [translator.say("library.loaded"), ...hidden, defaultsText(holdings, translator)].join(
    " ",
  );
}

function askerIn({ interaction, request }: InteractionContext): Asker {
  return askerOf(interaction, request.place.serverId);
}
