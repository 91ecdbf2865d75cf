import { setTimeout as sleep } from "node:timers/promises";
import type { REST } from "discord.js";
import { Thinker } from "../computer/thinker.ts";
import { bundledPuzzles, DEFAULT_PACK } from "../packs/bundled.ts";
import { StoreUnavailable } from "../store/errors.ts";
import type { ClaimedStore, OpeningStore } from "../store/open.ts";
import { createLog, type Log } from "../support/log.ts";
import { SetupError } from "../support/setup-error.ts";
import { SECOND, unlessSlow } from "../support/time.ts";
import { assembleBot } from "./assemble.ts";
import type { Config } from "./config.ts";
import {
  createRest,
  createShards,
  explainFailure,
  explainFatalClose,
  planShards,
  type Sharding,
  shardOf,
} from "./connection.ts";
import type { ApiClient } from "./delivery/api-client.ts";
import { Channels, failureOf } from "./delivery/sending.ts";
import { Transport } from "./delivery/transport.ts";
import type { Health, Vitals } from "./health.ts";
import { ImageRenderer } from "./images/renderer.ts";
import { createDownload } from "./interactions/attachments.ts";
import type { Command } from "./interactions/context.ts";
import { Router } from "./interactions/router.ts";
import { Membership, type Self } from "./membership.ts";
import { inviteLink } from "./permissions.ts";
import { register } from "./registration.ts";
import type { Shard } from "./shard.ts";

/** Under the 10 seconds that Docker, the least patient of the usual supervisors, waits. */
const FINISH_WITHIN_MS = 7 * SECOND;
/** Loading many games would slow the gateway's handshakes, so those get this much of a start. */
const CONNECTING_FIRST_MS = 3 * SECOND;
const REGISTRATION_RETRY_MS = 60 * SECOND;

interface Launch {
  config: Config;
  token: string;
  opening: OpeningStore;
  commands: readonly Command[];
  /** Settles when the bot should finish what it is doing and stop. */
  stopSignal: Promise<unknown>;
}

interface Footing extends ClaimedStore {
  rest: ApiClient;
  sharding: Sharding;
  log: Log;
}

/** Runs the bot until it is told to stop. Throws a `SetupError` if it cannot start or go on. */
export async function runBot(launch: Launch): Promise<void> {
  const { config, token, opening, stopSignal } = launch;
  const rest = createRest(config, token);
  let sharding: Sharding | null = null;
  try {
    sharding = await Promise.race([planShards(rest, config), stopSignal.then(() => null)]);
  } finally {
    if (!sharding) await opening.abandon();
  }
  if (!sharding) return;
  const log = createLog(config.logLevel, [token]);
  const claimed = await opening.claim(sharding, log);
  try {
    await serve(launch, { ...claimed, rest, sharding, log });
  } finally {
    await claimed.store.close();
  }
}

async function serve(
  { config, token, commands, stopSignal }: Launch,
  { store, evicted, rest, sharding, log }: Footing,
): Promise<void> {
  const bot = assembleBot({
    store,
    log,
    channels: new Channels(rest),
    transport: new Transport(rest),
    download: createDownload(config.apiUrl),
    thinker: new Thinker(),
    renderer: new ImageRenderer(),
    onChannelGone: ({ serverId, channelId }) => membership.forgetChannel(serverId, channelId),
  });
  const membership = new Membership(bot, sharding, rest);
  const router = new Router(bot, commands, (serverId) => membership.hasBot(serverId));
  const health = await healthIfWanted(config, {
    isGatewayUp: () => membership.isConnected,
    isStoreUp: () => store.healthy(),
    games: () => bot.matches.size,
  });

  // Before connecting, so that no interaction waits for it.
  await bundledPuzzles(DEFAULT_PACK);

  let stop: (error: unknown) => void = () => {};
  const fatal = new Promise<never>((_, reject) => {
    stop = reject;
  });
  const shards = createShards(config, sharding, {
    log,
    onEvent: (event, shard) => membership.follow(event, shard),
    onHearingChange: (shard) => membership.hearingChanged(shard),
    onFatalClose: (code) => stop(explainFatalClose(code)),
    onInteraction(interaction, channel) {
      const began = performance.now();
      if (interaction.guildId) membership.heardFrom(interaction.guildId);
      const routing = router.route(interaction, channel);
      bot.inFlight.add(
        routing.then((outcome) => health?.count(outcome, performance.now() - began)),
      );
    },
  });
  const connecting = connect(shards, token).catch(async (error: unknown) => {
    // A fatal close fails the login too, but only its event has the code, so the event goes first.
    await sleep(100);
    throw explainFailure(error, config);
  });
  // A channel that is used meanwhile reads its own game.
  const recovering = bot.matches
    .recover(
      (serverId) => sharding.shards.includes(shardOf(serverId, sharding)),
      unlessSlow(CONNECTING_FIRST_MS, connecting),
    )
    .catch(explainRecovery);
  Promise.all([recovering, connecting])
    .then(() => sayReady(membership.self, rest, commands, log))
    .catch(stop);

  bot.scheduler.listenWith(membership);
  bot.scheduler.start();
  try {
    await Promise.race([fatal, evicted, stopSignal]);
  } finally {
    bot.scheduler.stop();
    router.close();
    await unlessSlow(FINISH_WITHIN_MS, bot.inFlight.settled());
    await unlessSlow(SECOND, Promise.all(shards.map((shard) => shard.close())));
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

/** One at a time, since each asks Discord for the gateway's address, which it rations. */
async function connect(shards: readonly Shard[], token: string): Promise<void> {
  for (const shard of shards) await shard.connect(token);
}

async function sayReady(
  self: Self | undefined,
  rest: REST,
  commands: readonly Command[],
  log: Log,
): Promise<void> {
  if (!self) return;
  await keepRegistered(rest, self.applicationId, commands, log);
  console.log(`Ready as ${self.name}. Add the bot to a server with this link:`);
  console.log(inviteLink(self.applicationId));
}

/** A failure here is no reason to stop games: the commands from last time go on working. */
async function keepRegistered(
  rest: REST,
  applicationId: string,
  commands: readonly Command[],
  log: Log,
): Promise<void> {
  try {
    if (await register(rest, applicationId, commands)) log.info("Registered the commands");
  } catch (error) {
    const willRetry = failureOf(error) === "passing";
    log.error({ error, willRetry }, "The commands could not be registered");
    if (willRetry) {
      setTimeout(keepRegistered, REGISTRATION_RETRY_MS, rest, applicationId, commands, log).unref();
    }
  }
}
