import { expect, it } from "vitest";
import { readConfig } from "../../src/discord/config.ts";
import { BotProcess } from "../stand-in/index.ts";
import { openRoom } from "./room.ts";
import { healthProbe } from "./watching.ts";

it("serves /healthz and /metrics, and explains a port that is taken", async () => {
  const health = await healthProbe();
  const { discord, ann, bob, startClassic } = await openRoom({
    puzzles: null,
    wheel: null,
    env: health.env,
  });
  await health.becomes({ store: true, gateway: true });
  await startClassic();
  await bob.command("spin");

  const response = await health.get("/metrics");
  expect(response.headers.get("content-type")).toContain("text/plain; version=0.0.4");
  const metrics = await response.text();
  expect(metrics.split("\n")).toEqual(
    expect.arrayContaining([
      "wof_games 1",
      "wof_gateway_up 1",
      "wof_store_up 1",
      'wof_interaction_seconds_count{outcome="done"} 1',
      'wof_interaction_seconds_count{outcome="refused"} 1',
    ]),
  );
  expect(metrics).not.toContain(ann.id);
  expect((await health.get("/")).status).toBe(404);

  const second = BotProcess.spawn(discord, { env: health.env });
  expect(await second.exited).toBe(1);
  expect(second.output).toContain(`127.0.0.1:${health.env.HEALTH_PORT}`);
  expect(second.output).toContain("Choose another HEALTH_PORT");
});

it("listens on loopback unless told otherwise", () => {
  expect(readConfig({}).health).toBeUndefined();
  expect(readConfig({ HEALTH_PORT: "9000" }).health?.host).toBe("127.0.0.1");
  expect(readConfig({ HEALTH_PORT: "9000", HEALTH_HOST: "::1" }).health?.host).toBe("::1");
});
