import { once } from "node:events";
import { readdir, readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { extname, join } from "node:path";
import { messageOf } from "../support/error-message.ts";
import type { Log } from "../support/log.ts";
import { packageFile } from "../support/package-files.ts";
import { SetupError } from "../support/setup-error.ts";

const PAGE_FOLDER = packageFile("dist/page");
const TYPES: Readonly<Record<string, string>> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".svg": "image/svg+xml",
  ".ttf": "font/ttf",
  ".txt": "text/plain; charset=utf-8",
};

/** An address holds a secret, so it is never passed on, and no other site may frame the page. */
const HEADERS = Object.entries({
  "content-security-policy": [
    "default-src 'none'",
    ...["script", "style", "font", "img", "connect"].map((kind) => `${kind}-src 'self'`),
    ...["base-uri", "form-action", "frame-ancestors"].map((kind) => `${kind} 'none'`),
  ].join("; "),
  "referrer-policy": "no-referrer",
  "x-content-type-options": "nosniff",
  "x-robots-tag": "noindex",
  "cache-control": "no-store",
});

/** A request for `/SECRET/ACTION`. */
export interface Call {
  request: IncomingMessage;
  response: ServerResponse;
  secret: string;
  /** The method and the action, such as "GET events". */
  route: string;
  query: URLSearchParams;
}

interface Site {
  host: string;
  port: number;
  /** What to do about an address that cannot be used. */
  advice: string;
  log: Log;
  /** Whether a request may have any answer at all. */
  allows?(request: IncomingMessage): boolean;
  handle(call: Call): Promise<void>;
}

/** Serves the page at `/SECRET` and its files beside it, and hands every other request on. */
export async function servePage(site: Site): Promise<Server> {
  const { host, port, advice, log } = site;
  const files = await readPage();
  const server = createServer((request, response) => {
    answer(site, files, request, response).catch((error: unknown) => {
      if (!request.errored) log.warn({ error }, "The screen could not answer a request");
      if (response.headersSent) response.destroy();
      else sendStatus(response, 503);
    });
  });
  await once(server.listen(port, host), "listening").catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === "EADDRINUSE" ? "the port is in use" : messageOf(error);
    throw new SetupError(`Could not serve the screen on ${host}:${port}: ${cause}. ${advice}`);
  });
  return server.on("error", (error) => log.warn({ error }, "The screen lost a connection"));
}

export function sendStatus(response: ServerResponse, status: number): void {
  response.writeHead(status, { "content-type": "text/plain" }).end(`${response.statusMessage}\n`);
}

async function answer(
  site: Site,
  files: ReadonlyMap<string, Buffer>,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  for (const [name, value] of HEADERS) response.setHeader(name, value);
  if (site.allows?.(request) === false) return sendStatus(response, 403);
  const { method, url = "" } = request;
  const [, secret = "", action, query] = /^\/([\w.-]+)(?:\/(\w+))?(?:\?(.*))?$/.exec(url) ?? [];
  if (action) {
    const route = `${method} ${action}`;
    return site.handle({ request, response, secret, route, query: new URLSearchParams(query) });
  }
  const name = extname(secret) ? secret : secret && "index.html";
  const file = files.get(name);
  if (!file || (method !== "GET" && method !== "HEAD")) return sendStatus(response, 404);
  // The font is by far the largest file, and its name changes with its content.
  if (extname(name) === ".ttf") response.setHeader("cache-control", "max-age=31536000, immutable");
  response.writeHead(200, { "content-type": TYPES[extname(name)] }).end(file);
}

async function readPage(): Promise<Map<string, Buffer>> {
  const names = await readdir(PAGE_FOLDER).catch(() => {
    throw new SetupError("The screen's page has not been built. Run: npm run build");
  });
  const files = new Map<string, Buffer>();
  for (const name of names) files.set(name, await readFile(join(PAGE_FOLDER, name)));
  return files;
}
