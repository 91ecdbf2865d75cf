import { statSync } from "node:fs";
import { homedir } from "node:os";
import type { Language, Puzzle, WedgeCode } from "../engine/vocabulary.ts";
import type { Message } from "../language/message.ts";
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
import { describeOthers, describeReading, summarize } from "../packs/read/report.ts";
import { SetupError } from "../support/setup-error.ts";
import { InputEnded, isInteractive, type Terminal } from "./terminal.ts";

type Loadable = Puzzle | WedgeCode;

interface Opened<T> {
  entries: readonly T[];
  /** That of a pack's puzzles. */
  language: Language;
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

/** Chooses among a file's readings, given the first and a way to read the file with other options. */
type Choose<T> = (
  first: Reading<T>,
  read: (options: FileOptions) => Promise<Reading<T>>,
) => Promise<Reading<T>>;

/** A file or, if there is no such file, the bundled one of that name. Throws a `SetupError`. */
export async function openFile<T extends Loadable>(
  kind: FileKind<T>,
  name: string,
  options: FileOptions,
  translator: Translator = translatorFor("en"),
  choose: Choose<T> = async (first) => {
    if (first.ok && !first.sure) console.error(tookReading(name, first.layout, translator));
    return first;
  },
): Promise<Opened<T>> {
  const bundled = await kind.bundled(name.toLowerCase());
  if (bundled && !statSync(name, { throwIfNoEntry: false })?.isFile()) return bundled;
  const file = await readSourceFile(name);
  const read = (given: FileOptions): Promise<Reading<T>> => kind.read(file, given);
  const reading = await choose(await read(fileOptionsIn(options)), read);
  if (reading.ok) return reading;
  const report = describeReading(file.name, reading, translator, "terminal");
  throw new SetupError([...report, ...describeOthers(reading.others, translator)].join("\n"));
}

/** A command's other options must not be repeated among the flags of another reading. */
function fileOptionsIn(options: FileOptions): FileOptions {
  const { separator, columns, header, headings, lineBreak, swap } = options;
  const { skipBad, encoding, language, firstIsWedge, wedge } = options;
  const layout = { separator, columns, header, headings, lineBreak, swap };
  return { ...layout, skipBad, encoding, language, firstIsWedge, wedge };
}

function tookReading(name: string, layout: Message, translator: Translator): string {
  return translator.say("console.tookReading", { name, layout });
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
      const choose: Choose<T> = (first, read) => this.#choose(name, first, read);
      return await openFile(kind, name, this.#options, translator, choose);
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      this.#terminal.say(`${name}: ${translator.format(error.reason)}`);
      return undefined;
    }
  }

  /** Asks at a terminal if the file has several readings. Otherwise says which was taken. */
  async #choose<T extends Loadable>(
    name: string,
    ...[first, read]: Parameters<Choose<T>>
  ): Promise<Reading<T>> {
    const terminal = this.#terminal;
    const { translator } = terminal;
    if (!isInteractive() || first.others.length === 0) {
      if (!first.ok) return first;
      if (!first.sure) terminal.say(tookReading(name, first.layout, translator));
      // The notes themselves can quote answers.
      else if (first.notes.length + first.problemCount > 0)
        terminal.say(translator.say("console.remarks", { name }));
      return first;
    }
    const [entry] = first.ok ? first.entries : [];
    const own =
      first.ok && entry ? [{ label: first.layout, count: first.entries.length, first: entry }] : [];
    const choices = [...own, ...first.others];
    if (!first.ok) terminal.say(describeReading(name, first, translator, "terminal").join("\n"));
    terminal.say(translator.say("console.whichReading", { name }));
    for (const [at, choice] of choices.entries()) {
      terminal.say(`  ${at}  ${summarize(choice, translator)}`);
    }
    const last = choices.length - 1;
    for (;;) {
      const typed = await terminal.ask(translator.say("console.choose", { last }));
      // Enter takes the first.
      const at = /^\d*$/.test(typed) ? Number(typed) : -1;
      const other = first.others[at - own.length];
      if (choices[at]) return other ? read(other.options) : first;
      terminal.say(translator.say("console.notOnMenu", { last }));
    }
  }
}

/** Dropping a file on a terminal puts its path in quotes. */
function asAShellWould(path: string): string {
  return path.replace(/^(["'])(.+)\1$/, "$2").replace(/^~(?=\/)/, homedir);
}
