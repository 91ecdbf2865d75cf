import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { DiscordAPIError, HTTPError, RequestMethod } from "discord.js";
import { describe, expect, onTestFinished, test } from "vitest";
import { type TokenRequest, Transport } from "../../src/discord/delivery/transport.ts";
import { gate } from "../support/gate.ts";

/** Posts once to a server that meets each try with the next listener. */
async function post(tries: RequestListener[], more: Partial<TokenRequest> = {}) {
  const server = createServer((request, response) => tries.shift()?.(request, response));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  const api = `http://127.0.0.1:${(server.address() as AddressInfo).port}/api`;
  return new Transport({ api, timeout: 1000 }).send({
    method: RequestMethod.Post,
    route: "/webhooks/1/token",
    query: "wait=true",
    message: { body: { content: "café" } },
    isFirst: true,
    ...more,
  });
}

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
    expect(await post([...faults, echo], { isFirst })).toEqual(ECHOED);
  });

  test("waits out a 429", async () => {
    let allowedAt = 0;
    const limit: RequestListener = (_, response) => {
      allowedAt = Date.now() + 150;
      response.writeHead(429, { "Retry-After": "0.2" }).end();
    };
    const strict: RequestListener = (request, response) =>
      Date.now() < allowedAt ? response.writeHead(400).end() : echo(request, response);
    expect(await post([limit, strict], { isFirst })).toEqual(ECHOED);
  });

  test("is given up on after four tries", async () => {
    const failure = await post([down, down, down, down, echo], { isFirst }).catch((error) => error);
    expect(failure).toBeInstanceOf(HTTPError);
    expect(failure).toMatchObject({ status: 503 });
    await expect(post([reset, reset, reset, reset, echo], { isFirst })).rejects.toMatchObject({
      code: "ECONNRESET",
    });
  });

  test("fails with Discord's error code", async () => {
    const refuse: RequestListener = (_, response) =>
      response.writeHead(404, JSON_TYPE).end('{"code":10015,"message":"Unknown Webhook"}');
    const failure = await post([refuse, echo], { isFirst }).catch((error) => error);
    expect(failure).toBeInstanceOf(DiscordAPIError);
    expect(failure).toMatchObject({ status: 404, code: 10015, message: "Unknown Webhook" });
  });

  test("can be called off while it waits for its answer", async () => {
    const stop = new AbortController();
    const sending = post([() => stop.abort(), echo], { isFirst, signal: stop.signal });
    await expect(sending).rejects.toMatchObject({ name: "AbortError" });
  });
});

test("an empty answer is no error", async () => {
  expect(await post([(_, response) => response.writeHead(204).end()])).toBeUndefined();
});

test("a proxy's page is not taken for Discord's refusal", async () => {
  const page: RequestListener = (_, response) =>
    response.writeHead(403, { "content-type": "text/html" }).end("<h1>Blocked</h1>");
  await expect(post([page])).rejects.toBeInstanceOf(HTTPError);
});

test("a first request that hangs is dropped, and not sent again", async () => {
  const { passed: closed, open } = gate();
  const tries: RequestListener[] = [(request) => request.socket.on("close", () => open()), echo];
  await expect(post(tries)).rejects.toMatchObject({ code: "UND_ERR_HEADERS_TIMEOUT" });
  await closed;
  expect(tries).toEqual([echo]);
});

test("a large file is given longer than other requests, and is sent once", async () => {
  const slow: RequestListener = (request, response) => {
    request.resume();
    setTimeout(() => response.writeHead(200, JSON_TYPE).end('{"try":1}'), 1500);
  };
  const message = { body: {}, files: [{ name: "pack.txt", data: Buffer.alloc(2_000_000) }] };
  expect(await post([slow, (_, response) => response.writeHead(400).end()], { message })).toEqual({
    try: 1,
  });
});
