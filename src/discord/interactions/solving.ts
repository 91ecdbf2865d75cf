import pTimeout from "p-timeout";
import { type View, viewOf } from "../../engine/view.ts";
import type { ExpectedRevision } from "../../games/request.ts";
import { SECOND } from "../../support/time.ts";
import { boardId, PLAIN_ANSWER_ID, type Target } from "../custom-id.ts";
import { solveModal } from "../messages/controls.ts";
import type { InteractionContext } from "./context.ts";
import { catchUpIfRefused } from "./playing.ts";

/** Any answer does, to find out whether the member may solve. */
const SOLVE = { type: "solve", answer: "any answer" } as const;

/**
 * A modal must be an interaction's first response and cannot be deferred, so it waits only briefly
 * for what it would like to show. Undefined means that it has to do without.
 */
export function beforeModal<T>(work: Promise<T>): Promise<T | undefined> {
  return pTimeout(work, { milliseconds: SECOND, message: false });
}

export async function openSolveModal(
  context: InteractionContext,
  scope: Target["scope"],
): Promise<void> {
  const checked = await beforeModal(checkSolve(context, scope));
  const expected = checked?.expected ?? context.request.expected;
  await askForAnswer(context, expected && { scope, ...expected }, checked?.view);
}

/** The modal is the press's one response, so the board changes without it. */
export async function buzz(context: InteractionContext, target: Target): Promise<void> {
  const { bot, request } = context;
  const saving = catchUpIfRefused(
    context,
    bot.matches.dispatch({ ...request, type: "move", move: { type: "buzz" } }),
  );
  await askForAnswer(context, target, (await beforeModal(saving))?.match.game);
  await saving;
}

/** Throws if the member may not solve now, so that they do not type in vain. */
async function checkSolve(
  context: InteractionContext,
  scope: Target["scope"],
): Promise<{ view: View | null; expected: ExpectedRevision }> {
  const { bot, request } = context;
  if (scope === "daily") {
    const { id, revision, game } = await bot.daily.dryRun(request, SOLVE);
    return { view: viewOf(game), expected: { gameId: id, revision } };
  }
  const trying = bot.matches.dryRun({ ...request, type: "move", move: SOLVE });
  const { match } = await catchUpIfRefused(context, trying);
  return { view: match.game, expected: { gameId: match.id, revision: match.revision } };
}

async function askForAnswer(
  { bot, request, reply, translator }: InteractionContext,
  target: Target | undefined,
  view: View | null | undefined,
): Promise<void> {
  const customId = target ? boardId(target, "answer") : PLAIN_ANSWER_ID;
  try {
    await reply.openModal(solveModal(customId, translator, view ?? undefined));
  } catch (error) {
    // They cannot play while Discord will not open the box, so their time must not run.
    const match = (target?.scope ?? "game") === "game" && bot.matches.peek(request.place);
    if (match) bot.boardSync.resend(match);
    throw error;
  }
}
