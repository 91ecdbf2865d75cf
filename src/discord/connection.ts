import { SimpleIdentifyThrottler } from "@discordjs/ws";
import {
  DiscordAPIError,
  GatewayCloseCodes,
  type REST,
  type RESTGetAPIGatewayBotResult,
  type RESTOptions,
  Routes,
} from "discord.js";
import { messageOf } from "../support/error-message.ts";
import { SetupError } from "../support/setup-error.ts";
import { SECOND } from "../support/time.ts";
import { type Config, TOKEN_STEPS } from "./config.ts";
import { ApiClient } from "./delivery/api-client.ts";
import { Shard, type ShardOptions } from "./shard.ts";

const GLOBAL_REQUESTS_PER_SECOND = 50;
const TOKEN_REJECTED = `Discord rejected DISCORD_TOKEN. It may have been reset, or be the client secret. To get a new one:\n${TOKEN_STEPS}`;

/** The share of the bot's servers that this process serves. */
export interface Sharding {
  shards: number[];
  shardCount: number;
  maxConcurrency: number;
}

export function shardOf(serverId: string, { shardCount }: Sharding): number {
  if (shardCount === 1 || !/^\d+$/.test(serverId)) return 0;
  return Number((BigInt(serverId) >> 22n) % BigInt(shardCount));
}

/** For requests made with the bot's token, which count towards Discord's global limit. */
export function createRest({ apiUrl, shards, shardCount }: Config, token: string): ApiClient {
  const share = shards && shardCount ? shards.length / shardCount : 1;
  return new ApiClient({
    ...(apiUrl && { api: apiUrl }),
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

export function createShards(
  { apiUrl }: Config,
  { shards, shardCount, maxConcurrency }: Sharding,
  listeners: Omit<ShardOptions, "shardCount" | "rest" | "throttler">,
): Shard[] {
  const throttler = new SimpleIdentifyThrottler(maxConcurrency);
  const rest = restOptions(apiUrl);
  return shards.map((id) => new Shard(id, { ...listeners, shardCount, rest, throttler }));
}

/** Each channel and interaction that is written to leaves a handler, by default for an hour. */
function restOptions(apiUrl: string | undefined): Partial<RESTOptions> {
  return { ...(apiUrl && { api: apiUrl }), handlerSweepInterval: 10 * SECOND };
}
