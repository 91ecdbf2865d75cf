import type { Puzzle } from "../../engine/vocabulary.ts";
import { type ExportedFile, exportPuzzles, exportWheel } from "../../packs/export.ts";
import type { Choice } from "../../packs/library.ts";
import { LIMITS } from "../../packs/limits.ts";
import { find } from "../../packs/shelf.ts";
import { ITEM_NOUNS } from "../messages/library.ts";
import { quote } from "../messages/markup.ts";
import type { Call } from "./call.ts";

/** Sends the chosen items as files that load again. With no choice, sends the default pack. */
export async function exportFiles(
  { bot, request, reply }: Call,
  choices: readonly Choice[],
): Promise<void> {
  if (!reply.canAttach) {
    await reply.tell(
      "I need **Attach Files** in this channel to send a file. Allow it, or use another channel.",
    );
    return;
  }
  const { serverId } = request.place;
  const { items, defaults } = await bot.library.catalogue(serverId);
  const chosen = choices.map(({ kind, name }) => find(items, kind, name));
  for (const item of chosen.length > 0 ? chosen : [defaults.puzzles]) {
    const files =
      item.kind === "wheel"
        ? [exportWheel(await bot.contents.wedges(serverId, item.id))]
        : inParts(await bot.contents.puzzles(serverId, item));
    const stem = item.name.replace(/[^\p{L}\p{N}_-]+/gu, "_");
    for (const [at, { extension, text }] of files.entries()) {
      const part = files.length > 1 ? `${at + 1} of ${files.length}` : "";
      await reply.tell({
        content: `Here is the ${ITEM_NOUNS[item.kind]} **${quote(item.name)}**${part && `, part ${part}`}.`,
        file: { name: `${stem}${part && `-${at + 1}`}.${extension}`, data: Buffer.from(text) },
      });
    }
  }
}

/** Writing the category on every line can make a pack larger than the file that it came from. */
function inParts(puzzles: readonly Puzzle[]): ExportedFile[] {
  const file = exportPuzzles(puzzles);
  if (Buffer.byteLength(file.text) <= LIMITS.fileBytes) return [file];
  const half = Math.ceil(puzzles.length / 2);
  return [...inParts(puzzles.slice(0, half)), ...inParts(puzzles.slice(half))];
}
