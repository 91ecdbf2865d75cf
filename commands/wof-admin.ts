import { PermissionFlagsBits } from "discord.js";
import {
  bySubcommand,
  type Command,
  type CommandCall,
  slashCommand,
} from "../src/discord/interactions/call.ts";
import { exportFiles } from "../src/discord/interactions/exports.ts";
import { choice, choicesOf, libraryName, nameGiven } from "../src/discord/interactions/options.ts";
import { suggest } from "../src/discord/interactions/suggestions.ts";
import { loadFiles } from "../src/discord/interactions/uploads.ts";
import { catalogueMessages, defaultsText, settingsText } from "../src/discord/messages/library.ts";
import { BOARD_STYLES, TURN_SECONDS } from "../src/games/settings.ts";
import type { Choice } from "../src/packs/library.ts";
import { ITEM_KINDS } from "../src/packs/records.ts";
import { LONGEST_NAME } from "../src/packs/shelf.ts";

// biome-ignore format: one option a line
const definition = slashCommand("wof-admin", "Manage this server's puzzles, wheels and settings")
  .setDefaultMemberPermissions(PermissionFlagsBits.ManageGuild)
  .addSubcommand((sub) => sub.setName("load").setDescription("Load a puzzle file, a wheel file or both, as the server's defaults")
    .addAttachmentOption((o) => o.setName("puzzles").setDescription("Puzzles as text, CSV, JSON or xlsx"))
    .addAttachmentOption((o) => o.setName("wheel").setDescription("Wedges: amounts, BANKRUPT and LOSE_TURN"))
    .addStringOption((o) => o.setName("name").setDescription("What to call it (default: the file's name)").setMaxLength(LONGEST_NAME))
    .addBooleanOption((o) => o.setName("replace").setDescription("Overwrite one that has the same name"))
    .addBooleanOption((o) => o.setName("skip_bad").setDescription("Leave out bad rows instead of refusing the file"))
    .addBooleanOption((o) => o.setName("swap").setDescription("Exchange the category and the phrase"))
    .addStringOption((o) => o.setName("encoding").setDescription("The file's text encoding, such as windows-1250")))
  .addSubcommand((sub) => sub.setName("list").setDescription("List this server's packs and wheels"))
  .addSubcommand((sub) => sub.setName("use").setDescription("Choose the pack or wheel that new games use")
    .addStringOption(libraryName("puzzles", "The pack to use"))
    .addStringOption(libraryName("wheel", "The wheel to use")))
  .addSubcommand((sub) => sub.setName("export").setDescription("Get a pack or wheel as a file")
    .addStringOption(libraryName("puzzles", "The pack to export"))
    .addStringOption(libraryName("wheel", "The wheel to export")))
  .addSubcommand((sub) => sub.setName("remove").setDescription("Remove a pack or wheel from this server")
    .addStringOption(libraryName("puzzles", "The pack to remove"))
    .addStringOption(libraryName("wheel", "The wheel to remove")))
  .addSubcommand((sub) => sub.setName("settings").setDescription("Show or change this server's settings")
    .addIntegerOption((o) => o.setName("turn_seconds").setDescription("Time for each move: 10 to 86400, or 0 for no clock").setMinValue(0).setMaxValue(TURN_SECONDS.longest))
    .addStringOption((o) => o.setName("timezone").setDescription("Whose midnight brings the next daily puzzle").setAutocomplete(true))
    .addStringOption((o) => o.setName("style").setDescription("Show the board as text or as a picture").addChoices(choicesOf(BOARD_STYLES))));

export const wofAdmin: Command = {
  definition,
  suggest,
  run: bySubcommand({
    load,
    list: async ({ bot, request, reply }) =>
      reply.tellAll(catalogueMessages(await bot.library.catalogue(request.place.serverId))),
    use: (call) => changeLibrary(call, "use", "Done."),
    export: (call) => exportFiles(call, choicesIn(call)),
    remove: (call) => changeLibrary(call, "remove", "Removed. Games in progress play on."),
    settings,
  }),
};

function load(call: CommandCall): Promise<void> {
  const { options } = call.interaction;
  const files = ITEM_KINDS.flatMap((kind) => {
    const attachment = options.getAttachment(kind);
    return attachment ? [{ kind, attachment }] : [];
  });
  if (files.length === 0) return call.reply.tell("Attach a file as `puzzles`, `wheel` or both.");
  return loadFiles(call, files, {
    name: options.getString("name"),
    replace: options.getBoolean("replace") ?? false,
    skipBad: options.getBoolean("skip_bad") ?? false,
    swap: options.getBoolean("swap") ?? false,
    encoding: options.getString("encoding") ?? undefined,
  });
}

function choicesIn({ interaction }: CommandCall): Choice[] {
  return ITEM_KINDS.flatMap((kind) => {
    const name = nameGiven(interaction.options, kind);
    return name === null ? [] : [{ kind, name }];
  });
}

async function changeLibrary(
  call: CommandCall,
  change: "use" | "remove",
  done: string,
): Promise<void> {
  const { bot, request, reply } = call;
  const { serverId } = request.place;
  const choices = choicesIn(call);
  if (choices.length === 0) {
    return reply.tell(
      `Name the \`puzzles\` or the \`wheel\` to ${change}. \`/wof-admin list\` shows them all.`,
    );
  }
  await bot.library[change](serverId, choices);
  await reply.tell(`${done} ${defaultsText(await bot.library.catalogue(serverId))}`);
}

async function settings({
  bot,
  interaction: { options },
  request,
  reply,
}: CommandCall): Promise<void> {
  const { serverId } = request.place;
  const turnSeconds = options.getInteger("turn_seconds");
  const timeZone = options.getString("timezone");
  const style = choice(options, "style", BOARD_STYLES);
  const { shortest, longest } = TURN_SECONDS;
  if (turnSeconds && (turnSeconds < shortest || turnSeconds > longest)) {
    return reply.tell(
      `\`turn_seconds\` must be from ${shortest} to ${longest}, or 0 for no clock. Nothing was changed.`,
    );
  }
  const changed = {
    ...(turnSeconds !== null && { turnSeconds }),
    ...(timeZone !== null && { timeZone }),
    ...(style !== null && { style }),
  };
  if (Object.keys(changed).length === 0) {
    return reply.tell(settingsText(await bot.settings.of(serverId)));
  }
  const saved = await bot.servers.configure(serverId, changed);
  const zoneNote = timeZone === null ? "" : " The time zone applies from the next daily puzzle.";
  const clockNote =
    turnSeconds === null ? "" : " Running games take the clock from their next move.";
  await reply.tell(`Saved.${clockNote}${zoneNote}\n${settingsText(saved)}`);
}
