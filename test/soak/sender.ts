import { SECOND } from "../../src/support/time.ts";
import { waitAtMost } from "../../src/support/timeout.ts";
import type { Member, Reply } from "../stand-in/index.ts";
import { type Context, waitWhileOnHold } from "./context.ts";
import type { SeededRandom } from "./random.ts";
import type { Choice, Intent } from "./reading.ts";
import type { Attempt } from "./recorder.ts";

const PATIENCE_MS = 3 * SECOND;
const DOUBLE_TAPS = 0.1;
const DUPLICATES = 0.05;

/** Sends a group's interactions, sometimes twice. Each gives undefined if the member gave up. */
export class Sender {
  readonly #context: Context;
  readonly #random: SeededRandom;

  constructor(context: Context, random: SeededRandom) {
    this.#context = context;
    this.#random = random;
  }

  command(by: Member, intent: Intent, ...line: Parameters<Member["command"]>) {
    return this.#send({ by, intent }, () => by.command(...line));
  }

  async press(by: Member, { on, label, intent }: Choice) {
    const attempt = { by, on, intent, gesture: {} };
    const tap = () => this.#send(attempt, () => by.press(label, on));
    if (!this.#makesMistake(DOUBLE_TAPS)) return tap();
    this.#context.recorder.mistakes.doubleTap += 1;
    const [first] = await Promise.all([tap(), tap()]);
    return first;
  }

  /** Fills the modal that `opened` holds, if it holds one. */
  async submit(attempt: Attempt, opened: Reply | undefined, text: string) {
    if (opened?.modal) await this.#send(attempt, () => opened.submit(text));
  }

  #makesMistake(share: number) {
    return this.#context.phase === "playing" && this.#random.chance(share);
  }

  async #send(attempt: Attempt, send: () => Promise<Reply>) {
    const { recorder, discord } = this.#context;
    await waitWhileOnHold(this.#context);
    if (this.#context.phase === "over") return undefined;
    if (this.#makesMistake(DUPLICATES)) {
      discord.gateway.duplicateNext();
      recorder.mistakes.duplicate += 1;
    }
    return waitAtMost(recorder.observe(attempt, send), PATIENCE_MS);
  }
}
