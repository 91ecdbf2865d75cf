import type { Move } from "../engine/actions.ts";
import { lettersShown, shareShown } from "./board.ts";
import type { Mind } from "./mind.ts";

/** However short the phrase, people get this many letters to look at first. */
const HEAD_START = 3;

/** In the bonus round tries are free, but an answer less likely than this is just noise. */
const WORTH_A_TRY = 0.002;

export function considerBuzzing(mind: Mind): Move | null {
  const { view, skill } = mind;
  const hasWaited = lettersShown(view) >= HEAD_START && shareShown(view) >= skill.seesAt.tossUp;
  if (!hasWaited || !mind.rolls(skill.alertness)) return null;
  return (mind.guess()?.confidence ?? 0) >= skill.sureAt ? { type: "buzz" } : null;
}

/** It buzzes only with an answer in mind. Should it have none after all, it says so. */
export function answerTossUp(mind: Mind): Move {
  return { type: "solve", answer: mind.guess()?.answer ?? "NO IDEA" };
}

export function tryBonusAnswer(mind: Mind): Move | null {
  const { view, skill } = mind;
  const share = shareShown(view);
  if (share < 1 && (share < skill.seesAt.bonus || !mind.rolls(skill.alertness))) return null;
  const guess = mind.guess();
  return guess && guess.confidence >= WORTH_A_TRY ? { type: "solve", answer: guess.answer } : null;
}
