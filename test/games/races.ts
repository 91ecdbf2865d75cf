import { expect, onTestFinished, vi } from "vitest";
import type { Thinker } from "../../src/computer/thinker.ts";
import type { Move } from "../../src/engine/actions.ts";
import type { StartOptions } from "../../src/games/matches/commands.ts";
import type { MatchChange } from "../../src/games/matches/manager.ts";
import { createServices } from "../../src/games/services.ts";
import { InFlight } from "../../src/support/in-flight.ts";
import { createLog } from "../../src/support/log.ts";
import { memoryStore } from "../store/memory.ts";

export const place = { scopeId: "1", channelId: "2" };
const person = (name: string) => ({ id: name, name, level: null });
let requests = 0;

export const moderator = () => ({ ...from("Mod"), isModerator: true });
export const from = (name: string) => ({ id: `${++requests}`, place, member: person(name) });

/** A move that any player on turn can make, and that passes the turn. */
export const WRONG = { type: "solve", answer: "no idea" } as const;

/** Lets `ms` pass on the calendar, then has the clocks look once. */
export async function skip(ms: number) {
  vi.setSystemTime(Date.now() + ms);
  await vi.advanceTimersByTimeAsync(100);
}

/** The games layer on a store in memory, with its clocks running on fake timers. */
export async function openServices(records?: Map<string, string>) {
  if (!vi.isFakeTimers()) vi.useFakeTimers();
  const store = memoryStore({ records: new Map(records) });
  /** The changes that no member got an answer for. */
  const announced: MatchChange[] = [];
  const answered = new Set<string>();
  const failures: unknown[] = [];
  const decide = vi.fn<Thinker["decide"]>(async () => WRONG);
  const services = createServices({
    store,
    log: createLog("silent"),
    inFlight: new InFlight((error) => failures.push(error)),
    thinker: { decide },
  });
  const { matches, repository, scheduler } = services;

  // As delivery does. A member's change waits for the test to call `show`.
  matches.subscribe((update) => {
    if (update.type !== "changed") return;
    if (update.display === "blocking") matches.pause(update.match, "awaitingBoard");
    if (!answered.has(update.requestId ?? "")) announced.push(show(update));
  });
  const dispatch = matches.dispatch.bind(matches);
  vi.spyOn(matches, "dispatch").mockImplementation((command) => {
    if (!command.member) return dispatch(command);
    answered.add(command.id);
    return dispatch(command).finally(() => answered.delete(command.id));
  });

  function show(change: MatchChange) {
    const { match } = change;
    matches.markDelivered(match, { id: "1", from: 1, shown: match.revision });
    matches.resume(match, "awaitingBoard");
    return change;
  }
  const move = async (name: string, made: Move = WRONG) =>
    settled(await matches.dispatch({ ...from(name), type: "move", move: made }));
  const settled = async (change: MatchChange) => {
    show(change);
    await vi.advanceTimersByTimeAsync(0);
    return change;
  };
  await matches.recover(() => true);
  scheduler.setReachable(place.scopeId, true);
  scheduler.start();
  onTestFinished(() => {
    vi.useRealTimers();
    expect(failures).toEqual([]);
  });

  /** Classic for Ann, Bob and Cat, unless told otherwise. */
  const start = async (options: Partial<StartOptions> = {}) => {
    const guests = [person("Bob"), person("Cat")];
    return settled(
      await matches.dispatch({ ...from("Ann"), type: "start", options: { guests, ...options } }),
    );
  };
  const turn = () => repository.peek(place.channelId)?.match.game?.turn;
  const events = () => announced.flatMap((update) => update.events.map(({ type }) => type));
  return { ...services, store, decide, announced, start, move, show, turn, events };
}
