import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { readConfig } from "../../src/discord/config.ts";
import { packageFile } from "../../src/support/package-files.ts";

const SCREEN_PORT = "8080";

it.each([
  [{}, null],
  [{ SCREEN_PORT }, { port: 8080, host: "127.0.0.1", url: "http://127.0.0.1:8080" }],
  [
    { SCREEN_PORT, SCREEN_HOST: "::1" },
    { port: 8080, host: "::1", url: "http://[::1]:8080" },
  ],
  [
    { SCREEN_PORT, SCREEN_HOST: "0.0.0.0", SCREEN_URL: "https://Example.com/wheel/" },
    { port: 8080, host: "0.0.0.0", url: "https://example.com/wheel" },
  ],
])("reads the screen's settings %j", (environment, screen) => {
  expect(readConfig(environment).screen).toEqual(screen);
});

it.each([
  [undefined, 7],
  ["0", 0],
  [" 30 ", 30],
])("reads BACKUP_DAYS=%j", (BACKUP_DAYS, days) => {
  expect(readConfig({ BACKUP_DAYS }).backupDays).toBe(days);
});

it.each([
  [{ SCREEN_PORT: "0" }, "SCREEN_PORT must be a port"],
  [{ SCREEN_URL: "https://example.com" }, "SCREEN_PORT must be set too"],
  [{ SCREEN_PORT, HEALTH_PORT: "8080" }, "SCREEN_PORT must be different"],
  [{ SCREEN_PORT, SCREEN_HOST: "localhost:8080" }, "SCREEN_HOST must be a host name"],
  [{ SCREEN_PORT, SCREEN_HOST: "0.0.0.0" }, "SCREEN_URL must be set"],
  [{ SCREEN_PORT, SCREEN_URL: "example.com" }, "SCREEN_URL must be an address"],
  [{ SCREEN_PORT, SCREEN_URL: "https://me:secret@example.com" }, "SCREEN_URL must have no"],
  [{ BACKUP_DAYS: "-1" }, "BACKUP_DAYS must be a number of days"],
])("refuses %j", (environment, message) => {
  expect(() => readConfig(environment)).toThrow(message);
});

it("accepts every example in .env.example", () => {
  const text = readFileSync(packageFile(".env.example"), "utf8");
  const examples = [...text.matchAll(/^(?:# )?([A-Z_]+)=(.*)$/gm)].map((match) => match.slice(1));
  expect(readConfig(Object.fromEntries(examples)).screen?.url).toBe("https://wheel.example.com");
});
