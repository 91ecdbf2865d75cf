import { randomUUID } from "node:crypto";
import { MODES } from "../engine/modes/index.ts";
import { DEFAULT_MODE, type ModeName, type WedgeCode, wedgeOf } from "../engine/vocabulary.ts";
import { wedgeLabel } from "../format/amounts.ts";
import { LocalGame, LocalPack } from "../games/local-game.ts";
import { type Translator, translatorFor } from "../language/translator.ts";
import { bundledPuzzles, generalPack } from "../packs/bundled.ts";
import type { FileOptions } from "../packs/read/index.ts";
import { namedLanguage } from "../packs/read/validate.ts";
import { SetupError } from "../support/setup-error.ts";
import { ConsoleGame } from "./console-game.ts";
import { FileChooser, PUZZLE_FILE, WHEEL_FILE } from "./files.ts";
import { planSeating, type SeatingOptions, seatPlayers } from "./seating.ts";
import { InputEnded, isInteractive, Terminal } from "./terminal.ts";

export interface PlayOptions extends SeatingOptions, FileOptions {
  /** Not one that `needsBuzzers`. */
  mode?: ModeName;
  /** A path, or the name of a bundled pack. */
  puzzles?: string;
  /** A path, or the name of a bundled wheel. */
  wheel?: string;
  seed?: string;
}

/** Plays one game on standard input and output. Throws a `SetupError` for bad options or files. */
export async function playInTerminal(options: PlayOptions): Promise<void> {
  const language = namedLanguage(options.language) ?? "en";
  if (typeof language !== "string") throw new SetupError(translatorFor("en").format(language));
  await withTerminal(translatorFor(language), (terminal) => play(terminal, options));
}

type Venue = "browser" | "terminal";

/** Asks the bot's owner where they would like to play, and plays at once if that is here. */
export async function offerGame(): Promise<Venue | null> {
  if (!isInteractive()) return null;
  let venue: Venue | null = null;
  await withTerminal(translatorFor("en"), async (terminal) => {
    if (await terminal.confirm("Play in your browser, with wof party?")) {
      venue = "browser";
    } else if (await terminal.confirm("Play a game here in the terminal instead?")) {
      venue = "terminal";
      await play(terminal, {});
    }
  });
  return venue;
}

async function withTerminal(
  translator: Translator,
  use: (terminal: Terminal) => Promise<void>,
): Promise<void> {
  const terminal = new Terminal(translator);
  try {
    await use(terminal);
  } catch (error) {
    if (!(error instanceof InputEnded)) throw error;
    terminal.say(translator.say("console.noGame"));
  } finally {
    terminal.close();
  }
}

async function play(terminal: Terminal, options: PlayOptions): Promise<void> {
  const { translator } = terminal;
  const { mode = DEFAULT_MODE, seed = randomUUID() } = options;
  const seating = planSeating(mode, options, translator);
  const files = new FileChooser(terminal, options);
  const asks = asksForFiles(options);

  const wheelFile = await (asks ? files.ask(WHEEL_FILE) : files.named(WHEEL_FILE, options.wheel));
  const wheel = wheelFile?.entries ?? null;
  checkWheel(wheel, mode, translator);
  const pack = await (asks ? files.ask(PUZZLE_FILE) : files.named(PUZZLE_FILE, options.puzzles));
  const { language } = pack ?? translator;
  const puzzles = pack?.entries ?? (await bundledPuzzles(generalPack(language)));

  const players = await seatPlayers(terminal, seating);
  const setup = { mode, language, players, seed: `${seed}:game`, wheel };
  const local = new LocalGame(setup, new LocalPack(puzzles, seed));
  await new ConsoleGame(terminal, local, `${seed}:dice`).run();
}

/** Flags that only say how to read a file leave open which file that is. */
function asksForFiles(options: PlayOptions): boolean {
  const { mode, puzzles, wheel, players, computers, level, seed, language } = options;
  const choices = [mode, puzzles, wheel, players, computers, level, seed, language];
  return choices.every((choice) => choice === undefined);
}

function checkWheel(
  wheel: readonly WedgeCode[] | null,
  mode: ModeName,
  translator: Translator,
): void {
  if (!wheel || wheel.some(MODES[mode].keepsWedge)) return;
  const wedge = [...new Set(wheel)].map((code) => wedgeLabel(wedgeOf(code), { mode }, translator));
  throw new SetupError(
    translator.say("console.uselessWheel", { mode: translator.say(`mode.${mode}`), wedge }),
  );
}
