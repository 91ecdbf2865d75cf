import type { Move } from "../engine/actions.ts";
import { Background } from "../support/background.ts";
import type { Situation } from "./decide.ts";

/**
 * Far more than every language at once needs. V8 collects a heap with a low limit sooner, and would
 * otherwise let what is left over from loading grow to several times the dictionaries' size.
 */
const HEAP = { maxYoungGenerationSizeMb: 12, maxOldGenerationSizeMb: 256 };

/** `decide` on a thread of its own, so that loading and thinking hold up no other game. */
export class Thinker {
  readonly #thread = new Background<Situation, Move | null>("src/computer/think-worker.js", HEAP);

  decide(situation: Situation): Promise<Move | null> {
    return this.#thread.ask(situation);
  }

  /** Ends the thread and frees the dictionary. A later decision starts it again. */
  stop(): Promise<void> {
    return this.#thread.stop();
  }
}
