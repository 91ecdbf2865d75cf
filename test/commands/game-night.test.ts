import { describe, expect, test, vi } from "vitest";
import { MESSAGE_LIMIT } from "../../src/discord/messages/markup.ts";
import { mockedBot, PHRASE, pinged, refusal, withClocks } from "./mocked-bot.ts";

const PUZZLES = "Food:Warm apple pie\nPlace:The top of the hill";

describe("a channel that stays readable", () => {
  test("a replaced board shrinks to all that was told on it, and the answer stays", async () => {
    const { ann, bob, messages, startClassic } = await mockedBot({ phrases: [PHRASE, "TOT"] });
    await startClassic();
    await ann.press("2 Spin");
    await ann.press("X");
    await bob.command("solve", { answer: "no" });
    await vi.waitFor(() => expect(messages[1]?.components).toEqual([]));
    expect(messages.slice(0, 2).map(({ content }) => content)).toEqual([
      "Round 1 begins.\nAnn spun **$500**.",
      "Ann called **X**. No **X**'s! The turn passes.",
    ]);
  });

  test("whoever is seated by another is pinged, in a lobby or on the first board", async () => {
    const { ann, bob, cat, admin, startClassic } = await mockedBot({ phrases: null });
    expect(pinged(await ann.command("wof start", { player2: bob }))).toEqual(["bob"]);
    await admin.command("wof stop");
    const show = await startClassic({ mode: "show" });
    expect(pinged(show)).toEqual(["bob", "cat"]);
    expect(show.text).toMatch(/^<@bob> <@cat>, .*The first letter appears <t:\d+:R>/s);
    expect(pinged(await cat.command("wof board"))).toEqual([]);
  });

  test("a Show counts down six seconds before its first letter", async () => {
    const { bot, startClassic } = await withClocks({ phrases: null });
    const uncovered = () => bot.repository.peek("channel")?.match.game?.uncovered.length;
    await startClassic({ mode: "show" });
    await vi.advanceTimersByTimeAsync(5900);
    expect(uncovered()).toBe(0);
    await vi.advanceTimersByTimeAsync(2200);
    expect(uncovered()).toBe(2);
  });

  test("a rematch pings the last game's players once, but not one who was forgotten", async () => {
    const { ann, bob, cat, board, startClassic } = await mockedBot();
    await startClassic({ rounds: 1 });
    await ann.command("solve", { answer: PHRASE });
    const last = board();
    await cat.forget();
    expect(pinged(await bob.press("Rematch"))).toEqual(["ann"]);
    expect(pinged(await ann.press("Join"))).toEqual([]);
    await bob.press("Cancel");
    expect(pinged(await bob.press("Rematch", last))).toEqual([]);
  });

  test.each([
    [{ wheel: "blitz" }, "custom wheel"],
    [{ computers: 2 }, "takes two people"],
    [{ mode: "solo", wheel: "classic" }, "custom wheel"],
  ])("%j says that it will not be ranked", async (options, why) => {
    const { ann } = await mockedBot();
    expect((await ann.command("wof start", options)).text).toMatch(RegExp(`Unranked.*${why}`));
  });

  test("a leader who quits in mid-round is told what was counted", async () => {
    const { ann, bob, startClassic } = await mockedBot({ phrases: ["TOT", "TOT!"] });
    await startClassic({ seats: 2, player3: undefined });
    for (const step of ["2 Spin", "T"]) await ann.press(step);
    await ann.command("solve", { answer: "tot" });
    await ann.press("Play again");
    await bob.command("solve", { answer: "no" });
    const { text } = await ann.command("quit");
    expect(text).not.toContain("Ann wins");
    expect(text).toMatch(/nobody gets the win/);
    expect((await ann.command("wof stats")).text).toMatch(/Games +1\nWins +0/);
  });
});

describe("joining late", () => {
  test("seats a member from the next round, by button or command, up to eight", async () => {
    const { ann, member, startClassic } = await mockedBot({ phrases: [PHRASE, `${PHRASE}!`] });
    await startClassic();
    const spin = await member("Dan").press("Join");
    expect(spin.text).toContain("Dan joins from the next round");
    for (const name of ["Eve", "Fay", "Gus", "Hal"]) await member(name).command("wof join");
    expect((await member("Ida").command("wof join")).private).toBe(true);
    await ann.command("solve", { answer: PHRASE });
    const next = await member("Dan").press("Play again");
    expect(next.text).toMatch(/ROUND 2.*Dan +\$0 +\$0/s);
    expect(next.labels).not.toContain("Join");
  });

  test("does not make the player's board stale", async () => {
    const { ann, member, board, startClassic } = await mockedBot();
    await startClassic();
    const before = board();
    await member("Dan").press("Join");
    expect((await ann.press("2 Spin", before)).text).toContain("Ann spun");
  });
});

describe("teams", () => {
  test("the lobby fills the smallest team, lets members choose, and begins on Begin", async () => {
    const { ann, bob, cat, member } = await mockedBot();
    const lobby = await ann.command("wof start", { teams: 3 });
    expect(lobby.labels.slice(0, 6)).toEqual([
      "Join Amber",
      "Join Coral",
      "Join Plum",
      "Join",
      "Leave",
      "Cancel",
    ]);
    await bob.press("Join");
    await cat.press("Join Coral");
    expect((await bob.press("Join Amber")).text).toMatch(/Amber\*\* \(2\): Ann, Bob\n.*\(1\): Cat/);
    expect(await bob.press("Begin")).toMatchObject(refusal("Only the first player"));
    const first = await member("Mod", { permissions: ["ManageMessages"] }).press("Begin");
    expect(first.text).toMatch(/> Amber .*\n {2}Coral .*\n```/);
    expect(pinged(first)).toEqual(["ann"]);
  });

  test("computers take the empty teams", async () => {
    const { ann, bob } = await mockedBot();
    await ann.command("wof start", { teams: 2, computers: 1, player2: bob });
    expect((await ann.press("Begin")).text).toMatch(/> Amber .*\n {2}Coral /);
  });

  test("four teams of 25 long names fit their messages, and the next is refused", async () => {
    const { ann, member, messages } = await mockedBot();
    await ann.command("wof start", { teams: 4 });
    for (let at = 1; at < 100; at++) await member(`${at}${"*".repeat(29)}`).press("Join");
    expect(await member("Zed").press("Join")).toMatchObject(refusal("Every team is full"));
    await ann.press("Begin");
    await ann.command("quit");
    const rematch = await ann.press("Rematch");
    expect(pinged(rematch).length).toBeGreaterThan(25);
    expect(messages.filter(({ content }) => content.length > MESSAGE_LIMIT)).toEqual([]);
  });

  test("0 ends the game for the starter, and is leaving for anyone else", async () => {
    const { ann, bob, cat, member, startClassic } = await mockedBot();
    await startClassic({ teams: 2 });
    await member("Dan").press("Join");
    await ann.press("Begin");
    expect((await bob.press("0 Quit")).labels).toEqual(["Just leave", "Go back"]);
    expect((await bob.command("quit")).text).toContain("Bob left");
    expect((await cat.command("solve", { answer: "no" })).text).toContain("Cat guessed wrong");
    expect((await ann.press("0 Quit")).labels).toEqual(["End the game", "Just leave", "Go back"]);
    expect((await ann.press("End the game")).text).toContain("The answer was");
  });

  test.each([
    [{ mode: "blitz", teams: 2 }, "isn't played in teams"],
    [{ teams: 2, seats: 3 }, "doesn't need `seats`"],
    [{ teams: 2, computers: 2 }, "to 1 at most"],
    [{ mode: "crowd", computers: 1 }, "no seats to fill"],
  ])("%j is refused", async (options, words) => {
    const { ann } = await mockedBot();
    expect(await ann.command("wof start", options)).toMatchObject(refusal(words));
  });
});

describe("Crowd", () => {
  test("answers are private, and the board gives nothing away until the round ends", async () => {
    const { ann, bob, cat, messages, board } = await withClocks();
    await ann.command("wof start", { mode: "crowd", rounds: 1, wheel: "test" });
    const box = await bob.press("1 Solve");
    await vi.advanceTimersByTimeAsync(8100);
    expect(await box.submit(PHRASE)).toMatchObject(refusal("**$4,500**"));
    expect(await bob.press("1 Solve")).toMatchObject({ private: true });
    for (const left of ["2 tries", "1 try", "no tries"]) {
      expect(await cat.command("solve", { answer: "jam" })).toMatchObject(refusal(left));
    }
    expect((await cat.command("solve", { answer: PHRASE })).text).not.toContain("right");

    await vi.advanceTimersByTimeAsync(19_500);
    const shown = messages.filter(({ flags }) => !flags);
    expect(JSON.stringify(shown)).not.toMatch(/TOAST|T O A S T {3}& {3}B U T T E R|jam|Bob|Cat/);
    await vi.advanceTimersByTimeAsync(700);
    expect(board()?.content).toMatch(/The answer was.*Bob wins with \*\*\$4,500/s);
  });

  test("500 fit their messages and are counted once, and the next is told that it is full", async () => {
    const { ann, bot, member, messages } = await withClocks();
    await ann.command("wof start", { mode: "crowd", rounds: 1 });
    for (let at = 0; at < 500; at++) {
      await member(`${at}${"*".repeat(29)}`).command("solve", { answer: PHRASE });
    }
    expect(await ann.command("solve", { answer: PHRASE })).toMatchObject(refusal("full"));
    await vi.advanceTimersByTimeAsync(25_000);
    expect(bot.repository.size).toBe(0);
    expect((await member(`7${"*".repeat(29)}`).command("wof stats")).text).toMatch(
      /of 500\nGames +1/,
    );
    expect(messages.filter(({ content }) => content.length > MESSAGE_LIMIT)).toEqual([]);
  });
});

describe("hosting", () => {
  test("the puzzles are played in order by the others, and go with the game", async () => {
    const { ann, bob, cat, store, bot } = await mockedBot();
    const lobby = await (await ann.command("wof host", { seats: 2 })).submit(PUZZLES);
    expect(lobby.text).toMatch(/Ann is hosting.*2 puzzles.*Unranked/s);
    expect(await ann.press("Join")).toMatchObject(refusal("you can't play"));
    await bob.press("Join");
    expect((await cat.press("Join")).text).toContain("HINT: FOOD");
    expect(await ann.command("solve", { answer: "x" })).toMatchObject(refusal("you can't play"));
    expect(await bob.command("wof skip")).toMatchObject(refusal("Manage Messages"));
    expect((await ann.command("wof skip")).text).toMatch(/WARM APPLE PIE.*HINT: PLACE/s);
    const end = await bob.command("solve", { answer: "the top of the hill" });
    expect(end).toMatchObject({ labels: [], text: expect.stringContaining("won't count") });
    await bot.inFlight.settled();
    expect([...store.records.values()].join()).not.toMatch(/APPLE|HILL/i);
  });

  test.each([
    ["Food:Pie\nFood:123", {}, "Line 2"],
    [PUZZLES, { mode: "show" }, "at least 4 puzzles"],
    [PUZZLES, { mode: "solo" }, "one puzzle"],
  ])("%j %j gets a private error, and a button that brings it back", async (text, options, why) => {
    const { ann } = await mockedBot();
    expect(await (await ann.command("wof host", options)).submit(text)).toMatchObject(refusal(why));
    const { mock } = await ann.press("Edit the puzzles");
    expect(mock.showModal.mock.lastCall?.[0].components).toMatchObject([
      { component: { value: text } },
    ]);
  });

  test("what was typed is kept if the channel was taken meanwhile, or shown if the store is down", async () => {
    const { ann, bob, store } = await mockedBot();
    const box = await ann.command("wof host");
    await bob.command("wof start");
    expect((await box.submit(PUZZLES)).labels).toEqual(["Edit the puzzles"]);
    expect(await ann.command("wof host")).toMatchObject(refusal("already has a game"));
    store.fail();
    expect(await box.submit(PUZZLES)).toMatchObject(refusal(PUZZLES));
  });

  test("the host may stop their own game, and no other", async () => {
    const { ann, bob, startClassic, admin } = await withClocks();
    await (await ann.command("wof host", { mode: "crowd" })).submit(PUZZLES);
    await ann.press("Begin");
    await vi.advanceTimersByTimeAsync(10_000);
    expect(await bob.command("wof stop")).toMatchObject(refusal("Manage Messages"));
    expect((await ann.command("wof stop")).text).toContain("WARM APPLE PIE");
    await startClassic();
    expect(await ann.command("wof stop")).toMatchObject(refusal("Manage Messages"));
    expect((await admin.command("wof skip")).text).toContain(`The answer was **${PHRASE}**`);
  });

  test("/wof forget leaves nothing of a host, their draft or their game", async () => {
    const { member, store, bot } = await mockedBot();
    const host = member("Zelda");
    const box = await host.command("wof host", { mode: "crowd" });
    await box.submit(PUZZLES);
    await box.submit("Food:Cold rice");
    await host.forget();
    await bot.inFlight.settled();
    expect([...store.records].join()).not.toMatch(/zelda|rice|apple/i);
  });
});

test("a Show whose pack has gone from the store ends, and says why", async () => {
  const phrases = ["A", "B", "C", "D", "E", "F"].map((letter) => `TOAST ${letter}`);
  const { store, admin, bot, startClassic } = await mockedBot({ phrases });
  await startClassic({ mode: "show" });
  store.records.clear();
  expect((await admin.command("wof skip")).text).toContain("It won't count");
  expect(bot.repository.size).toBe(0);
});
