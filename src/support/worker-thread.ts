import { Piscina } from "piscina";
import { packageFile } from "./package-files.ts";

type PoolOptions = ConstructorParameters<typeof Piscina>[0];

/**
 * A piscina pool of one thread, which starts at the first `run`, and again after a crash or
 * `destroy`. It keeps the process alive only while it has work.
 */
export class WorkerThread<Task, Result> extends Piscina<Task, Result> {
  readonly #filename: string;

  /** `script` is a built file whose default export does a task: "src/computer/think-worker.js". */
  constructor(script: string, options?: PoolOptions) {
    super({
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: Number.POSITIVE_INFINITY,
      concurrentTasksPerWorker: 1000,
      stricterFIFO: true,
      // Waiting on atomics would block the thread's own file reads.
      atomics: "disabled",
      recordTiming: false,
      execArgv: [],
      // V8 would otherwise reserve 48 MB for short-lived objects.
      resourceLimits: { maxYoungGenerationSizeMb: 6 },
      ...options,
    });
    this.#filename = packageFile(`dist/${script}`);
    // A thread that crashes while idle has lost no task, and the next task replaces it.
    this.on("error", () => {});
  }

  /** The script is named here, so that one that cannot load rejects the task instead of hanging. */
  override run(task: Task, options?: { signal: AbortSignal }): Promise<Result> {
    return super.run(task, { ...options, filename: this.#filename });
  }
}
