import type { Move } from "../../engine/actions.ts";
import { type View, viewOf } from "../../engine/view.ts";
import { money } from "../../format/amounts.ts";
import type { StartOptions } from "../../games/matches/config.ts";
import { asItStands, type Update } from "../../games/matches/repository.ts";
import type { ExpectedRevision, Request } from "../../games/request.ts";
import { Refused, refused } from "../../language/message.ts";
import { SECOND, TOO_SLOW, unlessSlow } from "../../support/time.ts";
import { boardId, type Target, UNSTAMPED_ANSWER } from "../custom-id.ts";
import { solveModal } from "../messages/controls.ts";
import type { Post } from "../messages/markup.ts";
import { isModerator, requireGameChannel } from "../permissions.ts";
import { type InteractionContext, publicTranslator } from "./context.ts";
import { isManager } from "./options.ts";

// What commands and controls have in common: ask the games layer, then show what came of it.

/** A modal must be the first response, so it waits only this long for what it would like to know. */
export const MODAL_WAIT_MS = SECOND;

/** The request, for something that depends on the member's permissions. */
export function withRights({ request, interaction }: InteractionContext): Request {
  return { ...request, isModerator: isModerator(interaction), isManager: isManager(interaction) };
}

export async function announce(
  context: InteractionContext,
  saving: Promise<Update>,
  pressed?: Post,
): Promise<void> {
  const { bot, reply, translator } = context;
  const update = await catchingUp(context, saving);
  const [answer] = update.events;
  if (answer?.type !== "answered") return bot.boardSync.announce(update, reply, pressed);

  // In a crowd the reply is private, and the board only counts solvers.
  bot.inFlight.add(bot.boardSync.announce(update));
  await reply.tell(
    answer.isRight
      ? translator.say("crowd.right", { amount: money(answer.won, translator) })
      : translator.say("crowd.wrong", { left: answer.triesLeft }),
  );
}

/** A refusal may come of a board that never arrived, so the newest follows it if need be. */
export async function catchingUp<T>(
  { bot, request, reply }: InteractionContext,
  asking: Promise<T>,
): Promise<T> {
  try {
    return await asking;
  } catch (error) {
    const live = bot.repository.peek(request.place.channelId);
    if (error instanceof Refused && live) bot.boardSync.catchUp(live, reply);
    throw error;
  }
}

export function play(context: InteractionContext, move: Move): Promise<void> {
  const request = move.type === "quit" ? withRights(context) : context.request;
  return announce(context, context.bot.matches.move(request, move));
}

export async function startGame(
  context: InteractionContext,
  options: StartOptions,
  pressed?: Post,
): Promise<void> {
  const { parentId } = await requireGameChannel(context);
  await announce(
    context,
    context.bot.matches.start(withRights(context), options, parentId),
    pressed,
  );
}

export async function showBoard({ bot, request, reply }: InteractionContext): Promise<void> {
  await bot.boardSync.announce(asItStands(await bot.matches.look(request)), reply);
}

/** Throws what `move` would. Otherwise gives the game that it would be made in. */
export async function dryRun(
  context: InteractionContext,
  scope: Target["scope"],
  move: Move,
): Promise<{ view: View; stamp: ExpectedRevision }> {
  const { bot, request } = context;
  const { id, revision, game } =
    scope === "daily"
      ? await bot.daily.dryRun(request, move)
      : (await catchingUp(context, bot.matches.dryRun(request, move))).match;
  if (!game) throw refused("match.notBegun");
  return { view: viewOf(game), stamp: { gameId: id, revision } };
}

export async function openSolveModal(
  context: InteractionContext,
  scope: Target["scope"],
): Promise<void> {
  const checking = dryRun(context, scope, { type: "solve", answer: "any answer" });
  const checked = await unlessSlow(MODAL_WAIT_MS, checking);
  const { view, stamp } = checked === TOO_SLOW ? { ...context.request, view: undefined } : checked;
  await askForAnswer(context, stamp && { scope, ...stamp }, view);
}

/** The modal is the press's one response, so the board changes by way of the channel. */
export async function buzz(context: InteractionContext, target: Target): Promise<void> {
  const { bot, request } = context;
  const saving = catchingUp(context, bot.matches.move(request, { type: "buzz" })).then((update) => {
    bot.inFlight.add(bot.boardSync.announce(update));
    return update.match.game ? viewOf(update.match.game) : undefined;
  });
  const view = await unlessSlow(MODAL_WAIT_MS, saving);
  await askForAnswer(context, target, view === TOO_SLOW ? undefined : view);
  await saving;
}

async function askForAnswer(
  context: InteractionContext,
  target: Target | undefined,
  view?: View,
): Promise<void> {
  const { bot, request, reply, translator } = context;
  try {
    await reply.openModal(
      solveModal(target ? boardId(target, "answer") : UNSTAMPED_ANSWER, translator, view),
    );
  } catch (error) {
    // They cannot play while Discord will not open the box, so their time must not run.
    const live =
      target?.scope === "daily" ? undefined : bot.repository.peek(request.place.channelId);
    if (live) bot.scheduler.showAgain(live, SECOND);
    throw error;
  }
}

export function joinGame(context: InteractionContext): Promise<void> {
  return announce(context, context.bot.matches.inLobby(context.request, "join"));
}

export function leaveGame(context: InteractionContext): Promise<void> {
  return announce(context, context.bot.matches.inLobby(context.request, "leave"));
}

export function skipPuzzle(context: InteractionContext): Promise<void> {
  return announce(context, context.bot.matches.skip(withRights(context)));
}

export async function stopGame(context: InteractionContext): Promise<void> {
  const { bot, reply } = context;
  const update = await bot.matches.stop(withRights(context));
  if (update) await bot.boardSync.announce(update, reply);
  else await reply.post({ content: (await publicTranslator(context)).say("match.cleared") });
}
