import { describe, expect, test } from "vitest";
import { formatBoard, formatBoardWithMenu, formatClues } from "../../src/format/board.ts";
import { ALL_CONSONANTS, type GameOptions, played, TOSS_UPS } from "../engine/scripted-game.ts";
import { ENGLISH } from "./voices.ts";

const board = (script: string, options?: GameOptions) =>
  formatBoard(played(script, options).view, ENGLISH);
const section = (text: string, start: string) =>
  text.split("\n\n").find((part) => part.startsWith(start));

test("a Classic board, to the last space", () => {
  const { view } = played(
    `miss; spin 300; letter Z; miss; miss; spin 300; letter W; spin 900; letter H; win; playAgain;
     spin 300; letter T; vowel E; vowel A; miss; miss; spin 300; letter R; spin 300; letter D`,
    {
      category: "MOVIE TITLE",
      phrase: "THE WIZARD OF OZ",
      wheel: [500, "BANKRUPT", 900, 500, "LOSE_TURN", 300, "BANKRUPT", 500],
    },
  );
  const seats = view.seats.map((seat, index) => {
    return { ...seat, money: index === 0 ? 900 : 0, total: index === 1 ? 1200 : 0 };
  });
  expect(formatBoard({ ...view, seats }, ENGLISH)).toBe(`CLASSIC - ROUND 2
HINT: MOVIE TITLE

T _ E   _ _ _ A R D   _ _
                  ^
_ _

CONSONANTS:
B C F G H J K L M N P Q S V
W X Y Z
VOWELS: I O U
WHEEL:
$300 $500x3 $900
BANKRUPTx2 LOSE_TURN

  PLAYER       ROUND   TOTAL
> Ann           $900      $0
  Bob             $0  $1,200
  Cat             $0      $0`);
});

test.each([
  ["classic", "", "\n\n0 QUIT   1 SOLVE\n2 SPIN   3 BUY VOWEL"],
  ["solo", "", "\n\n0 QUIT   1 SOLVE\n2 SPIN"],
  ["classic", "spin 500", ""],
] as const)("the terminal's %s board after [%s] adds the menu %j", (mode, script, menu) => {
  const { view } = played(script, { mode });
  expect(formatBoardWithMenu(view, ENGLISH)).toBe(formatBoard(view, ENGLISH) + menu);
});

describe("the letters just revealed", () => {
  test.each([
    ["HELLO WORLD", "_ _ L L _   _ _ _ L _\n    ^ ^           ^\n"],
    ["^ 日本 👩🏽‍🚀 L", "^   日 本   👩🏽‍🚀   L\n                 ^\n"],
    ["ABCDEFGHIJKLMNL", "_ _ _ _ _ _ _ _ _ _ _ L _ →\n                      ^\n_ L\n  ^\n"],
  ])("are marked in %j", (phrase, lines) => {
    expect(board("spin 500; letter L", { phrase })).toContain(`\n\n${lines}CONSONANTS:`);
  });

  test("lose their marks at the next move, and the board keeps its height", () => {
    const [marked, later] = [board("spin 500; letter L"), board("spin 500; letter L; miss")];
    expect(later).not.toContain("^");
    expect(later.split("\n")).toHaveLength(marked.split("\n").length);
  });
});

test("Blitz has TURN and BALANCE, and lists the letters guessed", () => {
  const text = board("spin 10; letter L; vowel A; spin 2; letter H", { mode: "blitz" });
  expect(text).toContain("\nGUESSED: L A H\n");
  expect(section(text, "  PLAYER")).toBe(`  PLAYER        TURN BALANCE
  Ann             $0      $5
> Bob             $2      $0`);
  expect(board("")).not.toContain("GUESSED");
});

test("Solo has points and tokens, and no dollars", () => {
  const text = board("spin 500; letter L; miss", { mode: "solo" });
  expect(text).toMatch(/\n\nPOINTS: 1,500\nTOKENS: 4$/);
  expect(text).not.toMatch(/\$|PLAYER/);
});

test.each([
  ["miss; win", "SCORE: 1,500 x 4 = 6,000"],
  ["quit", "SCORE: 1,500 x 5 = 7,500"],
  ["miss; miss; miss; miss; miss", "SCORE: 1,500 x 0 = 0"],
])("Solo ends with its sum after %s", (script, sum) => {
  expect(board(`spin 500; letter L; ${script}`, { mode: "solo" })).toContain(sum);
});

describe("the puzzle", () => {
  test.each([
    ["ABCDEF GHIJKLM", ["A B C D E F   G H I J K L M"]],
    ["ABCDEFG HIJKLMN", ["A B C D E F G", "H I J K L M N"]],
    ["ABCDEFGHIJKLMN", ["A B C D E F G H I J K L M N"]],
    ["ABCDEFGHIJKLMNO P", ["A B C D E F G H I J K L M →", "N O   P"]],
    ["IT'S É", ["I T ' S   É"]],
  ])("%s is laid out as %j", (phrase, lines) => {
    expect(board("win", { phrase }).split("\n\n").slice(1, -3)).toEqual(lines);
  });
});

test("a long hint wraps between words", () => {
  const text = board("", { category: "THINGS YOU MIGHT FIND UNDER THE SOFA" });
  expect(text).toContain("\nHINT: THINGS YOU MIGHT FIND\nUNDER THE SOFA\n");
});

test.each([
  ["", []],
  [ALL_CONSONANTS, ["NO CONSONANTS STILL HIDDEN"]],
  ["spin 500; letter L; vowel E; vowel O", ["NO VOWELS STILL HIDDEN"]],
  [`${ALL_CONSONANTS}; vowel E; vowel O`, ["NO CONSONANTS STILL HIDDEN", "NO VOWELS STILL HIDDEN"]],
  ["win", []],
])("the board says when a kind of letter is all showing (%#)", (script, notices) => {
  expect(board(script).match(/^NO .*/gm) ?? []).toEqual(notices);
});

test("Solo's board gives no clue to which kinds of letter are still hidden", () => {
  expect(board("spin; letter E; spin; letter O", { mode: "solo", wheel: [500] })).toMatch(
    /^_ E _ _ O(?!.*STILL HIDDEN)/ms,
  );
});

test("a row whose totals do not fit takes two lines", () => {
  const match = played("spin; letter L; win; playAgain; miss; spin; letter L", {
    players: ["Bartholomew", "Al"],
    wheel: [1_000_000],
  });
  expect(section(formatBoard(match.view, ENGLISH), "  PLAYER")).toBe(`  PLAYER       ROUND   TOTAL
> Bartholomew
      $3,000,000  $3,000,000
  Al              $0      $0`);
});

test("a player who left is not listed", () => {
  expect(board("Bob: leave")).not.toContain("Bob");
});

const BONUS = `${TOSS_UPS}; win; timeUp`;

test.each([
  ["classic", "spin 500", "CLASSIC - ROUND 1 OF 2", "CALL A CONSONANT FOR $500"],
  ["classic", "spin 500; letter L; chooseVowel", "CLASSIC - ROUND 1 OF 2", "BUY A VOWEL"],
  ["classic", "win", "CLASSIC - ROUND 1 OF 2", "PLAY AGAIN?"],
  ["blitz", "win; playAgain; win", "WORD BLITZ - ROUND 2 OF 2", "GAME OVER"],
  ["solo", "spin 1000", "SOLO", "CALL A LETTER FOR 1,000"],
  ["show", "", "SHOW - $1,000 TOSS-UP", "BUZZ TO SOLVE"],
  ["show", "buzz; win; timeUp; buzz", "SHOW - $2,000 TOSS-UP", "SOLVE NOW"],
  ["show", `${BONUS}; spin 500`, "SHOW - ROUND 2 OF 2", "CALL A CONSONANT FOR $500"],
  ["show", `${BONUS}; win; timeUp; letter B; vowel A`, "SHOW - BONUS ROUND", "PICKED: B A"],
] as const)("%s after [%s] runs from %s to %s", (mode, script, title, last) => {
  const lines = board(script, { mode, rounds: 2 }).split("\n");
  expect([lines[0], lines.at(-1)]).toEqual([title, last]);
});

test("the clues beside a picture are the hint and the letters", () => {
  expect(formatClues(played("spin 500; letter L").view, ENGLISH)).toBe(`HINT: PHRASE

CONSONANTS:
B C D F G H J K M N P Q R S
T V W X Y Z
VOWELS: A E I O U`);
});

test("teams are the rows, however many members they have", () => {
  const teams = [..."ABCD"].map((team) => Array.from({ length: 25 }, (_, at) => team + at));
  expect(section(board("spin 500; letter L; miss", { teams }), "  TEAM")).toBe(`\
  TEAM         ROUND   TOTAL
  Amber       $1,500      $0
> Coral           $0      $0
  Plum            $0      $0
  Teal            $0      $0`);
});

test("a latecomer is waiting until the next round", () => {
  expect(board("Eve: join")).toContain("\n  Eve                WAITING");
  expect(board("Eve: join; win; playAgain")).toContain("\n  Eve             $0      $0");
});

describe("the Fair's wedges", () => {
  const wheel = [500, "BANKRUPT", "EXTRA_TURN", "FREE_VOWEL", "JACKPOT", "EXTRA_TURN"] as const;

  test("bring the pot and spare turns to the board", () => {
    const script = "spin 500; letter L; spin BANKRUPT; spin EXTRA_TURN; spin EXTRA_TURN";
    expect(board(script, { wheel })).toContain(`WHEEL:
$500
BANKRUPT EXTRA_TURNx2
FREE_VOWEL JACKPOT
POT: $2,500
SPARE TURNS: Bob x2

`);
    expect(board("", { wheel })).toContain("\nSPARE TURNS: NONE\n");
    expect(board("", { mode: "fair", wheel: [500] })).not.toMatch(/POT|SPARE/);
  });

  test.each([
    ["JACKPOT", "CALL A CONSONANT FOR JACKPOT"],
    ["FREE_VOWEL", "CALL A FREE VOWEL"],
  ])("%s asks for its letter", (wedge, line) => {
    expect(board(`spin ${wedge}`, { wheel }).split("\n").at(-1)).toBe(line);
  });
});

describe("a crowd's board", () => {
  const options = { mode: "crowd", wheel: [500] } as const;
  const CLOSE = "timeUp;".repeat(5);

  test("counts solvers, and shows nothing else of their answers", () => {
    expect(board("Ann: win; Bob: miss; Cat: win", options)).toBe(`CROWD - ROUND 1 OF 5
HINT: PHRASE

_ _ _ _ _   _ _ _ _ _

PER HIDDEN LETTER: $500
SOLVERS: 2`);
    expect(board("Bob: miss", options)).toBe(board("", options));
  });

  test("then shows the quickest three and the totals", () => {
    const script = `Dan: miss; Ann: win; timeUp; Bob: win; Cat: win; timeUp; Dan: win; ${"timeUp;".repeat(3)}`;
    expect(board(script, options)).toContain(`H E L L O   W O R L D

SOLVERS: 4
QUICKEST:
1 Ann
2 Bob
3 Cat

  PLAYER       ROUND   TOTAL
  Ann         $5,000  $5,000
  Bob         $4,500  $4,500
  Cat         $4,500  $4,500
  Dan         $4,000  $4,000

MORE TO COME`);
  });

  test("puts the quicker first in a tie, and names nobody who was kicked", () => {
    const text = board(`Ann: miss; Eve: win; Bob: win; Ann: win; Eve: kick; ${CLOSE}`, options);
    expect(text).toMatch(/1 Bob\n2 Ann\n\n.*\n {2}Bob .*\n {2}Ann /);
    expect(text).not.toContain("Eve");
  });

  test("shows ten of 500", () => {
    const answers = Array.from({ length: 500 }, (_, at) => `Player${at}: win;`).join("");
    const text = board(answers + CLOSE, options);
    expect(text).toContain("SOLVERS: 500");
    expect(text.match(/\$5,000$/gm)).toHaveLength(10);
    expect(text.length).toBeLessThan(600);
  });
});

test("Together's board has the wheel, the solver's prize and what everyone has earned", () => {
  const script = "Ann: win; Bob: spin 500; Bob: letter L; Cat: miss";
  expect(board(script, { mode: "together", wheel: [500, "BANKRUPT"] })).toBe(`TOGETHER - ROUND 2
HINT: PHRASE

_ _ L L _   _ _ _ L _

CONSONANTS:
B C D F G H J K M N P Q R S
T V W X Y Z
VOWELS: A E I O U
WHEEL:
$500
BANKRUPT
SOLVE FOR: $4,500

  PLAYER       ROUND   TOTAL
  Ann             $0  $6,000
  Bob         $1,500      $0
  Cat             $0      $0`);
});

test("the letters are those of the puzzle's alphabet", () => {
  expect(board("spin 500; letter ς", { language: "el", phrase: "ΗΛΙΟΣ" })).toContain(`_ _ _ _ Σ
        ^
CONSONANTS:
Β Γ Δ Ζ Θ Κ Λ Μ Ν Ξ Π Ρ Τ Φ
Χ Ψ
VOWELS: Α Ε Η Ι Ο Υ Ω
`);
});
