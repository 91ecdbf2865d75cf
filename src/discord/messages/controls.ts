import {
  type APIButtonComponentWithCustomId,
  type APIModalInteractionResponseCallbackData,
  type APISelectMenuOption,
  type APITextInputComponent,
  ButtonStyle,
  ComponentType,
  TextInputStyle,
} from "discord.js";
import { ALPHABETS } from "../../engine/alphabets.ts";
import type { View } from "../../engine/view.ts";
import { cut, sanitize } from "../../format/text.ts";
import type { Translator } from "../../language/translator.ts";
import { LIMITS } from "../../packs/limits.ts";
import type { Row } from "./markup.ts";

export type Button = APIButtonComponentWithCustomId;
type Modal = APIModalInteractionResponseCallbackData;

const BUTTONS_IN_A_ROW = 5;
const LONGEST_ANSWER = 400;
const LONGEST_INPUT = 4000;
const LONGEST_DESCRIPTION = 100;
/** `cut` allows two code units a column, and a label holds 45. */
const LABEL_WIDTH = 22;

/** The one text input of any modal. */
const TEXT_FIELD = "answer";

export function button(
  label: string,
  customId: string,
  style: Button["style"] = ButtonStyle.Secondary,
  isPossible = true,
): Button {
  const made: Button = { type: ComponentType.Button, style, label, custom_id: customId };
  if (!isPossible) made.disabled = true;
  return made;
}

export function buttonRows(buttons: readonly Button[]): Row[] {
  const rows: Row[] = [];
  for (let at = 0; at < buttons.length; at += BUTTONS_IN_A_ROW) {
    rows.push({
      type: ComponentType.ActionRow,
      components: buttons.slice(at, at + BUTTONS_IN_A_ROW),
    });
  }
  return rows;
}

/** A row with one menu, from which one option is picked. */
export function selectRow(
  customId: string,
  placeholder: string,
  options: APISelectMenuOption[],
): Row {
  const select = {
    type: ComponentType.StringSelect,
    custom_id: customId,
    placeholder,
    options,
  } as const;
  return { type: ComponentType.ActionRow, components: [select] };
}

/** The puzzle as "T _ E / _ N D", for where the board itself is out of sight. */
export function onOneLine({ tiles }: View): string {
  return tiles.map((tile) => (tile === " " ? "/" : tile)).join(" ");
}

/** A modal covers the board on a phone, so it repeats the puzzle when that is at hand. */
export function solveModal(customId: string, translator: Translator, view?: View): Modal {
  const spaced = view ? onOneLine(view) : "";
  const { letters } = ALPHABETS[view?.language ?? "en"];
  const doAccentsMatter = letters !== letters.normalize("NFD");
  const hint = view && cut(sanitize(view.hint), LABEL_WIDTH);
  return modal(customId, translator.say("modal.solve.title"), {
    label: hint || translator.say("modal.solve.label"),
    description: spaced !== "" && spaced.length <= LONGEST_DESCRIPTION ? spaced : undefined,
    style: TextInputStyle.Short,
    placeholder: translator.say(
      doAccentsMatter ? "modal.solve.placeholderExact" : "modal.solve.placeholder",
    ),
    max_length: LONGEST_ANSWER,
  });
}

export function hostModal(customId: string, translator: Translator, draft?: string): Modal {
  return modal(customId, translator.say("modal.host.title"), {
    label: translator.say("modal.host.label"),
    description: translator.say("modal.host.description", { most: LIMITS.typedPuzzles }),
    style: TextInputStyle.Paragraph,
    placeholder: translator.say("modal.host.placeholder"),
    max_length: LONGEST_INPUT,
    value: draft || undefined,
  });
}

type Input = Pick<APITextInputComponent, "style" | "placeholder" | "max_length" | "value">;

export function modal(
  customId: string,
  title: string,
  { label, description, ...input }: Input & { label: string; description: string | undefined },
): Modal {
  const component = { type: ComponentType.TextInput, custom_id: TEXT_FIELD, ...input } as const;
  return {
    custom_id: customId,
    title,
    components: [{ type: ComponentType.Label, label, description, component }],
  };
}
