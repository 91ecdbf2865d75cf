import { randomBytes } from "node:crypto";
import { Command, InvalidArgumentError, Option } from "commander";
import { MODES } from "../engine/modes/index.ts";
import {
  DEFAULT_MODE,
  LEVELS,
  type Level,
  MODE_NAMES,
  type ModeName,
} from "../engine/vocabulary.ts";
import { common } from "../language/en/common.ts";
import type { FileOptions } from "../packs/read/index.ts";
import { SetupError } from "../support/setup-error.ts";
import type { Results, Simulation } from "../terminal/simulation.ts";
import { withReadingFlags } from "./reading-flags.ts";

interface SimulateOptions extends FileOptions {
  mode: ModeName;
  players?: Level[];
  puzzles?: string;
  wheel?: string;
  games: number;
  seed?: string;
  json?: boolean;
}

const MAX_GAMES = 1_000_000;

export function simulateCommand(): Command {
  const command = new Command("simulate")
    .description("play games among computer players and count their wins")
    .addOption(new Option("--mode <mode>", "the rules").choices(MODE_NAMES).default(DEFAULT_MODE))
    .option("--players <levels>", "a level for each seat, such as hard,normal,easy", parseLevels)
    .option(
      "--puzzles <file>",
      "a puzzle file or a bundled pack (default: the language's general pack)",
    )
    .option("--wheel <file>", "a wheel file or a bundled wheel (default: the mode's own)")
    .option("--games <count>", "how many games to play", parseGames, 100)
    .option("--seed <text>", "repeat the run that had this seed (default: a new one)")
    .option("--json", "print the results as JSON");
  return withReadingFlags(command).action(async (options: SimulateOptions) => {
    const plan = await planFrom(options);
    const { simulate } = await import("../terminal/simulation.ts");
    const results = await simulate(plan, {
      onGame: (played) => showProgress(played, plan.games),
    });
    const { mode, players, seed } = plan;
    if (options.json) console.log(JSON.stringify({ mode, players, seed, ...results }, null, 2));
    else console.log(describe(plan, results).join("\n"));
  });
}

function parseLevels(list: string): Level[] {
  return list.split(",").map((name) => {
    const level = LEVELS.find((known) => known === name.trim().toLowerCase());
    if (level) return level;
    throw new InvalidArgumentError(`"${name}" is not a level. Use ${LEVELS.join(", ")}.`);
  });
}

function parseGames(text: string): number {
  const games = Number(text);
  if (/^\d+$/.test(text) && games >= 1 && games <= MAX_GAMES) return games;
  throw new InvalidArgumentError(`Give a whole number from 1 to ${formatNumber(MAX_GAMES)}.`);
}

async function planFrom(options: SimulateOptions): Promise<Simulation> {
  const mode = MODES[options.mode];
  const title = common[`mode.${options.mode}`];
  if (mode.seating === "open") {
    throw new SetupError(
      `${title} cannot be simulated: it has no seats, so computers do not play it. Choose another --mode.`,
    );
  }
  const { fewest, usual, most } = mode.seats;
  const players = options.players ?? LEVELS.toReversed().slice(0, usual);
  if (players.length < fewest || players.length > most) {
    const seats = `${fewest === most ? "" : `${fewest} to `}${pluralise(most, "player")}`;
    throw new SetupError(`${title} takes ${seats}, but --players names ${players.length}.`);
  }
  const { namedLanguage } = await import("../packs/read/validate.ts");
  const { translatorFor } = await import("../language/translator.ts");
  const named = namedLanguage(options.language) ?? "en";
  if (typeof named !== "string") throw new SetupError(translatorFor("en").format(named));
  const { bundledPuzzles, generalPack } = await import("../packs/bundled.ts");
  const { openFile, PUZZLE_FILE, WHEEL_FILE } = await import("../terminal/files.ts");
  const wheel =
    options.wheel === undefined
      ? null
      : (await openFile(WHEEL_FILE, options.wheel, options)).entries;
  if (wheel && !wheel.some(mode.keepsWedge)) {
    throw new SetupError(
      `${options.wheel}: ${title} leaves out every wedge of this wheel. Add an amount to it.`,
    );
  }
  // A mode that would go on until someone quits is played for one puzzle.
  const rounds = mode.rounds.usual ?? 1;
  const { entries: puzzles, language } =
    options.puzzles === undefined
      ? { entries: await bundledPuzzles(generalPack(named)), language: named }
      : await openFile(PUZZLE_FILE, options.puzzles, options);
  const needed = mode.puzzlesNeeded(rounds);
  if (puzzles.length < needed) {
    throw new SetupError(
      `${options.puzzles}: ${title} needs ${needed} puzzles, but this file has ${puzzles.length}.`,
    );
  }
  const seed = options.seed ?? randomBytes(4).toString("hex");
  return {
    mode: options.mode,
    players,
    puzzles,
    language,
    wheel,
    rounds,
    games: options.games,
    seed,
  };
}

/** On standard error, so that it shows even while the results go to a file. */
function showProgress(played: number, games: number): void {
  if (!process.stderr.isTTY) return;
  const line = `Played ${formatNumber(played)} of ${formatNumber(games)} games`;
  process.stderr.write(played < games ? `\r${line}` : `\r${" ".repeat(line.length)}\r`);
}

function describe({ mode, players, seed }: Simulation, results: Results): string[] {
  const { games, won, tied, abandoned, solved, winnings } = results;
  const row = (name: string, ...cells: string[]): string =>
    name.padEnd(8) + cells.map((cell) => cell.padStart(11)).join("");
  const rows = players.map((level, player) => {
    const wins = won[player] ?? 0;
    const share = `${((100 * wins) / games).toFixed(1)}%`;
    const mean = Math.round((winnings[player] ?? 0) / games);
    return row(
      `${player + 1} ${level}`,
      formatNumber(wins),
      share,
      formatNumber(solved[player] ?? 0),
      formatNumber(mean),
    );
  });
  return [
    `${common[`mode.${mode}`]}: ${pluralise(games, "game")}, seed ${seed}`,
    row("PLAYER", "WON", "SHARE", "SOLVED", "AVG TOTAL"),
    ...rows,
    ...(tied > 0 ? [`Tied: ${formatNumber(tied)}`] : []),
    ...(abandoned > 0 ? [`Abandoned: ${formatNumber(abandoned)}`] : []),
  ];
}

function formatNumber(count: number): string {
  return count.toLocaleString("en");
}

function pluralise(count: number, noun: string): string {
  return `${formatNumber(count)} ${noun}${count === 1 ? "" : "s"}`;
}
