import { LEVELS, MODE_NAMES } from "../../src/engine/vocabulary.ts";
import type { Member, Message } from "../stand-in/index.ts";
import type { Dice } from "./dice.ts";
import type { Hands } from "./hands.ts";
import { answersTo, intentOf } from "./reading.ts";
import type { Stage } from "./stage.ts";

/** Chooses a member's move from a board: at random while playing, and to end it while finishing. */
export class Tactics {
  readonly #stage: Stage;
  readonly #dice: Dice;
  readonly #hands: Hands;
  readonly #canType: boolean;

  constructor(stage: Stage, dice: Dice, hands: Hands, canType: boolean) {
    this.#stage = stage;
    this.#dice = dice;
    this.#hands = hands;
    this.#canType = canType;
  }

  async start([starter, ...others]: Member[], finished: Message | undefined) {
    const dice = this.#dice;
    if (!starter) return;
    if (finished?.control("Rematch") && dice.chance(0.2)) {
      await this.#hands.press(starter, "Rematch", finished);
      return;
    }
    const mode = dice.pick(MODE_NAMES);
    const seats = mode === "blitz" ? 2 : dice.between(2, 4);
    const computers = dice.chance(0.3) ? 1 : 0;
    const guests = others.slice(0, Math.min(dice.between(0, 2), seats - computers - 1));
    const table = {
      seats,
      computers,
      level: dice.pick(LEVELS),
      ...(dice.chance(0.7) && { rounds: dice.between(1, 2) }),
      ...Object.fromEntries(guests.map((guest, at) => [`player${at + 2}`, guest])),
    };
    const options = { mode, ...(mode !== "solo" && table) };
    await this.#hands.command(starter, { type: "start" }, "wof start", options);
  }

  async inLobby(host: Member, anyone: Member, lobby: Message) {
    const hands = this.#hands;
    if (lobby.control("Begin") && !this.#dawdles(0.7)) await hands.press(host, "Begin", lobby);
    else if (!this.#dawdles(0.85)) await hands.press(host, "Add computer", lobby);
    else if (this.#dawdles(0.04)) await hands.press(host, "Cancel", lobby);
    else if (this.#dawdles(0.1)) await hands.press(anyone, "Leave", lobby);
    else if (this.#types()) await hands.command(anyone, { type: "join" }, "wof join");
    else await hands.press(anyone, "Join", lobby);
  }

  async move(by: Member, board: Message) {
    const label = this.#choose(board);
    if (label === "1 Solve" || label === "Buzz") return this.#solve(by, label, board);
    if (label === "0 Quit") return this.#quit(by, board);
    const intent = intentOf(label, board);
    if (!this.#types()) await this.#hands.press(by, label, board);
    else if (intent.type === "spin") await this.#hands.command(by, intent, "spin");
    else if (intent.type === "chooseVowel")
      await this.#hands.command(by, intent, "menu", { option: 3 });
    else if ("letter" in intent)
      await this.#hands.command(by, intent, intent.type, { letter: label });
    else await this.#hands.press(by, label, board);
  }

  #choose(board: Message) {
    const dice = this.#dice;
    if (board.control("Play again")) return this.#dawdles(0.5) ? "Play again" : "0 Quit";
    if (board.control("0 Quit") && this.#dawdles(0.01)) return "0 Quit";
    const others = board.labels.filter((label) => label !== "0 Quit" && label !== "1 Solve");
    if (board.control("1 Solve") && (others.length === 0 || !this.#dawdles(0.8))) return "1 Solve";
    const hits = [...(answersTo(board)[0] ?? "")].filter((letter) => others.includes(letter));
    return dice.pick(hits.length > 0 && !this.#dawdles(0.4) ? hits : others);
  }

  async #solve(by: Member, label: string, board: Message) {
    const hands = this.#hands;
    const known = answersTo(board);
    const answer = known.length === 0 || this.#dawdles(0.3) ? "no idea" : this.#dice.pick(known);
    if (label === "Buzz" || !this.#types()) {
      await hands.answer(by, await hands.press(by, label, board), answer, board);
    } else if (this.#dice.chance(0.5)) {
      await hands.command(by, { type: "solve", answer }, "solve", { answer });
    } else {
      const opened = await hands.command(by, { type: "look" }, "menu", { option: 1 });
      await hands.answer(by, opened, answer);
    }
  }

  async #quit(by: Member, board: Message) {
    if (this.#types()) {
      await this.#hands.command(by, { type: "quit" }, "quit");
      return;
    }
    const question = (await this.#hands.press(by, "0 Quit", board))?.message;
    if (!question?.control("End the game")) return;
    const label = this.#dawdles(0.5) ? this.#dice.pick(question.labels) : "End the game";
    await this.#hands.press(by, label, question);
  }

  #dawdles(share: number) {
    return this.#stage.phase === "playing" && this.#dice.chance(share);
  }

  #types() {
    return this.#canType && this.#dice.chance(0.3);
  }
}
