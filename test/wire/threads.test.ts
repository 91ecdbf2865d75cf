import { expect, test } from "vitest";
import { Channel } from "../stand-in/world/channel.ts";
import { openRoom } from "./room.ts";

test("a thread that Discord never announced is still known for a thread", async () => {
  const { discord, server, channel, ann } = await openRoom();
  const thread = new Channel(server, "unannounced", channel);
  discord.channels.set(thread.id, thread);

  channel.denyBot("SendMessagesInThreads");
  const refused = await ann.in(thread).command("wof start", { mode: "solo" });
  expect(refused.text).toContain("**Send Messages in Threads**");

  channel.allowBot("SendMessagesInThreads");
  channel.denyBot("SendMessages");
  expect((await ann.in(thread).command("wof start", { mode: "solo" })).text).toContain("HINT:");
});
