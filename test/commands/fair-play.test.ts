import { describe, expect, test, vi } from "vitest";
import { MINUTE } from "../../src/support/time.ts";
import { MANY_PHRASES, mockedBot, pinged, refusal, withClocks } from "./mocked-bot.ts";

const WRONG = { answer: "no idea" };
const elsewhere = { channelId: "elsewhere" };

describe("/wof kick", () => {
  test("takes one player out, for good, and the others play on", async () => {
    const { ann, bob, admin, startClassic, bot } = await mockedBot();
    await startClassic();
    expect(await bob.command("wof kick", { member: ann })).toMatchObject(
      refusal("Manage Messages"),
    );
    expect(pinged(await admin.command("wof kick", { member: ann }))).toEqual(["bob"]);
    expect(await ann.command("wof join")).toMatchObject({ outcome: "refused", private: true });
    await bot.matches.forgetMember("server", ann.id);
    expect(await ann.command("wof join")).toMatchObject({ outcome: "refused", private: true });
    expect((await bob.command("spin")).text).toContain("Bob spun");
  });

  test("from a lobby keeps them out of the game too, even once they are forgotten", async () => {
    const { ann, bob, cat, admin, bot, store } = await mockedBot();
    await ann.command("wof start", { player2: bob });
    expect((await admin.command("wof kick", { member: bob })).text).toContain("Bob was removed");
    await bot.matches.forgetMember("server", bob.id);
    expect([...store.records].join()).not.toMatch(/"bob"/i);
    expect(await bob.press("Join")).toMatchObject(refusal("removed from this game"));
    await cat.press("Join");
    await ann.press("Begin");
    expect(await bob.command("wof join")).toMatchObject(refusal("removed from this game"));
  });

  test("keeps out someone who has not joined the lobby, and then its game", async () => {
    const { ann, bob, cat, admin } = await mockedBot();
    await ann.command("wof start", { player2: bob });
    const kickCat = () => admin.command("wof kick", { member: cat });
    expect((await kickCat()).text).toContain("Someone was blocked from joining");
    expect(await kickCat()).toMatchObject(refusal("already been removed"));
    expect(await cat.press("Join")).toMatchObject(refusal("removed from this game"));
    await ann.press("Begin");
    expect(await cat.command("wof join")).toMatchObject(refusal("removed from this game"));
  });

  test("is the host's to use, on anyone but themselves", async () => {
    const { ann, bob, admin } = await mockedBot();
    await (await ann.command("wof host", { mode: "crowd" })).submit("THING:TEAPOT");
    expect(await ann.command("wof kick", { member: ann })).toMatchObject(refusal("That’s you"));
    expect(await admin.command("wof kick", { member: ann })).toMatchObject(refusal("the host"));
    await ann.command("wof kick", { member: bob });
    expect((await bob.command("solve", { answer: "teapot" })).outcome).toBe("refused");
  });
});

describe("the standings", () => {
  test.each([
    [49, /no ranked games/],
    [50, /Games +1\nWins +1/],
  ])("on Solo with a pack of %i", async (size, stats) => {
    const { ann, answer } = await mockedBot({ phrases: MANY_PHRASES.slice(0, size) });
    const { text } = await ann.command("wof start", { mode: "solo", wheel: "test" });
    expect(text.includes("Solo needs a pack of 50")).toBe(size < 50);
    await ann.command("spin");
    await ann.command("letter", { letter: "T" });
    while (answer()) await ann.command("solve", { answer: answer() });
    expect((await ann.command("wof stats")).text).toMatch(stats);
  });

  test("do not count a Solo game whose channel someone else took", async () => {
    const { ann, bob } = await withClocks({ phrases: MANY_PHRASES });
    await ann.command("wof start", { mode: "solo" });
    await ann.command("solve", WRONG);
    await vi.advanceTimersByTimeAsync(2 * MINUTE + 1000);
    expect((await bob.command("wof start")).text).toContain("Bob wants to play");
    expect((await ann.command("wof stats")).text).toContain("no ranked games");
  });

  test("cannot be settled by a starter who has left", async () => {
    const { ann, bot, startClassic } = await mockedBot();
    await startClassic({ teams: 2 });
    await ann.press("Begin");
    await ann.command("wof leave");
    expect((await ann.command("quit")).outcome).toBe("refused");
    expect(bot.matches.size).toBe(1);
  });
});

test("a teammate's answer counts if the mover spins while their box is open", async () => {
  const { ann, cat, startClassic, answer } = await mockedBot();
  await startClassic({ teams: 2 });
  await ann.press("Begin");
  const phrase = answer();
  const box = await cat.press("1 Solve");
  await ann.press("2 Spin");
  expect((await box.submit(phrase)).text).toContain("solved");
});

test("a teammate's wrong answer neither restarts the clock nor spoils the mover's buttons", async () => {
  const { ann, cat, startClassic, board, bot } = await withClocks();
  await startClassic({ teams: 2 });
  await ann.press("Begin");
  const before = board();
  await vi.advanceTimersByTimeAsync(MINUTE);
  await cat.command("solve", WRONG);
  expect(bot.matches.peek({ scopeId: "server", channelId: "channel" })?.timeLeftMs()).toBe(MINUTE);
  expect((await ann.press("2 Spin", before)).text).toContain("Ann spun");
});

test("a puzzle in play is not dealt in another channel while the pack has another", async () => {
  const { ann, bob, answer } = await mockedBot({ phrases: MANY_PHRASES.slice(0, 5) });
  await ann.command("wof start", { mode: "solo" });
  const dealt = new Set<string>();
  for (let game = 0; game < 30; game++) {
    await bob.command("wof start", { mode: "solo" }, elsewhere);
    dealt.add(answer("elsewhere"));
    await bob.command("wof leave", {}, elsewhere);
  }
  expect([dealt.size, dealt.has(answer())]).toEqual([4, false]);
});

test("Rematch pings that game's own players, or nobody", async () => {
  const { ann, bob, cat, admin, board } = await mockedBot();
  const playWith = async (player2: typeof bob) => {
    await ann.command("wof start", { player2, seats: 2 });
    await ann.command("quit");
    return board();
  };
  const older = await playWith(bob);
  await playWith(cat);
  expect(pinged(await ann.press("Rematch", older))).toEqual([]);
  await admin.command("wof stop");
  expect(pinged(await ann.press("Rematch", await playWith(cat)))).toEqual(["cat"]);
});

test.each(["text", "picture"])(
  "in %s style a move is one message, with its picture and animation already on it",
  async (style) => {
    const { ann, admin, startClassic, messages, bot } = await mockedBot();
    await admin.command("wof-admin settings", { style, animate: true });
    await startClassic();
    const picture = style === "picture" ? ["board.png"] : [];
    const filesIn = ({ said }: { said: { files?: { name: string }[] }[] }) =>
      said.map(({ files = [] }) => files.map(({ name }) => name));

    expect(filesIn(await ann.command("spin"))).toEqual([[...picture, "spin.gif"]]);
    expect(filesIn(await ann.command("letter", { letter: "T" }))).toEqual([picture]);
    expect(filesIn(await ann.press("2 Spin"))).toEqual([[...picture, "spin.gif"]]);
    const passing = await ann.command("letter", { letter: "X" });
    expect([filesIn(passing), pinged(passing)]).toEqual([[picture], ["bob"]]);
    const shown = structuredClone(messages.at(-1)?.content);
    await bot.inFlight.settled();
    expect(messages.at(-1)?.content).toBe(shown);
  },
);
