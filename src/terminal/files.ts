import { statSync } from "node:fs";
import { homedir } from "node:os";
import type { Language, Puzzle, WedgeCode } from "../engine/vocabulary.ts";
import { type Translator, translatorFor } from "../language/translator.ts";
import { BUNDLED_WHEELS, bundledPuzzles, isBundledPack, languageOfPack } from "../packs/bundled.ts";
import { FileError, readSourceFile } from "../packs/read/disk.ts";
import {
  type FileOptions,
  type Reading,
  readPuzzles,
  readWheel,
  type SourceFile,
} from "../packs/read/index.ts";
import { describeReading } from "../packs/read/report.ts";
import { SetupError } from "../support/setup-error.ts";
import { InputEnded, type Terminal } from "./terminal.ts";

type Loadable = Puzzle | WedgeCode;

interface Opened<T> {
  entries: readonly T[];
  /** That of a pack's puzzles. */
  language: Language;
  /** Whether the reader guessed at something, or left rows out. */
  hasRemarks?: boolean;
}

interface FileKind<T> {
  question: "console.wheelFile" | "console.puzzleFile";
  bundled(name: string): Promise<Opened<T> | undefined>;
  read(file: SourceFile, options: FileOptions): Promise<Reading<T>>;
}

export const WHEEL_FILE: FileKind<WedgeCode> = {
  question: "console.wheelFile",
  bundled: async (name) => {
    const entries = BUNDLED_WHEELS.get(name);
    return entries && { entries, language: "en" };
  },
  read: readWheel,
};

export const PUZZLE_FILE: FileKind<Puzzle> = {
  question: "console.puzzleFile",
  bundled: async (name) =>
    isBundledPack(name)
      ? { entries: await bundledPuzzles(name), language: languageOfPack(name) }
      : undefined,
  read: readPuzzles,
};

/** A file or, if there is no such file, the bundled one of that name. Throws a `SetupError`. */
export async function openFile<T extends Loadable>(
  kind: FileKind<T>,
  name: string,
  options: FileOptions,
  translator: Translator = translatorFor("en"),
): Promise<Opened<T>> {
  const bundled = await kind.bundled(name.toLowerCase());
  if (bundled && !statSync(name, { throwIfNoEntry: false })?.isFile()) return bundled;
  const file = await readSourceFile(name);
  const reading = await kind.read(file, options);
  if (!reading.ok)
    throw new SetupError(describeReading(file.name, reading, translator, "terminal").join("\n"));
  const { entries, language, notes, problemCount } = reading;
  return { entries, language, hasRemarks: notes.length + problemCount > 0 };
}

/** Opens a game's files, asking for one that is not there. A malformed file ends the program. */
export class FileChooser {
  readonly #terminal: Terminal;
  readonly #options: FileOptions;

  constructor(terminal: Terminal, options: FileOptions) {
    this.#terminal = terminal;
    this.#options = options;
  }

  /** Asks until a file can be opened. Null is the bundled one. */
  async ask<T extends Loadable>(kind: FileKind<T>): Promise<Opened<T> | null> {
    for (;;) {
      const typed = await this.#terminal.ask(this.#terminal.translator.say(kind.question));
      if (typed === "") return null;
      const opened = await this.#open(kind, asAShellWould(typed));
      if (opened) return opened;
    }
  }

  /** The file that an option names. Null is the bundled one. */
  async named<T extends Loadable>(
    kind: FileKind<T>,
    name: string | undefined,
  ): Promise<Opened<T> | null> {
    if (name === undefined) return null;
    try {
      return (await this.#open(kind, name)) ?? (await this.ask(kind));
    } catch (error) {
      // A script with a mistyped path must not look as if it worked.
      if (!(error instanceof InputEnded)) throw error;
      throw new SetupError(this.#terminal.translator.say("console.unopened", { name }));
    }
  }

  /** Undefined after saying why the file cannot be opened. */
  async #open<T extends Loadable>(kind: FileKind<T>, name: string): Promise<Opened<T> | undefined> {
    const { translator } = this.#terminal;
    try {
      const opened = await openFile(kind, name, this.#options, translator);
      // The remarks themselves can quote answers.
      if (opened.hasRemarks) this.#terminal.say(translator.say("console.remarks", { name }));
      return opened;
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      this.#terminal.say(`${name}: ${translator.format(error.reason)}`);
      return undefined;
    }
  }
}

/** Dropping a file on a terminal puts its path in quotes. */
function asAShellWould(path: string): string {
  return path.replace(/^(["'])(.+)\1$/, "$2").replace(/^~(?=\/)/, homedir);
}
