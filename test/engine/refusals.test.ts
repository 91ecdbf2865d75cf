import { describe, expect, test } from "vitest";
import { played } from "./scripted-game.ts";

const RICH = "spin 500; letter L";

test.each([
  ["a consonant", "spin 500; letter   l ", "__LL_ ___L_"],
  ["a vowel", `${RICH}; vowel \to `, "__LLO _O_L_"],
])("%s is trimmed and its case ignored", (_, script, shown) => {
  expect(played(script).shown).toBe(shown);
});

test.each(["0", "7", "?", "é", "ß", "😀", "👍🏽", "🇬🇧"])(
  "at a letter prompt the one character %s is an answer",
  (typed) => {
    expect(played(`spin 500; letter ${typed}`)).toMatchObject({ phase: "menu", turn: "Bob" });
  },
);

describe("a move that changes nothing", () => {
  test.each([
    ["no consonant", "spin 500", "letter ", "oneLetter"],
    ["a blank consonant", "spin 500", "letter    ", "oneLetter"],
    ["several consonants", "spin 500", "letter LL", "oneLetter"],
    ["a letter of another script", "spin 500", "letter Ж", "foreignLetter"],
    ["two vowels in one character", RICH, "vowel æ", "foreignLetter"],
    ["no vowel", RICH, "vowel ", "oneLetter"],
    ["several vowels", RICH, "vowel e o", "oneLetter"],
    ["an empty solve", "", "solve ", "emptySolve"],
    ["a blank solve", "", "solve  \t ", "emptySolve"],
    ["a spin out of turn", "", "Bob: spin", "notYourTurn"],
    ["a solve out of turn", "", "Bob: win", "notYourTurn"],
    ["a vowel out of turn", "", "Bob: vowel E", "notYourTurn"],
    ["a letter for another's spin", "spin 500", "Bob: letter L", "notYourTurn"],
    ["quitting out of turn", "", "Bob: quit", "notYourTurn"],
    ["a stranger's spin", "", "Zed: spin", "notSeated"],
    ["a stranger's quit", "", "Zed: quit", "notSeated"],
    ["a stranger's leaving", "", "Zed: leave", "notSeated"],
    ["a stranger's play again", "win", "Zed: playAgain", "notSeated"],
    ["a spin while a letter is owed", "spin 500", "spin", "letterOwed"],
    ["a solve while a letter is owed", "spin 500", "win", "letterOwed"],
    ["a vowel while a letter is owed", `${RICH}; spin 500`, "vowel E", "letterOwed"],
    ["going back while a letter is owed", "spin 500", "back", "letterOwed"],
    ["a letter with no spin", "", "letter L", "spinFirst"],
    ["a second letter for one spin", RICH, "letter H", "spinFirst"],
    ["a buzz in a round", "", "buzz", "notNow"],
    ["playing again in a round", "", "playAgain", "notNow"],
    ["a spin between rounds", "win", "spin", "betweenRounds"],
    ["a spin after the end", "quit", "spin", "gameOver"],
    ["playing again after the end", "win; quit", "playAgain", "gameOver"],
    ["a clock after the end", "quit", "timeUp", "gameOver"],
  ])("%s", (_, script, step, refusal) => {
    const match = played(script);
    const before = structuredClone(match.game);
    expect(match.attempt(step)).toEqual({ ok: false, refusal });
    expect(match.game).toEqual(before);
  });
});

test.each(["spin 500", `${RICH}; chooseVowel`])(
  "the player on turn can quit after %s",
  (script) => {
    expect(played(`${script}; quit`).ending).toBe("quit");
  },
);

test("a vowel called after a spin is named, and is not used up", () => {
  const { events, view } = played("spin 500; letter e");
  expect(events).toEqual([{ type: "calledVowel", seat: 0, letter: "E" }, { type: "turnPassed" }]);
  expect(view.vowels).toBe("AEIOU");
});
