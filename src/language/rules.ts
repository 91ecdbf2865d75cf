import type { Refusal } from "../engine/actions.ts";
import { ALPHABETS } from "../engine/alphabets.ts";
import { memberAt, seatAt } from "../engine/seats.ts";
import type { View } from "../engine/view.ts";
import { type Message, message } from "./message.ts";

/** Why the rules refused a move. Names in it are as users wrote them, for the translator to escape. */
export function explainRefusal(refusal: Refusal, view: View): Message {
  switch (refusal) {
    case "notYourTurn":
    case "teammatesTurn": {
      if (view.turn === null) return message("rule.notYourTurn");
      const { name } = memberAt(view, { seat: view.turn, member: view.mover });
      if (refusal === "teammatesTurn") return message("rule.teammatesTurn", { name });
      const { team } = seatAt(view, view.turn);
      return message("rule.waitFor", { seat: team ? message(`team.${team}`) : name });
    }
    case "mustWait": {
      const until = view.phase.kind === "together" ? view.phase.waiting?.until : undefined;
      return message("rule.mustWait", { at: Math.ceil((until ?? 0) / 1000) });
    }
    case "notALetter":
    case "foreignLetter": {
      const { letters } = ALPHABETS[view.language];
      return message(`rule.${refusal}`, { first: letters.charAt(0), last: letters.slice(-1) });
    }
    default:
      return message(`rule.${refusal}`);
  }
}
