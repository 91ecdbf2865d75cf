import { expect, it, onTestFinished } from "vitest";
import { SECOND } from "../../src/support/time.ts";
import { BotProcess, type StandIn, until } from "../stand-in/index.ts";
import { redisInstalled, startRedis } from "../support/redis.ts";
import { onTurn, openDiscord } from "./room.ts";
import { expectStillAfter, healthProbe } from "./watching.ts";

/** A channel on a shard, with a game that outlasts three players who never move. */
function gameOn(discord: StandIn, shard: [number, number]) {
  const channel = discord.addServer({ shard }).addChannel();
  const [ann, bob, cat, dan, eve] = channel.members("Ann", "Bob", "Cat", "Dan", "Eve");
  const start = async () => {
    await ann.command("wof start", { player2: bob, player3: cat, seats: 5 });
    for (const member of [dan, eve]) await member.command("wof join");
  };
  return { channel, ann, start };
}

it.skipIf(!redisInstalled)(
  "shares servers between two processes on Redis, through a change of shard count",
  { timeout: 120_000 },
  async () => {
    const redis = await startRedis();
    onTestFinished(() => redis.stop());
    const discord = await openDiscord({ simulated: false });
    // With 2 shards the processes hold games 0, 2 and 1, 3. With 3 they hold 0, 3 and 1, 2.
    const games = [0, 1, 2, 3].map((shard) => gameOn(discord, [shard, 6]));
    const turns = () => games.map(({ channel }) => onTurn(channel));
    const expectTurns = (names: string[]) => expect.poll(turns, { timeout: 10_000 }).toEqual(names);
    const skipOneTurn = async () => {
      // After a start, a clock waits until its board has been shown again.
      await discord.quiet(1000);
      await discord.skipTime(120 * SECOND);
    };
    const launch = async (SHARDS: string) => {
      const health = await healthProbe();
      const env = { STORE_URL: redis.url, SHARDS, SHARD_COUNT: "2", ...health.env };
      return { health, bot: await BotProcess.start(discord, { env }) };
    };
    const [even, odd] = await Promise.all([launch("0"), launch("1")]);
    await Promise.all(games.map(({ start }) => start()));
    for (const { channel } of games) channel.pings.splice(0);

    await odd.bot.kill();
    await even.bot.restart();
    expect(await even.health.metrics()).toContain("\nwof_games 2\n");
    await skipOneTurn();
    await expectTurns(["Bob", "Ann", "Bob", "Ann"]);

    expect(await even.bot.stop()).toBe(0);
    await Promise.all([
      even.bot.restart({ SHARDS: "0", SHARD_COUNT: "3" }),
      odd.bot.restart({ SHARDS: "1,2", SHARD_COUNT: "3" }),
    ]);
    await skipOneTurn();
    await expectTurns(["Cat", "Bob", "Cat", "Bob"]);
    for (const { health } of [even, odd]) {
      expect(await health.metrics()).toContain("\nwof_games 2\n");
    }
    await discord.quiet(250);
    expect(games.map(({ channel }) => channel.pings.join())).toEqual([
      "Bob,Cat",
      "Bob",
      "Bob,Cat",
      "Bob",
    ]);
  },
);

it("answers on its first shard while the second is waiting to connect", async () => {
  const discord = await openDiscord({ shards: 2, maxConcurrency: 1 });
  const games = [gameOn(discord, [0, 2]), gameOn(discord, [1, 2])];
  const health = await healthProbe();
  // A first run registers the commands.
  await (await BotProcess.start(discord, { env: { SHARDS: "0" } })).stop();
  await discord.skipTime(5 * SECOND);

  const bot = BotProcess.spawn(discord, { env: health.env });
  const { shard } = await until(() => discord.gateway.sessions[0], undefined, 40_000);
  const [early, late] = shard === 0 ? games : games.toReversed();
  if (!early || !late) throw new Error("A game is missing.");
  expect((await early.ann.command("wof start", { mode: "solo" })).private).toBe(false);
  expect(discord.gateway.sessions).toHaveLength(1);
  expect((await health.get("/healthz")).status).toBe(503);

  await bot.ready();
  await health.becomes({ gateway: true });
  await late.start();
  expect(await health.metrics()).not.toContain('outcome="repeated"');
  expect(early.channel.messages).toHaveLength(1);
});

it("keeps one shard's clocks running while another's is down, and notices a removal", async () => {
  const discord = await openDiscord({ shards: 2 });
  const [up, down] = [gameOn(discord, [0, 2]), gameOn(discord, [1, 2])];
  const health = await healthProbe();
  const bot = await BotProcess.start(discord, { env: health.env });
  await Promise.all([up.start(), down.start()]);

  discord.gateway.drop({ shard: 1, stayDown: true });
  await health.becomes({ gateway: false });
  await expectStillAfter(120 * SECOND, down.channel);
  await until(() => onTurn(up.channel) === "Bob");

  // One shard starts a new session that lacks its server, and the other resumes.
  discord.gateway.drop({ shard: 0, resume: false });
  up.channel.server.removeBot();
  discord.gateway.restore();
  await bot.waitForOutput(RegExp(`${up.channel.server.id}.*Deleted the data`), 20_000);
  expect((await down.ann.press("2 Spin")).text).toContain("spun");
});
