import { ButtonStyle } from "discord.js";
import type { Player } from "../../engine/vocabulary.ts";
import { isDmScope } from "../../games/request.ts";
import type { Reset } from "../../games/server/housekeeping.ts";
import { PERIODS } from "../../games/standings/standings.ts";
import { LEADERBOARD_MODES } from "../../games/standings/stats.ts";
import { refused } from "../../language/message.ts";
import { shortId } from "../../support/secrets.ts";
import { championsPost, TITLES_ON_A_PAGE } from "../messages/champions.ts";
import { button, buttonRows } from "../messages/controls.ts";
import { type Post, quote } from "../messages/markup.ts";
import { leaderboardText, statsText } from "../messages/standings.ts";
import { standingsCsv } from "../messages/standings-csv.ts";
import {
  type CommandContext,
  type InteractionContext,
  playerOf,
  publicTranslator,
} from "./context.ts";
import type { Press } from "./incoming.ts";
import { choice, requireManager } from "./options.ts";

/** The confirming button carries the whole reset, so it works after a restart. */
const RESET_ID = /^reset:(?<id>\w+):(?<askedAt>\d+):(?<memberId>.*)$/;
const KEEP_ID = "reset:keep";

export async function showStats(context: CommandContext): Promise<void> {
  const { bot, request, reply } = context;
  const { scopeId } = request.place;
  const { id, name } = memberNamed(context) ?? request.member;
  await bot.standings.noteName(scopeId, { id, name });
  const standings = await bot.standings.of(scopeId, id);
  const today = await bot.daily.summary(scopeId);
  await reply.post({ content: statsText(name, standings, today, await publicTranslator(context)) });
}

export async function showLeaderboard(context: CommandContext): Promise<void> {
  const { bot, interaction, request, reply } = context;
  const { scopeId } = request.place;
  const league = choice(interaction.options, "mode", LEADERBOARD_MODES);
  const period = choice(interaction.options, "period", PERIODS) ?? "all";
  const board = await bot.standings.leaderboard(scopeId, league, request.member.id, period);
  const today = await bot.daily.summary(scopeId);
  await reply.post({ content: leaderboardText(board, today, await publicTranslator(context)) });
}

export async function showChampions(context: CommandContext): Promise<void> {
  if (isDmScope(context.request.place.scopeId)) throw refused("champions.serversOnly");
  await context.reply.post(await championsPage(context, 0));
}

export async function turnChampionsPage(context: InteractionContext<Press>): Promise<void> {
  const { interaction, reply } = context;
  const post = await championsPage(context, Number(interaction.customId.split(":")[1]));
  if (!(await reply.update(post))) await reply.tell(post);
}

async function championsPage(context: InteractionContext, asked: number): Promise<Post> {
  const { champions } = context.bot;
  const { scopeId } = context.request.place;
  const titles = (await champions.titles(scopeId)).filter(({ ids }) => ids.length > 0);
  const pages = Math.max(1, Math.ceil(titles.length / TITLES_ON_A_PAGE));
  const page = Math.min(asked, pages - 1);
  const shown = titles.slice(page * TITLES_ON_A_PAGE, (page + 1) * TITLES_ON_A_PAGE);
  return championsPost(
    await champions.named(scopeId, shown),
    { page, pages },
    await publicTranslator(context),
  );
}

export async function exportStandings(context: InteractionContext): Promise<void> {
  const { bot, interaction, request, reply, translator } = context;
  const { scopeId } = request.place;
  requireManager(interaction);
  if (!reply.canAttach) throw refused("permission.attach");
  const today = await bot.daily.summary(scopeId);
  const files = standingsCsv(await bot.standings.ofEveryone(scopeId), today.number);
  for (const [at, data] of files.entries()) {
    const name = files.length > 1 ? `standings-${at + 1}.csv` : "standings.csv";
    await reply.tell({ content: translator.say("standings.exported"), files: [{ name, data }] });
  }
}

export async function askBeforeReset(context: CommandContext): Promise<void> {
  const { interaction, reply, translator } = context;
  requireManager(interaction);
  const member = memberNamed(context);
  const confirmId = `reset:${shortId()}:${Date.now()}:${member?.id ?? ""}`;
  await reply.tell({
    content: member
      ? translator.say("reset.askMember", { name: quote(member.name) })
      : translator.say("reset.askAll"),
    rows: buttonRows([
      button(translator.say("reset.confirm"), confirmId, ButtonStyle.Danger),
      button(translator.say("reset.cancel"), KEEP_ID),
    ]),
  });
}

export async function pressReset({
  bot,
  interaction,
  request,
  reply,
  translator,
}: InteractionContext<Press>): Promise<void> {
  const { customId } = interaction;
  if (customId === KEEP_ID) return reply.updateOrTell({ content: translator.say("reset.kept") });
  // The permission may have been taken away since the button was sent.
  requireManager(interaction);
  await bot.housekeeping.resetStandings(request.place.scopeId, resetIn(customId));
  await reply.updateOrTell({ content: translator.say("reset.done") });
}

function resetIn(customId: string): Reset {
  const { id, askedAt, memberId } = RESET_ID.exec(customId)?.groups ?? {};
  if (!id) throw refused("reset.expired");
  return { id, askedAt: Number(askedAt), memberId: memberId || null };
}

function memberNamed({ interaction: { options } }: CommandContext): Player | null {
  const user = options.getUser("member");
  return user && playerOf(user, options.getMember("member"));
}
