import fc from "fast-check";
import stringWidth from "string-width";
import { describe, expect, test } from "vitest";
import { ALPHABETS } from "../../src/engine/alphabets.ts";
import { toBoardCase } from "../../src/engine/letters.ts";
import { LANGUAGES, MAX_MONEY, SPECIAL_WEDGES } from "../../src/engine/vocabulary.ts";
import { formatBoard } from "../../src/format/board.ts";
import { playerNames } from "../../src/format/names.ts";
import { narrate } from "../../src/format/narration.ts";
import { prompt } from "../../src/format/prompt.ts";
import { cut, sanitize, widthOf, wrap } from "../../src/format/text.ts";
import { translatorFor } from "../../src/language/translator.ts";
import { LIMITS } from "../../src/packs/limits.ts";
import { forAll } from "../engine/random-games.ts";
import { played } from "../engine/scripted-game.ts";
import { assertFits, assertSafe } from "./fits.ts";
import { ENGLISH, PLAIN } from "./voices.ts";

const HOSTILE = [
  "```",
  "`\u200b``",
  "`\u0301",
  "a\n> b\r\n",
  "a\u2028b\u0085c",
  "a\tb",
  "\u001b[2J\u009b31m",
  "\u202egnp.exe",
  "\u0301\u0301leading accents",
  `Z${"\u0335\u0301".repeat(15)}`,
  `क${"\u093e".repeat(31)}`,
  "\ud83d",
  "a\u0301\u200d".repeat(12),
  "क्\u200d".repeat(30),
  "`\u200d`\u200c`",
  "\u1100".repeat(32),
  "W".repeat(32),
  "漢".repeat(32),
  "👨‍👩‍👧‍👦".repeat(2),
  "🇬🇧❤️#️⃣".repeat(3),
  "ｗｉｄｅ".repeat(8),
  " ",
];

describe("users' text stays text, inside the board's width,", () => {
  function check(name: string, category: string, phrase: string) {
    const match = played("", {
      players: [name, `${name} `, "Cat"],
      category: toBoardCase(category, ALPHABETS.en),
      phrase: toBoardCase(`A${phrase}`, ALPHABETS.en),
    });
    assertFits(formatBoard(match.view, ENGLISH));
    const { view, events } = match.play("win; quit");
    assertFits(formatBoard(view, ENGLISH));
    assertSafe(narrate([...events, { type: "answerShown", phrase }], view, PLAIN));
    assertSafe(prompt(view, PLAIN));
  }

  test.each(HOSTILE)("when it is %j", (text) => {
    check(text, text.repeat(3), text.repeat(3));
  });

  test("whatever it is", () => {
    const unit = fc.oneof(
      fc.string({ unit: "binary", minLength: 1, maxLength: 1 }),
      fc.string({ unit: "grapheme", minLength: 1, maxLength: 1 }),
      fc.constantFrom(...HOSTILE.join("")),
    );
    const text = (maxLength: number) => fc.string({ unit, maxLength, size: "max" });
    forAll(fc.tuple(text(32), text(120), text(99)), (texts) => check(...texts));
  });
});

test.each([
  [
    ["Ann", "Bob"],
    ["Ann", "Bob"],
  ],
  [
    ["Ann", "ann", "Bob"],
    ["Ann 1", "ann 2", "Bob"],
  ],
  [
    ["Ann", "Ann", "Ann 1"],
    ["Ann 2", "Ann 3", "Ann 1"],
  ],
  [["Bartholomew the Great"], ["Bartholome…"]],
  [
    ["Bartholomew A", "Bartholomew B"],
    ["Bartholo… 1", "Bartholo… 2"],
  ],
  [
    ["Ann", "A\u200cnn"],
    ["Ann 1", "A\u200cnn 2"],
  ],
  [["👩‍🚀".repeat(6)], [`${"👩‍🚀".repeat(4)}…`]],
  [["漢字漢字漢字漢字"], ["漢字漢字漢…"]],
  [
    ["\u200b", " "],
    ["Player 1", "Player 2"],
  ],
])("names are cut to fit and numbered when alike: %j", (names, labels) => {
  expect(
    playerNames(
      names.map((name) => ({ name })),
      11,
      ENGLISH,
    ),
  ).toEqual(labels);
});

test.each([
  ["a family", "👨‍👩‍👧‍👦", 2],
  ["a skin tone and a job", "👩🏽‍🚀", 2],
  ["a rainbow flag", "🏳️‍🌈", 2],
  ["Scotland's flag", "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}", 2],
  ["Persian", "می\u200cروم", 5],
])("%s is kept whole in names and hints", (_, text, width) => {
  const { view, events } = played("miss", { players: [text, "Bob"], category: text });
  const lines = formatBoard(view, ENGLISH).split("\n");
  expect(lines).toContain(`HINT: ${text}`);
  expect(lines).toContain(`  ${text}${" ".repeat(16 - width)}$0      $0`);
  expect(narrate(events, view, PLAIN)).toContain(`${text} tried to solve`);
});

test("a long run of emoji is broken between them", () => {
  expect(wrap("👩‍🚀".repeat(15))).toEqual([`${"👩‍🚀".repeat(13)}→`, "👩‍🚀".repeat(2)]);
});

test.each([
  ["a\u202eb\u2066c\u200bd\u00ade", "abcde"],
  ["\u200da \u200cb", "a b"],
  ["a\u200d\u200d\u200db", "a\u200db"],
  ["a\u{e0061}\u{e0062}", "a"],
])("other invisible characters go (%#)", (text, kept) => {
  expect(sanitize(text)).toBe(kept);
});

test("the short cuts for plain letters agree with the Unicode tables", () => {
  for (let code = 0; code < 0x2200; code++) {
    const text = `x${String.fromCharCode(code)}`;
    expect(widthOf(text), `U+${code.toString(16)}`).toBe(stringWidth(text));
    assertSafe(sanitize(text));
  }
});

test.each([
  ["abcde", "abcde"],
  ["abcdef", "abcd…"],
  ["abc def", "abc…"],
  ["漢字a", "漢字a"],
  ["漢字漢", "漢字…"],
])("%s is cut to five columns as %s", (text, kept) => {
  expect(cut(text, 5)).toBe(kept);
});

test.each(LANGUAGES)("the largest legal board in %s fits a phone", (language) => {
  const amounts = Array.from({ length: LIMITS.differentAmounts }, (_, at) => LIMITS.amount - at);
  const letter = ALPHABETS[language].consonants.charAt(0);
  const { view } = played("", {
    language,
    players: Array.from({ length: 8 }, (_, seat) => `${seat}${"e\u0301".repeat(15)}`),
    category: "WWWWWWWWWWWWWW ".repeat(8).slice(0, LIMITS.categoryLength),
    phrase: `${letter} `.repeat(LIMITS.phraseLength / 2).trim(),
    wheel: [...Array(18).fill(amounts).flat(), ...Array(14).fill(SPECIAL_WEDGES).flat()],
  });
  const richest = { money: MAX_MONEY, total: MAX_MONEY, spareTurns: 2 };
  const seats = view.seats.map((seat) => ({ ...seat, ...richest }));
  const board = formatBoard({ ...view, seats, pot: MAX_MONEY }, translatorFor(language));
  assertFits(board);
  // Wordier languages rely on the squeezing that test/discord/message-size.test.ts checks.
  if (language === "en") expect(board.length).toBeLessThan(1900);
});
