import { setTimeout as sleep } from "node:timers/promises";
import { megabytes, spread } from "../statistics.ts";
import { ClassicPlayers } from "./classic-players.ts";
import { ComputerGames, punctuality } from "./computer-turns.ts";
import { MeteredBot } from "./metered-bot.ts";

const GAMES = 10_000;
const TENTH = GAMES / 10;
/** How long each game's people take over a move, from a quiet hour to a busy one. */
const PAUSES_MS = [60_000, 30_000, 15_000];
const MEASURED_MS = 25_000;

/** 10,000 games under the rate limits: a tenth with computers, a tenth with pictures. */
export async function mixedGames() {
  const metered = await MeteredBot.start(GAMES);
  metered.discord.options.rateLimits = true;
  metered.discord.options.history = 10;
  const { channels } = metered;
  const text = await ClassicPlayers.start(metered, { channels: channels.slice(2 * TENTH) });
  await text.play(GAMES);
  const pictures = await ClassicPlayers.start(metered, {
    channels: channels.slice(TENTH, 2 * TENTH),
    style: "picture",
  });
  await metered.discord.quiet(500);
  const computers = new ComputerGames(channels.slice(0, TENTH));
  computers.pauseMs = PAUSES_MS[0] ?? 0;
  await computers.start();

  for (const pauseMs of PAUSES_MS) {
    computers.pauseMs = pauseMs;
    const before = await metered.read();
    const began = performance.now();
    const playing = Promise.all([
      atPace(text, pauseMs / (GAMES - 2 * TENTH)),
      atPace(pictures, pauseMs / TENTH),
    ]);
    const lateness = await computers.during(() => playing);
    const [written, drawn] = await playing;
    const { cpuMs, peak } = await metered.read();
    const cores = ((cpuMs - before.cpuMs) / (performance.now() - began)).toFixed(2);
    const boards = written.length + drawn.length + lateness.length;
    const rate = Math.round((1000 * boards) / MEASURED_MS);
    console.log(
      `A move every ${pauseMs / 1000} s: ${rate} moves a second, ${cores} cores, peak ${megabytes(peak)} MB`,
    );
    console.table({
      text: { boards: written.length, ...spread(written.map(({ ms }) => ms)) },
      pictures: {
        boards: drawn.length,
        ...spread(drawn.map(({ ms }) => ms)),
        "sent as text": drawn.filter(({ board }) => board.files.length === 0).length,
      },
      computers: punctuality(lateness),
    });
    const { length: unanswered } = metered.discord.unanswered;
    if (unanswered > 0) {
      console.log(`${unanswered} presses missed Discord's deadline: this pace is too fast here`);
      break;
    }
  }
  await computers.leave(metered);
}

/** Moves come at their times, whether or not the earlier ones have been answered. */
async function atPace(players: ClassicPlayers, gapMs: number) {
  const began = performance.now();
  const moves = [];
  while (moves.length * gapMs < MEASURED_MS) {
    const waitMs = began + moves.length * gapMs - performance.now();
    if (waitMs > 0) await sleep(waitMs);
    // A move that goes unanswered is a violation, which stopping the bot reports.
    moves.push(players.playOne().catch(() => []));
  }
  return (await Promise.all(moves)).flat();
}
