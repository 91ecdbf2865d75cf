import type { IncomingMessage, ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { Refusal } from "../refusal.ts";
import type { StandIn } from "../stand-in.ts";
import { append } from "../waiting.ts";
import { applicationRoutes } from "./application-routes.ts";
import { channelRoutes } from "./channel-routes.ts";
import type { Fault } from "./faults.ts";
import { interactionRoutes } from "./interaction-routes.ts";
import { type Answer, RateLimits, tooManyRequests } from "./rate-limits.ts";
import {
  findRoute,
  type InteractionContext,
  type LoggedRequest,
  type RouteName,
  readBody,
} from "./request.ts";
import { serverRoutes } from "./server-routes.ts";

/** Takes each REST request through the log, the faults, the token, the limits and its route. */
export class Api {
  faults: Fault[] = [];
  /** Rises whenever a request arrives or is answered. */
  activity = 0;
  readonly #discord: StandIn;
  readonly #limits: RateLimits;
  readonly #routes: Record<RouteName, (context: InteractionContext) => unknown>;

  constructor(discord: StandIn) {
    this.#discord = discord;
    this.#limits = new RateLimits(discord.clock);
    this.#routes = {
      ...interactionRoutes(discord),
      ...channelRoutes(discord),
      ...serverRoutes(discord),
      ...applicationRoutes(discord),
    };
  }

  async serve(incoming: IncomingMessage, response: ServerResponse) {
    const discord = this.#discord;
    const { route, method, path, parts, query } = findRoute(incoming);
    const interaction = discord.interactions.get(parts.token ?? "");
    const channel = interaction?.channel ?? discord.channels.get(parts.channel ?? "");
    const request: LoggedRequest = { route, method, path, channelId: channel?.id, body: undefined };
    const noteActivity = () => {
      this.activity += 1;
      if (channel) channel.activity += 1;
    };
    noteActivity();

    let act: () => Answer;
    try {
      const call = { parts, query, ...(await readBody(incoming, discord.uplink)) };
      request.body = call.body;
      act = () => this.#act(request, call, incoming.headers.authorization);
    } catch (error) {
      // Anything but a refusal means that the sender died part-way through.
      if (!(error instanceof Refusal)) return void response.destroy();
      act = () => this.#refuse(request, error);
    }
    discord.requestCount += 1;
    append(discord.requests, request, discord.options.history);
    const latest = channel?.interactions.at(-1);
    (interaction ?? (latest?.pending ? latest : undefined))?.reply.requests.push(request);

    const fault = this.#faultFor(request);
    if (fault && interaction) interaction.disturbed = true;
    const takeEffect = () => {
      const result = act();
      interaction?.progressed();
      return result;
    };
    const answer = fault ? await suffer(fault, takeEffect, incoming) : takeEffect();
    noteActivity();
    if (!answer) return;
    request.status = answer.status;
    const type = answer.body === undefined ? {} : { "content-type": "application/json" };
    response.writeHead(answer.status, { ...type, ...answer.headers });
    response.end(JSON.stringify(answer.body));
  }

  #faultFor(request: LoggedRequest) {
    const fault = this.faults.find((it) => it.strikes(request));
    if (!fault) return undefined;
    request.fault = fault.kind;
    this.faults = this.faults.filter((it) => !it.spent);
    return fault;
  }

  #act(
    request: LoggedRequest,
    context: InteractionContext,
    authorization: string | undefined,
  ): Answer {
    const { token, options } = this.#discord;
    const needsToken = context.parts.token === undefined;
    if (!request.route) return this.#refuse(request, new Refusal("noSuchRoute", "no such route"));
    if (needsToken && authorization !== `Bot ${token}`) {
      return this.#refuse(request, new Refusal("unauthorized"));
    }
    const { headers, refusal } =
      needsToken && options.rateLimits ? this.#limits.count(request) : {};
    if (refusal) {
      append(this.#discord.refusals, request, options.history);
      return { ...refusal, headers: { ...headers, ...refusal.headers } };
    }
    try {
      const body = this.#routes[request.route](context);
      return { status: body === undefined ? 204 : 200, headers, body };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { ...this.#refuse(request, error), headers };
    }
  }

  #refuse(request: LoggedRequest, { status, code, message, mistake }: Refusal): Answer {
    const { refusals, violations, options } = this.#discord;
    request.code = code;
    append(refusals, request, options.history);
    const name = request.route ?? `${request.method} ${request.path}`;
    if (mistake) violations.push(`${name} refused with ${code}: ${mistake}`);
    const errors =
      mistake && code === 50035 ? { _errors: [{ code: "INVALID", message: mistake }] } : undefined;
    return { status, body: { message, code, errors } };
  }
}

async function suffer(fault: Fault, act: () => Answer, { socket }: IncomingMessage) {
  const { kind, ms, code } = fault;
  const answer = fault.after ? act() : undefined;
  if (kind === "delay") {
    await sleep(ms, undefined, { ref: false });
    return answer ?? act();
  }
  if (kind === "reset") socket.resetAndDestroy();
  if (typeof kind === "string") return undefined;
  return kind === 429 ? tooManyRequests(ms) : { status: kind, body: { message: "Failed", code } };
}
