import { expect, test } from "vitest";
import { file, until } from "../stand-in/index.ts";
import { gate } from "../support/gate.ts";
import { openRoom } from "./room.ts";

const BARE = { puzzles: null, wheel: null };
const TEAPOT = "1\nTHING:TEAPOT\n";

/** An admin in each of several servers, who can send a file whose download waits to be let go. */
async function withAdmins(servers: number) {
  const room = await openRoom(BARE);
  const admins = Array.from({ length: servers }, () =>
    room.admin.in(room.discord.addServer().addChannel()),
  );
  const load = (server: number, name: string, finishAfter?: Promise<unknown>) =>
    admins[server].command("wof-admin load", { puzzles: file(name, TEAPOT, { finishAfter }) });
  const downloaded = () => room.discord.cdn.downloads.map(({ name }) => name);
  return { ...room, load, downloaded };
}

test("a server's sixth upload is refused at once, and its five hold up no other server", async () => {
  const { load, downloaded } = await withAdmins(2);
  const held = gate();
  const five = [1, 2, 3, 4, 5].map((n) => load(0, `a${n}`, held.passed));
  const sixth = await load(0, "a6");
  expect([sixth.deferred, sixth.text]).toEqual([false, expect.stringContaining("working on 5")]);
  expect((await load(1, "b")).text).toContain("Loaded!");
  expect(downloaded()).toEqual(["a1", "b"]);

  held.open();
  for (const reply of await Promise.all(five)) expect(reply.text).toContain("Loaded!");
  expect((await load(0, "a6")).text).toContain("Loaded!");
});

test("servers take turns, and nothing is downloaded before its turn", async () => {
  const { discord, load, downloaded } = await withAdmins(3);
  const [first, second] = [gate(), gate()];
  const all = [
    load(0, "a1", first.passed),
    load(0, "a2"),
    load(1, "b", second.passed),
    load(2, "c"),
  ];
  await until(() => downloaded().length === 2);
  await discord.quiet(200);
  expect(downloaded().sort()).toEqual(["a1", "b"]);
  first.open();
  await until(() => downloaded().length === 4);
  expect(downloaded().slice(2)).toEqual(["c", "a2"]);
  second.open();
  await Promise.all(all);
});

test("SIGTERM tells each of eight unfinished uploads to try again", async () => {
  const { discord, bot, load } = await withAdmins(2);
  const never = gate().passed;
  const eight = [...Array(8).keys()].map((n) => load(n % 2, `f${n}`, never));
  await until(() => discord.requestsTo("callback").length === 8);
  expect(await bot.stop()).toBe(0);
  for (const reply of await Promise.all(eight)) expect(reply.text).toContain("Send it again");
});

test("a pack is named as its file was, not as Discord rewrote it", async () => {
  const { admin } = await openRoom(BARE);
  for (const name of ["Кино.txt", "Año 2.0.txt", "my pack.txt"]) {
    await admin.command("wof-admin load", { puzzles: file(name, TEAPOT) });
  }
  expect(await admin.suggest("wof-admin remove", "puzzles")).toEqual(
    expect.arrayContaining(["Кино", "Año 2.0", "my_pack"].map((it) => expect.stringContaining(it))),
  );
});

test("5 MB is exported at 10 Mbit/s", { timeout: 120_000 }, async () => {
  const { discord, admin } = await openRoom({ ...BARE, standIn: { fillMs: 60_000 } });
  const word = (n: number) => [...String(n)].map((digit) => "ABCDEFGHIJ"[Number(digit)]).join("");
  const lines = [...Array(40_000).keys()].map(
    (n) => `${"LONG HINT ".repeat(11)}ENDS:TEAPOT AND ${word(n)}`,
  );
  await admin.command("wof-admin load", {
    puzzles: file("big.txt", [lines.length, ...lines].join("\n")),
  });

  discord.uplink.bitsPerSecond = 10e6;
  const reply = await admin.command("wof-admin export", { puzzles: "big" });
  expect(reply.message?.files[0]?.data.length).toBeGreaterThan(5e6);
});
