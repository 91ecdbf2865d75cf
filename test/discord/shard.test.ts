import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { createRest, planShards } from "../../src/discord/connection.ts";
import { IdentifyLimit } from "../../src/discord/gateway/identify-limit.ts";
import { Shard } from "../../src/discord/gateway/shard.ts";
import { DAY, HOUR, SECOND } from "../../src/support/time.ts";
import { StandIn } from "../stand-in/index.ts";

/** Polls in real time, since the sockets are real and the timers are not. */
async function eventually(condition: () => unknown) {
  while (!condition()) await sleep(2);
}

async function startDiscord() {
  const discord = await StandIn.start({ openApi: false });
  onTestFinished(async () => {
    vi.useRealTimers();
    await discord.stop();
    expect(discord.violations).toEqual([]);
  });
  const config = { apiUrl: discord.apiUrl } as never;
  const rest = createRest(config, discord.token);
  return { discord, rest, plan: () => planShards(rest, config) };
}

/** A shard on fake timers. `skipWait` moves time past the next wait that it logs, and returns it. */
async function connectShard() {
  const { discord, rest, plan } = await startDiscord();
  const sharding = await plan();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date", "performance"] });
  const lines: { waitMs?: number; text: string }[] = [];
  const write = (details: object, text: string) => lines.push({ ...details, text });
  const log = { debug: write, info: write, warn: write, error: write } as never;
  const shard = new Shard(0, {
    ...sharding,
    token: discord.token,
    identifyLimit: new IdentifyLimit(sharding.gateway, rest, log),
    log,
    onEvent() {},
    onStatusChange() {},
    onFatalClose: (code) => expect.unreachable(`closed with ${code}`),
  });
  onTestFinished(() => shard.close());
  await shard.connect();
  vi.advanceTimersByTime(HOUR);

  let skipped = 0;
  const skipWait = async () => {
    const waits = () => lines.filter(({ waitMs }) => waitMs);
    await eventually(() => waits().length > skipped);
    const { waitMs = 0, text = "" } = waits()[skipped++] ?? {};
    vi.advanceTimersByTime(waitMs);
    // One more, so that discord.js's own 5 seconds between identifies are over too.
    vi.advanceTimersByTime(1);
    return { seconds: waitMs / SECOND, text };
  };
  return { discord, gateway: discord.gateway, shard, lines, skipWait };
}

const addresses = ({ connections }: StandIn["gateway"]) => connections.map((it) => it.address);

test("it resumes when Discord asks it to reconnect", async () => {
  const { gateway, shard, skipWait } = await connectShard();
  gateway.requestReconnect();
  await skipWait();
  await eventually(() => shard.status.isUp);
  expect([addresses(gateway), gateway.resumes]).toEqual([["main", "resume"], 1]);
});

test("it gives up a dead resume address after three tries, and starts a new session", async () => {
  const { gateway, shard, skipWait } = await connectShard();
  gateway.unavailable.add("resume");
  gateway.requestReconnect();
  for (const seconds of [0.5, 1, 2, 4]) expect(await skipWait()).toMatchObject({ seconds });
  await eventually(() => shard.status.isUp);
  expect(addresses(gateway)).toEqual(["main", "resume", "resume", "resume", "main"]);
  expect(gateway.identifies).toHaveLength(2);
});

test("it backs off to 30 seconds while the whole gateway is down, and then comes back", async () => {
  const { gateway, shard, skipWait } = await connectShard();
  gateway.unavailable.add("resume").add("main");
  gateway.drop();
  for (const seconds of [0.5, 1, 2, 4, 8, 16, 30, 30]) {
    expect(await skipWait()).toMatchObject({ seconds });
  }
  await eventually(() => gateway.connections.length === 9);
  gateway.unavailable.clear();
  await skipWait();
  await eventually(() => shard.status.isUp);

  vi.advanceTimersByTime(10 * SECOND);
  gateway.drop();
  expect(await skipWait()).toMatchObject({ seconds: 0.5 });
});

test("sessions that Discord keeps ending are spaced out to 5 minutes, and logged", async () => {
  const { gateway, lines, skipWait } = await connectShard();
  gateway.invalidatesSessions = true;
  gateway.drop({ resume: false });
  while (gateway.identifies.length < 11) await skipWait();

  const times = gateway.identifies.slice(1, 11).map(({ at }) => at);
  const gaps = times.slice(1).map((at, index) => Math.round((at - (times[index] ?? 0)) / SECOND));
  expect(gaps).toEqual([5, 10, 20, 40, 80, 160, 300, 300, 300]);
  expect(lines.map(({ text }) => text).join()).toContain("keeps ending the gateway session");
});

test("with the day's identifies used up, it says so and waits for the next day's", async () => {
  const { discord, gateway, shard, lines, skipWait } = await connectShard();
  const { token } = discord;
  gateway.identifiesLeft = 0;
  gateway.drop({ resume: false });
  await skipWait();
  await skipWait();
  await eventually(() => lines.at(-1)?.text.includes("used up the gateway logins"));
  expect(gateway.identifies).toHaveLength(1);

  vi.advanceTimersByTime(DAY);
  await eventually(() => shard.status.isUp);
  expect(discord.token).toBe(token);
});

test("a start with no identifies left names that, and not the network", async () => {
  const { discord, plan } = await startDiscord();
  discord.gateway.identifiesLeft = 0;
  await expect(plan()).rejects.toThrow(/used up the gateway logins.*renewed at 2\d{3}-/);
});

test("a start from a banned address names that, and does not keep asking", async () => {
  const { discord, plan } = await startDiscord();
  discord.fail(() => true, 429, { ms: 0, share: 1 });
  await expect(plan()).rejects.toThrow("refusing this machine's requests");
  expect(discord.requests.length).toBeLessThanOrEqual(2);
});

test("a shard that is closed while it waits does not connect again", async () => {
  const { gateway, shard, lines } = await connectShard();
  gateway.drop();
  await eventually(() => lines.length > 0);
  await shard.close();
  vi.advanceTimersByTime(HOUR);
  // Longer than discord.js's socket waits before it reconnects by itself.
  await sleep(700);
  expect(addresses(gateway)).toEqual(["main"]);
});
