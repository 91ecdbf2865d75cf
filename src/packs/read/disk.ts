import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { basename } from "node:path";
import { type Message, message } from "../../language/message.ts";
import { translatorFor } from "../../language/translator.ts";
import { SetupError } from "../../support/setup-error.ts";
import { LIMITS, MEGABYTE, oversize } from "../limits.ts";
import type { SourceFile } from "./types.ts";

/** A path that could not be read. The message names the path, the cause and the fix. */
export class FileError extends SetupError {
  /** The cause and the fix, for a caller that speaks another language. */
  readonly reason: Message;

  constructor(path: string, reason: Message) {
    super(`${path}: ${translatorFor("en").format(reason)}`);
    this.reason = reason;
  }
}

/** Reads a file of legal size, or throws a `FileError`. */
export async function readSourceFile(path: string): Promise<SourceFile> {
  try {
    const stats = await stat(path);
    if (stats.isDirectory()) throw new FileError(path, message("console.folder"));
    const tooLarge = oversize(stats.size);
    if (tooLarge) throw new FileError(path, tooLarge);
    return { name: basename(path), bytes: await readUpToLimit(path) };
  } catch (error) {
    if (error instanceof FileError) throw error;
    const { code = "", message: cause } = error as NodeJS.ErrnoException;
    if (/ENOENT|ENOTDIR/.test(code)) throw new FileError(path, message("console.noSuchFile"));
    if (/EACCES|EPERM/.test(code)) throw new FileError(path, message("console.denied"));
    throw new FileError(path, message("console.unreadable", { cause }));
  }
}

/** A pipe or a growing file holds more than its size says. */
async function readUpToLimit(path: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  for await (const chunk of createReadStream(path, { end: LIMITS.fileBytes })) chunks.push(chunk);
  const bytes = Buffer.concat(chunks);
  if (bytes.length <= LIMITS.fileBytes) return bytes;
  const limit = LIMITS.fileBytes / MEGABYTE;
  throw new FileError(path, message("console.overLimit", { limit }));
}
