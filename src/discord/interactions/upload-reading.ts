import { parse } from "node:path";
import type { Puzzle, WedgeCode } from "../../engine/vocabulary.ts";
import type { Upload } from "../../packs/contents.ts";
import { isBundled, named } from "../../packs/pack-index.ts";
import type { LoadRequest, UploadedFile } from "../../packs/previews.ts";
import { readInBackground } from "../../packs/read/background.ts";
import type { Reading } from "../../packs/read/index.ts";
import type { LibraryItem } from "../../packs/records.ts";
import type { InteractionContext } from "./context.ts";
import { requesterOf, tidyName } from "./options.ts";
import { unlessShuttingDown } from "./upload-queue.ts";

/**
 * An uploaded file as it was read, with the name that it would get and the item it would replace.
 */
export interface ReadFile {
  file: UploadedFile;
  reading: Reading<Puzzle | WedgeCode>;
  name: string;
  hidden: boolean;
  replaced: LibraryItem | undefined;
}

/** Downloads and reads each file. A failed download is reported as a problem with that file. */
export async function readFiles(
  context: InteractionContext,
  load: LoadRequest,
): Promise<ReadFile[]> {
  const { bot, interaction, request, shutdownSignal } = context;
  const { items } = await bot.library.listing(requesterOf(interaction, request.place.scopeId));
  const replaceable = load.replace ? items.filter((item) => !isBundled(item)) : [];
  const reading = load.files.map((file) => readFile(context, load, file, replaceable));
  return unlessShuttingDown(shutdownSignal, Promise.all(reading));
}

/** Null unless every file could be read. */
export function uploadsOf(files: readonly ReadFile[]): Upload[] | null {
  const uploads = files.flatMap(({ file: { kind }, reading, name, hidden }) =>
    reading.ok ? { kind, name, hidden, entries: reading.entries, language: reading.language } : [],
  );
  // Each file was read as its own kind, so its entries are of that kind.
  return uploads.length === files.length ? (uploads as Upload[]) : null;
}

async function readFile(
  { bot, request }: InteractionContext,
  load: LoadRequest,
  file: UploadedFile,
  replaceable: readonly LibraryItem[],
): Promise<ReadFile> {
  const { kind, fileName, options, language } = file;
  const destinationOf = (
    ownName: string,
    saysHidden = false,
  ): Omit<ReadFile, "file" | "reading"> => {
    const wanted = tidyName(load.name ?? "") || tidyName(ownName) || kind;
    const exact = named(replaceable, kind, wanted);
    const replaced = exact ?? named(replaceable, kind, withSpaces(wanted));
    return {
      name: replaced && !exact ? replaced.name : wanted,
      hidden: load.hidden ?? (saysHidden || replaced?.hidden === true),
      replaced,
    };
  };
  const byFileName = destinationOf(parse(fileName).name);

  const downloaded = await bot.download(file);
  if (!downloaded.ok) {
    const problems = [{ line: null, message: downloaded.problem }];
    const failure = { problems, problemCount: 1, others: [], unknownWedges: [] };
    return { file, reading: { ok: false, ...failure }, ...byFileName };
  }
  const reading = await readInBackground(
    kind,
    { name: fileName, bytes: downloaded.bytes },
    {
      ...options,
      ...(language && { language }),
      packName: withSpaces(byFileName.name),
      hidden: byFileName.hidden,
      serverLanguage:
        byFileName.replaced?.language ?? (await bot.settings.languageOf(request.place.scopeId)),
    },
  );
  const exported = reading.ok ? reading.exported : undefined;
  return {
    file,
    reading,
    ...(exported ? destinationOf(exported.name, exported.hidden) : byFileName),
  };
}

/** Discord writes the spaces in a file's name as underscores. */
function withSpaces(name: string): string {
  return name.replaceAll("_", " ");
}
