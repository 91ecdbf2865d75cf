import { ButtonStyle } from "discord.js";
import type { CommandContext, InteractionContext } from "../../src/discord/interactions/context.ts";
import { subcommand } from "../../src/discord/interactions/definitions.ts";
import type { Subcommand } from "../../src/discord/interactions/subcommands.ts";
import { button, buttonRows } from "../../src/discord/messages/controls.ts";
import { parentOf } from "../../src/discord/permissions.ts";
import { hasModeratorRights } from "../../src/games/request.ts";
import { refused } from "../../src/language/message.ts";

export const screenSubcommand: Subcommand = {
  definition: subcommand("screen", "about.wof.screen"),
  run: giveLink,
  controls: { screen: revokeLink },
};

async function giveLink(context: CommandContext): Promise<void> {
  const { bot, request, reply, translator, channel } = context;
  if (bot.screenUrl === undefined) throw refused("screen.notSetUp");
  const secret = await bot.screenLinks.secretFor(request.place, parentOf(channel));
  // The angle brackets keep Discord from fetching the page for a preview.
  const link = `<${bot.screenUrl}/${secret}>`;
  const revoke = button(translator.say("button.revokeLink"), "screen:revoke", ButtonStyle.Danger);
  await reply.tell({
    content: translator.say("screen.link", { link }),
    rows: hasModeratorRights(request) ? buttonRows([revoke]) : [],
  });
}

async function revokeLink({ bot, request, reply, translator }: InteractionContext): Promise<void> {
  if (!hasModeratorRights(request)) throw refused("screen.moderatorsOnly");
  await bot.screenLinks.revoke(request.place);
  await reply.updateOrTell({ content: translator.say("screen.revoked") });
}
