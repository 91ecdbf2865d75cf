import { type View, viewOf } from "../../engine/view.ts";
import type { ExpectedRevision } from "../../games/request.ts";
import { SECOND } from "../../support/time.ts";
import { waitAtMost } from "../../support/timeout.ts";
import { type BoardTarget, boardId, PLAIN_ANSWER_ID } from "../custom-id.ts";
import { solveModal } from "../messages/controls.ts";
import type { InteractionContext } from "./context.ts";
import { refreshBoardIfRefused } from "./playing.ts";

/** A placeholder move, for a dry run that checks whether the member may solve. */
const SOLVE = { type: "solve", answer: "any answer" } as const;

/**
 * Resolves to undefined if `work` takes over a second. A modal must be the first response to an
 * interaction and cannot be deferred, so it opens without whatever is late.
 */
export function withModalTimeout<T>(work: Promise<T>): Promise<T | undefined> {
  return waitAtMost(work, SECOND);
}

export async function openSolveModal(
  context: InteractionContext,
  kind: BoardTarget["kind"],
): Promise<void> {
  const checked = await withModalTimeout(checkSolve(context, kind));
  const expected = checked?.expected ?? context.request.expected;
  await askForAnswer(context, expected && { kind, ...expected }, checked?.view);
}

/** The reply to the press is the modal, so the board is updated by a separate request. */
export async function buzz(context: InteractionContext, target: BoardTarget): Promise<void> {
  const { bot, request } = context;
  const saving = refreshBoardIfRefused(
    context,
    bot.matches.dispatch({ ...request, type: "move", move: { type: "buzz" } }),
  );
  await askForAnswer(context, target, (await withModalTimeout(saving))?.match.game);
  await saving;
}

/** Throws if the member may not solve now, so that they do not type in vain. */
async function checkSolve(
  context: InteractionContext,
  kind: BoardTarget["kind"],
): Promise<{ view: View | null; expected: ExpectedRevision }> {
  const { bot, request } = context;
  if (kind === "daily") {
    const { id, revision, game } = await bot.daily.dryRun(request, SOLVE);
    return { view: viewOf(game), expected: { gameId: id, revision } };
  }
  const trying = bot.matches.dryRun({ ...request, type: "move", move: SOLVE });
  const { match } = await refreshBoardIfRefused(context, trying);
  return { view: match.game, expected: { gameId: match.id, revision: match.revision } };
}

async function askForAnswer(
  { bot, request, reply, translator }: InteractionContext,
  target: BoardTarget | undefined,
  view: View | null | undefined,
): Promise<void> {
  const customId = target ? boardId(target, "answer") : PLAIN_ANSWER_ID;
  try {
    await reply.openModal(solveModal(customId, translator, view ?? undefined));
  } catch (error) {
    // They cannot answer without the modal, so stop their clock until Discord works again.
    const match = (target?.kind ?? "game") === "game" && bot.matches.peek(request.place);
    if (match) bot.boardSync.pauseAndResend(match);
    throw error;
  }
}
