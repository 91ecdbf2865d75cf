import {
  type APISelectMenuOption,
  ButtonStyle,
  ChannelType,
  ComponentType,
  TextInputStyle,
} from "discord.js";
import { LANGUAGES, type Language } from "../../engine/vocabulary.ts";
import type { Schedule } from "../../games/schedules/records.ts";
import { dayName, EVERY_DAY } from "../../games/schedules/times.ts";
import { type ServerSettings, THEMES } from "../../games/server/settings.ts";
import type { Translator } from "../../language/translator.ts";
import { menuId } from "../custom-id.ts";
import { button, buttonRows, modal, selectRow } from "./controls.ts";
import { channelMention, type Post, quote, type Row, roleMention } from "./markup.ts";
import { statusText, timeText, whenText } from "./schedules.ts";

// The welcome, and the set-up panel: one main page, and a page each for what needs more room.

export const SETUP_PAGES = ["main", "zone", "daily", "game"] as const;
export type SetupPage = (typeof SETUP_PAGES)[number];

/** The value that turns a schedule off. */
export const OFF = "off";
export const LONGEST_ZONE_NAME = 60;

/** As many as a select holds, from west to east. Any other can be typed. */
const COMMON_ZONES = [
  "America/Los_Angeles",
  "America/Denver",
  "America/Mexico_City",
  "America/Chicago",
  "America/Bogota",
  "America/New_York",
  "America/Sao_Paulo",
  "UTC",
  "Europe/London",
  "Europe/Paris",
  "Europe/Berlin",
  "Europe/Warsaw",
  "Europe/Athens",
  "Europe/Kyiv",
  "Africa/Johannesburg",
  "Europe/Istanbul",
  "Europe/Moscow",
  "Asia/Dubai",
  "Asia/Kolkata",
  "Asia/Jakarta",
  "Asia/Singapore",
  "Asia/Tokyo",
  "Australia/Brisbane",
  "Australia/Sydney",
  "Pacific/Auckland",
];

/** All that the panel shows. */
export interface Setup {
  settings: ServerSettings;
  language: Language;
  channelId: string;
  daily: Schedule | undefined;
  game: Schedule | undefined;
  /** Why the champion's role cannot be handed out, if it cannot. */
  roleWarning: string | null;
}

export function welcomePost(translator: Translator): Post {
  return {
    content: translator.say("setup.welcome"),
    rows: buttonRows([
      button(translator.say("button.play"), menuId("menu"), ButtonStyle.Success),
      button(translator.say("button.setUp"), "setup:open:main"),
    ]),
  };
}

export function setupPost(page: SetupPage, setup: Setup, translator: Translator): Post {
  if (page === "main") return mainPage(setup, translator);
  const back = button(translator.say("setup.back"), "setup:open:main", ButtonStyle.Primary);
  if (page === "zone") {
    const other = button(translator.say("setup.otherZone"), "setup:typeZone");
    return {
      content: translator.say("setup.zonePrompt"),
      rows: [zoneSelect(setup.settings, translator), ...buttonRows([other, back])],
    };
  }
  const schedule = setup[page];
  const off = { label: translator.say("setup.off"), value: OFF };
  const hours = Array.from({ length: 24 }, (_, hour) => ({
    label: timeText(hour * 60, translator),
    value: `${hour * 60}`,
  }));
  const days = EVERY_DAY.map((day) => ({
    label: dayName(day, translator.language, "long"),
    value: `${day}`,
  }));
  const select = (field: "time" | "day", options: APISelectMenuOption[], value: unknown): Row =>
    selectRow(
      `setup:${field}:${page}`,
      translator.say(`select.setup.${field}`),
      chosen(options, value),
    );
  const selects =
    page === "daily"
      ? [select("time", [off, ...hours], schedule?.time)]
      : [select("day", [off, ...days], schedule?.days), select("time", hours, schedule?.time)];
  const lines = [
    translator.say(`setup.${page}Prompt`, {
      channel: channelMention(schedule?.channelId ?? setup.channelId),
    }),
    schedule && statusText(schedule, translator),
  ];
  return { content: lines.filter(Boolean).join("\n"), rows: [...selects, ...buttonRows([back])] };
}

export function zoneModal(translator: Translator): ReturnType<typeof modal> {
  return modal("setup:zone", translator.say("setup.zone"), {
    label: translator.say("modal.zone.label"),
    description: undefined,
    style: TextInputStyle.Short,
    placeholder: "Europe/Madrid",
    max_length: LONGEST_ZONE_NAME,
  });
}

function mainPage(setup: Setup, translator: Translator): Post {
  const { settings, language, channelId, daily, game, roleWarning } = setup;
  const { timeZone, style, theme, championRoleId } = settings;
  const looks = [
    { label: translator.say("style.text"), value: "text" },
    ...THEMES.map((name) => ({
      label: `${translator.say("style.picture")}, ${translator.say(`theme.${name}`)}`,
      value: name,
    })),
  ];
  const look = looks.find(({ value }) => value === (style === "text" ? style : theme));
  const languages = LANGUAGES.map((value) => ({
    label: translator.say(`language.${value}`),
    value,
  }));
  const scheduleText = (schedule: Schedule | undefined): string => {
    if (!schedule) return translator.say("setup.off");
    const elsewhere =
      schedule.channelId === channelId ? "" : ` · ${channelMention(schedule.channelId)}`;
    const paused = schedule.paused ? `\n${statusText(schedule, translator)}` : "";
    return whenText(schedule, translator) + elsewhere + paused;
  };
  const labels = {
    language: translator.say("setup.language"),
    look: translator.say("setup.look"),
    zone: translator.say("setup.zone"),
    channel: translator.say("setup.channel"),
    daily: translator.say("select.schedule.daily"),
    game: translator.say("button.gameNight"),
    role: translator.say("setup.role"),
  };
  const lines = [
    translator.say("setup.heading"),
    `🌍 **${labels.language}** · ${translator.say(`language.${language}`)}`,
    `🎨 **${labels.look}** · ${look?.label}`,
    `🕒 **${labels.zone}** · ${quote(timeZone)}`,
    `💬 **${labels.channel}** · ${channelMention(channelId)}`,
    `☀️ **${labels.daily}** · ${scheduleText(daily)}`,
    `🎉 **${labels.game}** · ${scheduleText(game)}`,
    `🏆 **${labels.role}** · ${championRoleId ? roleMention(championRoleId) : translator.say("setup.off")}`,
    roleWarning,
    `-# ${translator.say("setup.footer")}`,
  ];
  const channelSelect = {
    type: ComponentType.ChannelSelect as const,
    custom_id: "setup:channel",
    placeholder: labels.channel,
    channel_types: [ChannelType.GuildText, ChannelType.GuildAnnouncement],
  };
  const roleSelect = {
    type: ComponentType.RoleSelect as const,
    custom_id: "setup:role",
    placeholder: labels.role,
  };
  return {
    content: lines.filter(Boolean).join("\n"),
    rows: [
      ...buttonRows([
        ...(["zone", "daily", "game"] as const).map((page) =>
          button(labels[page], `setup:open:${page}`, ButtonStyle.Primary),
        ),
        ...(championRoleId ? [button(translator.say("setup.noRole"), "setup:noRole")] : []),
      ]),
      selectRow("setup:language", labels.language, languages),
      selectRow("setup:look", labels.look, looks),
      { type: ComponentType.ActionRow, components: [channelSelect] },
      { type: ComponentType.ActionRow, components: [roleSelect] },
    ],
  };
}

/** Each zone comes with its time now, which is easier to recognise than its name. */
function zoneSelect({ timeZone: current }: ServerSettings, translator: Translator): Row {
  const options = COMMON_ZONES.map((timeZone) => ({
    label: timeZone.replaceAll("_", " "),
    description: new Date().toLocaleTimeString(translator.language, {
      timeStyle: "short",
      timeZone,
    }),
    value: timeZone,
  }));
  return selectRow("setup:zone", translator.say("setup.zone"), chosen(options, current));
}

function chosen(options: APISelectMenuOption[], current: unknown): APISelectMenuOption[] {
  return options.map((option) => ({ ...option, default: option.value === `${current}` }));
}
