import type { Move } from "../../engine/actions.ts";
import { type View, viewOf } from "../../engine/view.ts";
import { money } from "../../format/amounts.ts";
import type { Request, Stamp } from "../../games/request.ts";
import type { Wishes } from "../../games/tables/plan.ts";
import { asItStands, type Update } from "../../games/tables/tables.ts";
import { Refused, refused } from "../../language/message.ts";
import { SECOND, TOO_SLOW, unlessSlow } from "../../support/time.ts";
import { boardId, type Target, UNSTAMPED_ANSWER } from "../custom-id.ts";
import { solveModal } from "../messages/controls.ts";
import type { Post } from "../messages/markup.ts";
import { isModerator, requireGameChannel } from "../permissions.ts";
import type { Call } from "./call.ts";
import { isManager } from "./options.ts";

// What commands and controls have in common: ask the games layer, then show what came of it.

/** A modal must be the first response, so it waits only this long for what it would like to know. */
export const MODAL_WAIT_MS = SECOND;

/** The request, for something that depends on the member's permissions. */
export function withRights({ request, interaction }: Call): Request {
  return { ...request, isModerator: isModerator(interaction), isManager: isManager(interaction) };
}

export async function announce(call: Call, saving: Promise<Update>, pressed?: Post): Promise<void> {
  const { bot, reply, words } = call;
  const update = await catchingUp(call, saving);
  const [answer] = update.events;
  if (answer?.type !== "answered") return bot.announcer.announce(update, reply, pressed);

  // In a crowd the reply is private, and the board only counts solvers.
  bot.inFlight.add(bot.announcer.announce(update));
  await reply.tell(
    answer.isRight
      ? words.say("crowd.right", { amount: money(answer.won, words) })
      : words.say("crowd.wrong", { left: answer.triesLeft }),
  );
}

/** A refusal may come of a board that never arrived, so the newest follows it if need be. */
export async function catchingUp<T>({ bot, request, reply }: Call, asking: Promise<T>): Promise<T> {
  try {
    return await asking;
  } catch (error) {
    const running = bot.tables.peek(request.place.channelId);
    if (error instanceof Refused && running) bot.announcer.catchUp(running, reply);
    throw error;
  }
}

export function play(call: Call, move: Move): Promise<void> {
  const request = move.type === "quit" ? withRights(call) : call.request;
  return announce(call, call.bot.games.move(request, move));
}

export async function startGame(call: Call, wishes: Wishes, pressed?: Post): Promise<void> {
  const { parentId } = await requireGameChannel(call);
  await announce(call, call.bot.games.start(withRights(call), wishes, parentId), pressed);
}

export async function showBoard({ bot, request, reply }: Call): Promise<void> {
  await bot.announcer.announce(asItStands(await bot.games.look(request)), reply);
}

/** Throws what `move` would. Otherwise gives the game that it would be made in. */
export async function rehearse(
  call: Call,
  scope: Target["scope"],
  move: Move,
): Promise<{ view: View; stamp: Stamp }> {
  const { bot, request } = call;
  const { id, revision, game } =
    scope === "daily"
      ? await bot.daily.rehearse(request, move)
      : (await catchingUp(call, bot.games.rehearse(request, move))).table;
  if (!game) throw refused("table.notBegun");
  return { view: viewOf(game), stamp: { gameId: id, revision } };
}

export async function openSolveModal(call: Call, scope: Target["scope"]): Promise<void> {
  const checking = rehearse(call, scope, { type: "solve", answer: "any answer" });
  const checked = await unlessSlow(MODAL_WAIT_MS, checking);
  const { view, stamp } = checked === TOO_SLOW ? { ...call.request, view: undefined } : checked;
  await askForAnswer(call, stamp && { scope, ...stamp }, view);
}

/** The modal is the press's one response, so the board changes by way of the channel. */
export async function buzz(call: Call, target: Target): Promise<void> {
  const { bot, request } = call;
  const saving = catchingUp(call, bot.games.move(request, { type: "buzz" })).then((update) => {
    bot.inFlight.add(bot.announcer.announce(update));
    return update.table.game ? viewOf(update.table.game) : undefined;
  });
  const view = await unlessSlow(MODAL_WAIT_MS, saving);
  await askForAnswer(call, target, view === TOO_SLOW ? undefined : view);
  await saving;
}

async function askForAnswer(call: Call, target: Target | undefined, view?: View): Promise<void> {
  const { bot, request, reply, words } = call;
  try {
    await reply.openModal(
      solveModal(target ? boardId(target, "answer") : UNSTAMPED_ANSWER, words, view),
    );
  } catch (error) {
    // They cannot play while Discord will not open the box, so their time must not run.
    const running =
      target?.scope === "daily" ? undefined : bot.tables.peek(request.place.channelId);
    if (running) bot.timekeeper.showAgain(running, SECOND);
    throw error;
  }
}
