import { ButtonStyle } from "discord.js";
import type { Player } from "../../engine/vocabulary.ts";
import type { Reset } from "../../games/server/housekeeping.ts";
import { LEAGUES, PERIODS } from "../../games/standings/standings.ts";
import { refused } from "../../language/message.ts";
import { shortId } from "../../support/secrets.ts";
import { button, buttonRows } from "../messages/controls.ts";
import { quote } from "../messages/markup.ts";
import { leaderboardText, statsText } from "../messages/standings.ts";
import { type Call, type CommandCall, playerOf, publicWords } from "./call.ts";
import { choicesOf, option, subcommand } from "./definitions.ts";
import type { Press } from "./incoming.ts";
import { choice, requireManager } from "./options.ts";

/** The confirming button carries the whole reset, so it works after a restart. */
const RESET_ID = /^reset:(?<id>\w+):(?<askedAt>\d+):(?<memberId>.*)$/;
const KEEP_ID = "reset:keep";

export const statsCommand = subcommand("stats", "about.stats", [
  option.member("member", "about.stats.member"),
]);

export const leaderboardCommand = subcommand("leaderboard", "about.leaderboard", [
  option.text("mode", "about.leaderboard.mode", {
    choices: choicesOf(LEAGUES, (league) => `mode.${league}`),
  }),
  option.text("period", "about.leaderboard.period", {
    choices: choicesOf(PERIODS, (period) => `period.${period}`),
  }),
]);

export async function showStats(call: CommandCall): Promise<void> {
  const { bot, request, reply } = call;
  const { serverId } = request.place;
  const { id, name } = memberNamed(call) ?? request.member;
  const standings = await bot.standings.of(serverId, id);
  const today = await bot.daily.summary(serverId);
  await reply.post({ content: statsText(name, standings, today, await publicWords(call)) });
}

export async function showLeaderboard(call: CommandCall): Promise<void> {
  const { bot, interaction, request, reply } = call;
  const { serverId } = request.place;
  const league = choice(interaction.options, "mode", LEAGUES);
  const period = choice(interaction.options, "period", PERIODS) ?? "all";
  const board = await bot.standings.leaderboard(serverId, league, request.member.id, period);
  const today = await bot.daily.summary(serverId);
  await reply.post({ content: leaderboardText(board, today, await publicWords(call)) });
}

export async function askBeforeReset(call: CommandCall): Promise<void> {
  const { interaction, reply, words } = call;
  requireManager(interaction);
  const member = memberNamed(call);
  const confirmId = `reset:${shortId()}:${Date.now()}:${member?.id ?? ""}`;
  await reply.tell({
    content: member
      ? words.say("reset.askMember", { name: quote(member.name) })
      : words.say("reset.askAll"),
    rows: buttonRows([
      button(words.say("reset.confirm"), confirmId, ButtonStyle.Danger),
      button(words.say("reset.cancel"), KEEP_ID),
    ]),
  });
}

export function isResetId(customId: string): boolean {
  return customId.startsWith("reset:");
}

export async function pressReset({
  bot,
  interaction,
  request,
  reply,
  words,
}: Call<Press>): Promise<void> {
  const { customId } = interaction;
  if (customId === KEEP_ID) return reply.updateOrTell({ content: words.say("reset.kept") });
  // The permission may have been taken away since the button was sent.
  requireManager(interaction);
  await bot.housekeeping.resetStandings(request.place.serverId, resetIn(customId));
  await reply.updateOrTell({ content: words.say("reset.done") });
}

function resetIn(customId: string): Reset {
  const { id, askedAt, memberId } = RESET_ID.exec(customId)?.groups ?? {};
  if (!id) throw refused("reset.expired");
  return { id, askedAt: Number(askedAt), memberId: memberId || null };
}

function memberNamed({ interaction: { options } }: CommandCall): Player | null {
  const user = options.getUser("member");
  return user && playerOf(user, options.getMember("member"));
}
