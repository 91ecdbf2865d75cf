import type { Puzzle } from "../../engine/vocabulary.ts";
import { refused } from "../../language/message.ts";
import { type ExportedFile, exportPuzzles, exportWheel } from "../../packs/export.ts";
import type { ItemName } from "../../packs/library.ts";
import { LIMITS } from "../../packs/limits.ts";
import { find, LONGEST_NAME } from "../../packs/pack-index.ts";
import type { LibraryItem } from "../../packs/records.ts";
import { quote } from "../messages/markup.ts";
import type { InteractionContext } from "./context.ts";
import { requesterOf, tidyName } from "./options.ts";
import { UploadQueue } from "./upload-queue.ts";

const queue = new UploadQueue();

/** Sends the chosen items as files that load again. With none named, sends the default pack. */
export async function exportFiles(
  context: InteractionContext,
  names: readonly ItemName[],
): Promise<void> {
  if (!context.reply.canAttach) throw refused("permission.attach");
  await queue.run(context, () => send(context, names));
}

async function send(
  { bot, interaction, request, reply, translator }: InteractionContext,
  names: readonly ItemName[],
): Promise<void> {
  const { scopeId } = request.place;
  const { items, defaults } = await bot.library.listing(requesterOf(interaction, scopeId));
  const chosen = names.map(({ kind, name }) => find(items, kind, name));
  for (const item of chosen.length > 0 ? chosen : [defaults.puzzles]) {
    const files =
      item.kind === "wheel"
        ? [
            exportWheel(await bot.contents.wedges(scopeId, item.id), {
              name: item.name,
              hidden: item.hidden,
            }),
          ]
        : inParts(await bot.contents.puzzles(scopeId, item), item);
    const stem = item.name.replace(/[^\p{L}\p{N}_-]+/gu, "_");
    for (const [at, { extension, text }] of files.entries()) {
      const [name, part, parts] = [quote(item.name), at + 1, files.length];
      await reply.tell({
        content:
          parts > 1
            ? translator.say("files.exportedPart", { name, part, parts })
            : translator.say("files.exported", { name, kind: item.kind }),
        files: [
          {
            name: `${stem}${parts > 1 ? `-${part}` : ""}.${extension}`,
            data: Buffer.from(text),
          },
        ],
      });
    }
  }
}

/**
 * Writing the category on every line can make a pack too large for one file. Each part then has a
 * name of its own, or loading the second would replace the first.
 */
function inParts(
  puzzles: readonly Puzzle[],
  { name, language, hidden }: LibraryItem,
): ExportedFile[] {
  for (let parts = 1; ; parts *= 2) {
    const size = Math.ceil(puzzles.length / parts);
    const files = Array.from({ length: parts }, (_, at) => {
      const suffix = parts > 1 ? `-${at + 1}` : "";
      const partName = tidyName(name.slice(0, LONGEST_NAME - suffix.length)) + suffix;
      const part = puzzles.slice(at * size, (at + 1) * size);
      return exportPuzzles(part, { name: partName, language, hidden });
    });
    if (files.every(({ text }) => Buffer.byteLength(text) <= LIMITS.fileBytes)) return files;
  }
}
