import type { Member, Message } from "../stand-in/index.ts";
import type { Context } from "./context.ts";
import type { SeededRandom } from "./random.ts";
import { type Choice, choiceOn, choicesOn, isTogether, movesOn, puzzleOn } from "./reading.ts";
import type { Sender } from "./sender.ts";

/** Chooses a member's move from a board: at random while playing, and to end it while finishing. */
export class MoveChooser {
  readonly #context: Context;
  readonly #random: SeededRandom;
  readonly #sender: Sender;
  readonly #canType: boolean;

  constructor(context: Context, random: SeededRandom, sender: Sender, canType: boolean) {
    this.#context = context;
    this.#random = random;
    this.#sender = sender;
    this.#canType = canType;
  }

  async move(by: Member, board: Message) {
    const sender = this.#sender;
    const choice = this.#choose(board);
    const { name, intent } = choice;
    if (name === "solve" || name === "buzz") return this.#solve(by, choice);
    if (name === "quit") return this.#quit(by, choice);
    if (name === "spin" && isTogether(board)) await this.#spinTogether(by, choice);
    else if (!this.#types()) await sender.press(by, choice);
    else if (name === "spin") await sender.command(by, intent, "spin");
    else if (name === "vowels") await sender.command(by, intent, "menu", { option: 3 });
    else if ("letter" in intent) await sender.command(by, intent, name, { letter: intent.letter });
    else await sender.press(by, choice);
  }

  #choose(board: Message) {
    const random = this.#random;
    const [again, quit, solve] = (["again", "quit", "solve"] as const).map((name) =>
      choiceOn(board, name),
    );
    if (again && quit) return this.#isCareless(0.7) ? again : quit;
    if (quit && this.#isCareless(0.01)) return quit;
    const others = movesOn(board).filter(({ name }) => name !== "solve");
    if (solve && (others.length === 0 || !this.#isCareless(0.8))) return solve;
    const [answer = ""] = this.#answersTo(board);
    const hits = others.filter(
      ({ intent }) => "letter" in intent && answer.includes(intent.letter),
    );
    return random.pick(hits.length > 0 && !this.#isCareless(0.4) ? hits : others);
  }

  /** The letter is picked in a private message. */
  async #spinTogether(by: Member, spin: Choice) {
    const picker = (await this.#sender.press(by, spin))?.message;
    const letters = picker?.private ? movesOn(picker) : [];
    if (letters.length > 0) await this.#sender.press(by, this.#random.pick(letters));
  }

  async #solve(by: Member, choice: Choice) {
    const sender = this.#sender;
    const known = this.#answersTo(choice.on);
    const answer =
      known.length === 0 || this.#isCareless(0.3) ? "no idea" : this.#random.pick(known);
    const intent = { type: "solve", answer } as const;
    if (choice.name === "buzz" || !this.#types()) {
      await sender.submit({ by, intent, on: choice.on }, await sender.press(by, choice), answer);
    } else if (this.#random.chance(0.5)) {
      await sender.command(by, intent, "solve", { answer });
    } else {
      const opened = await sender.command(by, { type: "look" }, "menu", { option: 1 });
      await sender.submit({ by, intent }, opened, answer);
    }
  }

  async #quit(by: Member, quit: Choice) {
    if (this.#types()) {
      await this.#sender.command(by, { type: "quit" }, "quit");
      return;
    }
    const question = (await this.#sender.press(by, quit))?.message;
    const choices = question && choiceOn(question, "stay") ? choicesOn(question) : [];
    const [mostFinal] = choices;
    if (!mostFinal) return;
    await this.#sender.press(by, this.#isCareless(0.5) ? this.#random.pick(choices) : mostFinal);
  }

  #answersTo(board: Message) {
    const { hint, tiles } = puzzleOn(board);
    return this.#context.puzzles.fitting(hint, tiles);
  }

  #isCareless(share: number) {
    return this.#context.phase === "playing" && this.#random.chance(share);
  }

  #types() {
    return this.#canType && this.#random.chance(0.3);
  }
}
