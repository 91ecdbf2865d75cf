import type { Puzzle } from "../../engine/vocabulary.ts";
import { refused } from "../../language/message.ts";
import { type ExportedFile, exportPuzzles, exportWheel } from "../../packs/export.ts";
import type { Choice } from "../../packs/library.ts";
import { LIMITS } from "../../packs/limits.ts";
import { find } from "../../packs/shelf.ts";
import { quote } from "../messages/markup.ts";
import type { InteractionContext } from "./context.ts";
import { askerOf } from "./options.ts";
import { UploadQueue } from "./upload-queue.ts";

const turns = new UploadQueue();

/** Sends the chosen items as files that load again. With no choice, sends the default pack. */
export async function exportFiles(
  context: InteractionContext,
  choices: readonly Choice[],
): Promise<void> {
  if (!context.reply.canAttach) throw refused("permission.attach");
  await turns.run(context, () => send(context, choices));
}

async function send(
  { bot, interaction, request, reply, translator }: InteractionContext,
  choices: readonly Choice[],
): Promise<void> {
  const { serverId } = request.place;
  const { items, defaults } = await bot.library.holdings(askerOf(interaction, serverId));
  const chosen = choices.map(({ kind, name }) => find(items, kind, name));
  for (const item of chosen.length > 0 ? chosen : [defaults.puzzles]) {
    const files =
      item.kind === "wheel"
        ? [exportWheel(await bot.contents.wedges(serverId, item.id))]
        : inParts(await bot.contents.puzzles(serverId, item));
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

/** Writing the category on every line can make a pack larger than the file that it came from. */
function inParts(puzzles: readonly Puzzle[]): ExportedFile[] {
  const file = exportPuzzles(puzzles);
  if (Buffer.byteLength(file.text) <= LIMITS.fileBytes) return [file];
  const half = Math.ceil(puzzles.length / 2);
  return [...inParts(puzzles.slice(0, half)), ...inParts(puzzles.slice(half))];
}
