import { config } from "dotenv";

/** The environment, with the working folder's .env filling what it does not set. */
export function loadEnvironment(): NodeJS.ProcessEnv {
  config({ quiet: true });
  // discord.js reads these two for itself, and takes a blank for zero.
  for (const name of ["SHARDS", "SHARD_COUNT"]) {
    if (!process.env[name]?.trim()) delete process.env[name];
  }
  return process.env;
}
