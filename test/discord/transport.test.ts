import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { DiscordAPIError, HTTPError, RequestMethod } from "discord.js";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { ApiClient, RateLimited } from "../../src/discord/delivery/api-client.ts";
import { Channels, mayHaveArrived, Webhook } from "../../src/discord/delivery/sending.ts";
import { type TokenRequest, Transport } from "../../src/discord/delivery/transport.ts";
import { gate } from "../support/gate.ts";

/** Clients of a server that meets each request with the next of `tries`. */
async function connect(tries: RequestListener[]) {
  const server = createServer((request, response) => tries.shift()?.(request, response));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const api = `http://127.0.0.1:${(server.address() as AddressInfo).port}/api`;
  const rest = new ApiClient({ api }).setToken("bot-token");
  const transport = new Transport(rest);
  const send = (more: Partial<TokenRequest> = {}) =>
    transport.send({
      method: RequestMethod.Patch,
      route: "/webhooks/1/token",
      query: new URLSearchParams("wait=true"),
      message: { body: { content: "café" } },
      isFirst: true,
      ...more,
    });
  return { server, rest, transport, send };
}

async function send(tries: RequestListener[], more?: Partial<TokenRequest>) {
  return (await connect(tries)).send(more);
}

const errorOf = (sending: Promise<unknown>) =>
  sending.then(
    () => expect.unreachable(),
    (error) => error,
  );

const JSON_TYPE = { "CONTENT-type": "application/json" };
const echo: RequestListener = async (request, response) => {
  const { url, headers } = request;
  const seen = JSON.stringify({
    url,
    type: headers["content-type"],
    agent: headers["user-agent"]?.split(" ")[0],
    authorization: headers.authorization,
    body: JSON.parse(await text(request)),
  });
  response.writeHead(200, JSON_TYPE).write(seen.slice(0, 10));
  response.end(seen.slice(10));
};
const ECHOED = {
  url: "/api/v10/webhooks/1/token?wait=true",
  type: "application/json",
  agent: "DiscordBot",
  body: { content: "café" },
};
const down: RequestListener = (_, response) => response.writeHead(503).end();
const reset: RequestListener = (request) => request.socket.resetAndDestroy();
const banned: RequestListener = (_, response) => response.writeHead(429).end();
const limitedFor =
  (seconds: number): RequestListener =>
  (_, response) =>
    response.writeHead(429, { "Retry-After": seconds, "X-RateLimit-Scope": "user" }).end();
const unknownWebhook: RequestListener = (_, response) =>
  response.writeHead(404, JSON_TYPE).end('{"code":10015,"message":"Unknown Webhook"}');

// The same cases on both ways, so that they fail if discord.js comes to treat one differently.
describe.each([
  ["straight to undici", true],
  ["through discord.js", false],
])("a request sent %s", (_, isFirst) => {
  test.each<[string, RequestListener[]]>([
    ["at once", []],
    ["after three 503s", [down, down, down]],
    ["after a reset", [reset]],
  ])("gets its answer %s", async (_, faults) => {
    expect(await send([...faults, echo], { isFirst })).toEqual(ECHOED);
  });

  test("waits out a 429", async () => {
    let allowedAt = 0;
    const limit: RequestListener = (request, response) => {
      allowedAt = Date.now() + 150;
      limitedFor(0.2)(request, response);
    };
    const strict: RequestListener = (request, response) =>
      Date.now() < allowedAt ? response.writeHead(400).end() : echo(request, response);
    expect(await send([limit, strict], { isFirst })).toEqual(ECHOED);
  });

  test("fails at once if a 429's wait would pass its deadline, and so does the next", async () => {
    const tries = [limitedFor(9), echo];
    const { send } = await connect(tries);
    expect(await errorOf(send({ isFirst }))).toBeInstanceOf(RateLimited);
    expect(await errorOf(send({ isFirst }))).toBeInstanceOf(RateLimited);
    expect(tries).toEqual([echo]);
  });

  test("is not sent again once its token has expired", async () => {
    const tries = [limitedFor(1), echo];
    const error = await errorOf(send(tries, { isFirst, expiresAt: Date.now() + 500 }));
    expect([mayHaveArrived(error), tries]).toEqual([false, [echo]]);
  });

  test("is not tried again if the machine sleeps past its deadline", async () => {
    const now = Date.now;
    const thenSleep: RequestListener = (request, response) => {
      down(request, response);
      setTimeout(() => vi.spyOn(Date, "now").mockImplementation(() => now() + 3_600_000), 20);
    };
    onTestFinished(() => void vi.restoreAllMocks());
    const tries = [down, down, thenSleep, echo];
    const error = await errorOf(send(tries, { isFirst }));
    expect([mayHaveArrived(error), tries]).toEqual([true, [echo]]);
  });

  test("is never sent after it is cancelled during a 429's wait", async () => {
    const stop = new AbortController();
    const limit: RequestListener = (request, response) => {
      limitedFor(0.5)(request, response);
      setTimeout(() => stop.abort(), 200);
    };
    const tries = [limit, echo];
    expect(mayHaveArrived(await errorOf(send(tries, { isFirst, signal: stop.signal })))).toBe(
      false,
    );
    await sleep(600);
    expect(tries).toEqual([echo]);
  });

  test("is given up on after four tries", async () => {
    const { cause } = await errorOf(send([down, down, down, down, echo], { isFirst }));
    expect(cause).toBeInstanceOf(HTTPError);
    expect(cause).toMatchObject({ status: 503 });
    await expect(send([reset, reset, reset, reset, echo], { isFirst })).rejects.toMatchObject({
      cause: { code: "ECONNRESET" },
    });
  });

  test.each([
    ["503", down],
    ["reset", reset],
  ])("is not repeated after a %s if that could post twice in public", async (_, fault) => {
    const tries = [fault, echo];
    const error = await errorOf(send(tries, { isFirst, method: RequestMethod.Post }));
    expect([mayHaveArrived(error), tries]).toEqual([true, [echo]]);

    const message = { body: { content: "only you", flags: 64 } };
    const sending = send([fault, echo], { isFirst, method: RequestMethod.Post, message });
    expect(await sending).toMatchObject(message);
  });

  test("has certainly not arrived if it could not connect", async () => {
    const { server, send } = await connect([]);
    await once(server.close(), "close");
    const error = await errorOf(send({ isFirst, method: RequestMethod.Post }));
    expect([error.code, mayHaveArrived(error)]).toEqual(["ECONNREFUSED", false]);
  });

  test("fails with Discord's error code", async () => {
    const error = await errorOf(send([unknownWebhook, echo], { isFirst }));
    expect(error).toBeInstanceOf(DiscordAPIError);
    expect(error).toMatchObject({ status: 404, code: 10015, message: "Unknown Webhook" });
  });

  test("can be cancelled while it waits for its answer", async () => {
    const stop = new AbortController();
    const error = await errorOf(send([() => stop.abort(), echo], { isFirst, signal: stop.signal }));
    expect([error.cause.name, mayHaveArrived(error)]).toEqual(["AbortError", true]);
  });

  test("is aborted at its deadline if it hangs, and not sent again", async () => {
    const { passed: closed, open } = gate();
    const tries: RequestListener[] = [(request) => request.socket.on("close", () => open()), echo];
    await expect(send(tries, { isFirst, timeoutMs: 500 })).rejects.toThrow("within 500 ms");
    await closed;
    expect(tries).toEqual([echo]);
  });

  test("pauses all requests on a ban, for longer each time, until one gets through", async () => {
    vi.useFakeTimers({ toFake: ["Date"] });
    onTestFinished(() => void vi.useRealTimers());
    const tries = [...Array(8).fill(banned), echo, banned];
    const { rest, send } = await connect(tries);
    const pauses: number[] = [];
    rest.ban.on("paused", (ms) => pauses.push(ms / 1000));

    for (let round = 0; round < 8; round++) {
      expect(await errorOf(send({ isFirst }))).toBeInstanceOf(RateLimited);
      await errorOf(send({ isFirst, route: "/webhooks/1/other" }));
      await errorOf(rest.request({ method: RequestMethod.Get, fullRoute: "/x", timeoutMs: 1000 }));
      expect(tries).toHaveLength(9 - round);
      vi.setSystemTime(rest.ban.pausedUntil);
    }
    expect(await send({ isFirst })).toEqual(ECHOED);
    await errorOf(send({ isFirst }));
    expect(pauses).toEqual([5, 10, 20, 40, 80, 160, 300, 300, 5]);
  });
});

test("a ban that names its length is waited out in full", async () => {
  const page: RequestListener = (_, response) =>
    response.writeHead(429, { "Retry-After": 3600 }).end("<h1>Error 1015</h1>");
  const { rest } = await connect([page]);
  await expect(rest.get("/gateway/bot")).rejects.toThrow("3600 seconds");
  expect(rest.ban.pausedUntil).toBeGreaterThan(Date.now() + 3_500_000);
});

test("the bot's own post is repeated with the same nonce", async () => {
  const nonces: string[] = [];
  const record =
    (status: number): RequestListener =>
    async (request, response) => {
      nonces.push(JSON.parse(await text(request)).nonce);
      response.writeHead(status, JSON_TYPE).end('{"id":"7","content":"hi"}');
    };
  const { rest } = await connect([record(502), record(200)]);
  expect(await new Channels(rest).send("1", { content: "hi" }, "n")).toBe("7");
  expect(nonces).toEqual(["n", "n"]);
});

test("a token that Discord has rejected is not used again", async () => {
  const tries = [unknownWebhook, echo];
  const webhook = new Webhook((await connect(tries)).transport, "1", "token");
  await errorOf(webhook.followUp({ body: {} }));
  await errorOf(webhook.edit(undefined, { body: {} }));
  expect([webhook.isAlive, tries]).toEqual([false, [echo]]);
});

test("an empty answer is no error", async () => {
  expect(await send([(_, response) => response.writeHead(204).end()])).toBeUndefined();
});

test("a proxy's page is not taken for Discord's refusal", async () => {
  const page: RequestListener = (_, response) =>
    response.writeHead(403, { "content-type": "text/html" }).end("<h1>Blocked</h1>");
  await expect(send([page])).rejects.toBeInstanceOf(HTTPError);
});

test("a large file is given longer than other requests, and is sent once", async () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const slow: RequestListener = (request, response) =>
    request.resume().on("end", () => {
      vi.advanceTimersByTime(30_000);
      setImmediate(() => response.writeHead(200, JSON_TYPE).end('{"try":1}'));
    });
  const message = { body: {}, files: [{ name: "pack.txt", data: Buffer.alloc(2_000_000) }] };
  expect(await send([slow, down], { message })).toEqual({ try: 1 });
});
