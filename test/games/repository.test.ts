import { expect, it, vi } from "vitest";
import { createServices } from "../../src/games/services.ts";
import { StoreUnavailable } from "../../src/store/errors.ts";
import { InFlight } from "../../src/support/in-flight.ts";
import { createLog } from "../../src/support/log.ts";
import { SECOND } from "../../src/support/time.ts";
import { memoryStore } from "../store/memory.ts";
import { from, moderator, openServices, place, skip, WRONG } from "./races.ts";

type Bot = Awaited<ReturnType<typeof openServices>>;

/** Makes a request whose write is still unanswered when its deadline passes. */
async function leaveUnconfirmed({ store }: Bot, request: () => Promise<unknown>) {
  store.hang("writes");
  const failed = expect(request()).rejects.toThrow(StoreUnavailable);
  await vi.advanceTimersByTimeAsync(3 * SECOND);
  await failed;
}

async function startedBot() {
  const bot = await openServices();
  await bot.start();
  return bot;
}

it("takes no move while a write is unresolved, then announces that write once", async () => {
  const bot = await startedBot();
  const { matches, store } = bot;
  await leaveUnconfirmed(bot, () =>
    matches.dispatch({ ...from("Ann"), type: "move", move: WRONG }),
  );
  await expect(matches.dispatch({ ...from("Cat"), type: "lobby", move: "leave" })).rejects.toThrow(
    StoreUnavailable,
  );
  await store.release();
  await skip(SECOND);
  await skip(SECOND);
  expect(bot.events()).toEqual(["wrongSolve", "turnPassed"]);

  await matches.dispatch({ ...from("Bob"), type: "move", move: WRONG });
  expect((await openServices(store.records)).turn()).toBe(2);
});

it("does not apply a move again when its repeat finds that it was kept", async () => {
  const bot = await openServices();
  await bot.start({ mode: "solo", guests: [] });
  await leaveUnconfirmed(bot, () =>
    bot.matches.dispatch({ ...from("Ann"), type: "move", move: WRONG }),
  );
  await bot.store.release();
  await expect(
    bot.matches.dispatch({ ...from("Ann"), type: "move", move: WRONG }),
  ).rejects.toMatchObject({
    reason: { code: "match.stale" },
  });
  expect(bot.events()).toEqual(["wrongSolve", "tokenLost"]);
});

it.for(["leave", "stop"] as const)("takes a %s that finds an unseen move", async (action) => {
  const bot = await startedBot();
  await leaveUnconfirmed(bot, () =>
    bot.matches.dispatch({ ...from("Ann"), type: "move", move: WRONG }),
  );
  await bot.store.release();
  const update = await (action === "stop"
    ? bot.matches.dispatch({ ...moderator(), type: "stop" })
    : bot.matches.dispatch({ ...from("Cat"), type: "lobby", move: "leave" }));
  expect(update?.match.revision).toBe(3);
});

it("announces nothing of a write that was lost, and takes the move again", async () => {
  const bot = await startedBot();
  await leaveUnconfirmed(bot, () =>
    bot.matches.dispatch({ ...from("Ann"), type: "move", move: WRONG }),
  );
  bot.store.fail();
  await skip(SECOND);
  await bot.store.release();
  await skip(SECOND);
  expect(bot.announced).toEqual([]);
  await bot.matches.dispatch({ ...from("Ann"), type: "move", move: WRONG });
  expect(bot.turn()).toBe(1);
});

it("announces an ending that landed late, and frees the channel", async () => {
  const bot = await startedBot();
  await leaveUnconfirmed(bot, () => bot.matches.dispatch({ ...moderator(), type: "stop" }));
  await bot.store.release();
  await skip(SECOND);
  expect(bot.announced).toMatchObject([{ match: { game: { phase: { kind: "over" } } } }]);
  expect((await bot.start()).match.revision).toBe(1);
});

it("knows the request that made a revision, even after a restart", async () => {
  const bot = await openServices();
  await bot.start({ mode: "solo", guests: [] });
  const request = from("Ann");
  await bot.matches.dispatch({ ...request, type: "move", move: WRONG });
  const { matches } = await openServices(bot.store.records);
  await expect(matches.dispatch({ ...request, type: "move", move: WRONG })).rejects.toMatchObject({
    reason: { code: "match.repeated" },
  });
});

it("starts one game when two are asked for at once", async () => {
  const { start } = await openServices();
  expect(await Promise.allSettled([start(), start()])).toMatchObject([
    { status: "fulfilled" },
    { reason: { reason: { code: "busy.seated" } } },
  ]);
});

it("deletes a game that was being started when its channel went", async () => {
  const { matches, store, repository, start } = await openServices();
  await Promise.all([start(), matches.forgetChannel(place)]);
  expect(repository.size).toBe(0);
  expect(await store.list({ kind: "game" })).toEqual([]);
});

it("leaves nothing of a server that removes the bot during its first command", async () => {
  const { housekeeping, store, repository, start } = await openServices();
  await Promise.all([
    housekeeping.claim(place.scopeId, "app"),
    start(),
    housekeeping.forgetServer(place.scopeId),
  ]);
  expect(repository.size).toBe(0);
  expect([...store.records.keys()]).toEqual([]);
});

it("serves a channel while the stored games are still loading, and keeps its move", async () => {
  const { store } = await startedBot();
  const { repository, matches } = createServices({
    store: memoryStore({ records: new Map(store.records) }),
    log: createLog("silent"),
    inFlight: new InFlight(() => {}),
    thinker: { decide: async () => null },
  });
  const moving = matches.dispatch({ ...from("Ann"), type: "move", move: WRONG });
  await Promise.all([matches.recover(() => true), moving]);
  expect(repository.inServer(place.scopeId).map(({ match }) => match.game?.turn)).toEqual([1]);
});
