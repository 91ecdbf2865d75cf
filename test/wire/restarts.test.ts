import { expect, it } from "vitest";
import { DAY, SECOND } from "../../src/support/time.ts";
import { BotProcess, until } from "../stand-in/index.ts";
import { moneyOf, onTurn, openDiscord, openRoom } from "./room.ts";
import { expectStillAfter, miss, restartAndWait } from "./watching.ts";

it("keeps buttons, modals, clocks and computers alive through a kill and a day down", {
  timeout: 120_000,
}, async () => {
  const { server, channel, bot, ann, bob, cat, startClassic } = await openRoom();
  const [lobby, solo, computers] = [server.addChannel(), server.addChannel(), server.addChannel()];
  await startClassic();
  await ann.press("2 Spin");
  await bob.in(lobby).command("wof start");
  await cat.in(solo).command("wof start", { mode: "solo" });
  const modal = await cat.in(solo).press("1 Solve");
  await ann.in(computers).command("wof start", { computers: 2 });
  await miss(ann.in(computers), "X");

  await bot.kill();
  const unmoved = computers.board?.text;
  await bot.skipTime(DAY);
  await restartAndWait(bot, channel);

  expect((await cat.in(lobby).press("Join")).text).toContain("joined");
  expect((await modal.submit("no idea")).text).toContain("not it");
  await expectStillAfter(90 * SECOND, channel);
  await bot.skipTime(30 * SECOND);
  await channel.waitFor(/Ann\W* ran out of time\./);
  expect(onTurn(channel)).toBe("Bob");
  // A computer's first move waits for its dictionary to load.
  await until(() => computers.board?.text !== unmoved, undefined, 40_000);
});

it("follows a refusal with the live board, when a saved move was never shown", async () => {
  const { discord, channel, bot, ann, startClassic } = await openRoom();
  await startClassic();
  const dead = channel.board;
  const hang = discord.fail("callback", "hang");
  const lost = ann.press("2 Spin");
  await until(() => hang.hits);
  discord.fail("edit", 503, { times: 1000 });
  await bot.restart();
  expect((await lost).answered).toBe(false);

  channel.deleteMessage(dead);
  discord.clearFaults();
  await ann.command("spin");
  await channel.waitFor("call a consonant");
  await ann.pick("T");
  expect(moneyOf(channel, ann)?.[0]).not.toBe("$0");
});

it("finishes a move in flight on SIGTERM, turns away later ones, and exits 0", async () => {
  const { discord, channel, bot, ann, bob, startClassic } = await openRoom();
  await startClassic();
  // The bot waits for seconds on this reply, before it turns to the channel.
  const hang = discord.fail("callback", "hang");
  const spinning = ann.press("2 Spin");
  await until(() => hang.hits);
  const exited = bot.stop();
  await expect.poll(async () => (await bob.command("wof help")).text).toContain("restarting");

  expect(await exited).toBe(0);
  await spinning;
  expect(channel.board?.text).toContain("spun");
  await bot.restart();
  await ann.pick("T");
  expect(moneyOf(channel, ann)?.[0]).not.toBe("$0");
});

it("exits 0 on SIGTERM while Discord has yet to answer", async () => {
  const discord = await openDiscord({ simulated: false });
  const hang = discord.fail("gateway", "hang", { times: 4 });
  const bot = BotProcess.spawn(discord);
  await until(() => hang.hits, undefined, 40_000);
  expect(await bot.stop()).toBe(0);
  expect(hang.hits).toBe(1);
});
