import { setTimeout as sleep } from "node:timers/promises";
import { MINUTE, SECOND } from "../../src/support/time.ts";
import { type BotProcess, until } from "../stand-in/index.ts";
import type { Fault } from "../stand-in/rest/faults.ts";
import type { RouteName } from "../stand-in/rest/request.ts";
import type { Context } from "./context.ts";
import type { JournalledStore } from "./journal.ts";
import type { SeededRandom } from "./random.ts";

const ROUTES: RouteName[] = ["callback", "followUp", "editReply", "send", "edit"];
const REQUEST_FAULTS = [
  [429, false],
  [500, false],
  [502, true],
  ["reset", false],
  ["reset", true],
  ["delay", true],
] as const;
const USUAL_FAILURE_RATE = 0.005;
/** Enough that a request often fails all four of discord.js's tries. */
const HIGH_FAILURE_RATE = 0.25;
const OUTAGES = [503, 429, "hang"] as const;
/** Longer than any clock that the soak's games have, but for an untimed turn's. */
const LONG_GAP_MS = 16 * MINUTE;
/** Most faults take longer than a kill, so a long run spaces them out. */
const KILLS_PER_FAULT = 10;
const RECOVERY_MS = 60 * SECOND;
/** Errors that no injected fault can excuse. */
const BUG = /"name":"(TypeError|RangeError|ReferenceError|SyntaxError|Refused|Unreadable)/;

/** Breaks Discord, the store and the bot, in a seeded order. */
export class FaultInjector {
  /** How often each fault has been injected. */
  readonly counts: Record<string, number> = {};
  readonly kills: { movesInFlight: number; at: number }[] = [];
  /** Programming errors that the bot logged. */
  readonly loggedBugs: string[] = [];
  readonly #context: Context;
  readonly #bot: BotProcess;
  readonly #redis: JournalledStore["redis"];
  readonly #random: SeededRandom;
  readonly #requestFaults: Fault[] = [];

  constructor(context: Context, bot: BotProcess, { redis }: JournalledStore, random: SeededRandom) {
    this.#context = context;
    this.#bot = bot;
    this.#redis = redis;
    this.#random = random;
  }

  get failedRequests() {
    return this.#requestFaults.reduce((sum, { hits }) => sum + hits, 0);
  }

  /** Even a short run meets every kind of fault. */
  async run(kills: number) {
    const faults = Object.entries(this.#faults());
    const runs = Math.max(kills, 1);
    const background = this.#failRequests(USUAL_FAILURE_RATE);
    const coming: typeof faults = [];
    const total = Math.max(faults.length, kills / KILLS_PER_FAULT);
    await this.#pause(2000, 3000);
    await this.#goIdle();
    for (let run = 0, injected = 0; run < runs; run++) {
      for (; injected < (total * (run + 1)) / runs; injected++) {
        if (coming.length === 0) coming.push(...this.#random.shuffled(faults));
        await this.#pause(500, 1500);
        for (const [name, inject] of coming.splice(0, 1)) {
          await inject();
          this.counts[name] = (this.counts[name] ?? 0) + 1;
        }
      }
      await this.#play();
      if (run < kills) await this.#killAndRestart();
    }
    for (const fault of background) fault.clear();
  }

  /** Call once for each run of the bot, when it has ended. */
  readLog() {
    const bugs = this.#bot.output.split("\n").filter((line) => BUG.test(line));
    this.loggedBugs.push(...bugs.map((line) => `The bot logged a bug\n${line}`));
  }

  #faults(): Record<string, () => Promise<void>> {
    const redis = this.#redis;
    return {
      "Bursts of failed requests": async () => {
        const burst = this.#failRequests(HIGH_FAILURE_RATE);
        await this.#pause(500, 1500);
        for (const fault of burst) fault.clear();
      },
      "Outages of the API": () => this.#failEverything(),
      "Gateway freezes": () => this.#freezeGateway(),
      "Gateway drops, resumed": () => this.#dropGateway(true),
      "Gateway drops, not resumed": () => this.#dropGateway(false),
      "Jumps in time": () => this.#context.timeline.skip(this.#random.between(11, 31) * SECOND),
      ...(redis && {
        "Kills of redis-server": async () => {
          await this.#movesInFlight();
          await redis.kill();
          await this.#pause(100, 1000);
          await redis.restart();
        },
        "Freezes of redis-server": async () => {
          redis.freeze();
          // Either side of the 4.8 seconds after which the bot gives up on its connection.
          await this.#pause(2500, 6500);
          redis.thaw();
        },
      }),
    };
  }

  #failRequests(share: number) {
    const faults = REQUEST_FAULTS.map(([kind, after]) => {
      const [seed, ms] = [this.#random.between(1, 1e9), this.#random.between(50, 500)];
      return this.#context.discord.fail(ROUTES, kind, { share, after, seed, ms });
    });
    this.#requestFaults.push(...faults);
    return faults;
  }

  /** Five minutes in which presses reach the bot, but all of its requests fail. */
  async #failEverything() {
    const { discord, timeline } = this.#context;
    const outage = discord.fail(ROUTES, this.#random.pick(OUTAGES), { share: 1, ms: SECOND });
    this.#requestFaults.push(outage);
    for (let minute = 0; minute < 5; minute++) {
      await this.#pause(400, 800);
      await timeline.skip(MINUTE);
    }
    await this.#pause(400, 800);
    outage.clear();
  }

  /** It is never thawed: the bot has to notice, and make another connection. */
  async #freezeGateway() {
    const { discord, timeline } = this.#context;
    discord.gateway.freeze();
    // Lets the bot read the events that were already sent, before time jumps.
    await timeline.skip(1);
    await this.#pause(300, 600);
    await timeline.skip(LONG_GAP_MS);
    await this.#reconnection();
  }

  async #dropGateway(resume: boolean) {
    const { gateway } = this.#context.discord;
    gateway.drop({ resume, stayDown: true });
    await this.#pause(100, 1000);
    gateway.restore();
    await this.#reconnection();
  }

  #reconnection() {
    const complaint = () => `The bot did not reconnect.\n${this.#bot.output.slice(-2000)}`;
    return until(() => this.#context.timeline.isConnected, complaint, RECOVERY_MS);
  }

  /** The one time that games may end as idle. It comes first, so that it hides no stuck game. */
  async #goIdle() {
    const context = this.#context;
    context.isOnHold = true;
    await context.discord.quiet(300);
    context.recorder.absence = context.timeline.now();
    await context.timeline.skip(LONG_GAP_MS);
    await this.#pause(1000, 1500);
    context.isOnHold = false;
  }

  async #killAndRestart() {
    const [context, bot] = [this.#context, this.#bot];
    if (!bot.running) throw new Error(`The bot exited by itself.\n${bot.output.slice(-2000)}`);
    // A frozen Redis makes the dead process's writes when it thaws.
    const frozen = this.#random.chance(0.2) ? this.#redis : undefined;
    frozen?.freeze();
    if (frozen) await this.#pause(50, 300);
    const movesInFlight = await this.#movesInFlight();
    context.isOnHold = true;
    await bot.kill();
    frozen?.thaw();
    this.readLog();
    this.kills.push({ movesInFlight, at: context.timeline.now().at });
    await bot.restart();
    context.recorder.noteRestart();
    context.isOnHold = false;
  }

  /** Waits for a few answers, so that a run is as short on a quick machine as its work allows. */
  async #play() {
    const { recorder } = this.#context;
    const wanted = recorder.answers + this.#random.between(5, 40);
    const complaint = () => `The bot has stopped answering.\n${this.#bot.output.slice(-2000)}`;
    await until(() => recorder.answers >= wanted, complaint, RECOVERY_MS);
  }

  /** Waits for a moment when the bot is part-way through a move. */
  #movesInFlight() {
    const complaint = () => `No member is moving.\n${this.#bot.output.slice(-2000)}`;
    return until(() => this.#context.recorder.movesInFlight, complaint, RECOVERY_MS);
  }

  #pause(leastMs: number, mostMs: number) {
    return sleep(this.#random.between(leastMs, mostMs));
  }
}
