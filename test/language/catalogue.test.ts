import { IntlMessageFormat } from "intl-messageformat";
import { describe, expect, test } from "vitest";
import { choicesOf } from "../../src/discord/interactions/definitions.ts";
import { LANGUAGES } from "../../src/engine/vocabulary.ts";
import { widthOf } from "../../src/format/text.ts";
import { CATALOGUES } from "../../src/language/catalogues.ts";
import { en } from "../../src/language/en/index.ts";
import { type Code, message } from "../../src/language/message.ts";
import { languageOfLocale, translatorFor } from "../../src/language/translator.ts";
import { sourceFiles } from "../support/source.ts";

const CODES = Object.keys(en) as Code[];

/** Discord's limits, by the start of a code. The first that matches holds. */
const LIMITS: [RegExp, number][] = [
  [/^button\./, 34],
  [/^modal\..*\.(title|label)$/, 45],
  [/^(about|modal|select|mode|level|style|theme|period|language)\./, 100],
  [/^/, 2000],
];

type Element = ReturnType<IntlMessageFormat["getAst"]>[number];

function elementsOf(pattern: string): Element[] {
  const flat = (elements: Element[]): Element[] =>
    elements.flatMap((element) => [
      element,
      ...("options" in element
        ? Object.values(element.options).flatMap(({ value }) => flat(value))
        : []),
    ]);
  return flat(new IntlMessageFormat(pattern, "en", undefined, { ignoreTag: true }).getAst());
}

const sorted = (items: Iterable<string>) => [...new Set(items)].sort();

/** Its placeholders, a select's cases, and what a member types or Discord reads. */
function skeletonOf(pattern: string) {
  const elements = elementsOf(pattern);
  return {
    placeholders: sorted(
      elements.flatMap((it) => (it.type !== 0 && "value" in it ? [it.value] : [])),
    ),
    cases: sorted(elements.flatMap((it) => (it.type === 5 ? Object.keys(it.options) : []))),
    typed: sorted(pattern.match(/`[^`]+`|<t:\{\w+\}:R>/g) ?? []),
  };
}

describe.each(LANGUAGES)("the catalogue in %s", (language) => {
  const catalogue = CATALOGUES[language] as Record<Code, string>;

  test("has every message, with English's placeholders and commands", () => {
    expect(sorted(Object.keys(catalogue))).toEqual(sorted(CODES));
    const skeletons = (from: Record<Code, string>) =>
      Object.fromEntries(CODES.map((code) => [code, skeletonOf(from[code])]));
    expect(skeletons(catalogue)).toEqual(skeletons(en));
  });

  test("has no apostrophe that would hide a placeholder, and no stray markup", () => {
    const isBroken = (text: string) => /'[{}#']|~/.test(text) || text.split("**").length % 2 === 0;
    expect(CODES.filter((code) => isBroken(catalogue[code]))).toEqual([]);
  });

  test("has the plural forms that small counts need", () => {
    const rules = new Intl.PluralRules(language);
    const needed = sorted([1, 2, 5].map((count) => rules.select(count)));
    const lacksForm = (it: Element) =>
      it.type === 6 && "one" in it.options && needed.some((form) => !(form in it.options));
    expect(CODES.filter((code) => elementsOf(catalogue[code]).some(lacksForm))).toEqual([]);
  });

  test("keeps within Discord's limits", () => {
    const isTooLong = (code: Code) =>
      catalogue[code].length > (LIMITS.find(([codes]) => codes.test(code))?.[1] ?? 0);
    expect(CODES.filter(isTooLong)).toEqual([]);
  });

  test("gives teams names that fit the board, and buttons labels of their own", () => {
    const texts = (start: string) =>
      CODES.filter((it) => it.startsWith(start)).map((it) => catalogue[it]);
    expect(texts("team.").filter((name) => widthOf(name) > 11)).toEqual([]);
    // Finish takes Quit's place between rounds, so the two may read the same.
    const labels = texts("button.").toSpliced(
      texts("button.").indexOf(catalogue["button.finish"]),
      1,
    );
    expect(sorted(labels)).toEqual(labels.sort());
  });

  test.skipIf(language === "en")("leaves no sentence in English", () => {
    const isSentence = (text: string) =>
      /\b[a-z]+ [a-z]+ [a-z]+\b/.test(text.replace(/`[^`]+`|\{[^{}]*[{}]/g, "|"));
    expect(CODES.filter((code) => catalogue[code] === en[code] && isSentence(en[code]))).toEqual(
      [],
    );
  });
});

test.each([
  ["el", "an article that guesses a name's gender", /[οη]\/[οη] /i],
  ["es", "a chair for a place in a game", /asiento/i],
  ["tr", "a chair for a place in a game", /koltu[kğ]/i],
] as const)("no message in %s has %s", (language, _, wording) => {
  expect(CODES.filter((code) => wording.test(CATALOGUES[language][code]))).toEqual([]);
});

test.each([
  ["about.wof.start.mode", "mode.classic"],
  ["about.wof.start.level", "level.normal"],
  ["about.leaderboard.period", "period.all"],
] as const)("%s names its default as the member's own client shows that choice", (about, name) => {
  const [{ name: english, name_localizations: others }] = choicesOf(
    [name.split(".")[1]],
    () => name,
  );
  for (const language of LANGUAGES) {
    const locale = Object.keys(others).find((it) => languageOfLocale(it) === language);
    expect(CATALOGUES[language][about]).toContain(
      language === "en" ? english : (others[locale] ?? english),
    );
  }
});

test("every message is used", () => {
  const source = sourceFiles()
    .filter(({ path }) => !/^src.language.\w\w[./\\]/.test(path))
    .map(({ text }) => text)
    .join();
  const starts = source.match(/(?<=`)[a-z][\w.]*(?=\$\{)/g) ?? [];
  const isUsed = (code: string) =>
    source.includes(`"${code}"`) ||
    starts.some((start) => start.includes(".") && code.startsWith(start));
  expect(CODES.filter((code) => !isUsed(code))).toEqual([]);
});

test("users' text in a nested message or a list is quoted, and Discord's markup is not", () => {
  const reason = message("busy.idle", { at: 60 });
  const advice = message("lobby.opened", { name: ["*a*", "b"] });
  expect(
    translatorFor("en").format(message("match.advised", { reason, advice }), (text) => `[${text}]`),
  ).toMatch(/<t:60:R>\. \[\*a\*\] and \[b\] wants to play!$/);
});

test.each([
  ["pt-BR", "pt"],
  ["es-419", "es"],
  ["uk", "uk"],
  ["ja", undefined],
  [null, undefined],
])("the locale %s is the language %s", (locale, language) => {
  expect(languageOfLocale(locale)).toBe(language);
});
