import { type Formatters, IntlMessageFormat } from "intl-messageformat";
import { LANGUAGES, type Language } from "../engine/vocabulary.ts";
import { CATALOGUES } from "./catalogues.ts";
import type { Code, Message, Value, ValuesFor } from "./message.ts";

type Quote = (usersText: string) => string;
type Compiled = (values: NonNullable<Message["values"]>, quote: Quote) => string;

/** The parser's numbers for literal text, and for a placeholder with no format. */
const TEXT = 0;
const BLANK = 1;

/** Discord's `<t:...>` and `</command>` would be taken for tags. */
const NO_TAGS = { ignoreTag: true } as const;
const asItIs: Quote = (text) => text;

// Nearly every number in a sentence is a small count, for which asking ICU costs more than the rest.

function isSmall(value: number): boolean {
  return Number.isInteger(value) && value >= 0 && value < 1000;
}

class Numbers extends Intl.NumberFormat {
  override format(value: number): string {
    return isSmall(value) ? String(value) : super.format(value);
  }
}

class Plurals extends Intl.PluralRules {
  readonly #known: Intl.LDMLPluralRule[] = [];

  override select(count: number): Intl.LDMLPluralRule {
    if (!isSmall(count)) return super.select(count);
    this.#known[count] ??= super.select(count);
    return this.#known[count];
  }
}

/** The catalogue in one language. */
export class Translator {
  readonly language: Language;
  readonly #locale: string;
  readonly #numbers: Intl.NumberFormat;
  readonly #formatters: Formatters;
  readonly #compiled = new Map<Code, Compiled>();
  #lists: Intl.ListFormat | undefined;

  constructor(language: Language) {
    this.language = language;
    // British lists have no comma before their "and".
    this.#locale = language === "en" ? "en-GB" : language;
    this.#numbers = new Numbers(this.#locale);
    const plurals = new Plurals(this.#locale);
    this.#formatters = {
      getNumberFormat: () => this.#numbers,
      getPluralRules: () => plurals,
      getDateTimeFormat: (...options) => new Intl.DateTimeFormat(...options),
    };
  }

  /** Text among the values goes in as it is, so quote what a user wrote first. */
  say<C extends Code>(code: C, ...[values]: ValuesFor<C>): string {
    return this.#format(code, values as Message["values"], asItIs);
  }

  /** A message from a layer that knows no markup, so all text among its values is quoted. */
  format({ code, values }: Message, quote: Quote = asItIs): string {
    return this.#format(code, values, quote);
  }

  number(value: number): string {
    return this.#numbers.format(value);
  }

  /** "Ann", "Ann and Bob", "Ann, Bob and Cat". */
  list(items: readonly string[]): string {
    this.#lists ??= new Intl.ListFormat(this.#locale);
    return this.#lists.format(items);
  }

  #format(code: Code, values: Message["values"], quote: Quote): string {
    if (!values) return this.#patternOf(code);
    let compiled = this.#compiled.get(code);
    if (!compiled) {
      compiled = this.#compile(this.#patternOf(code));
      this.#compiled.set(code, compiled);
    }
    return compiled(values, quote);
  }

  #patternOf(code: Code): string {
    return CATALOGUES[this.language][code];
  }

  #compile(pattern: string): Compiled {
    const options = { ...NO_TAGS, formatters: this.#formatters };
    const icu = new IntlMessageFormat(pattern, this.#locale, undefined, options);
    const general: Compiled = (values, quote) => {
      const filled: Record<string, string | number> = {};
      for (const name in values) filled[name] = this.#fill(values[name] ?? "", quote);
      return icu.format(filled) as string;
    };
    // Most of a board's sentences only have blanks to fill, which needs none of ICU's machinery.
    const parts = icu.getAst();
    if (!parts.every((part) => part.type === TEXT || part.type === BLANK)) return general;
    return (values, quote) => {
      let text = "";
      for (const part of parts) {
        if (part.type === TEXT) text += part.value;
        else if (part.value in values) text += this.#fill(values[part.value] ?? "", quote);
        else return general(values, quote);
      }
      return text;
    };
  }

  #fill(value: Value, quote: Quote): string | number {
    if (typeof value === "number") return value;
    if (typeof value === "string") return quote(value);
    if ("code" in value) return this.format(value, quote);
    return this.list(value.map((item) => String(this.#fill(item, quote))));
  }
}

const made = new Map<Language, Translator>();

export function translatorFor(language: Language): Translator {
  const translator = made.get(language) ?? new Translator(language);
  made.set(language, translator);
  return translator;
}

/** The language of one of Discord's locales, such as "pt-BR", if the catalogue has it. */
export function languageOfLocale(locale: string | null | undefined): Language | undefined {
  const code = locale?.split("-")[0];
  return LANGUAGES.find((language) => language === code);
}
