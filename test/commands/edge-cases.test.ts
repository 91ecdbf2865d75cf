import { expect, onTestFinished, test, vi } from "vitest";
import { DAY } from "../../src/support/time.ts";
import { MANY_PHRASES, mockedBot, PHRASE, refusal, upload } from "./mocked-bot.ts";

test("a rematch takes the server's defaults as they are now, unless a wheel was named", async () => {
  const { ann, admin, board } = await mockedBot({ phrases: null });
  const rematch = async (options: Record<string, string>, amount: number) => {
    await ann.command("wof start", { computers: 2, ...options });
    await ann.command("quit");
    await admin.command("wof-admin load", { wheel: upload(`${amount}.txt`, `1\n${amount}`) });
    await ann.press("Rematch");
    const wheel = /WHEEL:\n(\S+)/.exec(board()?.content ?? "")?.[1];
    await ann.command("quit");
    return wheel;
  };
  expect(await rematch({}, 777)).toBe("$777");
  expect(await rematch({ wheel: "classic" }, 888)).toBe("$300x4");
});

test("Just leave works although the game moved on while the question was open", async () => {
  const { ann, cat, startClassic } = await mockedBot({ phrases: [PHRASE, "TOAST AND BUTTER!"] });
  await startClassic();
  await ann.command("solve", { answer: PHRASE });
  await cat.press("0 Finish");
  await ann.press("Play again");
  expect((await cat.press("Just leave")).text).toContain("Cat left the game.");
});

test("someone who only answers Play again has not moved, so the game is not ranked", async () => {
  const { bot, ann, bob, startClassic } = await mockedBot();
  await startClassic();
  await ann.command("solve", { answer: PHRASE });
  await bob.command("quit");
  expect((await bot.standings.leaderboard("server", "classic", ann.id)).top).toEqual([]);
});

test("while one player has the buzzer, nobody else can quit the show", async () => {
  const { ann, bob, board, startClassic } = await mockedBot({ phrases: null });
  await startClassic({ mode: "show" });
  const open = board();
  await ann.press("Buzz", open);
  expect(await ann.press("Buzz", open)).toMatchObject(refusal("solve"));
  expect(await bob.command("quit")).toMatchObject(refusal("Someone buzzed first"));
  await ann.command("solve", { answer: "not it" });
  expect(await ann.command("quit")).toMatchObject(refusal("out of this toss-up"));
});

test("a daily that midnight cut off shows its answer", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  const { ann, store } = await mockedBot();
  await ann.command("wof daily");
  const { phrase } = JSON.parse(store.records.get("server:today") ?? "").value.data.puzzle;
  vi.setSystemTime(Date.now() + DAY);
  expect(await ann.press("2 Spin")).toMatchObject(refusal(`The answer was **${phrase}**`));
});

test("Solo ends with words that fit when its player leaves or is stopped", async () => {
  const { ann, admin } = await mockedBot();
  await ann.command("wof start", { mode: "solo" });
  expect((await ann.command("wof leave")).text).not.toContain("aren't enough players");
  await ann.command("wof start", { mode: "solo" });
  expect((await admin.command("wof stop")).text).toMatch(
    /game was stopped.*The game is over\.\n.*won't count/s,
  );
});

test("a file's underscores are spaces in the hint that its name gives", async () => {
  const { admin } = await mockedBot();
  const puzzles = upload("Office_party.txt", "Secret Santa\nPaper hats\nMince pies");
  expect((await admin.command("wof-admin load", { puzzles })).text).toContain("OFFICE PARTY /");
});

test("time zones are suggested by their present names", async () => {
  const { admin } = await mockedBot();
  expect(await admin.suggest("wof-admin settings", "timezone", "kolk")).toEqual(["Asia/Kolkata"]);
});

test.each(["crowd", "together"])(
  "in %s anyone may switch to a picture before they have moved, unless they were kicked",
  async (mode) => {
    const { ann, bob, cat, member, board } = await mockedBot({ phrases: MANY_PHRASES });
    await ann.command("wof start", { mode });
    await cat.command("solve", { answer: "jam" });
    await member("Mod", { permissions: ["ManageMessages"] }).command("wof kick", { member: cat });
    expect(await cat.press("Picture")).toMatchObject(refusal("Only the players"));
    await bob.press("Picture");
    expect(board()?.files).toHaveLength(1);
  },
);

test("Picture draws the board again after a picture has failed", async () => {
  const { bot, ann, board, startClassic } = await mockedBot();
  vi.spyOn(bot.images, "board").mockResolvedValueOnce(undefined);
  await startClassic({ style: "picture" });
  expect((await ann.press("Picture")).outcome).toBe("done");
  expect(board()?.files).toHaveLength(1);
});
