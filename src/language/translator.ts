import { IntlMessageFormat, type Options } from "intl-messageformat";
import { LANGUAGES, type Language } from "../engine/vocabulary.ts";
import { CATALOGUES } from "./catalogues.ts";
import type { Code, Message, Value, ValuesFor } from "./message.ts";

type Quote = (usersText: string) => string;

const unquoted: Quote = (text) => text;

/** Formats the catalogue's messages in one language. */
export class Translator {
  readonly language: Language;
  readonly #locale: string;
  readonly #numbers: Intl.NumberFormat;
  readonly #lists: Intl.ListFormat;
  readonly #options: Options;
  readonly #compiled = new Map<Code, IntlMessageFormat>();

  constructor(language: Language) {
    this.language = language;
    // British lists have no comma before their "and".
    this.#locale = language === "en" ? "en-GB" : language;
    this.#numbers = new Intl.NumberFormat(this.#locale);
    this.#lists = new Intl.ListFormat(this.#locale);
    const plurals = {
      cardinal: new Intl.PluralRules(this.#locale),
      ordinal: new Intl.PluralRules(this.#locale, { type: "ordinal" }),
    };
    this.#options = {
      // Discord's `<t:...>` and `</command>` would be taken for tags.
      ignoreTag: true,
      // Shared by all messages. By default each has its own, and is slow to look them up.
      formatters: {
        getNumberFormat: (locale, style) =>
          style ? new Intl.NumberFormat(locale, style as Intl.NumberFormatOptions) : this.#numbers,
        getPluralRules: (_, options) => plurals[options?.type ?? "cardinal"],
        getDateTimeFormat: (locale, style) => new Intl.DateTimeFormat(locale, style),
      },
    };
  }

  /** Values are inserted as they are, so escape any that a user wrote first. */
  say<C extends Code>(code: C, ...[values]: ValuesFor<C>): string {
    return this.#format(code, values as Message["values"], unquoted);
  }

  /** For a message from a layer that knows no markup: `quote` escapes each text value. */
  format({ code, values }: Message, quote: Quote = unquoted): string {
    return this.#format(code, values, quote);
  }

  number(value: number): string {
    return this.#numbers.format(value);
  }

  /** "Ann", "Ann and Bob", "Ann, Bob and Cat". */
  list(items: readonly string[]): string {
    return this.#lists.format(items);
  }

  #format(code: Code, values: Message["values"], quote: Quote): string {
    const pattern = CATALOGUES[this.language][code];
    if (!values) return pattern;
    const compiled =
      this.#compiled.get(code) ??
      new IntlMessageFormat(pattern, this.#locale, undefined, this.#options);
    this.#compiled.set(code, compiled);
    const filled: Record<string, string | number> = {};
    for (const name in values) filled[name] = this.#fill(values[name] ?? "", quote);
    return compiled.format(filled) as string;
  }

  #fill(value: Value, quote: Quote): string | number {
    if (typeof value === "number") return value;
    if (typeof value === "string") return quote(value);
    if ("markup" in value) return value.markup;
    if ("code" in value) return this.format(value, quote);
    return this.list(value.map((item) => String(this.#fill(item, quote))));
  }
}

const translators = new Map<Language, Translator>();

export function translatorFor(language: Language): Translator {
  const translator = translators.get(language) ?? new Translator(language);
  translators.set(language, translator);
  return translator;
}

/** The language of one of Discord's locales, such as "pt-BR", if the catalogue has it. */
export function languageOfLocale(locale: string | null | undefined): Language | undefined {
  const code = locale?.split("-")[0];
  return LANGUAGES.find((language) => language === code);
}
