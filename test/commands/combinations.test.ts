import { describe, expect, test, vi } from "vitest";
import { mockedBot, PHRASE, pinged, refusal, withClocks } from "./mocked-bot.ts";

type Mocked = Awaited<ReturnType<typeof mockedBot>>;

const PHRASES = [..."ABCDEFGHIJKL"].map((letter) => `TOAST ${letter}`);
const PUZZLES = "Food:Warm apple pie\nPlace:The top of the hill";
const gameOf = ({ bot }: Mocked) => bot.repository.peek("channel")?.match.game;
const answerIn = (mocked: Mocked) => ({ answer: gameOf(mocked)?.puzzle.phrase ?? "" });

describe("a rematch", () => {
  test("of Crowd counts down, and calls those who answered", async () => {
    const { ann, bob, cat, board } = await withClocks({ phrases: PHRASES });
    await ann.command("wof start", { mode: "crowd", rounds: 2 });
    for (const player of [bob, cat]) await player.command("solve", { answer: "jam" });
    await ann.command("quit");
    const rematch = await cat.press("Rematch");
    expect(pinged(rematch)).toEqual(["bob"]);
    await vi.advanceTimersByTimeAsync(19_000);
    expect(board()?.content).toMatch(/Crowd.*starts <t:\d+:R>/s);
    await vi.advanceTimersByTimeAsync(2_000);
    expect(board()?.content).toContain("CROWD - ROUND 1 OF 2");
  });

  test("of teams keeps the teams that played, and their computer", async () => {
    const mocked = await mockedBot({ phrases: PHRASES });
    const { ann, bob } = mocked;
    await ann.command("wof start", { teams: 4, computers: 1, player2: bob });
    await ann.press("Begin");
    await ann.command("quit");
    expect(pinged(await bob.press("Rematch"))).toEqual(["ann"]);
    await ann.press("Join");
    await bob.press("Begin");
    expect(gameOf(mocked)?.seats.map(({ team, level }) => [team, level])).toEqual([
      ["amber", null],
      ["coral", null],
      ["plum", "normal"],
    ]);
  });

  test("has a seat for each latecomer, and calls them", async () => {
    const { ann, member, startClassic } = await mockedBot({ phrases: PHRASES });
    await startClassic();
    await member("Dan").command("wof join");
    await ann.command("quit");
    const rematch = await ann.press("Rematch");
    expect(pinged(rematch)).toEqual(["bob", "cat", "dan"]);
    expect(rematch.text).toMatch(/^4\. /m);
  });
});

describe("a hosted game", () => {
  test("of Solo begins with its one player, and is not counted", async () => {
    const { ann, bob } = await mockedBot();
    await (await ann.command("wof host", { mode: "solo" })).submit("Food:Warm apple pie");
    expect(pinged(await bob.press("Join"))).toEqual(["bob"]);
    const end = await bob.command("solve", { answer: "warm apple pie" });
    expect(end).toMatchObject({ labels: [], text: expect.stringContaining("won't count") });
  });

  test("of Word Blitz ends after its last puzzle, whoever opens it", async () => {
    const { ann, bob, cat, bot } = await mockedBot();
    await (await ann.command("wof host", { mode: "blitz" })).submit(PUZZLES);
    for (const player of [bob, cat]) await player.press("Join");
    await bob.command("solve", { answer: "warm apple pie" });
    expect(await ann.press("Play again")).toMatchObject(refusal("you can't play"));
    expect(pinged(await ann.command("wof skip"))).toEqual(["cat"]);
    expect((await cat.command("solve", { answer: "the top of the hill" })).text).toMatch(
      /Cat wins/,
    );
    expect(bot.repository.size).toBe(0);
  });
});

test("a Show of teams is skipped in each of its phases, and counts each member once", async () => {
  const mocked = await withClocks({ phrases: PHRASES });
  const { ann, bob, cat, admin, startClassic, bot } = mocked;
  const skipIn = async (phase: string) => {
    expect(gameOf(mocked)?.phase.kind).toBe(phase);
    expect((await admin.command("wof skip")).outcome).toBe("done");
  };
  await startClassic({ mode: "show", teams: 2, rounds: 1, wheel: "test" });
  await ann.press("Begin");
  await skipIn("tossUp");
  for (const player of [bob, cat]) {
    await (await player.press("Buzz")).submit(answerIn(mocked).answer);
    await skipIn("between");
  }
  await skipIn("menu");
  await cat.command("spin");
  await skipIn("letter");
  await cat.command("solve", answerIn(mocked));
  await skipIn("between");
  await skipIn("bonusPick");
  await vi.advanceTimersByTimeAsync(
    (bot.repository.peek("channel")?.match.clock.leftMs ?? 0) + 200,
  );
  await skipIn("bonusSolve");
  await ann.command("quit");
  expect((await cat.command("wof stats")).text).toMatch(/Games +1\nWins +1/);
  expect((await bob.command("wof stats")).text).toMatch(/Games +1\nWins +0/);
});

test.each([
  ["a lobby of teams", { teams: 2 }, false],
  ["a team game", { teams: 2 }, true],
  ["a Show of teams", { mode: "show", teams: 2 }, true],
  ["Crowd", { mode: "crowd" }, false],
])("%s goes on without a trace of a starter who is forgotten", async (_, options, isBegun) => {
  const { member, bob, cat, store, bot } = await mockedBot({ phrases: PHRASES });
  const zelda = member("Zelda");
  const guests = "teams" in options && { player2: bob, player3: cat };
  await zelda.command("wof start", { ...options, ...guests });
  if (isBegun) await zelda.press("Begin");
  await zelda.command("solve", { answer: PHRASE });
  expect([...store.records].join()).toContain("Zelda");
  await zelda.command("wof forget");
  await zelda.press("Forget me");
  await bot.inFlight.settled();
  expect([...store.records].join()).not.toMatch(/zelda/i);
  expect(bot.repository.size).toBe(1);
});

describe("in a team game", () => {
  test("the starter is still in charge after choosing another team", async () => {
    const { ann, bot, startClassic } = await mockedBot();
    await startClassic({ teams: 2 });
    await ann.press("Join Coral");
    expect((await ann.press("Begin")).outcome).toBe("done");
    await ann.command("quit");
    expect(bot.repository.size).toBe(0);
  });

  test("a teammate's Solve box lasts the turn, and no longer", async () => {
    const { ann, bob, cat, startClassic } = await mockedBot();
    await startClassic({ teams: 2 });
    await ann.press("Begin");
    const old = await cat.press("1 Solve");
    for (const player of [ann, bob]) await player.command("solve", { answer: "jam" });
    expect(await old.submit(PHRASE)).toMatchObject(refusal("moved on"));
    const box = await ann.press("1 Solve");
    for (const step of ["2 Spin", "T"]) await cat.press(step);
    expect((await box.submit(PHRASE)).text).toContain("The answer was");
  });

  test("a round's answer stays in the channel however many join after it", async () => {
    const mocked = await mockedBot({ phrases: PHRASES });
    const { ann, member, messages, startClassic } = mocked;
    await startClassic({ teams: 2 });
    await ann.press("Begin");
    await ann.command("solve", answerIn(mocked));
    for (let at = 0; at < 20; at++) await member(`Guest ${at}`).press("Join");
    await ann.press("Play again");
    expect(messages.filter(({ content }) => content.includes("The answer was"))).toHaveLength(1);
  });
});

describe("what a host typed", () => {
  test("is kept when the bot is shutting down", async () => {
    const { ann, router, store, bot } = await mockedBot();
    const box = await ann.command("wof host");
    router.close();
    expect(await box.submit(PUZZLES)).toMatchObject({ labels: ["Edit the puzzles"] });
    expect([...store.records].join()).toContain("Warm apple pie");
    expect(bot.repository.size).toBe(0);
  });

  test("is shown to them after an unexpected error", async () => {
    const { ann, bot } = await mockedBot();
    vi.spyOn(bot.matches, "dispatch").mockRejectedValue(new Error("Unexpected."));
    expect(await (await ann.command("wof host")).submit(PUZZLES)).toMatchObject(refusal(PUZZLES));
  });
});

test("a Crowd's round ends only once the bot has heard all that was sent in time", async () => {
  const { ann, bob, cat, bot } = await withClocks();
  await ann.command("wof start", { mode: "crowd", rounds: 1 });
  await bob.command("solve", { answer: PHRASE });
  bot.scheduler.setConnection({ hasReceivedUntil: () => false });
  await vi.advanceTimersByTimeAsync(22_000);
  expect((await cat.command("solve", { answer: PHRASE })).outcome).toBe("done");
  bot.scheduler.setConnection({ hasReceivedUntil: () => true });
  await vi.advanceTimersByTimeAsync(200);
  expect(bot.repository.size).toBe(0);
});

test("a lone player is pinged when a latecomer puts them on the clock", async () => {
  const { ann, bob, cat } = await mockedBot();
  await ann.command("wof start", { seats: 2, computers: 1 });
  expect(pinged(await bob.press("Join"))).toEqual(["ann"]);
  expect(pinged(await cat.press("Join"))).toEqual([]);
});

test("a rematch that has no seat for them does not call the last game's players", async () => {
  const { ann, board, startClassic } = await mockedBot();
  await ann.command("wof start", { mode: "solo" });
  await ann.command("quit");
  const solo = board();
  await startClassic();
  await ann.command("quit");
  expect(pinged(await ann.press("Rematch", solo))).toEqual([]);
});

test("a hosted lobby that runs out of time gives its puzzles back to the host alone", async () => {
  const { ann, bob } = await withClocks();
  const boxOf = async (member: typeof ann) =>
    JSON.stringify((await member.command("wof host")).mock.showModal.mock.lastCall);
  await (await ann.command("wof host")).submit(PUZZLES);
  await vi.advanceTimersByTimeAsync(1_801_000);
  expect(await boxOf(bob)).not.toContain("FOOD:WARM APPLE PIE");
  expect(await boxOf(ann)).toContain("FOOD:WARM APPLE PIE");
});
