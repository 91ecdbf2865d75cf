import { Command } from "commander";

export function backupCommand(): Command {
  return new Command("backup")
    .description("copy the SQLite store that STORE_URL names, even while the bot runs")
    .argument("<file>", "the new file to write")
    .action(async (file: string) => {
      const { loadEnvironment } = await import("./environment.ts");
      const { backUp } = await import("../store/backup.ts");
      const { DEFAULT_STORE_URL } = await import("../store/location.ts");
      const { from, to } = await backUp(
        loadEnvironment().STORE_URL?.trim() || DEFAULT_STORE_URL,
        file,
      );
      console.log(`Backed up ${from} to ${to}.`);
    });
}
