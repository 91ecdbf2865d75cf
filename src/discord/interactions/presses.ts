import type { Move } from "../../engine/actions.ts";
import type { BoardStyle } from "../../games/server/settings.ts";
import { Refused, refused } from "../../language/message.ts";
import { PLAIN_ANSWER_ID, parseControl, type Target, type Verb } from "../custom-id.ts";
import { quitControls } from "../messages/board-controls.ts";
import { changesFor } from "../messages/lobby-menus.ts";
import type { InteractionContext } from "./context.ts";
import { moveInDaily, setDailyStyle, shareDaily } from "./daily.ts";
import { hostGame, reopenPuzzles } from "./hosting.ts";
import type { Press } from "./incoming.ts";
import { inPrivateGame } from "./menu.ts";
import { catchUpIfRefused, dispatch, play, startGame } from "./playing.ts";
import { buzz, openSolveModal } from "./solving.ts";

/** Handles a button, a select or a submitted modal. */
export function handlePress(press: InteractionContext<Press>): Promise<void> {
  const { customId, entered } = press.interaction;
  if (customId === PLAIN_ANSWER_ID) return play(press, { type: "solve", answer: entered });
  const control = parseControl(customId);
  if (!control) throw refused("match.stale");
  if (control.scope === "rematch") {
    // The finished game's board keeps its totals, and loses only its button.
    return startGame(press, control.options, { content: press.reply.source?.content ?? "" });
  }
  if (control.scope === "host") {
    if (control.step === "mend") return reopenPuzzles(press, control.options);
    return hostGame(press, control.options, entered);
  }

  const { expected } = control;
  const asked = control.scope === "alone" ? inPrivateGame(press) : press;
  const context = { ...asked, request: { ...asked.request, expected } };
  if ("move" in control) return dispatch(context, { type: "lobby", move: control.move });
  if ("menu" in control) {
    return dispatch(context, { type: "configure", changes: changesFor(control.menu, entered) });
  }
  const target = { scope: control.scope, gameId: expected.gameId, revision: expected.revision };
  return pressOnBoard(context, target, control.verb, entered || control.argument);
}

function pressOnBoard(
  context: InteractionContext,
  target: Target,
  verb: Verb,
  text: string,
): Promise<void> {
  const make = (move: Move): Promise<void> =>
    target.scope === "daily" ? moveInDaily(context, move) : play(context, move);
  switch (verb) {
    case "spin":
    case "back":
    case "join":
    case "leave":
      return make({ type: verb });
    case "letter":
    case "vowel":
      return make({ type: verb, letter: text });
    case "vowels":
      return make({ type: "chooseVowel" });
    case "again":
      return make({ type: "playAgain" });
    case "solve":
      return openSolveModal(context, target.scope);
    case "answer":
      return make({ type: "solve", answer: text });
    case "buzz":
      return buzz(context, target);
    case "quit":
      return askBeforeQuitting(context, target);
    case "end":
      return make({ type: "quit" });
    case "stay":
      return context.reply.updateOrTell({ content: context.translator.say("quit.stayed") });
    case "share":
      return shareDaily(context);
    case "style":
      return setStyle(context, target, text === "picture" ? "picture" : "text");
    case "pause":
    case "resume":
      return dispatch(context, { type: verb });
  }
}

function setStyle(
  context: InteractionContext,
  { scope }: Target,
  style: BoardStyle,
): Promise<void> {
  if (style === "picture" && !context.reply.canAttach) throw refused("permission.attach");
  return scope === "daily"
    ? setDailyStyle(context, style)
    : dispatch(context, { type: "style", style });
}

async function askBeforeQuitting(context: InteractionContext, target: Target): Promise<void> {
  const { reply, translator } = context;
  const kind = target.scope === "daily" ? await dailyQuit(context) : await kindOfQuit(context);
  if (kind === "finish") return play(context, { type: "quit" });
  const canLeave = kind !== "giveUp" && kind !== "endOnly";
  const canEnd = kind !== "leaveOnly" && kind !== "endByLeaving";
  const content = translator.say(kind === "endByLeaving" ? "quit.endEitherWay" : `quit.${kind}`);
  await reply.tell({ content, rows: quitControls(target, { canEnd, canLeave }, translator) });
}

type QuitKind =
  "finish" | "giveUp" | "endOrLeave" | "endEitherWay" | "endOnly" | "leaveOnly" | "endByLeaving";

async function dailyQuit(context: InteractionContext): Promise<QuitKind> {
  await context.bot.daily.dryRun(context.request, { type: "quit" });
  return "giveUp";
}

/** What quitting and leaving would do is found by trying them. */
async function kindOfQuit(context: InteractionContext): Promise<QuitKind> {
  const { bot, request } = context;
  const trying = (move: Move): ReturnType<typeof bot.matches.dryRun> =>
    bot.matches.dryRun({ ...request, type: "move", move });
  const left = await trying({ type: "leave" }).catch((error: unknown) => {
    if (!(error instanceof Refused)) throw error;
  });
  const endsByLeaving = left?.events.some(({ type }) => type === "ended");
  // A player who is not on turn cannot quit, but may have no `/wof leave` to use instead.
  const quitting = trying({ type: "quit" }).catch((error: unknown) => {
    if (!left || !(error instanceof Refused) || error.reason.code === "match.stale") throw error;
  });
  const quit = await catchUpIfRefused(context, quitting);
  if (!quit) return endsByLeaving ? "endByLeaving" : "leaveOnly";
  const { match, events } = quit;
  if (!events.some(({ type }) => type === "quit" || type === "calledOff")) return "leaveOnly";
  if (match.game?.seats.length === 1 && !match.isProtected) return "giveUp";
  if (!left) return "endOnly";
  if (!endsByLeaving) return "endOrLeave";
  // "Play again?" has been asked, and this is the answer, so it needs no second question.
  const phase = match.game?.phase;
  return phase?.kind === "between" && phase.asks ? "finish" : "endEitherWay";
}
