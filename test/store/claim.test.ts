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
import { addDocumentedUser, claim, notes, recovery, redisPlace, sqlitePlace } from "./fixtures.ts";

const TAKEN = "Another bot is already running";
const note = notes.at("1", "a");

async function claimant(url: string) {
  const script = fileURLToPath(new URL("claimant.ts", import.meta.url));
  const child = spawn(process.execPath, ["--import", "tsx", script, url]);
  onTestFinished(() => void child.kill("SIGKILL"));
  let output = "";
  for (const stream of [child.stdout, child.stderr])
    stream.on("data", (text) => {
      output += text;
    });
  const says = (text: string) => expect.poll(() => output, { timeout: 60_000 }).toContain(text);
  await says("claimed");
  return { child, says };
}

it("finds an overlap just when some server is in both shares", () => {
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

for (const [name, place, available] of [
  ["SQLite", sqlitePlace, true],
  ["Redis", redisPlace, redisInstalled],
] as const) {
  describe.skipIf(!available)(`a second bot on ${name}`, () => {
    it("is refused and told of the first, until that is killed", async () => {
      const { url } = await place();
      const { child } = await claimant(url);
      await expect(claim(url)).rejects.toThrow(RegExp(`${TAKEN}.*process ${child.pid} .*0 of 1`));
      child.kill("SIGKILL");
      await once(child, "exit");
      expect((await claim(url)).logged).toEqual([]);
    });

    it("may run other servers, whatever its count of shards", async () => {
      const { url } = await place();
      const first = await claim(url, [0], 2);
      await expect(claim(url, [2], 4)).rejects.toThrow(/shard 0 of 2.*shard 2 of 4.*SHARD_COUNT/s);
      await expect(claim(url, [1], 3)).rejects.toThrow(TAKEN);
      await claim(url, [1, 3], 4);
      await first.store.close();
      await claim(url, [2], 4);
    });

    it("lets exactly one of several in when they start together", async () => {
      const { url } = await place();
      const starts = await Promise.allSettled([claim(url), claim(url), claim(url)]);
      const refusals = starts.flatMap((start) => ("reason" in start ? start.reason.message : []));
      expect(refusals).toEqual([expect.stringContaining(TAKEN), expect.stringContaining(TAKEN)]);
    });
  });
}

describe("claims on SQLite", () => {
  it("hold under another name for the file", async () => {
    const { url, path } = await sqlitePlace();
    symlinkSync(path, `${path}.link`);
    await claim(url);
    await expect(claim(`${url}.link`)).rejects.toThrow(TAKEN);
  });

  it("are cleared away, even one that a power cut left unfinished", async () => {
    const { url, path } = await sqlitePlace();
    await (await claim(url)).store.close();
    writeFileSync(`${path}-claims/torn.claim`, "x".repeat(5000));
    await (await claim(url)).store.close();
    expect(readdirSync(`${path}-claims`)).toEqual(["door"]);
  });

  it("warn each of several processes that they need Redis", async () => {
    const { url } = await sqlitePlace();
    for (const shard of [0, 1]) {
      expect((await claim(url, [shard], 2)).logged.join()).toContain("processes need Redis");
    }
  });
});

describe.skipIf(!redisInstalled)("claims on Redis", () => {
  it("outlast a flush, a restart and a freeze of Redis", async () => {
    const { url, server, client } = await redisPlace();
    const { store, logged } = await claim(url);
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
      await expect(claim(url)).rejects.toThrow(TAKEN);
      await store.commit([put(note, "still ours")]);
    }
    expect(logged).toEqual([]);
  });

  it("keep to one database", async () => {
    const { url } = await redisPlace();
    await claim(url);
    expect(await (await claim(`${url}/1`)).store.healthy()).toBe(true);
  });

  it("stop a bot that finds another in its place when it reconnects", async () => {
    const place = await redisPlace();
    const first = await claim(await addDocumentedUser(place));
    await place.client.aclSetUser("wof", "off");
    await place.client.sendCommand(["CLIENT", "KILL", "USER", "wof"]);
    const second = await claim(`${place.url}/1`);
    await place.client.aclSetUser("wof", "on");
    await expect(first.evicted).rejects.toThrow(TAKEN);
    await expect(first.store.commit([put(note, "first")])).rejects.toThrow(StoreUnavailable);
    await second.store.commit([put(note, "second")]);
  });

  it("pass from a bot that has gone silent, which never writes again", async () => {
    const { url } = await redisPlace();
    const { child, says } = await claimant(url);
    child.kill("SIGSTOP");
    const { store } = await claim(url);
    await store.commit([put(note, "successor")]);
    child.kill("SIGCONT");
    await says("took over");
    expect(await store.read(note)).toBe("successor");
  });

  it("work with the documented permissions, and give way to a warning without", async () => {
    const place = await redisPlace();
    const url = await addDocumentedUser(place);
    const first = await claim(url);
    await expect(claim(url)).rejects.toThrow(TAKEN);
    expect(first.logged).toEqual([]);
    await first.store.close();

    await place.client.aclSetUser("wof", ["resetchannels", "-subscribe", "-publish", "-pubsub"]);
    const { store, logged } = await claim(url);
    await store.commit([put(note, "x")]);
    expect(logged).toEqual([expect.stringContaining("Nothing stops a second bot")]);
  });
});
