import { Command, InvalidArgumentError, Option } from "commander";
import { bundleBot } from "../stand-in/bundled-bot.ts";
import { redisInstalled } from "../support/redis.ts";
import { journalledRedis, journalledSqlite } from "./journal.ts";
import { type Outcome, report } from "./report.ts";
import { soakSchedules } from "./schedules.ts";
import { type Settings, soak } from "./soak.ts";

const STORES = {
  sqlite: () => journalledSqlite(),
  encrypted: () => journalledSqlite("the key of a soak test"),
  redis: journalledRedis,
};

function wholeNumber(least: number, most: number) {
  return (text: string) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

const { store, bundle, ...settings } = new Command("npm run soak --")
  .description("Play through faults and kills, then check that no move was lost or repeated")
  .option("--seed <text>", "the seed of the members' choices and the faults", "1")
  .option("--channels <count>", "how many channels play on each store", wholeNumber(1, 1000), 40)
  .option("--kills <count>", "how often each store's bot is killed", wholeNumber(0, 500), 50)
  .option(
    "--days <count>",
    "days of schedules, with two more kills in each",
    wholeNumber(0, 300),
    15,
  )
  .addOption(new Option("--store <name>", "use only this store").choices(Object.keys(STORES)))
  .option("--deadline-ms <ms>", "the time for a first response", wholeNumber(3000, 60_000), 3000)
  .option("--bundle", "run the bot from one file, which starts faster")
  .parse()
  .opts<Settings & { store?: string; bundle?: true }>();

// Exit handlers end redis-server, which cannot hear the interrupt while it is frozen.
process.once("SIGINT", () => process.exit(130));

const wanted = Object.entries(STORES).filter(([name]) => name === (store ?? name));
const stores = wanted.filter(([name]) => name !== "redis" || redisInstalled);
if (stores.length < wanted.length) console.log("SKIPPED redis: redis-server is not installed.");
if (stores.length === 0) process.exit(1);

console.log(`Soaking with seed ${settings.seed}, and ${settings.kills} kills on each store`);
if (bundle) bundleBot();
if (settings.days > 0) {
  await Promise.all(
    stores.map(async ([name, open]) => {
      print(`${name}, schedules`, await soakSchedules(await open(), settings).catch(unfinished));
    }),
  );
}
const runs = await Promise.allSettled(stores.map(async ([, open]) => soak(await open(), settings)));

// An audit blocks this thread, so none begins until every bot has stopped.
for (const [index, run] of runs.entries()) {
  const outcome = run.status === "fulfilled" ? await run.value() : unfinished(run.reason);
  print(stores[index]?.[0], outcome);
}

function unfinished(error: Error): Outcome {
  return { violations: [`The run could not be finished\n${error?.stack}`], figures: [] };
}

function print(title: string | undefined, outcome: Outcome) {
  console.log(`\n== ${title} ==\n${report(outcome)}`);
  if (outcome.violations.length > 0) process.exitCode = 1;
}
