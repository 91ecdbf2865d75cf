import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { type Member, type Message, until } from "../stand-in/index.ts";
import { openRoom } from "./room.ts";

const puzzles = { FILM: "THE WIZARD OF OZ" };
const settings = { style: "picture" };

/** The alt text of a message that has exactly one file, a PNG. */
function altTextOf(message: Message | undefined) {
  expect(message?.files.map(({ data }) => data.toString("latin1", 1, 4))).toEqual(["PNG"]);
  return message?.files[0]?.description;
}

function expectText(message: Message | undefined) {
  expect(message?.files).toEqual([]);
  expect(message?.block).toMatch(/_ _.*PLAYER/s);
}

/** On a busy machine the canvas can take longer to load than a board will wait for it. */
function warmUp(member: Member) {
  const files = async () => (await member.command("wof daily")).message?.files;
  return expect.poll(files, { timeout: 30_000 }).toHaveLength(1);
}

test("each board has one picture, alt text that hides what it hides, and text beside it", async () => {
  const { channel, bot, ann, bob, cat, admin, startClassic } = await openRoom({
    puzzles,
    settings,
  });
  await warmUp(admin);
  const { message: first } = await startClassic({ rounds: 1 });
  expect(altTextOf(first)).toContain("4 words: 3 blanks; 6 blanks; 2 blanks; 2 blanks");
  expect(first?.block).toMatch(/^HINT: FILM\n\nCONSONANTS:\nB C D.*VOWELS: A E I O U/s);
  expect(first?.block).not.toContain("_ _");
  expect(first?.text).toContain(`${ann.mention}, your move.`);

  await ann.press("2 Spin");
  const { message: edited, requests } = await ann.pick("Z");
  expect([edited?.id, requests.length]).toEqual([first?.id, 1]);
  expect(altTextOf(edited)).toBe(
    "CLASSIC - ROUND 1 OF 1. Puzzle of 4 words: 3 blanks; blank blank Z 3 blanks; 2 blanks; blank Z. " +
      "Just revealed: Z. The wheel stopped on $500. Ann (on turn): round $1,000, total $0. " +
      "Bob: round $0, total $0. Cat: round $0, total $0.",
  );
  expect(edited?.files[0]?.data).not.toEqual(first?.files[0]?.data);

  await bot.skipTime(120_000);
  const byClock = await channel.waitFor("Ann ran out of time");
  expect(altTextOf(byClock)).toContain("Bob (on turn)");
  await until(() => first?.current?.labels.length === 0);
  expect(altTextOf(first?.current)).toContain("Ann (on turn)");

  await (await bob.press("1 Solve")).submit("no idea");
  const end = await (await cat.press("1 Solve")).submit("the wizard of oz");
  expect(altTextOf(end.message)).toContain("The board reads: THE WIZARD OF OZ");
});

test("computers' moves, toss-ups and the daily are pictures too", async () => {
  const { server, channel, bot, ann, bob, admin } = await openRoom({ settings });
  await warmUp(admin);
  const daily = (await bob.command("wof daily")).message;
  expect(altTextOf(daily)).toMatch(/^DAILY - \d{4}-\d\d-\d\d\. Puzzle of/);
  const spun = await bob.press("2 Spin");
  expect([spun.private, spun.message?.id]).toEqual([true, daily?.id]);
  expect(altTextOf(spun.message)).toContain("The wheel stopped on");
  await bob.press("0 Quit");
  expect(altTextOf((await bob.press("End the game")).message)).toContain("The board reads");
  await bob.press("Share");
  expect((await channel.waitFor("Bob did not solve")).files).toEqual([]);

  await ann.command("wof start", { seats: 2, computers: 1 });
  await ann.command("solve", { answer: "no idea" });
  await bot.skipTime(1500);
  expect(altTextOf(await channel.waitFor("Chip (CPU) spun"))).toContain("stopped on $500");
  await admin.command("wof stop");

  const studio = server.addChannel();
  await ann.in(studio).command("wof start", { mode: "show", player2: bob, seats: 2 });
  await bot.skipTime(2000);
  const revealed = await studio.waitFor(({ edits }) => edits > 0);
  expect(altTextOf(revealed)).toMatch(/Just revealed: [A-Z]\. Toss-up: \$1,000/);
});

test("the code block stands in while Attach Files is missing", async () => {
  const { channel, bot, ann, bob, cat, admin, startClassic } = await openRoom({
    puzzles,
    settings,
  });
  await warmUp(admin);
  await startClassic();
  channel.denyBot("AttachFiles");
  expectText((await ann.press("2 Spin")).message);
  expect((await admin.command("wof daily")).message).toMatchObject({ files: [] });
  channel.allowBot("AttachFiles");
  expect(altTextOf((await ann.pick("Z")).message)).toContain("Just revealed: Z");

  // No interaction has told the bot of this loss, so it finds out by being refused.
  channel.denyBot("AttachFiles");
  await bot.skipTime(120_000);
  const byClock = await channel.waitFor("Ann ran out of time");
  expectText(byClock);
  expect(byClock.pings).toEqual(["Bob"]);

  channel.allowBot("AttachFiles");
  await bob.command("solve", { answer: "no idea" });
  expect(altTextOf(channel.board)).toContain("Cat (on turn)");
  await admin.command("wof-admin settings", { style: "text" });
  expectText((await cat.press("2 Spin")).message);
});

test("the code block stands in for a phrase that cannot be drawn", async () => {
  const { bot, ann, admin, startClassic } = await openRoom({
    puzzles: { CITY: "TOKYO \u{1F5FC}" },
    settings,
  });
  await warmUp(admin);
  expectText((await startClassic()).message);
  await bot.waitForOutput(/font lacks/);
  expectText((await ann.press("2 Spin")).message);
});

test.skipIf(!existsSync("/proc/self/maps"))(
  "text is the default, and the canvas is not loaded until a picture is wanted",
  async () => {
    const { bot, admin, startClassic } = await openRoom();
    const hasCanvas = () => readFileSync(`/proc/${bot.pid}/maps`, "utf8").includes("skia");
    expectText((await startClassic()).message);
    await admin.command("wof-admin settings", settings);
    expect(hasCanvas()).toBe(false);
    await warmUp(admin);
    expect(hasCanvas()).toBe(true);
  },
);
