import { expect, test } from "vitest";
import type { Member } from "../stand-in/index.ts";
import { openRoom } from "./room.ts";

const suggest = (member: Member, phrase: string, category = "Thing") =>
  member.command("wof suggest", { category, phrase });

test("a suggestion is reviewed in private, played, and credited", async () => {
  const { bot, channel, admin, ann, bob, cat } = await openRoom();
  const sent = await suggest(cat, "teapott");
  expect([sent.private, sent.text]).toEqual([true, expect.stringContaining("**TEAPOTT**")]);
  await suggest(bob, "@everyone **look**");
  expect((await admin.command("wof-admin list")).text).toContain("`/wof-admin review`: 2");

  const { message } = await admin.command("wof-admin review");
  const shown = () => message?.current?.text;
  expect(shown()).toBe("From **Cat** (2 waiting)\nHint: **THING**\nAnswer: **TEAPOTT**");
  await admin.press("Later");
  expect(shown()).toContain("@\u200bEVERYONE \\*\\*LOOK");
  await admin.press("Reject");
  await bot.restart();
  const bad = await (await admin.press("Edit")).submit("Kitchen", "1234");
  expect(bad.text).toMatch(/no letter.*\n> Kitchen\n> 1234/s);
  await (await admin.press("Edit")).submit("Kitchen", "teapot");
  await admin.press("Approve", message);
  expect(shown()).toMatch(/already been dealt with.*KITCHEN.*TEAPOT\*/s);
  await admin.press("Approve");
  expect(shown()).toMatch(/pack \*\*community\*\* has 1 puzzle.*No puzzles are waiting/s);
  expect(ann.sees).toEqual([]);

  const own = await cat.command("wof start", { mode: "solo", puzzles: "community" });
  expect([own.private, own.text]).toEqual([true, expect.stringContaining("one of the players")]);
  await ann.command("wof start", { mode: "solo", puzzles: "community" });
  expect(channel.board?.text).not.toContain("Cat");
  await ann.command("solve", { answer: "teapot" });
  expect(channel.board?.text).toContain("Thanks to Cat for the puzzle!");

  await admin.command("wof-admin settings", { daily_puzzles: "community" });
  expect((await cat.command("wof daily")).text).toContain("one that you wrote");
  await bob.command("wof daily");
  const solved = await (await bob.press("1 Solve", bob.sees.at(-1))).submit("teapot");
  expect(solved.text).toContain("Thanks to Cat for the puzzle!");
});

test("the host role reviews through /wof review, for as long as they have it", async () => {
  const { server, admin, ann, bob } = await openRoom();
  await suggest(bob, "teapot");
  const hosts = server.addRole("Hosts").giveTo(ann);
  expect((await ann.command("wof review")).text).toContain("Only members with");
  await admin.command("wof-admin settings", { host_role: hosts });
  expect((await bob.command("wof review")).text).toContain("Only members with");
  expect((await ann.command("wof review")).text).toContain("TEAPOT");

  hosts.holderIds.delete(ann.id);
  expect((await ann.press("Approve")).text).toContain("Only members with");
  hosts.giveTo(ann);
  expect((await ann.press("Approve")).text).toContain("Added **TEAPOT**");
});
