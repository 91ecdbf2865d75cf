import { picksRemaining } from "../engine/bonus.ts";
import { CROWD_TRIES } from "../engine/crowd.ts";
import { type Phase, wasInterrupted } from "../engine/game.ts";
import { MODES } from "../engine/modes/index.ts";
import { memberAt, seatAt } from "../engine/seats.ts";
import type { View } from "../engine/view.ts";
import type { Translator } from "../language/translator.ts";
import { money } from "./amounts.ts";
import { scoreSum } from "./scores.ts";
import { nameOf, nameOfSeat, type Voice } from "./voice.ts";

type Over = Extract<Phase, { kind: "over" }>;

/** Eight long names would not fit in the message, and the board lists them anyway. */
const MAX_NAMES_IN_A_TIE = 3;

/**
 * The line under the board: whose move it is, or how the game came out. If the game `wasCounted`
 * in the standings, it also says when a leader lost the win by quitting.
 */
export function prompt(view: View, voice: Voice, wasCounted = false): string {
  const { phase, turn } = view;
  if (phase.kind === "over") return outcome(view, phase, voice, wasCounted);
  if (turn === null) return promptEveryone(view, voice.translator);
  const actor = { seat: turn, member: view.mover };
  const name = nameOf(view, actor, voice);
  if (seatAt(view, turn).level !== null) return voice.translator.say("prompt.thinking", { name });
  return promptPlayer(view, voice.address(memberAt(view, actor), name), voice.translator);
}

/** The prompt when the game is not waiting for one particular player. */
function promptEveryone({ phase, canSpin }: View, translator: Translator): string {
  if (phase.kind === "together") {
    return translator.say(canSpin ? "prompt.together" : "rule.nothingHidden");
  }
  if (phase.kind === "tossUp") return translator.say("prompt.buzz");
  if (phase.kind === "crowd") {
    if (phase.beatsLeft !== null) return translator.say("prompt.crowdClosing");
    return translator.say("prompt.crowd", { tries: CROWD_TRIES });
  }
  return translator.say(
    phase.kind === "between" && phase.asks ? "prompt.playAgain" : "prompt.next",
  );
}

function promptPlayer(view: View, name: string, translator: Translator): string {
  const { phase } = view;
  const { vowelPrice, spinCalls } = MODES[view.mode];
  switch (phase.kind) {
    case "letter":
      if (phase.wedge.kind === "FREE_VOWEL") return translator.say("prompt.freeVowel", { name });
      return translator.say(spinCalls === "letters" ? "prompt.letter" : "prompt.consonant", {
        name,
      });
    case "vowel":
      return translator.say("prompt.vowel", { name, price: money(vowelPrice ?? 0, translator) });
    case "tossUp":
      return translator.say("prompt.answer", { name });
    case "bonusPick": {
      const count = picksRemaining(view, phase.picks).consonants;
      if (count === 0) return translator.say("prompt.pickVowel", { name });
      return translator.say("prompt.pickConsonants", { name, count });
    }
    case "bonusSolve":
      return translator.say("prompt.bonus", { name });
    default:
      return translator.say(view.canSpin || view.canBuyVowel ? "prompt.move" : "prompt.solve", {
        name,
      });
  }
}

function outcome(view: View, { ending, quitter }: Over, voice: Voice, wasCounted: boolean): string {
  const { translator } = voice;
  const { winners } = view;
  const [first] = winners;
  if (MODES[view.mode].scoresPoints && !wasInterrupted(ending)) {
    const sum = voice.strong(scoreSum(view, translator));
    return translator.say(first === undefined ? "outcome.lost" : "outcome.won", { sum });
  }
  if (first === undefined) return translator.say("outcome.over");

  const { total, team } = seatAt(view, first);
  // Nobody wins or ties with $0 in a game that was cut short.
  const wasCutShort = ending === "deserted" || wasInterrupted(ending);
  if (total === 0 && wasCutShort) return translator.say("outcome.over");
  const amount = voice.strong(money(total, translator));
  if (!wasCounted || !quitter || !winners.includes(quitter.seat) || total === 0) {
    return announceWinners(view, amount, voice);
  }
  const name = nameOf(view, quitter, voice);
  if (winners.length === 1 && team === null) {
    return translator.say("outcome.leaderQuit", { name, amount });
  }
  return `${announceWinners(view, amount, voice)} ${translator.say("outcome.noWinForQuitter", { name })}`;
}

function announceWinners(view: View, amount: string, voice: Voice): string {
  const { translator } = voice;
  const count = view.winners.length;
  if (count > MAX_NAMES_IN_A_TIE && seatAt(view, 0).team === null) {
    return translator.say("outcome.largeTie", { count, amount });
  }
  const seats = view.winners.map((seat) => nameOfSeat(view, seat, voice));
  if (count === 1) return translator.say("outcome.winner", { seat: seats, amount });
  return translator.say("outcome.tie", { seats, amount });
}
