// `/wof screen` over the wire. The bot is a process of its own, since a browser needs real sockets.
import { describe, expect, test } from "vitest";
import { DAY, MINUTE } from "../../src/support/time.ts";
import { BotProcess, type Member } from "../stand-in/index.ts";
import { freePort } from "../support/ports.ts";
import { openRoom } from "../wire/room.ts";
import { hasBrowser, lanternsOn, shows, useBrowser } from "./browser.ts";
import { openStream } from "./stream.ts";

const PHRASE = "THE WIZARD OF OZ";

async function linkFor(member: Member) {
  const reply = await member.command("wof screen");
  expect(reply.private).toBe(true);
  return /<(http.+)>/.exec(reply.text)?.[1] ?? "";
}

describe.skipIf(!hasBrowser)("in Chromium", () => {
  const openPage = useBrowser();

  test("the page follows three members through a restart, and learns no secret", async () => {
    const env = { SCREEN_PORT: `${await freePort()}` };
    const room = await openRoom({ realProcess: true, env, puzzles: { FILM: PHRASE } });
    const { bot, server, channel, ann, bob, cat, admin } = room;
    const link = await linkFor(ann);
    const page = await openPage(link);
    let received = "";
    const network = await page.context().newCDPSession(page);
    network.on("Network.eventSourceMessageReceived", ({ data }) => {
      received += `${data}\n`;
    });
    await network.send("Network.enable");
    await page.reload();
    await shows(page, ".prompt", "/wof play");

    await room.startClassic({ rounds: 1 });
    await shows(page, ".prompt", "Ann, your move");
    await ann.command("spin");
    await shows(page, ".result", "$500");
    await ann.command("letter", { letter: "T" });
    await shows(page, ".pennant", "Ann (on turn): round $500");
    expect(await lanternsOn(page)).toBe("T____________");
    await ann.command("solve", { answer: "a private guess" });
    await shows(page, ".pennant.onTurn", "Bob");
    await bob.command("spin");
    await shows(page, ".prompt", "Bob, call a consonant");

    await bot.kill();
    await shows(page, "[role=status]", "Reconnecting");
    const beforeRestart = received.length;
    await bot.restart();
    await page.locator(".reconnecting:empty").waitFor({ state: "attached" });
    const [caughtUp = ""] = received.slice(beforeRestart).split("\n");
    expect(JSON.parse(caughtUp)).toMatchObject({ effects: null, narration: "Bob spun $500." });
    await bob.command("letter", { letter: "X" });
    await shows(page, ".pennant.onTurn", "Cat");
    await cat.command("spin");
    await cat.command("letter", { letter: "Z" });
    await expect.poll(() => lanternsOn(page), { timeout: 10_000 }).toBe("T____Z______Z");

    const frames = received
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const tiles = frames.filter(({ state }) => state === "playing").flatMap(({ tiles }) => tiles);
    expect([...new Set(tiles)].sort()).toEqual([" ", "T", "Z", "_"]);
    expect(received).not.toMatch(/wizard|private guess|seed/i);
    await cat.command("solve", { answer: PHRASE });
    await shows(page, ".prompt", "Cat wins with $1,000");
    expect(await lanternsOn(page)).toBe("THEWIZARDOFOZ");
    for (const { id } of [server, channel, ann, bob, cat]) {
      expect(link + received + (await page.content())).not.toContain(id);
    }

    await admin.command("wof screen");
    await admin.press("Revoke the link");
    await shows(page, ".prompt", "no longer works");
  });
});

test("a link lasts while it is used, and goes with its channel or its server", async () => {
  const port = await freePort();
  const env = { SCREEN_PORT: `${port}`, SCREEN_URL: "https://wheel.example.com/live/" };
  const { discord, server, channel, bot, ann } = await openRoom({ realProcess: true, env });
  const watch = async (member: Member) => {
    const link = await linkFor(member);
    expect(link).toMatch(/^https:\/\/wheel\.example\.com\/live\/\w{32}$/);
    return `http://127.0.0.1:${port}/${link.split("/").at(-1)}`;
  };
  const stateOf = async (url: string) => {
    const stream = await openStream(url);
    stream.close();
    return stream.frames[0]?.state;
  };

  const [used, unused] = [await watch(ann), await watch(ann.in(server.addChannel()))];
  expect(await watch(ann)).toBe(used);
  await bot.skipTime(DAY - MINUTE);
  expect(await stateOf(used)).toBe("waiting");
  await bot.skipTime(2 * MINUTE);
  expect([await stateOf(used), await stateOf(unused)]).toEqual(["waiting", "gone"]);

  const inThread = await openStream(await watch(ann.in(channel.addThread())));
  const elsewhere = await openStream(await watch(ann.in(server.addChannel())));
  const inChannel = await openStream(used);
  channel.delete();
  for (const stream of [inChannel, inThread]) await stream.until(({ state }) => state === "gone");
  expect(elsewhere.frames.at(-1)?.state).toBe("waiting");
  server.removeBot();
  await elsewhere.until(({ state }) => state === "gone");

  const second = BotProcess.spawn(discord, { env });
  expect(await second.exited).toBe(1);
  expect(second.output).toContain(`${port}: the port is in use. Choose another SCREEN_PORT`);
});

test("with no SCREEN_PORT, the command says what the owner has to do", async () => {
  const { ann } = await openRoom();
  expect(await ann.command("wof screen")).toMatchObject({
    private: true,
    text: expect.stringContaining("set `SCREEN_PORT`"),
  });
});
