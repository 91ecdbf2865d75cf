import { ButtonStyle } from "discord.js";
import { button, buttonRows } from "../messages/controls.ts";
import type { CommandContext, InteractionContext } from "./context.ts";
import type { Press } from "./incoming.ts";

// The ids name nobody: the buttons act on whoever presses them.
const CONFIRM_ID = "forget:confirm";
const CANCEL_ID = "forget:cancel";

export function askBeforeForgetting({ reply, translator }: CommandContext): Promise<void> {
  return reply.tell({
    content: `${translator.say("forget.ask")} ${translator.say("forget.credits")}`,
    rows: buttonRows([
      button(translator.say("forget.confirm"), CONFIRM_ID, ButtonStyle.Danger),
      button(translator.say("forget.cancel"), CANCEL_ID),
    ]),
  });
}

export async function pressForget(context: InteractionContext<Press>): Promise<void> {
  const { bot, interaction, request, reply, translator } = context;
  const isConfirmed = interaction.customId === CONFIRM_ID;
  if (isConfirmed) {
    await bot.community.championRole.takeFrom(request.place.scopeId, request.member.id);
    await bot.housekeeping.forgetMember(request);
  }
  await reply.updateOrTell({
    content: translator.say(isConfirmed ? "forget.done" : "forget.kept"),
  });
}
