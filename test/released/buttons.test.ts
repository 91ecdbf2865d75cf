import Database from "libsql";
import { expect, onTestFinished, test } from "vitest";
import { BotProcess, type Channel, type Member, StandIn } from "../stand-in/index.ts";
import { EPHEMERAL } from "../stand-in/rules/messages.ts";
import { copyOf } from "./copies.ts";
import { CHANNELS, SERVER, WRITTEN_AT } from "./scenario.ts";

/** The built bot on 1.0.0's store, with the fixture's made-up ids changed to the stand-in's. */
async function upgrade() {
  const path = copyOf("1.0.0.sqlite");
  const discord = await StandIn.start();
  onTestFinished(async () => {
    await discord.stop();
    expect(discord.violations).toEqual([]);
  });
  await discord.skipTime(WRITTEN_AT - Date.now());
  const server = discord.addServer();
  const [ann, bob] = server.addChannel().members("Ann", "Bob");

  const database = new Database(path);
  const rename = (old: string, id: string) =>
    database
      .prepare("UPDATE keyv SET key = replace(key, $old, $id), value = replace(value, $old, $id)")
      .run({ old, id });
  const channels = new Map<string, Channel>();
  for (const [name, id] of Object.entries(CHANNELS)) {
    const channel = server.addChannel(name);
    channels.set(name, channel);
    rename(`${SERVER}:game:${id}`, `${server.id}:game:${channel.id}`);
  }
  rename(SERVER, server.id);
  for (const { name, id } of [ann, bob]) rename(`id-${name}`, id);
  database.close();

  /** A message as the release left it, which exists before the new bot does. */
  function posted(by: Member, where: keyof typeof CHANNELS, customId: string, flags = 0) {
    const channel = channels.get(where) ?? by.channel;
    const button = { type: 2, style: 1, label: "Old", custom_id: customId } as const;
    const components = [{ type: 1 as const, components: [button] }];
    const message = channel.post({ content: "From 1.0.0", components, flags }, []);
    message.origin = { id: message.id, type: 2, userId: by.id, owners: { 0: server.id } };
    return { channel, press: () => by.in(channel).press("Old", message) };
  }
  const start = () => BotProcess.start(discord, { env: { STORE_URL: `sqlite://${path}` } });
  return { ann, bob, posted, start };
}

test("the buttons that 1.0.0 posted work once the bot has been upgraded", async () => {
  const { ann, bob, posted, start } = await upgrade();
  const spin = posted(ann, "solo", "game:spin:bf5333ad:2:");
  const stale = posted(ann, "classic", "game:spin:b498253b:3:");
  const letter = posted(ann, "classic", "game:letter:b498253b:4:B");
  const again = posted(bob, "blitz", "game:again:a27f7d5f:2:");
  const join = posted(bob, "lobby", "lobby:join:0d640d6c:1");
  const rematch = posted(bob, "spare", "rematch:classic:2:0:normal:1:9fb3c1f0dfaa702c57a6425a:");
  const solve = posted(bob, "spare", "daily:solve:e0cc11bf:2:", EPHEMERAL);
  const share = posted(ann, "spare", "daily:share:d834dfb5:2:", EPHEMERAL);
  const bot = await start();

  await spin.press();
  await spin.channel.waitFor("Ann spun **500 points**");

  expect((await stale.press()).private).toBe(true);
  await letter.press();
  // The four Ts that she had called under 1.0.0, and one B.
  await letter.channel.waitFor(({ text, files }) =>
    `${text}${files[0]?.description}`.includes("$2,500"),
  );

  await again.press();
  await again.channel.waitFor(({ pings }) => pings.includes("Bob"));

  await join.press();
  await join.channel.waitFor(
    ({ pings, labels }) => pings.includes("Ann") && labels.includes("2 Spin"),
  );

  await rematch.press();
  const lobby = await rematch.channel.waitFor("Kitchen");
  expect(lobby.text).toMatch(/1\. \W*Bob/);

  const solved = await (await solve.press()).submit("Lunar new year parade");
  expect(solved.private).toBe(true);
  expect(solved.message?.labels).toEqual(["Share", "One more"]);

  await share.press();
  expect((await share.channel.waitFor("🟦")).text).toContain("Ann");
  expect(bot.output).not.toMatch(/"level":[56]0/);
});
