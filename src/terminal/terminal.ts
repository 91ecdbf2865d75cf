import { createInterface, type Interface } from "node:readline";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";

/** There will be no more answers: the input ended, or the user pressed Ctrl-C. */
export class InputEnded extends Error {}

/** Questions and answers, a line at a time, from a keyboard or a pipe. */
export class Terminal {
  readonly #readline: Interface;
  /** Unlike `question`, this keeps the lines that arrive before they are asked for. */
  readonly #lines: AsyncIterator<string>;
  readonly #interruption = new AbortController();

  constructor() {
    const terminal = isInteractive();
    this.#readline = createInterface({ input: process.stdin, output: process.stdout, terminal });
    this.#lines = this.#readline[Symbol.asyncIterator]();
    // A keyboard's Ctrl-C and Ctrl-D both close it. A pipe closes it with lines still to play.
    if (terminal) this.#readline.on("close", this.#interrupt);
    process.on("SIGINT", this.#interrupt);
    // The reader has gone, as `head` does.
    process.stdout.on("error", this.#interrupt);
  }

  say(text: string): void {
    process.stdout.write(`${text}\n`);
  }

  /** The next line, trimmed. Throws `InputEnded` if there is none. */
  async ask(question: string): Promise<string> {
    // A signal is not heard until the event loop turns, which a backlog of lines would put off.
    await nextTurn();
    this.#stopIfInterrupted();
    if (this.#readline.terminal) {
      this.#readline.setPrompt(question);
      this.#readline.prompt();
    } else {
      process.stdout.write(question);
    }
    const line = await this.#lines.next();
    if (line.done || !process.stdin.isTTY) this.say("");
    if (line.done) throw new InputEnded();
    return line.value.trim();
  }

  async confirm(question: string): Promise<boolean> {
    for (;;) {
      const answer = await this.ask(`${question} (y/n) `);
      if (/^y(es)?$/i.test(answer)) return true;
      if (/^(no?|0)$/i.test(answer)) return false;
      this.say("Type y or n.");
    }
  }

  /** Gives someone who is watching time to read. Throws `InputEnded` on Ctrl-C. */
  async pause(milliseconds: number): Promise<void> {
    const { signal } = this.#interruption;
    if (process.stdout.isTTY) await sleep(milliseconds, null, { signal }).catch(() => null);
    this.#stopIfInterrupted();
  }

  close(): void {
    process.off("SIGINT", this.#interrupt);
    this.#readline.close();
    // An open pipe would otherwise keep the process alive.
    process.stdin.unref?.();
  }

  readonly #interrupt = (): void => {
    if (this.#interruption.signal.aborted) return;
    this.#interruption.abort();
    this.#readline.close();
  };

  #stopIfInterrupted(): void {
    if (this.#interruption.signal.aborted) throw new InputEnded();
  }
}

export function isInteractive(): boolean {
  return Boolean(process.stdin.isTTY && process.stdout.isTTY);
}
