import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import { collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import { messageOf } from "../support/error-message.ts";
import { SetupError } from "../support/setup-error.ts";
import { SECOND } from "../support/time.ts";
import type { Outcome } from "./interactions/router.ts";

export interface HealthChecks {
  isGatewayUp(): boolean;
  isStoreUp(): Promise<boolean>;
  games(): number;
}

export interface Health {
  count(outcome: Outcome, tookMs: number): void;
  close(): void;
}

/** Serves /healthz and Prometheus's /metrics. */
export async function serveHealth(
  { host, port }: { host: string; port: number },
  checks: HealthChecks,
): Promise<Health> {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  const gauge = (
    name: string,
    help: string,
    read: () => number | boolean | Promise<boolean>,
  ): Gauge =>
    new Gauge({
      name,
      help,
      registers,
      async collect() {
        this.set(Number(await read()));
      },
    });
  gauge("wof_games", "Games and lobbies that this process is running.", checks.games);
  gauge("wof_gateway_up", "1 while every shard is connected and answering.", checks.isGatewayUp);
  gauge("wof_store_up", "1 while the store answers and takes writes.", checks.isStoreUp);
  const interactions = new Histogram({
    name: "wof_interaction_seconds",
    help: "Time from receiving an interaction to having answered it.",
    labelNames: ["outcome"],
    buckets: [0.01, 0.05, 0.1, 0.25, 0.5, 1, 2, 3],
    registers,
  });

  const server = createServer(async ({ url = "" }, response) => {
    const [path] = url.split("?");
    if (path === "/metrics") {
      return send(response, 200, registry.contentType, await registry.metrics());
    }
    if (path !== "/healthz") {
      return send(response, 404, "text/plain", "Try /healthz or /metrics.\n");
    }
    const status = { store: await checks.isStoreUp(), gateway: checks.isGatewayUp() };
    const ok = status.store && status.gateway;
    return send(response, ok ? 200 : 503, "application/json", JSON.stringify({ ok, ...status }));
  });
  await once(server.listen(port, host), "listening").catch((error: unknown) => {
    throw new SetupError(
      `Could not serve health checks on ${host}:${port} (${messageOf(error)}). Choose another HEALTH_PORT or HEALTH_HOST.`,
    );
  });
  return {
    count: (outcome, tookMs) => interactions.observe({ outcome }, tookMs / SECOND),
    close: () => server.close().closeAllConnections(),
  };
}

function send(response: ServerResponse, status: number, type: string, body: string): void {
  response.writeHead(status, { "content-type": type }).end(body);
}
