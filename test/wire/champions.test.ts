import { describe, expect, test } from "vitest";
import { DAY } from "../../src/support/time.ts";
import { openCommunity } from "./community.ts";
import { databaseOf } from "./watching.ts";

const FIRST_DECIDED = Date.UTC(2027, 2, 15, 0, 15);

/** A server that gives out the role, and a way to end its weeks, counting from 0. */
async function openWithRole() {
  const room = await openCommunity();
  await room.admin.command("wof-admin settings", { champion_role: room.champion });
  return { ...room, endWeek: (week: number) => room.goTo(FIRST_DECIDED + week * 7 * DAY) };
}

describe("the champion's role", () => {
  test("is refused if it could not, or should not, be handed out", async () => {
    const { discord, server, admin, ann, staff, champion } = await openCommunity();
    const set = async (role: typeof staff, by = admin) => {
      const reply = await by.command("wof-admin settings", { champion_role: role });
      expect(reply.private).toBe(true);
      return reply.text;
    };
    const vip = server.addRole("VIP").moveToTop();
    server.botRole.moveToTop();
    for (const role of [vip, staff])
      expect(await set(role)).toContain("below your own highest, such as");
    expect(await set(server.addRole("Mod", { permissions: ["KickMembers"] }))).toContain(
      "moderator powers",
    );
    expect(await set(server.addRole("Booster", { managed: true }))).toContain(
      "Discord manages that role",
    );
    server.openCommands.add("wof-admin");
    staff.giveTo(ann);
    expect(await set(champion, ann)).toContain("Manage Server");

    server.ownerId = admin.id;
    expect(await set(vip.moveToTop())).toContain("only hand out roles below my own");
    server.botRole.setPermissions();
    const link = /<(https:\S+)>/.exec(await set(champion))?.[1] ?? "";
    expect((BigInt(new URL(link).searchParams.get("permissions") ?? 0) >> 28n) & 1n).toBe(1n);
    expect((await admin.command("wof-admin settings")).text).toContain("`champion_role`: none");

    server.botRole.setPermissions("ManageRoles");
    expect(await set(champion)).toContain(`\`champion_role\`: ${champion.mention}`);
    expect(discord.refusals).toEqual([]);
  });

  test("is shared in a tie, and taken only from those whom the bot gave it to", async () => {
    const { discord, bot, admin, server, ann, bob, cat, champion, winDaily, endWeek } =
      await openWithRole();
    champion.giveTo(bob);
    for (const member of [ann, bob]) await winDaily(member);
    await endWeek(0);
    expect(champion.holders).toEqual(["Bob", "Ann"]);
    expect((await cat.command("wof champions")).text).toMatch(
      /\*\*(Ann|Bob)\*\* and \*\*(Ann|Bob)\*\*, with 1 win/,
    );

    await winDaily(cat);
    await endWeek(1);
    expect(champion.holders).toEqual(["Bob", "Cat"]);
    // A week with no winner, and a restart, cost no request.
    const requests = discord.requestsTo(/guilds/).length;
    await bot.restart();
    await endWeek(2);
    expect(discord.requestsTo(/guilds/)).toHaveLength(requests);

    const other = server.addRole("Other");
    await admin.command("wof-admin settings", { champion_role: other });
    await endWeek(2);
    expect([champion.holders, other.holders]).toEqual([["Bob"], ["Cat"]]);
    await admin.command("wof-admin settings", { champion_role: server.everyone });
    await endWeek(2);
    expect(other.holders).toEqual([]);
    expect(Object.keys(databaseOf(bot).records()).join()).not.toContain("champion-role");
  });

  test("moves on past champions who have left, and is taken back after a crash", async () => {
    const { discord, server, bot, ann, bob, cat, champion, winDaily, endWeek } =
      await openWithRole();
    await winDaily(ann);
    server.removeMember(ann);
    await endWeek(0);
    await winDaily(bob);
    discord.fail("giveRole", "hang", { after: true });
    await endWeek(1);
    await bot.restart();
    expect(champion.holders).toEqual(["Bob"]);
    await winDaily(cat);
    await endWeek(2);
    expect(champion.holders).toEqual(["Cat"]);
    await winDaily(bob);
    server.removeMember(cat);
    await endWeek(3);
    expect(champion.holders).toEqual(["Bob"]);
    expect((await bob.command("wof champions")).text.match(/(?<=: \*\*)\w+/g)).toContain("Ann");
  });

  test("waits, and says why, while a permission is lost or the role is unfit or deleted", async () => {
    const { discord, server, admin, ann, bob, champion, winDaily, endWeek } = await openWithRole();
    const settings = async () => (await admin.command("wof-admin settings")).text;
    await winDaily(ann);
    server.botRole.setPermissions();
    await endWeek(0);
    expect([champion.holders, await settings()]).toEqual([
      [],
      expect.stringContaining("⚠️ I need **Manage Roles**"),
    ]);
    server.botRole.setPermissions("ManageRoles");
    await endWeek(0);
    expect(champion.holders).toEqual(["Ann"]);

    await winDaily(bob);
    champion.setPermissions("ManageMessages");
    await endWeek(1);
    expect([champion.holders, await settings()]).toEqual([
      [],
      expect.stringContaining("moderator powers"),
    ]);
    champion.delete();
    await endWeek(2);
    expect((await admin.command("wof-admin setup")).text).toContain("has been deleted");
    expect(discord.refusals).toEqual([]);
  });

  test("goes when the standings are reset", async () => {
    const { admin, ann, champion, winDaily, endWeek } = await openWithRole();
    await winDaily(ann);
    await endWeek(0);
    await admin.command("wof-admin reset");
    await admin.press("Clear standings");
    await endWeek(0);
    expect(champion.holders).toEqual([]);
    expect((await ann.command("wof champions")).text).toContain("No champion yet");
  });
});

test("forgetting a champion, and removing the bot, leave nothing behind", async () => {
  const { server, channel, bot, ann, bob, champion, schedule, goTo, winDaily, endWeek } =
    await openWithRole();
  await schedule({ what: "game", time: "1:00", days: "mon" });
  await goTo("03-14T12:00Z");
  await winDaily(ann);
  await endWeek(0);
  await ann.press("Count me in");
  await bob.command("wof leaderboard", { mode: "all" });
  const kindsWith = (text: string) =>
    Object.entries(databaseOf(bot).records())
      .filter((record) => `${record}`.includes(text))
      .map(([key]) => key.split(":")[1]);
  expect(kindsWith(ann.id)).toEqual(
    expect.arrayContaining(["champions", "champion-role", "schedules", "season", "ranks"]),
  );

  await ann.command("wof forget");
  await ann.press("Forget me");
  expect([kindsWith(ann.id), kindsWith("Ann"), champion.holders]).toEqual([[], [], []]);
  expect((await bob.command("wof champions")).text).toContain("No champion yet");
  await bob.press("Count me in");
  await goTo("03-15T01:00Z");
  expect(channel.pings).toEqual(["Bob"]);
  await bob.command("wof forget");
  await bob.press("Forget me");
  expect(kindsWith(bob.id)).toEqual([]);

  server.removeBot();
  await goTo("03-15T01:01Z");
  await endWeek(1);
  expect(kindsWith(server.id)).toEqual([]);
});

test("the list of champions has pages, and is only for servers", async () => {
  const { discord, ann, bob, goTo, winDaily } = await openCommunity();
  for (let week = 0; week < 6; week++) {
    await winDaily(week === 0 ? bob : ann);
    await goTo(FIRST_DECIDED + week * 7 * DAY);
  }
  const first = await ann.command("wof champions");
  expect([first.private, first.message?.labels]).toEqual([false, ["▶"]]);
  const second = await bob.press("▶");
  expect(second.text).toContain("(2/2)\n🏆 Champion of the week of March 8, 2027: **Bob**");
  expect(second.message?.labels).toEqual(["◀"]);
  const inDm = await ann.in(discord.addBotDm()).command("wof champions");
  expect(inDm.text).toContain("Only servers have champions");
});

test("the standings come as a CSV in which names stay text", async () => {
  const { channel, admin, winDaily } = await openCommunity();
  const odd = channel.member('=1+1,"Zoë";@x');
  await winDaily(odd);
  const reply = await admin.command("wof-admin export", { standings: true });
  const files = reply.messages.flatMap((it) => it.files);
  const name = `"'=1+1,""Zoë"";'@x"`;
  expect([reply.private, files.map((it) => it.name)]).toEqual([true, ["standings.csv"]]);
  expect(`${files[0]?.data}`.split("\r\n")).toEqual([
    "\ufeffmode,rank,member_id,name,games,wins,winnings,best_round,streak,best_streak",
    `daily,1,${odd.id},${name},1,1,30000,30000,1,1`,
    `all,1,${odd.id},${name},1,1,30000,30000,,`,
    "",
  ]);
});
