import { expect, onTestFinished, vi } from "vitest";
import type { Thinker } from "../../src/computer/thinker.ts";
import type { Move } from "../../src/engine/actions.ts";
import type { StartOptions } from "../../src/games/matches/config.ts";
import type { Update } from "../../src/games/matches/repository.ts";
import { createServices } from "../../src/games/services.ts";
import { InFlight } from "../../src/support/in-flight.ts";
import { createLog } from "../../src/support/log.ts";
import { memoryStore } from "../store/memory.ts";

export const place = { serverId: "1", channelId: "2" };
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
  const announced: Update[] = [];
  const failures: unknown[] = [];
  const decide = vi.fn<Thinker["decide"]>(async () => WRONG);
  const services = createServices({
    store,
    log: createLog("silent"),
    inFlight: new InFlight((error) => failures.push(error)),
    thinker: { decide },
    announce: (update) => announced.push(show(update)),
  });
  const { matches, repository, scheduler } = services;

  /** Tells the clocks that an update's board has arrived, as delivery does. */
  function show(update: Update) {
    const { live, match } = update;
    const board = { id: "1", from: 1, shown: match.revision };
    scheduler.shown(live, board, Date.now() + live.countdown.leftAt(Date.now()));
    return update;
  }
  const move = async (name: string, made: Move = WRONG) =>
    settled(await matches.move(from(name), made));
  const settled = async (update: Update) => {
    show(update);
    await vi.advanceTimersByTimeAsync(0);
    return update;
  };
  await repository.recover(() => true);
  scheduler.setReachable(place.serverId, true);
  scheduler.start();
  onTestFinished(() => {
    vi.useRealTimers();
    expect(failures).toEqual([]);
  });

  /** Classic for Ann, Bob and Cat, unless told otherwise. */
  const start = async (wishes: Partial<StartOptions> = {}) => {
    const guests = [person("Bob"), person("Cat")];
    return settled(await matches.start(from("Ann"), { guests, ...wishes }, null));
  };
  const turn = () => repository.peek(place.channelId)?.match.game?.turn;
  const events = () => announced.flatMap((update) => update.events.map(({ type }) => type));
  return { ...services, store, decide, announced, start, move, show, turn, events };
}
