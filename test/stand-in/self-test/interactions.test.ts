import { expect, test } from "vitest";
import { button, MODAL, row, setUp } from "./harness.ts";

const HI = { content: "hi" };

test("a second acknowledgement is refused", async () => {
  const { discord, ann, routesOf, listen } = await setUp();
  await listen();
  const { callback } = routesOf(ann.command("ping"));
  await callback(4, HI);
  expect(await callback(4, HI)).toMatchObject({ status: 400, code: 40060 });
  expect(discord.violations).toEqual([expect.stringContaining("second acknowledgement")]);
});

test("silence is a violation, and a late answer is refused", async () => {
  const { discord, ann, routesOf, listen } = await setUp({ deadlineMs: 20 });
  await listen();
  const { action, callback, followUp } = routesOf(ann.command("ping"));
  await expect(action).rejects.toThrow("No answer in time");
  expect(discord.unanswered).toHaveLength(1);
  expect(await callback(4, HI)).toMatchObject({ status: 404, code: 10062 });
  expect(await followUp(HI)).toMatchObject({ status: 404, code: 10015 });
  expect(discord.violations).toHaveLength(3);
});

test("silence is excused while no bot is connected", async () => {
  const { discord, ann } = await setUp({ deadlineMs: 20 });
  expect((await ann.command("ping")).answered).toBe(false);
  expect(discord.violations).toEqual([]);
});

test("a deferred reply that is never filled is a violation", async () => {
  const { ann, routesOf, listen } = await setUp({ fillMs: 20 });
  await listen();
  const { action, callback } = routesOf(ann.command("ping"));
  await callback(5);
  await expect(action).rejects.toThrow("never filled");
});

test("each kind of interaction takes only its own callback types", async () => {
  const { discord, ann, routesOf } = await setUp();
  const suggestion = routesOf(ann.suggest("game start", "pack"));
  for (const type of [4, 5, 9]) expect((await suggestion.callback(type, HI)).code).toBe(50035);
  const opening = ann.command("ping");
  const command = routesOf(opening);
  for (const type of [6, 7, 8]) expect((await command.callback(type, HI)).code).toBe(50035);
  await command.callback(9, MODAL);
  const submit = routesOf((await opening).submit("jaws"));
  expect((await submit.callback(9, MODAL)).code).toBe(50035);
  expect((await submit.callback(7, HI)).status).toBe(404);
  expect(discord.violations).toHaveLength(8);
});

test("a deferral fixes privacy, and the follow-up that fills it pings nobody", async () => {
  const { discord, channel, ann, routesOf, edit } = await setUp();
  const hidden = routesOf(ann.command("ping"));
  expect((await hidden.callback(5, { flags: 4096 })).code).toBe(50035);
  await hidden.callback(5, { flags: 64 });
  const { json } = await hidden.followUp(HI);
  expect(await hidden.action).toMatchObject({ text: "hi", private: true, deferred: true });
  expect((await edit(json.id, HI)).code).toBe(10008);

  const shown = routesOf(ann.command("ping"));
  await shown.callback(5);
  await shown.followUp({ content: ann.mention, flags: 64 });
  expect(await shown.action).toMatchObject({ private: false });
  expect(discord.violations.at(-1)).toContain("cannot be made private");
  expect(channel.pings).toEqual([]);
  await shown.followUp({ content: `${ann.mention} @everyone` });
  expect(channel.pings).toEqual(["Ann"]);
});

test("after a silent deferral, the original is the message that was pressed", async () => {
  const { channel, ann, routesOf, send } = await setUp();
  await send({ content: "old", components: [row(button("Go"))] });
  const { callback, edit } = routesOf(ann.press("Go"));
  await callback(6);
  await edit(HI);
  expect(channel.messages).toMatchObject([{ text: "hi", labels: ["Go"] }]);
});

test("a token lasts 15 minutes, or until it is expired", async () => {
  const { discord, ann, routesOf } = await setUp();
  const first = routesOf(ann.command("ping"));
  await first.callback(4, HI);
  await discord.skipTime(14 * 60_000);
  expect((await first.edit(HI)).status).toBe(200);
  await discord.skipTime(61_000);
  expect(await first.edit(HI)).toMatchObject({ status: 401, code: 50027 });

  const second = routesOf(ann.command("ping"));
  await second.callback(4, HI);
  discord.expireTokens();
  expect((await second.followUp(HI)).code).toBe(50027);
});
