import { describe, expect, test, vi } from "vitest";
import { DAY, MINUTE } from "../../src/support/time.ts";
import { mockedBot, refusal, withClocks } from "./mocked-bot.ts";

type Mocked = Awaited<ReturnType<typeof mockedBot>>;
type Member = Mocked["ann"];

const LINES = ["FOOD:APPLE PIE", "PLACE:HILLTOP", "THING:TEAPOT", "ANIMAL:OTTER"];
const elsewhere = { channelId: "elsewhere" };

async function host(member: Member, options = {}, lines = LINES) {
  return (await member.command("wof host", options)).submit(lines.join("\n"));
}

/** Hosts a Crowd, begins it, and waits out its countdown. */
async function hostCrowd(member: Member, lines = LINES) {
  await host(member, { mode: "crowd" }, lines);
  await member.press("Begin");
  await vi.advanceTimersByTimeAsync(10_000);
}

/** The lines that `/wof host` opens with. */
async function draftOf(member: Member) {
  const { mock } = await member.command("wof host", {}, { channelId: "free" });
  const [label] = mock.showModal.mock.lastCall?.[0].components ?? [];
  return (label as { component?: { value?: string } }).component?.value?.split("\n") ?? [];
}

async function beginForTwo({ ann, bob, cat }: Mocked) {
  await host(ann, { seats: 2 });
  await bob.press("Join");
  await cat.press("Join");
}

describe("a host gets back the puzzles that nobody saw", () => {
  test.each<[string, (mocked: Mocked) => Promise<unknown>, number]>([
    ["a player leaves", ({ bob }) => bob.command("wof leave"), 1],
    ["the host stops it", ({ ann }) => ann.command("wof stop"), 1],
    ["a moderator stops it", ({ admin }) => admin.command("wof stop"), 1],
    ["its players fall silent", () => vi.advanceTimersByTimeAsync(10 * MINUTE), 1],
    [
      "its channel is deleted",
      ({ bot }) => bot.matches.forgetChannel({ scopeId: "server", channelId: "channel" }),
      0,
    ],
  ])("when %s", async (_, end, seen) => {
    const mocked = await withClocks();
    await beginForTwo(mocked);
    await end(mocked);
    expect(mocked.bot.matches.size).toBe(0);
    expect(await draftOf(mocked.ann)).toEqual(LINES.slice(seen));
    expect(await draftOf(mocked.bob)).toEqual([]);
  });

  test("when the lobby is cancelled", async () => {
    const { ann } = await mockedBot();
    await host(ann);
    await ann.press("Cancel");
    expect(await draftOf(ann)).toEqual(LINES);
  });

  test("when a Crowd goes silent", async () => {
    const { ann } = await withClocks();
    await hostCrowd(ann);
    await vi.advanceTimersByTimeAsync(10 * MINUTE);
    expect(await draftOf(ann)).toEqual(LINES.slice(2));
  });

  test("when the game cannot be shown for a day", async () => {
    const mocked = await withClocks();
    await beginForTwo(mocked);
    mocked.channels.send.mockRejectedValue(new Error("503"));
    await vi.advanceTimersByTimeAsync(3 * MINUTE);
    vi.setSystemTime(Date.now() + DAY);
    await vi.advanceTimersByTimeAsync(MINUTE);
    expect((await draftOf(mocked.ann)).slice(-3)).toEqual(LINES.slice(1));
  });

  test("from two games at once, and even if one ended while their box was open", async () => {
    const { ann, admin } = await mockedBot();
    await host(ann, {}, LINES.slice(0, 2));
    const box = await ann.command("wof host", {}, elsewhere);
    await admin.command("wof stop");
    await box.submit(LINES.slice(2).join("\n"), elsewhere);
    expect(await draftOf(ann)).toEqual(LINES.slice(0, 2));
    await admin.command("wof stop", {}, elsewhere);
    expect(await draftOf(ann)).toEqual(LINES);
  });

  test("but not those that they then deleted from the box", async () => {
    const { ann } = await mockedBot();
    await host(ann);
    await ann.press("Cancel");
    await host(ann, {}, ["FOOD:RICE"]);
    expect(await draftOf(ann)).toEqual([]);
  });
});

describe("a host's words", () => {
  test("are signed on every board, on the result, and beside an old answer", async () => {
    const { ann, bob, messages, bot } = await withClocks();
    await hostCrowd(ann);
    await bob.command("solve", { answer: "apple pie" });
    await vi.advanceTimersByTimeAsync(1000);
    await ann.command("wof skip");
    await ann.command("wof skip");
    await ann.command("wof stop");
    await vi.advanceTimersByTimeAsync(1000);
    await bot.inFlight.settled();
    const withWords = messages.filter((it) => !it.flags && /HINT|answer was/.test(it.content));
    expect(withWords.length).toBeGreaterThanOrEqual(3);
    for (const { content } of withWords) expect(content).toContain("-# Hosted by Ann");
  });

  test.each(["THING:Fucking hell", "Shit:TEAPOT"])("%j needs Manage Messages", async (line) => {
    const { ann, member, messages, board } = await withClocks();
    expect(await host(ann, { mode: "crowd" }, [line])).toMatchObject(refusal("won’t post"));
    expect(messages.filter(({ flags }) => !flags)).toEqual([]);
    expect(await draftOf(ann)).toEqual([line]);
    const moderator = member("Mod", { permissions: ["ManageMessages"] });
    await hostCrowd(moderator, [line]);
    expect(board()?.content).toContain("HINT:");
  });

  test("that only look rude are posted", async () => {
    const { ann, board } = await withClocks();
    await hostCrowd(ann, ["PLACE:Scunthorpe cocktail bar"]);
    expect(board()?.content).toContain("HINT: PLACE");
  });
});

test("with a host role set, only its members and moderators may host", async () => {
  const { ann, admin, member } = await mockedBot();
  const opened = await ann.command("wof host");
  await admin.command("wof-admin settings", { host_role: { id: "hosts" } });
  expect(await ann.command("wof host")).toMatchObject(refusal("host role"));
  expect(await ann.command("wof host", { puzzles: "test" })).toMatchObject(refusal("host role"));
  expect(await opened.submit(LINES.join("\n"))).toMatchObject(refusal("what you typed"));

  const dee = member("Dee", { roles: ["hosts"] });
  expect((await host(dee, {}, ["Bare phrase"])).text).toContain("Dee is hosting");
  expect((await admin.command("wof host", {}, elsewhere)).mock.showModal).toHaveBeenCalledOnce();
});

test("a saved pack is not hosted in a language other than its own", async () => {
  const { admin } = await mockedBot();
  const hostIn = (language: string) => admin.command("wof host", { puzzles: "test", language });
  expect(await hostIn("de")).toMatchObject(refusal("its own language: English"));
  expect((await hostIn("en")).text).toContain("Admin is hosting");
});

describe("/wof skip", () => {
  test("twice at once uses one puzzle", async () => {
    const { ann, answer } = await withClocks();
    await hostCrowd(ann);
    const [, second] = await Promise.all([ann.command("wof skip"), ann.command("wof skip")]);
    expect(second).toMatchObject(refusal("only just come up"));
    expect(answer()).toBe("HILLTOP");
  });

  test("by two people in a moment uses one puzzle, and can then be used again", async () => {
    const { ann, admin, answer } = await withClocks();
    await hostCrowd(ann);
    await ann.command("wof skip");
    await vi.advanceTimersByTimeAsync(1000);
    expect(await admin.command("wof skip")).toMatchObject(refusal("only just come up"));
    await vi.advanceTimersByTimeAsync(1000);
    await admin.command("wof skip");
    expect(answer()).toBe("TEAPOT");
  });
});
