import { HIDDEN, viewOf } from "../../src/engine/view.ts";
import { money } from "../../src/format/amounts.ts";
import { type State, violation } from "./history.ts";
import { lettersOnly, type Puzzles } from "./puzzles.ts";
import { ENGLISH } from "./reading.ts";
import type { Seen, Sent } from "./recorder.ts";

/** A shorter phrase turns up by chance, across the words of an innocent message. */
const SHORTEST_SOUGHT = 10;

const [RIGHT = ""] = ENGLISH.say("crowd.right", { amount: "\n" }).split("\n");
const WRONG = ENGLISH.say("crowd.wrong");

/**
 * Whoever was told how their answer in a crowd did has it saved, as they were told. The replay has
 * already shown that none is saved twice.
 */
export function checkCrowdAnswers(states: State[], sent: Sent[]) {
  const saved = new Map(states.map((state) => [state.cause, state]));
  return sent.flatMap((request) => {
    const { told = "" } = request;
    if (!told.startsWith(RIGHT) && !told.startsWith(WRONG)) return [];
    const state = saved.get(request);
    const [answer] = state?.events ?? [];
    if (answer?.type !== "answered") {
      return [violation("A Crowd answer was acknowledged, but not counted", state, request)];
    }
    const due = answer.isRight
      ? ENGLISH.say("crowd.right", { amount: money(answer.won, ENGLISH) })
      : `${WRONG} ${ENGLISH.say("crowd.triesLeft", { left: answer.triesLeft })}`;
    return told.startsWith(due) ? [] : [violation("A Crowd answer was not counted as told", state)];
  });
}

/** No hosted, hidden or Crowd answer reaches a channel before its board there gives it away. */
export function checkSecrecy(states: State[], seen: Seen[], puzzles: Puzzles) {
  const violations: string[] = [];
  const revealed = new Set<string>();
  let crowds: string | undefined;
  let next = 0;
  for (const { at, text, hiddenText, onlyFor } of seen) {
    for (let state = states[next]; state && state.at <= at; state = states[++next]) {
      const { game } = state.saved;
      for (const event of state.events) {
        if (event.type === "answerShown") revealed.add(lettersOnly(event.phrase));
      }
      const phrase = lettersOnly(game?.puzzle.phrase ?? "");
      if (game && !viewOf(game).tiles.includes(HIDDEN)) revealed.add(phrase);
      const isBundled = puzzles.secretsIn(phrase).length === 0;
      const isSought =
        game?.phase.kind === "crowd" && isBundled && phrase.length >= SHORTEST_SOUGHT;
      crowds = isSought ? phrase : undefined;
    }
    const all = lettersOnly(`${text} ${hiddenText}`);
    const leaked = puzzles
      .secretsIn(all)
      .filter(({ phrase, authorId }) => !revealed.has(phrase) && onlyFor !== authorId)
      .map(({ phrase }) => phrase);
    if (crowds && all.includes(crowds)) leaked.push(crowds);
    if (leaked.length > 0) violations.push(`An answer leaked\n${leaked}\n${text}\n${hiddenText}`);
  }
  return violations;
}
