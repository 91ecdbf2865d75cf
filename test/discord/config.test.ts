import { expect, test } from "vitest";
import { readConfig } from "../../src/discord/config.ts";
import { SetupError } from "../../src/support/setup-error.ts";

test("a blank setting takes its default", () => {
  expect(
    readConfig({ DISCORD_TOKEN: " ", STORE_URL: "", SHARDS: "", HEALTH_PORT: "" }),
  ).toMatchObject({
    token: undefined,
    storeUrl: "sqlite://data/wof.sqlite",
    apiUrl: undefined,
    shards: undefined,
    health: undefined,
    logLevel: "info",
  });
});

test.each([
  [{ DISCORD_TOKEN: " Bot a.b.c " }, { token: "a.b.c" }],
  [{ DISCORD_API_URL: "http://127.0.0.1:8080/api/v10/" }, { apiUrl: "http://127.0.0.1:8080/api" }],
  [
    { SHARDS: "0, 1,1", SHARD_COUNT: "4" },
    { shards: [0, 1], shardCount: 4 },
  ],
  [{ HEALTH_PORT: "9000" }, { health: { host: "127.0.0.1", port: 9000 } }],
  [{ STORE_KEY: " sixteen letters! " }, { storeKey: "sixteen letters!" }],
  [{ PRIVACY_URL: "https://example.com/a b" }, { privacyUrl: "https://example.com/a%20b" }],
  [{ REDIS_ALLOW_DATA_LOSS: "Yes" }, { allowRedisDataLoss: true }],
  [{ LOG_LEVEL: "DEBUG" }, { logLevel: "debug" }],
])("reads %j", (environment, expected) => {
  expect(readConfig(environment)).toMatchObject(expected);
});

test.each([
  ["DISCORD_TOKEN", "hunter2 hunter2"],
  ["DISCORD_API_URL", "hunter2"],
  ["STORE_URL", "hunter2"],
  ["STORE_KEY", "hunter2"],
  ["PRIVACY_URL", "hunter2"],
  ["PRIVACY_URL", "mailto:hunter2@example.com"],
  ["PRIVACY_URL", `https://example.com/${"hunter2".repeat(80)}`],
  ["REDIS_ALLOW_DATA_LOSS", "hunter2"],
  ["SHARDS", "0-hunter2"],
  ["SHARD_COUNT", "0"],
  ["HEALTH_PORT", "65536"],
  ["LOG_LEVEL", "hunter2"],
])("a bad %s is named, and its value is not printed", (name, value) => {
  const read = () => readConfig({ [name]: value });
  expect(read).toThrow(SetupError);
  expect(read).toThrow(name);
  expect(read).not.toThrow("hunter2");
});

test("a shard must be below the count", () => {
  expect(() => readConfig({ SHARDS: "2", SHARD_COUNT: "2" })).toThrow("from 0 to 1");
});

test("a key is refused with Redis, which it would not encrypt", () => {
  const environment = { STORE_URL: "redis://127.0.0.1", STORE_KEY: "sixteen letters!" };
  expect(() => readConfig(environment)).toThrow("STORE_KEY encrypts only SQLite");
});

test("a bad STORE_URL is named when a key is set too", () => {
  const read = () => readConfig({ STORE_URL: "hunter2", STORE_KEY: "sixteen letters!" });
  expect(read).toThrow("STORE_URL is not valid");
});
