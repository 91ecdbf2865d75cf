import {
  type APIGatewayBotInfo,
  DiscordAPIError,
  GatewayCloseCodes,
  type REST,
  Routes,
} from "discord.js";
import { messageOf } from "../support/error-message.ts";
import { SetupError } from "../support/setup-error.ts";
import { type Config, TOKEN_STEPS } from "./config.ts";
import { ApiClient, RateLimited } from "./delivery/api-client.ts";
import { explainNoIdentifies, SPARE_IDENTIFIES } from "./gateway/identify-limit.ts";

const GLOBAL_REQUESTS_PER_SECOND = 50;
const TOKEN_REJECTED = `Discord rejected DISCORD_TOKEN. It may have been reset, or be the client secret. To get a new one:\n${TOKEN_STEPS}`;

/** The shards that this process runs, and what Discord says about connecting them. */
export interface Sharding {
  shards: number[];
  shardCount: number;
  gateway: APIGatewayBotInfo;
}

/** Discord sends whatever happens outside a server to shard 0, so that shard owns every DM. */
export function shardOf(scopeId: string, { shardCount }: Sharding): number {
  if (shardCount === 1 || !/^\d+$/.test(scopeId)) return 0;
  return Number((BigInt(scopeId) >> 22n) % BigInt(shardCount));
}

/** For requests made with the bot's token, which count towards Discord's global limit. */
export function createRest({ apiUrl, shards, shardCount }: Config, token: string): ApiClient {
  const share = shards && shardCount ? shards.length / shardCount : 1;
  return new ApiClient({
    ...(apiUrl && { api: apiUrl }),
    globalRequestsPerSecond: Math.ceil(GLOBAL_REQUESTS_PER_SECOND * share),
  }).setToken(token);
}

/** Asks Discord how to shard, which also checks the token. */
export async function planShards(rest: REST, config: Config): Promise<Sharding> {
  const gateway = (await rest.get(Routes.gatewayBot()).catch((error: unknown) => {
    throw explainFailure(error, config);
  })) as APIGatewayBotInfo;
  const shardCount = config.shardCount ?? gateway.shards;
  const shards = config.shards ?? Array.from({ length: shardCount }, (_, shard) => shard);
  if (shards.some((shard) => shard >= shardCount)) {
    throw new SetupError(
      `SHARDS goes beyond the ${shardCount} that Discord advises. Set SHARD_COUNT as well, to the same number in every process.`,
    );
  }
  const { remaining, reset_after } = gateway.session_start_limit;
  if (remaining < shards.length + SPARE_IDENTIFIES) {
    throw new SetupError(explainNoIdentifies(Date.now() + reset_after));
  }
  return { shards, shardCount, gateway };
}

export function explainFailure(error: unknown, { apiUrl }: Config): SetupError {
  if (error instanceof DiscordAPIError && error.status === 401) {
    return new SetupError(TOKEN_REJECTED);
  }
  if (error instanceof RateLimited) {
    return new SetupError(
      "Discord is refusing this machine's requests, because it has sent too many. That ends by itself, often within an hour. Look for a restart loop, or another bot at this address, and try again later.",
    );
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
