import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import fc from "fast-check";
import { describe, expect, it, onTestFinished } from "vitest";
import { StoreUnavailable } from "../../src/store/errors.ts";
import { put } from "../../src/store/record.ts";
import { overlaps } from "../../src/store/shard-lock.ts";
import { redisInstalled } from "../support/redis.ts";
import {
  addDocumentedUser,
  notes,
  openAsBot,
  recovery,
  redisFixture,
  sqliteFixture,
} from "./fixtures.ts";

const TAKEN = "Another bot is already running";
const note = notes.at("1", "a");

async function startLockHolder(url: string) {
  const script = fileURLToPath(new URL("lock-holder.mjs", import.meta.url));
  const child = spawn(process.execPath, [script, url]);
  onTestFinished(() => void child.kill("SIGKILL"));
  let output = "";
  for (const stream of [child.stdout, child.stderr])
    stream.on("data", (text) => {
      output += text;
    });
  const says = (text: string) => expect.poll(() => output, { timeout: 60_000 }).toContain(text);
  await says("locked");
  return { child, says };
}

it("finds an overlap exactly when some server is in both sets of shards", () => {
  const share = fc.integer({ min: 1, max: 12 }).chain((shardCount) =>
    fc.record({
      shardCount: fc.constant(shardCount),
      shards: fc.uniqueArray(fc.nat(shardCount - 1), { minLength: 1, maxLength: 3 }),
    }),
  );
  const servers = Array.from({ length: 12 * 12 }, (_, server) => server);
  fc.assert(
    fc.property(share, share, (...both) => {
      const shared = servers.some((n) => both.every((it) => it.shards.includes(n % it.shardCount)));
      expect(overlaps(...both)).toBe(shared);
    }),
  );
});

for (const [name, fixture, available] of [
  ["SQLite", sqliteFixture, true],
  ["Redis", redisFixture, redisInstalled],
] as const) {
  describe.skipIf(!available)(`a second bot on ${name}`, () => {
    it("is refused and told of the first, until that is killed", async () => {
      const { url } = await fixture();
      const { child } = await startLockHolder(url);
      await expect(openAsBot(url)).rejects.toThrow(
        RegExp(`${TAKEN}.*process ${child.pid} .*0 of 1`),
      );
      child.kill("SIGKILL");
      await once(child, "exit");
      expect((await openAsBot(url)).logged).toEqual([]);
    });

    it("may run other servers, whatever its count of shards", async () => {
      const { url } = await fixture();
      const first = await openAsBot(url, [0], 2);
      await expect(openAsBot(url, [2], 4)).rejects.toThrow(
        /shard 0 of 2.*shard 2 of 4.*SHARD_COUNT/s,
      );
      await expect(openAsBot(url, [1], 3)).rejects.toThrow(TAKEN);
      await openAsBot(url, [1, 3], 4);
      await first.store.close();
      await openAsBot(url, [2], 4);
    });

    it("lets exactly one of several in when they start together", async () => {
      const { url } = await fixture();
      const starts = await Promise.allSettled([openAsBot(url), openAsBot(url), openAsBot(url)]);
      const refusals = starts.flatMap((start) => ("reason" in start ? start.reason.message : []));
      expect(refusals).toEqual([expect.stringContaining(TAKEN), expect.stringContaining(TAKEN)]);
    });
  });
}

describe("locks on SQLite", () => {
  it("hold under another name for the file", async () => {
    const { url, path } = await sqliteFixture();
    symlinkSync(path, `${path}.link`);
    await openAsBot(url);
    await expect(openAsBot(`${url}.link`)).rejects.toThrow(TAKEN);
  });

  it("are cleared away, even one that a power cut left unfinished", async () => {
    const { url, path } = await sqliteFixture();
    await (await openAsBot(url)).store.close();
    writeFileSync(`${path}-claims/torn.claim`, "x".repeat(5000));
    await (await openAsBot(url)).store.close();
    expect(readdirSync(`${path}-claims`)).toEqual(["door"]);
  });

  it("warn each of several processes that they need Redis", async () => {
    const { url } = await sqliteFixture();
    for (const shard of [0, 1]) {
      expect((await openAsBot(url, [shard], 2)).logged.join()).toContain("processes need Redis");
    }
  });
});

describe.skipIf(!redisInstalled)("locks on Redis", () => {
  it("outlast a flush, a restart and a freeze of Redis", async () => {
    const { url, server, client } = await redisFixture();
    const { store, logged } = await openAsBot(url);
    const freeze = async () => {
      const subscriptions = await client.pubSubChannels();
      server.freeze();
      await expect
        .poll(() => store.read(note).catch(String), { timeout: 20_000 })
        .toContain("not connected");
      server.thaw();
      await expect
        .poll(() => client.pubSubChannels(), { timeout: 20_000 })
        .not.toEqual(subscriptions);
    };
    for (const fault of [() => client.flushAll(), freeze, () => server.restart()]) {
      await fault();
      await recovery(store);
      await expect(openAsBot(url)).rejects.toThrow(TAKEN);
      await store.commit([put(note, "still ours")]);
    }
    expect(logged).toEqual([]);
  });

  it("keep to one database", async () => {
    const { url } = await redisFixture();
    await openAsBot(url);
    expect(await (await openAsBot(`${url}/1`)).store.healthy()).toBe(true);
  });

  it("stop a bot that finds another in its place when it reconnects", async () => {
    const fixture = await redisFixture();
    const first = await openAsBot(await addDocumentedUser(fixture));
    await fixture.client.aclSetUser("wof", "off");
    await fixture.client.sendCommand(["CLIENT", "KILL", "USER", "wof"]);
    const second = await openAsBot(`${fixture.url}/1`);
    await fixture.client.aclSetUser("wof", "on");
    await expect(first.lockLost).rejects.toThrow(TAKEN);
    await expect(first.store.commit([put(note, "first")])).rejects.toThrow(StoreUnavailable);
    await second.store.commit([put(note, "second")]);
  });

  it("pass from a bot that has gone silent, which never writes again", async () => {
    const { url } = await redisFixture();
    const { child, says } = await startLockHolder(url);
    child.kill("SIGSTOP");
    const { store } = await openAsBot(url);
    await store.commit([put(note, "successor")]);
    child.kill("SIGCONT");
    await says("took over");
    expect(await store.read(note)).toBe("successor");
  });

  it("work with the documented permissions, and give way to a warning without", async () => {
    const fixture = await redisFixture();
    const url = await addDocumentedUser(fixture);
    const first = await openAsBot(url);
    await expect(openAsBot(url)).rejects.toThrow(TAKEN);
    expect(first.logged).toEqual([]);
    await first.store.close();

    await fixture.client.aclSetUser("wof", ["resetchannels", "-subscribe", "-publish", "-pubsub"]);
    const { store, logged } = await openAsBot(url);
    await store.commit([put(note, "x")]);
    expect(logged).toEqual([expect.stringContaining("Nothing stops a second bot")]);
  });
});
