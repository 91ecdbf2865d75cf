import type { Move } from "../engine/actions.ts";
import { lettersShown, possibleLetters, shareShown } from "./board.ts";
import { ComputerPlayer, type Situation } from "./player.ts";
import { chooseFromMenu } from "./round.ts";
import { dictionaryOf } from "./words/dictionary.ts";

export type { Situation };

/** However short the phrase, people get this many letters to look at first. */
const MIN_LETTERS_BEFORE_BUZZ = 3;

/** In the bonus round tries are free, but an answer less likely than this is just noise. */
const MIN_BONUS_CONFIDENCE = 0.002;

/**
 * A computer player's move, always the same for the same situation. Null means that it has nothing
 * to say: it is not its move, or it has no answer yet in a toss-up or the bonus round.
 */
export async function decide(situation: Situation): Promise<Move | null> {
  const { view, seat } = situation;
  const { phase } = view;
  const player = new ComputerPlayer(situation, await dictionaryOf(view.language));
  if (phase.kind === "tossUp" && phase.buzzer === null) {
    return phase.lockedOut.includes(seat) ? null : considerBuzzing(player);
  }
  if (view.turn !== seat) return null;
  switch (phase.kind) {
    case "menu":
      return chooseFromMenu(player);
    case "letter":
      return { type: "letter", letter: player.pick(possibleLetters(view, view.pickable)) };
    case "vowel":
      return { type: "vowel", letter: player.pick(view.pickable) };
    case "tossUp":
      return answerTossUp(player);
    case "bonusPick":
      return { type: "letter", letter: player.pick(view.pickable) };
    case "bonusSolve":
      return tryBonusAnswer(player);
    default:
      return null;
  }
}

function considerBuzzing(player: ComputerPlayer): Move | null {
  const { view, skill } = player;
  const hasWaited =
    lettersShown(view) >= MIN_LETTERS_BEFORE_BUZZ &&
    shareShown(view) >= skill.minShownToSolve.tossUp;
  if (!hasWaited || !player.withChance(skill.reactionChance)) return null;
  return (player.guess()?.confidence ?? 0) >= skill.minConfidence ? { type: "buzz" } : null;
}

/** It buzzes only with an answer in mind. Should it have none after all, it says so. */
function answerTossUp(player: ComputerPlayer): Move {
  return { type: "solve", answer: player.guess()?.answer ?? "NO IDEA" };
}

function tryBonusAnswer(player: ComputerPlayer): Move | null {
  const { view, skill } = player;
  const share = shareShown(view);
  if (
    share < 1 &&
    (share < skill.minShownToSolve.bonus || !player.withChance(skill.reactionChance))
  )
    return null;
  const guess = player.guess();
  return guess && guess.confidence >= MIN_BONUS_CONFIDENCE
    ? { type: "solve", answer: guess.answer }
    : null;
}
