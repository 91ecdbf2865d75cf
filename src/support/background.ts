import { parentPort, type ResourceLimits, Worker } from "node:worker_threads";
import { messageOf } from "./error-message.ts";
import { packageFile } from "./package-files.ts";

interface Question<Request> {
  id: number;
  request: Request;
}

type Answer<Response> = { id: number; response: Response } | { id: number; failure: string };

interface Waiter<Response> {
  resolve(response: Response): void;
  reject(error: Error): void;
}

/** A thread's garbage dies young, and V8 would otherwise set aside 48 MB of room for it. */
const SMALL_NURSERY: ResourceLimits = { maxYoungGenerationSizeMb: 6 };

/**
 * Work done on another thread, so that the main one keeps answering. The thread starts on first
 * use, starts again after a crash, and keeps the process alive only while it has work.
 */
export class Background<Request, Response> {
  readonly #script: string;
  readonly #resourceLimits: ResourceLimits;
  readonly #waiting = new Map<number, Waiter<Response>>();
  #worker: Worker | undefined;
  #lastId = 0;

  /** `script` is a built file that calls `serve`, such as "src/computer/think-worker.js". */
  constructor(script: string, resourceLimits: ResourceLimits = SMALL_NURSERY) {
    this.#resourceLimits = resourceLimits;
    this.#script = packageFile(`dist/${script}`);
  }

  ask(request: Request): Promise<Response> {
    this.#worker ??= this.#start();
    const worker = this.#worker;
    const id = ++this.#lastId;
    return new Promise((resolve, reject) => {
      worker.postMessage({ id, request } satisfies Question<Request>);
      if (this.#waiting.size === 0) worker.ref();
      this.#waiting.set(id, { resolve, reject });
    });
  }

  async stop(): Promise<void> {
    const worker = this.#worker;
    if (!worker) return;
    this.#abandon(worker, new Error("The background thread was stopped."));
    await worker.terminate();
  }

  #start(): Worker {
    const worker = new Worker(this.#script, { execArgv: [], resourceLimits: this.#resourceLimits });
    worker.on("message", (answer: Answer<Response>) => {
      const waiter = this.#waiting.get(answer.id);
      this.#waiting.delete(answer.id);
      if (this.#waiting.size === 0) worker.unref();
      if ("failure" in answer) waiter?.reject(new Error(answer.failure));
      else waiter?.resolve(answer.response);
    });
    worker.on("error", (error) => this.#abandon(worker, error));
    worker.on("exit", () => this.#abandon(worker, new Error("The background thread ended.")));
    return worker;
  }

  #abandon(worker: Worker, error: Error): void {
    if (this.#worker !== worker) return;
    this.#worker = undefined;
    for (const waiter of this.#waiting.values()) waiter.reject(error);
    this.#waiting.clear();
  }
}

/** The other end of `Background`, called once by a worker script. */
export function serve<Request, Response>(
  work: (request: Request) => Response | Promise<Response>,
): void {
  const port = parentPort;
  if (!port) throw new Error("This file runs only as a worker thread.");
  port.on("message", async ({ id, request }: Question<Request>) => {
    try {
      port.postMessage({ id, response: await work(request) } satisfies Answer<Response>);
    } catch (error) {
      port.postMessage({ id, failure: messageOf(error) } satisfies Answer<Response>);
    }
  });
}
