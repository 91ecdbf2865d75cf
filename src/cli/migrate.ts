import { Command } from "commander";

export function migrateCommand(): Command {
  return new Command("migrate")
    .description("copy every record from one store to another; stop the bot first")
    .argument("<from_url>", "the store to read, such as sqlite://data/wof.sqlite")
    .argument("<to_url>", "the store to fill, such as redis://127.0.0.1:6379")
    .action(async (fromUrl: string, toUrl: string) => {
      const { migrate } = await import("../store/migrate.ts");
      const { from, to, records, copied } = await migrate(fromUrl, toUrl);
      const earlier = copied < records ? ` (${records - copied} already there)` : "";
      const noun = copied === 1 ? "record" : "records";
      console.log(`Copied ${copied} ${noun} from ${from} to ${to}${earlier}.`);
      console.log("The two stores match. Set STORE_URL to the new one before starting the bot.");
    });
}
