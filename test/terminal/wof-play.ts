import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import { playCommand } from "../../src/cli/play.ts";
import { packageFile } from "../../src/support/package-files.ts";
import { runCommand } from "../support/command.ts";

const WOF = packageFile("dist/src/cli/wof.js");

const FILES = {
  "one.txt": "1\nphrase:Hello world\n",
  "clue.csv": "Kettle,Boils water\n",
  "500.txt": "1\n500\n",
};

/** HELLO WORLD, on a wheel that always stops at $500. */
export const RIGGED = "--puzzles one.txt --wheel 500.txt";

/** util-linux's `script` gives a command a terminal of its own. */
export const hasScript = /util-linux/.test(String(spawnSync("script", ["--version"]).stdout));

interface RunOptions {
  env?: Record<string, string>;
  onTerminal?: boolean;
}

function folderWith(files: Record<string, string> = {}) {
  const folder = mkdtempSync(join(tmpdir(), "wof-play-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries({ ...FILES, ...files })) {
    writeFileSync(join(folder, name), text);
  }
  return folder;
}

/** Starts the built command as a child process, with its input held open. */
export function startWof(command: string, { env, onTerminal }: RunOptions = {}) {
  const cwd = folderWith();
  const options = { cwd, env: { PATH: process.env.PATH, TERM: "xterm", HOME: cwd, ...env } };
  const line = `exec '${process.execPath}' '${WOF}' ${command}`;
  const child = onTerminal
    ? spawn("script", ["-qec", line, "/dev/null"], options)
    : spawn("sh", ["-c", line], options);
  const seen = { out: "", err: "" };
  child.stdout.setEncoding("utf8").on("data", (text) => (seen.out += text));
  child.stderr.setEncoding("utf8").on("data", (text) => (seen.err += text));
  // The command may end before it has read everything.
  child.stdin.on("error", () => {});
  onTestFinished(() => void child.kill("SIGKILL"));
  return {
    child,
    cwd,
    ended: once(child, "close").then(([code]) => ({ code, ...seen })),
    async typeAt(question: string, keys: string) {
      await vi.waitFor(() => expect(seen.out).toContain(question), { timeout: 30_000 });
      child.stdin.write(keys);
    },
  };
}

/** Runs `wof play` in this process, with these lines piped in. */
export function play(args: string, lines: (string | number)[] = [], { files = {} } = {}) {
  const input = lines.map((line) => `${line}\n`).join("");
  return runCommand(playCommand(), args, folderWith(files), input);
}

export function count(text: string, part: string) {
  return text.split(part).length - 1;
}

export function lastBoard(out: string) {
  return out.slice(out.lastIndexOf("HINT:"));
}
