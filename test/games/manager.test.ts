import { expect, onTestFinished, test, vi } from "vitest";
import type { MatchUpdate } from "../../src/games/matches/manager.ts";
import type { MatchView } from "../../src/games/matches/view.ts";
import { createServices } from "../../src/games/services.ts";
import { InFlight } from "../../src/support/in-flight.ts";
import { createLog } from "../../src/support/log.ts";
import { MINUTE, SECOND } from "../../src/support/time.ts";
import { memoryStore } from "../store/memory.ts";

// Nothing here imports from Discord: a match needs only `dispatch` and subscribers.

const place = { scopeId: "anywhere", channelId: "here" };
const person = (name: string) => ({ id: name.toLowerCase(), name, level: null });
let requests = 0;
const from = (name: string) => ({ id: `${++requests}`, place, member: person(name) });

function open() {
  vi.useFakeTimers();
  const store = memoryStore();
  const errors: unknown[] = [];
  const services = createServices({
    store,
    log: createLog("silent"),
    inFlight: new InFlight((error) => errors.push(error)),
    thinker: { decide: async () => ({ type: "solve", answer: "a wrong guess" }) },
  });
  services.scheduler.setReachable(place.scopeId, true);
  services.scheduler.start();
  onTestFinished(() => {
    vi.useRealTimers();
    expect(errors).toEqual([]);
  });
  const game = () => services.repository.peek(place.channelId)?.match.game;
  return { ...services, store, game };
}

/** Everything that a subscriber can read from a view. */
function contentsOf(view: MatchView) {
  const getters = Object.getOwnPropertyNames(Object.getPrototypeOf(view));
  return JSON.stringify([view, ...getters.map((name) => view[name as keyof MatchView])]);
}

test("members, a clock and a computer play a whole game, which two subscribers follow", async () => {
  const { matches, standings, store, game } = open();
  const finished = vi.fn();
  matches.onFinish(finished);

  // One subscriber takes a minute to show each board, and holds the clock meanwhile.
  const shown: number[] = [];
  matches.subscribe(({ type, match }) => {
    if (type !== "changed") return;
    matches.pause(match, "awaitingBoard");
    setTimeout(() => {
      shown.push(match.revision);
      matches.markDelivered(match, { id: "board", from: 1, shown: match.revision });
      matches.resume(match, "awaitingBoard");
    }, MINUTE);
  });
  // The other only watches.
  const seen: MatchUpdate[] = [];
  matches.subscribe((update) => seen.push(update));
  const events = () =>
    seen.flatMap((it) => (it.type === "changed" ? it.events.map(({ type }) => type) : []));
  const miss = async (name: string) => {
    await matches.dispatch({ ...from(name), type: "move", move: { type: "solve", answer: "no" } });
    await vi.advanceTimersByTimeAsync(MINUTE);
  };

  const options = { guests: [person("Bob")], computers: 1, rounds: 1 };
  await matches.dispatch({ ...from("Ann"), type: "start", options });
  const { puzzle, random } = game() ?? expect.unreachable();
  await miss("Ann");
  await miss("Bob");
  expect(game()?.turn).toBe(2);
  await vi.advanceTimersByTimeAsync(2 * SECOND);
  expect(game()?.turn).toBe(0);

  // Ann's two minutes begin only once her board has been shown.
  await vi.advanceTimersByTimeAsync(MINUTE + 119 * SECOND);
  expect(events()).not.toContain("timedOut");
  await vi.advanceTimersByTimeAsync(2 * SECOND + MINUTE);
  expect(events()).toContain("timedOut");

  for (const { match } of seen) {
    expect(contentsOf(match)).not.toContain(puzzle.phrase);
    expect(contentsOf(match)).not.toContain(random.seed);
  }

  const solve = { type: "solve", answer: puzzle.phrase } as const;
  await matches.dispatch({ ...from("Bob"), type: "move", move: solve });
  expect(finished).toHaveBeenCalledOnce();
  expect(await store.list({ kind: "result" })).toHaveLength(1);
  await vi.advanceTimersByTimeAsync(MINUTE);

  expect(shown).toEqual([1, 2, 3, 4, 5, 6]);
  expect(seen.map(({ type }) => type)).toEqual([...shown.map(() => "changed"), "deleted"]);
  expect(await store.list({ kind: "result" })).toEqual([]);
  expect(await standings.of(place.scopeId, "ann")).toMatchObject([{ games: 1 }]);
});

test("the bot starts a game by itself, which runs to its end with nothing showing it", async () => {
  const { matches, store } = open();
  const { match } = await matches.dispatch({ place, type: "start", options: { mode: "crowd" } });
  expect(match.game?.phase.kind).toBe("crowd");
  await vi.advanceTimersByTimeAsync(15 * MINUTE);
  expect(matches.size).toBe(0);
  expect(await store.list({ kind: "result" })).toEqual([]);
});

test("a view holds none of a host's coming puzzles", async () => {
  const { matches } = open();
  const puzzles = ["TEAPOT", "KETTLE"].map((phrase) => ({ category: "THING", phrase }));
  const options = { mode: "crowd", typed: { puzzles, language: "en" } } as const;
  const { match: lobby } = await matches.dispatch({ ...from("Ann"), type: "start", options });
  await matches.dispatch({ ...from("Ann"), type: "lobby", move: "begin" });
  const { match } = await matches.dispatch({ place, type: "timeUp" });
  expect(contentsOf(match)).toContain("THING");
  expect(contentsOf(lobby) + contentsOf(match)).not.toMatch(/TEAPOT|KETTLE/);
});

test("a subscriber that throws stops neither the move nor the others, and one can unsubscribe", async () => {
  const { matches } = open();
  const [staying, leaving] = [vi.fn(), vi.fn()];
  matches.subscribe(() => {
    throw new Error("Broken.");
  });
  matches.subscribe(staying);
  matches.subscribe(leaving)();
  await matches.dispatch({ ...from("Ann"), type: "start", options: {} });
  expect([staying.mock.calls.length, leaving.mock.calls.length, matches.size]).toEqual([1, 0, 1]);
});

test("only a member can take the channel from a lone player who is idle", async () => {
  const { matches } = open();
  const options = { mode: "solo" } as const;
  const { match } = await matches.dispatch({ ...from("Ann"), type: "start", options });
  await vi.advanceTimersByTimeAsync(3 * MINUTE);
  await expect(
    matches.dispatch({ place, type: "start", options: { mode: "crowd", countdownMs: MINUTE } }),
  ).rejects.toMatchObject({ reason: { code: "busy.elsewhere" } });
  expect(matches.peek(place)?.id).toBe(match.id);
  await matches.dispatch({ ...from("Bob"), type: "start", options });
  expect(matches.peek(place)?.moverId).toBe("bob");
});
