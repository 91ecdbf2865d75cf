import { LANGUAGES } from "../../engine/vocabulary.ts";
import { timeZones } from "../../games/daily/calendar.ts";
import type { Schedule, SchedulePlan } from "../../games/schedules/records.ts";
import { EVERY_DAY } from "../../games/schedules/times.ts";
import { type ServerSettings, THEMES } from "../../games/server/settings.ts";
import { championRoleWarning, checkChampionRole } from "../community/role-checks.ts";
import {
  OFF,
  SETUP_PAGES,
  type Setup,
  type SetupPage,
  setupPost,
  zoneModal,
} from "../messages/setup.ts";
import type { InteractionContext } from "./context.ts";
import type { Press } from "./incoming.ts";
import { requireManager } from "./options.ts";
import { DEFAULT_SCHEDULED_MODE, requireChannel, saveSchedule } from "./schedules.ts";

const FRIDAY = 5;
const EIGHT_IN_THE_EVENING = 20 * 60;

export async function openSetup(
  context: InteractionContext,
  page: SetupPage = "main",
): Promise<void> {
  const { interaction, reply, translator } = context;
  requireManager(interaction);
  const setup = await setupOf(context);
  const roleWarning = page === "main" ? await championRoleWarning(context) : null;
  await reply.updateOrTell(setupPost(page, { ...setup, roleWarning }, translator));
}

/** Each choice is saved as it is made, so the panel needs no state of its own. */
export async function pressInSetup(context: InteractionContext<Press>): Promise<void> {
  const { bot, interaction, request, reply, translator } = context;
  const { customId, entered } = interaction;
  requireManager(interaction);
  const [, control, argument] = customId.split(":");
  const page = SETUP_PAGES.find((name) => name === argument) ?? "main";
  const configure = (changed: Partial<ServerSettings>): Promise<unknown> =>
    bot.housekeeping.configure(request.place.scopeId, changed);
  switch (control) {
    case "typeZone":
      return reply.openModal(zoneModal(translator));
    case "zone":
      await configure({ timeZone: zoneOfCity(entered) });
      break;
    case "language":
      await configure({ language: LANGUAGES.find((name) => name === entered) ?? null });
      break;
    case "look": {
      const theme = THEMES.find((name) => name === entered);
      await configure(theme ? { style: "picture", theme } : { style: "text" });
      break;
    }
    case "role":
      await checkChampionRole(context, entered);
      await configure({ championRoleId: entered });
      break;
    case "noRole":
      await configure({ championRoleId: null });
      break;
    case "channel":
      await moveToChannel(context, entered);
      break;
    case "time":
    case "day": {
      const what = page === "game" ? "game" : "daily";
      const change = control === "time" ? { time: Number(entered) } : { days: [Number(entered)] };
      await changeSchedule(context, what, entered === OFF ? null : change);
      // A game night needs a day and a time, so its page stays open.
      return openSetup(context, what === "game" && entered !== OFF ? "game" : "main");
    }
    default:
  }
  await openSetup(context, page);
}

/** The panel shows the first daily post and the first weekly game, however they were made. */
async function setupOf({ bot, request }: InteractionContext): Promise<Omit<Setup, "roleWarning">> {
  const { scopeId, channelId } = request.place;
  const settings = await bot.settings.of(scopeId);
  const schedules = await bot.schedules.list(scopeId);
  return {
    settings,
    language: bot.settings.languageIn(scopeId, settings),
    channelId: settings.gamesChannelId ?? channelId,
    daily: schedules.find(({ what }) => what === "daily"),
    game: schedules.find(({ what, days }) => what === "game" && days.length === 1),
  };
}

/** Null turns it off. */
async function changeSchedule(
  context: InteractionContext,
  what: Schedule["what"],
  change: Partial<SchedulePlan> | null,
): Promise<void> {
  const { bot, request } = context;
  const { scopeId } = request.place;
  const { [what]: schedule, channelId, settings } = await setupOf(context);
  if (!change) {
    if (schedule) await bot.schedules.remove(scopeId, schedule.id);
    return;
  }
  const usual = {
    what,
    time: EIGHT_IN_THE_EVENING,
    days: what === "game" ? [FRIDAY] : EVERY_DAY,
    channelId,
    parentId: null,
    roleId: null,
    mode: DEFAULT_SCHEDULED_MODE,
    puzzles: null,
  };
  await saveSchedule(context, { ...(schedule ?? usual), ...change }, schedule?.id);
  if (!settings.gamesChannelId)
    await bot.housekeeping.configure(scopeId, { gamesChannelId: channelId });
}

/** A schedule that an admin has put in some other channel stays there, unless that has gone. */
async function moveToChannel(context: InteractionContext, channelId: string): Promise<void> {
  const { bot, request } = context;
  const { scopeId } = request.place;
  const layout = await bot.servers.layoutOf(scopeId);
  requireChannel(layout, { channelId, parentId: null });
  const { daily, game, channelId: before } = await setupOf(context);
  for (const schedule of [daily, game]) {
    if (schedule && (schedule.channelId === before || schedule.paused === "channelGone")) {
      await bot.schedules.save(scopeId, { ...schedule, channelId, parentId: null }, schedule.id);
    }
  }
  await bot.housekeeping.configure(scopeId, { gamesChannelId: channelId });
}

/** "Madrid" is Europe/Madrid. Anything else is left as it was typed. */
function zoneOfCity(typed: string): string {
  const city = typed.trim().normalize("NFD").replaceAll(/\p{M}/gu, "").replaceAll(" ", "_");
  return timeZones().find((zone) => zone.toLowerCase().endsWith(`/${city.toLowerCase()}`)) ?? typed;
}
