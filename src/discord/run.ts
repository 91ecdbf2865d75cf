import {
  type APIApplication,
  ApplicationIntegrationType,
  GatewayDispatchEvents,
  type GatewayDispatchPayload,
  type REST,
} from "discord.js";
import { Thinker } from "../computer/thinker.ts";
import { bundledPuzzles, DEFAULT_PACK } from "../packs/bundled.ts";
import { keepDailyBackups } from "../store/daily-backups.ts";
import { StoreUnavailable } from "../store/errors.ts";
import { type LockedStore, openBotStore } from "../store/open.ts";
import { createLog, type Log } from "../support/log.ts";
import { SetupError } from "../support/setup-error.ts";
import { SECOND } from "../support/time.ts";
import { waitAtMost } from "../support/timeout.ts";
import { assembleBot } from "./assemble.ts";
import { ServerApi } from "./community/server-api.ts";
import type { Config } from "./config.ts";
import { createRest, explainFatalClose, planShards, type Sharding, shardOf } from "./connection.ts";
import type { ApiClient } from "./delivery/api-client.ts";
import { Channels, failureOf } from "./delivery/sending.ts";
import { Transport } from "./delivery/transport.ts";
import { IdentifyLimit } from "./gateway/identify-limit.ts";
import { InteractionReader } from "./gateway/interaction-reader.ts";
import { type BotIdentity, Membership } from "./gateway/membership.ts";
import { Shard, type ShardOptions } from "./gateway/shard.ts";
import type { Health, HealthChecks } from "./health.ts";
import { ImageRenderer } from "./images/renderer.ts";
import { createDownload } from "./interactions/attachments.ts";
import type { Bot, Command } from "./interactions/context.ts";
import { scopeOf } from "./interactions/incoming.ts";
import { Router } from "./interactions/router.ts";
import { inviteLink, userInstallLink } from "./permissions.ts";
import { allowsInstall, fetchApplication, register, USER_INSTALL_OFF } from "./registration.ts";

/** Under the 10 seconds that Docker, the least patient of the usual supervisors, waits. */
const SHUTDOWN_MS = 7 * SECOND;
/** Loading many games would slow the gateway's handshakes, so it waits this long for them. */
const CONNECT_HEAD_START_MS = 3 * SECOND;
const REGISTRATION_RETRY_MS = 60 * SECOND;

interface RunOptions {
  config: Config;
  token: string;
  commands: readonly Command[];
  /** Settles when the bot should finish what it is doing and stop. */
  stopSignal: Promise<unknown>;
}

/** What is set up before the bot starts, and closed after it stops. */
interface Resources extends LockedStore {
  rest: ApiClient;
  sharding: Sharding;
  log: Log;
}

/** Runs the bot until it is told to stop. Throws a `SetupError` if it cannot start or go on. */
export async function runBot(options: RunOptions): Promise<void> {
  const { config, token, stopSignal } = options;
  const rest = createRest(config, token);
  const sharding = await Promise.race([planShards(rest, config), stopSignal.then(() => null)]);
  if (!sharding) return;
  const log = createLog(config.logLevel, [token]);
  const locked = await openBotStore(config, sharding, log);
  const stopBackups = keepDailyBackups(config, log);
  try {
    await serve(options, { ...locked, rest, sharding, log });
  } finally {
    stopBackups();
    await locked.store.close();
  }
}

async function serve(
  { config, token, commands, stopSignal }: RunOptions,
  { store, lockLost, rest, sharding, log }: Resources,
): Promise<void> {
  const bot = assembleBot({
    store,
    log,
    privacyUrl: config.privacyUrl,
    screenUrl: config.screen?.url,
    channels: new Channels(rest),
    servers: new ServerApi(rest, () => membership.identity?.userId ?? ""),
    requestsPerSecond: rest.options.globalRequestsPerSecond,
    transport: new Transport(rest),
    download: createDownload(config.apiUrl),
    thinker: new Thinker(),
    renderer: new ImageRenderer(),
    hasBot: (scopeId) => membership.hasBot(scopeId),
    onChannelGone: ({ scopeId, channelId }) => membership.forgetChannel(scopeId, channelId),
  });
  const membership: Membership = new Membership(bot, sharding, rest);
  const router = new Router(bot, commands);
  const health = await healthIfWanted(config, {
    isGatewayUp: () => membership.isConnected,
    isStoreUp: () => store.healthy(),
    games: () => bot.matches.size,
  });

  // Before connecting, so that no interaction waits for it.
  await bundledPuzzles(DEFAULT_PACK);
  const isOurs = (scopeId: string): boolean => sharding.shards.includes(shardOf(scopeId, sharding));
  // Nothing may be awaited between this and `recover`, or a viewer could load a game first.
  const stopScreens = await screensIfWanted(config, isOurs, bot);

  let stop: (error: unknown) => void = () => {};
  const fatal = new Promise<never>((_, reject) => {
    stop = reject;
  });
  const interactions = new InteractionReader(rest);
  const onEvent = (event: GatewayDispatchPayload, shard: Shard): void => {
    if (event.t === GatewayDispatchEvents.Ready) interactions.setBotUser(event.d.user);
    if (event.t !== GatewayDispatchEvents.InteractionCreate) {
      bot.community.handleEvent(event);
      membership.handleEvent(event, shard);
      return;
    }
    const began = performance.now();
    const interaction = interactions.read(event.d);
    if (!interaction) return;
    membership.noteInteraction(scopeOf(interaction));
    const routing = router.route(interaction, event.d.channel);
    bot.inFlight.add(routing.then((outcome) => health?.count(outcome, performance.now() - began)));
  };
  const shardOptions: ShardOptions = {
    ...sharding,
    token,
    log,
    identifyLimit: new IdentifyLimit(sharding.gateway, rest, log),
    onEvent,
    onStatusChange: (shard) => membership.statusChanged(shard),
    onFatalClose: (code) => stop(explainFatalClose(code)),
  };
  const shards = sharding.shards.map((id) => new Shard(id, shardOptions));
  rest.ban
    .on("paused", (pauseMs) => {
      log.error({ pauseMs }, "Discord has banned this address for now. All requests are paused");
      membership.setBanned(true);
    })
    .on("resumed", () => membership.setBanned(false));

  const loading = bot.community.load().catch(explainRecovery);
  const connecting = Promise.all(shards.map((shard) => shard.connect()));
  // A channel that is used before this ends loads its own game.
  const recovering = bot.matches
    .recover(isOurs, waitAtMost(connecting, CONNECT_HEAD_START_MS))
    .then(() => bot.library.previews.recover(isOurs))
    .catch(explainRecovery);
  Promise.all([recovering, loading, connecting])
    .then(() => announceReady(membership.identity, rest, commands, log))
    .catch(stop);

  bot.scheduler.setConnection(membership);
  bot.scheduler.start();
  try {
    await Promise.race([fatal, lockLost, stopSignal]);
  } finally {
    bot.scheduler.stop();
    bot.community.stop();
    router.close();
    await waitAtMost(bot.inFlight.settled(), SHUTDOWN_MS);
    await waitAtMost(Promise.all(shards.map((shard) => shard.close())), SECOND);
    health?.close();
    stopScreens?.();
  }
}

/** Loaded only when a port is set, which spares other bots the metrics library. */
async function healthIfWanted(
  { health }: Config,
  checks: HealthChecks,
): Promise<Health | undefined> {
  if (!health) return undefined;
  const { serveHealth } = await import("./health.ts");
  return serveHealth(health, checks);
}

async function screensIfWanted(
  { screen }: Config,
  isOurs: (scopeId: string) => boolean,
  bot: Bot,
): Promise<(() => void) | undefined> {
  if (!screen) return undefined;
  const { serveScreens } = await import("../screen/watch.ts");
  return serveScreens({ ...screen, isOurs }, bot).catch(explainRecovery);
}

function explainRecovery(error: unknown): never {
  if (!(error instanceof StoreUnavailable)) throw error;
  throw new SetupError(
    `Could not load the saved games. ${error.message}\nCheck the store, then try again.`,
  );
}

async function announceReady(
  identity: BotIdentity | undefined,
  rest: REST,
  commands: readonly Command[],
  log: Log,
): Promise<void> {
  if (!identity) return;
  const { name, applicationId } = identity;
  const application = await keepRegistered(rest, commands, log);
  const lines = [
    `Ready as ${name}. Add the bot to a server with this link:`,
    inviteLink(applicationId),
  ];
  if (application && !allowsInstall(application, ApplicationIntegrationType.UserInstall)) {
    lines.push(USER_INSTALL_OFF);
  } else {
    lines.push(
      "Or add it to your account, to play in any DM, group or server:",
      userInstallLink(applicationId),
    );
  }
  console.log(lines.join("\n"));
}

/** A failure here is no reason to stop games: the commands from last time go on working. */
async function keepRegistered(
  rest: REST,
  commands: readonly Command[],
  log: Log,
): Promise<APIApplication | undefined> {
  let application: APIApplication | undefined;
  try {
    application = await fetchApplication(rest);
    if (await register(rest, application, commands)) log.info("Registered the commands");
  } catch (error) {
    const willRetry = failureOf(error) === "temporary";
    log.error({ error, willRetry }, "The commands could not be registered");
    if (willRetry) {
      setTimeout(keepRegistered, REGISTRATION_RETRY_MS, rest, commands, log).unref();
    }
  }
  return application;
}
