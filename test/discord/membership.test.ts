import { expect, test } from "vitest";
import { Membership } from "../../src/discord/gateway/membership.ts";

test("a server's locale is known before its clocks run, and follows a change", () => {
  const calls: string[] = [];
  const bot = {
    settings: { noteLocale: (_: string, locale: string) => calls.push(locale) },
    scheduler: { setReachable: (_: string, is: boolean) => calls.push(`reachable: ${is}`) },
  };
  const sharding = { shards: [0], shardCount: 1 } as never;
  const membership = new Membership(bot as never, sharding, null as never);
  const shard = { id: 0, status: { isUp: true } };
  const follow = (t: string, d: object) =>
    membership.handleEvent({ t, d } as never, shard as never);

  follow("READY", { application: { id: "1" }, user: {}, guilds: [{ id: "2" }] });
  follow("GUILD_CREATE", { id: "2", preferred_locale: "tr" });
  follow("GUILD_UPDATE", { id: "2", preferred_locale: "uk" });
  expect(calls).toEqual(["tr", "reachable: true", "uk"]);
});
