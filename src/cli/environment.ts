import { config } from "dotenv";

/** The environment, with the working folder's .env filling what it does not set. */
export function loadEnvironment(): NodeJS.ProcessEnv {
  // An empty variable would hide what the first run saved in .env.
  unsetIfBlank("DISCORD_TOKEN", "STORE_KEY");
  config({ quiet: true });
  // discord.js reads these two for itself, and takes a blank for zero.
  unsetIfBlank("SHARDS", "SHARD_COUNT");
  return process.env;
}

function unsetIfBlank(...names: string[]): void {
  for (const name of names) if (!process.env[name]?.trim()) delete process.env[name];
}
