import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { BotProcess, StandIn, until } from "../stand-in/index.ts";

/** Each runs before the bot, in its folder. The next file opened after a close takes its number. */
const BREAKAGES = {
  "a full disk": `fs.closeSync(1); fs.openSync("/dev/full", "w");`,
  "a pipe that nobody reads": `const reader = fs.openSync("pipe", "r+");
    fs.closeSync(1); fs.openSync("pipe", "w"); fs.closeSync(reader);`,
};

test.runIf(process.platform === "linux").each(Object.entries(BREAKAGES))(
  "the bot plays, and stops when told, with its log going to %s",
  async (_, breakage) => {
    const folder = mkdtempSync(join(tmpdir(), "wof-output-"));
    const discord = await StandIn.start();
    onTestFinished(async () => {
      await discord.stop();
      rmSync(folder, { recursive: true });
    });
    execFileSync("mkfifo", [join(folder, "pipe")]);
    const ann = discord.addServer().addChannel().member("Ann");
    const preload = `data:text/javascript,${encodeURIComponent(`import fs from "node:fs"; ${breakage}`)}`;
    const bot = BotProcess.spawn(discord, { folder, nodeArgs: ["--import", preload] });
    // Registering is logged.
    await until(() => discord.requests.some(({ method }) => method === "PUT"), undefined, 40_000);
    await discord.quiet(200);

    await ann.command("wof start", { mode: "solo" });

    expect(ann.channel.board?.block).toContain("SOLO");
    expect(await bot.stop()).toBe(0);
    expect(bot.output).toBe("");
    expect(discord.violations).toEqual([]);
  },
);
