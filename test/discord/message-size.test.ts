import { describe, expect, test } from "vitest";
import { boardPost } from "../../src/discord/messages/board.ts";
import { blockMessages, MESSAGE_LIMIT, voiceIn } from "../../src/discord/messages/markup.ts";
import { LANGUAGES, MAX_MONEY, SPECIAL_WEDGES } from "../../src/engine/vocabulary.ts";
import { narrate } from "../../src/format/narration.ts";
import { translatorFor } from "../../src/language/translator.ts";
import { LIMITS } from "../../src/packs/limits.ts";
import { played } from "../engine/scripted-game.ts";

const translator = translatorFor("en");
const CLOSING = "Time runs out <t:9999999999:R>.";
const AMOUNTS = Array.from({ length: LIMITS.differentAmounts }, (_, at) => LIMITS.amount - at);
const WHEEL = [
  ...Array(19).fill(AMOUNTS).flat(),
  ...Array(25).fill(["BANKRUPT", "LOSE_TURN"]).flat(),
];

function repeated(unit: string, length: number) {
  return [...unit.repeat(length)].slice(0, length).join("").trim();
}

// Limits count characters, and messages count code units: "𝄞" is two of those in one column.
describe.each(["W", "W ", "𝄞", "𝄞 ", "😀", "😀 ", "*", "@", "WWWWWWWW "])("text of %j", (unit) => {
  const options = {
    players: Array.from({ length: 8 }, (_, seat) => `${seat}${repeated(unit, 31)}`),
    category: repeated(unit, LIMITS.categoryLength),
    phrase: `${repeated(unit, LIMITS.phraseLength - 1)}T`,
    wheel: WHEEL,
    rounds: 1000,
  };

  test.each(["", "spin 1000000", "spin 1000000; letter T", "spin 1000000; letter T; win", "quit"])(
    "the largest legal game fits one message after %j, with its news",
    (script) => {
      const match = played(script, options);
      // Three tie, which is the most that the last line names.
      match.game.seats.forEach((seat, at) => {
        Object.assign(seat, {
          money: 100_000_000,
          total: at < 3 ? 999_999_999 : 999_999_998,
        });
      });
      const { view, events } = match;
      const narration = [narrate(events, view, voiceIn(translator))];
      const { content } = boardPost({
        view,
        translator,
        narration,
        closing: script === "quit" ? "" : CLOSING,
      });
      expect(content.length).toBeLessThanOrEqual(MESSAGE_LIMIT);
      expect(content).toMatch(/^.+[.!]\n```\n[^`]+\n```\n.+$/);
      expect(content).toContain("$999,951x19");
    },
  );
});

test.each(LANGUAGES)("the largest legal game fits one message in %s", (language) => {
  const match = played("spin 1000000", {
    players: Array.from({ length: 8 }, (_, seat) => `${seat}${repeated("𝄞", 31)}`),
    category: repeated("𝄞 ", LIMITS.categoryLength),
    phrase: `${repeated("𝄞", LIMITS.phraseLength - 1)}T`,
    wheel: [...WHEEL.slice(0, -SPECIAL_WEDGES.length), ...SPECIAL_WEDGES],
    rounds: 1000,
  });
  for (const seat of match.game.seats)
    Object.assign(seat, { money: MAX_MONEY, total: MAX_MONEY, spareTurns: 2 });
  const theirs = translatorFor(language);
  const closing = theirs.say("board.deadline", { at: 9_999_999_999 });
  const { content } = boardPost({ view: match.view, translator: theirs, narration: [], closing });
  expect(content.length).toBeLessThanOrEqual(MESSAGE_LIMIT);
});

test("a long story gives way from its beginning", () => {
  const narration = Array.from({ length: 100 }, (_, at) => `This is what happened in move ${at}.`);
  const { content } = boardPost({ view: played("").view, translator, narration, closing: "" });
  expect(content.length).toBeLessThanOrEqual(MESSAGE_LIMIT);
  expect(content).toContain("move 99.\n```");
});

test("news of any length is cut between sentences", () => {
  const { view } = played("win");
  for (let length = 1500; length < MESSAGE_LIMIT; length++) {
    const narration = [`Ann quit. The answer was **${"DR. ".repeat(length).slice(0, length)}**.`];
    const { content } = boardPost({ view, translator, narration, closing: "" });
    expect(content).toMatch(/^Ann quit\.( The answer was \*\*[^*]+\*\*\.)?\n/);
  }
});

test("a long listing is split between messages, and loses no line", () => {
  const lines = Array.from({ length: 120 }, (_, at) => `${"n".repeat(60)} ${at}`);
  const messages = blockMessages(lines, "The end.");
  expect(Math.max(...messages.map(({ length }) => length))).toBeLessThanOrEqual(MESSAGE_LIMIT);
  expect(messages.join("\n").match(/^n+ \d+$/gm)).toEqual(lines);
  expect(messages.at(-1)).toMatch(/```\nThe end\.$/);
});
