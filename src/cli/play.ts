import { Command, InvalidArgumentError, Option } from "commander";
import { LEVELS } from "../engine/vocabulary.ts";
import type { PlayOptions } from "../terminal/play.ts";

const CONSOLE_MODES = ["classic", "blitz", "solo"] as const;

export function playCommand(): Command {
  // No option has a default here, since the game asks for its files only when none is given.
  const level = new Option("--level <level>", "the computers' skill, normal unless given");
  return new Command("play")
    .description("play in this terminal, with no Discord token")
    .option("--mode <mode>", "classic (the default), blitz or solo", parseMode)
    .option("--puzzles <file>", "a puzzle file, or a bundled pack: general or easy")
    .option("--wheel <file>", "a wheel file, or a bundled wheel: classic, blitz, solo or show")
    .option("--players <names>", "names separated by commas, or how many to ask for", parsePlayers)
    .option("--computers <count>", "how many computer players sit after the people", parseCount)
    .addOption(level.choices(LEVELS))
    .option("--seed <text>", "play the same puzzles and spins each time")
    .action(async (options: PlayOptions) => {
      const { playInTerminal } = await import("../terminal/play.ts");
      await playInTerminal(options);
    });
}

function parseMode(text: string): PlayOptions["mode"] {
  const name = text.trim().toLowerCase();
  const mode = CONSOLE_MODES.find((known) => known === name);
  if (mode) return mode;
  const cause = name === "show" ? "Show needs Discord, where each player has a buzzer. " : "";
  throw new InvalidArgumentError(`${cause}Choose classic, blitz or solo.`);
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
