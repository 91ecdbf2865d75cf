import { MODES } from "../../engine/modes/index.ts";
import { MODE_NAMES, type ModeName } from "../../engine/vocabulary.ts";
import type { StartOptions } from "../../games/matches/commands.ts";
import { withCountdownIfRace } from "../../games/matches/config.ts";
import { privatePlaceOf } from "../../games/request.ts";
import { BOARD_STYLES } from "../../games/server/settings.ts";
import { refused } from "../../language/message.ts";
import { StoreUnavailable } from "../../store/errors.ts";
import type { Post } from "../messages/markup.ts";
import {
  gameNightHelpPost,
  helpPost,
  menuPost,
  modeHelpPost,
  privacyPost,
} from "../messages/menu.ts";
import type { InteractionContext } from "./context.ts";
import { openDaily } from "./daily.ts";
import type { Press } from "./incoming.ts";
import { showPrivateGame, startGame } from "./playing.ts";

/** A game started from the menu has an end, where `/wof start` plays on until someone quits. */
const ROUNDS = 3;

export async function openMenu(context: InteractionContext): Promise<void> {
  const { bot, request, reply, translator, repliesArePrivate, isBotDm } = context;
  const streak = await bot.daily
    .streakOf(request.place.scopeId, request.member.id)
    .catch((error: unknown) => {
      if (error instanceof StoreUnavailable) return null;
      throw error;
    });
  await reply.updateOrTell(menuPost({ streak, repliesArePrivate, isBotDm }, translator));
}

export function openHelp(context: InteractionContext, page?: string): Promise<void> {
  return context.reply.updateOrTell(helpPage(context, page));
}

function helpPage(
  { bot, request, translator }: InteractionContext,
  page: string | undefined,
): Post {
  if (page === "privacy") return privacyPost(bot.privacyUrl, translator);
  if (page === "gameNight") return gameNightHelpPost(translator);
  const mode = MODE_NAMES.find((name) => name === page);
  return mode ? modeHelpPost(mode, translator) : helpPost(request.member, translator);
}

/** Handles a button whose id was made by `menuId`. */
export function pressInMenu(context: InteractionContext<Press>): Promise<void> {
  const [, item, argument] = context.interaction.customId.split(":");
  switch (item) {
    case "menu":
      return openMenu(context);
    case "help":
      return openHelp(context, argument);
    case "daily":
      return openDaily(context);
    case "alone":
      return playAlone(context, argument);
    case "computer":
      // Better computers often solve a newcomer's puzzle before they have had a second turn.
      return startInChannel(context, { rounds: ROUNDS, computers: 2, level: "easy" });
    case "friends":
      return startMode(context, "classic");
    case "crowd":
      return startMode(context, "crowd");
    default: {
      const mode = MODE_NAMES.find((name) => name === argument);
      if (!mode) throw refused("bot.noSuchCommand");
      return startMode(context, mode);
    }
  }
}

function startMode(context: InteractionContext, mode: ModeName): Promise<void> {
  const { seats, seating, rounds } = MODES[mode];
  if (seats.most === 1) return playAlone(context);
  return startInChannel(context, {
    mode,
    rounds: seating === "open" ? null : (rounds.usual ?? ROUNDS),
  });
}

function startInChannel(context: InteractionContext, options: StartOptions): Promise<void> {
  const content = context.translator.say("play.started");
  return startGame(context, withCountdownIfRace(options), { content });
}

/** The same interaction, about the member's private game in place of the channel's. */
export function inPrivateGame<Context extends InteractionContext>(context: Context): Context {
  const { request } = context;
  const place = privatePlaceOf(request.place.scopeId, request.member.id);
  return { ...context, request: { ...request, place } };
}

/**
 * Resumes the member's private game, or begins one. `argument` is the style to keep, or "beside" to
 * leave the pressed message as it is.
 */
async function playAlone(asked: InteractionContext, argument?: string): Promise<void> {
  const context = inPrivateGame(asked);
  const { bot, request } = context;
  const style = BOARD_STYLES.find((name) => name === argument);
  const match = await bot.matches.startOrResume({
    ...request,
    type: "start",
    options: { mode: "solo", style },
  });
  await showPrivateGame(context, match, { isNewMessage: argument === "beside" });
}
