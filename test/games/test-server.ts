import { expect, onTestFinished } from "vitest";
import type { Thinker } from "../../src/computer/thinker.ts";
import type { Move } from "../../src/engine/actions.ts";
import type { DailyUpdate } from "../../src/games/daily/daily.ts";
import type { StartOptions } from "../../src/games/matches/commands.ts";
import { createServices } from "../../src/games/services.ts";
import type { League } from "../../src/games/standings/stats.ts";
import { InFlight } from "../../src/support/in-flight.ts";
import { createLog } from "../../src/support/log.ts";
import { memoryStore } from "../store/memory.ts";

export const SERVER = "1";

const NO_OPTIONS = { mode: null, computers: null, level: null, puzzles: null, wheel: null };
let requests = 0;

/** A member's id is their name in lower case. */
const player = (name: string) => ({ id: name.toLowerCase(), name, level: null });

/** One server's games, standings and daily on a store in memory, with the clock not started. */
export function openServer(store = memoryStore(), decide: Thinker["decide"] = async () => null) {
  const errors: unknown[] = [];
  const inFlight = new InFlight((error) => errors.push(error));
  onTestFinished(() => expect(errors).toEqual([]));
  const thinker = { decide };
  const log = createLog("silent");
  const services = createServices({ store, log, inFlight, thinker });
  const { matches, repository, daily, standings, housekeeping } = services;
  matches.subscribe(({ type, match }) => {
    if (type !== "deleted")
      matches.markDelivered(match, { id: null, from: 1, shown: match.revision });
  });

  const from = (name: string, channelId = "main") => ({
    id: `${++requests}`,
    place: { scopeId: SERVER, channelId },
    member: player(name),
  });

  function channel(channelId: string) {
    const move = (name: string, made: Move) =>
      matches.dispatch({ ...from(name, channelId), type: "move", move: made });
    return {
      move,
      stop: () => matches.dispatch({ ...from("Mod", channelId), isModerator: true, type: "stop" }),
      start([starter = "", ...guests]: string[], options: Partial<StartOptions> = {}) {
        const seats = 1 + guests.length + (options.computers ?? 0);
        const all = { ...NO_OPTIONS, rounds: 1, guests: guests.map(player), seats, ...options };
        return matches.dispatch({ ...from(starter, channelId), type: "start", options: all });
      },
      miss: (name: string) => move(name, { type: "solve", answer: "not the answer" }),
      solve(name: string) {
        const answer = repository.peek(channelId)?.match.game?.puzzle.phrase ?? "";
        return move(name, { type: "solve", answer });
      },
    };
  }

  const dailyMove = ({ attempt }: DailyUpdate, move: Move) => {
    const expected = { gameId: attempt.id, revision: attempt.revision };
    return daily.move({ ...from(attempt.game.seats[0]?.members[0]?.name ?? ""), expected }, move);
  };

  return {
    ...services,
    ...channel("main"),
    store,
    from,
    channel,
    dailyMove,
    async winDaily(name: string) {
      const opened = await daily.open(from(name));
      return dailyMove(opened, { type: "solve", answer: opened.attempt.game.puzzle.phrase });
    },
    forget: (name: string) => housekeeping.forgetMember(from(name)),
    /** The top ten, as lines such as "1. Bob 1/2", for one win in two games. */
    async leaderboard(league: League = "classic") {
      const { top } = await standings.leaderboard(SERVER, league, "nobody");
      return top.map(({ rank, name, wins, games }) => `${rank}. ${name} ${wins}/${games}`);
    },
    /** Another process, on what this one has stored so far. */
    async restarted() {
      const next = openServer(memoryStore({ records: new Map(store.records) }));
      await next.matches.recover(() => true);
      return next;
    },
  };
}

export type TestServer = ReturnType<typeof openServer>;
