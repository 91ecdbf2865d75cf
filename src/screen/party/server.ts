// The server behind `wof party`: one game, on a store of its own, for a page on this machine.
import type { IncomingMessage, ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { ZodError, z } from "zod";
import type { Thinker } from "../../computer/thinker.ts";
import { LANGUAGES } from "../../engine/vocabulary.ts";
import { createServices, type Services } from "../../games/services.ts";
import { type Message, Refused } from "../../language/message.ts";
import { type Translator, translatorFor } from "../../language/translator.ts";
import { LIMITS, oversize } from "../../packs/limits.ts";
import { defineRecord, put } from "../../store/record.ts";
import type { Store } from "../../store/store.ts";
import { InFlight } from "../../support/in-flight.ts";
import type { Log } from "../../support/log.ts";
import { secureSeed } from "../../support/secrets.ts";
import { messageFrame } from "../frame.ts";
import { type Call, sendStatus, servePage } from "../http.ts";
import type { Press, Refusal } from "../protocol.ts";
import { turnAway } from "../viewers.ts";
import { PLACE } from "./controls.ts";
import { PartyGame } from "./game.ts";
import { formFor, setupSchema } from "./setup.ts";
import { readUpload, uploadSchema } from "./upload.ts";

const HOST = "127.0.0.1";
const MOST_CONNECTIONS = 100;

/** The secret is kept, so that a tab that is left open goes on working after a restart. */
const secretRecord = defineRecord({ kind: "party", version: 1, schema: z.string() });

const pressSchema: z.ZodType<Press> = z.object({
  frameId: z.string(),
  control: z.string(),
  text: z.string().max(1000).optional(),
});

interface Dependencies {
  store: Store;
  log: Log;
  thinker: Pick<Thinker, "decide">;
}

export interface Party {
  /** The page's address, with its secret. */
  url: string;
  close(): Promise<void>;
}

export async function serveParty(port: number, deps: Dependencies): Promise<Party> {
  const { store, log } = deps;
  const inFlight = new InFlight((error) => log.error({ error }, "Background work failed"));
  const services = createServices({ ...deps, inFlight });
  const secret = await secretIn(store);
  const game = await PartyGame.open(services, inFlight);
  const server = await servePage({
    host: HOST,
    port,
    advice: "Choose another with --port.",
    log,
    allows: isFromOwnPage,
    handle: async (call) => {
      if (call.secret === secret) return answer(call, game, services);
      if (call.route !== "GET events") return sendStatus(call.response, 404);
      const frame = messageFrame("screen.gone", game.feed.look);
      const prompt = game.feed.look.translator.say("party.wrongAddress");
      return turnAway(call.response, { ...frame, prompt });
    },
  });
  server.maxConnections = MOST_CONNECTIONS;
  services.scheduler.start();
  return {
    url: `http://${HOST}:${(server.address() as AddressInfo).port}/${secret}`,
    async close() {
      services.scheduler.stop();
      server.close().closeAllConnections();
      await inFlight.settled();
      game.stop();
    },
  };
}

async function secretIn(store: Store): Promise<string> {
  const slot = secretRecord.at(PLACE.scopeId);
  const secret = (await store.read(slot)) ?? secureSeed();
  await store.commit([put(slot, secret)]);
  return secret;
}

/** Another site can point its own name at this machine, or post to it from its own page. */
function isFromOwnPage({ method, headers: { host = "", origin } }: IncomingMessage): boolean {
  const isOwnHost = /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host);
  return isOwnHost && (origin === undefined ? method === "GET" : origin === `http://${host}`);
}

async function answer(call: Call, game: PartyGame, services: Services): Promise<void> {
  const { request, response, route, query } = call;
  const language = LANGUAGES.find((it) => it === query.get("language")) ?? "en";
  const readJson = async (): Promise<unknown> => JSON.parse((await readBody(request)).toString());
  try {
    switch (route) {
      case "GET events":
        return game.addViewer(response);
      case "GET form":
        return sendJson(response, 200, await formFor(language, query.get("pack"), services));
      case "POST file": {
        const bytes = await readBody(request);
        const upload = uploadSchema.parse(Object.fromEntries(query));
        return sendJson(response, 200, await readUpload(upload, bytes, services.library));
      }
      case "POST start":
        await game.start(setupSchema.parse(await readJson()));
        return sendJson(response, 200, {});
      case "POST press":
        await game.press(pressSchema.parse(await readJson()));
        return sendJson(response, 200, {});
      default:
        return sendStatus(response, 404);
    }
  } catch (error) {
    if (error instanceof ZodError || error instanceof SyntaxError) return sendStatus(response, 400);
    if (!(error instanceof Refused)) throw error;
    const refusal: Refusal = { problem: explain(error.reason, translatorFor(language)) };
    return sendJson(response, 422, refusal);
  }
}

/** Reads on past the limit without keeping anything, or the browser would not hear the refusal. */
async function readBody(request: IncomingMessage): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size <= LIMITS.fileBytes) chunks.push(chunk);
  }
  const tooLarge = oversize(size);
  if (tooLarge) throw new Refused(tooLarge);
  return Buffer.concat(chunks);
}

function sendJson(response: ServerResponse, status: number, body: unknown): void {
  response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body));
}

/** Some of the manager's refusals advise a Discord command or option, which a party lacks. */
function explain({ code, values }: Message, translator: Translator): string {
  switch (code) {
    case "match.advised":
      return translator.format(values?.reason as Message);
    case "host.tooFew":
    case "start.packTooSmall":
      return translator.format({ code: "party.tooFewPuzzles", values });
    case "host.onePuzzle":
      return translator.format({ code: "party.onePuzzle", values });
    default:
      return translator.format({ code, values });
  }
}
