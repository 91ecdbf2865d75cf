import type { Move } from "../../engine/actions.ts";
import { withCountdownIfRace } from "../../games/matches/config.ts";
import type { BoardStyle } from "../../games/server/settings.ts";
import { Refused, refused } from "../../language/message.ts";
import { type BoardTarget, PLAIN_ANSWER_ID, parseControl, type Verb } from "../custom-id.ts";
import { offTurnControls, quitControls } from "../messages/board-controls.ts";
import { changesFor } from "../messages/lobby-menus.ts";
import { quote } from "../messages/markup.ts";
import type { InteractionContext } from "./context.ts";
import { moveInDaily, setDailyStyle, shareDaily } from "./daily.ts";
import { hostGame, reopenPuzzles } from "./hosting.ts";
import type { Press } from "./incoming.ts";
import { inPrivateGame } from "./menu.ts";
import { dispatchAndReply, play, refreshBoardIfRefused, startGame } from "./playing.ts";
import { buzz, openSolveModal } from "./solving.ts";

/** Handles the controls that belong to no slash command: boards, lobbies, rematches and hosting. */
export function handlePress(press: InteractionContext<Press>): Promise<void> {
  const { customId, entered } = press.interaction;
  if (customId === PLAIN_ANSWER_ID) return play(press, { type: "solve", answer: entered });
  const control = parseControl(customId);
  if (!control) throw refused("match.stale");
  if (control.kind === "rematch") {
    // The finished game's board keeps its totals, and loses only its button.
    const content = press.reply.source?.content ?? "";
    return startGame(press, withCountdownIfRace(control.options), { content });
  }
  if (control.kind === "host") {
    if (control.step === "mend") return reopenPuzzles(press, control.options);
    return hostGame(press, control.options, entered);
  }

  const { expected } = control;
  const located = control.kind === "alone" ? inPrivateGame(press) : press;
  const context = { ...located, request: { ...located.request, expected } };
  if ("move" in control) return dispatchAndReply(context, { type: "lobby", move: control.move });
  if ("menu" in control) {
    return dispatchAndReply(context, {
      type: "configure",
      changes: changesFor(control.menu, entered),
    });
  }
  const target = { kind: control.kind, gameId: expected.gameId, revision: expected.revision };
  const pressing = pressOnBoard(context, target, control.verb, entered || control.argument);
  if (target.kind !== "game" || press.bot.hasBot(press.request.place.scopeId)) return pressing;
  return pressing.catch((error: unknown) => refuseWithQuitButton(context, error));
}

/**
 * Without the bot, a player may have no commands, and a board of letters has no Quit. So if the
 * player on turn has walked away, this reply is the others' only way out.
 */
async function refuseWithQuitButton(
  { bot, request, reply, translator }: InteractionContext,
  error: unknown,
): Promise<void> {
  if (!(error instanceof Refused) || error.reason.code === "match.repeated") throw error;
  const match = bot.matches.peek(request.place);
  const rows = match ? offTurnControls(match, request.member.id, translator) : [];
  if (rows.length === 0) throw error;
  await reply.tell({ content: translator.format(error.reason, quote), rows });
}

function pressOnBoard(
  context: InteractionContext,
  target: BoardTarget,
  verb: Verb,
  text: string,
): Promise<void> {
  const makeMove = (move: Move): Promise<void> =>
    target.kind === "daily" ? moveInDaily(context, move) : play(context, move);
  switch (verb) {
    case "spin":
    case "back":
    case "join":
    case "leave":
      return makeMove({ type: verb });
    case "letter":
    case "vowel":
      return makeMove({ type: verb, letter: text });
    case "vowels":
      return makeMove({ type: "chooseVowel" });
    case "again":
      return makeMove({ type: "playAgain" });
    case "solve":
      return openSolveModal(context, target.kind);
    case "answer":
      return makeMove({ type: "solve", answer: text });
    case "buzz":
      return buzz(context, target);
    case "quit":
      return askBeforeQuitting(context, target);
    case "end":
      return makeMove({ type: "quit" });
    case "stay":
      return context.reply.updateOrTell({ content: context.translator.say("quit.stayed") });
    case "share":
      return shareDaily(context);
    case "style":
      return setStyle(context, target, text === "picture" ? "picture" : "text");
    case "pause":
    case "resume":
      return dispatchAndReply(context, { type: verb });
  }
}

function setStyle(
  context: InteractionContext,
  { kind }: BoardTarget,
  style: BoardStyle,
): Promise<void> {
  if (style === "picture" && !context.reply.canAttach) throw refused("permission.attach");
  return kind === "daily"
    ? setDailyStyle(context, style)
    : dispatchAndReply(context, { type: "style", style });
}

async function askBeforeQuitting(context: InteractionContext, target: BoardTarget): Promise<void> {
  const { reply, translator } = context;
  const quit = target.kind === "daily" ? await dailyQuit(context) : await kindOfQuit(context);
  if (quit === "finish") return play(context, { type: "quit" });
  const canLeave = quit !== "giveUp" && quit !== "endOnly";
  const canEnd = quit !== "leaveOnly" && quit !== "endByLeaving";
  const content = translator.say(quit === "endByLeaving" ? "quit.endEitherWay" : `quit.${quit}`);
  await reply.tell({ content, rows: quitControls(target, { canEnd, canLeave }, translator) });
}

type QuitKind =
  "finish" | "giveUp" | "endOrLeave" | "endEitherWay" | "endOnly" | "leaveOnly" | "endByLeaving";

async function dailyQuit(context: InteractionContext): Promise<QuitKind> {
  await context.bot.daily.dryRun(context.request, { type: "quit" });
  return "giveUp";
}

/** Chooses which confirmation to show, from a dry run of both quitting and leaving. */
async function kindOfQuit(context: InteractionContext): Promise<QuitKind> {
  const { bot, request } = context;
  const dryRun = (move: Move): ReturnType<typeof bot.matches.dryRun> =>
    bot.matches.dryRun({ ...request, type: "move", move });
  const ifLeaving = await dryRun({ type: "leave" }).catch((error: unknown) => {
    if (!(error instanceof Refused)) throw error;
  });
  const endsByLeaving = ifLeaving?.events.some(({ type }) => type === "ended");
  // Only the player on turn can quit. The others are offered Leave, since `/wof leave` may not be
  // available to them.
  const quitting = dryRun({ type: "quit" }).catch((error: unknown) => {
    if (!ifLeaving || !(error instanceof Refused) || error.reason.code === "match.stale")
      throw error;
  });
  const quit = await refreshBoardIfRefused(context, quitting);
  if (!quit) return endsByLeaving ? "endByLeaving" : "leaveOnly";
  const { match, events } = quit;
  if (!events.some(({ type }) => type === "quit" || type === "calledOff")) return "leaveOnly";
  if (match.game?.seats.length === 1 && !match.isQuitRestricted) return "giveUp";
  if (!ifLeaving) return "endOnly";
  if (!endsByLeaving) return "endOrLeave";
  // "Play again?" has been asked, and this is the answer, so it needs no second question.
  const phase = match.game?.phase;
  return phase?.kind === "between" && phase.asks ? "finish" : "endEitherWay";
}
