import { newGame } from "../../engine/dealing.ts";
import { MODES } from "../../engine/modes/index.ts";
import { MAX_TEAM_SIZE, type Player, TEAMS, type Team } from "../../engine/vocabulary.ts";
import { refused } from "../../language/message.ts";
import { SECOND } from "../../support/time.ts";
import { newComputer } from "../computers.ts";
import type { Request } from "../request.ts";
import { fullClock } from "./clock.ts";
import type { LobbyMove, StartOptions, Transition } from "./commands.ts";
import { type ExtraPings, type GameConfig, hostOf, type LobbyEvent, type Match } from "./match.ts";

/** Long enough to find the Solve button before a Crowd's first letter. */
const CROWD_COUNTDOWN_MS = 10 * SECOND;

/** Who runs a lobby: the host, or else the starter, or the next person once they have left. */
export function leaderOf({ config, waiting }: Match): GameConfig["starter"] | undefined {
  if (config.scheduleId !== null) return undefined;
  return hostOf(config) ?? waiting.find(({ level }) => level === null);
}

export function requireLeader(match: Match, { member, isModerator }: Request): void {
  if (match.game) throw refused("lobby.alreadyBegun");
  if (leaderOf(match)?.id !== member.id && !isModerator) throw refused("lobby.notLeader");
}

/** Whether anyone may play without a seat. Its lobby then only shows who is ready. */
export function isOpenToAll({ mode }: GameConfig): boolean {
  return MODES[mode].seating === "open";
}

export function teamsOf({ teams, seats }: GameConfig): Team[] {
  return teams ? TEAMS.slice(0, seats) : [];
}

export function canBegin(match: Match): boolean {
  if (isOpenToAll(match.config)) return true;
  const players = playersOf(match);
  const seats = new Set(players.map(({ id, team }) => team ?? id)).size;
  const hasPerson = players.some(({ level }) => level === null);
  return hasPerson && seats >= MODES[match.config.mode].seats.fewest;
}

interface NewMatch {
  id: string;
  seed: string;
  parentId: string | null;
  /** Whom the first message pings. */
  called: ExtraPings | null;
}

/** A lobby with the starter and their guests in it. It begins at once if that fills it. */
export function openLobby(
  config: GameConfig,
  { guests = [], computers, countdownMs }: StartOptions,
  { id, seed, parentId, called }: NewMatch,
): Transition {
  const starter = { ...config.starter, level: null };
  const match: Match = {
    id,
    revision: 0,
    freshSince: 0,
    turnSince: 0,
    requestId: null,
    parentId,
    config,
    waiting: [],
    lobbyEvent: null,
    banned: [],
    countdownMs: countdownMs ?? null,
    game: null,
    used: [],
    lastSkip: null,
    isPaused: false,
    // The first revision sets it.
    clock: fullClock("beat", 0),
    computerTries: 0,
    log: [],
    ranks: [],
    ping: { revision: 1, callsMover: false, called },
    board: null,
    unseenMs: 0,
  };
  const isStarterPlaying = hostOf(config) === null && starter.id !== "";
  for (const player of isStarterPlaying ? [starter, ...guests] : []) {
    match.waiting.push(withTeam(match, player));
  }
  for (let count = config.teams ? 0 : (computers ?? 0); count > 0; count--) {
    match.waiting.push(newComputer(match.waiting, config.level, config.computerNames));
  }
  const opened = { type: "opened", player: starter } as const;
  const gathersFirst = hostOf(config) !== null || countdownMs !== undefined;
  return isOpenToAll(config) && !gathersFirst
    ? begin(match, seed)
    : beginIfFull(match, opened, seed);
}

/** The lobby with a new set-up. It waits for Begin even if it is now full. */
export function reconfigure(match: Match, config: GameConfig): Transition {
  const waiting = match.waiting.filter(({ level }) => level === null || !isOpenToAll(config));
  return {
    match: { ...match, config, waiting },
    events: [],
    keepsClock: true,
    keepsControls: true,
  };
}

/**
 * When a lobby's clock runs out: after a countdown the game begins, with computers added if it has
 * too few players. Otherwise the lobby closes.
 */
export function endLobbyWait(match: Match, seed: string): Transition {
  const { config, countdownMs } = match;
  const waiting = [...match.waiting];
  while (waiting.length < MODES[config.mode].seats.fewest) {
    waiting.push(newComputer(waiting, config.level, config.computerNames));
  }
  const filled = { ...match, waiting };
  return countdownMs !== null && canBegin(filled)
    ? begin(filled, seed)
    : closeLobby(match, "expired");
}

export function moveInLobby(
  match: Match,
  request: Request,
  move: LobbyMove,
  seed: string,
): Transition {
  if (match.game) throw refused("lobby.alreadyBegun");
  const { member, expected } = request;
  const { waiting, config } = match;
  switch (move) {
    case "leave":
      return removeFromLobby(match, member.id, "left");
    case "cancel":
      requireLeader(match, request);
      return closeLobby(match, "cancelled");
    case "begin":
      requireLeader(match, request);
      // A double tap must not cut short the countdown that the first tap started.
      if (expected && expected.revision < match.freshSince) throw refused("match.stale");
      if (!canBegin(match))
        throw refused(config.teams ? "lobby.tooFewTeams" : "lobby.tooFewPlayers");
      return needsCountdown(match) ? startCountdown(match) : begin(match, seed);
    case "addComputer":
      requireLeader(match, request);
      // The one lobby button that a double tap would count twice.
      if (expected && expected.revision !== match.revision) throw refused("match.stale");
      if (!canAddComputer(match)) throw refused("lobby.needsPerson");
      return addPlayer(match, newComputer(waiting, config.level, config.computerNames), seed);
    default:
      return join(match, member, move === "join" ? undefined : move, seed);
  }
}

/** Where speed breaks ties, a countdown lets everyone start together. */
function needsCountdown({ config, countdownMs }: Match): boolean {
  return MODES[config.mode].quickerWinsTies && countdownMs === null;
}

/** Those who said that they were ready may have been waiting a while, so they are pinged. */
function startCountdown(match: Match): Transition {
  const ids = match.waiting.map(({ id }) => id).filter((id) => id !== leaderOf(match)?.id);
  return {
    match: { ...match, countdownMs: CROWD_COUNTDOWN_MS, lobbyEvent: null },
    events: [],
    pings: { ids, why: "starting" },
  };
}

function join(match: Match, member: Player, team: Team | undefined, seed: string): Transition {
  const { waiting, config } = match;
  if (hostOf(config)?.id === member.id) throw refused("host.cannotPlay");
  const own = waiting.find(({ id }) => id === member.id);
  if (!own && !config.teams && waiting.length >= (config.seats || MODES[config.mode].seats.most)) {
    throw refused("lobby.full");
  }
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
  const isDeserted = !leaderOf(rest) && match.countdownMs === null;
  return isDeserted ? closeLobby(rest, "deserted") : stayInLobby(rest, { type, player });
}

/** A host has no seat, so computers could otherwise fill them all. */
export function canAddComputer({ config, waiting }: Match): boolean {
  const computers = waiting.filter(({ level }) => level !== null).length;
  return !config.teams && computers < config.seats - 1 && waiting.length < config.seats;
}

export function closeLobby(
  match: Match,
  why: Extract<LobbyEvent, { type: "closed" }>["why"],
): Transition {
  return stayInLobby(match, { type: "closed", why });
}

/** In a team game, the player on the team that they chose, or else on the smallest. */
function withTeam({ config, waiting }: Match, player: Player, chosen?: Team): Player {
  if (!config.teams) return player;
  const sizeOf = (team: Team): number => waiting.filter((other) => other.team === team).length;
  const teams = teamsOf(config);
  // Unless they are chosen, the last teams are left for the computers.
  const offered = chosen ? teams : teams.slice(0, teams.length - config.teams.computers);
  const [team] = offered
    .filter((name) => (chosen ?? name) === name && sizeOf(name) < MAX_TEAM_SIZE)
    .sort((one, other) => sizeOf(one) - sizeOf(other));
  if (!team) throw refused(chosen ? "lobby.teamFull" : "lobby.teamsFull", { most: MAX_TEAM_SIZE });
  return { ...player, team };
}

function addPlayer(match: Match, player: Player, seed: string): Transition {
  const waiting = [...match.waiting, player];
  return beginIfFull({ ...match, waiting }, { type: "joined", player }, seed);
}

function beginIfFull(match: Match, event: LobbyEvent, seed: string): Transition {
  const { config, waiting } = match;
  const isFull = !config.teams && !isOpenToAll(config) && waiting.length >= config.seats;
  return isFull ? begin(match, seed) : stayInLobby(match, event);
}

export function stayInLobby(match: Match, lobbyEvent: LobbyEvent): Transition {
  return { match: { ...match, lobbyEvent }, events: [], keepsClock: true, keepsControls: true };
}

/** Those who are waiting, and the computers that take empty teams. */
export function playersOf({ config, waiting }: Match): Player[] {
  const empty = teamsOf(config).filter((team) => !waiting.some((player) => player.team === team));
  const players = [...waiting];
  for (const team of empty.toReversed().slice(0, config.teams?.computers)) {
    players.push({ ...newComputer(players, config.level, config.computerNames), team });
  }
  return players;
}

function begin(match: Match, seed: string): Transition {
  const { mode, rounds, pace, wheel, source } = match.config;
  const game = newGame({
    mode,
    players: isOpenToAll(match.config) ? [] : playersOf(match),
    rounds,
    pace,
    // A mode's own wheel may change from round to round, which a copy of it would not.
    wheel: wheel?.id === mode ? null : wheel?.wedges,
    language: source.kind === "host" ? source.language : source.pack.language,
    puzzles: source.kind === "host" ? source.puzzles.length : null,
    seed,
  });
  const { id, name } = leaderOf(match) ?? match.config.starter;
  const config = { ...match.config, starter: { id, name } };
  return { match: { ...match, config, waiting: [], lobbyEvent: null, game }, events: [] };
}
