import { randomUUID } from "node:crypto";
import type { Move } from "../../src/engine/actions.ts";
import type { Command, StartOptions } from "../../src/games/matches/commands.ts";
import { dmScopeOf, privatePlaceOf } from "../../src/games/request.ts";
import { createServices } from "../../src/games/services.ts";
import { openStore } from "../../src/store/open.ts";
import { InFlight } from "../../src/support/in-flight.ts";
import { createLog } from "../../src/support/log.ts";

// What the writer of a fixture and the test that opens it have to agree on.

export const WRITTEN_AT = Date.UTC(2026, 11, 25, 12);
export const SERVER = "100000000000000001";
export const CHANNELS = { lobby: "1", classic: "2", blitz: "3", solo: "4", show: "5", spare: "6" };
/** A second server, with all that 1.1.0 added. */
export const NIGHT_SERVER = "100000000000000002";
// biome-ignore format: a list of names reads best on one line
export const NIGHT_CHANNELS = { teams: "11", teamLobby: "12", crowd: "13", hosted: "14", fair: "15", ukrainian: "16", hidden: "17", finished: "18" };
/** A third server, with all that 1.2.0 added. */
export const COMMUNITY_SERVER = "100000000000000003";
export const COMMUNITY_CHANNELS = {
  lastWeek: "21",
  together: "22",
  paused: "23",
  themed: "24",
  alone: privatePlaceOf(COMMUNITY_SERVER, "id-Bob").channelId,
};
export const GROUP_DM = "31";
export const DRAFT = "THING:TEAPOT\nno colon here";
export const PUZZLES = ["TEAPOT", "TOAST & BUTTER", "CAFÉ TABLE", "STREET ARTIST"].map(
  (phrase) => ({
    category: "THING",
    phrase,
  }),
);

export const person = (name: string) => ({ id: `id-${name}`, name, level: null });

function scopeOf(channelId: string) {
  if (channelId === GROUP_DM) return dmScopeOf(channelId);
  if (Object.values(COMMUNITY_CHANNELS).includes(channelId)) return COMMUNITY_SERVER;
  return Object.values(NIGHT_CHANNELS).includes(channelId) ? NIGHT_SERVER : SERVER;
}

export function from(name: string, channelId: string) {
  return {
    id: randomUUID(),
    place: { scopeId: scopeOf(channelId), channelId },
    member: person(name),
    isManager: name === "Ann",
  };
}

export async function openServices(path: string) {
  const store = await openStore(`sqlite://${path}`);
  const problems: string[] = [];
  const inFlight = new InFlight((error) => problems.push(String(error)));
  const log = createLog("warn", [], { write: (line) => problems.push(line) });
  const thinker = { decide: async () => null };
  const services = createServices({ store, log, inFlight, thinker });
  const { matches, repository } = services;
  await matches.recover(() => true);

  /** Resolves to the events, and the match as it is stored. */
  async function dispatch(command: Command) {
    const { match, events } = await matches.dispatch(command);
    const stored = repository.find(match.place, match.id)?.match;
    if (!stored) throw new Error("The match was not kept.");
    return { match: stored, events };
  }
  const start = (channelId: string, options: StartOptions) =>
    dispatch({ ...from("Ann", channelId), type: "start", options });
  const move = (name: string, channelId: string, made: Move) =>
    dispatch({ ...from(name, channelId), type: "move", move: made });
  const solve = (name: string, channelId: string) => {
    const answer = repository.peek(channelId)?.match.game?.puzzle.phrase ?? "";
    return move(name, channelId, { type: "solve", answer });
  };
  const close = () => inFlight.settled().then(() => store.close());
  return { ...services, store, problems, dispatch, start, move, solve, close };
}
