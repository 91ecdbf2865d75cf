import { expect, it, vi } from "vitest";
import { Router } from "../../src/discord/interactions/router.ts";
import { Denied } from "../../src/games/denial.ts";

it("counts a stale move as refused when its game ends before the board can be shown", async () => {
  const bot = {
    log: { warn: vi.fn(), error: vi.fn() },
    tables: { peek: () => ({}) },
    announcer: { isUpToDate: () => false },
    games: { look: vi.fn().mockRejectedValue(new Denied({ code: "noGame" })) },
  };
  const spin = {
    definition: { name: "spin" },
    run: () => Promise.reject(new Denied({ code: "stale" })),
  };
  const interaction = {
    id: "1",
    guildId: "2",
    channelId: "3",
    commandName: "spin",
    user: { id: "4", username: "Ann", displayName: "Ann" },
    member: null,
    client: { rest: { post: vi.fn().mockResolvedValue(undefined) } },
    isAutocomplete: () => false,
    isChatInputCommand: () => true,
  };

  expect(await new Router(bot as never, [spin as never]).route(interaction as never)).toBe(
    "refused",
  );
  expect(bot.games.look).toHaveBeenCalledOnce();
  expect(interaction.client.rest.post).toHaveBeenCalledOnce();
  expect(bot.log.warn).not.toHaveBeenCalled();
});
