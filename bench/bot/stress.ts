import { setTimeout as sleep } from "node:timers/promises";
import iconv from "iconv-lite";
import { file, type Member, type Reply, until } from "../../test/stand-in/index.ts";
import { megabytes, secondsSince } from "../statistics.ts";
import { MeteredBot, runConcurrently } from "./metered-bot.ts";

/** Over the 10 seconds between sweeps of the REST client's handlers. */
const SWEEP_MS = 11_000;

/** Where one server could hurt another, or an answer never come. Each case has a bot to itself. */
export async function stressCases(cases = [newChannels, slowExport, deletedBoard, shutdown]) {
  for (const measure of cases) {
    const metered = await MeteredBot.start(0, { nodeArgs: ["--expose-gc"] });
    try {
      console.log(await measure(metered));
    } finally {
      await metered.discord.stop();
    }
  }
}

export const uploadFlood = () => stressCases([floodInEnglish, floodInPolish]);

/** With its count a file is saved at once. Without it, the other readings are searched for. */
function floodInEnglish(metered: MeteredBot) {
  return flood(metered, [packOf(100_000, 103), packOf(100_000, 103, false)]);
}

/** A file in an old encoding costs most, since each of its bytes becomes two. */
function floodInPolish(metered: MeteredBot) {
  return flood(metered, [polishPack(100_000, 103)]);
}

async function flood(metered: MeteredBot, files: ReturnType<typeof file>[]) {
  const [loud, quiet] = [newAdmin(metered), newAdmin(metered)];
  await loud.command("wof-admin load", { puzzles: packOf(8, 30) });
  const sent = [];
  while (sent.length < 80) {
    const puzzles = files[sent.length % files.length];
    sent.push(textOf(loud.command("wof-admin load", { puzzles, replace: true })));
    await sleep(200);
  }
  const began = performance.now();
  await quiet.command("wof-admin load", { puzzles: packOf(8, 30) });
  const waited = secondsSince(began);
  const read = (await Promise.all(sent)).filter((text) => text?.includes("100,000")).length;
  const { peak, cpuMs } = await metered.read();
  return `80 files of 10 MB at 5 a second: ${read} read, another server waited ${waited} s, peak ${megabytes(peak)} MB, ${Math.round(cpuMs / 1000)} s of CPU`;
}

async function newChannels(metered: MeteredBot) {
  const admins = Array.from({ length: 20 }, () => newAdmin(metered));
  const play = async (admin: Member) => {
    const there = admin.in(admin.channel.server.addChannel());
    await there.command("wof start", { mode: "solo" });
    await there.command("wof stop");
  };
  const heaps = [];
  for (const games of [500, 2000, 2000]) {
    await runConcurrently(admins, games, play);
    // Edits that wait for the global limit are not a leak, so they are let through first.
    for (let seen = -1; seen < metered.discord.requestCount; await sleep(SWEEP_MS)) {
      seen = metered.discord.requestCount;
    }
    heaps.push(((await metered.read()).heapUsed / 2 ** 20).toFixed(1));
  }
  return `Heap after 500 games in new channels, 2,000 more and 4,000 more: ${heaps.join(", ")} MB`;
}

async function slowExport(metered: MeteredBot) {
  const admin = newAdmin(metered);
  await admin.command("wof-admin load", { puzzles: packOf(50_000, 103) });
  metered.discord.uplink.bitsPerSecond = 10e6;
  const began = performance.now();
  const text = await textOf(admin.command("wof-admin export"));
  return `Exporting 5 MB at 10 Mbit/s: ${text ? `sent in ${secondsSince(began)} s` : "no answer"}`;
}

async function deletedBoard(metered: MeteredBot) {
  const member = newAdmin(metered);
  await member.command("wof start", { mode: "solo" });
  const box = await member.press("1 Solve");
  member.channel.deleteMessage(member.channel.board);
  const text = await textOf(box.submit("a guess"));
  return `A solve whose board was deleted: ${text === undefined ? "no answer" : "answered"}`;
}

async function shutdown(metered: MeteredBot) {
  const { bot, discord } = metered;
  const puzzles = packOf(100_000, 103);
  const admins = [newAdmin(metered), newAdmin(metered)];
  discord.options.fillMs = 15_000;
  const sent = [...admins, ...admins, ...admins, ...admins].map((admin) =>
    textOf(admin.command("wof-admin load", { puzzles, replace: true })),
  );
  await until(() => discord.requestsTo("callback").length > 0);
  await bot.stop();
  const left = (await Promise.all(sent)).filter((text) => text === undefined).length;
  return `SIGTERM after 8 uploads of 10 MB: ${left} left on "thinking"`;
}

function newAdmin({ discord }: MeteredBot) {
  const channel = discord.addServer().addChannel();
  return channel.member("Admin", { permissions: ["ManageGuild"] });
}

/** Different puzzles, each on a line of `lineBytes`. */
const word = (n: number) => String(n).replace(/\d/g, (digit) => "ABCDEFGHIJ".charAt(+digit));

function polishPack(count: number, lineBytes: number) {
  const line = (n: number) => `Rzecz;${word(n)}`.padEnd(lineBytes - 1, " żółta łódź");
  const lines = Array.from({ length: count }, (_, n) => line(n));
  return file("pack.csv", iconv.encode(lines.join("\n"), "windows-1250"));
}

export function packOf(count: number, lineBytes: number, hasCount = true) {
  const line = (n: number) => `:TEAPOT AND ${word(n)}\n`.padStart(lineBytes, "HINT");
  const lines = Array.from({ length: count }, (_, n) => line(n)).join("");
  return file("pack.txt", hasCount ? `${count}\n${lines}` : lines);
}

/** Undefined if the member was never answered. */
function textOf(action: Promise<Reply>) {
  return action.then(
    ({ answered, text }) => (answered ? text : undefined),
    () => undefined,
  );
}
