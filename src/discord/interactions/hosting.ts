import { ButtonStyle } from "discord.js";
import { checkOptions } from "../../games/matches/config.ts";
import { message, Refused, refused } from "../../language/message.ts";
import { readTypedPuzzles } from "../../packs/read/typed.ts";
import { StoreUnavailable } from "../../store/errors.ts";
import { isObscene } from "../../support/profanity.ts";
import { type HostOptions, hostId } from "../custom-id.ts";
import { button, buttonRows, hostModal } from "../messages/controls.ts";
import { blockMessages, MESSAGE_LIMIT, quote } from "../messages/markup.ts";
import { requireGameChannel } from "../permissions.ts";
import type { InteractionContext } from "./context.ts";
import { requesterOf } from "./options.ts";
import { startGame } from "./playing.ts";
import { withModalTimeout } from "./solving.ts";

// A host types their puzzles in a modal. If the game cannot start, the text is kept as a draft.

/**
 * Runs every check that it can before it opens the modal, so that the host does not type in vain.
 */
export async function askForPuzzles(
  context: InteractionContext,
  options: HostOptions,
): Promise<void> {
  const { bot, request, reply, translator } = context;
  checkOptions(request.member, options, true);
  bot.matches.requireFreeChannel(request);
  // The box opens with any puzzles of theirs that never got played, if the store is quick.
  const reading = bot.hostDrafts
    .read(request.place.scopeId, request.member.id)
    .catch(() => undefined);
  const [draft] = await Promise.all([
    withModalTimeout(reading),
    withModalTimeout(requireHostRole(context)),
    requireGameChannel(context),
  ]);
  const customId = hostId("open", { ...options, draftTag: draft?.tag });
  await reply.openModal(hostModal(customId, translator, draft?.text));
}

/** Plays a stored pack in its file's order, so that a night can be prepared ahead. */
export async function hostPack(
  context: InteractionContext,
  { language, ...options }: HostOptions,
  packName: string,
): Promise<void> {
  const { bot, interaction, request } = context;
  await requireHostRole(context);
  const requester = requesterOf(interaction, request.place.scopeId);
  const typed = await bot.library.puzzlesInOrder(requester, packName);
  // A pack's puzzles were checked against its own alphabet, and may not fit another.
  if (language && language !== typed.language) {
    throw refused("host.packLanguage", { language: message(`language.${typed.language}`) });
  }
  await startGame(context, { ...options, typed });
}

/** Where the server has a host role, only its members and moderators may host. */
async function requireHostRole({ bot, request }: InteractionContext): Promise<void> {
  const { hostRoleId } = await bot.settings.of(request.place.scopeId);
  if (hostRoleId === null || request.isModerator || request.roleIds?.includes(hostRoleId)) return;
  throw refused("host.needsRole");
}

export async function reopenPuzzles(
  context: InteractionContext,
  options: HostOptions,
): Promise<void> {
  const { bot, request, reply, translator } = context;
  const draft = await withModalTimeout(
    bot.hostDrafts.read(request.place.scopeId, request.member.id),
  );
  if (!draft) throw refused("reply.tooLateToOpen");
  const customId = hostId("open", { ...options, draftTag: draft.tag });
  await reply.openModal(hostModal(customId, translator, draft.text));
}

export async function hostGame(
  context: InteractionContext,
  options: HostOptions,
  text: string,
): Promise<void> {
  const { bot, request, reply, translator } = context;
  try {
    const problems = await startOrExplain(context, options, text);
    if (problems.length === 0) return;
    await bot.hostDrafts.save(request.place.scopeId, request.member.id, text, options.draftTag);
    const closing = translator.say("host.kept");
    while ([...problems, closing].join("\n").length > MESSAGE_LIMIT) problems.pop();
    const editButton = button(
      translator.say("button.editPuzzles"),
      hostId("mend", options),
      ButtonStyle.Primary,
    );
    await reply.updateOrTell({
      content: [...problems, closing].join("\n"),
      rows: buttonRows([editButton]),
    });
  } catch (error) {
    if (error instanceof Refused) throw error;
    await reply.tellAll(blockMessages(text.split("\n"), translator.say("host.notKept")));
    if (!(error instanceof StoreUnavailable)) throw error;
  }
}

/** Starts the game and returns an empty list, or returns the problems that prevented it. */
async function startOrExplain(
  context: InteractionContext,
  { language, ...options }: HostOptions,
  text: string,
): Promise<string[]> {
  const { bot, request, translator } = context;
  const serverLanguage = await bot.settings.languageOf(request.place.scopeId);
  const reading = readTypedPuzzles(text, { serverLanguage, language: language ?? undefined });
  if (!reading.ok) {
    return reading.problems.map(({ line, message: reason }) => {
      const problem = translator.format(reason, quote);
      return line === null ? problem : translator.say("host.line", { line, problem });
    });
  }
  if (!request.isModerator) {
    const problems: string[] = [];
    for (const { category, phrase } of reading.entries) {
      const puzzle = `${category}: ${phrase}`;
      if (await isObscene(puzzle, reading.language)) {
        problems.push(translator.say("host.obscene", { puzzle: quote(puzzle) }));
      }
    }
    if (problems.length > 0) return problems;
  }
  try {
    context.shutdownSignal.throwIfAborted();
    await requireHostRole(context);
    await startGame(context, {
      ...options,
      typed: { puzzles: reading.entries, language: reading.language },
    });
    return [];
  } catch (error) {
    if (!(error instanceof Refused) || error.reason.code === "match.repeated") throw error;
    return [translator.format(error.reason, quote)];
  }
}
