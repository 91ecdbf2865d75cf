import { expect, test } from "vitest";
import { SECOND } from "../../src/support/time.ts";
import { until } from "../stand-in/index.ts";
import { onTurn, openRoom } from "./room.ts";
import { expectStillAfter, healthProbe, secondsLeft } from "./watching.ts";

async function gameOnTheClock() {
  const health = await healthProbe();
  const room = await openRoom({ env: health.env, settings: { turn_seconds: 20 } });
  await room.startClassic();
  return { ...room, health, gateway: room.discord.gateway };
}

test("nobody is timed out while the gateway is frozen, nor by what a thaw delivers", async () => {
  const { server, channel, bot, health, gateway } = await gameOnTheClock();
  await channel.discord.quiet();
  gateway.freeze();
  await expectStillAfter(90 * SECOND, channel);
  server.addChannel("held");
  await health.becomes({ gateway: false });

  gateway.thaw();
  await health.becomes({ gateway: true });
  // The board is given its new deadline.
  await until(() => (secondsLeft(channel) ?? 0) > 0);
  await expectStillAfter(5 * SECOND, channel);
  expect(onTurn(channel)).toBe("Ann");
  await bot.skipTime(15 * SECOND);
  await channel.waitFor("Ann ran out of time");
});

test("a connection that stays frozen is replaced, and the move that it held is played", async () => {
  const { channel, ann, health, gateway } = await gameOnTheClock();
  gateway.freeze();
  expect((await ann.press("2 Spin")).answered).toBe(false);
  // The turn's deadline is what makes the bot check the connection.
  await channel.discord.skipTime(20 * SECOND);
  await until(() => gateway.resumes === 1, undefined, 30_000);
  await channel.waitFor("call a consonant");
  await health.becomes({ gateway: true });

  gateway.thaw();
  expect((await ann.pick("T")).text).toContain("called");
  expect([gateway.identifies.length, gateway.sessions.length]).toEqual([1, 1]);
});

test("a press that a short freeze held up gives the frozen time back", async () => {
  const { discord, channel, ann, gateway } = await gameOnTheClock();
  gateway.freeze();
  expect((await ann.press("1 Solve")).answered).toBe(false);
  await discord.skipTime(8 * SECOND);
  gateway.thaw();

  await until(() => (secondsLeft(channel) ?? 0) > 12);
  await expectStillAfter(10 * SECOND, channel);
  expect(onTurn(channel)).toBe("Ann");
});
