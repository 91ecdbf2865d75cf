import pTimeout from "p-timeout";
import { SECOND } from "../../src/support/time.ts";
import type { Member, Reply } from "../stand-in/index.ts";
import type { Dice } from "./dice.ts";
import type { Choice, Intent } from "./reading.ts";
import { holdIsOver, type Stage } from "./stage.ts";
import type { Act } from "./witness.ts";

const PATIENCE_MS = 3 * SECOND;
const DOUBLE_TAPS = 0.1;
const DUPLICATES = 0.05;

/** Sends a party's interactions, sometimes twice. Each gives undefined if the member gave up. */
export class Hands {
  readonly #stage: Stage;
  readonly #dice: Dice;

  constructor(stage: Stage, dice: Dice) {
    this.#stage = stage;
    this.#dice = dice;
  }

  command(by: Member, intent: Intent, ...line: Parameters<Member["command"]>) {
    return this.#send({ by, intent }, () => by.command(...line));
  }

  async press(by: Member, { on, label, intent }: Choice) {
    const act = { by, on, intent, gesture: {} };
    const tap = () => this.#send(act, () => by.press(label, on));
    if (!this.#slips(DOUBLE_TAPS)) return tap();
    this.#stage.witness.mischief.doubleTap += 1;
    const [first] = await Promise.all([tap(), tap()]);
    return first;
  }

  /** Fills the modal that `opened` holds, if it holds one. */
  async submit(act: Act, opened: Reply | undefined, text: string) {
    if (opened?.modal) await this.#send(act, () => opened.submit(text));
  }

  #slips(share: number) {
    return this.#stage.phase === "playing" && this.#dice.chance(share);
  }

  async #send(act: Act, send: () => Promise<Reply>) {
    const { witness, discord } = this.#stage;
    await holdIsOver(this.#stage);
    if (this.#stage.phase === "over") return undefined;
    if (this.#slips(DUPLICATES)) {
      discord.gateway.duplicateNext();
      witness.mischief.duplicate += 1;
    }
    return pTimeout(witness.observe(act, send), { milliseconds: PATIENCE_MS, message: false });
  }
}
