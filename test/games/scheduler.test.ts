import { expect, it, vi } from "vitest";
import { DAY, HOUR, MINUTE, SECOND } from "../../src/support/time.ts";
import { gate } from "../support/gate.ts";
import { from, moderator, openServices, place, skip, WRONG } from "./races.ts";

it("times nobody out when the clock rings while a move is being saved", async () => {
  const { move, store, start, turn, events } = await openServices();
  await start();
  await skip(119 * SECOND);
  store.hang("writes");
  const moving = move("Ann");
  await vi.advanceTimersByTimeAsync(2 * SECOND);
  await store.release();
  await moving;
  await skip(115 * SECOND);
  expect(events()).toEqual([]);
  expect(turn()).toBe(1);
});

it("refuses a move that comes just after the clock rang, and rings once", async () => {
  const { move, store, start, turn, events } = await openServices();
  await start();
  store.hang("writes");
  await skip(120 * SECOND);
  const refused = expect(move("Ann")).rejects.toMatchObject({
    reason: { code: "match.advised" },
  });
  await vi.advanceTimersByTimeAsync(SECOND);
  await store.release();
  await refused;
  await skip(SECOND);
  expect(events()).toEqual(["left", "turnPassed"]);
  expect(turn()).toBe(1);
});

it("drops a computer's move if the game was stopped while it thought", async () => {
  const { matches, move, decide, start, announced, repository } = await openServices();
  const { passed, open } = gate();
  decide.mockImplementation(() => passed.then(() => WRONG));
  await start({ guests: [], computers: 2 });
  await move("Ann");
  await skip(2 * SECOND);
  await skip(SECOND);
  expect(decide).toHaveBeenCalledOnce();

  await matches.dispatch({ ...moderator(), type: "stop" });
  const next = await start();
  open();
  await skip(SECOND);
  expect(announced).toEqual([]);
  expect(repository.peek(place.channelId)?.match).toMatchObject({ id: next.match.id, revision: 1 });
});

it("gets past a computer that cannot think", async () => {
  const { move, decide, start, turn } = await openServices();
  decide.mockRejectedValue(new Error("The thread ended."));
  await start({ computers: 1 });
  for (const name of ["Ann", "Bob", "Cat"]) await move(name);
  await skip(2 * SECOND);
  expect(turn()).toBe(0);
});

it("ends an untimed game after 7 days, even if the bot restarts every day", async () => {
  let bot = await openServices();
  await bot.housekeeping.configure(place.scopeId, { turnSeconds: 0 });
  await bot.start();
  for (let day = 1; day < 7; day++) {
    await skip(DAY);
    bot.scheduler.stop();
    await skip(30 * DAY);
    bot = await openServices(bot.store.records);
    await skip(0);
  }
  await skip(DAY - HOUR);
  expect(bot.events()).toEqual([]);
  await skip(HOUR);
  expect(bot.events()).toContain("ended");
});

it("does not count the time that the process stood still", async () => {
  const { start, events } = await openServices();
  await start();
  const uptime = performance.now.bind(performance);
  const stalled = vi.spyOn(performance, "now").mockImplementation(() => uptime() + 10 * MINUTE);
  await skip(10 * MINUTE);
  await skip(119 * SECOND);
  expect(events()).toEqual([]);
  await skip(SECOND);
  expect(events()).toContain("left");
  stalled.mockRestore();
});

it("gives back an outage that ends between two ticks", async () => {
  const { scheduler, start, events } = await openServices();
  await start();
  scheduler.setReachable(place.scopeId, false);
  vi.setSystemTime(Date.now() + HOUR);
  scheduler.setReachable(place.scopeId, true);
  await skip(0);
  await skip(119 * SECOND);
  expect(events()).toEqual([]);
  await skip(SECOND);
  expect(events()).toContain("left");
});

it("holds a refused player's clock for as long as the store only reads", async () => {
  const { move, store, start, events } = await openServices();
  await start();
  store.fail("writes");
  await expect(move("Ann")).rejects.toThrow("unavailable");
  await skip(SECOND);
  await skip(110 * SECOND);
  await store.release();
  await skip(SECOND);
  await skip(0);
  await skip(110 * SECOND);
  expect(events()).toEqual([]);
  await skip(10 * SECOND);
  expect(events()).toContain("left");
});

it("runs no clock until its board has been shown, however long that takes", async () => {
  const { matches, start, show, events } = await openServices();
  await start();
  const unshown = await matches.dispatch({ ...from("Ann"), type: "move", move: WRONG });
  await skip(30 * MINUTE);
  show(unshown);
  await skip(119 * SECOND);
  expect(events()).toEqual([]);
  await skip(SECOND);
  expect(events()).toContain("left");
});

it("times nobody out until the bot has heard their server since the deadline", async () => {
  const { scheduler, start, events } = await openServices();
  await start();
  const frozenAt = Date.now() + 30 * SECOND;
  let heardUntil = frozenAt;
  scheduler.setConnection({ hasReceivedUntil: (_, instant) => instant <= heardUntil });
  await skip(10 * MINUTE);
  scheduler.setReachable(place.scopeId, false, frozenAt);
  heardUntil = Number.POSITIVE_INFINITY;
  scheduler.setReachable(place.scopeId, true);
  await skip(0);
  await skip(89 * SECOND);
  expect(events()).toEqual([]);
  await skip(SECOND);
  expect(events()).toContain("left");
});

it("costs a computer no bonus try when a bystander leaves", async () => {
  const { matches, decide, start, show, repository } = await openServices();
  const game = () => repository.peek(place.channelId)?.match.game;
  let tries = 0;
  decide.mockImplementation(async ({ view }) => {
    if (view.turn === null) return { type: "buzz" };
    if (view.phase.kind === "bonusPick") return { type: "letter", letter: view.pickable.charAt(0) };
    if (view.phase.kind !== "bonusSolve")
      return { type: "solve", answer: `${game()?.puzzle.phrase}` };
    tries += 1;
    return WRONG;
  });
  await start({ mode: "show", computers: 1, rounds: 1 });
  while (game()?.phase.kind !== "bonusSolve") await skip(SECOND);
  show(await matches.dispatch({ ...from("Cat"), type: "lobby", move: "leave" }));
  while (game()) await skip(SECOND);
  expect(tries).toBe(5);
});
