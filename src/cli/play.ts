import { Command, InvalidArgumentError, Option } from "commander";
import { MODES } from "../engine/modes/index.ts";
import { DEFAULT_MODE, LEVELS, MODE_NAMES, type ModeName } from "../engine/vocabulary.ts";
import { common } from "../language/en/common.ts";
import type { PlayOptions } from "../terminal/play.ts";
import { withReadingFlags } from "./reading-flags.ts";

const CONSOLE_MODES = MODE_NAMES.filter((name) => !MODES[name].needsBuzzers);

export function playCommand(): Command {
  // No option has a default here, since the game asks for its files only when none is given.
  const level = new Option("--level <level>", "how well computers play, normal unless given");
  const command = new Command("play")
    .description("play in this terminal, with no Discord token")
    .option("--mode <mode>", `${oneOf(CONSOLE_MODES)} (default: ${DEFAULT_MODE})`, parseMode)
    .option(
      "--puzzles <file>",
      "a puzzle file, or a bundled pack: general, easy, general-es and so on",
    )
    .option("--wheel <file>", `a wheel file, or a bundled wheel: ${oneOf(MODE_NAMES)}`)
    .option("--players <names>", "names separated by commas, or how many to ask for", parsePlayers)
    .option("--computers <count>", "how many computer players sit after the people", parseCount)
    .addOption(level.choices(LEVELS))
    .option("--seed <text>", "play the same puzzles and spins each time");
  return withReadingFlags(command).action(async (options: PlayOptions) => {
    const { playInTerminal } = await import("../terminal/play.ts");
    await playInTerminal(options);
  });
}

function oneOf(names: readonly string[]): string {
  return `${names.slice(0, -1).join(", ")} or ${names.at(-1)}`;
}

function parseMode(text: string): ModeName {
  const name = text.trim().toLowerCase();
  const mode = MODE_NAMES.find((known) => known === name);
  if (mode && !MODES[mode].needsBuzzers) return mode;
  const cause = mode
    ? `${common[`mode.${mode}`]} needs Discord, where everyone can play at once. `
    : "";
  throw new InvalidArgumentError(`${cause}Choose ${oneOf(CONSOLE_MODES)}.`);
}

function parsePlayers(text: string): PlayOptions["players"] {
  if (/^\s*-?[\d.]+\s*$/.test(text)) return parseCount(text);
  const names = text.split(",").map((name) => name.trim());
  if (!names.includes("")) return names;
  throw new InvalidArgumentError("A name is empty. Write them like Ann,Bob,Cat.");
}

function parseCount(text: string): number {
  if (/^\s*\d+\s*$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number, such as 2.");
}
