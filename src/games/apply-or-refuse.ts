import type { Action, Progress, Refusal } from "../engine/actions.ts";
import { apply } from "../engine/apply.ts";
import type { Game } from "../engine/game.ts";
import { type View, viewOf } from "../engine/view.ts";
import { type Message, message, Refused, refused } from "../language/message.ts";
import { explainRefusal } from "../language/rules.ts";

/** Calls the engine's `apply`. A refusal is thrown, with advice on which command to use instead. */
export function applyOrRefuse(game: Game, action: Action): Progress {
  const result = apply(game, action);
  if (result.ok) return result;
  const view = viewOf(game);
  if (result.refusal === "spinFirst" && view.phase.kind === "vowel") throw refused("advice.buying");
  const reason = explainRefusal(result.refusal, view);
  const advice = adviceOn(result.refusal, view);
  throw advice ? refused("match.advised", { reason, advice }) : new Refused(reason);
}

function adviceOn(refusal: Refusal, view: View): Message | null {
  switch (refusal) {
    case "notSeated":
      if (view.stage.kind === "crowd") return null;
      return message(view.canJoin ? "advice.join" : "advice.nextGame");
    case "notYourTurn":
      return message("advice.leave");
    case "betweenRounds":
      return view.stage.kind === "crowd" ? null : message("advice.goOn");
    case "letterOwed":
      return message("advice.letter");
    case "spinFirst":
      return message(view.canBuyVowel ? "advice.spinOrBuy" : "advice.spin");
    default:
      return null;
  }
}
