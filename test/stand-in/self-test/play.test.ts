import type { Interaction } from "discord.js";
import { expect, test } from "vitest";
import { file, until } from "../index.ts";
import { button, MODAL, pong, row, select, setUp } from "./harness.ts";

const CONTROLS = [
  row(button("Spin"), button("Solve"), button("Off", { disabled: true })),
  row(select("T", "N")),
];

async function play(it: Interaction) {
  if (it.isAutocomplete()) {
    await it.respond([{ name: `${it.options.getFocused()}neral`, value: "general" }]);
  } else if (it.isChatInputCommand()) {
    await it.reply({ content: `${it.user}\n\`\`\`\n_ _\n\`\`\``, components: CONTROLS });
  } else if (it.isStringSelectMenu()) {
    await it.update(`\`\`\`\n${it.values}\n\`\`\``);
  } else if (it.isModalSubmit() && it.isFromMessage()) {
    await it.reply({ content: it.fields.getTextInputValue("answer"), flags: 64 });
  } else if (it.isButton() && it.customId === "Solve") {
    await it.showModal(MODAL);
  } else if (it.isButton()) {
    await it.update({ components: [] });
    await it.followUp(`Spun from ${it.message.components.length} rows, ${it.user}`);
  }
}

test("a member plays through discord.js with commands, selects, modals and buttons", async () => {
  const { discord, channel, ann, connect } = await setUp({ settleMs: 50 });
  await connect(play, { enforceNonce: true });
  expect(await ann.suggest("game start", "pack", "ge")).toEqual(["general"]);
  const started = await ann.command("ping");
  expect(started).toMatchObject({ private: false, pings: ["Ann"], type: 4 });
  expect(started.message?.labels).toEqual(["Spin", "Solve", "T", "N"]);

  expect((await ann.pick("T")).requests).toHaveLength(1);
  expect(channel.board).toMatchObject({ id: started.message?.id, block: "t", edits: 1 });
  const solve = await ann.press("Solve");
  await expect(solve.submit("much too long")).rejects.toThrow("No client could");
  expect(await solve.submit("jaws")).toMatchObject({ text: "jaws", private: true });
  expect(channel.member("Bob").sees).toHaveLength(1);

  await ann.press(/^Sp/);
  await channel.waitFor("Spun from 2 rows");
  expect(channel.board?.labels).toEqual([]);
  expect((await ann.press("Spin", started.message)).answered).toBe(true);
  await until(() => channel.pings.length === 3);
  expect(discord.violations).toEqual([]);
});

test("an interaction carries its time, permissions, members and attachments", async () => {
  const { channel, connect } = await setUp();
  let seen: unknown;
  await connect(async (it) => {
    if (!it.isChatInputCommand() || !it.inCachedGuild()) return;
    const { url, size } = it.options.getAttachment("puzzles", true);
    seen = {
      recent: Math.abs(Date.now() - it.createdTimestamp) < 3000,
      names: [it.member.displayName, it.options.getMember("player")?.displayName],
      manages: it.memberPermissions.has("ManageGuild"),
      attaches: it.appPermissions.has("AttachFiles"),
      cached: it.channel?.permissionsFor(it.client.user)?.has("AttachFiles"),
      file: [size, await (await fetch(url)).text()],
    };
    await it.reply({ content: "ok", withResponse: true });
  });
  channel.denyBot("AttachFiles");
  const values = { mode: "solo", player: channel.member("Bob"), puzzles: file("é 1.txt", "abc") };
  await channel.member("Cat", { permissions: ["ManageGuild"] }).command("game start", values);
  expect(seen).toEqual({
    recent: true,
    names: ["Cat", "Bob"],
    manages: true,
    attaches: false,
    cached: false,
    file: [3, "abc"],
  });
});

test("members cannot send what no client could", async () => {
  const { channel, server, ann, send, connect } = await setUp();
  await connect(pong);
  const start = (values = {}) => ann.command("game start", { mode: "solo", ...values });
  await expect(ann.command("other")).rejects.toThrow("not registered");
  await expect(ann.command("game")).rejects.toThrow("needs a subcommand");
  await expect(ann.command("game start")).rejects.toThrow("mode is required");
  await expect(start({ mode: "duo" })).rejects.toThrow("mode does not take");
  await expect(start({ seats: 7 })).rejects.toThrow("seats does not take");
  await expect(start({ player: "Bob" })).rejects.toThrow("player does not take");
  await expect(start({ rounds: 1 })).rejects.toThrow("no option rounds");
  await expect(ann.suggest("game start", "mode")).rejects.toThrow("does not autocomplete");
  await send({ components: CONTROLS });
  await expect(ann.press("Off", channel.messages[0])).rejects.toThrow('sees no "Off"');
  await expect(ann.command("admin")).rejects.toThrow("hidden from Ann");
  server.openCommands.add("admin");
  expect((await ann.command("admin")).text).toBe("pong");
});

test("uploads keep their alt text, are replaced by edits, and need Attach Files", async () => {
  const { discord, channel, ann, connect } = await setUp();
  const picture = (name: string) => ({ attachment: Buffer.from(name), name, description: "Alt" });
  const client = await connect(async (it) => {
    if (!it.isRepliable()) return;
    await it.deferReply();
    await it.editReply({ files: [picture("a.png")] });
  });
  const { message } = await ann.command("ping");
  expect(channel.board?.files).toMatchObject([
    { name: "a.png", description: "Alt", data: Buffer.from("a.png") },
  ]);
  const target = await client.channels.fetch(channel.id);
  if (!target?.isSendable() || !message) throw new Error("The channel is missing.");
  await target.messages.edit(message.id, { files: [picture("b.png")], attachments: [] });
  expect(channel.board?.files.map(({ name }) => name)).toEqual(["b.png"]);
  channel.denyBot("AttachFiles");
  await expect(target.send({ files: [picture("c.png")] })).rejects.toMatchObject({ code: 50013 });
  expect(discord.violations).toEqual([]);
});

test("a bounded history keeps the board and the request count", async () => {
  const { discord, channel, ann, send, connect } = await setUp({ history: 3 });
  await connect(pong);
  await send({ content: "```\nBOARD\n```" });
  const before = discord.requestCount;
  for (let count = 0; count < 20; count++) await ann.command("ping");
  expect(channel.board?.block).toBe("BOARD");
  expect([channel.messages.length, discord.interactions.size]).toEqual([3, 3]);
  expect(discord.requests.length).toBeLessThan(6);
  expect(discord.requestCount - before).toBe(20);
});
