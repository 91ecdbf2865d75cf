// The server behind `/wof screen`, without a browser.
import { readdirSync, statSync } from "node:fs";
import type { ServerResponse } from "node:http";
import { Writable } from "node:stream";
import { expect, onTestFinished, test, vi } from "vitest";
import { LANGUAGES } from "../../src/engine/vocabulary.ts";
import { privatePlaceOf } from "../../src/games/request.ts";
import { translatorFor } from "../../src/language/translator.ts";
import { messageFrame } from "../../src/screen/frame.ts";
import { Viewers } from "../../src/screen/viewers.ts";
import { packageFile } from "../../src/support/package-files.ts";
import { DAY, MINUTE } from "../../src/support/time.ts";
import { mockedBot, refusal } from "../commands/mocked-bot.ts";
import { SERVER } from "../games/test-server.ts";
import { memoryStore } from "../store/memory.ts";
import { openStream } from "./stream.ts";
import { type Casting, PLACE, watchedChannel } from "./watched-channel.ts";

const duel: Casting = { mode: "classic", names: ["Ann", "Bob"], hint: "Thing", phrase: "Teapot" };

const storedLinks = ({ store }: { store: { records: Map<string, string> } }) =>
  [...store.records.keys()].filter((key) => key.includes(":screen:"));

function moveDate(ms: number) {
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + ms });
  onTestFinished(() => void vi.useRealTimers());
}

test("the page is under 300 kB without its font, and is served with a strict policy", async () => {
  const folder = packageFile("dist/page");
  const sizes = readdirSync(folder)
    .filter((name) => !name.endsWith(".ttf"))
    .map((name) => statSync(`${folder}/${name}`).size);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(300_000);

  const { linkTo, origin } = await watchedChannel();
  const link = await linkTo();
  const { headers } = await fetch(link);
  expect(headers.get("content-security-policy")).toMatch(/^default-src 'none'; script-src 'self';/);
  expect(headers.get("referrer-policy")).toBe("no-referrer");
  const statuses = [
    await fetch(`${origin}/main.js`),
    await fetch(`${origin}/`),
    await fetch(`${origin}/package.json`),
    await fetch(`${link}/press`, { method: "POST", body: "{}" }),
    await fetch(`${link}/form`),
  ].map(({ status }) => status);
  expect(statuses).toEqual([200, 404, 404, 404, 404]);
});

test("a page speaks its server's language, and a dead link the browser's", async () => {
  const channel = await watchedChannel();
  const stream = await openStream(await channel.linkTo());
  await channel.begin(duel);
  const prompts = new Set<string>();
  for (const language of LANGUAGES) {
    await channel.configure({ language });
    await channel.miss(channel.onTurn());
    const frame = await stream.until((it) => it.language === language && it.state === "playing");
    prompts.add(frame.words.reconnecting + frame.prompt.replace(/Ann|Bob/, ""));
  }
  expect(prompts.size).toBe(LANGUAGES.length);

  const dead = await openStream(`${channel.origin}/nothing`, { "accept-language": "pl-PL,en" });
  expect(dead.frames).toMatchObject([{ state: "gone", language: "pl" }]);
});

test("a crowd's page shows how many have solved, but not who, nor a wrong answer", async () => {
  const channel = await watchedChannel();
  await channel.begin({ ...duel, mode: "crowd", names: [] });
  const stream = await openStream(await channel.linkTo());
  await channel.miss("Bob");
  await channel.solve("Ann");
  await stream.until(({ counter }) => counter === "1 solver");
  expect(stream.frames).toHaveLength(2);
  expect(JSON.stringify(stream.frames)).not.toMatch(/\bAnn\b|Bob|TEAPOT|not the answer/);
});

test("a hosted game's lobby, board and result name the host, but not their id", async () => {
  const channel = await watchedChannel();
  const stream = await openStream(await channel.linkTo());
  const host = { ...channel.from("Hana"), member: { id: "9081726354", name: "Hana", level: null } };
  const typed = { puzzles: [{ category: "THING", phrase: "TEAPOT" }], language: "en" as const };
  await channel.matches.dispatch({ ...host, type: "start", options: { mode: "solo", typed } });
  await stream.until(({ id }) => id !== "screen.waiting");
  await channel.join("Ann");
  await stream.until(({ state }) => state === "playing");
  await channel.solve("Ann");
  await stream.until(({ state }) => state === "over");
  const [before, ...hosted] = stream.frames.map(({ hostedBy }) => hostedBy);
  expect([before, ...new Set(hosted)]).toEqual(["", "Hosted by Hana"]);
  expect(JSON.stringify(stream.frames)).not.toContain(host.member.id);

  await channel.begin(duel);
  expect(await stream.until(({ title }) => title.includes("CLASSIC"))).toMatchObject({
    hostedBy: "",
  });
});

test("a page is sent nothing of another channel's game, or of a private one", async () => {
  const channel = await watchedChannel();
  const place = privatePlaceOf(SERVER, "cat");
  const streams = [
    await openStream(await channel.linkTo()),
    await openStream(await channel.linkTo(place)),
  ];
  await channel.matches.dispatch({
    ...channel.from("Cat"),
    place,
    type: "start",
    options: { mode: "solo" },
  });
  await channel.channel("other").start(["Dan", "Eve"]);
  await channel.begin(duel);
  await streams[0]?.until(({ state }) => state === "playing");
  expect(JSON.stringify(streams.map(({ frames }) => frames))).not.toMatch(/Cat|Dan|Eve/);
});

test("a page's clock is put right while the game's has stopped", async () => {
  const channel = await watchedChannel();
  await channel.begin(duel);
  // No server is reachable here, so the game's clock is not running.
  const stream = await openStream(await channel.linkTo());
  moveDate(5000);
  await stream.until(() => stream.frames.length > 1);
  expect(stream.frames).toMatchObject([{ msLeft: 120_000 }, { msLeft: 120_000, effects: null }]);
});

test("viewers are capped for each link and in all, and a place is freed on leaving", async () => {
  const channel = await watchedChannel({ mostViewers: { link: 2, process: 3 } });
  const [link, other] = [
    await channel.linkTo(),
    await channel.linkTo({ ...PLACE, channelId: "2" }),
  ];
  const streams = [];
  for (const url of [link, link, link, other, other]) streams.push(await openStream(url));
  const isLetIn = ({ frames }: { frames: { prompt: string }[] }) =>
    !frames[0]?.prompt.includes("Full");
  expect(streams.map(isLetIn)).toEqual([true, true, false, true, false]);
  streams[0]?.close();
  await expect.poll(async () => isLetIn(await openStream(link))).toBe(true);
});

test("a stalled viewer is queued nothing, delays nobody, and then gets only the latest", () => {
  const look = { translator: translatorFor("en"), theme: "night" } as const;
  let frame = messageFrame("screen.waiting", look);
  const viewers = new Viewers(() => frame);
  const connect = (isStalled: boolean) => {
    const viewer = { ids: [] as string[], isStalled, release: () => {} };
    const socket = new Writable({
      highWaterMark: 16_384,
      write(bytes, _encoding, done) {
        viewer.ids.push(JSON.parse(`${bytes}`.slice("data: ".length)).id);
        if (viewer.isStalled) viewer.release = done;
        else done();
      },
    });
    viewers.add(Object.assign(socket, { writeHead: () => socket }) as unknown as ServerResponse);
    return Object.assign(viewer, { socket });
  };
  const [quick, slow, absent] = [connect(false), connect(true), connect(true)];

  for (let move = 1; move <= 1000; move++) {
    frame = { ...frame, id: `${move}` };
    viewers.send(frame);
  }
  expect(quick.ids).toHaveLength(1001);
  expect(slow.socket.writableLength).toBeLessThan(20_000);

  slow.isStalled = false;
  slow.release();
  expect(slow.ids.length).toBeLessThan(20);
  expect(slow.ids.at(-1)).toBe("1000");
  moveDate(2 * MINUTE);
  viewers.send(frame);
  expect([quick, slow, absent].map(({ socket }) => socket.destroyed)).toEqual([false, false, true]);
});

test("a process serves the stored links of its own servers only", async () => {
  const first = await watchedChannel();
  const links = [await first.linkTo(), await first.linkTo({ scopeId: "2", channelId: "far" })];
  const store = memoryStore({ records: new Map(first.store.records) });
  const second = await watchedChannel({ isOurs: (scopeId: string) => scopeId === SERVER }, store);
  const streams = await Promise.all(
    links.map((link) => openStream(link.replace(first.origin, second.origin))),
  );
  expect(streams.map(({ frames }) => frames[0]?.state)).toEqual(["waiting", "gone"]);
});

test("a link's record goes when it is revoked or expires, or its channel or server goes", async () => {
  const channel = await watchedChannel();
  const { screenLinks, linkTo, housekeeping } = channel;
  const endings = [
    () => screenLinks.revoke(PLACE),
    () => screenLinks.forgetChannel(PLACE),
    () => screenLinks.forgetChannel({ ...PLACE, channelId: "parent" }),
    () => housekeeping.forgetServer(SERVER),
    () => {
      moveDate(DAY + MINUTE);
      return screenLinks.deleteExpired();
    },
  ];
  const seen = new Set<string>();
  for (const end of endings) {
    const link = await linkTo(PLACE, "parent");
    seen.add(link);
    expect(storedLinks(channel)).toHaveLength(1);
    await end();
    await screenLinks.markUsed(link.split("/").at(-1) ?? "");
    expect(storedLinks(channel)).toEqual([]);
    expect((await openStream(link)).frames).toMatchObject([{ state: "gone" }]);
  }
  expect(seen.size).toBe(endings.length);
});

test("only a moderator can revoke a link", async () => {
  const { bot, store, ann, admin, member } = await mockedBot();
  bot.screenUrl = "https://wheel.example.com";
  expect((await ann.command("wof screen")).labels).toEqual([]);
  await admin.command("wof screen");
  const demoted = member("Admin");
  expect(await demoted.press("Revoke the link")).toMatchObject(refusal("Only a moderator"));
  expect(storedLinks({ store })).toHaveLength(1);
  expect((await admin.press("Revoke the link")).text).toContain("no longer works");
  expect(storedLinks({ store })).toEqual([]);
});

test("in a DM, which has no moderators, anyone can revoke a link", async () => {
  const { bot, store, ann } = await mockedBot();
  bot.screenUrl = "https://wheel.example.com";
  const inDm = { guildId: null, authorizingIntegrationOwners: {} };
  await ann.command("wof screen", {}, inDm);
  expect(storedLinks({ store })).toHaveLength(1);
  await ann.press("Revoke the link", undefined, inDm);
  expect(storedLinks({ store })).toEqual([]);
});
