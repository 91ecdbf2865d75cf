import { setTimeout as sleep } from "node:timers/promises";
import { Clock, shardOf } from "./clock.ts";
import { Cdn } from "./downloads.ts";
import { Gateway } from "./gateway.ts";
import { listenOnLoopback } from "./loopback.ts";
import { DEFAULT_OPTIONS, type Options } from "./options.ts";
import { Api } from "./rest/api.ts";
import { Fault, type FaultKind, type FaultOptions, matches, type Pattern } from "./rest/faults.ts";
import type { LoggedRequest } from "./rest/request.ts";
import { Uplink } from "./rest/uplink.ts";
import { openApiCheck, type SchemaCheck } from "./rules/open-api.ts";
import type { Simulation } from "./simulation/simulation.ts";
import { Channel, ChannelType } from "./world/channel.ts";
import { CommandRegistry } from "./world/commands.ts";
import { Context } from "./world/context.ts";
import type { Interaction } from "./world/interaction.ts";
import type { Reply } from "./world/reply.ts";
import { Server } from "./world/server.ts";
import type { User } from "./world/user.ts";

const LONGEST_WAIT_FOR_QUIET_MS = 5000;

/** A process has one clock, so any further stand-in joins the simulation of the first. */
let runningSimulation: Simulation | undefined;

/** A strict imitation of Discord on loopback. See README.md in this folder. */
export class StandIn {
  readonly options: Options;
  readonly simulation: Simulation | undefined;
  readonly clock = new Clock();
  readonly botUser: User = { id: this.clock.snowflake(), name: "Wheel", bot: true };
  /** The only token accepted. Change it to revoke the bot's. */
  token = `${Buffer.from(this.botUser.id).toString("base64url")}.standin.not-a-real-token`;
  origin = "";
  /** Whether the developer portal lets people add the application to their own accounts. */
  allowsUserInstalls = true;

  /** The bot's own mistakes. Faults and their consequences are not among them. */
  readonly violations: string[] = [];
  readonly requests: LoggedRequest[] = [];
  /** Unlike the length of `requests`, this is not bounded by `history`. */
  requestCount = 0;
  /** Requests that Discord's rules turned down, whoever was to blame. */
  readonly refusals: LoggedRequest[] = [];
  readonly unanswered: Reply[] = [];

  readonly servers: Server[] = [];
  readonly channels = new Map<string, Channel>();
  readonly users = new Map<string, User>();
  /** By token. */
  readonly interactions = new Map<string, Interaction>();
  readonly commands = new CommandRegistry(this.clock, this.botUser.id);
  readonly gateway = new Gateway(this);
  readonly cdn = new Cdn(this.clock);
  readonly uplink = new Uplink();
  readonly checkSchema: SchemaCheck | undefined;
  /** Run by `stop`, last first. */
  readonly cleanUps: (() => unknown)[] = [];
  readonly #api = new Api(this);
  #lastServerTime = Date.UTC(2020, 0, 1);

  private constructor(options: Options, simulation: Simulation | undefined) {
    this.options = options;
    this.simulation = simulation;
    this.checkSchema = this.options.openApi ? openApiCheck() : undefined;
  }

  static async start(given: Partial<Options> = {}) {
    const options = { ...DEFAULT_OPTIONS, ...given };
    const startsSimulation = options.simulated && !runningSimulation;
    if (startsSimulation) {
      const { Simulation } = await import("./simulation/simulation.ts");
      runningSimulation = await Simulation.start(options.startDate);
    }
    const discord = new StandIn(options, runningSimulation);
    if (startsSimulation) {
      discord.cleanUps.push(async () => {
        await runningSimulation?.stop();
        runningSimulation = undefined;
      });
    }
    await discord.#listen();
    return discord;
  }

  async #listen() {
    const { server, origin, close } = await listenOnLoopback((request, response) =>
      request.url?.startsWith("/api/")
        ? this.#api.serve(request, response)
        : this.cdn.serve(request, response),
    );
    this.origin = origin;
    this.gateway.attach(server);
    await this.cdn.start(origin);
    this.cleanUps.push(
      close,
      () => this.cdn.stop(),
      () => this.gateway.stop(),
    );
  }

  /** Stops the servers, kills the bots started on them and removes their folders. */
  async stop() {
    for (const cleanUp of this.cleanUps.splice(0).reverse()) await cleanUp();
  }

  /** The value for DISCORD_API_URL. */
  get apiUrl() {
    return `${this.origin}/api`;
  }

  /** Servers take the shards in turn, unless `shard` asks for one as `[id, count]`. */
  addServer({
    name = "Server",
    shard = [0, 1] as [number, number],
    locale = "en-US",
    commandsOnly = false,
    installed = true,
  } = {}) {
    if (!(shard[0] >= 0 && shard[0] < shard[1])) throw new Error(`No such shard: ${shard}.`);
    let id: string;
    do id = this.clock.snowflake(this.#lastServerTime++);
    while (shardOf(id, shard[1]) !== shard[0]);
    const server = new Server(this, id, name, locale);
    this.servers.push(server);
    server.hasCommands = installed;
    if (installed && !commandsOnly) server.addBot();
    return server;
  }

  /** One person's DM with the bot. */
  addBotDm() {
    return this.#addPrivateChannel(ChannelType.dm, Context.botDm);
  }

  /** A DM between two people. */
  addDm() {
    return this.#addPrivateChannel(ChannelType.dm, Context.otherDm);
  }

  addGroup() {
    return this.#addPrivateChannel(ChannelType.group, Context.otherDm);
  }

  #addPrivateChannel(type: number, context: number) {
    // The id sends its events to shard 0, as Discord does.
    const nowhere = Object.assign(new Server(this, "0", "", "en-US"), { hasCommands: false });
    return nowhere.adopt(Object.assign(new Channel(nowhere, "dm", type), { context }));
  }

  requestsTo(pattern: Pattern) {
    return this.requests.filter((request) => matches(pattern, request));
  }

  /** Makes the next matching request fail. Note that the bot tries most failures 4 times. */
  fail(pattern: Pattern, kind: FaultKind, options: FaultOptions = {}) {
    const fault = new Fault(pattern, kind, options);
    this.#api.faults.push(fault);
    return fault;
  }

  clearFaults() {
    this.#api.faults = [];
  }

  /** Expires the token of every interaction so far. */
  expireTokens() {
    for (const { reply } of this.interactions.values()) reply.expireToken();
  }

  /** Moves the date forward here and in every bot, running or not. Timers are not moved. */
  async skipTime(ms: number) {
    if (!this.simulation) return this.clock.skip(ms);
    await this.simulation.time.idle();
    this.simulation.time.skip(ms);
  }

  /** Lets time pass, with every timer firing on the way. Only a simulation does so quickly. */
  passTime(ms: number) {
    return sleep(ms);
  }

  /** Resolves when no request has come for `ms`, about one channel or any, or else after 5 s. */
  async quiet(ms = 50, channel?: Channel) {
    const watched = channel ?? this.#api;
    const giveUpAt = performance.now() + ms + LONGEST_WAIT_FOR_QUIET_MS;
    let seen: number;
    do {
      seen = watched.activity;
      // On a busy machine, a bot may be silent only because it has not had its turn to run.
      await this.gateway.roundTrip();
      await sleep(ms);
      await this.gateway.roundTrip();
    } while (seen !== watched.activity && performance.now() < giveUpAt);
  }
}
