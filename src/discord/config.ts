import { DEFAULT_STORE_URL, parseStoreUrl } from "../store/location.ts";
import { LOG_LEVELS } from "../support/log.ts";
import { SetupError } from "../support/setup-error.ts";

export const TOKEN_STEPS = [
  "  1. Open https://discord.com/developers/applications and create an application, or pick yours.",
  '  2. On its Bot page, press "Reset Token" and copy the token.',
  "  3. Put DISCORD_TOKEN=<the token> in a file named .env in this folder (.env.example shows how).",
  "  4. Start the bot again.",
].join("\n");

export const TOKEN_MISSING = `DISCORD_TOKEN is not set. To get a token:\n${TOKEN_STEPS}`;

export interface Config {
  token: string | undefined;
  storeUrl: string;
  apiUrl: string | undefined;
  shards: number[] | undefined;
  shardCount: number | undefined;
  health: { host: string; port: number } | undefined;
  logLevel: (typeof LOG_LEVELS)[number];
}

type Environment = Readonly<Record<string, string | undefined>>;

/** Checks every setting, and throws one `SetupError` that lists all the bad ones. */
export function readConfig(environment: Environment): Config {
  const problems: string[] = [];
  const setting = <T>(
    name: string,
    parse: (text: string) => T | undefined,
    rule: string,
  ): T | undefined => {
    const text = environment[name]?.trim();
    const value = text ? parse(text) : undefined;
    // The value is left out, since a misplaced token or password would be printed with it.
    if (text && value === undefined) problems.push(`${name} ${rule}.`);
    return value;
  };

  const token = setting(
    "DISCORD_TOKEN",
    parseToken,
    "must be the bot's token alone, with no spaces",
  );
  const apiUrl = setting(
    "DISCORD_API_URL",
    parseApiUrl,
    "must be an address such as http://127.0.0.1:8080/api",
  );
  const shards = setting(
    "SHARDS",
    parseShards,
    "must be shard numbers with commas between, such as 0,1",
  );
  const shardCount = setting(
    "SHARD_COUNT",
    (text) => wholeNumber(text, 1, 1e6),
    "must be a whole number, 1 or more",
  );
  const port = setting(
    "HEALTH_PORT",
    (text) => wholeNumber(text, 1, 65_535),
    "must be a port from 1 to 65535",
  );
  const logLevel = setting(
    "LOG_LEVEL",
    (text) => LOG_LEVELS.find((level) => level === text.toLowerCase()),
    `must be one of ${LOG_LEVELS.join(", ")}`,
  );
  if (shardCount !== undefined && shards?.some((shard) => shard >= shardCount)) {
    problems.push(`SHARDS must be below SHARD_COUNT, so from 0 to ${shardCount - 1}.`);
  }
  const storeUrl = environment.STORE_URL?.trim() || DEFAULT_STORE_URL;
  try {
    parseStoreUrl(storeUrl);
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    problems.push(`STORE_URL: ${error.message}`);
  }
  if (problems.length > 0) {
    throw new SetupError(
      [...problems, "Correct it in .env or the environment, then try again."].join("\n"),
    );
  }

  const host = environment.HEALTH_HOST?.trim() || "127.0.0.1";
  const health = port === undefined ? undefined : { host, port };
  return { token, storeUrl, apiUrl, shards, shardCount, health, logLevel: logLevel ?? "info" };
}

function parseToken(text: string): string | undefined {
  return /^(?:Bot\s+)?([!-~]+)$/i.exec(text)?.[1];
}

/** discord.js adds the version itself. */
function parseApiUrl(text: string): string | undefined {
  const isWeb = /^https?:\/\//i.test(text) && URL.canParse(text);
  return isWeb ? text.replace(/(\/v\d+)?\/*$/, "") : undefined;
}

function parseShards(text: string): number[] | undefined {
  return /^\d+(\s*,\s*\d+)*$/.test(text) ? [...new Set(text.split(",").map(Number))] : undefined;
}

function wholeNumber(text: string, least: number, most: number): number | undefined {
  return /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most
    ? Number(text)
    : undefined;
}
