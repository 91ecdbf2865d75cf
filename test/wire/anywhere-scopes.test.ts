import { expect, test } from "vitest";
import { DAY } from "../../src/support/time.ts";
import { BotProcess, type Member, until } from "../stand-in/index.ts";
import { PLACES, scopeOf } from "./anywhere.ts";
import { openDiscord, openRoom } from "./room.ts";
import { databaseOf } from "./watching.ts";

const BARE = { puzzles: null, wheel: null };

/** No board gives the daily's answer away, so it comes from the store. */
async function winDaily(bot: BotProcess, member: Member) {
  await member.command("wof daily");
  const modal = await member.press(/^1 /);
  const [key = ""] = databaseOf(bot).keysWith(`${scopeOf(member.channel)}:today`);
  const phrase = /"phrase":("[^"]+")/.exec(databaseOf(bot).records()[key] ?? "")?.[1];
  return modal.submit(JSON.parse(phrase ?? ""));
}

const streakOf = async (member: Member) =>
  Number(/streak: \*\*(\d+)/.exec((await member.command("wof play")).text)?.[1] ?? 0);

test("a streak survives restarts and the sweep for removed servers, wherever the bot is absent", async () => {
  const { discord, server, bot, ann } = await openRoom(BARE);
  ann.user.hasApp = true;
  const elsewhere = Object.values(PLACES).map((place) => ann.in(place(discord)));
  await winDaily(bot, ann);
  for (const there of elsewhere) await winDaily(bot, there);

  await bot.kill();
  server.removeBot();
  await bot.skipTime(DAY);
  await bot.restart();
  await bot.waitForOutput(/Deleted the data of a server/);
  await discord.quiet(200);
  expect(databaseOf(bot).keysWith(server.id)).toEqual([]);
  for (const there of elsewhere) await winDaily(bot, there);

  await bot.restart();
  await discord.quiet(200);
  for (const there of elsewhere) expect(await streakOf(there)).toBe(2);
  expect(await streakOf(ann)).toBe(0);
  expect(await streakOf(ann.in(discord.addGroup()))).toBe(0);
});

test("a scope that nobody has used for a year is deleted, but never a server with the bot", async () => {
  const { discord, server, bot, ann, bob } = await openRoom(BARE);
  ann.user.hasApp = true;
  const [group, guest, busy, adopted] = [PLACES.group, PLACES.server, PLACES.dm, PLACES.server].map(
    (place) => ann.in(place(discord)),
  );
  for (const there of [ann, group, guest, busy, adopted]) {
    await there.command("wof start", { player2: bob, seats: 2 });
  }
  adopted.channel.server.addBot();
  const database = databaseOf(bot);
  const isKept = ({ channel }: Member) => database.keysWith(scopeOf(channel)).length > 0;

  await bot.kill();
  await bot.skipTime(364 * DAY);
  await bot.restart();
  await busy.press("2 Spin");
  await discord.quiet(200);
  expect([group, guest].map(isKept)).toEqual([true, true]);

  await bot.skipTime(3 * DAY);
  await until(() => !isKept(group) && !isKept(guest));
  await discord.quiet(200);
  expect([busy, adopted].map(isKept)).toEqual([true, true]);
  expect(database.keysWith(server.id)).not.toEqual([]);
  expect((await group.press("2 Spin")).text).toContain("That game is over");
});

test("a DM speaks its member's language, and a game keeps the language that it began in", async () => {
  const { discord, bot } = await openRoom(BARE);
  const group = discord.addGroup();
  const ana = group.member("Ana", { hasApp: true, locale: "es-ES" });
  const bob = group.member("Bob", { hasApp: true, locale: "en-US" });
  await ana.command("wof start", { player2: bob, seats: 2 });
  expect(group.board?.block).toContain("PISTA:");
  expect(JSON.stringify(databaseOf(bot).records())).toMatch(/language\\":\\"es/);

  await bot.restart();
  await discord.quiet(200);
  expect((await bob.command("wof board")).message?.block).toContain("PISTA:");
  expect((await bob.press(/^2 /)).text).toContain("Wait for Ana");
  await bob.command("wof stop");
  await bob.command("wof start", { player2: ana, seats: 2 });
  expect(group.board?.block).toContain("HINT:");
  expect(await bob.suggest("wof start", "puzzles", "gen")).not.toEqual([]);
});

test("/wof forget works in a DM, and leaves the member's other places alone", async () => {
  const { discord, bot, ann } = await openRoom(BARE);
  const inDm = ann.in(discord.addBotDm());
  for (const there of [ann, inDm]) await winDaily(bot, there);
  await inDm.command("wof start", { mode: "solo" });

  await inDm.command("wof forget");
  await inDm.press("Forget me");
  await discord.quiet(200);
  const kept = Object.entries(databaseOf(bot).records()).filter(([key]) => key.startsWith("dm-"));
  expect(JSON.stringify(kept)).not.toMatch(new RegExp(`${ann.id}|"Ann`));
  expect([await streakOf(inDm), await streakOf(ann)]).toEqual([0, 1]);
});

test("a puzzle cannot be suggested where nobody could review it", async () => {
  const { discord, ann } = await openRoom(BARE);
  const puzzle = { category: "Thing", phrase: "Teapot" };
  const reply = await ann.in(discord.addBotDm()).command("wof suggest", puzzle);
  expect(reply).toMatchObject({ private: true, text: expect.stringContaining("has added me") });
});

test("a member's private games in two places are two games", async () => {
  const { discord, bot, ann } = await openRoom();
  const inDm = ann.in(discord.addBotDm());
  for (const there of [ann, inDm]) {
    await there.command("wof play");
    await there.press("Play alone");
  }
  const scopes = databaseOf(bot)
    .keysWith(":game:")
    .map((key) => key.split(":")[0]);
  expect(scopes.sort()).toEqual([ann, inDm].map(({ channel }) => scopeOf(channel)));
  for (const there of [ann, inDm]) expect((await there.press("2 Spin")).text).toContain("Ann spun");
});

test("DMs belong to the process with shard 0, and a server without the bot to its own shard's", async () => {
  const discord = await openDiscord();
  const ann = discord.addGroup().member("Ann", { hasApp: true });
  const inServer = ann.in(discord.addServer({ installed: false, shard: [1, 2] }).addChannel());
  const bot = await BotProcess.start(discord, { env: { SHARD_COUNT: "2" } });
  for (const there of [ann, inServer]) await there.command("wof start", { mode: "solo" });
  await bot.kill();
  await bot.skipTime(367 * DAY);
  const database = databaseOf(bot);

  await bot.restart({ SHARDS: "1" });
  await until(() => database.keysWith(scopeOf(inServer.channel)).length === 0);
  await discord.quiet(200);
  expect(database.keysWith("dm-")).not.toEqual([]);
  await bot.restart({ SHARDS: "0" });
  await until(() => database.keysWith("dm-").length === 0);
});
