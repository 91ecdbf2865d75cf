import type { GameEvent } from "../engine/actions.ts";
import { ALPHABETS } from "../engine/alphabets.ts";
import type { Actor, Ending } from "../engine/game.ts";
import { MODES } from "../engine/modes/index.ts";
import { seatAt } from "../engine/seats.ts";
import type { View } from "../engine/view.ts";
import { isFairWedge } from "../engine/vocabulary.ts";
import type { Translator } from "../language/translator.ts";
import { money } from "./amounts.ts";
import { sanitize } from "./text.ts";
import { nameOf, nameOfSeat, quotedNames, type Voice } from "./voice.ts";

type EventOf<Type extends GameEvent["type"]> = Extract<GameEvent, { type: Type }>;

/**
 * One line on what just happened, for all to read. `view` may be any later one of the same game:
 * only its names, mode and language are read.
 */
export function narrate(events: readonly GameEvent[], view: View, voice: Voice): string {
  const narrator = new Narrator(view, voice);
  return events.flatMap((event) => narrator.sentences(event)).join(" ");
}

class Narrator {
  readonly #view: View;
  readonly #voice: Voice;
  readonly #translator: Translator;

  constructor(view: View, voice: Voice) {
    this.#view = view;
    this.#voice = voice;
    this.#translator = voice.translator;
  }

  sentences(event: GameEvent): string | string[] {
    const translator = this.#translator;
    switch (event.type) {
      case "dealt":
        return this.#opening(event);
      case "spun":
        return this.#spin(event);
      case "called":
        return this.#call(event);
      case "bought": {
        const values = { price: this.#amount(event.paid), ...this.#letter(event) };
        if (event.repeat) return translator.say("told.boughtAgain", values);
        return translator.say("told.bought", { count: event.count, ...values });
      }
      case "calledVowel":
        return translator.say("told.calledVowel", { price: this.#price(), ...this.#letter(event) });
      case "picked":
        return translator.say("told.picked", this.#letter(event));
      case "fouled": {
        const values = { name: this.#name(event), price: this.#price() };
        return translator.say(`told.${event.foul}`, values);
      }
      case "solved":
        return this.#solve(event);
      case "hiddenBonus": {
        const { positions, points } = event;
        return translator.say("told.hiddenBonus", { positions, amount: this.#amount(points) });
      }
      case "banked": {
        const amount = this.#amount(event.amount);
        return translator.say("told.banked", { name: this.#name(event), amount });
      }
      case "spareTurnWon":
        return translator.say("told.spareTurnWon", { seat: this.#seat(event), held: event.held });
      case "spareTurnSpent":
      case "lockedOut":
        return translator.say(`told.${event.type}`, { seat: this.#seat(event) });
      case "wrongSolve":
      case "teammateMissed":
      case "tookOver":
      case "timedOut":
      case "quit":
      case "buzzed":
        return translator.say(`told.${event.type}`, { name: this.#name(event) });
      case "joined": {
        const name = this.#name(event);
        if (!this.#isForTeam(event)) return translator.say("told.joined", { name });
        return translator.say("told.joinedTeam", { name, team: this.#seat(event) });
      }
      case "left":
        if (event.kicked) return translator.say("told.kicked", { name: this.#name(event) });
        return translator.say(event.idle ? "told.idledOut" : "told.left", {
          name: this.#name(event),
        });
      case "teamOut":
        return translator.say("told.teamOut", { team: this.#seat(event) });
      case "noFreeVowel":
      case "spunOut":
      case "turnPassed":
      case "skipped":
      case "calledOff":
      case "keptOut":
        return translator.say(`told.${event.type}`);
      case "tokenLost":
        return translator.say("told.tokenLost", { left: event.left });
      case "picksRevealed":
        return translator.say("told.picksRevealed", { count: event.count });
      case "unsolved":
        if (event.prize === null) return translator.say("told.unsolved");
        return translator.say("told.bonusLost", { amount: this.#amount(event.prize) });
      case "crowdFinished":
        if (event.solvers === 0) return translator.say("told.unsolved");
        return translator.say("told.solvers", { count: event.solvers });
      case "answerShown": {
        const phrase = this.#voice.strong(this.#voice.quote(sanitize(event.phrase)));
        const hasStop = /[.!?]$/.test(event.phrase);
        return translator.say(hasStop ? "told.answerWithStop" : "told.answer", { phrase });
      }
      case "credited": {
        const name = this.#view.authors[event.author];
        if (!name) return [];
        return translator.say("told.credited", { name: quotedNames([{ name }], this.#voice) });
      }
      case "ended":
        return this.#ending(event.ending);
      // An answer in Crowd or Together is private. The board and its prompt show the rest.
      case "answered":
      case "uncovered":
      case "closing":
      case "puzzleScored":
        return [];
    }
  }

  #opening({ stage, round, isFirst }: EventOf<"dealt">): string | string[] {
    const translator = this.#translator;
    const { mode, language } = this.#view;
    const { missCosts, tokens } = MODES[mode];
    if (missCosts === "token") return translator.say("told.welcome", { tokens });
    if (stage.kind === "bonus") {
      return translator.say("told.bonus", { letters: [...ALPHABETS[language].given].join(" ") });
    }
    if (stage.kind === "together") {
      return translator.say(isFirst ? "told.welcomeToTogether" : "told.nextPuzzle");
    }
    if (stage.kind !== "tossUp") return translator.say("told.round", { round });
    if (stage.decides === "tie") return translator.say("told.tieBreak");
    const tossUp = translator.say("told.tossUp", { amount: this.#amount(stage.prize) });
    return isFirst ? [translator.say("told.welcomeToShow"), tossUp] : tossUp;
  }

  #spin(event: EventOf<"spun">): string | string[] {
    const translator = this.#translator;
    const { wedge, lost, isNew } = event;
    const isAmount = typeof wedge === "number";
    const result = isAmount ? this.#amount(wedge) : translator.say(`wedgeName.${wedge}`);
    const values = { name: this.#name(event), wedge: this.#voice.strong(result) };
    if (lost > 0) {
      return translator.say("told.spunAndLost", { amount: this.#amount(lost), ...values });
    }
    const spun = translator.say("told.spun", values);
    return isNew && isFairWedge(wedge) ? [spun, translator.say(`wedgeRule.${wedge}`)] : spun;
  }

  #call(event: EventOf<"called">): string | string[] {
    const translator = this.#translator;
    const { count, won, wedge } = event;
    const values = { count, ...this.#letter(event) };
    if (event.repeat) return translator.say("told.calledAgain", values);
    if (won > 0 && typeof wedge === "number") {
      return translator.say("told.calledFor", { amount: this.#amount(won), ...values });
    }
    const called = translator.say("told.called", values);
    return count === 0 ? called : [called, ...this.#effect(event)];
  }

  /** What a hit did, on a wedge that is not an amount. */
  #effect({ wedge, won, from }: EventOf<"called">): string[] {
    const translator = this.#translator;
    const amount = this.#voice.strong(this.#amount(won));
    switch (wedge) {
      case "DOUBLE":
        return [
          won > 0
            ? translator.say("told.doubled", { amount })
            : translator.say("told.nothingToDouble"),
        ];
      case "STEAL":
        if (won === 0 || from === undefined) return [translator.say("told.nothingToSteal")];
        return [translator.say("told.stole", { amount, seat: this.#seat({ seat: from }) })];
      case "JACKPOT":
        return [translator.say("told.jackpot", { amount })];
      default:
        return [];
    }
  }

  #solve(event: EventOf<"solved">): string {
    const translator = this.#translator;
    const name = this.#name(event);
    if (MODES[this.#view.mode].scoresPoints) return translator.say("told.solved", { name });
    if (event.won === 0) return translator.say("told.solvedForNothing", { name });
    const amount = this.#voice.strong(this.#amount(event.won));
    if (!this.#isForTeam(event)) return translator.say("told.solvedAndWon", { name, amount });
    return translator.say("told.solvedForTeam", { name, amount, team: this.#seat(event) });
  }

  #ending(ending: Ending): string | string[] {
    const wasAlone = ending === "deserted" && this.#view.seats.length === 1;
    const isToldAlready = ending === "finished" || ending === "quit" || ending === "calledOff";
    if (isToldAlready || wasAlone) return [];
    return this.#translator.say(`told.${ending}`);
  }

  #name(actor: Actor): string {
    return nameOf(this.#view, actor, this.#voice);
  }

  #seat({ seat }: Actor): string {
    return nameOfSeat(this.#view, seat, this.#voice);
  }

  #isForTeam({ seat }: Actor): boolean {
    return seatAt(this.#view, seat).team !== null;
  }

  #letter(event: Actor & { letter: string }): { name: string; letter: string } {
    return { name: this.#name(event), letter: this.#voice.strong(event.letter) };
  }

  #amount(amount: number): string {
    if (MODES[this.#view.mode].scoresPoints)
      return this.#translator.say("amount.points", { amount });
    return money(amount, this.#translator);
  }

  #price(): string {
    return money(MODES[this.#view.mode].vowelPrice ?? 0, this.#translator);
  }
}
