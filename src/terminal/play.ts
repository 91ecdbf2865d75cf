import { randomUUID } from "node:crypto";
import { MODES } from "../engine/modes/index.ts";
import { DEFAULT_MODE, type ModeName } from "../engine/vocabulary.ts";
import { LocalGame, LocalPack } from "../games/local-game.ts";
import { bundledPuzzles, DEFAULT_PACK } from "../packs/bundled.ts";
import { SetupError } from "../support/setup-error.ts";
import { ConsoleGame } from "./console-game.ts";
import { askForFile, openNamedFile, PUZZLE_FILE, WHEEL_FILE } from "./files.ts";
import { planSeating, type SeatingOptions, seatPlayers } from "./seating.ts";
import { InputEnded, isInteractive, Terminal } from "./terminal.ts";

export interface PlayOptions extends SeatingOptions {
  /** Not one that `needsBuzzers`. */
  mode?: ModeName;
  /** A path, or the name of a bundled pack. */
  puzzles?: string;
  /** A path, or the name of a bundled wheel. */
  wheel?: string;
  seed?: string;
}

/** Plays one game on standard input and output. Throws a `SetupError` for bad options or files. */
export function playInTerminal(options: PlayOptions): Promise<void> {
  return withTerminal((terminal) => play(terminal, options));
}

/** Asks someone at a terminal whether to play, and plays if so. True if they said yes. */
export async function offerConsoleGame(): Promise<boolean> {
  if (!isInteractive()) return false;
  let accepted = false;
  await withTerminal(async (terminal) => {
    accepted = await terminal.confirm("Play a game here in the terminal instead?");
    if (accepted) await play(terminal, {});
  });
  return accepted;
}

async function withTerminal(use: (terminal: Terminal) => Promise<void>): Promise<void> {
  const terminal = new Terminal();
  try {
    await use(terminal);
  } catch (error) {
    if (!(error instanceof InputEnded)) throw error;
    terminal.say("No game was started.");
  } finally {
    terminal.close();
  }
}

async function play(terminal: Terminal, options: PlayOptions): Promise<void> {
  const { mode = DEFAULT_MODE, seed = randomUUID() } = options;
  const seating = planSeating(MODES[mode], options);
  const hasOptions = Object.values(options).some((value) => value !== undefined);
  const chooseFile = hasOptions ? openNamedFile : askForFile;

  const wheel = await chooseFile(terminal, WHEEL_FILE, options.wheel);
  const { title, keepsWedge } = MODES[mode];
  if (wheel && !wheel.some(keepsWedge)) {
    const cause = `${title} leaves out ${wheel[0]}, and this wheel has nothing else`;
    throw new SetupError(`${cause}. Choose another wheel.`);
  }
  const puzzles = await chooseFile(terminal, PUZZLE_FILE, options.puzzles);
  const pack = new LocalPack(puzzles ?? (await bundledPuzzles(DEFAULT_PACK)), seed);
  const players = await seatPlayers(terminal, seating);
  const local = new LocalGame({ mode, players, seed: `${seed}:game`, wheel }, pack);
  await new ConsoleGame(terminal, local, `${seed}:dice`).run();
}
