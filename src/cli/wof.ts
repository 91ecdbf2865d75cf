#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { Command } from "commander";
import { packageFile } from "../support/package-files.ts";
import { SetupError } from "../support/setup-error.ts";

const manifest: { version: string; description: string } = JSON.parse(
  readFileSync(packageFile("package.json"), "utf8"),
);

/** In the order that `wof --help` lists them. Each loads what it needs only when it is run. */
const commands = [
  (await import("./start.ts")).startCommand(),
  (await import("./party.ts")).partyCommand(),
  (await import("./play.ts")).playCommand(),
  (await import("./check.ts")).checkCommand(),
  (await import("./simulate.ts")).simulateCommand(),
  (await import("./doctor.ts")).doctorCommand(),
  (await import("./backup.ts")).backupCommand(),
  (await import("./migrate.ts")).migrateCommand(),
  (await import("./forget.ts")).forgetCommand(),
];

const wof = new Command("wof").description(manifest.description).version(manifest.version);
for (const command of commands) wof.addCommand(command);

try {
  await wof.parseAsync();
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
