import { expect, it } from "vitest";
import { SECOND } from "../../src/support/time.ts";
import type { Channel, Member } from "../stand-in/index.ts";
import { openRoom } from "./room.ts";
import { liveBoards, restartAndWait } from "./watching.ts";

const HOSTED = { FOOD: "WARM APPLE TART", PLACE: "THE TOP OF THE HILL" };
const TYPED = "Food:Warm apple tart\nPlace:The top of the hill";
const NAMES = "Ann Bob Cat Dan Eve Fay Gus Hal Ida Jon Kim Lee Max";

const everythingIn = (channel: Channel) =>
  JSON.stringify(channel.messages.map(({ content, components }) => [content, components]));

/** The member whom the live board addresses. */
const addressed = (channel: Channel, members: Member[]) =>
  members.find(({ mention }) => channel.board?.content.includes(`\n${mention},`)) as Member;

it("serves a night of 14: a hosted team game with latecomers, Crowd, and the week's table", async () => {
  const { discord, server, bot } = await openRoom({
    puzzles: { SNACK: "TOAST & BUTTER", PET: "A SPOTTED DOG" },
  });
  const channel = server.addChannel();
  const host = channel.member("Hana");
  const members: Member[] = channel.members(...NAMES.split(" "));
  const [early, late] = [members.slice(0, 11), members.slice(11)];
  const mover = () => addressed(channel, members);

  const mistake = await (await host.command("wof host", { teams: 2 })).submit(`${TYPED}\nOops:123`);
  expect([mistake.private, mistake.text]).toEqual([true, expect.stringContaining("Line 3")]);
  await (await host.press("Edit the puzzles")).submit(TYPED);
  for (const member of early) await member.press("Join");
  await host.press("Begin");
  expect(channel.board?.pings).toEqual(["Ann"]);

  await mover().press("2 Spin");
  await mover().pick("X");
  expect(channel.board?.pings).toEqual(["Bob"]);
  await late[0]?.press("Join");
  await mover().press("2 Spin");
  await restartAndWait(bot, channel);
  await mover().pick("P");
  expect(everythingIn(channel)).not.toMatch(/APPLE|HILL/i);
  await (await members[3]?.press("1 Solve"))?.submit(HOSTED.FOOD);
  expect(channel.board?.text).toMatch(/Dan solved it.*Coral +\$0 +\$1,000/s);

  await late[1]?.command("wof join");
  await early[0]?.press("Play again");
  expect(channel.board?.pings).toEqual(["Dan"]);
  await mover().press("2 Spin");
  await mover().pick("T");
  await late[0]?.command("solve", { answer: HOSTED.PLACE });
  expect(channel.board?.text).toMatch(/Coral wins with \*\*\$2,500/);

  await host.command("wof start", { mode: "crowd", rounds: 2, wheel: "test" });
  for (const round of [1, 2]) {
    await channel.waitFor(`CROWD - ROUND ${round} OF 2\n`);
    const phrase = channel.board?.block?.includes("SNACK") ? "toast and butter" : "a spotted dog";
    const boxes = await Promise.all(members.map((member) => member.press("1 Solve")));
    await boxes[round]?.submit(phrase);
    if (round === 1) await restartAndWait(bot, channel);
    const replies = await Promise.all(
      boxes.map((box, at) => (at === round ? undefined : box.submit(at % 3 ? phrase : "no idea"))),
    );
    expect(replies.filter((reply) => reply && !reply.private)).toEqual([]);
    await channel.waitFor(RegExp(`ROUND ${round} OF 2.*SOLVERS: 8`, "s"));

    const hasEnded = () => channel.board?.text.includes("The answer was");
    await expect
      .poll(() => bot.skipTime(4 * SECOND).then(hasEnded), { timeout: 60_000, interval: 400 })
      .toBe(true);
    if (round === 1) await bot.skipTime(6 * SECOND);
  }

  const table = await host.command("wof leaderboard", { period: "week" });
  expect(table.text).toMatch(/Crowd.*week/is);
  expect((await host.command("wof stats", { member: members[3] })).text).toMatch(/of 13\nGames +1/);
  await discord.quiet(200);
  expect(liveBoards(channel).map(({ labels }) => labels)).toEqual([["Rematch"]]);
  const shown = channel.messages.filter((message) => !message.private);
  expect(shown.filter(({ text }) => text.includes("HINT:"))).toHaveLength(2);
});
