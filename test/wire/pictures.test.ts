import { decode } from "fast-png";
import { GifReader } from "omggif";
import { expect, test } from "vitest";
import { THEME_NAMED } from "../../src/format/picture/theme.ts";
import { type Channel, type Message, until } from "../stand-in/index.ts";
import { openRoom } from "./room.ts";

const puzzles = { FILM: "THE WIZARD OF OZ" };
const settings = { style: "picture" };

/** The alt text of a message that has exactly one file, a PNG. */
function altTextOf(message: Message | undefined) {
  expect(message?.files.map(({ data }) => data.toString("latin1", 1, 4))).toEqual(["PNG"]);
  return message?.files[0]?.description;
}

/** The newest board, once it has a picture whose alt text says `words`. */
async function pictured(channel: Channel, words: string | RegExp = "") {
  const altText = () => channel.board?.files[0]?.description;
  await expect.poll(altText, { timeout: 10_000 }).toMatch(words);
  return channel.board;
}

function backgroundOf(message: Message | undefined) {
  const { data, palette } = decode(message?.files[0]?.data ?? Buffer.of());
  return `#${Buffer.from(palette?.[data[0] ?? 0] ?? []).toString("hex")}`;
}

function expectText(message: Message | undefined) {
  expect(message?.files).toEqual([]);
  expect(message?.block).toMatch(/_ _.*PLAYER/s);
}

test("each board has one picture, alt text that hides what it hides, and text beside it", async () => {
  const { channel, bot, ann, bob, cat, startClassic } = await openRoom({
    puzzles,
    settings,
  });
  await startClassic({ rounds: 1 });
  const first = await pictured(channel);
  expect(altTextOf(first)).toContain("4 words: 3 blanks; 6 blanks; 2 blanks; 2 blanks");
  expect(first?.block).toMatch(/^HINT: FILM\n\nCONSONANTS:\nB C D.*VOWELS: A E I O U/s);
  expect(first?.block).not.toContain("_ _");
  expect(first?.text).toContain(`${ann.mention}, your move.`);

  await ann.press("2 Spin");
  await ann.pick("Z");
  const edited = await pictured(channel, "Just revealed");
  expect(edited?.id).toBe(first?.id);
  expect(altTextOf(edited)).toBe(
    "CLASSIC - ROUND 1 OF 1. Hint: FILM. Puzzle of 4 words: 3 blanks; blank blank Z 3 blanks; 2 blanks; blank Z. " +
      "Just revealed: Z. Letters left: B C D F G H J K L M N P Q R S T V W X Y A E I O U. " +
      "The wheel stopped on $500. Ann (on turn): round $1,000, total $0. " +
      "Bob: round $0, total $0. Cat: round $0, total $0.",
  );
  expect(edited?.files[0]?.data).not.toEqual(first?.files[0]?.data);

  await bot.skipTime(120_000);
  const byClock = await channel.waitFor("Ann ran out of time");
  expect(altTextOf(byClock)).toContain("Bob (on turn)");
  await until(() => first?.current?.labels.length === 0);
  expect(first?.current?.files).toEqual([]);

  await (await bob.press("1 Solve")).submit("no idea");
  await (await cat.press("1 Solve")).submit("the wizard of oz");
  expect(altTextOf(await pictured(channel, "The board reads: THE WIZARD OF OZ"))).toContain(
    "Game over: A tie",
  );
});

test("computers' moves, toss-ups and the daily are pictures too", async () => {
  const { server, channel, bot, ann, bob, admin } = await openRoom({
    settings: { ...settings, daily_puzzles: "test" },
  });
  const daily = (await bob.command("wof daily")).message;
  expect(altTextOf(daily)).toMatch(/^DAILY - \d{4}-\d\d-\d\d\. Hint: .+\. Puzzle of/);
  const spun = await bob.press("2 Spin");
  expect([spun.private, spun.message?.id]).toEqual([true, daily?.id]);
  expect(altTextOf(spun.message)).toContain("The wheel stopped on");
  if (spun.message?.control("T")) await bob.pick("T");
  await bob.press("0 Quit");
  expect(altTextOf((await bob.press("End the game")).message)).toContain("The board reads");
  await bob.press("Share");
  expect((await channel.waitFor("Bob didn't crack")).files).toEqual([]);

  await ann.command("wof start", { seats: 2, computers: 1 });
  await ann.command("solve", { answer: "no idea" });
  await bot.skipTime(1500);
  expect(altTextOf(await channel.waitFor("Chip (CPU) spun"))).toContain("stopped on $500");
  await admin.command("wof stop");

  const room = server.addChannel();
  await ann.in(room).command("wof start", { mode: "show", player2: bob, seats: 2 });
  await pictured(room, "Buzz to answer");
  await bot.skipTime(2000);
  const revealed = await pictured(room, "Just revealed");
  expect(altTextOf(revealed)).toMatch(/Just revealed: [A-Z]\. Toss-up: \$1,000/);
});

test("the theme is night until the server chooses day", async () => {
  const { channel, ann, admin, startClassic } = await openRoom({ puzzles, settings });
  await startClassic();
  expect(backgroundOf(await pictured(channel))).toBe(THEME_NAMED.night.background);
  await admin.command("wof-admin settings", { theme: "day" });
  await ann.press("2 Spin");
  expect(backgroundOf(await pictured(channel, "stopped on"))).toBe(THEME_NAMED.day.background);
});

test("a name that the font lacks is given in the text, beside its seat's number", async () => {
  const { channel, ann } = await openRoom({ puzzles, settings });
  await ann.command("wof start", { player2: channel.member("さくら"), seats: 2 });
  const board = await pictured(channel, "さくら: round $0");
  expect(board?.content).toMatch(/\*\*2\*\* is \**さくら/);
  expect(board?.content).not.toContain("**1** is");
});

test("a team game's pennants are its teams", async () => {
  const { channel, ann, bob, cat } = await openRoom({ puzzles, settings });
  await ann.command("wof start", { teams: 2 });
  await bob.press("Join Coral");
  await cat.press("Join Amber");
  await ann.press("Begin");
  expect(altTextOf(await pictured(channel))).toMatch(
    /Amber \(on turn\): round \$0, total \$0\. Coral: round \$0, total \$0\.$/,
  );
});

test("a crowd's picture counts solvers, and names them only after the round", async () => {
  const { channel, bot, ann, bob, cat } = await openRoom({ puzzles, settings });
  await ann.command("wof start", { mode: "crowd", rounds: 1 });
  await pictured(channel, "0 solvers");
  await cat.command("solve", { answer: "no idea" });
  await bob.command("solve", { answer: "the wizard of oz" });
  expect(altTextOf(await pictured(channel, "1 solver."))).not.toMatch(/Bob|Cat|WIZARD/);
  for (let beat = 0; beat < 5; beat += 1) {
    const before = altTextOf(channel.board);
    await bot.skipTime(4000);
    await expect.poll(() => altTextOf(channel.board), { timeout: 10_000 }).not.toBe(before);
  }
  const end = altTextOf(await pictured(channel, "The board reads: THE WIZARD OF OZ"));
  expect(end).toContain("Winner: Bob");
  expect(end).not.toContain("Cat");
});

test("a slow uplink delays the picture, but no answer", async () => {
  const { discord, channel, ann, startClassic } = await openRoom({ puzzles, settings });
  // A picture then takes about 4 seconds, where an interaction must be answered in 3.
  discord.uplink.bitsPerSecond = 45_000;
  const started = await startClassic();
  expect(started.answered).toBe(true);
  expect((await pictured(channel, "has not been spun"))?.text).toContain("your move");
  expect((await ann.press("2 Spin")).answered).toBe(true);
  const { length } = (await pictured(channel, "stopped on $500"))?.files[0]?.data ?? [];
  expect((8 * length) / discord.uplink.bitsPerSecond).toBeGreaterThan(3);
  expect(discord.unanswered).toEqual([]);
});

test.each(["picture", "text"])(
  "a spin's GIF comes with its result on a %s board, and then goes",
  async (style) => {
    const { discord, channel, ann, admin, startClassic } = await openRoom({ puzzles, settings });
    await admin.command("wof-admin settings", { style, animate: true });
    await startClassic();
    const pictures = style === "picture" ? ["board.png"] : [];
    const names = () => channel.board?.files.map(({ name }) => name);
    await expect.poll(names).toEqual(pictures);

    const versions: Message[] = [];
    channel.onMessage = (message) => versions.push(message);
    await ann.press("2 Spin");
    const result = await channel.waitFor("Ann spun **$500**");
    await discord.quiet(1000);
    expect(versions).toEqual([result]);
    expect(result.labels).toContain("Z");
    expect(names()).toEqual([...pictures, "spin.gif"]);
    const gif = channel.board?.files.at(-1);
    expect(gif?.description).toBe("A light runs round the wheel and stops on $500.");
    expect(new GifReader(gif?.data ?? []).numFrames()).toBeGreaterThan(20);

    await ann.pick("Z");
    await discord.quiet();
    expect(names()).toEqual(pictures);
  },
);

test("a typed move posts one board, with its picture and its ping, and never swaps it", async () => {
  const { discord, channel, ann, startClassic } = await openRoom({ puzzles, settings });
  await startClassic();
  const boards: Message[] = [];
  channel.onMessage = (message) => message.isBoard && boards.push(message);

  await ann.command("spin");
  await ann.command("letter", { letter: "x" });
  await discord.quiet(1000);
  expect(boards.map(({ files, pings }) => [files.length, pings])).toEqual([
    [1, []],
    [1, ["Bob"]],
  ]);
  expect(channel.messages.filter(({ loading }) => loading)).toEqual([]);
});

test("the code block stands in while Attach Files is missing", async () => {
  const { channel, bot, ann, bob, cat, admin, startClassic } = await openRoom({
    puzzles,
    settings,
  });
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
  await pictured(channel, "Cat (on turn)");
  await admin.command("wof-admin settings", { style: "text" });
  expectText((await cat.press("2 Spin")).message);
});

test("the code block stands in for a phrase that cannot be drawn", async () => {
  const { bot, ann, startClassic } = await openRoom({
    puzzles: { CITY: "TOKYO \u{1F5FC}" },
    settings,
  });
  expectText((await startClassic()).message);
  await bot.waitForOutput(/font lacks/);
  expectText((await ann.press("2 Spin")).message);
});

test("text is the default", async () => {
  const { startClassic } = await openRoom();
  expectText((await startClassic()).message);
});
