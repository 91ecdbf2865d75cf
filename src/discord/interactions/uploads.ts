import { parse } from "node:path";
import type { Attachment } from "discord.js";
import type { Upload } from "../../packs/contents.ts";
import { readPuzzlesInBackground, readWheelInBackground } from "../../packs/read/background.ts";
import type { ReadOptions } from "../../packs/read/index.ts";
import { describePuzzles, describeWheel } from "../../packs/read/report.ts";
import type { ItemKind } from "../../packs/records.ts";
import { defaultsText } from "../messages/library.ts";
import { blockMessages } from "../messages/markup.ts";
import type { Call } from "./call.ts";
import { tidyName } from "./options.ts";

export interface Attached {
  kind: ItemKind;
  attachment: Attachment;
}

interface LoadOptions extends ReadOptions {
  name: string | null;
  replace: boolean;
}

interface Examined {
  /** Null if the file was refused. */
  upload: Upload | null;
  report: string[];
}

/** Reads the attached files and, only if all of them are good, adds them to the library. */
export async function loadFiles(
  call: Call,
  files: readonly Attached[],
  options: LoadOptions,
): Promise<void> {
  const { bot, request, reply } = call;
  const { serverId } = request.place;
  const examined = await Promise.all(files.map((file) => examine(call, file, options)));
  const uploads = examined.flatMap(({ upload }) => upload ?? []);
  if (uploads.length < files.length) {
    const refusals = examined.flatMap(({ upload, report }) => (upload ? [] : report));
    await reply.tellAll(
      blockMessages(refusals, "Nothing was changed. Try again once that is fixed."),
    );
    return;
  }
  await bot.library.add(serverId, uploads, options.replace);
  const reports = examined.flatMap(({ report }, at) => (at === 0 ? report : ["", ...report]));
  const closing = `Loaded! ${defaultsText(await bot.library.catalogue(serverId))}`;
  await reply.tellAll(blockMessages(reports, closing));
}

async function examine(
  { bot }: Call,
  { kind, attachment }: Attached,
  { name: chosenName, skipBad, swap, encoding }: LoadOptions,
): Promise<Examined> {
  const fileName = attachment.name;
  const downloaded = await bot.download(attachment);
  if (!downloaded.ok) {
    return { upload: null, report: [`${fileName} was not loaded:`, `  ${downloaded.problem}`] };
  }
  const name = tidyName(chosenName ?? "") || tidyName(parse(fileName).name) || kind;
  const file = { name: fileName, bytes: downloaded.bytes };
  // Discord writes the spaces in a file's name as underscores.
  const options = { skipBad, swap, encoding, packName: name.replaceAll("_", " ") };
  if (kind === "wheel") {
    const reading = await readWheelInBackground(file, options);
    const upload = reading.ok ? { kind, name, entries: reading.entries } : null;
    return { upload, report: describeWheel(fileName, reading) };
  }
  const reading = await readPuzzlesInBackground(file, options);
  const upload = reading.ok ? { kind, name, entries: reading.entries } : null;
  return { upload, report: describePuzzles(fileName, reading) };
}
