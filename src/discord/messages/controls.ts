import {
  type APIButtonComponentWithCustomId,
  type APIModalInteractionResponseCallbackData,
  type APITextInputComponent,
  ButtonStyle,
  ComponentType,
  TextInputStyle,
} from "discord.js";
import { ALPHABETS } from "../../engine/alphabets.ts";
import { MODES } from "../../engine/modes/index.ts";
import type { View } from "../../engine/view.ts";
import { cut, inert } from "../../format/text.ts";
import type { StartOptions } from "../../games/matches/commands.ts";
import type { Translator } from "../../language/translator.ts";
import { LIMITS } from "../../packs/limits.ts";
import { boardId, rematchId, type Target } from "../custom-id.ts";
import type { Row } from "./markup.ts";

type Button = APIButtonComponentWithCustomId;
type Modal = APIModalInteractionResponseCallbackData;

const BUTTONS_IN_A_ROW = 5;
const BUTTONS_IN_A_MESSAGE = 25;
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

/** Only the moves that are possible, so that a mis-tap never costs a turn. Quit comes last. */
export function boardControls(view: View, target: Target, translator: Translator): Row[] {
  const isComputers = view.turn !== null && view.seats[view.turn]?.level !== null;
  const moves = isComputers ? [] : moveControls(view, target, translator);
  const isPicking = !isComputers && view.pickable !== "";
  if (!view.canJoin || isPicking) return moves;
  return [
    ...moves,
    ...buttonRows([button(translator.say("button.join"), boardId(target, "join"))]),
  ];
}

function moveControls(view: View, target: Target, translator: Translator): Row[] {
  const { phase, turn } = view;
  const { Primary, Success, Danger } = ButtonStyle;
  const { vowelPrice, seating } = MODES[view.mode];
  const quit = button(translator.say("button.quit"), boardId(target, "quit"));
  const solve = button(translator.say("button.solve"), boardId(target, "solve"), Success);
  switch (phase.kind) {
    case "menu": {
      const spin = button(
        translator.say("button.spin"),
        boardId(target, "spin"),
        Primary,
        view.canSpin,
      );
      if (vowelPrice === null) return buttonRows([solve, spin, quit]);
      const vowels = boardId(target, "vowels");
      const buy = button(translator.say("button.buyVowel"), vowels, Primary, view.canBuyVowel);
      return buttonRows([solve, spin, buy, quit]);
    }
    case "letter":
    case "bonusPick": {
      const isUsualCall = phase.kind === "letter" && phase.wedge.kind !== "FREE_VOWEL";
      const all = isUsualCall
        ? ALPHABETS[view.language][MODES[view.mode].spinCalls]
        : view.pickable;
      if (all.length < BUTTONS_IN_A_MESSAGE) {
        return buttonRows([...letterButtons(view, target, "letter"), quit]);
      }
      return [...letterSelects(all, view, target, translator), ...buttonRows([quit])];
    }
    case "vowel":
      return [
        ...buttonRows(letterButtons(view, target, "vowel")),
        ...buttonRows([button(translator.say("button.back"), boardId(target, "back")), quit]),
      ];
    case "tossUp":
      return buttonRows([
        turn === null
          ? button(translator.say("button.buzz"), boardId(target, "buzz"), Danger)
          : solve,
      ]);
    case "bonusSolve":
      return buttonRows([solve]);
    case "crowd":
    case "together":
      return buttonRows([solve, quit]);
    case "between": {
      if (seating === "open") return buttonRows([quit]);
      const label = translator.say(phase.asks ? "button.playAgain" : "button.nextPuzzle");
      return buttonRows([button(label, boardId(target, "again"), Success), quit]);
    }
    case "dealing":
    case "over":
      return [];
  }
}

function letterButtons(view: View, target: Target, verb: "letter" | "vowel"): Button[] {
  return [...view.pickable].map((letter) =>
    button(letter, boardId(target, verb, letter), ButtonStyle.Primary),
  );
}

/** Each half of the alphabet keeps its own select, however many letters have gone. */
function letterSelects(
  all: string,
  { pickable }: View,
  target: Target,
  translator: Translator,
): Row[] {
  const middle = Math.ceil(all.length / 2);
  return [all.slice(0, middle), all.slice(middle)].flatMap((half): Row[] => {
    const offered = [...half].filter((letter) => pickable.includes(letter));
    if (offered.length === 0) return [];
    const [first, last] = [half.charAt(0), half.slice(-1)];
    const select = {
      type: ComponentType.StringSelect,
      custom_id: boardId(target, "letter", `${first}-${last}`),
      placeholder: translator.say("select.letters", { first, last }),
      options: offered.map((letter) => ({ label: letter, value: letter })),
    } as const;
    return [{ type: ComponentType.ActionRow, components: [select] }];
  });
}

export function rematchControls(options: StartOptions | null, translator: Translator): Row[] {
  if (!options) return [];
  return buttonRows([
    button(translator.say("button.rematch"), rematchId(options), ButtonStyle.Success),
  ]);
}

export function quitControls(
  target: Target,
  { canEnd, canLeave }: { canEnd: boolean; canLeave: boolean },
  translator: Translator,
): Row[] {
  return buttonRows([
    ...(canEnd
      ? [button(translator.say("button.end"), boardId(target, "end"), ButtonStyle.Danger)]
      : []),
    ...(canLeave ? [button(translator.say("button.justLeave"), boardId(target, "leave"))] : []),
    button(translator.say("button.goBack"), boardId(target, "stay"), ButtonStyle.Primary),
  ]);
}

/** A modal covers the board on a phone, so it repeats the puzzle when that is at hand. */
export function solveModal(customId: string, translator: Translator, view?: View): Modal {
  const spaced = view?.tiles.map((tile) => (tile === " " ? "/" : tile)).join(" ") ?? "";
  const { letters } = ALPHABETS[view?.language ?? "en"];
  const doAccentsMatter = letters !== letters.normalize("NFD");
  const hint = view && cut(inert(view.hint), LABEL_WIDTH);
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

function modal(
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
