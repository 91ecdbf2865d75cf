import { ChannelType } from "discord.js";
import type { ModeName } from "../../engine/vocabulary.ts";
import { configFor } from "../../games/matches/config.ts";
import {
  SCHEDULE_KINDS,
  SCHEDULED_MODES,
  type Schedule,
  type SchedulePlan,
} from "../../games/schedules/records.ts";
import { EVERY_DAY, parseDays, parseTime } from "../../games/schedules/times.ts";
import { choosePack, chosenPack } from "../../games/server/pack-choice.ts";
import { refused } from "../../language/message.ts";
import { checkPingedRole } from "../community/role-checks.ts";
import { scheduledOptions } from "../community/scheduled-games.ts";
import type { ServerLayout } from "../community/server-layout.ts";
import { channelMention } from "../messages/markup.ts";
import {
  announcementPost,
  planText,
  removalPost,
  scheduleListPosts,
  statusText,
  zoneNote,
} from "../messages/schedules.ts";
import { missingToPost, requireGameChannel, THREADS } from "../permissions.ts";
import { type CommandContext, type InteractionContext, publicTranslator } from "./context.ts";
import type { Press } from "./incoming.ts";
import { choice, nameGiven, requesterOf, requireManager } from "./options.ts";

export const DEFAULT_SCHEDULED_MODE: ModeName = "crowd";

export async function addSchedule(context: CommandContext): Promise<void> {
  const { bot, interaction, request, translator } = context;
  const { options } = interaction;
  requireManager(interaction);
  const what = choice(options, "what", SCHEDULE_KINDS) ?? "daily";
  const mode = choice(options, "mode", SCHEDULED_MODES);
  const packName = nameGiven(options, "puzzles");
  if (what === "daily" && (mode || packName !== null)) throw refused("schedule.gamesOnly");
  const days = options.getString("days");
  const channel = options.getChannel("channel");
  const isThread = channel && THREADS.includes(channel.type) && "parent_id" in channel;
  const requester = requesterOf(interaction, request.place.scopeId);
  const saved = await saveSchedule(context, {
    what,
    time: parseTime(options.getString("time", true)),
    days: days === null ? EVERY_DAY : parseDays(days, translator.language),
    channelId: channel?.id ?? request.place.channelId,
    parentId: isThread ? (channel.parent_id ?? null) : null,
    roleId: options.getRole("role")?.id ?? null,
    mode: mode ?? DEFAULT_SCHEDULED_MODE,
    puzzles: packName === null ? null : await choosePack(bot.library, requester, packName),
  });
  await tellSaved(context, saved);
}

export async function listSchedules(context: CommandContext): Promise<void> {
  const { bot, request, reply, translator } = context;
  const schedules = await requireSchedules(context);
  const { timeZone } = await bot.settings.of(request.place.scopeId);
  await reply.tellAll(scheduleListPosts(schedules, timeZone, translator));
}

export async function askWhichToRemove(context: CommandContext): Promise<void> {
  await context.reply.tell(removalPost(await requireSchedules(context), context.translator));
}

/** A choice of the schedule to remove, or a paused one's Resume button. */
export async function pressOnSchedule(context: InteractionContext<Press>): Promise<void> {
  const { bot, interaction, request, reply, translator } = context;
  const { scopeId } = request.place;
  const [, control, id] = interaction.customId.split(":");
  requireManager(interaction);
  if (control === "remove") {
    const schedule = planText(await bot.schedules.remove(scopeId, interaction.entered), translator);
    return reply.updateOrTell({ content: translator.say("schedule.removed", { schedule }) });
  }
  const schedule = (await bot.schedules.list(scopeId)).find((it) => it.id === id);
  if (!schedule) throw refused("schedule.gone");
  await tellSaved(context, await saveSchedule(context, schedule, id));
}

export async function pressSignUp(context: InteractionContext<Press>): Promise<void> {
  const { bot, interaction, request, reply, translator } = context;
  const [, answer, runId = ""] = interaction.customId.split(":");
  const isIn = answer === "in";
  const schedule = await bot.schedules.signUp(
    request.place.scopeId,
    runId,
    request.member.id,
    isIn,
  );
  await reply.update(announcementPost(schedule, await publicTranslator(context)));
  await reply.tell(translator.say(isIn ? "signUp.in" : "signUp.out"));
}

/** Refuses now whatever would stop the schedule later, when nobody is there to be told. */
export async function saveSchedule(
  context: InteractionContext,
  asked: SchedulePlan,
  id?: string,
): Promise<Schedule> {
  const { bot, request } = context;
  const { place } = request;
  const isHere = asked.channelId === place.channelId;
  const plan = isHere ? { ...asked, ...(await requireGameChannel(context)) } : asked;
  if (!isHere || plan.roleId) {
    const layout = await bot.servers.layoutOf(place.scopeId);
    if (!isHere) requireChannel(layout, plan);
    checkPingedRole(context, layout, plan);
  }
  if (plan.what === "game") {
    const pack = await chosenPack(bot.library, place.scopeId, plan.puzzles);
    const options = { ...scheduledOptions(plan), puzzles: pack?.name ?? null };
    await configFor({ place, isManager: pack?.hidden }, options, bot);
  }
  return bot.schedules.save(place.scopeId, plan, id);
}

/** Refuses a channel in which the bot cannot post. A thread has its channel's permissions. */
export function requireChannel(
  layout: ServerLayout,
  { channelId, parentId }: Pick<SchedulePlan, "channelId" | "parentId">,
): void {
  const channel = layout.channels.find(({ id }) => id === (parentId ?? channelId));
  if (!channel) throw refused("schedule.noChannel");
  const type = parentId ? ChannelType.PublicThread : channel.type;
  const permissions = missingToPost(type, layout.permissionsOf(layout.bot, channel.id));
  if (permissions.length > 0) {
    throw refused("schedule.cannotPost", {
      channel: { markup: channelMention(channelId) },
      permissions,
    });
  }
}

async function requireSchedules({
  bot,
  interaction,
  request,
}: CommandContext): Promise<Schedule[]> {
  requireManager(interaction);
  const schedules = await bot.schedules.list(request.place.scopeId);
  if (schedules.length === 0) throw refused("schedule.none");
  return schedules;
}

async function tellSaved(context: InteractionContext, schedule: Schedule): Promise<void> {
  const { bot, request, reply, translator } = context;
  const lines = [
    `${translator.say("settings.saved")} ${planText(schedule, translator)}`,
    statusText(schedule, translator),
    zoneNote((await bot.settings.of(request.place.scopeId)).timeZone, translator),
  ];
  await reply.tell(lines.join("\n"));
}
