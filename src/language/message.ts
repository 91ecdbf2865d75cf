import type { GetICUArgs } from "@schummar/icu-type-parser";
import type { en } from "./en/index.ts";

/** The name of one message in the catalogue. */
export type Code = keyof typeof en;

/** A language's wording of each message, in ICU syntax, with the same placeholders as English. */
export type Catalogue = Readonly<Record<Code, string>>;

/** One file of a catalogue, which must have every message of the English file of the same name. */
export type Translation<English> = Readonly<Record<keyof English, string>>;

/**
 * What can fill a placeholder. A list is read out as "a, b and c". `markup` is the bot's own, such as
 * a link or a mention, and is never escaped.
 */
export type Value =
  string | number | Message | { readonly markup: string } | readonly (string | number | Message)[];

type Placeholders<C extends Code> = GetICUArgs<
  (typeof en)[C],
  { ICUArgument: Value; ICUNumberArgument: number }
>;

/** The arguments that follow a code: its placeholders' values, if it has any. */
export type ValuesFor<C extends Code> = C extends unknown
  ? (typeof en)[C] extends `${string}{${string}`
    ? [values: Placeholders<C>]
    : []
  : never;

/** Something to say, not yet in any language. It is plain JSON, so it can cross threads. */
export interface Message {
  readonly code: Code;
  readonly values?: Readonly<Record<string, Value>>;
}

export function message<C extends Code>(code: C, ...[values]: ValuesFor<C>): Message {
  return values ? { code, values: values as Message["values"] } : { code };
}

/** A request that changed nothing. Whoever faces the member puts its reason into words. */
export class Refused extends Error {
  override readonly name = "Refused";
  readonly reason: Message;

  constructor(reason: Message) {
    super(reason.code);
    this.reason = reason;
  }
}

export function refused<C extends Code>(code: C, ...values: ValuesFor<C>): Refused {
  return new Refused(message(code, ...values));
}
