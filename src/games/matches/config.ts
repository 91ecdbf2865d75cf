import { MODES } from "../../engine/modes/index.ts";
import { DEFAULT_MODE, type ModeName } from "../../engine/vocabulary.ts";
import { type Message, message, refused } from "../../language/message.ts";
import { categoryKey } from "../../packs/categories.ts";
import type { Library } from "../../packs/library.ts";
import { SECOND } from "../../support/time.ts";
import { isPrivatePlace, type Request } from "../request.ts";
import type { Settings } from "../server/settings.ts";
import type { ConfigureCommand, StartOptions } from "./commands.ts";
import type { GameConfig, Match } from "./match.ts";

/** Gives the channel time to notice a race before it begins. */
const RACE_COUNTDOWN_MS = 20 * SECOND;

interface Dependencies {
  library: Library;
  settings: Settings;
}

/** Whoever starts a game. It has no member if the bot does. */
type Starter = Pick<Request, "place"> & Partial<Request>;

/** Checks the options against the mode and the library, and fills in the defaults. */
export async function configFor(
  { place, member, isManager = false, isModerator = false }: Starter,
  options: StartOptions,
  { library, settings }: Dependencies,
): Promise<GameConfig> {
  const starter = { id: member?.id ?? "", name: member?.name ?? "" };
  const { puzzles = null, category = null, wheel: wheelName = null, typed } = options;
  const mode = options.mode ?? DEFAULT_MODE;
  const rules = MODES[mode];
  const seating = checkOptions(starter, options, typed !== undefined);
  const rounds = options.rounds ?? null;
  if (typed) checkTypedCount(mode, typed.puzzles.length);
  if (rounds !== null && !rules.rounds.canChoose && rounds !== rules.rounds.usual) {
    throw refused("start.fixedRounds", nameOf(mode));
  }

  const asker = { scopeId: place.scopeId, isManager };
  const files = await library.choose(asker, { mode, puzzles, category, wheel: wheelName });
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
    computerNames: await settings.languageOf(place.scopeId),
    rounds,
    pace: options.pace ?? "normal",
    starter,
    source: typed
      ? { kind: "host", isFromPack: false, ...typed, isByModerator: isModerator }
      : { kind: "pack", pack, wasNamed: puzzles !== null },
    wheel: wheel && { ...wheel, wasNamed: wheelName !== null },
    isWheelRanked,
    style: options.style ?? null,
    isPrivate: isPrivatePlace(place),
    scheduleId: options.schedule?.id ?? null,
    ...(options.isOnOneDevice && { isOnOneDevice: true }),
  };
}

/** A lobby's set-up after a choice in one of its menus. What no longer suits the mode is adjusted. */
export async function changedConfig(
  { config, waiting }: Match,
  { changes, ...request }: ConfigureCommand,
  deps: Dependencies,
): Promise<GameConfig> {
  // A category belongs to its pack, so choosing a pack clears it.
  const cleared = "puzzles" in changes && { category: null };
  const kept = { seats: config.seats, rounds: config.earlierRounds ?? config.rounds };
  const wanted = { ...optionsOf(config), ...kept, ...cleared, ...changes };
  const { mode } = wanted;
  const { seating, seats: range, rounds, quickerWinsTies } = MODES[mode ?? config.mode];
  // If the old mode had a fixed number of seats, nobody chose it, so use the new mode's default.
  const { fewest, most } = MODES[config.mode].seats;
  const asked = fewest === most || wanted.seats === 0 ? range.usual : (wanted.seats ?? range.usual);
  const seats = Math.min(Math.max(asked, waiting.length, range.fewest), range.most);
  const hasSeats = seating !== "open" && config.teams === null;
  if (hasSeats && waiting.length > seats) {
    throw refused("lobby.tooManyWaiting", { players: waiting.length, seats });
  }
  const options = {
    ...wanted,
    seats: hasSeats ? seats : null,
    rounds: rounds.canChoose ? wanted.rounds : null,
    pace: quickerWinsTies ? wanted.pace : null,
    teams: config.teams && config.seats,
    computers: config.teams?.computers,
  };
  const changed = await configFor(request, options, deps);
  // A moderator who changes the mode does not become the starter, or make a host's game ranked.
  const source = config.source.kind === "host" ? config.source : changed.source;
  return {
    ...changed,
    ...(!rounds.canChoose && wanted.rounds !== null && { earlierRounds: wanted.rounds }),
    source,
    starter: config.starter,
    scheduleId: config.scheduleId,
  };
}

/** The options that give this set-up again, apart from its seats. */
function optionsOf({ mode, source, level, rounds, pace, wheel, style }: GameConfig): StartOptions {
  const options = {
    mode,
    level,
    rounds,
    style,
    pace: pace === "normal" ? null : pace,
    wheel: wheel?.wasNamed ? wheel.id : null,
  };
  if (source.kind === "host") return { ...options, typed: source };
  const { id, category } = source.pack;
  if (category !== undefined) return { ...options, puzzles: id, category: categoryKey(category) };
  return { ...options, puzzles: source.wasNamed ? id : null };
}

/** Throws if the options do not suit their mode. Otherwise gives the seats that they ask for. */
export function checkOptions(
  starter: { id: string },
  options: StartOptions,
  isHosted: boolean,
): Pick<GameConfig, "seats" | "teams"> {
  const { guests = [], seats = null, teams = null } = options;
  const mode = options.mode ?? DEFAULT_MODE;
  const computers = options.computers ?? 0;
  const { seating, allowsTeams, seats: range } = MODES[mode];
  if (options.pace && !MODES[mode].quickerWinsTies) throw refused("start.noPace", nameOf(mode));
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
  const usual = options.schedule ? range.most : range.usual;
  const count = seats ?? Math.min(Math.max(usual, players), range.most);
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

/** For a game that one press starts. In a race, whoever pressed would otherwise have a head start. */
export function withCountdownIfRace(options: StartOptions): StartOptions {
  const isRace = MODES[options.mode ?? DEFAULT_MODE].quickerWinsTies;
  return isRace ? { ...options, countdownMs: RACE_COUNTDOWN_MS } : options;
}

/** The options for a rematch. Null for a hosted game, whose puzzles have all been seen. */
export function rematchOptions({ id, config, game }: Match): StartOptions | null {
  if (config.source.kind === "host") return null;
  const { seating, seats: range } = MODES[config.mode];
  const seats = seating === "open" ? [] : (game?.seats ?? []);
  return {
    ...optionsOf(config),
    seats: Math.min(seats.length, range.most),
    teams: config.teams && seats.length,
    computers: seats.filter((seat) => seat.level !== null).length,
    rematchOf: id,
  };
}
