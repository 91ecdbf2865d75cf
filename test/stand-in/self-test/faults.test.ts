import { expect, test } from "vitest";
import { file, until } from "../index.ts";
import { pong, setUp } from "./harness.ts";

test.each([
  [429, false, 1],
  [502, false, 1],
  [502, true, 2],
  ["reset", false, 1],
  ["reset", true, 2],
  ["hang", false, 1],
  ["hang", true, 2],
] as const)("a retry after %s (took effect: %s) leaves %i messages", async (kind, after, count) => {
  const { discord, channel, connect } = await setUp();
  const { rest } = await connect(pong, { rest: { timeout: kind === "hang" ? 1500 : 15_000 } });
  discord.fail("send", kind, { after, ms: 10 });
  await rest.post(`/channels/${channel.id}/messages`, { body: { content: "hi" } });
  expect(discord.requestsTo("send").map(({ fault }) => fault)).toEqual([kind, undefined]);
  expect(channel.messages).toHaveLength(count);
});

test("a callback retried after a fault is refused, but is no violation", async () => {
  const { discord, ann, connect } = await setUp();
  const { errors } = await connect(pong);
  discord.fail("callback", "reset", { after: true });
  expect((await ann.command("ping")).text).toBe("pong");
  expect(await until(() => errors[0])).toMatchObject({ code: 40060 });
  expect(discord.violations).toEqual([]);
});

test("a callback delayed past the deadline is refused, but is no violation", async () => {
  const { discord, ann, connect } = await setUp({ deadlineMs: 1500 });
  const { errors } = await connect(pong);
  discord.fail(/^POST \/interactions/, "delay", { ms: 1600 });
  expect((await ann.command("ping")).answered).toBe(false);
  expect(await until(() => errors[0])).toMatchObject({ code: 10062 });
  expect(discord.violations).toEqual([]);
});

test("a seed fixes which share of the requests fails", async () => {
  const { discord, send } = await setUp();
  async function failures(seed: number) {
    const fault = discord.fail("send", 500, { share: 0.5, seed });
    const statuses = [];
    for (let count = 0; count < 20; count++) statuses.push((await send({ content: "hi" })).status);
    fault.clear();
    return statuses;
  }
  const first = await failures(1);
  expect(new Set(first)).toEqual(new Set([200, 500]));
  expect(await failures(1)).toEqual(first);
  expect(await failures(2)).not.toEqual(first);
});

test("a download can lie about its size, stall, fail or redirect", async () => {
  const { discord, channel } = await setUp();
  const host = (options = {}) => discord.cdn.host(file("a.txt", "abcd", options), channel.id);
  const liar = host({ claimedSize: 1 });
  expect([liar.size, await (await fetch(liar.url)).text()]).toEqual([1, "abcd"]);
  expect((await fetch(host().url.replace(/\?.*/, ""))).status).toBe(404);
  expect((await fetch(host({ status: 503 }).url)).status).toBe(503);

  const stalled = fetch(host({ stall: true }).url, { signal: AbortSignal.timeout(300) });
  await expect(stalled.then((response) => response.text())).rejects.toThrow(/abort/);

  const moved = await fetch(host({ redirect: "elsewhere" }).url);
  expect(new URL(moved.url).origin).not.toBe(discord.origin);
  expect(await moved.text()).toBe("abcd");
  expect(discord.cdn.downloads.at(-1)).toEqual({ name: "a.txt", elsewhere: true });
});
