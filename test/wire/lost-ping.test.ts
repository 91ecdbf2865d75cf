import { expect, test } from "vitest";
import { until } from "../stand-in/index.ts";
import { onTurn, openRoom } from "./room.ts";
import { expectStillAfter, restartAndWait } from "./watching.ts";

test("a turn that a crash left unannounced is announced after the restart, and only once", async () => {
  const { discord, channel, bot, ann, bob, startClassic } = await openRoom();
  await startClassic();
  await ann.press("2 Spin");
  const lost = discord.fail(["callback", "followUp", "send"], "hang", { times: 100 });
  const picking = ann.pick("X");
  await until(() => lost.hits > 0);
  await bot.kill();
  await picking;
  lost.clear();
  expect(channel.pings).toEqual(["Bob", "Cat", "Ann"]);

  await bot.restart();
  await until(() => channel.pings.length > 3);
  expect(onTurn(channel)).toBe("Bob");

  await bot.stop();
  await restartAndWait(bot, channel);
  await expectStillAfter(1000, channel);
  expect(channel.pings).toEqual(["Bob", "Cat", "Ann", "Bob"]);
  expect((await bob.press("2 Spin")).text).toContain("Bob spun");
});
