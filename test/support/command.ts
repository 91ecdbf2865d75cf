import { Readable } from "node:stream";
import { format } from "node:util";
import { type Command, CommanderError } from "commander";
import { vi } from "vitest";
import { SetupError } from "../../src/support/setup-error.ts";

/**
 * Runs one of `wof`'s subcommands in this process, as if through pipes, with `folder` as its working
 * and home folder. `args` is split at spaces, except inside single quotes.
 */
export async function runCommand(command: Command, args: string, folder: string, input = "") {
  const printed = { out: "", err: "" };
  const printTo = (stream: "out" | "err") => (text: unknown) => {
    printed[stream] += text;
    return true;
  };
  const [out, err] = [printTo("out"), printTo("err")];
  const stdin = Readable.from([input]) as typeof process.stdin;
  const spies = [
    vi.spyOn(process, "stdin", "get").mockReturnValue(stdin),
    vi.spyOn(process.stdout, "write").mockImplementation(out),
    vi.spyOn(process.stderr, "write").mockImplementation(err),
    vi.spyOn(console, "log").mockImplementation((...given) => out(`${format(...given)}\n`)),
    vi.spyOn(console, "error").mockImplementation((...given) => err(`${format(...given)}\n`)),
  ];
  const cwd = process.cwd();
  const errorListeners = process.stdout.listeners("error");
  process.chdir(folder);
  vi.stubEnv("HOME", folder);
  try {
    const words = args.match(/'[^']*'|\S+/g)?.map((word) => word.replaceAll("'", "")) ?? [];
    await command.exitOverride().parseAsync(words, { from: "user" });
    return { code: Number(process.exitCode ?? 0), ...printed };
  } catch (error) {
    if (error instanceof CommanderError) return { code: error.exitCode, ...printed };
    if (!(error instanceof SetupError)) throw error;
    err(`${error.message}\n`);
    return { code: 1, ...printed };
  } finally {
    process.exitCode = undefined;
    process.chdir(cwd);
    vi.unstubAllEnvs();
    for (const spy of spies) spy.mockRestore();
    for (const listener of process.stdout.listeners("error")) {
      if (!errorListeners.includes(listener)) process.stdout.off("error", listener as () => void);
    }
  }
}
