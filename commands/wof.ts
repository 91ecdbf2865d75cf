import {
  bySubcommand,
  type Command,
  type CommandCall,
  playerOf,
  slashCommand,
} from "../src/discord/interactions/call.ts";
import { choice, choicesOf, libraryName, nameGiven } from "../src/discord/interactions/options.ts";
import { announce, showBoard, showDaily, startGame } from "../src/discord/interactions/playing.ts";
import { suggest } from "../src/discord/interactions/suggestions.ts";
import { HELP } from "../src/discord/messages/help.ts";
import { leaderboardText, statsText } from "../src/discord/messages/standings.ts";
import { isModerator } from "../src/discord/permissions.ts";
import { DEFAULT_MODE, LEVELS, MODE_NAMES } from "../src/engine/vocabulary.ts";
import { LEAGUES } from "../src/games/standings.ts";

const MOST_SEATS = 8;
const MOST_ROUNDS = 1000;

// biome-ignore format: one option a line
const definition = slashCommand("wof", "Play Wheel of Fortune")
  .addSubcommand((sub) => sub.setName("start").setDescription("Start a game in this channel")
    .addStringOption((o) => o.setName("mode").setDescription("Which game (default: classic)").addChoices(choicesOf(MODE_NAMES)))
    .addUserOption((o) => o.setName("player2").setDescription("A member to take the second seat"))
    .addUserOption((o) => o.setName("player3").setDescription("A member to take the third seat"))
    .addIntegerOption((o) => o.setName("seats").setDescription("How many play (default: 3, or 2 in blitz)").setMinValue(1).setMaxValue(MOST_SEATS))
    .addIntegerOption((o) => o.setName("computers").setDescription("How many seats computers take").setMinValue(0).setMaxValue(MOST_SEATS - 1))
    .addStringOption((o) => o.setName("level").setDescription("How well computers play (default: normal)").addChoices(choicesOf(LEVELS)))
    .addIntegerOption((o) => o.setName("rounds").setDescription("End the game after this many rounds").setMinValue(1).setMaxValue(MOST_ROUNDS))
    .addStringOption(libraryName("puzzles", "The puzzle pack (default: the server's)"))
    .addStringOption(libraryName("wheel", "The wheel to spin")))
  .addSubcommand((sub) => sub.setName("join").setDescription("Take a seat in this channel's lobby"))
  .addSubcommand((sub) => sub.setName("leave").setDescription("Give up your seat, and let the others play on"))
  .addSubcommand((sub) => sub.setName("board").setDescription("Post the board again"))
  .addSubcommand((sub) => sub.setName("help").setDescription("How to play each mode"))
  .addSubcommand((sub) => sub.setName("stop").setDescription("End this channel's game (moderators)"))
  .addSubcommand((sub) => sub.setName("daily").setDescription("Play today's puzzle in private"))
  .addSubcommand((sub) => sub.setName("stats").setDescription("Show a member's record in this server")
    .addUserOption((o) => o.setName("member").setDescription("Whose record (default: yours)")))
  .addSubcommand((sub) => sub.setName("leaderboard").setDescription("Show this server's best players")
    .addStringOption((o) => o.setName("mode").setDescription("Which game (default: classic)").addChoices(choicesOf(LEAGUES))))
  .addSubcommand((sub) => sub.setName("forget").setDescription("Delete what the bot keeps about you in this server"));

export const wof: Command = {
  definition,
  suggest,
  run: bySubcommand({
    start,
    join: (call) => announce(call, call.bot.games.inLobby(call.request, "join")),
    leave: (call) => announce(call, call.bot.games.leave(call.request)),
    board: showBoard,
    help: ({ reply }) => reply.tell(HELP),
    stop,
    daily: async (call) => showDaily(call, await call.bot.daily.open(call.request)),
    stats,
    leaderboard,
    forget,
  }),
};

function start(call: CommandCall): Promise<void> {
  const { options } = call.interaction;
  const named = ["player2", "player3"].flatMap((name) => {
    const user = options.getUser(name);
    return user ? [{ user, member: options.getMember(name) }] : [];
  });
  if (named.some(({ user }) => user.bot)) {
    return call.reply.tell(
      "Bots cannot take a seat. To play against the computer, use `computers`.",
    );
  }
  if (named.some(({ member }) => !member)) {
    return call.reply.tell(
      "Only members of this server can take a seat. Name someone who is here.",
    );
  }
  return startGame(call, {
    mode: choice(options, "mode", MODE_NAMES),
    guests: named.map(({ user, member }) => playerOf(user, member)),
    seats: options.getInteger("seats"),
    computers: options.getInteger("computers"),
    level: choice(options, "level", LEVELS),
    rounds: options.getInteger("rounds"),
    puzzles: nameGiven(options, "puzzles"),
    wheel: nameGiven(options, "wheel"),
  });
}

async function stop({ bot, interaction, request, reply }: CommandCall): Promise<void> {
  if (!isModerator(interaction)) {
    return reply.tell(
      "Stopping a game takes **Manage Messages** or **Manage Server**. Players can use `/quit` or `/wof leave`.",
    );
  }
  const update = await bot.games.stop(request);
  if (update) return bot.announcer.announce(update, reply);
  bot.announcer.forget([request.place]);
  await reply.post({
    content: "A moderator cleared this channel's game. Start another with `/wof start`.",
  });
}

async function stats({
  bot,
  interaction: { options },
  request,
  reply,
}: CommandCall): Promise<void> {
  const { serverId } = request.place;
  const user = options.getUser("member");
  const { id, name } = user ? playerOf(user, options.getMember("member")) : request.member;
  const standings = await bot.standings.of(serverId, id);
  await reply.post({ content: statsText(name, standings, await bot.daily.summary(serverId)) });
}

async function leaderboard({ bot, interaction, request, reply }: CommandCall): Promise<void> {
  const { serverId } = request.place;
  const league = choice(interaction.options, "mode", LEAGUES) ?? DEFAULT_MODE;
  const ranked = await bot.standings.leaderboard(serverId, league, request.member.id);
  await reply.post({ content: leaderboardText(league, ranked, await bot.daily.summary(serverId)) });
}

async function forget({ bot, request, reply }: CommandCall): Promise<void> {
  await bot.servers.forgetMember(request);
  await reply.tell(
    "Done. Your standings, daily puzzle and seats in this server have been deleted.",
  );
}
