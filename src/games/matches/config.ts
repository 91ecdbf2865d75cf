import { MODES } from "../../engine/modes/index.ts";
import {
  DEFAULT_MODE,
  type Language,
  type Level,
  type ModeName,
  type Player,
  type Puzzle,
} from "../../engine/vocabulary.ts";
import { type Message, message, refused } from "../../language/message.ts";
import type { Library } from "../../packs/library.ts";
import type { Request } from "../request.ts";
import type { Settings } from "../server/settings.ts";
import type { GameConfig, Match } from "./match.ts";

/** What `/wof start`, `/wof host` or a rematch asks for. What is left out takes its default. */
export interface StartOptions {
  mode?: ModeName | null;
  guests?: readonly Player[];
  seats?: number | null;
  teams?: number | null;
  computers?: number | null;
  level?: Level | null;
  rounds?: number | null;
  puzzles?: string | null;
  wheel?: string | null;
  /** A host's own puzzles, in order. */
  typed?: { puzzles: Puzzle[]; language: Language };
  isRematch?: boolean;
}

/** Checks a starter's wishes against the mode and the library. */
export async function makePlan(
  { library, settings }: { library: Library; settings: Settings },
  request: Request,
  options: StartOptions,
): Promise<GameConfig> {
  const { place, member, isManager = false } = request;
  const { puzzles = null, wheel: wheelName = null, typed } = options;
  const mode = options.mode ?? DEFAULT_MODE;
  const rules = MODES[mode];
  const seating = seatingFor(member, options, typed !== undefined);
  const rounds = options.rounds ?? null;
  if (typed) checkTypedCount(mode, typed.puzzles.length);
  if (rounds !== null && !rules.rounds.canChoose && rounds !== rules.rounds.usual) {
    throw refused("start.fixedRounds", nameOf(mode));
  }

  const asker = { serverId: place.serverId, isManager };
  const files = await library.choose(asker, { mode, puzzles, wheel: wheelName });
  const { pack, wheel, isWheelRanked } = files;
  if (wheel && !wheel.wedges.some(rules.keepsWedge)) throw refused("start.wheel", nameOf(mode));
  const needed = rules.puzzlesNeeded(rounds);
  if (!typed && pack.count < needed) {
    throw refused("start.packTooSmall", { needed, count: pack.count });
  }
  return {
    mode,
    ...seating,
    level: options.level ?? "normal",
    computerNames: await settings.languageOf(place.serverId),
    rounds,
    starter: { id: member.id, name: member.name },
    source: typed ? { kind: "host", ...typed } : { kind: "pack", pack, wasNamed: puzzles !== null },
    wheel: wheel && { ...wheel, wasNamed: wheelName !== null },
    isWheelRanked,
  };
}

/** The seats that the wishes make. Throws if the mode cannot have them. */
export function seatingFor(
  starter: Player,
  options: StartOptions,
  isHosted: boolean,
): Pick<GameConfig, "seats" | "teams"> {
  const { guests = [], seats = null, teams = null } = options;
  const mode = options.mode ?? DEFAULT_MODE;
  const computers = options.computers ?? 0;
  const { seating, allowsTeams, seats: range } = MODES[mode];
  if (new Set([starter, ...guests].map(({ id }) => id)).size <= guests.length) {
    throw refused("start.seatedTwice");
  }
  if (teams !== null) {
    if (!allowsTeams) throw refused("start.noTeams", nameOf(mode));
    if (seats !== null && seats !== teams) throw refused("start.seatsAndTeams");
    if (computers >= teams) throw refused("start.tooManyComputers", { most: teams - 1 });
    return { seats: teams, teams: { computers } };
  }
  if (seating === "open") {
    if (seats || computers > 0 || guests.length > 0) throw refused("start.noSeats", nameOf(mode));
    return { seats: 0, teams: null };
  }
  const players = Number(!isHosted) + guests.length + computers;
  const count = seats ?? Math.min(Math.max(range.usual, players), range.most);
  if (count < range.fewest || count > range.most) {
    const code = range.fewest === range.most ? "start.exactSeats" : "start.seatRange";
    throw refused(code, { ...nameOf(mode), ...range });
  }
  if (players > count) {
    const code = players <= range.most ? "start.raiseSeats" : "start.tooManyPlayers";
    throw refused(code, { ...nameOf(mode), players, seats: count });
  }
  return { seats: count, teams: null };
}

function checkTypedCount(mode: ModeName, count: number): void {
  const needed = MODES[mode].puzzlesNeeded(1);
  if (count < needed) throw refused("host.tooFew", { ...nameOf(mode), needed, count });
  if (count > 1 && !MODES[mode].rounds.canChoose) throw refused("host.onePuzzle", nameOf(mode));
}

function nameOf(mode: ModeName): { mode: Message } {
  return { mode: message(`mode.${mode}`) };
}

/** The same game again, for whoever asks. A host's puzzles have been seen, so theirs has none. */
export function rematchOf({ plan, game }: Match): StartOptions | null {
  const { mode, source, level, rounds, wheel } = plan;
  if (source.kind === "host") return null;
  const { seating, seats: range } = MODES[mode];
  const seats = seating === "open" ? [] : (game?.seats ?? []);
  return {
    mode,
    seats: Math.min(seats.length, range.most),
    teams: plan.teams && seats.length,
    computers: seats.filter((seat) => seat.level !== null).length,
    level,
    rounds,
    puzzles: source.wasNamed ? source.pack.id : null,
    wheel: wheel?.wasNamed ? wheel.id : null,
  };
}
