import { chmodSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { openStore } from "../../src/store/open.ts";
import { put } from "../../src/store/record.ts";
import { SetupError } from "../../src/support/setup-error.ts";
import { redisInstalled, startRedis } from "../support/redis.ts";
import { notes, open, redisPlace, temporaryFolder } from "./fixtures.ts";

async function refusal(url: string) {
  const error = await openStore(url, { deadlineMs: 500 }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(SetupError);
  expect(error.message).not.toContain("hunter2");
  return error.message;
}

it("creates the folders of a path relative to the working folder", async () => {
  const path = join(temporaryFolder(), "new folder", "data", "wof.sqlite");
  await open(`sqlite://${relative(process.cwd(), path)}`);
  expect(existsSync(path)).toBe(true);
});

it.each([
  ["", "must begin with"],
  ["data/wof.sqlite", "must begin with"],
  ["postgres://me:hunter2@127.0.0.1/wof", "must begin with"],
  ["sqlite://", "must name a file"],
  ["sqlite://:memory:", "must name a file"],
  ["redis://", "has the form"],
  ["redis://:hunter2/x@127.0.0.1", "Percent-encode"],
  ["redis://:hunter2%@127.0.0.1", "Percent-encode"],
])("refuses the URL %j", async (url, fix) => {
  expect(await refusal(url)).toContain(fix);
});

it("refuses a file that is not a database, and leaves it alone", async () => {
  const folder = temporaryFolder();
  const path = join(folder, "letter.txt");
  writeFileSync(path, "Dear Ann");
  expect(await refusal(`sqlite://${path}`)).toContain("not a database");
  expect(await refusal(`sqlite://${path}/wof.sqlite`)).toContain("Cannot write");
  expect(await refusal(`sqlite://${folder}`)).toContain("Check that it is a file");
  expect(readFileSync(path, "utf8")).toBe("Dear Ann");
});

it.skipIf(process.getuid?.() === 0)("refuses a folder that it may not write to", async () => {
  const folder = temporaryFolder();
  chmodSync(folder, 0o500);
  expect(await refusal(`sqlite://${folder}/wof.sqlite`)).toContain("Cannot write");
});

describe.skipIf(!redisInstalled)("opening Redis", () => {
  async function redis(settings?: Record<string, string>) {
    const server = await startRedis(settings);
    onTestFinished(() => server.stop());
    return server;
  }

  it("names a server that is frozen or down, without the password", async () => {
    const server = await redis();
    const address = `127.0.0.1:${server.port}`;
    server.freeze();
    expect(await refusal(`redis://:hunter2@${address}`)).toContain(address);
    await server.kill();
    expect(await refusal(`redis://:hunter2@${address}`)).toContain("ECONNREFUSED");
    expect(await refusal(`rediss://:hunter2@${address}`)).toContain("Check that it is running");
  });

  it("does not repeat a password that Redis quotes back", async () => {
    const { port } = await redis({ "rename-command": "AUTH SIGN-IN" });
    expect(await refusal(`redis://:hunter2@127.0.0.1:${port}`)).toContain("unknown command");
  });

  it("works with the documented permissions, and names a lack of them", async () => {
    const { client, server } = await redisPlace();
    const page = readFileSync(new URL("../../docs/storage.md", import.meta.url), "utf8");
    const rule = /^ACL SETUSER wof .*$/m.exec(page)?.[0] ?? "";
    await client.sendCommand(rule.replace("PASSWORD", "hunter2").split(" "));
    const url = `redis://wof:hunter2@127.0.0.1:${server.port}/1`;
    const store = await open(url);
    await store.commit([put(notes.at("1"), "x")]);
    expect(await store.readMany([notes.at("1"), notes.at("2")])).toEqual(["x", undefined]);
    await store.removeServer("1");
    await client.aclSetUser("wof", "-eval");
    expect(await refusal(url)).toContain("permissions in docs/storage.md");
  });

  it("needs the right password, and keeps to the URL's database", async () => {
    const { url, port } = await redis({ requirepass: "a/b" });
    expect(await refusal(url)).toContain("Check the user and password");
    expect(await refusal(`redis://:hunter2@127.0.0.1:${port}`)).toContain("user and password");
    const [first, second] = [1, 2].map((number) => `redis://:a%2Fb@127.0.0.1:${port}/${number}`);
    await (await open(String(first))).commit([put(notes.at("1"), "x")]);
    expect(await (await open(String(second))).serverIds()).toEqual([]);
  });
});
