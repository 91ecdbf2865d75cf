import { newGame } from "../../engine/dealing.ts";
import { MODES } from "../../engine/modes/index.ts";
import { LARGEST_TEAM, type Player, TEAMS, type Team } from "../../engine/vocabulary.ts";
import { refused } from "../../language/message.ts";
import { newComputer } from "../computers.ts";
import type { Request } from "../request.ts";
import { clockFor } from "./clock.ts";
import type { LobbyMove, StartOptions, Transition } from "./commands.ts";
import { type GameConfig, hostOf, type LobbyEvent, type Match, type PendingPing } from "./match.ts";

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

interface NewMatch {
  id: string;
  seed: string;
  parentId: string | null;
  /** Whom the first message pings. */
  called: PendingPing["called"];
}

/** A lobby with the starter and their guests in it. It begins at once if that fills it. */
export function openLobby(
  plan: GameConfig,
  { guests = [], computers }: StartOptions,
  { id, seed, parentId, called }: NewMatch,
): Transition {
  const starter = { ...plan.starter, level: null };
  const match: Match = {
    id,
    revision: 0,
    freshSince: 0,
    requestId: null,
    parentId,
    plan,
    waiting: [],
    lobbyEvent: null,
    banned: [],
    game: null,
    used: [],
    lastSkip: null,
    clock: clockFor(null, 0),
    computerTries: 0,
    lines: [],
    summons: { revision: 1, callsMover: false, called },
    board: null,
    unseenMs: 0,
  };
  const isStarterPlaying = plan.seats > 0 && hostOf(plan) === null && starter.id !== "";
  for (const player of isStarterPlaying ? [starter, ...guests] : []) {
    match.waiting.push(withTeam(match, player));
  }
  for (let count = plan.teams ? 0 : (computers ?? 0); count > 0; count--) {
    match.waiting.push(newComputer(match.waiting, plan.level, plan.computerNames));
  }
  return beginIfFull(match, { type: "opened", player: starter }, seed);
}

export function moveInLobby(
  match: Match,
  request: Request,
  move: LobbyMove,
  seed: string,
): Transition {
  if (match.game) throw refused("lobby.alreadyBegun");
  const { member, stamp, isModerator } = request;
  const { waiting, plan } = match;
  const requireLeader = (): void => {
    if (leaderOf(match)?.id !== member.id && !isModerator) throw refused("lobby.notLeader");
  };
  switch (move) {
    case "leave":
      return removeFromLobby(match, member.id, "left");
    case "cancel":
      requireLeader();
      return closeLobby(match, "cancelled");
    case "begin":
      requireLeader();
      if (!canBegin(match)) throw refused(plan.teams ? "lobby.tooFewTeams" : "lobby.tooFewPlayers");
      return begin(match, seed);
    case "addComputer":
      requireLeader();
      // The one lobby button that a double tap would count twice.
      if (stamp && stamp.revision !== match.revision) throw refused("match.stale");
      if (!canAddComputer(match)) throw refused("lobby.needsPerson");
      return addPlayer(match, newComputer(waiting, plan.level, plan.computerNames), seed);
    default:
      return join(match, member, move === "join" ? undefined : move, seed);
  }
}

function join(match: Match, member: Player, team: Team | undefined, seed: string): Transition {
  const { waiting, plan } = match;
  if (hostOf(plan)?.id === member.id) throw refused("host.cannotPlay");
  const own = waiting.find(({ id }) => id === member.id);
  if (!own) return addPlayer(match, withTeam(match, member, team), seed);
  if (!team || team === own.team) {
    throw refused(own.team ? "lobby.alreadyOnTeam" : "lobby.alreadySeated");
  }
  // Changing teams keeps their place in the list, which is what makes the first its leader.
  const player = withTeam(match, member, team);
  const moved = waiting.with(waiting.indexOf(own), player);
  return stayInLobby({ ...match, waiting: moved }, { type: "joined", player });
}

export function removeFromLobby(
  match: Match,
  memberId: string,
  type: "left" | "kicked",
): Transition {
  const player = match.waiting.find(({ id }) => id === memberId);
  if (!player) throw refused("lobby.notSeated");
  const rest = { ...match, waiting: match.waiting.filter((other) => other !== player) };
  return leaderOf(rest) ? stayInLobby(rest, { type, player }) : closeLobby(rest, "deserted");
}

/** A host has no seat, so computers could otherwise fill them all. */
export function canAddComputer({ plan, waiting }: Match): boolean {
  const computers = waiting.filter(({ level }) => level !== null).length;
  return !plan.teams && computers < plan.seats - 1;
}

export function closeLobby(
  match: Match,
  why: Extract<LobbyEvent, { type: "closed" }>["why"],
): Transition {
  return stayInLobby(match, { type: "closed", why });
}

/** In a team game, the player on the team that they chose, or else on the smallest. */
function withTeam({ plan, waiting }: Match, player: Player, chosen?: Team): Player {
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

function addPlayer(match: Match, player: Player, seed: string): Transition {
  const waiting = [...match.waiting, player];
  return beginIfFull({ ...match, waiting }, { type: "joined", player }, seed);
}

function beginIfFull(match: Match, event: LobbyEvent, seed: string): Transition {
  const isFull = !match.plan.teams && match.waiting.length >= match.plan.seats;
  return isFull ? begin(match, seed) : stayInLobby(match, event);
}

function stayInLobby(match: Match, lobbyEvent: LobbyEvent): Transition {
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

function begin(match: Match, seed: string): Transition {
  const { mode, rounds, wheel, source } = match.plan;
  const game = newGame({
    mode,
    players: playersOf(match),
    rounds,
    // A mode's own wheel may change from round to round, which a copy of it would not.
    wheel: wheel?.id === mode ? null : wheel?.wedges,
    language: source.kind === "host" ? source.language : source.pack.language,
    puzzles: source.kind === "host" ? source.puzzles.length : null,
    seed,
  });
  const { id, name } = leaderOf(match) ?? match.plan.starter;
  const plan = { ...match.plan, starter: { id, name } };
  return { match: { ...match, plan, waiting: [], lobbyEvent: null, game }, events: [] };
}
