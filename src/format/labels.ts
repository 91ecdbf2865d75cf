import type { board } from "../language/en/board.ts";
import type { ValuesFor } from "../language/message.ts";
import type { Translator } from "../language/translator.ts";
import { fill, wrap } from "./text.ts";

type BoardCode = keyof typeof board;

/** The board's messages that have no placeholder. */
export type Label = { [C in BoardCode]: ValuesFor<C> extends [] ? C : never }[BoardCode];

/** A label in as many lines as its translation needs. */
export function label(code: Label, translator: Translator): string[] {
  return wrap(translator.say(code));
}

/** A label followed by its values, on one line if they fit. */
export function labelled(code: Label, pieces: readonly string[], translator: Translator): string[] {
  return fill([...label(code, translator), ...pieces], " ");
}
