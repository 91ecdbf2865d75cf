import { Command, InvalidArgumentError, Option } from "commander";
import { redisInstalled } from "../support/redis.ts";
import { journalledRedis, journalledSqlite } from "./journal.ts";
import { report } from "./report.ts";
import { type Settings, soak } from "./soak.ts";

const STORES = { sqlite: journalledSqlite, redis: journalledRedis };

function wholeNumber(least: number, most: number) {
  return (text: string) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

const settings = new Command("npm run soak --")
  .description("Play through faults and kills, then check that no move was lost or repeated")
  .option("--seed <text>", "the seed of the members' choices and the faults", "1")
  .option("--channels <count>", "how many channels play at once", wholeNumber(1, 1000), 200)
  .option("--kills <count>", "how often the bot is killed", wholeNumber(0, 500), 50)
  .addOption(new Option("--store <name>", "use only this store").choices(Object.keys(STORES)))
  .option("--deadline-ms <ms>", "the time for a first response", wholeNumber(3000, 60_000), 3000)
  .parse()
  .opts<Settings & { store?: string }>();

// Exit handlers end redis-server, which cannot hear the interrupt while it is frozen.
process.once("SIGINT", () => process.exit(130));

for (const [name, open] of Object.entries(STORES)) {
  if (settings.store && settings.store !== name) continue;
  if (name === "redis" && !redisInstalled) {
    console.log("SKIPPED redis: redis-server is not installed.");
    if (settings.store) process.exitCode = 1;
    continue;
  }
  console.log(`Soaking on ${name}, with seed ${settings.seed} and ${settings.kills} kills`);
  const outcome = await soak(await open(), settings);
  console.log(report(outcome));
  if (outcome.breaches.length > 0) process.exitCode = 1;
}
