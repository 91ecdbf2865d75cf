import { expect, test } from "vitest";
import { LIMITS } from "../../src/packs/limits.ts";
import { type Channel, file, type Member } from "../stand-in/index.ts";
import { openRoom, PUZZLES, puzzleFile, wheelFile } from "./room.ts";

const EMPTY = { puzzles: null, wheel: null };

/** The hint that the next game gets. The game is then ended. */
async function nextHint(member: Member, options = {}) {
  const { text } = await member.command("wof start", { mode: "solo", ...options });
  await member.command("quit");
  return /HINT: (.*)/.exec(text)?.[1];
}

function publicText(channel: Channel) {
  return channel.messages.flatMap((message) => (message.private ? [] : message.text)).join();
}

test("the bundled files play with no upload, and a bad load changes nothing", async () => {
  const { channel, admin, ann, startClassic } = await openRoom(EMPTY);
  const before = (await admin.command("wof-admin list")).text;
  const [puzzles, wheel] = [puzzleFile(), wheelFile([700])];
  const refusals = [
    [{ puzzles, wheel: file("w.txt", "") }, /w\.txt.*empty/s],
    [{ puzzles: wheelFile([500, 600, "bankrupt"]) }, /wheel/],
    [{ puzzles, wheel: file("w.txt", "700", { redirect: "elsewhere" }) }, /from Discord itself/],
    [{ puzzles: file("p.txt", "a:b", { claimedSize: LIMITS.fileBytes + 1 }) }, /10 MB/],
  ] as const;
  for (const [files, cause] of refusals) {
    const reply = await admin.command("wof-admin load", files);
    expect([reply.private, reply.text]).toEqual([true, expect.stringMatching(cause)]);
    expect(reply.text).toContain("Nothing was changed");
  }
  // These have another reading, or a question to answer, so they get a preview with no Save.
  const mendable = [
    [{ puzzles, wheel: wheelFile([500, "holiday"]) }, /line 3: .*holiday/i],
    [{ puzzles: file("p.txt", "2\nfilm:Jaws\nfilm:"), wheel }, /p\.txt.*line 3: .*phrase/s],
    [{ puzzles: file("p.txt", "3\nfilm:Jaws\nfilm:Up") }, /line 1: .*3.*2/],
  ] as const;
  for (const [files, cause] of mendable) {
    const reply = await admin.command("wof-admin load", files);
    expect([reply.private, reply.text]).toEqual([true, expect.stringMatching(cause)]);
    expect(reply.message?.labels).not.toContain("Save");
  }
  expect((await admin.command("wof-admin list")).text).toBe(before);
  await expect(ann.command("wof-admin list")).rejects.toThrow("hidden");
  await startClassic();
  expect(channel.board?.block).toMatch(/HINT: \w.*BANKRUPTx2 LOSE_TURN/s);
});

test("load takes each of its options", async () => {
  const { channel, admin, ann } = await openRoom(EMPTY);
  const load = async (options = {}) => {
    const { message } = await admin.command("wof-admin load", options);
    if (message?.labels.includes("Save")) await admin.press("Save");
    return message?.current?.text;
  };
  const polish = Buffer.from(
    "\xa3\xf3d\xbc boats;Place\n;Place\n\xa3\xf3d\xbc Boats;Place\n",
    "latin1",
  );
  const puzzles = file("trip.csv", polish);
  const report = await load({ puzzles, skip_bad: true, encoding: "windows-1250", name: "Trip" });
  expect(report).toMatch(/trip\.csv: 1 puzzle.*repeat.*PLACE \/ ŁÓDĽ BOATS.*line 2.*\*\*Trip\*\*/s);

  const backwards = { puzzles: file("b.txt", "Jaws:film"), swap: true, name: "trip" };
  expect(await load(backwards)).toContain("Set `replace`");
  expect(publicText(channel)).toBe("");
  expect(await nextHint(ann)).toBe("PLACE");
  expect(await load({ ...backwards, replace: true })).toContain("FILM / JAWS");
  expect(await nextHint(ann)).toBe("FILM");

  await load({ puzzles: file("Old sayings.txt", "Haste makes waste\nTime is money\n") });
  expect(await nextHint(ann)).toBe("OLD SAYINGS");
  expect(await nextHint(ann, { puzzles: "trip" })).toBe("FILM");
});

test("one server never sees another's packs, but can load their export", async () => {
  const { discord, admin, ann } = await openRoom();
  const stranger = admin.in(discord.addServer().addChannel());
  expect(await ann.suggest("wof start", "puzzles", "tes")).toEqual(["test (English, 8 puzzles)"]);
  expect(await stranger.suggest("wof start", "puzzles", "tes")).toEqual([]);
  expect((await stranger.command("wof-admin list")).text).not.toContain("test");
  for (const line of ["wof start", "wof-admin use", "wof-admin export", "wof-admin remove"]) {
    expect((await stranger.command(line, { puzzles: "test" })).text).toContain("no pack called");
    expect(await admin.suggest(line, "wheel", "te")).toEqual(["test"]);
  }

  const exported = await admin.command("wof-admin export", { puzzles: "test", wheel: "test" });
  expect(exported.private).toBe(true);
  const [puzzles, wheel] = exported.messages.flatMap(({ files }) =>
    files.map(({ name, data }) => file(name, data)),
  );
  expect((await stranger.command("wof-admin load", { puzzles, wheel })).text).toContain(
    "8 puzzles",
  );
  await admin.command("wof-admin remove", { puzzles: "test" });
  expect(await admin.suggest("wof-admin use", "puzzles", "tes")).toEqual([]);
  expect(Object.keys(PUZZLES)).toContain(await nextHint(stranger));
});

test("no puzzle comes again until the server has been through the pack, restart or not", async () => {
  const { bot, admin, ann, bob, server, channel, answer, startClassic } = await openRoom();
  const hints = [];
  for (let game = 0; game < 8; game++) {
    if (game === 4) await bot.restart();
    hints.push(await nextHint(ann.in(server.addChannel())));
  }
  expect(hints.sort()).toEqual(Object.keys(PUZZLES).sort());

  await startClassic();
  await admin.command("wof-admin remove", { puzzles: "test", wheel: "test" });
  await ann.command("solve", { answer: answer() });
  await ann.press("Play again");
  await bob.command("solve", { answer: answer() });
  expect(channel.board?.text).toMatch(/Bob solved it.*ROUND 2.*WHEEL:\n\$500\n/s);
});

test("other channels are answered directly all through a load of 100,000 puzzles", async () => {
  // Virtual time stands still while a file is read, so this needs a real clock.
  const { server, admin, ann } = await openRoom({ puzzles: null, realProcess: true });
  const lines = Array.from(
    { length: LIMITS.puzzles },
    (_, at) => `set ${at % 20}:phrase number ${at}`,
  );
  const puzzles = file("large.txt", [lines.length, ...lines].join("\n"));
  let report: string | undefined;
  const loading = admin.in(server.addChannel()).command("wof-admin load", { puzzles });
  const finished = loading.then(({ text }) => {
    report = text;
  });

  let games = 0;
  for (; report === undefined; games++) {
    const player = ann.in(server.addChannel());
    const started = await player.command("wof start", { mode: "solo", wheel: "test" });
    const spun = await player.press("2 Spin");
    expect([started.type, spun.type]).toEqual([4, 7]);
  }
  await finished;
  expect(games).toBeGreaterThan(1);
  expect(report).toContain("100,000 puzzles");
  expect(await nextHint(ann.in(server.addChannel()))).toMatch(/^SET \d+$/);
});
