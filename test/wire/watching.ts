import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import Database from "libsql";
import { expect, onTestFinished } from "vitest";
import { type BotProcess, type Channel, type Member, whileTimePasses } from "../stand-in/index.ts";

/** Long enough for two ticks of the bot's clocks. */
const TWO_TICKS_MS = 250;

/** Moves time on, and checks that the bot did nothing in the channel because of it. */
export async function expectStillAfter(ms: number, channel: Channel) {
  const { discord } = channel;
  await discord.quiet(50, channel);
  const before = channel.activity;
  await discord.skipTime(ms);
  await discord.quiet(TWO_TICKS_MS, channel);
  expect(channel.activity, channel.describe()).toBe(before);
}

/** Seconds until the newest board's relative timestamp, or undefined if it shows none. */
export function secondsLeft(channel: Channel) {
  const stamp = /<t:(\d+):R>/.exec(channel.board?.text ?? "")?.[1];
  return stamp === undefined ? undefined : Number(stamp) - channel.discord.clock.now() / 1000;
}

/** Gives up a turn: no puzzle has an X, a Q, a J or a V. */
export async function miss(member: Member, letter: "X" | "Q" | "J" | "V") {
  await member.press("2 Spin");
  await member.pick(letter);
}

/** The bot's SQLite file, opened as another program would. */
export function databaseOf(bot: BotProcess) {
  const database = new Database(join(bot.folder, "data", "wof.sqlite"), { timeout: 5000 });
  onTestFinished(() => void database.close());
  const records = () =>
    Object.fromEntries(
      database.prepare("SELECT key, value FROM keyv").raw().all() as [string, string][],
    );
  return {
    exec: (sql: string) => database.exec(sql),
    records,
    keysWith: (text: string) => Object.keys(records()).filter((key) => key.includes(text)),
    plant: (key: string, value: string) =>
      database.prepare("REPLACE INTO keyv VALUES (?, ?)").run([key, value]),
  };
}

export function gameKey({ server, id }: Channel) {
  return `${server.id}:game:${id}`;
}

/** A free loopback port for HEALTH_PORT, and ways to ask what the bot serves on it. */
export async function healthProbe() {
  const holder = createServer().listen(0, "127.0.0.1");
  await once(holder, "listening");
  const { port } = holder.address() as AddressInfo;
  await once(holder.close(), "close");
  const get = (path: string) => whileTimePasses(fetch(`http://127.0.0.1:${port}${path}`));
  const status = async () => {
    const response = await get("/healthz");
    return { status: response.status, ...((await response.json()) as object) };
  };
  return {
    env: { HEALTH_PORT: String(port) },
    get,
    metrics: async () => (await get("/metrics")).text(),
    async becomes({ store = true, gateway = true }) {
      const ok = store && gateway;
      await expect
        .poll(status, { timeout: 20_000 })
        .toEqual({ status: ok ? 200 : 503, ok, store, gateway });
    },
  };
}

/** Kills and restarts the bot, and waits until it has sent any board that needs it. */
export async function restartAndWait(bot: BotProcess, channel: Channel) {
  await bot.restart();
  await channel.discord.quiet(TWO_TICKS_MS);
}

export function liveBoards(channel: Channel) {
  return channel.messages.filter((message) => message.isBoard && message.labels.length > 0);
}
