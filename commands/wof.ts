import type { HostOptions } from "../src/discord/custom-id.ts";
import {
  bySubcommand,
  type Command,
  type CommandContext,
  playerOf,
} from "../src/discord/interactions/context.ts";
import { openDaily } from "../src/discord/interactions/daily.ts";
import {
  choicesOf,
  option,
  slashCommand,
  subcommand,
} from "../src/discord/interactions/definitions.ts";
import { askBeforeForgetting, pressForget } from "../src/discord/interactions/forget.ts";
import { askForPuzzles } from "../src/discord/interactions/hosting.ts";
import { choice, nameGiven } from "../src/discord/interactions/options.ts";
import {
  joinGame,
  leaveGame,
  showBoard,
  skipPuzzle,
  startGame,
  stopGame,
} from "../src/discord/interactions/playing.ts";
import {
  leaderboardCommand,
  showLeaderboard,
  showStats,
  statsCommand,
} from "../src/discord/interactions/standings.ts";
import { suggest } from "../src/discord/interactions/suggestions.ts";
import { helpPages } from "../src/discord/messages/help.ts";
import { LEVELS, MODE_NAMES, TEAMS } from "../src/engine/vocabulary.ts";
import { refused } from "../src/language/message.ts";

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

const definition = slashCommand("wof", "about.wof", [
  subcommand("start", "about.wof.start", [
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
  ]),
  subcommand("host", "about.wof.host", [mode, seats, teams]),
  subcommand("join", "about.wof.join"),
  subcommand("leave", "about.wof.leave"),
  subcommand("board", "about.wof.board"),
  subcommand("help", "about.wof.help"),
  subcommand("skip", "about.wof.skip"),
  subcommand("stop", "about.wof.stop"),
  subcommand("daily", "about.wof.daily"),
  statsCommand,
  leaderboardCommand,
  subcommand("forget", "about.wof.forget"),
]);

export const wof: Command = {
  definition,
  suggest,
  controls: { forget: pressForget },
  run: bySubcommand({
    start,
    host: (context) => askForPuzzles(context, seatingIn(context)),
    join: joinGame,
    leave: leaveGame,
    board: showBoard,
    help: ({ bot, reply, translator }) => reply.tellAll(helpPages(translator, bot.privacyUrl)),
    skip: skipPuzzle,
    stop: stopGame,
    daily: openDaily,
    stats: showStats,
    leaderboard: showLeaderboard,
    forget: askBeforeForgetting,
  }),
};

function seatingIn({ interaction: { options } }: CommandContext): HostOptions {
  return {
    mode: choice(options, "mode", MODE_NAMES),
    seats: options.getInteger("seats"),
    teams: options.getInteger("teams"),
  };
}

function start(context: CommandContext): Promise<void> {
  const { options } = context.interaction;
  const named = ["player2", "player3"].flatMap((name) => {
    const user = options.getUser(name);
    return user ? [{ user, member: options.getMember(name) }] : [];
  });
  if (named.some(({ user }) => user.bot)) throw refused("start.bot");
  if (named.some(({ member }) => !member)) throw refused("start.stranger");
  const { bot, request } = context;
  const guests = named.map(({ user, member }) => playerOf(user, member));
  for (const guest of guests)
    bot.inFlight.add(bot.standings.noteName(request.place.serverId, guest));
  return startGame(context, {
    ...seatingIn(context),
    guests,
    computers: options.getInteger("computers"),
    level: choice(options, "level", LEVELS),
    rounds: options.getInteger("rounds"),
    puzzles: nameGiven(options, "puzzles"),
    wheel: nameGiven(options, "wheel"),
  });
}
