import { Command } from "commander";
import { growHeapWhenBusy, keepHeapSmall } from "../support/heap.ts";
import { SetupError } from "../support/setup-error.ts";
import { partyCommand } from "./party.ts";

const PARTY_OFFER = "To play in a browser now, with no token, run: npm run party (or wof party)";

/** Time for the last output to drain, before a socket that will not close is left behind. */
const EXIT_WITHIN_MS = 500;

export function startCommand(): Command {
  return new Command("start").description("run the Discord bot").action(start);
}

async function start(): Promise<void> {
  keepHeapSmall();
  const { loadEnvironment } = await import("./environment.ts");
  const { readConfig, TOKEN_MISSING } = await import("../discord/config.ts");
  let config = readConfig(loadEnvironment());
  if (!config.token && process.stdin.isTTY && process.stdout.isTTY) {
    const added = await (await import("../discord/first-run.ts")).askForSettings(config);
    if (!added) return playWithoutDiscord();
    config = readConfig({ ...process.env, ...added });
  }
  const { token } = config;
  if (!token) throw new SetupError(`${TOKEN_MISSING}\n${PARTY_OFFER}`);

  // The listeners stay, since npm and a terminal can each pass on the same signal.
  const stopSignal = new Promise((resolve) => process.on("SIGTERM", resolve).on("SIGINT", resolve));
  const { COMMANDS } = await import("../../commands/index.ts");
  const { runBot } = await import("../discord/run.ts");
  growHeapWhenBusy();
  try {
    await runBot({ config, token, commands: COMMANDS, stopSignal });
  } finally {
    setTimeout(() => process.exit(), EXIT_WITHIN_MS).unref();
  }
}

async function playWithoutDiscord(): Promise<void> {
  const venue = await (await import("../terminal/play.ts")).offerGame();
  if (venue === "browser") await partyCommand().parseAsync([], { from: "user" });
  if (venue === null) process.exitCode = 1;
}
