import type { Move } from "../../engine/actions.ts";
import { apply } from "../../engine/apply.ts";
import { isGuarded } from "../../games/tables/steps.ts";
import { refused } from "../../language/message.ts";
import { parseControl, type Target, UNSTAMPED_ANSWER, type Verb } from "../custom-id.ts";
import { quitControls } from "../messages/controls.ts";
import type { Call } from "./call.ts";
import { moveInDaily, shareDaily } from "./daily.ts";
import { hostGame, reopenPuzzles } from "./hosting.ts";
import type { Press } from "./incoming.ts";
import {
  announce,
  buzz,
  catchingUp,
  openSolveModal,
  play,
  rehearse,
  startGame,
  withRights,
} from "./playing.ts";
import { isResetId, pressReset } from "./standings.ts";

/** Handles a button, a select or a submitted modal. */
export function handlePress(press: Call<Press>): Promise<void> {
  const { customId, entered } = press.interaction;
  if (customId === UNSTAMPED_ANSWER) return play(press, { type: "solve", answer: entered });
  if (isResetId(customId)) return pressReset(press);
  const control = parseControl(customId);
  if (!control) throw refused("table.stale");
  if (control.scope === "rematch") {
    // The finished game's board keeps its totals, and loses only its button.
    return startGame(press, control.wishes, { content: press.reply.source?.content ?? "" });
  }
  if (control.scope === "host") {
    if (control.step === "mend") return reopenPuzzles(press, control.wishes);
    return hostGame(press, control.wishes, entered);
  }

  const { stamp } = control;
  const { id, place, member } = press.request;
  const call = { ...press, request: { id, place, member, stamp } };
  if (control.scope === "lobby") {
    return announce(call, call.bot.games.inLobby(withRights(call), control.move));
  }
  const target = { scope: control.scope, gameId: stamp.gameId, revision: stamp.revision };
  return pressOnBoard(call, target, control.verb, entered || control.argument);
}

function pressOnBoard(call: Call, target: Target, verb: Verb, text: string): Promise<void> {
  const make = (move: Move): Promise<void> =>
    target.scope === "daily" ? moveInDaily(call, move) : play(call, move);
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
      return openSolveModal(call, target.scope);
    case "answer":
      return make({ type: "solve", answer: text });
    case "buzz":
      return buzz(call, target);
    case "quit":
      return askBeforeQuitting(call, target);
    case "end":
      return make({ type: "quit" });
    case "stay":
      return call.reply.updateOrTell({ content: call.words.say("quit.stayed") });
    case "share":
      return shareDaily(call);
  }
}

async function askBeforeQuitting(call: Call, target: Target): Promise<void> {
  const { reply, words } = call;
  const kind = target.scope === "daily" ? await dailyQuit(call) : await kindOfQuit(call);
  const canLeave = kind !== "giveUp" && kind !== "endOnly";
  const rows = quitControls(target, { canEnd: kind !== "leaveOnly", canLeave }, words);
  await reply.tell({ content: words.say(`quit.${kind}`), rows });
}

type QuitKind = "giveUp" | "endOrLeave" | "endEitherWay" | "endOnly" | "leaveOnly";

async function dailyQuit(call: Call): Promise<QuitKind> {
  await rehearse(call, "daily", { type: "quit" });
  return "giveUp";
}

/** What quitting and leaving would do is found by trying them. */
async function kindOfQuit(call: Call): Promise<QuitKind> {
  const request = withRights(call);
  const { table, events } = await catchingUp(
    call,
    call.bot.games.rehearse(request, { type: "quit" }),
  );
  const { game, plan } = table;
  const hasQuit = events.some(({ type }) => type === "quit" || type === "calledOff");
  if (!game || !hasQuit) return "leaveOnly";
  if (game.seats.length === 1 && !isGuarded(plan)) return "giveUp";
  const left = apply(game, { type: "leave", by: request.member.id });
  if (!left.ok) return "endOnly";
  return left.game.phase.kind === "over" ? "endEitherWay" : "endOrLeave";
}
