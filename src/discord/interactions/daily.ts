import type { Move } from "../../engine/actions.ts";
import { viewOf } from "../../engine/view.ts";
import type { DailyUpdate } from "../../games/daily/daily.ts";
import type { BoardStyle } from "../../games/server/settings.ts";
import { buttonRows } from "../messages/controls.ts";
import { dailyPost, dailyTitle, oneMoreButton, sharedPost } from "../messages/daily.ts";
import { type InteractionContext, publicTranslator } from "./context.ts";

export async function openDaily(context: InteractionContext): Promise<void> {
  await show(context, await context.bot.daily.open(context.request));
}

export async function moveInDaily(context: InteractionContext, move: Move): Promise<void> {
  await show(context, await context.bot.daily.move(context.request, move));
}

export async function setDailyStyle(context: InteractionContext, style: BoardStyle): Promise<void> {
  await show(context, await context.bot.daily.setStyle(context.request, style));
}

/** Takes Share off the private board, and posts the result in the server's language. */
export async function shareDaily(context: InteractionContext): Promise<void> {
  const { bot, request, reply } = context;
  const update = await bot.daily.share(request);
  const post = sharedPost(update, viewOf(update.attempt.game), await publicTranslator(context));
  if (reply.source) {
    const rows = buttonRows([oneMoreButton(context.translator)]);
    await reply.update({ content: reply.source.content, rows }, { keepsFiles: true });
  }
  await reply.post(post);
}

async function show(
  { bot, request, reply, translator }: InteractionContext,
  update: DailyUpdate,
): Promise<void> {
  const view = viewOf(update.attempt.game);
  const picture = reply.canAttach
    ? await bot.images.board(
        request.place.scopeId,
        view,
        translator,
        dailyTitle(update, translator),
        update.attempt.style,
      )
    : undefined;
  const standing = await bot.daily.standingOf(request, update.attempt);
  await reply.updateOrTell(dailyPost({ ...update, standing }, view, picture, translator));
}
