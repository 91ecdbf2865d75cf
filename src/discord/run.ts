import { type Client, Events, type REST } from "discord.js";
import { Thinker } from "../computer/thinker.ts";
import { bundledItems } from "../packs/shelf.ts";
import { StoreUnavailable } from "../store/errors.ts";
import { openStore } from "../store/open.ts";
import type { Store } from "../store/store.ts";
import { createLog, type Log } from "../support/log.ts";
import { SetupError } from "../support/setup-error.ts";
import { SECOND, unlessSlow } from "../support/time.ts";
import { assembleBot } from "./assemble.ts";
import type { Config } from "./config.ts";
import {
  createClient,
  createRest,
  explainFailure,
  explainFatalClose,
  planShards,
  type Sharding,
  shardOf,
} from "./connection.ts";
import { Channels, failureOf } from "./delivery/channels.ts";
import { Painter } from "./delivery/painter.ts";
import type { Health, Vitals } from "./health.ts";
import { createDownload } from "./interactions/attachments.ts";
import type { Command } from "./interactions/call.ts";
import { Router } from "./interactions/router.ts";
import { Membership } from "./membership.ts";
import { inviteLink } from "./permissions.ts";
import { areRegistered, register } from "./registration.ts";

/** Under the 10 seconds that Docker, the least patient of the usual supervisors, waits. */
const FINISH_WITHIN_MS = 7 * SECOND;
const REGISTRATION_RETRY_MS = 60 * SECOND;

interface Launch {
  config: Config;
  token: string;
  commands: readonly Command[];
  /** Settles when the bot should finish what it is doing and stop. */
  stopSignal: Promise<unknown>;
}

/** Runs the bot until it is told to stop. Throws a `SetupError` if it cannot start or go on. */
export async function runBot(launch: Launch): Promise<void> {
  const { config, token, stopSignal } = launch;
  const rest = createRest(config, token);
  const sharding = await Promise.race([planShards(rest, config), stopSignal.then(() => null)]);
  if (!sharding) return;
  const store = await openStore(config.storeUrl);
  try {
    await serve(launch, rest, sharding, store);
  } finally {
    await store.close();
  }
}

async function serve(launch: Launch, rest: REST, sharding: Sharding, store: Store): Promise<void> {
  const { config, token, commands } = launch;
  const log = createLog(config.logLevel, [token]);
  const bot = assembleBot({
    store,
    log,
    channels: new Channels(rest),
    download: createDownload(config.apiUrl),
    thinker: new Thinker(),
    painter: new Painter(),
    onChannelGone: ({ serverId, channelId }) => membership.forgetChannel(serverId, channelId),
  });
  const membership = new Membership(bot, sharding);
  const router = new Router(bot, commands);
  const health = await healthIfWanted(config, {
    isGatewayUp: () => membership.isConnected,
    isStoreUp: () => store.healthy(),
    games: () => bot.tables.size,
  });

  // Before connecting, so that no interaction waits for it.
  await bot.tables
    .recover((serverId) => sharding.shards.includes(shardOf(serverId, sharding)))
    .catch(explainRecovery);
  await bundledItems();

  const client = createClient(config, sharding);
  membership.watch(client);
  client.on(Events.Error, (error) => log.error({ error }, "discord.js reported an error"));
  client.on(Events.ShardError, (error, shard) => log.warn({ error, shard }, "A gateway error"));
  client.on(Events.InteractionCreate, (interaction) => {
    const began = performance.now();
    if (interaction.guildId) membership.heardFrom(interaction.guildId, interaction.applicationId);
    const routing = router.route(interaction);
    bot.inFlight.add(routing.then((outcome) => health?.count(outcome, performance.now() - began)));
  });
  client.once(Events.ClientReady, ({ application, user }) => {
    void keepRegistered(rest, application.id, commands, log).then(() => {
      console.log(`Ready as ${user.username}. Add the bot to a server with this link:`);
      console.log(inviteLink(application.id));
    });
  });

  bot.timekeeper.start();
  try {
    await Promise.race([stayConnected(client, token, config), launch.stopSignal]);
  } finally {
    bot.timekeeper.stop();
    router.close();
    await unlessSlow(FINISH_WITHIN_MS, bot.inFlight.settled());
    await unlessSlow(SECOND, client.destroy());
    health?.close();
  }
}

/** Loaded only when a port is set, which spares other bots the metrics library. */
async function healthIfWanted({ health }: Config, vitals: Vitals): Promise<Health | undefined> {
  if (!health) return undefined;
  const { serveHealth } = await import("./health.ts");
  return serveHealth(health, vitals);
}

function explainRecovery(error: unknown): never {
  if (!(error instanceof StoreUnavailable)) throw error;
  throw new SetupError(
    `Could not load the saved games. ${error.message}\nCheck the store, then try again.`,
  );
}

/** Rejects when the gateway cannot be had. discord.js mends every lesser drop by itself. */
function stayConnected(client: Client, token: string, config: Config): Promise<never> {
  return new Promise((_, reject) => {
    client.on(Events.ShardDisconnect, ({ code }) => reject(explainFatalClose(code)));
    // A fatal close fails the login too, but only the event has its code, so the event goes first.
    client
      .login(token)
      .catch((error: unknown) => setTimeout(reject, 100, explainFailure(error, config)));
  });
}

/** A failure here is no reason to stop games: the commands from last time go on working. */
async function keepRegistered(
  rest: REST,
  applicationId: string,
  commands: readonly Command[],
  log: Log,
): Promise<void> {
  try {
    if (await areRegistered(rest, applicationId, commands)) return;
    await register(rest, applicationId, commands);
    log.info("Registered the commands");
  } catch (error) {
    const willRetry = failureOf(error) === "passing";
    log.error({ error, willRetry }, "The commands could not be registered");
    if (willRetry) {
      setTimeout(keepRegistered, REGISTRATION_RETRY_MS, rest, applicationId, commands, log).unref();
    }
  }
}
