import {
  Client,
  DiscordAPIError,
  Events,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  GatewayIntentBits,
  type GatewayInteractionCreateDispatchData,
  Options,
  Partials,
  REST,
  type RESTGetAPIGatewayBotResult,
  Routes,
  SimpleIdentifyThrottler,
  Status,
} from "discord.js";
import { messageOf } from "../support/error-message.ts";
import { SetupError } from "../support/setup-error.ts";
import { SECOND } from "../support/time.ts";
import { type Config, TOKEN_STEPS } from "./config.ts";
import { makeRequest } from "./delivery/transport.ts";

const GLOBAL_REQUESTS_PER_SECOND = 50;
const TOKEN_REJECTED = `Discord rejected DISCORD_TOKEN. It may have been reset, or be the client secret. To get a new one:\n${TOKEN_STEPS}`;

/** The share of the bot's servers that this process serves. */
export interface Sharding {
  shards: number[];
  shardCount: number;
  maxConcurrency: number;
}

export function shardOf(serverId: string, { shardCount }: Sharding): number {
  return /^\d+$/.test(serverId) ? Number((BigInt(serverId) >> 22n) % BigInt(shardCount)) : 0;
}

/** For requests made with the bot's token, which count towards Discord's global limit. */
export function createRest({ apiUrl, shards, shardCount }: Config, token: string): REST {
  const share = shards && shardCount ? shards.length / shardCount : 1;
  return new REST({
    ...(apiUrl && { api: apiUrl }),
    timeout: 5 * SECOND,
    globalRequestsPerSecond: Math.ceil(GLOBAL_REQUESTS_PER_SECOND * share),
  }).setToken(token);
}

/** Asks Discord how to shard, which also proves the token. */
export async function planShards(rest: REST, config: Config): Promise<Sharding> {
  const advice = (await rest.get(Routes.gatewayBot()).catch((error: unknown) => {
    throw explainFailure(error, config);
  })) as RESTGetAPIGatewayBotResult;
  const shardCount = config.shardCount ?? advice.shards;
  const shards = config.shards ?? Array.from({ length: shardCount }, (_, shard) => shard);
  if (shards.some((shard) => shard >= shardCount)) {
    throw new SetupError(
      `SHARDS goes beyond the ${shardCount} that Discord advises. Set SHARD_COUNT as well, to the same number in every process.`,
    );
  }
  return { shards, shardCount, maxConcurrency: advice.session_start_limit.max_concurrency };
}

export function explainFailure(error: unknown, { apiUrl }: Config): SetupError {
  if (error instanceof DiscordAPIError && error.status === 401) {
    return new SetupError(TOKEN_REJECTED);
  }
  const check = apiUrl ? "DISCORD_API_URL and the network" : "the network";
  return new SetupError(
    `Could not connect to Discord (${messageOf(error)}). Check ${check}, then try again.`,
  );
}

export function explainFatalClose(code: number): SetupError {
  const advice: Partial<Record<number, string>> = {
    [GatewayCloseCodes.AuthenticationFailed]: TOKEN_REJECTED,
    [GatewayCloseCodes.InvalidShard]: "Check SHARDS and SHARD_COUNT.",
    [GatewayCloseCodes.ShardingRequired]:
      "The bot needs more shards: raise SHARD_COUNT, or unset it.",
  };
  const cause = `Discord closed the connection for good: ${code} (${GatewayCloseCodes[code]}).`;
  return new SetupError(`${cause}\n${advice[code] ?? "Update the bot to its latest release."}`);
}

export function createClient({ apiUrl }: Config, sharding: Sharding): Client {
  const isSelf = ({ id, client }: { id: string; client: Client }): boolean =>
    id === client.user?.id;
  // The default makes one for each shard, which then identify too close together.
  const throttler = new SimpleIdentifyThrottler(sharding.maxConcurrency);
  const client = new Client({
    intents: [GatewayIntentBits.Guilds],
    shards: sharding.shards,
    shardCount: sharding.shardCount,
    ws: { buildIdentifyThrottler: () => throttler },
    // Discord announces only some threads. This has an interaction supply the one that it is in.
    partials: [Partials.Channel],
    waitGuildTimeout: SECOND,
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      GuildEmojiManager: 0,
      GuildStickerManager: 0,
      UserManager: { maxSize: 0, keepOverLimit: isSelf },
      GuildMemberManager: { maxSize: 0, keepOverLimit: isSelf },
    }),
    // This one only answers interactions. The global limit spares them, but each leaves a handler.
    rest: {
      ...(apiUrl && { api: apiUrl }),
      globalRequestsPerSecond: Number.POSITIVE_INFINITY,
      handlerSweepInterval: 10 * SECOND,
      makeRequest,
    },
  });
  client.ws.on(GatewayDispatchEvents.InteractionCreate, trimMessage);
  deliverBeforeReady(client);
  return client;
}

/** A press carries its whole board, and discord.js would build an object for each button. */
function trimMessage({ message }: GatewayInteractionCreateDispatchData): void {
  if (!message) return;
  message.components = [];
  message.mentions = [];
  message.interaction_metadata = undefined;
}

/**
 * discord.js holds interactions until every shard is ready, which is seconds for each shard, and it
 * has no public way not to. This delivers them at once, and drops the copies that it held.
 */
function deliverBeforeReady(client: Client): void {
  const { actions } = client as unknown as {
    actions: { InteractionCreate: { handle(data: object): void } };
  };
  const action = actions.InteractionCreate;
  const handle = action.handle.bind(action);
  const delivered = new WeakSet<object>();
  action.handle = (data) => {
    if (!delivered.has(data)) handle(data);
  };
  const deliver = (data: object): void => {
    if (client.ws.status === Status.Ready) return;
    delivered.add(data);
    handle(data);
  };
  client.ws.on(GatewayDispatchEvents.InteractionCreate, deliver);
  client.once(Events.ClientReady, () =>
    client.ws.off(GatewayDispatchEvents.InteractionCreate, deliver),
  );
}
