import type { AutocompleteInteraction } from "discord.js";
import { championRoleWarning, checkChampionRole } from "../../src/discord/community/role-checks.ts";
import { matching } from "../../src/discord/interactions/autocomplete.ts";
import type {
  AutocompleteChoices,
  Bot,
  CommandContext,
} from "../../src/discord/interactions/context.ts";
import { choicesOf, option, subcommand } from "../../src/discord/interactions/definitions.ts";
import {
  choice,
  LANGUAGE_CHOICES,
  requesterOf,
  requireManager,
  tidyName,
} from "../../src/discord/interactions/options.ts";
import type { Subcommand } from "../../src/discord/interactions/subcommands.ts";
import { quote, roleMention } from "../../src/discord/messages/markup.ts";
import { LONGEST_ZONE_NAME } from "../../src/discord/messages/setup.ts";
import { LANGUAGES } from "../../src/engine/vocabulary.ts";
import { cut } from "../../src/format/text.ts";
import { timeZones } from "../../src/games/daily/calendar.ts";
import { choosePack } from "../../src/games/server/pack-choice.ts";
import {
  BOARD_STYLES,
  PING_SETTINGS,
  type ServerSettings,
  THEMES,
  TURN_SECONDS,
} from "../../src/games/server/settings.ts";
import { refused } from "../../src/language/message.ts";

/** The value of `language` or `daily_puzzles` that leaves the choice to the bot. */
const AUTO = "auto";

export const settingsCommands: Subcommand[] = [
  {
    definition: subcommand("settings", "about.admin.settings", [
      option.integer("turn_seconds", "about.admin.settings.turn_seconds", {
        min_value: 0,
        max_value: TURN_SECONDS.longest,
      }),
      option.text("timezone", "about.admin.settings.timezone", { autocomplete: true }),
      option.text("style", "about.admin.settings.style", {
        choices: choicesOf(BOARD_STYLES, (style) => `style.${style}`),
      }),
      option.text("theme", "about.admin.settings.theme", {
        choices: choicesOf(THEMES, (theme) => `theme.${theme}`),
      }),
      option.flag("animate", "about.admin.settings.animate"),
      option.text("language", "about.admin.settings.language", {
        choices: [...choicesOf([AUTO], () => "settings.autoLanguage"), ...LANGUAGE_CHOICES],
      }),
      option.text("pings", "about.admin.settings.pings", {
        choices: choicesOf(PING_SETTINGS, (pings) => `select.pings.${pings}`),
      }),
      option.text("daily_puzzles", "about.admin.settings.daily_puzzles", { autocomplete: true }),
      option.role("champion_role", "about.admin.settings.champion_role"),
      option.role("host_role", "about.admin.settings.host_role"),
    ]),
    run: settings,
    suggest,
  },
];

async function settings(context: CommandContext): Promise<void> {
  const { bot, interaction, request, reply, translator } = context;
  const changed = {
    ...settingsGiven(interaction),
    ...(await dailyPackGiven(context)),
    ...(await rolesGiven(context)),
  };
  if (Object.keys(changed).length === 0) return reply.tell(await settingsText(context));

  await bot.housekeeping.configure(request.place.scopeId, changed);
  const notes = [
    translator.say("settings.saved"),
    "turnSeconds" in changed && translator.say("settings.clockNote"),
    "timeZone" in changed && translator.say("settings.zoneNote"),
    "language" in changed && translator.say("settings.languageNote"),
    "dailyPuzzles" in changed && translator.say("settings.dailyPackNote"),
    (changed.championRoleId || changed.hostRoleId) && translator.say("settings.roleNote"),
  ];
  await reply.tell(`${notes.filter(Boolean).join(" ")}\n${await settingsText(context)}`);
}

async function suggest(
  bot: Bot,
  scopeId: string,
  interaction: AutocompleteInteraction,
): Promise<AutocompleteChoices> {
  const { name, value } = interaction.options.getFocused(true);
  if (name === "timezone") return matching(timeZones(), value);
  const { items } = await bot.library.playableListing(requesterOf(interaction, scopeId));
  const packs = items.filter(({ kind }) => kind === "puzzles");
  return matching([AUTO, ...packs.map((pack) => pack.name)], value);
}

function settingsGiven({ options }: CommandContext["interaction"]): Partial<ServerSettings> {
  const turnSeconds = options.getInteger("turn_seconds");
  const timeZone = options.getString("timezone");
  const style = choice(options, "style", BOARD_STYLES);
  const theme = choice(options, "theme", THEMES);
  const animate = options.getBoolean("animate");
  const language = choice(options, "language", [AUTO, ...LANGUAGES]);
  const pings = choice(options, "pings", PING_SETTINGS);
  if (turnSeconds && (turnSeconds < TURN_SECONDS.shortest || turnSeconds > TURN_SECONDS.longest)) {
    throw refused("settings.badTurnSeconds", TURN_SECONDS);
  }
  return {
    ...(turnSeconds !== null && { turnSeconds }),
    ...(timeZone !== null && { timeZone: cut(timeZone, LONGEST_ZONE_NAME) }),
    ...(style !== null && { style }),
    ...(theme !== null && { theme }),
    ...(pings !== null && { pings }),
    ...(animate !== null && { animate }),
    ...(language !== null && { language: language === AUTO ? null : language }),
  };
}

async function dailyPackGiven(context: CommandContext): Promise<Partial<ServerSettings>> {
  const { bot, interaction, request } = context;
  const typed = interaction.options.getString("daily_puzzles");
  if (typed === null) return {};
  if (typed.trim().toLowerCase() === AUTO) return { dailyPuzzles: null };
  const requester = requesterOf(interaction, request.place.scopeId);
  return { dailyPuzzles: await choosePack(bot.library, requester, tidyName(typed)) };
}

/** A role option cannot be left empty, so @everyone, whose id is the server's, stands for none. */
async function rolesGiven(context: CommandContext): Promise<Partial<ServerSettings>> {
  const { interaction, request } = context;
  const champion = interaction.options.getRole("champion_role");
  const host = interaction.options.getRole("host_role");
  if (champion || host) requireManager(interaction);
  const idOf = ({ id }: { id: string }): string | null =>
    id === request.place.scopeId ? null : id;
  if (champion && idOf(champion)) await checkChampionRole(context, champion.id);
  return {
    ...(champion && { championRoleId: idOf(champion) }),
    ...(host && { hostRoleId: idOf(host) }),
  };
}

/** Options and their values, as an admin would type them. */
async function settingsText(context: CommandContext): Promise<string> {
  const { bot, request, translator } = context;
  const { scopeId } = request.place;
  const settings = await bot.settings.of(scopeId);
  const { turnSeconds, timeZone, style, theme, animate, language, pings } = settings;
  const languageName = translator.say(`language.${bot.settings.languageIn(scopeId, settings)}`);
  const pack = await bot.daily.pack(scopeId);
  const packName =
    pack.hidden && !request.isManager ? translator.say("library.tagHidden") : pack.name;
  const role = (id: string | null): string =>
    id ? roleMention(id) : translator.say("settings.none");
  return [
    `\`turn_seconds\`: **${turnSeconds}**${turnSeconds === 0 ? ` (${translator.say("settings.noClock")})` : ""}`,
    `\`timezone\`: **${quote(timeZone)}**`,
    `\`style\`: **${translator.say(`style.${style}`)}**`,
    `\`theme\`: **${translator.say(`theme.${theme}`)}**`,
    `\`animate\`: \`${animate ? "True" : "False"}\``,
    `\`language\`: ${language ? `**${languageName}**` : `\`${AUTO}\` (${languageName})`}`,
    `\`pings\`: \`${pings}\` (${translator.say(`select.pings.${pings}`)})`,
    `\`daily_puzzles\`: ${settings.dailyPuzzles ? `**${quote(packName)}**` : `\`${AUTO}\` (${quote(packName)})`}`,
    `\`champion_role\`: ${role(settings.championRoleId)}`,
    `\`host_role\`: ${role(settings.hostRoleId)}`,
    await championRoleWarning(context),
  ]
    .filter(Boolean)
    .join("\n");
}
