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
  [{ LOG_LEVEL: "DEBUG" }, { logLevel: "debug" }],
])("reads %j", (environment, expected) => {
  expect(readConfig(environment)).toMatchObject(expected);
});

test.each([
  ["DISCORD_TOKEN", "hunter2 hunter2"],
  ["DISCORD_API_URL", "hunter2"],
  ["STORE_URL", "hunter2"],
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
