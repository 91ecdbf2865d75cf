import { Command } from "commander";

export function migrateCommand(): Command {
  return new Command("migrate")
    .description("copy every record from one store to another; stop the bot first")
    .argument("<from_url>", "the store to read, such as sqlite://data/wof.sqlite")
    .argument("<to_url>", "the store to fill, such as redis://127.0.0.1:6379")
    .option("--decrypt", "do not encrypt the new SQLite store with STORE_KEY")
    .action(async (fromUrl: string, toUrl: string, { decrypt }: { decrypt?: true }) => {
      const { loadEnvironment } = await import("./environment.ts");
      const { readStoreConfig } = await import("../discord/config.ts");
      const { migrate } = await import("../store/migrate.ts");
      const { storeKey } = readStoreConfig({ STORE_KEY: loadEnvironment().STORE_KEY });
      const keys = { fromKey: storeKey, toKey: decrypt ? undefined : storeKey };
      const { from, to, records, copied } = await migrate(fromUrl, toUrl, keys);
      const earlier = copied < records ? ` (${records - copied} already there)` : "";
      const noun = copied === 1 ? "record" : "records";
      console.log(`Copied ${copied} ${noun} from ${from} to ${to}${earlier}.`);
      console.log("The two stores match. Set STORE_URL to the new one before starting the bot.");
      console.log("Delete the old store once the bot runs: nothing will be erased from it.");
    });
}
