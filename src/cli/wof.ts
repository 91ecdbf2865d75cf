#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { Command } from "commander";
import { packageFile } from "../support/package-files.ts";
import { SetupError } from "../support/setup-error.ts";
import { backupCommand } from "./backup.ts";
import { checkCommand } from "./check.ts";
import { doctorCommand } from "./doctor.ts";
import { forgetCommand } from "./forget.ts";
import { migrateCommand } from "./migrate.ts";
import { playCommand } from "./play.ts";
import { simulateCommand } from "./simulate.ts";
import { startCommand } from "./start.ts";

const manifest: { version: string; description: string } = JSON.parse(
  readFileSync(packageFile("package.json"), "utf8"),
);

const wof = new Command("wof")
  .description(manifest.description)
  .version(manifest.version)
  .addCommand(startCommand())
  .addCommand(playCommand())
  .addCommand(checkCommand())
  .addCommand(simulateCommand())
  .addCommand(doctorCommand())
  .addCommand(backupCommand())
  .addCommand(migrateCommand())
  .addCommand(forgetCommand());

try {
  await wof.parseAsync();
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
