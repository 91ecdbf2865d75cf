import type { Move } from "../engine/actions.ts";
import { answerTossUp, considerBuzzing, tryBonusAnswer } from "./against-the-clock.ts";
import { Mind, type Situation } from "./mind.ts";
import { chooseFromMenu, spinnableLetters } from "./round.ts";
import { loadDictionary } from "./words/dictionary.ts";

export type { Situation };

/**
 * A computer player's move, always the same for the same situation. Null means that it has nothing
 * to say: it is not its move, or it has no answer yet in a toss-up or the bonus round.
 */
export async function decide(situation: Situation): Promise<Move | null> {
  const { view, seat } = situation;
  const { phase } = view;
  const mind = new Mind(situation, await loadDictionary());
  if (phase.kind === "tossUp" && phase.buzzer === null) {
    return phase.lockedOut.includes(seat) ? null : considerBuzzing(mind);
  }
  if (view.turn !== seat) return null;
  switch (phase.kind) {
    case "menu":
      return chooseFromMenu(mind);
    case "letter":
      return { type: "letter", letter: mind.pick(spinnableLetters(mind)) };
    case "vowel":
      return { type: "vowel", letter: mind.pick(view.pickable) };
    case "tossUp":
      return answerTossUp(mind);
    case "bonusPick":
      return { type: "letter", letter: mind.pick(view.pickable) };
    case "bonusSolve":
      return tryBonusAnswer(mind);
    default:
      return null;
  }
}
