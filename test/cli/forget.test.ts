import { expect, test, vi } from "vitest";
import { forgetCommand } from "../../src/cli/forget.ts";
import { type BotProcess, whileTimePasses } from "../stand-in/index.ts";
import { temporaryFolder, textIn } from "../store/fixtures.ts";
import { runCommand } from "../support/command.ts";
import { openRoom } from "../wire/room.ts";
import { miss } from "../wire/watching.ts";

function forget({ env }: BotProcess, userId: string) {
  vi.stubEnv("STORE_URL", env.STORE_URL);
  return whileTimePasses(runCommand(forgetCommand(), userId, temporaryFolder()));
}

test("erases a user from every server's games, standings and daily, down to the bytes", async () => {
  const { discord, channel, bot, ann, answer } = await openRoom();
  const zelda = channel.member("Zeldabeth");
  const elsewhere = zelda.in(discord.addServer().addChannel());
  await ann.command("wof start", { player2: zelda, seats: 2, rounds: 1 });
  await miss(ann, "X");
  await zelda.command("solve", { answer: answer() });
  await ann.command("wof start", { player2: zelda, player3: channel.member("Cat") });
  await elsewhere.command("wof daily");
  await elsewhere.command("wof start", { mode: "solo" });
  await zelda.command("wof play");
  await zelda.press(/alone/i);

  expect(await forget(bot, zelda.id)).toMatchObject({
    code: 1,
    err: expect.stringContaining("Stop the bot first"),
  });
  await bot.stop();
  expect(textIn(bot.folder)).toContain("Zeldabeth");
  expect(await forget(bot, zelda.mention)).toMatchObject({ code: 0, err: "" });
  expect(textIn(bot.folder).match(RegExp(`.{0,80}(Zeldabeth|${zelda.id})`, "g"))).toBeNull();

  await bot.restart();
  expect((await ann.press("2 Spin")).text).toContain("spun");
  expect((await ann.command("wof leaderboard")).text).toContain("Ann");
});

test("says how to find an id when it is given a name", async () => {
  const { code, err } = await runCommand(forgetCommand(), "Zelda", temporaryFolder());
  expect([code, err]).toEqual([1, expect.stringContaining("Copy User ID")]);
});

test("what /wof forget or removing the bot deletes is gone from the store's bytes", async () => {
  const { discord, channel, bot } = await openRoom();
  const zelda = channel.member("Zeldabeth");
  const yorick = discord.addServer().addChannel().member("Yorickson");
  for (const member of [zelda, yorick]) {
    await member.command("wof daily");
    await (await member.command("wof host")).submit(`${member.name}'s draft has no colon\n:`);
    await member.command("wof start", { mode: "solo" });
  }
  expect(textIn(bot.folder)).toMatch(/Zeldabeth's draft.*Yorickson's draft/s);
  await zelda.command("wof forget");
  await zelda.press("Forget me");
  yorick.channel.server.removeBot();
  await bot.waitForOutput(/Deleted the data/);
  await bot.stop();
  const traces = RegExp(`.{0,80}(Zeldabeth|Yorickson|${zelda.id}|${yorick.id})`, "gi");
  expect(textIn(bot.folder).match(traces)).toBeNull();
});
