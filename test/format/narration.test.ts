import { describe, expect, test } from "vitest";
import { narrate } from "../../src/format/narration.ts";
import { prompt } from "../../src/format/prompt.ts";
import { explainRefusal } from "../../src/format/refusals.ts";
import { ALL_CONSONANTS, played, type TableOptions, TOSS_UPS } from "../engine/table.ts";
import { MARKED, PLAIN } from "./voices.ts";

const RICH = "spin 500; letter L";
const BONUS = `${TOSS_UPS}; win; timeUp`;
const ANSWER = "The answer was HELLO WORLD.";

function told(script: string, options?: TableOptions, voice = PLAIN) {
  const { events, view } = played(script, options);
  return narrate(events, view, voice);
}

// biome-ignore format: one row for each sentence
describe("what just happened", () => {
  test.each([
    ["", "Round 1 begins."],
    ["spin 1000", "Ann spun $1,000."],
    [RICH, "Ann called L: there are 3, for $1,500."],
    [`${RICH}; vowel E`, "Ann bought E for $50: there is 1."],
    [`${RICH}; chooseVowel`, ""],
    [`${RICH}; win`, `Ann solved it and won $1,500! ${ANSWER}`],
    ["quit", `Ann quit. ${ANSWER}`],
    ["Bob: leave", "Bob left the game."],
    ["win; playAgain", "No more puzzles exist in the puzzle bank."],
    ["end stopped", `${ANSWER} A moderator stopped the game.`],
  ])("after [%s]", (script, text) => {
    expect(told(script, { pack: 1 })).toBe(text);
  });

  test.each([
    [`${RICH}; spin BANKRUPT`, "Ann spun BANKRUPT and lost $1,500."],
    ["spin LOSE_TURN", "Ann spun LOSE_TURN."],
    ["spin 500; letter Z", "Ann called Z: there is none."],
    [`${RICH}; ${RICH}`, "Ann called L: it was called before."],
    ["spin 500; letter @", "Ann called something that is not a consonant."],
    [`${RICH}; vowel @`, "Ann asked to buy something that is not a vowel."],
    ["vowel E", "Ann asked for a vowel without the $50 it costs."],
    [`${RICH}; vowel E; vowel O; vowel A`, "Ann asked for a vowel with no vowels still hidden."],
    [`${ALL_CONSONANTS}; spin`, "Ann spun with no consonants still hidden."],
    ["miss", "Ann tried to solve, but that is not the answer."],
    [`${RICH}; timeUp`, "Ann ran out of time."],
    ["timeUp", "Ann ran out of time and left the game."],
  ])("names the rule that passed the turn after [%s]", (script, text) => {
    expect(told(script)).toBe(`${text} The turn passes.`);
  });

  test.each([
    ["blitz", "spin 5; letter L; miss", "$15 goes to Ann's balance."],
    ["solo", "", "Welcome to Wheel of Fortune!"],
    ["solo", RICH, "there are 3, for 1,500 points."],
    ["solo", "spin BANKRUPT", "Ann spun BANKRUPT. That costs a token: 4 left."],
    ["solo", "miss; miss; miss; miss; miss", `none left. ${ANSWER}`],
    ["show", "", "A toss-up for $1,000."],
    ["show", "Bob: buzz; timeUp", "Bob ran out of time. Bob is out of this toss-up."],
    ["show", "timeUp;".repeat(10), `Nobody solved it. ${ANSWER}`],
    ["show", BONUS, "R S T L N E are given."],
    ["show", `${BONUS}; letter H; letter B; letter C; vowel O`, "The picks reveal 3 letters."],
    ["show", `${BONUS}; timeUp; timeUp`, "Time is up! The prize was $"],
  ] as const)("in %s after [%s]", (mode, script, text) => {
    expect(told(script, { mode, rounds: 1 })).toContain(text);
  });
});

// biome-ignore format: one row for each sentence
test.each([
  ["classic", "miss", "Bob, your move."],
  ["classic", "spin 500", "Ann, call a consonant."],
  ["classic", `${RICH}; chooseVowel`, "Ann, pick a vowel for $50."],
  ["classic", `${ALL_CONSONANTS}; miss`, "Bob, your move: time to solve."],
  ["classic", "win", "Play again?"],
  ["classic", `${RICH}; win; quit`, "Ann wins with $1,500!"],
  ["classic", "quit", "It's a tie between Ann, Bob and Cat, with $0 each."],
  ["solo", "spin 500", "Ann, call any letter."],
  ["solo", `${RICH}; miss; win`, "You win! Your score is points x tokens: 1,500 x 4 = 6,000."],
  ["solo", `${RICH}; quit`, "You lose this time. Your score is points x tokens: 1,500 x 5 = 7,500."],
  ["show", "", "Know it? Buzz!"],
  ["show", "Cat: buzz", "Cat, what is the answer?"],
] as const)("the line under a %s board after [%s]", (mode, script, text) => {
  expect(prompt(played(script, { mode }).view, PLAIN)).toBe(text);
});

test("names and phrases go through the voice, and only a person on turn is addressed", () => {
  const players = ["Ann", "CPU"];
  expect(told("win", {}, MARKED)).toBe("«Ann» solved it and won $0! The answer was «HELLO WORLD».");
  expect(prompt(played("", { players }).view, MARKED)).toBe("@«Ann», your move.");
  expect(prompt(played("miss", { players }).view, MARKED)).toBe("«CPU» is thinking…");
  expect(explainRefusal("notYourTurn", played("").view, MARKED)).toBe(
    "It is not your turn. Wait for «Ann» to finish.",
  );
});
