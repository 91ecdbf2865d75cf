import {
  type APIModalInteractionResponseCallbackData,
  ButtonStyle,
  ComponentType,
  TextInputStyle,
} from "discord.js";
import type { Translator } from "../../language/translator.ts";
import { LIMITS } from "../../packs/limits.ts";
import type { Suggestion } from "../../packs/suggestions.ts";
import { type Button, button, buttonRows } from "./controls.ts";
import { type Post, quote } from "./markup.ts";

/** The next suggestion with its buttons, under what became of the last one. */
export function reviewPost(
  waiting: readonly Suggestion[],
  outcome: string,
  translator: Translator,
): Post {
  const [next] = waiting;
  const withOutcome = (text: string): string => `${outcome}\n\n${text}`.trim();
  if (!next) return { content: withOutcome(translator.say("review.empty")) };
  const { id, puzzle, author } = next;
  const action = (name: "approve" | "edit" | "reject" | "later", style?: Button["style"]): Button =>
    button(translator.say(`review.${name}`), `review:${name}:${id}`, style);
  return {
    content: withOutcome(
      translator.say("review.next", {
        name: quote(author.name),
        count: waiting.length,
        category: quote(puzzle.category),
        phrase: quote(puzzle.phrase),
      }),
    ),
    rows: buttonRows([
      action("approve", ButtonStyle.Success),
      action("edit"),
      action("reject", ButtonStyle.Danger),
      ...(waiting.length > 1 ? [action("later")] : []),
    ]),
  };
}

export function editModal(
  { id, puzzle }: Suggestion,
  translator: Translator,
): APIModalInteractionResponseCallbackData {
  return {
    custom_id: `review:save:${id}`,
    title: translator.say("review.edit"),
    components: (["category", "phrase"] as const).map((field) => ({
      type: ComponentType.Label,
      label: translator.say(`about.admin.add.${field}`),
      component: {
        type: ComponentType.TextInput,
        custom_id: field,
        style: TextInputStyle.Short,
        max_length: LIMITS.typedLength,
        value: puzzle[field],
      },
    })),
  };
}
