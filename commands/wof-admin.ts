import { PermissionFlagsBits } from "discord.js";
import {
  bySubcommand,
  type Command,
  type CommandContext,
} from "../src/discord/interactions/context.ts";
import {
  choicesOf,
  option,
  slashCommand,
  subcommand,
} from "../src/discord/interactions/definitions.ts";
import { exportFiles } from "../src/discord/interactions/exports.ts";
import {
  addPuzzle,
  changeLibrary,
  dropPuzzle,
  itemNamesIn,
  listLibrary,
} from "../src/discord/interactions/library.ts";
import { choice } from "../src/discord/interactions/options.ts";
import { askBeforeReset, pressReset } from "../src/discord/interactions/standings.ts";
import { suggest } from "../src/discord/interactions/suggestions.ts";
import { loadFiles, pressPreview } from "../src/discord/interactions/uploads.ts";
import { AUTO_LANGUAGE, settingsText } from "../src/discord/messages/library.ts";
import { LANGUAGES } from "../src/engine/vocabulary.ts";
import { cut } from "../src/format/text.ts";
import {
  BOARD_STYLES,
  type ServerSettings,
  THEMES,
  TURN_SECONDS,
} from "../src/games/server/settings.ts";
import { refused } from "../src/language/message.ts";
import { LONGEST_NAME } from "../src/packs/shelf.ts";

/** Longer than a puzzle may be, so that the bot's refusal can state the real limits. */
const TYPED = { required: true, max_length: 300 } as const;
const LANGUAGE_CHOICES = choicesOf(LANGUAGES, (language) => `language.${language}`);

const definition = {
  ...slashCommand("wof-admin", "about.admin", [
    subcommand("load", "about.admin.load", [
      option.file("puzzles", "about.admin.load.puzzles"),
      option.file("wheel", "about.admin.load.wheel"),
      option.text("name", "about.admin.load.name", { max_length: LONGEST_NAME }),
      option.flag("replace", "about.admin.load.replace"),
      option.flag("skip_bad", "about.admin.load.skip_bad"),
      option.flag("swap", "about.admin.load.swap"),
      option.text("encoding", "about.admin.load.encoding"),
      option.text("separator", "about.admin.load.separator"),
      option.text("columns", "about.admin.load.columns"),
      option.flag("header", "about.admin.load.header"),
      option.text("language", "about.admin.load.language", { choices: LANGUAGE_CHOICES }),
      option.flag("hidden", "about.admin.load.hidden"),
    ]),
    subcommand("add", "about.admin.add", [
      option.text("category", "about.admin.add.category", TYPED),
      option.text("phrase", "about.admin.add.phrase", TYPED),
      option.text("puzzles", "about.admin.add.puzzles", { autocomplete: true }),
    ]),
    subcommand("drop", "about.admin.drop", [
      option.text("phrase", "about.admin.add.phrase", { ...TYPED, autocomplete: true }),
      option.text("puzzles", "about.admin.drop.puzzles", { autocomplete: true }),
    ]),
    subcommand("list", "about.admin.list"),
    subcommand("use", "about.admin.use", [
      option.text("puzzles", "about.admin.use.puzzles", { autocomplete: true }),
      option.text("wheel", "about.admin.use.wheel", { autocomplete: true }),
    ]),
    subcommand("export", "about.admin.export", [
      option.text("puzzles", "about.admin.export.puzzles", { autocomplete: true }),
      option.text("wheel", "about.admin.export.wheel", { autocomplete: true }),
    ]),
    subcommand("remove", "about.admin.remove", [
      option.text("puzzles", "about.admin.remove.puzzles", { autocomplete: true }),
      option.text("wheel", "about.admin.remove.wheel", { autocomplete: true }),
    ]),
    subcommand("settings", "about.admin.settings", [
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
    subcommand("reset", "about.admin.reset", [option.member("member", "about.admin.reset.member")]),
  ]),
  default_member_permissions: String(PermissionFlagsBits.ManageGuild),
};

export const wofAdmin: Command = {
  definition,
  suggest,
  controls: { reset: pressReset, upload: pressPreview },
  run: bySubcommand({
    load: loadFiles,
    add: addPuzzle,
    drop: dropPuzzle,
    list: listLibrary,
    use: (context) => changeLibrary(context, "use"),
    export: (context) => exportFiles(context, itemNamesIn(context)),
    remove: (context) => changeLibrary(context, "remove"),
    settings,
    reset: askBeforeReset,
  }),
};

async function settings({
  bot,
  interaction,
  request,
  reply,
  translator,
}: CommandContext): Promise<void> {
  const { serverId } = request.place;
  const changed = settingsGiven(interaction);
  const isChanged = Object.keys(changed).length > 0;
  const saved = await (isChanged
    ? bot.housekeeping.configure(serverId, changed)
    : bot.settings.of(serverId));
  const shown = settingsText(saved, await bot.settings.languageOf(serverId), translator);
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
    ...(timeZone !== null && { timeZone: cut(timeZone, LONGEST_NAME) }),
    ...(style !== null && { style }),
    ...(theme !== null && { theme }),
    ...(animate !== null && { animate }),
    ...(language !== null && { language: language === AUTO_LANGUAGE ? null : language }),
  };
}
