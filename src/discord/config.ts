import { z } from "zod";
import { DEFAULT_STORE_URL, parseStoreUrl, type StoreConfig } from "../store/location.ts";
import { messageOf } from "../support/error-message.ts";
import { LOG_LEVELS } from "../support/log.ts";
import { SetupError } from "../support/setup-error.ts";

export const GETTING_A_TOKEN = [
  "  1. Open https://discord.com/developers/applications and create an application, or pick yours.",
  '  2. On its Bot page, press "Reset Token" and copy the token.',
].join("\n");

export const TOKEN_STEPS = [
  GETTING_A_TOKEN,
  "  3. Put DISCORD_TOKEN=<the token> in a file named .env in this folder (.env.example shows how).",
  "  4. Start the bot again.",
].join("\n");

export const TOKEN_MISSING = `DISCORD_TOKEN is not set. To get a token:\n${TOKEN_STEPS}`;

const SHORTEST_KEY = 16;
const LOOPBACK = "127.0.0.1";
const ALL_ADDRESSES = ["0.0.0.0", "::"];

/** A setting that may be left out. No message quotes a value, which could be a misplaced secret. */
function optional<T>(schema: z.ZodType<T, string>): z.ZodType<T | undefined> {
  return z
    .string()
    .optional()
    .transform((text) => text?.trim() || undefined)
    .pipe(schema.optional());
}

function wholeNumber(max: number, error: string): z.ZodType<number, string> {
  return z
    .string()
    .refine((text) => /^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= max, error)
    .transform(Number);
}

const port = wholeNumber(65_535, "must be a port from 1 to 65535.");

const host = z.union([z.ipv4(), z.ipv6(), z.hostname()], {
  error: "must be a host name or an IP address, such as 127.0.0.1 or 0.0.0.0, with no port.",
});

const webAddress = (example: string): z.ZodURL =>
  z.url({ protocol: /^https?$/, error: `must be an address such as ${example}.` });

const storeUrl = z.string().superRefine((url, context) => {
  try {
    parseStoreUrl(url);
  } catch (error) {
    context.addIssue(`is not valid. ${messageOf(error)}`);
  }
});

const storeKey = z
  .string()
  .min(SHORTEST_KEY, `must have at least ${SHORTEST_KEY} characters. Try: openssl rand -hex 32`);

export const tokenSchema = z
  .string()
  .overwrite((text) => text.replace(/^Bot\s+/i, ""))
  .regex(/^[!-~]+$/, "must be the bot's token alone, with no spaces.");

const variables = z.object({
  DISCORD_TOKEN: optional(tokenSchema),
  // discord.js adds the version itself.
  DISCORD_API_URL: optional(
    webAddress("http://127.0.0.1:8080/api").transform((url) => url.replace(/(\/v\d+)?\/*$/, "")),
  ),
  STORE_URL: optional(storeUrl).transform((url) => url ?? DEFAULT_STORE_URL),
  STORE_KEY: optional(storeKey),
  REDIS_ALLOW_DATA_LOSS: optional(z.stringbool("must be true or false.")),
  // 512 is Discord's limit for a link button.
  PRIVACY_URL: optional(
    webAddress("https://example.com/privacy")
      .transform((url) => new URL(url).href)
      .refine((url) => url.length <= 512, "must have at most 512 characters."),
  ),
  SHARDS: optional(
    z
      .string()
      .regex(/^\d+(\s*,\s*\d+)*$/, "must be shard numbers with commas between, such as 0,1.")
      .transform((text) => [...new Set(text.split(",").map(Number))]),
  ),
  SHARD_COUNT: optional(wholeNumber(1e6, "must be a whole number, 1 or more.")),
  HEALTH_PORT: optional(port),
  HEALTH_HOST: optional(z.string()),
  SCREEN_PORT: optional(port),
  SCREEN_HOST: optional(host),
  SCREEN_URL: optional(
    webAddress("https://wheel.example.com")
      .refine((url) => !/[?#@]/.test(url), "must have no ?, # or @ in it.")
      .transform((url) => new URL(url).href.replace(/\/+$/, "")),
  ),
  BACKUP_DAYS: optional(
    z
      .string()
      .regex(/^\d{1,3}$/, "must be a number of days from 1 to 999, or 0 for no daily backups.")
      .transform(Number),
  ),
  LOG_LEVEL: optional(
    z
      .string()
      .toLowerCase()
      .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(", ")}.`)),
  ),
});

const configSchema = variables.transform((set, context) => {
  const { SHARDS: shards, SHARD_COUNT: shardCount } = set;
  const refuse = (name: string, message: string): void =>
    context.addIssue({ code: "custom", path: [name], message });
  if (shardCount !== undefined && shards?.some((shard) => shard >= shardCount)) {
    refuse("SHARDS", `must be below SHARD_COUNT, so from 0 to ${shardCount - 1}.`);
  }
  if (set.STORE_KEY && parseStoreUrl(set.STORE_URL).type === "redis") {
    refuse("STORE_KEY", "encrypts only SQLite, and STORE_URL names Redis. Remove one of the two.");
  }
  if (!set.SCREEN_PORT && (set.SCREEN_HOST || set.SCREEN_URL)) {
    refuse("SCREEN_PORT", "must be set too, for SCREEN_HOST or SCREEN_URL to have any effect.");
  }
  if (set.SCREEN_PORT && set.SCREEN_PORT === set.HEALTH_PORT) {
    refuse("SCREEN_PORT", "must be different from HEALTH_PORT.");
  }
  if (set.SCREEN_PORT && !set.SCREEN_URL && ALL_ADDRESSES.includes(set.SCREEN_HOST ?? "")) {
    refuse(
      "SCREEN_URL",
      "must be set to the address that viewers open, since SCREEN_HOST is not one.",
    );
  }
  return {
    token: set.DISCORD_TOKEN,
    apiUrl: set.DISCORD_API_URL,
    storeUrl: set.STORE_URL,
    storeKey: set.STORE_KEY,
    allowRedisDataLoss: set.REDIS_ALLOW_DATA_LOSS ?? false,
    privacyUrl: set.PRIVACY_URL,
    shards,
    shardCount,
    backupDays: set.BACKUP_DAYS ?? 7,
    health: set.HEALTH_PORT
      ? { host: set.HEALTH_HOST ?? LOOPBACK, port: set.HEALTH_PORT }
      : undefined,
    screen: set.SCREEN_PORT ? screenConfig(set.SCREEN_PORT, set.SCREEN_HOST, set.SCREEN_URL) : null,
    logLevel: set.LOG_LEVEL ?? "info",
  };
});

interface ScreenConfig {
  port: number;
  host: string;
  /** What links begin with. It has no final slash. */
  url: string;
}

function screenConfig(port: number, host = LOOPBACK, url?: string): ScreenConfig {
  return { port, host, url: url ?? `http://${host.includes(":") ? `[${host}]` : host}:${port}` };
}

export type Config = z.infer<typeof configSchema>;

/** Checks every setting, and throws one `SetupError` that lists the bad ones. */
export function readConfig(environment: NodeJS.ProcessEnv): Config {
  return parse(configSchema, environment);
}

/** For commands that use only the store, and should not fail on the bot's other settings. */
export function readStoreConfig(environment: NodeJS.ProcessEnv): StoreConfig {
  const set = parse(variables.pick({ STORE_URL: true, STORE_KEY: true }), environment);
  return { storeUrl: set.STORE_URL, storeKey: set.STORE_KEY };
}

function parse<T>(schema: z.ZodType<T>, environment: NodeJS.ProcessEnv): T {
  const { data, error } = schema.safeParse(environment);
  if (!error) return data;
  const problems = error.issues.map(({ path, message }) => `${path.join()} ${message}`);
  throw new SetupError(
    [...problems, "Correct it in .env or the environment, then try again."].join("\n"),
  );
}
