import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { parse } from "dotenv";
import { expect, onTestFinished, test, vi } from "vitest";
import { readConfig } from "../../src/discord/config.ts";
import { askForSettings } from "../../src/discord/first-run.ts";
import { packageFile } from "../../src/support/package-files.ts";
import { BotProcess, StandIn } from "../stand-in/index.ts";
import { open, temporaryFolder, textIn } from "../store/fixtures.ts";
import { hasScript, startWof } from "../terminal/wof-play.ts";

async function standIn() {
  const discord = await StandIn.start();
  onTestFinished(() => discord.stop());
  return discord;
}

/** Pastes the right token, in a folder that has this .env. Returns the file afterwards. */
async function firstRun(envFile: string) {
  const discord = await standIn();
  const [folder, cwd] = [temporaryFolder(), process.cwd()];
  writeFileSync(join(folder, ".env"), envFile, { mode: 0o644 });
  const stdin = new PassThrough().end(`${discord.token}\r`);
  vi.spyOn(process, "stdin", "get").mockReturnValue(stdin as never);
  vi.spyOn(process.stdout, "write").mockReturnValue(true);
  vi.spyOn(console, "log").mockReturnValue();
  process.chdir(folder);
  try {
    await askForSettings(readConfig({ ...parse(envFile), DISCORD_API_URL: discord.apiUrl }));
    expect(statSync(".env").mode & 0o777).toBe(0o600);
    return readFileSync(".env", "utf8").replace(discord.token, "TOKEN");
  } finally {
    process.chdir(cwd);
    vi.restoreAllMocks();
  }
}

test.skipIf(!hasScript)(
  "takes a token unseen, checks it, saves it with a key, and plays",
  async () => {
    const discord = await standIn();
    const ann = discord.addServer().addChannel().member("Annabelle");
    const env = { DISCORD_TOKEN: "", DISCORD_API_URL: discord.apiUrl };
    const { typeAt, ended, cwd } = startWof("start", { onTerminal: true, env });
    await typeAt("Paste the token", "a.wrong.token\r");
    await typeAt("Bot page.\r\nPaste the token", `${discord.token}\r`);
    await typeAt("Ready as", "");
    expect((await ann.command("wof start", { mode: "solo" })).text).toContain("HINT:");
    await typeAt("Ready as", "\u0003");
    const { code, out } = await ended;
    expect(code).toBe(0);

    const saved = parse(readFileSync(join(cwd, ".env")));
    expect(saved).toEqual({
      DISCORD_TOKEN: discord.token,
      STORE_KEY: expect.stringMatching(/^\w{64}$/),
    });
    expect(statSync(join(cwd, ".env")).mode & 0o777).toBe(0o600);
    expect(out).toMatch(/developers\/applications.*Keep the file safe/s);
    for (const secret of ["a.wrong.token", ...Object.values(saved)])
      expect(out).not.toContain(secret);
    expect(textIn(join(cwd, "data"))).not.toContain("Annabelle");

    await BotProcess.start(discord, { folder: cwd, env });
    expect((await ann.command("wof board")).text).toContain(ann.mention);
  },
);

test("fills in a copy of .env.example, and changes nothing else in it", async () => {
  const example = readFileSync(packageFile(".env.example"), "utf8");
  const [text, key] = (await firstRun(example)).split(/^STORE_KEY=/m);
  expect(text).toBe(example.replace("DISCORD_TOKEN=", "DISCORD_TOKEN=TOKEN"));
  expect(key).toMatch(/^\w{64}\n$/);
});

test.each(["STORE_KEY='my own sixteen letters'", "STORE_URL=redis://127.0.0.1:9"])(
  "adds no key beside %s",
  async (line) => {
    expect(await firstRun(line)).toBe(`${line}\nDISCORD_TOKEN=TOKEN\n`);
  },
);

test("invents no key for a store that is already encrypted", async () => {
  const url = `sqlite://${temporaryFolder()}/wof.sqlite`;
  await (await open(url, { key: "a key that was lost" })).close();
  expect(await firstRun(`STORE_URL=${url}\n`)).not.toContain("STORE_KEY");
});
