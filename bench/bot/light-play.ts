import { setTimeout as sleep } from "node:timers/promises";
import { megabytes } from "../statistics.ts";
import { BUILDS, type Build, compare, sized } from "./builds.ts";
import { ClassicPlayers } from "./classic-players.ts";
import { MeteredBot } from "./metered-bot.ts";
import { packOf } from "./stress.ts";

const ROUNDS = 5;
const MOVES_A_ROUND = sized(40);
const LIGHT_MOVES = sized(100);
/** Members take this long over each pair of moves. */
const LIGHT_PAUSE_MS = 100;
const IDLE_MS = sized(30_000);

/** Two servers with ten games each: one with text boards, and one with pictures. */
async function twoServers(build: Build) {
  const metered = await MeteredBot.start(20, { build });
  const [first, second] = [metered.channels.slice(0, 10), metered.channels.slice(10)];
  const text = await ClassicPlayers.start(metered, { channels: first });
  const pictures = await ClassicPlayers.start(metered, { channels: second, style: "picture" });
  return { build, metered, text, pictures };
}

/** The CPU time of a move whose board is a picture, less that of one whose board is text. */
export async function pictureCost() {
  const bots = [];
  for (const build of BUILDS) {
    bots.push({ ...(await twoServers(build)), textMs: 0, pictureMs: 0, drawn: 0, bytes: 0 });
  }
  // The builds take turns, and the first round warms up.
  for (let round = 0; round <= ROUNDS; round++) {
    for (const bot of bots) {
      const sizes: number[] = [];
      const cpuOf = (players: ClassicPlayers) =>
        bot.metered.measure(async () => {
          for (let move = 0; move < MOVES_A_ROUND; move++) {
            const [picture] = (await players.playOne()).board.files;
            if (picture) sizes.push(picture.data.length);
          }
        });
      const [text, pictures] = [await cpuOf(bot.text), await cpuOf(bot.pictures)];
      if (round === 0) continue;
      bot.textMs += text.cpuMs;
      bot.pictureMs += pictures.cpuMs;
      bot.drawn += sizes.length;
      bot.bytes += sizes.reduce((sum, size) => sum + size, 0);
    }
  }
  for (const { metered } of bots) await metered.stop();
  const costs = bots.map(({ pictureMs, textMs, drawn }) => (pictureMs - textMs) / drawn);
  console.table(
    bots.map(({ build, drawn, bytes }, index) => ({
      build: build.name,
      pictures: drawn,
      "CPU ms a picture": costs[index]?.toFixed(1),
      "kB a picture": Math.round(bytes / drawn / 1000),
    })),
  );
  compare("CPU for a picture", costs);
}

/** Resident memory after some unhurried play, half of it with pictures. */
export async function lightPlay() {
  const rows = await Promise.all(
    BUILDS.map(async (build) => {
      const { metered, text, pictures } = await twoServers(build);
      for (let move = 0; move < LIGHT_MOVES; move++) {
        await text.playOne();
        await pictures.playOne();
        await sleep(LIGHT_PAUSE_MS);
      }
      const afterPlay = await metered.read();
      await sleep(IDLE_MS);
      const { rss, peak } = await metered.read();
      const busiest = await withComputerAndUpload(metered);
      await metered.stop();
      return {
        build: build.name,
        "MB after play": megabytes(afterPlay.rss),
        "MB 30 s later": megabytes(rss),
        "peak MB": megabytes(peak),
        "peak MB with a computer and a 10 MB file": megabytes(busiest.peak),
      };
    }),
  );
  console.table(rows);
  for (const column of ["MB after play", "MB 30 s later"] as const) {
    compare(
      column,
      rows.map((row) => row[column]),
    );
  }
}

/** The two other things that need much memory, for the size of the smallest machine. */
async function withComputerAndUpload(metered: MeteredBot) {
  const channel = metered.discord.addServer().addChannel();
  const admin = channel.member("Admin", { permissions: ["ManageGuild"] });
  await admin.command("wof start", { seats: 2, computers: 1, level: "hard" });
  await admin.command("solve", { answer: "no idea" });
  await channel.waitFor(/\(CPU\) (spun|solved)/, 60_000);
  await admin.command("wof-admin load", { puzzles: packOf(sized(100_000), 103) });
  return metered.read();
}
