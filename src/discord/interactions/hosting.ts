import { ButtonStyle } from "discord.js";
import { seatingFor } from "../../games/tables/plan.ts";
import { Refused, refused } from "../../language/message.ts";
import { readTypedPuzzles } from "../../packs/read/typed.ts";
import { StoreUnavailable } from "../../store/errors.ts";
import { TOO_SLOW, unlessSlow } from "../../support/time.ts";
import { type HostWishes, hostId } from "../custom-id.ts";
import { button, buttonRows, hostModal } from "../messages/controls.ts";
import { blockMessages, MESSAGE_LIMIT, quote } from "../messages/markup.ts";
import { requireGameChannel } from "../permissions.ts";
import type { Call } from "./call.ts";
import { MODAL_WAIT_MS, startGame } from "./playing.ts";

// A host types their puzzles in a modal, and nothing that they typed is lost to a refusal.

/** Whatever can be refused beforehand is, so that the host does not type in vain. */
export async function askForPuzzles(call: Call, wishes: HostWishes): Promise<void> {
  const { bot, request, reply, words } = call;
  seatingFor(request.member, wishes, true);
  bot.games.checkFree(request);
  // The box opens with any puzzles of theirs that never got played, if the store is quick.
  const finding = unlessSlow(
    MODAL_WAIT_MS,
    bot.games.hostDraftOf(request).catch(() => ""),
  );
  const [draft] = await Promise.all([finding, requireGameChannel(call)]);
  await reply.openModal(hostModal(hostId("open", wishes), words, draft === TOO_SLOW ? "" : draft));
}

export async function reopenPuzzles(call: Call, wishes: HostWishes): Promise<void> {
  const { bot, request, reply, words } = call;
  const draft = await unlessSlow(MODAL_WAIT_MS, bot.games.hostDraftOf(request));
  if (draft === TOO_SLOW) throw refused("reply.tooLateToOpen");
  await reply.openModal(hostModal(hostId("open", wishes), words, draft));
}

export async function hostGame(call: Call, wishes: HostWishes, text: string): Promise<void> {
  const { bot, request, reply, words } = call;
  try {
    const problems = await startOrExplain(call, wishes, text);
    if (problems.length === 0) return;
    await bot.games.keepHostDraft(request, text);
    const closing = words.say("host.kept");
    while ([...problems, closing].join("\n").length > MESSAGE_LIMIT) problems.pop();
    const mend = button(
      words.say("button.editPuzzles"),
      hostId("mend", wishes),
      ButtonStyle.Primary,
    );
    await reply.updateOrTell({
      content: [...problems, closing].join("\n"),
      rows: buttonRows([mend]),
    });
  } catch (error) {
    if (error instanceof Refused) throw error;
    await reply.tellAll(blockMessages(text.split("\n"), words.say("host.notKept")));
    if (!(error instanceof StoreUnavailable)) throw error;
  }
}

/** What stood in the game's way, which is nothing if it has opened. */
async function startOrExplain(call: Call, wishes: HostWishes, text: string): Promise<string[]> {
  const { bot, request, words } = call;
  const serverLanguage = await bot.settings.languageOf(request.place.serverId);
  const reading = readTypedPuzzles(text, { serverLanguage });
  if (!reading.ok) {
    return reading.problems.map(({ line, message }) => {
      const problem = words.tell(message, quote);
      return line === null ? problem : words.say("host.line", { line, problem });
    });
  }
  try {
    call.closing.throwIfAborted();
    await startGame(call, {
      ...wishes,
      typed: { puzzles: reading.entries, language: reading.language },
    });
    return [];
  } catch (error) {
    if (!(error instanceof Refused) || error.reason.code === "table.repeated") throw error;
    return [words.tell(error.reason, quote)];
  }
}
