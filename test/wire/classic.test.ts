import { expect, test } from "vitest";
import type { Member, Reply } from "../stand-in/index.ts";
import { moneyOf, onTurn, openRoom, wheelFile } from "./room.ts";
import { restartAndWait } from "./watching.ts";

type Way = Record<
  "spin" | "vowel" | "solve" | "quit",
  (by: Member, text: string) => Promise<Reply>
>;

const WAYS: Record<string, Way> = {
  commands: {
    spin: (by, letter) => by.command("spin").then(() => by.command("letter", { letter })),
    vowel: (by, letter) => by.command("vowel", { letter }),
    solve: (by, answer) => by.command("solve", { answer }),
    quit: (by) => by.command("quit"),
  },
  "/menu": {
    spin: (by, letter) => by.command("menu", { option: 2 }).then(() => by.pick(letter)),
    vowel: (by, letter) => by.command("menu", { option: 3 }).then(() => by.pick(letter)),
    solve: async (by, answer) => (await by.command("menu", { option: 1 })).submit(answer),
    quit: (by) => by.command("menu", { option: 0 }),
  },
  buttons: {
    spin: (by, letter) => by.press("2 Spin").then(() => by.pick(letter)),
    vowel: (by, letter) => by.press("3 Buy vowel").then(() => by.pick(letter)),
    solve: async (by, answer) => (await by.press("1 Solve")).submit(answer),
    quit: (by) => by.press(/^0 (Quit|Finish)$/).then(() => by.press("End the game")),
  },
};

/** Both have three Ts, one A and no X or Z. */
const TWINS = { SNACK: "HOT BUTTER ON A BUN", THING: "TAKE THE TOUR" };

test.each(Object.entries(WAYS))("a whole game by %s", async (_, { spin, vowel, solve, quit }) => {
  const { channel, ann, bob, cat, answer } = await openRoom({ puzzles: TWINS });
  await ann.command("wof start");
  await bob.press("Join");
  await cat.command("wof join");
  const first = answer();
  expect(channel.board?.block).toMatch(
    /^CLASSIC - ROUND 1\nHINT: .*_.*CONSONANTS:.*VOWELS: A E I O U\nWHEEL:\n\$500\n.*ROUND +TOTAL/s,
  );

  await spin(ann, "T");
  await vowel(ann, "A");
  await spin(ann, "X");
  expect([onTurn(channel), moneyOf(channel, ann)]).toEqual(["Bob", ["$1,450", "$0"]]);
  await solve(bob, "a wild guess");
  await spin(cat, "Z");
  expect(cat.sees.map(({ text }) => text).join()).not.toMatch(
    new RegExp(`wild guess|${first}`, "i"),
  );
  await solve(ann, first.toLowerCase());
  expect(channel.board?.text).toContain(`The answer was **${first}**`);
  expect(channel.board?.labels).toEqual(["Play again", "0 Finish", "Join", "Picture", "Pause"]);

  await cat.press("Play again");
  const second = answer();
  expect(second).not.toBe(first);
  expect([onTurn(channel), moneyOf(channel, ann)]).toEqual(["Bob", ["$0", "$1,450"]]);
  await spin(bob, "T");
  await quit(bob, "");
  expect(channel.board?.text).toContain(`Bob quit. The answer was **${second}**`);
  expect(channel.board?.text).toContain("Ann wins with **$1,450**!");
  expect(channel.pings).toEqual(["Ann", "Bob", "Cat", "Ann", "Bob"]);
});

/** Ann's moves at TOOT A HORN, what the last reply says, her round money, and who is next. */
// biome-ignore format: one rule a line
const TABLE = [
  ["spin; letter t", "There are 2, worth $1,000", "$1,000", "Ann"],
  ["spin; letter t; spin; letter x", "No **X**'s!", "$1,000", "Bob"],
  ["spin; letter t; spin; letter t", "had that one already", "$1,000", "Bob"],
  ["spin; letter o", "VOWELS: A E I O U", "$0", "Bob"],
  ["spin; letter 0", "didn't call a consonant", "$0", "Bob"],
  ["spin; letter t; spin; letter h; spin; letter r; spin; letter n; spin", "no consonants left", "$2,500", "Bob"],
  ["spin; letter t; vowel o", "There are 3", "$950", "Ann"],
  ["spin; letter t; vowel e", "No **E**'s!", "$950", "Bob"],
  ["spin; letter t; vowel o; vowel o", "had that one already", "$900", "Bob"],
  ["spin; letter t; vowel y", "didn't pick a vowel", "$1,000", "Bob"],
  ["vowel o", "doesn't have the $50", "$0", "Bob"],
  ["menu 3", "doesn't have the $50", "$0", "Bob"],
  ["spin; letter t; vowel o; vowel a; menu 3", "none left to find", "$900", "Bob"],
  ["spin; letter t; solve toot a corn", "not it", "$1,000", "Bob"],
] as const;

test("every row of the table holds, and the reply names the rule", async () => {
  const { server, ann, bob, admin } = await openRoom({ puzzles: { DEED: "TOOT A HORN" } });
  async function play(script: string, options = {}) {
    const channel = server.addChannel();
    const mover = ann.in(channel);
    await mover.command("wof start", { player2: bob, seats: 2, ...options });
    for (const step of script.split("; ")) {
      const [, name = "", text] = /(\w+) ?(.*)/.exec(step) ?? [];
      const values = { solve: { answer: text }, menu: { option: Number(text) }, spin: {} }[name];
      expect((await mover.command(name, values ?? { letter: text })).private).toBe(false);
    }
    return [channel.board?.text, moneyOf(channel, ann)?.[0], onTurn(channel)];
  }
  for (const [script, words, money, next] of TABLE) {
    expect(await play(script), script).toEqual([expect.stringContaining(words), money, next]);
  }
  for (const [wedge, name] of Object.entries({ BANKRUPT: "Bankrupt", LOSE_TURN: "Lose a Turn" })) {
    await admin.command("wof-admin load", { wheel: wheelFile([wedge], `${wedge}.txt`) });
    expect(await play("spin")).toEqual([expect.stringContaining(`**${name}**`), "$0", "Bob"]);
  }
});

test("BANKRUPT takes the round's money and spares the total", async () => {
  const consonants = [..."BCDFGHJKLMNPQRSTVWXYZ"];
  const puzzles = { ONE: consonants.join(""), TWO: consonants.toReversed().join("") };
  const { channel, ann, bob, answer } = await openRoom({ puzzles, wheel: [500, "BANKRUPT"] });
  await ann.command("wof start", { seats: 2, player2: bob });
  const mover = () => (onTurn(channel) === "Ann" ? ann : bob);
  const spin = async () => {
    await mover().press("2 Spin");
    const [letter = ""] = channel.board?.labels ?? [];
    if (letter.length === 1) await mover().pick(letter);
  };
  // Whoever wins the first round spins on; the other gives up each turn with a wrong answer.
  while (moneyOf(channel, mover())?.[0] === "$0") await spin();
  const winner = mover();
  await winner.command("solve", { answer: answer() });
  await winner.press("Play again");
  while (!channel.board?.text.includes("spun **Bankrupt** and lost $")) {
    if (mover() === winner) await spin();
    else await mover().command("solve", { answer: "pass" });
  }
  expect(moneyOf(channel, winner)).toEqual(["$0", "$500"]);
  expect(mover()).not.toBe(winner);
});

test("openers rotate whoever wins, until the pack runs out; a rematch opens a lobby", async () => {
  const puzzles = { ONE: "TOT", TWO: "TAT", THREE: "TUT", FOUR: "TOOT" };
  const { channel, ann, bob, cat, admin, answer, startClassic } = await openRoom({ puzzles });
  await startClassic();
  const answers = new Set<string>();
  for (const opener of [ann, bob, cat, ann]) {
    expect(onTurn(channel)).toBe(opener.name);
    answers.add(answer());
    await opener.command("solve", { answer: answer() });
    expect((await admin.press("Play again")).private).toBe(true);
    await bob.press("Play again");
  }
  expect(answers.size).toBe(4);
  expect(channel.board?.text).toContain("No more puzzles exist in the puzzle bank.");
  expect(channel.board?.text).toContain("It's a tie between Ann, Bob and Cat");

  const finished = channel.board;
  await cat.press("Rematch");
  expect(finished?.current).toMatchObject({ content: finished?.content, labels: [] });
  expect(channel.messages.at(-1)?.labels.slice(0, 4)).toEqual([
    "Join",
    "Leave",
    "Add computer",
    "Cancel",
  ]);
  await ann.press("Join");
  await cat.press("Begin");
  expect(onTurn(channel)).toBe("Cat");
  await cat.command("solve", { answer: answer() });
  expect((await ann.command("quit")).text).toContain("Ann quit.");

  await startClassic({ rounds: 1 });
  await WAYS.buttons?.spin(ann, "T");
  expect((await ann.command("solve", { answer: answer() })).text).toContain("Ann wins with");
  expect(channel.board?.labels).toEqual(["Rematch"]);
});

test("after kill -9 a lobby, an open picker and an open modal all still work", async () => {
  const { server, channel, bot, ann, bob, startClassic } = await openRoom({
    puzzles: { X: "TOT" },
  });
  const [lobby, solving] = [server.addChannel(), channel.addThread()];
  await startClassic();
  await ann.press("2 Spin");
  await ann.in(lobby).command("wof start", { seats: 2 });
  await ann.in(solving).command("wof start", { seats: 2, player2: bob });
  const modal = await ann.in(solving).press("1 Solve");

  await restartAndWait(bot, channel);
  expect((await ann.pick("T")).requests).toHaveLength(1);
  expect(moneyOf(channel, ann)).toEqual(["$1,000", "$0"]);
  await bob.in(lobby).press("Join");
  expect(onTurn(lobby)).toBe("Ann");
  expect((await modal.submit("tot")).text).toContain("Ann solved it");
});
