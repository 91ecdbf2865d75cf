import { execSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { DailyBackups } from "../../src/store/daily-backups.ts";
import { put } from "../../src/store/record.ts";
import { MINUTE } from "../../src/support/time.ts";
import { moneyOf, openRoom } from "../wire/room.ts";
import { manual, notes, open, temporaryFolder, textIn } from "./fixtures.ts";

const KEY = "sixteen letters!";
const note = notes.at("1");

async function storeWithBackups(...names: string[]) {
  vi.useFakeTimers({ now: Date.UTC(2027, 2, 10, 12), toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  const path = join(temporaryFolder(), "wof.sqlite");
  const store = await open(`sqlite://${path}`);
  await store.commit([put(note, "Rumpelstiltskin")]);
  await store.close();
  const folder = join(path, "..", "daily-backups");
  mkdirSync(folder);
  for (const name of names) writeFileSync(join(folder, name), "");
  return { path, folder };
}

it("keeps a week, and clears up after an interrupted backup, but deletes nothing else", async () => {
  const kept = ["mine.sqlite", "other-2020-01-01.sqlite", "wof-2027-03-04.sqlite"];
  const gone = ["wof-2027-03-03.sqlite", "wof-2027-03-09.sqlite.0a1b2c3d.partial"];
  const { path, folder } = await storeWithBackups(...kept, ...gone);
  await new DailyBackups(path, undefined, 7).update();
  expect(readdirSync(folder)).toEqual([...kept, "wof-2027-03-10.sqlite"]);
  expect(statSync(join(folder, "wof-2027-03-10.sqlite")).mode & 0o777).toBe(0o600);
  await new DailyBackups(path, undefined, 1).update();
  expect(readdirSync(folder)).not.toContain("wof-2027-03-04.sqlite");
});

it("deletes none while the store is damaged, or once they are turned off", async () => {
  const { path, folder } = await storeWithBackups("wof-2027-01-01.sqlite");
  await new DailyBackups(path, undefined, 0).update();
  writeFileSync(path, readFileSync(path).fill(0xff, 4096));
  await expect(new DailyBackups(path, undefined, 7).update()).rejects.toThrow("is damaged");
  expect(readdirSync(folder)).toEqual(["wof-2027-01-01.sqlite"]);
});

it("encrypts those from before there was a key", async () => {
  const { path, folder } = await storeWithBackups();
  await new DailyBackups(path, undefined, 7).update();
  expect(textIn(folder)).toContain("Rumpelstiltskin");
  await new DailyBackups(path, KEY, 7).encryptPlain();
  expect(textIn(folder)).not.toContain("Rumpelstiltskin");
  const backup = await open(`sqlite://${folder}/wof-2027-03-10.sqlite`, { key: KEY });
  expect(await backup.read(note)).toBe("Rumpelstiltskin");
});

it("is made by the running bot, and the manual's commands restore a game from it", async () => {
  const { discord, channel, bot, ann, startClassic } = await openRoom({
    puzzles: { THING: "TEAPOT" },
    env: { STORE_KEY: KEY },
  });
  await startClassic();
  await ann.press("2 Spin");
  await ann.pick("T");
  await discord.passTime(MINUTE);
  await ann.press("2 Spin");
  await ann.pick("P");
  await bot.kill();
  expect(textIn(bot.folder)).not.toContain("TEAPOT");

  const [, commands = ""] = /## Restore.*?```sh\n(.*?)```/s.exec(manual()) ?? [];
  execSync(`set -e\n${commands}`, { cwd: bot.folder });
  await bot.restart();
  await ann.command("wof board");
  expect(moneyOf(channel, ann)?.[0]).toBe("$1,000");
  expect((await ann.command("solve", { answer: "teapot" })).text).toContain("solved it");
});
