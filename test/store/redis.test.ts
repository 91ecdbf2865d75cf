import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { describe, expect, it, onTestFinished } from "vitest";
import { StoreUnavailable } from "../../src/store/errors.ts";
import { put, remove } from "../../src/store/record.ts";
import { redisInstalled } from "../support/redis.ts";
import { notes, open, recovery, redisFixture } from "./fixtures.ts";

const [a, b] = [notes.at("1", "a"), notes.at("1", "b")];

/** A network path to Redis that can hold back what a connection sends, and deliver it later. */
async function slowNetwork(port: number) {
  const paths: { near: Socket; far: Socket }[] = [];
  const proxy = createServer((near) => {
    const far = connect(port, "127.0.0.1");
    for (const socket of [near, far]) socket.on("error", () => {});
    near.pipe(far, { end: false }).pipe(near);
    paths.push({ near, far });
  }).listen(0, "127.0.0.1");
  await once(proxy, "listening");
  onTestFinished(() => {
    for (const socket of paths.flatMap(Object.values)) socket.destroy();
    proxy.close();
  });
  return {
    url: `redis://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    hold() {
      const { near, far } = paths.at(-1) as (typeof paths)[number];
      const held: Buffer[] = [];
      near.unpipe(far);
      near.on("data", (bytes) => held.push(bytes)).resume();
      return {
        sent: () => String(Buffer.concat(held)),
        reset: () => near.destroy(),
        async deliver() {
          far.unpipe(near).resume();
          await once(far.end(Buffer.concat(held)), "close");
        },
      };
    },
  };
}

describe.skipIf(!redisInstalled)("Redis's faults", () => {
  it("refuses while Redis is down, and resumes with its data", async () => {
    const { store, server } = await redisFixture();
    await store.commit([put(a, "kept")]);
    await server.kill();
    await expect(store.read(b)).rejects.toThrow(StoreUnavailable);
    await expect(store.commit([put(a, "refused")])).rejects.toThrow(StoreUnavailable);
    await expect(store.list({})).rejects.toThrow(StoreUnavailable);
    expect(await store.healthy()).toBe(false);
    await server.restart();
    await recovery(store);
    expect(await store.read(a)).toBe("kept");
  });

  it("gives up on a frozen Redis, and resumes when it thaws", async () => {
    const { store, server } = await redisFixture({ deadlineMs: 400 });
    server.freeze();
    await expect(store.commit([put(a, "late")])).rejects.toThrow("did not answer within 400 ms");
    await expect(store.read(b)).rejects.toThrow("yet to answer");
    server.thaw();
    await recovery(store);
    await store.commit([put(a, "later")]);
    expect(await store.read(a)).toBe("later");
  });

  it("closes while Redis is frozen", async () => {
    const { store, server } = await redisFixture({ deadlineMs: 200 });
    server.freeze();
    const refused = expect(store.commit([put(a, "x")])).rejects.toThrow(StoreUnavailable);
    await store.close();
    await refused;
  });

  it("refuses the whole of a commit when full, but still reads and removes", async () => {
    const { store, client } = await redisFixture();
    await store.commit([put(a, "kept")]);
    await client.configSet("maxmemory", "1");
    await expect(store.commit([put(b, "x"), remove(a)])).rejects.toThrow(/unavailable.*OOM/);
    expect(await store.readMany([a, b])).toEqual(["kept", undefined]);
    await store.removeServer("1");
    expect(await store.healthy()).toBe(false);
    await client.configSet("maxmemory", "0");
    await recovery(store);
    expect(await client.keys("*")).toEqual([]);
  });

  it.each(["is reset", "goes silent"])("blocks a late write whose connection %s", async (fault) => {
    const { server } = await redisFixture();
    const network = await slowNetwork(server.port);
    const store = await open(network.url, { deadlineMs: 400 });
    const stuck = network.hold();
    const refused = expect(store.commit([put(a, "stale")])).rejects.toThrow(StoreUnavailable);
    await expect.poll(stuck.sent).toContain("stale");
    if (fault === "is reset") stuck.reset();
    await refused;
    await recovery(store);
    await store.commit([put(a, "newer")]);
    await stuck.deliver();
    expect(await store.read(a)).toBe("newer");
  });

  it("reports a key of another type as corrupt, and leaves others' keys alone", async () => {
    const { store, client } = await redisFixture();
    await client.rPush(`wof:${a.key}`, "x");
    await client.set("1:note:theirs", "x");
    expect(await store.readMany([a, b])).toMatchObject([{ reason: "corrupt" }, undefined]);
    await store.removeServer("1");
    expect(await client.keys("*")).toEqual(["1:note:theirs"]);
  });
});
