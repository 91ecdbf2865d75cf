import { newGame } from "../../engine/dealing.ts";
import { MODES } from "../../engine/modes/index.ts";
import { LARGEST_TEAM, type Player, TEAMS, type Team } from "../../engine/vocabulary.ts";
import { refused } from "../../language/message.ts";
import { secureSeed, shortId } from "../../support/secrets.ts";
import { newComputer } from "../computers.ts";
import type { Request } from "../request.ts";
import { clockFor } from "./clock.ts";
import type { StartOptions } from "./config.ts";
import { type GameConfig, hostOf, type LobbyEvent, type Match, type Summons } from "./match.ts";
import type { Step } from "./reduce.ts";

/** A team's name is the move of joining it. */
export const LOBBY_MOVES = ["join", "leave", "addComputer", "begin", "cancel", ...TEAMS] as const;
export type LobbyMove = (typeof LOBBY_MOVES)[number];

/** Who runs a lobby: the host, or else the starter, or the next person once they have left. */
export function leaderOf({ plan, waiting }: Match): GameConfig["starter"] | undefined {
  return hostOf(plan) ?? waiting.find(({ level }) => level === null);
}

export function teamsOf({ teams, seats }: GameConfig): Team[] {
  return teams ? TEAMS.slice(0, seats) : [];
}

export function canBegin(match: Match): boolean {
  const players = playersOf(match);
  const seats = new Set(players.map(({ id, team }) => team ?? id)).size;
  const hasPerson = players.some(({ level }) => level === null);
  return hasPerson && seats >= MODES[match.plan.mode].seats.fewest;
}

/** A lobby with the starter and their guests in it. It begins at once if that fills it. */
export function openLobby(
  plan: GameConfig,
  options: StartOptions,
  { parentId, called }: Pick<Match, "parentId"> & Pick<Summons, "called">,
): Step {
  const starter = { ...plan.starter, level: null };
  const match: Match = {
    id: shortId(),
    revision: 0,
    freshSince: 0,
    requestId: null,
    parentId,
    plan,
    waiting: [],
    lobbyEvent: null,
    game: null,
    used: [],
    clock: clockFor(null, 0),
    computerTries: 0,
    lines: [],
    summons: { revision: 1, callsMover: false, called },
    board: null,
    unseenMs: 0,
  };
  const hasSeat = plan.seats > 0 && hostOf(plan) === null;
  for (const player of hasSeat ? [starter, ...(options.guests ?? [])] : []) {
    match.waiting.push(placed(match, player));
  }
  for (let count = plan.teams ? 0 : (options.computers ?? 0); count > 0; count--) {
    match.waiting.push(newComputer(match.waiting, plan.level, plan.computerNames));
  }
  return seated(match, { type: "opened", player: starter });
}

export function lobbyStep(match: Match, request: Request, move: LobbyMove): Step {
  if (match.game) throw refused("lobby.alreadyBegun");
  const { member, stamp, isModerator } = request;
  const { waiting, plan } = match;
  const own = waiting.find(({ id }) => id === member.id);
  const others = { ...match, waiting: waiting.filter((player) => player !== own) };
  switch (move) {
    case "leave":
      if (!own) throw refused("lobby.notSeated");
      if (!leaderOf(others)) return closeLobby(others, "deserted");
      return seated(others, { type: "left", player: member });
    case "cancel":
    case "begin":
    case "addComputer":
      break;
    default: {
      if (hostOf(plan)?.id === member.id) throw refused("host.cannotPlay");
      if (own && (move === "join" || move === own.team)) {
        throw refused(own.team ? "lobby.alreadyOnTeam" : "lobby.alreadySeated");
      }
      const player = placed(others, member, move === "join" ? undefined : move);
      if (!own) return withPlayer(match, player);
      // Changing teams keeps their place in the list, which is what makes the first its leader.
      const moved = waiting.with(waiting.indexOf(own), player);
      return inLobby({ ...match, waiting: moved }, { type: "joined", player });
    }
  }

  if (leaderOf(match)?.id !== member.id && !isModerator) throw refused("lobby.notLeader");
  if (move === "cancel") return closeLobby(match, "cancelled");
  if (move === "begin") {
    if (!canBegin(match)) throw refused(plan.teams ? "lobby.tooFewTeams" : "lobby.tooFewPlayers");
    return begin(match);
  }
  // The one lobby button that a double tap would count twice.
  if (stamp && stamp.revision !== match.revision) throw refused("match.stale");
  if (!canAddComputer(match)) throw refused("lobby.needsPerson");
  return withPlayer(match, newComputer(waiting, plan.level, plan.computerNames));
}

/** A host has no seat, so computers could otherwise fill them all. */
export function canAddComputer({ plan, waiting }: Match): boolean {
  const computers = waiting.filter(({ level }) => level !== null).length;
  return !plan.teams && computers < plan.seats - 1;
}

export function closeLobby(
  match: Match,
  why: Extract<LobbyEvent, { type: "closed" }>["why"],
): Step {
  return inLobby(match, { type: "closed", why });
}

/** In a team game, the player on the team that they chose, or else on the smallest. */
function placed({ plan, waiting }: Match, player: Player, chosen?: Team): Player {
  if (!plan.teams) return player;
  const sizeOf = (team: Team): number => waiting.filter((other) => other.team === team).length;
  const teams = teamsOf(plan);
  // Unless they are chosen, the last teams are left for the computers.
  const offered = chosen ? teams : teams.slice(0, teams.length - plan.teams.computers);
  const [team] = offered
    .filter((name) => (chosen ?? name) === name && sizeOf(name) < LARGEST_TEAM)
    .sort((one, other) => sizeOf(one) - sizeOf(other));
  if (!team) throw refused(chosen ? "lobby.teamFull" : "lobby.teamsFull", { most: LARGEST_TEAM });
  return { ...player, team };
}

function withPlayer(match: Match, player: Player): Step {
  return seated({ ...match, waiting: [...match.waiting, player] }, { type: "joined", player });
}

function seated(match: Match, event: LobbyEvent): Step {
  const isFull = !match.plan.teams && match.waiting.length >= match.plan.seats;
  return isFull ? begin(match) : inLobby(match, event);
}

function inLobby(match: Match, lobbyEvent: LobbyEvent): Step {
  return { match: { ...match, lobbyEvent }, events: [], keepsClock: true, keepsControls: true };
}

/** Those who are waiting, and the computers that take empty teams. */
export function playersOf({ plan, waiting }: Match): Player[] {
  const empty = teamsOf(plan).filter((team) => !waiting.some((player) => player.team === team));
  const players = [...waiting];
  for (const team of empty.toReversed().slice(0, plan.teams?.computers)) {
    players.push({ ...newComputer(players, plan.level, plan.computerNames), team });
  }
  return players;
}

function begin(match: Match): Step {
  const { mode, rounds, wheel, source } = match.plan;
  const game = newGame({
    mode,
    players: playersOf(match),
    rounds,
    // A mode's own wheel may change from round to round, which a copy of it would not.
    wheel: wheel?.id === mode ? null : wheel?.wedges,
    language: source.kind === "host" ? source.language : source.pack.language,
    puzzles: source.kind === "host" ? source.puzzles.length : null,
    seed: secureSeed(),
  });
  const { id, name } = leaderOf(match) ?? match.plan.starter;
  const plan = { ...match.plan, starter: { id, name } };
  return { match: { ...match, plan, waiting: [], lobbyEvent: null, game }, events: [] };
}
