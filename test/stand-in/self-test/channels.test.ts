import { expect, test } from "vitest";
import { setUp } from "./harness.ts";

const HI = { content: "hi" };

test("pings follow allowed_mentions, and edits and code blocks ping nobody", async () => {
  const { channel, ann, send, edit } = await setUp();
  const bob = channel.member("Bob");
  const content = `${ann.mention} ${bob.mention} @everyone`;
  await send({ content });
  await send({ content, allowed_mentions: { users: [bob.id] } });
  await send({ content: "no mention", allowed_mentions: { users: [bob.id] } });
  await send({ content, allowed_mentions: { parse: [] } });
  await edit((await send({ content: `\`\`\`\n${content}\`\`\`` })).json.id, { content });
  expect(channel.pings).toEqual(["Ann", "Bob", "@everyone", "Bob"]);
});

test("only an enforced nonce prevents a duplicate", async () => {
  const { channel, send } = await setUp();
  for (const nonce of ["a", "a"]) await send({ ...HI, nonce, enforce_nonce: true });
  expect(channel.messages).toHaveLength(1);
  for (const nonce of ["b", "b"]) await send({ ...HI, nonce });
  expect(channel.messages).toHaveLength(3);
});

test("permissions are enforced, and a thread needs its own", async () => {
  const { discord, channel, send } = await setUp();
  const thread = channel.addThread();
  channel.denyBot("SendMessages", "EmbedLinks");
  expect(await send(HI)).toMatchObject({ status: 403, code: 50013 });
  expect((await send(HI, thread)).status).toBe(200);
  expect((await send({ embeds: [{ title: "hi" }] }, thread)).code).toBe(50013);
  channel.denyBot("SendMessagesInThreads");
  channel.allowBot("SendMessages");
  expect((await send(HI, thread)).code).toBe(50013);
  channel.denyBot("ViewChannel");
  expect(await send(HI)).toMatchObject({ status: 403, code: 50001 });
  expect(discord.refusals).toHaveLength(4);
  expect(discord.violations).toEqual([]);
});

test("an archived thread refuses edits until a message reopens it, unless locked", async () => {
  const { channel, send, edit } = await setUp();
  const thread = channel.addThread();
  const { id } = (await send(HI, thread)).json;
  thread.archive();
  expect((await edit(id, HI, thread)).code).toBe(50083);
  await send(HI, thread);
  expect((await edit(id, HI, thread)).status).toBe(200);
  thread.archive({ locked: true });
  expect((await send(HI, thread)).code).toBe(160005);
});

test("what is deleted is unknown, and a server that removed the bot is closed to it", async () => {
  const { server, channel, send, edit } = await setUp();
  const [thread, other] = [channel.addThread(), server.addChannel()];
  const { id } = (await send(HI)).json;
  channel.deleteMessage(channel.message(id));
  expect(await edit(id, HI)).toMatchObject({ status: 404, code: 10008 });
  channel.delete();
  expect([(await send(HI)).code, (await send(HI, thread)).code]).toEqual([10003, 10003]);
  server.removeBot();
  expect((await send(HI, other)).code).toBe(50001);
});

test("a channel takes five writes in five seconds", async () => {
  const { discord, server, send } = await setUp({ rateLimits: true });
  for (const left of "43210") {
    expect((await send(HI)).headers.get("x-ratelimit-remaining")).toBe(left);
  }
  const { status, json, headers } = await send(HI);
  expect(status).toBe(429);
  expect(json.retry_after).toBe(Number(headers.get("retry-after")));
  expect((await send(HI, server.addChannel())).status).toBe(200);
  await discord.skipTime(5000);
  expect((await send(HI)).status).toBe(200);
});

test("the bot can ask who it is, but only with its token and on a known route", async () => {
  const { discord, call } = await setUp();
  for (const path of ["/users/%40me", "/applications/@me", "/oauth2/applications/@me"]) {
    expect((await call("GET", path)).json.id).toBe(discord.botUser.id);
  }
  const headers = { authorization: "Bot wrong" };
  expect((await fetch(`${discord.apiUrl}/v10/users/@me`, { headers })).status).toBe(401);
  expect((await call("POST", "/channels/undefined/messages", HI)).status).toBe(404);
  expect(discord.violations).toEqual([expect.stringContaining("no such route")]);
});
