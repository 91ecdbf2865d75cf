import { setTimeout as sleep } from "node:timers/promises";
import type { Channel, Member, Message } from "../../test/stand-in/index.ts";
import { megabytes, spread } from "../statistics.ts";
import { MeteredBot, runConcurrently } from "./metered-bot.ts";

const GAMES = 500;
const WARM_UP_MS = 10_000;
const MEASURED_MS = 40_000;
/** A computer's move is due this long after the board that gave it the turn. */
const COMPUTER_MOVE_MS = 1500;
const ON_TIME_MS = 1000;

/** A person and two computers in each channel. The person always passes, so computers play on. */
export class ComputerGames {
  /** How long a person takes over a turn, on average. */
  pauseMs = 0;
  /** How long after its time each computer's board arrived. */
  #lateness: number[] = [];
  readonly #dueAt = new Map<Channel, number>();
  readonly #people: Member[];
  #isOver = false;

  constructor(channels: Channel[]) {
    this.#people = channels.map((channel) => channel.member("Ann"));
  }

  get onTurn() {
    return this.#dueAt.size;
  }

  start() {
    return runConcurrently(this.#people, this.#people.length, (person) => {
      person.channel.onMessage = (message) => message.isBoard && this.#see(person, message);
      return person.command("wof start", { seats: 3, computers: 2 });
    });
  }

  /** Runs `work`, and gives the lateness of the boards meanwhile, with those still overdue. */
  async during(work: () => Promise<unknown>) {
    this.#lateness = [];
    await work();
    const now = performance.now();
    const overdue = [...this.#dueAt.values()].map((dueAt) => now - dueAt);
    return [...this.#lateness, ...overdue.filter((ms) => ms > ON_TIME_MS)];
  }

  async leave(metered: MeteredBot) {
    this.#isOver = true;
    const isPending = ({ channel }: Member) => channel.interactions.some((it) => it.pending);
    while (this.#people.some(isPending)) await sleep(50);
    await metered.stop();
  }

  #see(person: Member, board: Message) {
    const { channel } = person;
    const now = performance.now();
    const dueAt = this.#dueAt.get(channel);
    if (dueAt !== undefined) this.#lateness.push(now - dueAt);
    this.#dueAt.delete(channel);
    const { labels } = board;
    if (labels.every((label) => ["Join", "Picture", "Pause"].includes(label))) {
      this.#dueAt.set(channel, now + COMPUTER_MOVE_MS);
    } else {
      // A move that goes unanswered is a violation, which stopping the bot reports.
      this.#pass(person, board).catch(() => {});
    }
  }

  async #pass(person: Member, board: Message) {
    await sleep(2 * this.pauseMs * Math.random(), undefined, { ref: false });
    if (this.#isOver || person.channel.board !== board) return;
    const label = ["Play again", "Next puzzle", "Rematch"].find((it) => board.control(it));
    await (label ? person.press(label, board) : person.command("solve", { answer: "no idea" }));
  }
}

export function punctuality(lateness: number[]) {
  const onTime = lateness.filter((ms) => ms <= ON_TIME_MS).length;
  return {
    boards: lateness.length,
    "within 1 s": `${((100 * onTime) / lateness.length).toFixed(1)}%`,
    ...spread(lateness),
  };
}

/** 500 games with a computer on turn, under Discord's rate limits. */
export async function computerTurns() {
  const metered = await MeteredBot.start(GAMES);
  metered.discord.options.rateLimits = true;
  metered.discord.options.history = 20;
  const games = new ComputerGames(metered.channels);
  await games.start();
  await sleep(WARM_UP_MS);

  const before = await metered.read();
  const lateness = await games.during(() => sleep(MEASURED_MS));
  const { cpuMs, peak } = await metered.read();
  console.table([
    {
      "on turn": games.onTurn,
      ...punctuality(lateness),
      cores: ((cpuMs - before.cpuMs) / MEASURED_MS).toFixed(2),
      "peak MB": megabytes(peak),
    },
  ]);
  console.log(`${GAMES} games for ${MEASURED_MS / 1000} s`);
  await games.leave(metered);
}
