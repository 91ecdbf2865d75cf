import { parse } from "node:path";
import type { Attachment } from "discord.js";
import type { Upload } from "../../packs/contents.ts";
import { readInBackground } from "../../packs/read/background.ts";
import type { FileOptions } from "../../packs/read/index.ts";
import { describeReading } from "../../packs/read/report.ts";
import type { ItemKind } from "../../packs/records.ts";
import { blockMessages } from "../messages/markup.ts";
import type { InteractionContext } from "./context.ts";
import { loadedText } from "./library.ts";
import { askerOf, tidyName } from "./options.ts";
import { UploadQueue, unlessClosing } from "./upload-queue.ts";

export interface Attached {
  kind: ItemKind;
  attachment: Attachment;
}

interface LoadOptions extends FileOptions {
  name: string | null;
  replace: boolean;
  hidden?: boolean | undefined;
}

interface Examined {
  /** Null if the file was refused. */
  upload: Upload | null;
  report: string[];
}

const turns = new UploadQueue();

/** Reads the attached files and, only if all of them are good, adds them to the library. */
export async function loadFiles(
  context: InteractionContext,
  files: readonly Attached[],
  options: LoadOptions,
): Promise<void> {
  await context.reply.tellAll(await turns.run(context, () => load(context, files, options)));
}

/** Gives the messages that say what came of it. */
async function load(
  context: InteractionContext,
  files: readonly Attached[],
  options: LoadOptions,
): Promise<string[]> {
  const { bot, interaction, request, translator, closing } = context;
  const examining = Promise.all(files.map((file) => examine(context, file, options)));
  const examined = await unlessClosing(closing, examining);
  const uploads = examined.flatMap(({ upload }) => upload ?? []);
  if (uploads.length < files.length) {
    const refusals = examined.flatMap(({ upload, report }) => (upload ? [] : report));
    return blockMessages(refusals, translator.say("files.unchanged"));
  }
  await bot.library.load(askerOf(interaction, request.place.serverId), uploads, {
    replace: options.replace,
    hidden: options.hidden,
  });
  const reports = examined.flatMap(({ report }, at) => (at === 0 ? report : ["", ...report]));
  return blockMessages(reports, await loadedText(context, uploads));
}

async function examine(
  { bot, request, translator }: InteractionContext,
  { kind, attachment }: Attached,
  { name: chosenName, replace, hidden, ...fileOptions }: LoadOptions,
): Promise<Examined> {
  const fileName = originalName(attachment);
  const downloaded = await bot.download(attachment);
  if (!downloaded.ok) {
    const heading = translator.say("report.refused", { name: fileName });
    return { upload: null, report: [heading, `  ${translator.format(downloaded.problem)}`] };
  }
  const name = tidyName(chosenName ?? "") || tidyName(parse(fileName).name) || kind;
  const file = { name: fileName, bytes: downloaded.bytes };
  const options = {
    ...fileOptions,
    // Discord writes the spaces in a file's name as underscores.
    packName: name.replaceAll("_", " "),
    serverLanguage: await bot.settings.languageOf(request.place.serverId),
  };
  if (kind === "wheel") {
    const reading = await readInBackground(kind, file, options);
    const upload = reading.ok ? { kind, name, entries: reading.entries } : null;
    return { upload, report: describeReading(fileName, reading, translator, "discord") };
  }
  const reading = await readInBackground("puzzles", file, options);
  const upload = reading.ok
    ? { kind, name, entries: reading.entries, language: reading.language }
    : null;
  return { upload, report: describeReading(fileName, reading, translator, "discord") };
}

/**
 * Discord keeps a file's name to plain ASCII, and puts the original in `title`, with or without its
 * extension. Where only the spaces changed, the underscores stay: stored packs have such names, and
 * the same file must go on replacing them.
 */
function originalName({ name, title }: Attachment): string {
  if (!title) return name;
  const { ext } = parse(name);
  const original = title.endsWith(ext) ? title : `${title}${ext}`;
  return original.replaceAll(" ", "_") === name ? name : original.replaceAll("/", "_");
}
