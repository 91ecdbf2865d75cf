import { Command } from "commander";

export function backupCommand(): Command {
  return new Command("backup")
    .description("copy the SQLite store that STORE_URL names, even while the bot runs")
    .argument("<file>", "the new file to write")
    .action(async (file: string) => {
      const { loadEnvironment } = await import("./environment.ts");
      const { backUp } = await import("../store/backup.ts");
      const { readStoreConfig } = await import("../discord/config.ts");
      const { storeUrl, storeKey } = readStoreConfig(loadEnvironment());
      const { from, to } = await backUp(storeUrl, file, storeKey);
      console.log(`Backed up ${from} to ${to}.`);
      if (storeKey) console.log("The backup is encrypted with STORE_KEY.");
    });
}
