import { createInterface, type Interface } from "node:readline";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import type { Voice } from "../format/voice.ts";
import type { Translator } from "../language/translator.ts";

const BOLD = "1";
const BOLD_CYAN = "1;36";

/** There will be no more answers: the input ended, or the user pressed Ctrl-C. */
export class InputEnded extends Error {}

/** Questions and answers, a line at a time, from a keyboard or a pipe. */
export class Terminal implements Voice {
  readonly translator: Translator;
  readonly #readline: Interface;
  /** Unlike `question`, this keeps the lines that arrive before they are asked for. */
  readonly #lines: AsyncIterator<string>;
  readonly #interruption = new AbortController();

  constructor(translator: Translator) {
    this.translator = translator;
    const terminal = isInteractive();
    this.#readline = createInterface({ input: process.stdin, output: process.stdout, terminal });
    this.#lines = this.#readline[Symbol.asyncIterator]();
    // A keyboard's Ctrl-C and Ctrl-D both close it. A pipe closes it with lines still to play.
    if (terminal) this.#readline.on("close", this.#interrupt);
    process.on("SIGINT", this.#interrupt);
    // The reader has gone, as `head` does.
    process.stdout.on("error", this.#interrupt);
  }

  /** The formatter has already taken out whatever could steer a terminal. */
  quote(text: string): string {
    return text;
  }

  strong(text: string): string {
    return styled(BOLD, text);
  }

  address(_player: unknown, name: string): string {
    return styled(BOLD_CYAN, name);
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
      this.#readline.setPrompt(`${question} `);
      this.#readline.prompt();
    } else {
      process.stdout.write(`${question} `);
    }
    const line = await this.#lines.next();
    if (line.done || !process.stdin.isTTY) this.say("");
    if (line.done) throw new InputEnded();
    return line.value.trim();
  }

  /** Takes yes or no in the messages' language or in English, whole or by its first letter. */
  async confirm(question: string): Promise<boolean> {
    const { translator } = this;
    const [agreement, denial] = [translator.say("console.yes"), translator.say("console.no")];
    const [yes, no] = [agreement.charAt(0), denial.charAt(0)];
    for (;;) {
      const typed = await this.ask(`${question} (${yes}/${no})`);
      const isTyped = (word: string): boolean =>
        word.localeCompare(typed, translator.language, { sensitivity: "base" }) === 0;
      if ([agreement, yes, "yes", "y"].some(isTyped)) return true;
      if ([denial, no, "no", "n", "0"].some(isTyped)) return false;
      this.say(translator.say("console.yesOrNo", { yes, no }));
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

function styled(style: string, text: string): string {
  const hasColour = process.stdout.isTTY && !process.env.NO_COLOR && process.env.TERM !== "dumb";
  return hasColour ? `\u001b[${style}m${text}\u001b[0m` : text;
}

export function isInteractive(): boolean {
  return Boolean(process.stdin.isTTY && process.stdout.isTTY);
}
