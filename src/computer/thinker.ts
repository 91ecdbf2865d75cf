import type { Move } from "../engine/actions.ts";
import { WorkerThread } from "../support/worker-thread.ts";
import type { Situation } from "./decide.ts";

const SCRIPT = "src/computer/think-worker.js";

/** Runs `decide` on a worker thread, so that loading and thinking delay no other game. */
export class Thinker {
  readonly #thread = new WorkerThread<Situation, Move | null>(SCRIPT);

  decide(situation: Situation): Promise<Move | null> {
    return this.#thread.run(situation);
  }

  /** Ends the thread and frees the dictionaries. A later decision starts it again. */
  stop(): Promise<void> {
    return this.#thread.destroy();
  }
}
