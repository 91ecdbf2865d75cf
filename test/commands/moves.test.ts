import { describe, expect, test } from "vitest";
import { mockedBot, PHRASE, refusal } from "./mocked-bot.ts";

describe("typed moves", () => {
  test("/spin, /letter, /vowel and /solve each post the board for everyone", async () => {
    const { ann, startClassic } = await mockedBot();
    await startClassic();
    const moves = [
      ["spin", {}, "Ann spun **$500**."],
      ["letter", { letter: " t " }, "Ann called **T**. There are 4, worth $2,000!"],
      ["vowel", { letter: "o" }, "Ann bought **O** for $50. There's one!"],
      ["solve", { answer: "toast and butter!" }, "Ann solved it and won **$1,950**!"],
    ] as const;
    for (const [name, values, news] of moves) {
      const reply = await ann.command(name, values);
      expect(reply).toMatchObject({ outcome: "done", private: false });
      expect(reply.text).toContain(news);
      expect(reply.text).toContain("```\nCLASSIC - ROUND 1\nHINT: SNACK");
    }
  });

  test("/quit ends the game at once, even with a letter owed, and shows the answer", async () => {
    const { ann, startClassic } = await mockedBot();
    await startClassic();
    await ann.command("spin");
    const reply = await ann.command("quit");
    expect(reply.text).toContain(`The answer was **${PHRASE}**`);
    expect(reply.labels).toEqual(["Rematch"]);
    expect(await ann.command("spin")).toMatchObject(refusal("no game in this channel"));
  });

  test("/menu takes the console game's numbers", async () => {
    const { ann, bob, startClassic } = await mockedBot();
    await startClassic();
    const menu = (option: number) => ann.command("menu", { option });
    expect((await menu(2)).labels).toEqual([..."BCDFGHJKLMNPQRSTVWXYZ"]);
    await ann.press("T");
    expect((await menu(3)).labels).toEqual([..."AEIOU", "Back"]);
    expect(await menu(7)).toMatchObject(refusal("Choose 0 to quit"));
    expect((await (await menu(1)).submit("jam")).text).toContain("that's not it");
    expect((await bob.command("menu", { option: 0 })).text).toContain("Bob quit.");
  });
});

describe("a refused move is private, says what to do, and saves nothing", () => {
  const MOVES = [
    ["quit", {}],
    ["solve", { answer: PHRASE }],
    ["spin", {}],
    ["letter", { letter: "t" }],
    ["vowel", { letter: "a" }],
    ...[0, 1, 2, 3].map((option) => ["menu", { option }] as const),
  ] as const;

  test.each(MOVES)("/%s %j at the wrong time or by the wrong member", async (name, values) => {
    const { ann, bob, cat, store } = await mockedBot();
    expect(await ann.command(name, values)).toMatchObject(refusal("Start one with `/wof play`"));
    await ann.command("wof start", { player2: bob });
    expect(await ann.command(name, values)).toMatchObject(refusal("hasn't begun"));
    await ann.press("Begin");
    const { commits } = store;
    expect(await bob.command(name, values)).toMatchObject(refusal("Wait for Ann"));
    expect(await cat.command(name, values)).toMatchObject(refusal("not in this game"));
    expect(store.commits).toBe(commits);
  });

  test("out of step, or with nothing to go on", async () => {
    const { ann, store, startClassic } = await mockedBot();
    await startClassic();
    expect(await ann.command("letter", { letter: "t" })).toMatchObject(refusal("Use `/spin`"));
    expect(await ann.command("solve", { answer: " " })).toMatchObject(refusal("Type your answer"));
    expect(await ann.command("vowel", { letter: "ae" })).toMatchObject(refusal("one letter"));
    await ann.command("spin");
    const { commits } = store;
    expect(await ann.command("spin")).toMatchObject(refusal("use `/letter`"));
    expect(await ann.command("menu", { option: 1 })).toMatchObject(refusal("use `/letter`"));
    expect(await ann.command("vowel", { letter: "a" })).toMatchObject(refusal("use `/letter`"));
    expect(await ann.command("letter", { letter: "st" })).toMatchObject(refusal("one letter"));
    expect(store.commits).toBe(commits);
  });

  test("Solo's advice never mentions buying a vowel", async () => {
    const { ann } = await mockedBot();
    await ann.command("wof start", { mode: "solo" });
    const { text } = await ann.command("letter", { letter: "t" });
    expect(text).toContain("`/spin`");
    expect(text).not.toContain("/vowel");
    expect(await ann.command("menu", { option: 3 })).toMatchObject(
      refusal("No need to buy vowels"),
    );
  });

  test("a letter named at the vowel picker is pointed to /vowel, not to a spin", async () => {
    const { ann, startClassic } = await mockedBot();
    await startClassic();
    await ann.press("2 Spin");
    await ann.press("T");
    await ann.command("menu", { option: 3 });
    const reply = await ann.command("letter", { letter: "a" });
    expect(reply).toMatchObject(refusal("You're buying a vowel"));
    expect(reply.text).toContain("`/vowel`");
  });
});
