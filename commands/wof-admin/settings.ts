import type { CommandContext } from "../../src/discord/interactions/context.ts";
import { choicesOf, option, subcommand } from "../../src/discord/interactions/definitions.ts";
import { choice, LANGUAGE_CHOICES } from "../../src/discord/interactions/options.ts";
import type { Subcommand } from "../../src/discord/interactions/subcommands.ts";
import { matching } from "../../src/discord/interactions/suggestions.ts";
import { quote } from "../../src/discord/messages/markup.ts";
import { LANGUAGES, type Language } from "../../src/engine/vocabulary.ts";
import { cut } from "../../src/format/text.ts";
import {
  BOARD_STYLES,
  type ServerSettings,
  THEMES,
  TURN_SECONDS,
} from "../../src/games/server/settings.ts";
import { refused } from "../../src/language/message.ts";
import type { Translator } from "../../src/language/translator.ts";

/** The value of the `language` setting that follows the server's Discord locale. */
const AUTO_LANGUAGE = "auto";
const LONGEST_ZONE_NAME = 60;

/** Intl takes these, but lists them under older names such as Asia/Calcutta. */
const RENAMED_ZONES = [
  "America/Argentina/Buenos_Aires",
  "America/Nuuk",
  "Asia/Ho_Chi_Minh",
  "Asia/Kathmandu",
  "Asia/Kolkata",
  "Asia/Yangon",
  "Atlantic/Faroe",
  "Europe/Kyiv",
];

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
        choices: [
          ...choicesOf([AUTO_LANGUAGE], () => "settings.autoLanguage"),
          ...LANGUAGE_CHOICES,
        ],
      }),
    ]),
    run: settings,
    suggest: async (_bot, _serverId, { options }) =>
      matching(timeZones(), options.getFocused(true).value),
  },
];

async function settings({
  bot,
  interaction,
  request,
  reply,
  translator,
}: CommandContext): Promise<void> {
  const { scopeId } = request.place;
  const changed = settingsGiven(interaction);
  const isChanged = Object.keys(changed).length > 0;
  const saved = await (isChanged
    ? bot.housekeeping.configure(scopeId, changed)
    : bot.settings.of(scopeId));
  const shown = settingsText(saved, await bot.settings.languageOf(scopeId), translator);
  const notes = [
    translator.say("settings.saved"),
    "turnSeconds" in changed && translator.say("settings.clockNote"),
    "timeZone" in changed && translator.say("settings.zoneNote"),
    "language" in changed && translator.say("settings.languageNote"),
  ];
  await reply.tell(isChanged ? `${notes.filter(Boolean).join(" ")}\n${shown}` : shown);
}

function settingsGiven({ options }: CommandContext["interaction"]): Partial<ServerSettings> {
  const turnSeconds = options.getInteger("turn_seconds");
  const timeZone = options.getString("timezone");
  const style = choice(options, "style", BOARD_STYLES);
  const theme = choice(options, "theme", THEMES);
  const animate = options.getBoolean("animate");
  const language = choice(options, "language", [AUTO_LANGUAGE, ...LANGUAGES]);
  if (turnSeconds && (turnSeconds < TURN_SECONDS.shortest || turnSeconds > TURN_SECONDS.longest)) {
    throw refused("settings.badTurnSeconds", TURN_SECONDS);
  }
  return {
    ...(turnSeconds !== null && { turnSeconds }),
    ...(timeZone !== null && { timeZone: cut(timeZone, LONGEST_ZONE_NAME) }),
    ...(style !== null && { style }),
    ...(theme !== null && { theme }),
    ...(animate !== null && { animate }),
    ...(language !== null && { language: language === AUTO_LANGUAGE ? null : language }),
  };
}

/** Options and their values, as an admin would type them. */
function settingsText(
  settings: ServerSettings,
  currentLanguage: Language,
  translator: Translator,
): string {
  const { turnSeconds, timeZone, style, theme, animate, language } = settings;
  return [
    `\`turn_seconds\`: **${turnSeconds}**${turnSeconds === 0 ? ` (${translator.say("settings.noClock")})` : ""}`,
    `\`timezone\`: **${quote(timeZone)}**`,
    `\`style\`: **${translator.say(`style.${style}`)}**`,
    `\`theme\`: **${translator.say(`theme.${theme}`)}**`,
    `\`animate\`: \`${animate ? "True" : "False"}\``,
    `\`language\`: \`${language ?? AUTO_LANGUAGE}\` (${translator.say(`language.${currentLanguage}`)})`,
  ].join("\n");
}

function timeZones(): string[] {
  return ["UTC", ...[...new Set([...Intl.supportedValuesOf("timeZone"), ...RENAMED_ZONES])].sort()];
}
