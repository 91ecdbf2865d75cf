import { expect, test } from "vitest";
import { setUp } from "./harness.ts";

const ANYWHERE = [
  { name: "ping", description: "ping", contexts: [0, 1, 2], integration_types: [0, 1] },
];

async function setUpAnywhere() {
  const harness = await setUp();
  await harness.call("PUT", harness.commandsPath, ANYWHERE);
  await harness.listen();
  return harness;
}

test("a group allows five follow-ups, any number of edits, and no bot token", async () => {
  const { discord, routesOf, send } = await setUpAnywhere();
  const group = discord.addGroup();
  const { callback, followUp, edit } = routesOf(
    group.member("Ann", { hasApp: true }).command("ping"),
  );
  await callback(4, { content: "first" });
  for (let sent = 0; sent < 5; sent++)
    expect((await followUp({ content: "more" })).status).toBe(200);

  expect((await followUp({ content: "sixth" })).code).toBe(40094);
  expect((await edit({ content: "new" })).status).toBe(200);
  expect((await send({ content: "unasked" }, group)).code).toBe(50001);
  expect(discord.violations).toHaveLength(2);
});

test("a user's install replies privately without Use External Apps, and a server's does not", async () => {
  const { discord, channel, routesOf } = await setUpAnywhere();
  const guest = discord.addServer({ installed: false }).addChannel();
  const cat = channel.member("Cat", { hasApp: true, denied: ["UseExternalApps"] });
  for (const place of [channel, guest]) {
    await routesOf(cat.in(place).command("ping")).callback(4, { content: "pong" });
  }
  expect([channel, guest].map(({ messages }) => messages[0]?.private)).toEqual([false, true]);
});

test("commands for a user's install are refused unless the application allows it", async () => {
  const { discord, call, commandsPath } = await setUp();
  discord.allowsUserInstalls = false;
  expect((await call("PUT", commandsPath, ANYWHERE)).code).toBe(50035);
});
