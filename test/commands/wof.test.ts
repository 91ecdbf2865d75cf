import { PermissionsBitField } from "discord.js";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { mockedBot, PHRASE, refusal } from "./mocked-bot.ts";

const person = (id: string, traits = {}) => ({ id, displayName: id, ...traits });

describe("/wof start", () => {
  test.each([
    [{ player2: person("robot", { bot: true }) }, "Bots can't play"],
    [{ player3: person("gone", { isStranger: true }) }, "Only members of this server"],
    [{ player2: person("ann") }, "can only be in once"],
    [{ player2: person("bob"), player3: person("bob") }, "can only be in once"],
    [{ seats: 1 }, "Classic has 2 to 8 seats"],
    [{ mode: "blitz", seats: 3 }, "Word Blitz has 2 seats"],
    [{ mode: "blitz", computers: 2 }, "That makes 3 players"],
    [{ mode: "blitz", computers: 2 }, "fewer members or computers."],
    [{ seats: 2, computers: 2 }, "or raise `seats`"],
    [{ mode: "solo", computers: 1 }, "has 1 seat."],
    [{ mode: "solo", rounds: 2 }, "always one puzzle"],
    [{ seats: 2, player2: person("bob"), computers: 1 }, "That makes 3 players"],
    [{ computers: 7, player2: person("bob") }, "has 8 seats"],
    [{ mode: "show" }, "that pack has only 1"],
    [{ puzzles: "nothing" }, "no pack called **nothing**"],
    [{ wheel: "easy" }, "no wheel called **easy**"],
    [{ mode: "solo", wheel: "test" }, "can't use any of this wheel"],
  ])("refuses %j", async (options, words) => {
    const { ann, bot } = await mockedBot({ wheel: ["LOSE_TURN"] });
    expect(await ann.command("wof start", options)).toMatchObject(refusal(words));
    expect(bot.repository.size).toBe(0);
  });

  test.each([
    [{}, "3. *open seat*"],
    [{ mode: "blitz" }, "2. *open seat*\nThe game"],
    [{ seats: 8 }, "8. *open seat*"],
    [{ computers: 1 }, "2. Chip (CPU), normal\n3. *open seat*"],
    [{ computers: 2 }, "CLASSIC - ROUND 1"],
    [{ computers: 7 }, "Spark (CPU)"],
    [{ mode: "blitz", computers: 1 }, "BALANCE"],
    [{ mode: "solo" }, "TOKENS: 5"],
    [{ computers: 2, rounds: 3 }, "ROUND 1 OF 3"],
    [{ computers: 2, puzzles: " EASY ", wheel: "classic" }, "$2,500"],
  ])("%j shows %j", async (options, words) => {
    const { ann } = await mockedBot();
    const reply = await ann.command("wof start", options);
    expect(reply).toMatchObject({ private: false, text: expect.stringContaining(words) });
  });

  test("there is one game to a channel", async () => {
    const { ann, bob, cat } = await mockedBot();
    await ann.command("wof start", { seats: 2 });
    expect(await ann.command("wof start")).toMatchObject(refusal("You're in it"));
    expect(await bob.command("wof start")).toMatchObject(refusal("`/wof join`"));
    await bob.command("wof join");
    expect(await cat.command("wof start")).toMatchObject(refusal("another channel"));
    expect((await cat.command("wof start", {}, { channelId: "other" })).outcome).toBe("done");
  });

  test("names the permissions that the bot lacks", async () => {
    const { ann } = await mockedBot();
    const reply = await ann.command("wof start", {}, { appPermissions: new PermissionsBitField() });
    expect(reply).toMatchObject(refusal("**View Channel** and **Send Messages**"));
  });

  test("seats a member under their nickname", async () => {
    const { ann } = await mockedBot();
    const reply = await ann.command("wof start", { computers: 2 }, { member: { nick: "Annie" } });
    expect(reply.text).toContain("> Annie ");
  });
});

test("/wof join and /wof leave work in the lobby, and leave in the game", async () => {
  const { ann, bob, cat } = await mockedBot();
  expect(await bob.command("wof join")).toMatchObject(refusal("no game"));
  await ann.command("wof start");
  expect(await bob.command("wof leave")).toMatchObject(refusal("haven't joined yet"));
  await bob.command("wof join");
  expect(await bob.command("wof join")).toMatchObject(refusal("You're already in"));
  expect((await bob.command("wof leave")).text).toContain("Bob left.");
  await cat.command("wof join");
  expect((await bob.command("wof join")).text).toMatch(/> Ann .*\n {2}Cat .*\n {2}Bob /);
  expect(await bob.command("wof join")).toMatchObject(refusal("already"));
  expect((await cat.command("wof leave")).text).toContain("Cat left the game.");
  expect((await bob.command("wof leave")).text).toContain("aren't enough players");
});

test("/wof board posts the lobby or the board again for anyone, and pings nobody", async () => {
  const { ann, bob, admin, messages } = await mockedBot();
  expect(await admin.command("wof board")).toMatchObject(refusal("no game"));
  await ann.command("wof start", { seats: 2 });
  expect((await admin.command("wof board")).labels).toContain("Join");
  await bob.press("Join");
  const { said, labels } = await admin.command("wof board");
  expect(said).toMatchObject([{ allowed_mentions: { parse: [] } }]);
  expect(labels).toContain("2 Spin");
  expect(messages.filter(({ components }) => components?.length)).toHaveLength(1);
});

test("/wof help explains each mode and names each move, in private", async () => {
  const { ann } = await mockedBot();
  const reply = await ann.command("wof help");
  expect(reply.private).toBe(true);
  expect(reply.labels).toEqual(expect.arrayContaining(["Classic", "Word Blitz", "Solo", "Show"]));
  const { text } = await ann.press("Classic");
  for (const words of ["/quit", "/solve", "/spin", "/letter", "/vowel", "/menu"]) {
    expect(text).toContain(words);
  }
});

test.each(["ManageMessages", "ManageGuild"] as const)("/wof stop takes %s", async (permission) => {
  const { ann, member, startClassic } = await mockedBot();
  await startClassic();
  expect(await ann.command("wof stop")).toMatchObject(refusal("Manage Messages"));
  const { text } = await member("Mod", { permissions: [permission] }).command("wof stop");
  expect(text).toContain(`The answer was **${PHRASE}**. The game was stopped.`);
});

test("/wof daily is played in private, and Share tells the channel", async () => {
  const { ann, board } = await mockedBot();
  expect(await ann.command("wof daily")).toMatchObject(refusal("DAILY - "));
  expect(await (await ann.press("1 Solve")).submit("no idea")).toMatchObject(refusal("TOKENS: 4"));
  await ann.press("0 Quit");
  expect(await ann.press("End the game")).toMatchObject({
    private: true,
    labels: ["Share", "One more"],
  });
  await ann.press("Share");
  expect(board()?.content).toContain("Ann didn't crack the daily puzzle");
});

/** The bot, after Ann has won the daily. */
async function withWinner() {
  const mocked = await mockedBot();
  const { ann, bot } = mocked;
  await ann.command("wof daily");
  const [answer = ""] = await bot.daily.phrasesInPlay("server");
  await (await ann.press("1 Solve")).submit(answer);
  return mocked;
}

test("/wof forget asks first, and deletes only on Forget me", async () => {
  const { ann, bob } = await withWinner();
  const shown = async () =>
    (await bob.command("wof stats", { member: ann })).text +
    (await bob.command("wof leaderboard", { mode: "daily" })).text;
  const before = await shown();
  expect(before).toMatch(/Wins +1.*1\. +Ann/s);

  expect(await ann.command("wof forget")).toMatchObject({
    ...refusal("any game that you host will end"),
    labels: ["Forget me", "Cancel"],
  });
  expect(await shown()).toBe(before);
  expect(await ann.press("Cancel")).toMatchObject({
    ...refusal("nothing was deleted"),
    labels: [],
  });
  expect(await shown()).toBe(before);

  await ann.command("wof forget");
  expect(await ann.press("Forget me")).toMatchObject({ ...refusal("I've deleted"), labels: [] });
  expect(await shown()).toMatch(/no ranked games.*Nobody is ranked/s);
});

test("/wof help has a privacy page, which links the policy if there is one", async () => {
  const { ann, bot } = await mockedBot();
  const lastPage = async () => {
    await ann.command("wof help");
    return (await ann.press("Privacy")).text;
  };
  expect(await lastPage()).toMatch(/^## Privacy.*`\/wof forget`.*one more week\.$/s);
  bot.privacyUrl = "https://example.com/our_privacy_policy";
  expect(await lastPage()).toContain(
    "Full privacy policy: <https://example.com/our_privacy_policy>",
  );
});

test("the daily's board says when it closes, before and after midnight", async () => {
  vi.useFakeTimers({ now: Date.parse("2025-06-01T23:58Z"), toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  const { ann, bot, board } = await mockedBot();
  const midnight = Date.parse("2025-06-02T00:00Z") / 1000;
  expect((await ann.command("wof daily")).text).toContain(
    `closes <t:${midnight}:R>. You then have 15 more minutes`,
  );
  const [answer = ""] = await bot.daily.phrasesInPlay("server");

  vi.setSystemTime(Date.parse("2025-06-02T00:01Z"));
  expect((await ann.command("wof daily")).text).toContain(`runs out <t:${midnight + 900}:R>`);
  expect((await (await ann.press("1 Solve")).submit(answer)).text).toContain(
    "A new puzzle is ready",
  );
  await ann.press("Share");
  expect(board()?.content).toContain("Ann solved the daily puzzle for 2025-06-01");
});
