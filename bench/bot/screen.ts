import { once } from "node:events";
import { createServer, get, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { setImmediate as pause, setTimeout as sleep } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { translatorFor } from "../../src/language/translator.ts";
import { messageFrame } from "../../src/screen/frame.ts";
import { Viewers } from "../../src/screen/viewers.ts";
import { file } from "../../test/stand-in/index.ts";
import { freePort } from "../../test/support/ports.ts";
import { megabytes, spread } from "../statistics.ts";
import { sized } from "./builds.ts";
import { MeteredBot } from "./metered-bot.ts";

const VIEWERS = sized(1000);
const STALLED = Math.ceil(VIEWERS / 50);
const MOVES = 40;
/** Enough to fill the system's own buffers for a connection several times over. */
const FLOOD_FRAMES = 20_000;

export async function screenViewers() {
  console.table([await timeMoves(0), await timeMoves(VIEWERS)]);
  console.log("Target: from the press to the last of 1,000 viewers in 250 ms");
  console.table(await floodStalled());
}

async function connect(url: string) {
  const request = get(url, { agent: false }).on("error", () => {});
  const [response] = (await once(request, "response")) as [IncomingMessage];
  return response.on("error", () => {});
}

async function connectMany(url: string, count: number) {
  const responses: IncomingMessage[] = [];
  while (responses.length < count) responses.push(await connect(url));
  return responses;
}

/** The built bot, with three members who play through the stand-in. One viewer is always there. */
async function timeMoves(count: number) {
  const metered = await MeteredBot.start(1, { env: { SCREEN_PORT: `${await freePort()}` } });
  try {
    const [channel] = metered.channels;
    if (!channel) throw new Error("There is no channel.");
    const players = channel.members("Ann", "Bob", "Cat");
    const [, player2, player3] = players;
    const admin = channel.member("Admin", { permissions: ["ManageGuild"] });
    const puzzles = file("one.txt", "1\nScene:A kettle on the stove and bread in the oven");
    await admin.command("wof-admin load", { puzzles });
    await players[0].command("wof start", { player2, player3 });
    const url = `${/<(http.+)>/.exec((await admin.command("wof screen")).text)?.[1]}/events`;

    const viewers = await connectMany(url, Math.max(1, count));
    const stalled = await connectMany(url, count > 0 ? STALLED : 0);
    let [waitingFor, onAllReached] = [0, () => {}];
    for (const viewer of viewers) {
      // A frame that only corrects the clock, or keeps the connection alive, has no effects.
      viewer.on("data", (bytes: Buffer) => {
        if (bytes.includes('"effects":{') && --waitingFor === 0) onAllReached();
      });
    }

    const times: number[] = [];
    const { cpuMs } = await metered.measure(async () => {
      for (let move = 0; move < MOVES; move++) {
        await sleep(200);
        waitingFor = viewers.length;
        const reached = new Promise<number>((resolve) => {
          onAllReached = () => resolve(performance.now());
        });
        const began = performance.now();
        await metered.timed((players[move % 3] ?? admin).command("solve", { answer: "no idea" }));
        times.push((await reached) - began);
      }
    });
    return {
      viewers: viewers.length,
      stalled: stalled.length,
      ...spread(times),
      "reply, median ms": spread(metered.latencies)["median ms"],
      "CPU ms a move": Math.round(cpuMs / MOVES),
      "memory MB": megabytes((await metered.read()).rss),
    };
  } finally {
    await metered.stop();
  }
}

/** A game takes hours to send this much, so the frames are sent directly, on real sockets. */
async function floodStalled() {
  setFlagsFromString("--expose-gc");
  const collectGarbage: () => void = runInNewContext("gc");
  const frame = messageFrame("screen.waiting", { translator: translatorFor("en"), theme: "night" });
  const viewers = new Viewers(() => frame);
  const server = createServer((_, response) => viewers.add(response)).listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  await connectMany(url, STALLED);
  let received = 0;
  (await connect(url)).on("data", (bytes: Buffer) => {
    received += bytes.length;
  });

  const rows = [];
  for (let sent = 0; sent <= FLOOD_FRAMES; sent++) {
    if (sent % (FLOOD_FRAMES / 4) === 0) {
      collectGarbage();
      await sleep(100);
      const { heapUsed, arrayBuffers } = process.memoryUsage();
      rows.push({
        "frames sent": sent,
        "stalled viewers": viewers.size - 1,
        "MB to the one that reads": megabytes(received),
        "memory in use, MB": Number(((heapUsed + arrayBuffers) / 2 ** 20).toFixed(1)),
      });
    }
    viewers.send(frame);
    await pause();
  }
  server.close().closeAllConnections();
  return rows;
}
