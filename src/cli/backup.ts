import { Command } from "commander";

export function backupCommand(): Command {
  return new Command("backup")
    .description("copy the SQLite store that STORE_URL names, even while the bot runs")
    .argument("<file>", "the new file to write")
    .action(async (file: string) => {
      const { config } = await import("dotenv");
      const { backUp } = await import("../store/backup.ts");
      const { DEFAULT_STORE_URL } = await import("../store/location.ts");
      config({ quiet: true });
      const { from, to } = await backUp(process.env.STORE_URL?.trim() || DEFAULT_STORE_URL, file);
      console.log(`Backed up ${from} to ${to}.`);
    });
}
