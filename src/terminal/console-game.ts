import type { GameEvent, Move } from "../engine/actions.ts";
import { MODES } from "../engine/modes/index.ts";
import { seatAt } from "../engine/seats.ts";
import { type View, viewOf } from "../engine/view.ts";
import { formatBoardWithMenu } from "../format/board.ts";
import { narrate } from "../format/narration.ts";
import { prompt } from "../format/prompt.ts";
import { sanitize } from "../format/text.ts";
import { situationOf } from "../games/computers.ts";
import type { LocalGame } from "../games/local-game.ts";
import { explainRefusal } from "../language/rules.ts";
import type { Translator } from "../language/translator.ts";
import { InputEnded, type Terminal } from "./terminal.ts";

const COMPUTER_PACE_MS = 1200;

/** The moves that a menu number makes at once. 1 needs an answer first. */
const MENU = new Map<string, Move>([
  ["0", { type: "quit" }],
  ["2", { type: "spin" }],
  ["3", { type: "chooseVowel" }],
]);

/** One game, from its first board to its last, with everyone at one keyboard. */
export class ConsoleGame {
  readonly #terminal: Terminal;
  readonly #local: LocalGame;
  readonly #seed: string;
  readonly #translator: Translator;
  #decisions = 0;

  /** `seed` is for the computers' own dice. */
  constructor(terminal: Terminal, local: LocalGame, seed: string) {
    this.#terminal = terminal;
    this.#translator = terminal.translator;
    this.#local = local;
    this.#seed = seed;
  }

  async run(): Promise<void> {
    this.#show(this.#local.opening);
    try {
      while (this.#local.game.phase.kind !== "over") await this.#nextMove();
    } catch (error) {
      if (!(error instanceof InputEnded)) throw error;
      this.#end();
    }
  }

  get #view(): View {
    return viewOf(this.#local.game);
  }

  async #nextMove(): Promise<void> {
    const { phase, turn } = this.#view;
    if (turn === null) return this.#offerAnotherRound();
    if (seatAt(this.#local.game, turn).level !== null) return this.#computerMove(turn);
    if (phase.kind === "menu") return this.#menuMove();
    const type = phase.kind === "vowel" ? "vowel" : "letter";
    this.#play({ type, letter: await this.#terminal.ask(this.#translator.say("console.letter")) });
  }

  async #offerAnotherRound(): Promise<void> {
    const playsAgain = await this.#terminal.confirm(this.#translator.say("prompt.playAgain"));
    if (playsAgain) this.#play({ type: "playAgain" });
    else this.#end();
  }

  async #menuMove(): Promise<void> {
    const last = MODES[this.#view.mode].vowelPrice === null ? 2 : 3;
    const choice = await this.#terminal.ask(this.#translator.say("console.choose", { last }));
    const move = MENU.get(choice);
    if (move) this.#play(move);
    else if (choice === "1") await this.#solve();
    else this.#terminal.say(this.#translator.say("console.notOnMenu", { last }));
  }

  async #solve(): Promise<void> {
    const answer = await this.#terminal.ask(this.#translator.say("console.answer"));
    if (!this.#play({ type: "solve", answer })) await this.#solve();
  }

  async #computerMove(seat: number): Promise<void> {
    const { decide } = await import("../computer/decide.ts");
    const [move] = await Promise.all([
      decide(situationOf(this.#local.game, seat, `${this.#seed}:${this.#decisions++}`)),
      this.#terminal.pause(COMPUTER_PACE_MS),
    ]);
    if (!move || !this.#play(move)) throw new Error("A computer found no move on its turn.");
  }

  /** Ends the game for the whole table, where one player's quitting might only unseat them. */
  #end(): void {
    const result = this.#local.play({ type: "callOff", playerId: this.#mover() });
    if (result.ok) this.#show(result.events.filter((event) => event.type !== "quit"));
  }

  /** Makes a move and shows what came of it. False if it was refused. */
  #play(move: Move): boolean {
    const result = this.#local.play({ ...move, by: this.#mover() });
    if (result.ok) this.#show(result.events);
    else
      this.#terminal.say(
        sanitize(this.#translator.format(explainRefusal(result.refusal, this.#view))),
      );
    return result.ok;
  }

  /** Between rounds the first seat, always a person's, answers for the table. */
  #mover(): string {
    return seatAt(this.#local.game, this.#view.turn ?? 0).members[0]?.id ?? "";
  }

  /** The words go under the board, where a short window still shows them. */
  #show(events: readonly GameEvent[]): void {
    const view = this.#view;
    const { kind } = view.phase;
    const isMidMove = kind === "letter" || kind === "vowel";
    const lines = [
      isMidMove ? "" : `\n${formatBoardWithMenu(view, this.#translator)}\n`,
      narrate(events, view, this.#terminal),
      kind === "between" ? "" : prompt(view, this.#terminal),
    ];
    this.#terminal.say(lines.filter((line) => line !== "").join("\n"));
  }
}
