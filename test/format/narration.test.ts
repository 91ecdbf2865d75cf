import { describe, expect, test } from "vitest";
import { viewOf } from "../../src/engine/view.ts";
import { narrate } from "../../src/format/narration.ts";
import { prompt } from "../../src/format/prompt.ts";
import { explainRefusal } from "../../src/language/rules.ts";
import { ALL_CONSONANTS, type GameOptions, played, TOSS_UPS } from "../engine/scripted-game.ts";
import { ENGLISH, MARKED, PLAIN } from "./voices.ts";

const RICH = "spin 500; letter L";
const BONUS = `${TOSS_UPS}; win; timeUp`;
const TEAMS = [["Ann", "Bob"], ["Cat"]];
const ANSWER = "The answer was HELLO WORLD.";

function told(script: string, options?: GameOptions, voice = PLAIN) {
  const { events, view } = played(script, options);
  return narrate(events, view, voice);
}

// biome-ignore format: one row for each sentence
describe("what just happened", () => {
  test.each([
    ["", "Round 1 begins."],
    ["spin 1000", "Ann spun $1,000."],
    [RICH, "Ann called L. There are 3, worth $1,500!"],
    [`${RICH}; vowel E`, "Ann bought E for $50. There's one!"],
    [`${RICH}; chooseVowel`, ""],
    [`${RICH}; win`, `Ann solved it and won $1,500! ${ANSWER}`],
    ["quit", `Ann quit. ${ANSWER}`],
    ["Eve: join", "Eve joins from the next round."],
    ["skip", `We're skipping this one, so nobody scores. ${ANSWER} No more puzzles exist in the puzzle bank.`],
    ["Host: callOff", `The game was called off. ${ANSWER}`],
    ["end unreachable", `${ANSWER} I couldn't show the board, so the game has ended. It won't count on the leaderboard.`],
    ["Bob: leave", "Bob left the game."],
    ["win; playAgain", "No more puzzles exist in the puzzle bank."],
    ["end stopped", `${ANSWER} The game was stopped.`],
  ])("after [%s]", (script, text) => {
    expect(told(script, { pack: 1 })).toBe(text);
  });

  test.each([
    [`${RICH}; spin BANKRUPT`, "Ann spun Bankrupt and lost $1,500."],
    ["spin LOSE_TURN", "Ann spun Lose a Turn."],
    ["spin 500; letter Z", "Ann called Z. No Z's!"],
    [`${RICH}; ${RICH}`, "Ann called L, but we've had that one already."],
    ["spin 500; letter e", "Ann called E, but that's a vowel! Vowels cost $50."],
    ["spin 500; letter @", "Ann didn't call a consonant."],
    [`${RICH}; vowel @`, "Ann didn't pick a vowel."],
    ["vowel E", "Ann asked for a vowel, but doesn't have the $50."],
    [`${RICH}; vowel E; vowel O; vowel A`, "Ann asked for a vowel, but there are none left to find."],
    [`${ALL_CONSONANTS}; spin`, "Ann spun, but there are no consonants left to find."],
    ["miss", "Ann tried to solve, but that's not it."],
    [`${RICH}; timeUp`, "Ann ran out of time."],
    ["timeUp", "Ann ran out of time and left the game."],
  ])("names the rule that passed the turn after [%s]", (script, text) => {
    expect(told(script)).toBe(`${text} The turn passes.`);
  });

  test.each([
    ["spin EXTRA_TURN", "Ann spun Extra Turn. A spare turn saves you from your next miss. Ann now has 1 spare turn."],
    ["spin DOUBLE", "Ann spun Double. Find a consonant, and your round money doubles!"],
    ["spin DOUBLE; letter Z; spin DOUBLE", "Bob spun Double."],
    ["spin DOUBLE; letter H; win; playAgain; spin DOUBLE", "Bob spun Double."],
    ["spin DOUBLE; letter H; spin JACKPOT", "Ann spun Jackpot. Find a consonant, and the pot is yours!"],
    ["spin EXTRA_TURN; spin LOSE_TURN", "Ann spun Lose a Turn. Ann uses a spare turn and goes again."],
    [`${RICH}; spin DOUBLE; letter H`, "Ann called H. There's one! Double money! That's another $1,500."],
    ["spin DOUBLE; letter H", "Ann called H. There's one! There was nothing to double."],
    ["spin DOUBLE; letter Z", "Ann called Z. No Z's! The turn passes."],
    [`${RICH}; miss; spin STEAL; letter H`, "Bob called H. There's one! That steals $750 from Ann!"],
    ["spin STEAL; letter H", "Ann called H. There's one! There was nothing to steal."],
    ["spin JACKPOT; letter L", "Ann called L. There are 3! That wins the $1,000 pot!"],
    ["spin FREE_VOWEL; letter A", "Ann called A. No A's!"],
    [`${RICH}; vowel E; vowel O; spin FREE_VOWEL; spin FREE_VOWEL`, "Ann spun Free Vowel. But there are no vowels left to find, so go again!"],
    ["spin EXTRA_TURN;".repeat(10), "Ann spun Extra Turn. Ann now has 2 spare turns. That's too many spins without a letter! The turn passes."],
  ])("at the Fair after [%s]", (script, text) => {
    expect(told(script, { mode: "fair" })).toBe(text);
  });

  test.each([
    [`${RICH}; Bob: win`, `Bob solved it and won $1,500 for Amber! ${ANSWER}`],
    ["Eve: join", "Eve joins Coral from the next round."],
    ["Bob: miss", "Bob guessed wrong, but the team keeps its turn."],
    ["Bob: kick", "Bob was removed from the game."],
    ["Zed: kick", "Someone was blocked from joining this game."],
    ["end replaced", `${ANSWER} Someone started a new game here, so this one has ended. It won't count on the leaderboard.`],
    ["Ann: leave", "Ann left the game. Bob takes over the turn."],
    ["Cat: leave", "Cat left the game. Everyone on Coral has left, so the team is out."],
    ["Bob: leave; Ann: leave", "Ann left the game. Everyone on Amber has left, so the team is out. The turn passes."],
  ])("in teams after [%s]", (script, text) => {
    expect(told(script, { teams: [...TEAMS, ["Dan"]] })).toBe(text);
  });

  test.each([
    ["Ann: win", ""],
    ["Ann: miss", ""],
    ["timeUp", ""],
    [`Ann: win; Bob: win; ${"timeUp;".repeat(5)}`, `2 players solved it. ${ANSWER}`],
    [`Ann: miss; ${"timeUp;".repeat(14)}`, `Nobody solved it. ${ANSWER}`],
  ])("in a crowd after [%s]", (script, text) => {
    expect(told(script, { mode: "crowd" })).toBe(text);
  });

  test.each([
    ["", "One puzzle for the whole channel! Drop in whenever you like."],
    ["Ann: spin 500; Ann: letter L", "Ann called L. There are 3, worth $1,500!"],
    ["Ann: spin 500; Ann: letter O", "Ann called O. There are 2!"],
    ["Ann: miss", ""],
    ["Ann: miss; Bob: win", `Bob solved it and won $6,000! ${ANSWER} Here's the next puzzle!`],
  ])("in Together after [%s]", (script, text) => {
    expect(told(script, { mode: "together" })).toBe(text);
  });

  test.each([
    ["blitz", "spin 5; letter L; miss", "$15 goes to Ann's balance."],
    ["solo", "", "Welcome to Wheel of Fortune!"],
    ["solo", RICH, "There are 3, worth 1,500 points!"],
    ["solo", "spin BANKRUPT", "Ann spun Bankrupt. That costs a token. 4 left!"],
    ["solo", "miss; miss; miss; miss; miss", `None left! ${ANSWER}`],
    ["show", "", "toss-up is worth $1,000."],
    ["show", "Bob: buzz; timeUp", "Bob ran out of time. Bob is out of this toss-up."],
    ["show", "timeUp;".repeat(10), `Nobody solved it. ${ANSWER}`],
    ["show", BONUS, "You get R S T L N E for free."],
    ["show", `${BONUS}; letter H; letter B; letter C; vowel O`, "Those picks reveal 3 letters!"],
    ["show", `${BONUS}; timeUp; timeUp`, "Time's up! The prize was $"],
  ] as const)("in %s after [%s]", (mode, script, text) => {
    expect(told(script, { mode, rounds: 1 })).toContain(text);
  });
});

// biome-ignore format: one row for each sentence
test.each([
  ["classic", "miss", "Bob, your move."],
  ["classic", "spin 500", "Ann, call a consonant."],
  ["classic", `${RICH}; chooseVowel`, "Ann, pick a vowel for $50."],
  ["classic", `${ALL_CONSONANTS}; miss`, "Bob, your move. Time to solve!"],
  ["classic", "win", "Play again?"],
  ["classic", `${RICH}; win; quit`, "Ann wins with $1,500!"],
  ["classic", "quit", "It's a tie between Ann, Bob and Cat, with $0 each."],
  ["solo", "spin 500", "Ann, call any letter."],
  ["solo", `${RICH}; miss; win`, "You win! Your score is points x tokens: 1,500 x 4 = 6,000."],
  ["solo", `${RICH}; quit`, "You lose this time. Your score is points x tokens: 1,500 x 5 = 7,500."],
  ["solo", "end packLost", "The game is over."],
  ["fair", "spin FREE_VOWEL", "Ann, call a vowel. It's free!"],
  ["crowd", "", "Know it? Solve! You get 3 tries, and nobody sees your answers."],
  ["crowd", "Ann: win", "Last chance! The round is about to end."],
  ["crowd", "Ann: miss; end stopped", "The game is over."],
  ["together", "", "Anyone can play: spin for a letter, or solve it!"],
  ["show", "", "Know it? Buzz!"],
  ["show", "Cat: buzz", "Cat, what's the answer?"],
] as const)("the line under a %s board after [%s]", (mode, script, text) => {
  expect(prompt(played(script, { mode }).view, PLAIN)).toBe(text);
});

test("names and phrases go through the voice, and only a person on turn is addressed", () => {
  const players = ["Ann", "CPU"];
  expect(told("win", {}, MARKED)).toBe(
    "«Ann» solved it, but had no money to keep. The answer was «HELLO WORLD».",
  );
  expect(prompt(played("", { players }).view, MARKED)).toBe("@«Ann», your move.");
  expect(prompt(played("miss", { players }).view, MARKED)).toBe("«CPU» is thinking…");
});

test("a solve says what the letters still hidden add", () => {
  expect(told(`${RICH}; win`, { mode: "solo", hiddenBonus: 500 })).toBe(
    `Ann solved it! 7 letters were still hidden, for a bonus of 3,500 points! ${ANSWER}`,
  );
});

test.each([
  ["", "Ann, pick 3 consonants."],
  ["letter B; letter C", "Ann, pick 1 more consonant."],
  ["letter B; letter C; letter D", "Ann, pick a vowel."],
])("the bonus round counts down its picks after [%s]", (picks, text) => {
  const { view } = played(`${BONUS}; ${picks}`, { mode: "show", rounds: 1 });
  expect(prompt(view, PLAIN)).toBe(text);
});

test("a team's member is addressed, and the team wins or is locked out", () => {
  const line = (script: string) => prompt(played(script, { teams: TEAMS }).view, MARKED);
  expect(line("miss; miss")).toBe("@«Bob», your move.");
  expect(line(`${RICH}; win; quit`)).toBe("Amber wins with $1,500!");
  expect(line("quit")).toBe("It's a tie between Amber and Coral, with $0 each.");
  expect(told("Bob: buzz; miss", { mode: "show", teams: TEAMS })).toContain("Amber is out of");
});

test("where the standings deny a quitter the win, the outcome says so", () => {
  const script = `${RICH}; win; playAgain; miss; Ann: callOff`;
  const { view } = played(script);
  expect(prompt(view, PLAIN)).toBe("Ann wins with $1,500!");
  expect(prompt(view, PLAIN, true)).toBe(
    "Ann was ahead with $1,500 but quit mid-round, so nobody gets the win.",
  );
  expect(prompt(played(script, { teams: TEAMS }).view, PLAIN, true)).toBe(
    "Amber wins with $1,500! Ann quit mid-round, and misses out on the win.",
  );
  expect(prompt(played(`${RICH}; win; quit`).view, PLAIN, true)).toBe("Ann wins with $1,500!");
});

test("namesakes are numbered, but not someone who came back", () => {
  expect(told("miss", { teams: [["Ann"], ["ann"]] })).toMatch(/^Ann 1 tried/);
  const teams = [["Ann", "Bob", "Dan"], ["Cat"]];
  expect(told("Bob: leave; Bob: join", { teams })).toBe("Bob joins Amber from the next round.");
});

test("events read the same later in the game, but for someone who has been forgotten", () => {
  const match = played("Bob: leave");
  const { events } = match;
  const { game } = match.play("win; playAgain");
  expect(narrate(events, viewOf(game), PLAIN)).toBe("Bob left the game.");
  expect(narrate(events, match.play("Bob: forget").view, PLAIN)).toBe(
    "A former player left the game.",
  );
});

// biome-ignore format: one row for each sentence
test.each([
  ["notYourTurn", {}, "It's not your turn. Wait for «Ann» to finish."],
  ["notYourTurn", { teams: TEAMS }, "It's not your turn. Wait for Amber to finish."],
  ["teammatesTurn", { teams: TEAMS }, "«Ann» is playing for your team right now. You can still solve!"],
  ["notALetter", {}, "That's not a letter. Pick one from «A» to «Z»."],
  ["foreignLetter", { language: "el" }, "That letter isn't in this game. Pick one from «Α» to «Ω»."],
  ["spinFirst", {}, "Spin first, then call a letter."],
] as const)("%s is explained in a game with %j", (refusal, options, text) => {
  const reason = explainRefusal(refusal, played("", options).view);
  expect(ENGLISH.format(reason, MARKED.quote)).toBe(text);
});
