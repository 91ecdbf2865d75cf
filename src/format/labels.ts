import type { board } from "../language/en/board.ts";
import type { ValuesFor } from "../language/message.ts";
import type { Translator } from "../language/translator.ts";
import { fill, wrap } from "./text.ts";

type BoardCode = keyof typeof board;

/** The board's messages that have no placeholder. */
export type Label = { [C in BoardCode]: ValuesFor<C> extends [] ? C : never }[BoardCode];

const MOST_REMEMBERED = 1000;

/** `make`, run once for each key and language: wording costs more than the rest of a board. */
export function remembered<Key, Value>(
  make: (key: Key, translator: Translator) => Value,
): (key: Key, translator: Translator) => Value {
  const byLanguage = new Map<Translator, Map<Key, Value>>();
  return (key, translator) => {
    let known = byLanguage.get(translator);
    if (!known || known.size > MOST_REMEMBERED) {
      known = new Map();
      byLanguage.set(translator, known);
    }
    let value = known.get(key);
    if (value === undefined) {
      value = make(key, translator);
      known.set(key, value);
    }
    return value;
  };
}

/** A label in as many lines as its translation needs. */
export const label = remembered((code: Label, translator): readonly string[] =>
  wrap(translator.say(code)),
);

/** A label and what it names, on the same line as far as that fits. */
export function labelled(code: Label, pieces: readonly string[], translator: Translator): string[] {
  return fill([...label(code, translator), ...pieces], " ");
}
