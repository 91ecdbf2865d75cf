import { Refused, refused } from "../../language/message.ts";
import { withId } from "../../packs/suggestions.ts";
import { quote } from "../messages/markup.ts";
import { editModal, reviewPost } from "../messages/review.ts";
import type { CommandContext, InteractionContext } from "./context.ts";
import type { Press } from "./incoming.ts";
import { withModalTimeout } from "./solving.ts";

// Members suggest puzzles, and reviewers approve them. Every reply is private, since it has an answer.

export async function suggestPuzzle(context: CommandContext): Promise<void> {
  const { bot, interaction, request, reply, translator } = context;
  if (!interaction.guildId) throw refused("suggest.onlyInServers");
  const puzzle = await bot.library.suggestions.add(request.place.scopeId, request.member, {
    category: interaction.options.getString("category", true),
    phrase: interaction.options.getString("phrase", true),
    isByModerator: request.isModerator === true,
  });
  const [category, phrase] = [quote(puzzle.category), quote(puzzle.phrase)];
  await reply.tell(translator.say("suggest.thanks", { category, phrase }));
}

export async function openReview(context: CommandContext): Promise<void> {
  if (!context.interaction.guildId) throw refused("suggest.onlyInServers");
  await requireReviewer(context);
  await showNext(context, "");
}

/** A button under a suggestion, or the modal that Edit opens. */
export async function pressReview(context: InteractionContext<Press>): Promise<void> {
  const [, action = "", id = ""] = context.interaction.customId.split(":");
  await requireReviewer(context);
  try {
    if (action === "edit") await openEditor(context, id);
    else await showNext(context, await decide(context, action, id));
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    const { translator, interaction } = context;
    const reason = translator.format(error.reason, quote);
    if (error.reason.code === "review.gone") return showNext(context, reason);
    // A refused edit is repeated, so that it need not be typed again.
    await context.reply.tell(
      [reason, ...interaction.inputs.map((it) => `> ${quote(it)}`)].join("\n"),
    );
  }
}

async function requireReviewer({ bot, request }: InteractionContext): Promise<void> {
  if (request.isManager) return;
  const { hostRoleId } = await bot.settings.of(request.place.scopeId);
  if (hostRoleId === null || !request.roleIds?.includes(hostRoleId)) {
    throw refused("review.notAllowed");
  }
}

/** Returns what to tell the reviewer about it. */
async function decide(
  { bot, interaction, request, translator }: InteractionContext<Press>,
  action: string,
  id: string,
): Promise<string> {
  const { suggestions } = bot.library;
  const { scopeId } = request.place;
  switch (action) {
    case "approve": {
      const { puzzle, pack } = await suggestions.approve(scopeId, id);
      const added = translator.say("library.added", {
        phrase: quote(puzzle.phrase),
        category: quote(puzzle.category),
        name: quote(pack.name),
        count: pack.count,
      });
      return pack.count === 1 ? `${added} ${translator.say("library.howToPlay")}` : added;
    }
    case "reject":
      await suggestions.reject(scopeId, id);
      return translator.say("review.rejected");
    case "save": {
      const [category = "", phrase = ""] = interaction.inputs;
      const isByModerator = request.isModerator === true;
      await suggestions.edit(scopeId, id, { category, phrase, isByModerator });
      return translator.say("review.edited");
    }
    default:
      await suggestions.postpone(scopeId, id);
      return "";
  }
}

async function openEditor(context: InteractionContext, id: string): Promise<void> {
  const { bot, request, reply, translator } = context;
  const waiting = await withModalTimeout(bot.library.suggestions.waiting(request.place.scopeId));
  if (!waiting) throw refused("reply.tooLateToOpen");
  await reply.openModal(editModal(withId(waiting, id), translator));
}

async function showNext(context: InteractionContext, outcome: string): Promise<void> {
  const { bot, request, reply, translator } = context;
  const waiting = await bot.library.suggestions.waiting(request.place.scopeId);
  await reply.updateOrTell(reviewPost(waiting, outcome, translator));
}
