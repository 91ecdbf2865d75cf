import type { Move } from "../../engine/actions.ts";
import type { MemberAction, StartOptions } from "../../games/matches/commands.ts";
import type { MatchView } from "../../games/matches/view.ts";
import { hasModeratorRights } from "../../games/request.ts";
import { Refused, refused } from "../../language/message.ts";
import { UnreadableRecord } from "../../store/errors.ts";
import type { Post } from "../messages/markup.ts";
import { matchMessage, matchPost } from "../messages/match.ts";
import { letterPicker, privateReply } from "../messages/private-replies.ts";
import { requireGameChannel } from "../permissions.ts";
import { type CommandContext, type InteractionContext, publicTranslator } from "./context.ts";

/**
 * Dispatches a member's command, and replies with the new board. If the button was not on this
 * match's board, as with Rematch, `replacement` is what its message changes to.
 */
export async function dispatchAndReply(
  context: InteractionContext,
  action: MemberAction,
  replacement?: Post,
): Promise<void> {
  const { bot, request, reply, translator } = context;
  const change = await bot.boardSync.replyWithBoard(request.id, { reply, replacement }, () =>
    refreshBoardIfRefused(context, bot.matches.dispatch({ ...request, ...action })),
  );
  const { match, events, hasPrivateReply } = change;
  if (match.isPrivate) {
    await showPrivateGame(context, match);
  } else if (hasPrivateReply) {
    await bot.boardSync.keepEditable(request, reply);
    await reply.tell(privateReply(match, events, translator));
  }
}

/** A private game has no clock and no computers, so its board is always the answer to a press. */
export async function showPrivateGame(
  { bot, reply, translator }: InteractionContext,
  match: MatchView,
  { isNewMessage = false } = {},
): Promise<void> {
  const { game, place, style, board, revision } = match;
  const message = matchMessage(match, { previous: board, isEdit: true }, translator);
  const picture =
    game && reply.canAttach
      ? await bot.images.board(place.scopeId, game, translator, undefined, style)
      : undefined;
  const post = matchPost(message, picture);
  await (isNewMessage ? reply.tell(post) : reply.updateOrTell(post));
  bot.matches.markDelivered(match, { id: null, from: message.from, shown: revision });
}

/**
 * Awaits `work`. If it is refused, the member may be looking at an old board, so any unsent board
 * is sent after the refusal. Without the bot in the channel, that is also done on success, because
 * this interaction's token may be the only way to post.
 */
export async function refreshBoardIfRefused<T>(
  { bot, request, reply }: InteractionContext,
  work: Promise<T>,
): Promise<T> {
  try {
    const result = await work;
    if (!bot.hasBot(request.place.scopeId)) bot.boardSync.refreshAfterReply(request.place, reply);
    return result;
  } catch (error) {
    if (!(error instanceof Refused) || error.reason.code === "match.repeated") throw error;
    await bot.boardSync.keepEditable(request, reply);
    bot.boardSync.refreshAfterReply(request.place, reply);
    throw error;
  }
}

/** Makes a move in the match. In Together, a spin's letter is picked in a private message. */
export function play(context: InteractionContext, move: Move): Promise<void> {
  const { bot, request, reply, translator } = context;
  const pendingAmount = bot.matches.peek(request.place)?.pendingSpinOf(request.member.id);
  if (!pendingAmount) return dispatchAndReply(context, { type: "move", move });
  // In Together, a member who dismissed their letter picker gets it back by spinning again.
  if (move.type === "spin") return showLetterPicker(context, pendingAmount);
  const isFromPicker = move.type === "letter" && reply.source?.isPrivate;
  const picker = isFromPicker ? { content: translator.say("together.called") } : undefined;
  return dispatchAndReply(context, { type: "move", move }, picker);
}

async function showLetterPicker(
  { bot, request, reply, translator }: InteractionContext,
  pendingAmount: number,
): Promise<void> {
  await reply.tell(letterPicker(await bot.matches.current(request), pendingAmount, translator));
}

export async function startGame(
  context: InteractionContext,
  options: StartOptions,
  replacement?: Post,
): Promise<void> {
  const { parentId } = await requireGameChannel(context);
  await dispatchAndReply(context, { type: "start", options, parentId }, replacement);
}

export async function showBoard({ bot, request, reply }: InteractionContext): Promise<void> {
  await bot.boardSync.repost(await bot.matches.current(request), reply);
}

export function joinGame(context: InteractionContext): Promise<void> {
  return dispatchAndReply(context, { type: "lobby", move: "join" });
}

export function leaveGame(context: InteractionContext): Promise<void> {
  return dispatchAndReply(context, { type: "lobby", move: "leave" });
}

export function skipPuzzle(context: InteractionContext): Promise<void> {
  const seenRevision = context.bot.matches.peek(context.request.place)?.board?.shown;
  return dispatchAndReply(context, { type: "skip", seenRevision });
}

export function kickPlayer(context: CommandContext): Promise<void> {
  const memberId = context.interaction.options.getUser("member", true).id;
  return dispatchAndReply(context, { type: "kick", memberId });
}

export async function stopGame(context: InteractionContext): Promise<void> {
  const { bot, request, reply } = context;
  try {
    await dispatchAndReply(context, { type: "stop" });
  } catch (error) {
    if (!(error instanceof UnreadableRecord)) throw error;
    // A match that cannot be read cannot be stopped, but a moderator can still free its channel.
    if (!hasModeratorRights(request)) throw refused("match.cannotStop");
    await bot.repository.deleteUnfinished(request.place);
    await reply.post({ content: (await publicTranslator(context)).say("match.cleared") });
  }
}
