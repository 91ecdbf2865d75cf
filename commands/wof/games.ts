import type { HostOptions } from "../../src/discord/custom-id.ts";
import { suggest } from "../../src/discord/interactions/autocomplete.ts";
import { type CommandContext, playerOf } from "../../src/discord/interactions/context.ts";
import { choicesOf, option, subcommand } from "../../src/discord/interactions/definitions.ts";
import { askForPuzzles, hostPack } from "../../src/discord/interactions/hosting.ts";
import { openHelp, openMenu, pressInMenu } from "../../src/discord/interactions/menu.ts";
import { choice, LANGUAGE_CHOICES, nameGiven } from "../../src/discord/interactions/options.ts";
import {
  dispatchAndReply,
  joinGame,
  kickPlayer,
  leaveGame,
  showBoard,
  skipPuzzle,
  startGame,
  stopGame,
} from "../../src/discord/interactions/playing.ts";
import type { Subcommand } from "../../src/discord/interactions/subcommands.ts";
import { LANGUAGES, LEVELS, MODE_NAMES, PACES, TEAMS } from "../../src/engine/vocabulary.ts";
import { BOARD_STYLES } from "../../src/games/server/settings.ts";
import { refused } from "../../src/language/message.ts";

const MOST_SEATS = 8;
const MOST_ROUNDS = 1000;

const mode = option.text("mode", "about.wof.start.mode", {
  choices: choicesOf(MODE_NAMES, (name) => `mode.${name}`),
});
const seats = option.integer("seats", "about.wof.start.seats", {
  min_value: 1,
  max_value: MOST_SEATS,
});
const teams = option.integer("teams", "about.wof.start.teams", {
  min_value: 2,
  max_value: TEAMS.length,
});

const pace = option.text("pace", "about.wof.start.pace", {
  choices: choicesOf(PACES, (name) => `pace.${name}`),
});

export const gameSubcommands: Subcommand[] = [
  {
    definition: subcommand("play", "about.wof.play"),
    run: openMenu,
    controls: { play: pressInMenu },
  },
  {
    definition: subcommand("start", "about.wof.start", [
      mode,
      option.member("player2", "about.wof.start.player2"),
      option.member("player3", "about.wof.start.player3"),
      seats,
      option.integer("computers", "about.wof.start.computers", {
        min_value: 0,
        max_value: MOST_SEATS - 1,
      }),
      option.text("level", "about.wof.start.level", {
        choices: choicesOf(LEVELS, (level) => `level.${level}`),
      }),
      option.integer("rounds", "about.wof.start.rounds", { min_value: 1, max_value: MOST_ROUNDS }),
      option.text("puzzles", "about.wof.start.puzzles", { autocomplete: true }),
      option.text("wheel", "about.wof.start.wheel", { autocomplete: true }),
      teams,
      option.text("category", "about.wof.start.category", { autocomplete: true }),
      option.text("style", "about.wof.start.style", {
        choices: choicesOf(BOARD_STYLES, (style) => `style.${style}`),
      }),
      pace,
    ]),
    run: start,
    suggest,
  },
  {
    definition: subcommand("host", "about.wof.host", [
      mode,
      seats,
      teams,
      option.text("puzzles", "about.wof.host.puzzles", { autocomplete: true }),
      option.text("language", "about.wof.host.language", { choices: LANGUAGE_CHOICES }),
      pace,
    ]),
    run: host,
    suggest,
  },
  { definition: subcommand("join", "about.wof.join"), run: joinGame },
  { definition: subcommand("leave", "about.wof.leave"), run: leaveGame },
  { definition: subcommand("board", "about.wof.board"), run: showBoard },
  { definition: subcommand("help", "about.wof.help"), run: (context) => openHelp(context) },
  {
    definition: subcommand("pause", "about.wof.pause"),
    run: (context) => dispatchAndReply(context, { type: "pause" }),
  },
  {
    definition: subcommand("resume", "about.wof.resume"),
    run: (context) => dispatchAndReply(context, { type: "resume" }),
  },
  { definition: subcommand("skip", "about.wof.skip"), run: skipPuzzle },
  { definition: subcommand("stop", "about.wof.stop"), run: stopGame },
  {
    definition: subcommand("kick", "about.wof.kick", [
      option.member("member", "about.wof.kick.member", { required: true }),
    ]),
    run: kickPlayer,
  },
];

/** The options that `/wof start` and `/wof host` share. */
function sharedOptions({ interaction: { options } }: CommandContext): HostOptions {
  return {
    mode: choice(options, "mode", MODE_NAMES),
    seats: options.getInteger("seats"),
    teams: options.getInteger("teams"),
    pace: choice(options, "pace", PACES),
  };
}

function host(context: CommandContext): Promise<void> {
  const { options } = context.interaction;
  const packName = nameGiven(options, "puzzles");
  const asked = { ...sharedOptions(context), language: choice(options, "language", LANGUAGES) };
  return packName === null ? askForPuzzles(context, asked) : hostPack(context, asked, packName);
}

function start(context: CommandContext): Promise<void> {
  const { options } = context.interaction;
  const named = ["player2", "player3"].flatMap((name) => {
    const user = options.getUser(name);
    return user ? [{ user, member: options.getMember(name) }] : [];
  });
  if (named.some(({ user }) => user.bot)) throw refused("start.bot");
  if (context.interaction.guildId && named.some(({ member }) => !member))
    throw refused("start.stranger");
  const { bot, request } = context;
  const guests = named.map(({ user, member }) => playerOf(user, member));
  for (const guest of guests)
    bot.inFlight.add(bot.standings.noteName(request.place.scopeId, guest));
  return startGame(context, {
    ...sharedOptions(context),
    guests,
    computers: options.getInteger("computers"),
    level: choice(options, "level", LEVELS),
    rounds: options.getInteger("rounds"),
    style: choice(options, "style", BOARD_STYLES),
    puzzles: nameGiven(options, "puzzles"),
    category: options.getString("category"),
    wheel: nameGiven(options, "wheel"),
  });
}
