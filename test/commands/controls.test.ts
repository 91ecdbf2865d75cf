import { describe, expect, test } from "vitest";
import { mockedBot, PHRASE, refusal } from "./mocked-bot.ts";

const EXTRAS = ["Join", "Picture", "Pause"];

describe("the board", () => {
  test("offers only what is possible, and updates in place", async () => {
    const { ann, messages, startClassic } = await mockedBot({ phrases: ["TOT"] });
    expect((await startClassic()).labels).toEqual(["1 Solve", "2 Spin", "0 Quit", ...EXTRAS]);
    await ann.press("2 Spin");
    expect((await ann.press("T")).labels).toEqual(["1 Solve", "3 Buy vowel", "0 Quit", ...EXTRAS]);
    await ann.press("3 Buy vowel");
    expect((await ann.press("Back")).labels).toEqual([
      "1 Solve",
      "3 Buy vowel",
      "0 Quit",
      ...EXTRAS,
    ]);
    await ann.press("3 Buy vowel");
    const revealed = await ann.press("O");
    expect(revealed.labels).toEqual(["1 Solve", "0 Quit", ...EXTRAS]);
    expect(revealed.text).toContain("Time to solve");
    const solved = await (await ann.press("1 Solve")).submit("tot");
    expect(solved.labels).toEqual(["Play again", "0 Finish", ...EXTRAS]);
    expect(messages).toHaveLength(1);
  });

  test("disables called letters in both pickers", async () => {
    const { ann, startClassic } = await mockedBot();
    await startClassic();
    for (const label of ["2 Spin", "T", "3 Buy vowel", "A"]) await ann.press(label);
    expect((await ann.press("3 Buy vowel")).labels).toEqual([..."EIOU", "Back"]);
    await ann.press("Back");
    expect((await ann.press("2 Spin")).labels).toEqual([..."BCDFGHJKLMNPQRSVWXYZ"]);
  });

  test("Solo picks from two selects", async () => {
    const { ann } = await mockedBot();
    await ann.command("wof start", { mode: "solo", wheel: "test" });
    const { labels, said } = await ann.press("2 Spin");
    expect(labels).toEqual([..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"]);
    expect(said[0]?.components).toHaveLength(2);
    expect((await ann.press("U")).text).toContain("There's one, worth 500 points");
  });

  test("a modal left open while the game moved on is refused as stale", async () => {
    const { ann, startClassic } = await mockedBot();
    await startClassic();
    const modal = await ann.press("1 Solve");
    await ann.press("2 Spin");
    await ann.press("T");
    expect(await modal.submit(PHRASE)).toMatchObject(refusal("moved on"));
  });

  test("a control of an earlier game does nothing to the next", async () => {
    const { ann, board, startClassic } = await mockedBot();
    await startClassic();
    const old = board();
    await ann.command("quit");
    expect(await ann.press("2 Spin", old)).toMatchObject(refusal("That game is over"));
    await startClassic();
    expect(await ann.press("2 Spin", old)).toMatchObject(refusal("`/wof board`"));
  });

  test.each(["", "game:spin", "game:dance:a:1:", "lobby:spin:a:1", "rematch:chess:2:0:easy:::"])(
    "the unknown control %j is refused",
    async (customId) => {
      const { ann, startClassic } = await mockedBot();
      await startClassic();
      expect(await ann.press("2 Spin", undefined, { customId })).toMatchObject(refusal("newest"));
    },
  );

  test("Buzz opens the modal, and its answer takes the toss-up", async () => {
    const phrases = ["JAM", "JAM!", "JAM?", "JAM.", "JAM...", "J-A-M", "J.A.M."];
    const { bob, startClassic } = await mockedBot({ phrases });
    await startClassic({ mode: "show" });
    const solved = await (await bob.press("Buzz")).submit("jam");
    expect(solved.text).toContain("Bob solved it and won **$1,000**");
    expect((await bob.press("Next puzzle")).text).toContain("toss-up is worth $2,000");
  });
});

describe("Quit asks first", () => {
  test("and going back changes nothing", async () => {
    const { ann, store, startClassic } = await mockedBot();
    await startClassic();
    const { commits } = store;
    const asked = await ann.press("0 Quit");
    expect(asked).toMatchObject({
      private: true,
      labels: ["End the game", "Just leave", "Go back"],
    });
    expect(await ann.press("Go back")).toMatchObject({ private: true, labels: [] });
    expect(store.commits).toBe(commits);
  });

  test("the others play on after one leaves, until one ends it", async () => {
    const { ann, bob, board, startClassic } = await mockedBot();
    await startClassic();
    await ann.press("0 Quit");
    await ann.press("Just leave");
    expect(board()?.content).toContain("Ann left the game.");
    expect(board()?.allowed_mentions).toEqual({ users: [bob.id] });
    await bob.press("0 Quit");
    await bob.press("End the game");
    expect(board()?.content).toContain(`Bob quit. The answer was **${PHRASE}**`);
  });

  test.each([{ computers: 2 }, { seats: 2, player2: { id: "bob", displayName: "Bob" } }])(
    "and does not promise that a game goes on when it cannot: %j",
    async (options) => {
      const { ann } = await mockedBot();
      await ann.command("wof start", options);
      const { text } = await ann.press("0 Quit");
      expect(text).not.toContain("let the others play on");
      expect(text).toContain("enough players");
    },
  );

  test("a lone player can only give up or go back", async () => {
    const { ann } = await mockedBot();
    await ann.command("wof start", { mode: "solo" });
    expect((await ann.press("0 Quit")).labels).toEqual(["End the game", "Go back"]);
  });
});

describe("Rematch", () => {
  test("opens a lobby with the same set-up, for whoever presses it", async () => {
    const { ann, bob, cat } = await mockedBot();
    const options = { player2: bob, computers: 2, level: "hard", rounds: 4, puzzles: "easy" };
    await ann.command("wof start", { ...options, wheel: "blitz" });
    await ann.command("quit");
    const { text } = await cat.press("Rematch");
    expect(text).toContain("4 rounds, with the pack easy");
    expect(text).toContain("1. Cat\n2. Chip (CPU), hard\n3. Dot (CPU), hard\n4. *open seat*");
    expect((await ann.press("Join")).text).toContain("WHEEL:\n$1 $2 $3");
  });

  test("says so when the pack that was named has gone, without showing its id", async () => {
    const { ann, admin, startClassic } = await mockedBot();
    await startClassic({ puzzles: "test" });
    await ann.command("quit");
    await admin.command("wof-admin remove", { puzzles: "test" });
    const reply = await ann.press("Rematch");
    expect(reply).toMatchObject(refusal("pack has since been removed or replaced"));
    expect(reply.text).not.toMatch(/[0-9a-f]{24}/);
  });
});

describe("the lobby", () => {
  test("only its first member may begin, cancel or add a computer; then the next", async () => {
    const { ann, bob, cat } = await mockedBot();
    await ann.command("wof start", { seats: 5, computers: 1 });
    await bob.press("Join");
    for (const label of ["Begin", "Cancel", "Add computer"]) {
      expect(await bob.press(label)).toMatchObject(refusal("Only the first player"));
      expect(await cat.press(label)).toMatchObject(refusal("Only the first player"));
    }
    expect((await ann.press("Leave")).text).toContain("when Bob presses Begin");
    expect((await bob.press("Add computer")).text).toContain("3. Dot (CPU), normal");
    expect(await bob.press("Cancel")).toMatchObject({ labels: [], private: false });
    expect((await cat.command("wof start")).text).toContain("Cat wants to play!");
  });

  test("a double tap counts once", async () => {
    const { ann, bob, board } = await mockedBot();
    await ann.command("wof start", { seats: 5 });
    const taps = [
      [ann, "Add computer"],
      [bob, "Join"],
      [bob, "Leave"],
      [ann, "Begin"],
    ] as const;
    for (const [member, label] of taps) {
      const lobby = board();
      const both = await Promise.all([member.press(label, lobby), member.press(label, lobby)]);
      expect(both.map(({ outcome }) => outcome)).toEqual(["done", "refused"]);
      expect(both[1]?.private).toBe(true);
    }
    expect(board()?.content.match(/CPU/g)).toHaveLength(1);
  });

  test("one person cannot begin, and it closes when only computers are left", async () => {
    const { ann } = await mockedBot();
    expect((await ann.command("wof start")).labels).not.toContain("Begin");
    await ann.press("Add computer");
    expect((await ann.press("Leave")).text).toContain("Everyone left");
  });

  test("a name with nothing to show still reads as someone", async () => {
    const { ann, member } = await mockedBot();
    await ann.command("wof start");
    expect((await member("\u200b\u200b").press("Join")).text).toMatch(/^Player joined\./);
  });
});
