import { z } from "zod";
import type { GameEvent } from "../../engine/actions.ts";
import { MODES } from "../../engine/modes/index.ts";
import { actorOf } from "../../engine/seats.ts";
import { puzzleResults } from "../../engine/together.ts";
import { LANGUAGES, LEVELS, MODE_NAMES, PACES } from "../../engine/vocabulary.ts";
import {
  countSchema as count,
  packRefSchema,
  puzzleSchema,
  wheelSchema,
} from "../../packs/records.ts";
import { defineRecord } from "../../store/record.ts";
import { gameSchema, playerSchema, upgradeFirstGame } from "../game-schema.ts";
import { BOARD_STYLES } from "../server/settings.ts";
import { type MemberResult, resultsOf } from "../standings/results.ts";
import { clockSchema } from "./clock.ts";

const configSchema = z.object({
  mode: z.enum(MODE_NAMES),
  /** How many seats there are to fill. In a team game, each team is one seat. */
  seats: count,
  /** Null unless the seats are teams. `computers` is how many empty teams computers may take. */
  teams: z.object({ computers: count }).nullable(),
  /** How well the computer players play. */
  level: z.enum(LEVELS),
  /** The language that computers are named in, which is the server's. */
  computerNames: z.enum(LANGUAGES),
  rounds: count.nullable(),
  /** The rounds to go back to, if a lobby switches to a mode such as Solo and then away again. */
  earlierRounds: count.optional(),
  /** How quickly a Crowd's letters appear. */
  pace: z.enum(PACES).default("normal"),
  /** Whoever began the game, or hosts it. Empty if the bot did, or they asked to be forgotten. */
  starter: z.object({ id: z.string(), name: z.string() }),
  /** Where the puzzles come from. `wasNamed` is true if the starter chose the pack. */
  source: z.discriminatedUnion("kind", [
    z.object({ kind: z.literal("pack"), pack: packRefSchema, wasNamed: z.boolean() }),
    z.object({
      kind: z.literal("host"),
      puzzles: z.array(puzzleSchema),
      language: z.enum(LANGUAGES),
      /** They are copied from a stored pack, so the unplayed ones need not be kept for the host. */
      isFromPack: z.boolean().default(false),
      isByModerator: z.boolean().default(false),
    }),
  ]),
  /** Null is the mode's own wheel. */
  wheel: z.object({ id: z.string(), wedges: wheelSchema, wasNamed: z.boolean() }).nullable(),
  isWheelRanked: z.boolean(),
  /** Null follows the server's setting. */
  style: z.enum(BOARD_STYLES).nullable().default(null),
  /** Only its one player sees it. */
  isPrivate: z.boolean().default(false),
  /** The schedule that opened it, if one did. Then no member leads its lobby. */
  scheduleId: z.string().nullable().default(null),
  /** Everyone plays on one device, so nobody loses their seat for being slow. */
  isOnOneDevice: z.boolean().optional(),
});
/** What the starter asked for, with the defaults filled in. */
export type GameConfig = z.infer<typeof configSchema>;

const lobbyEventSchema = z.union([
  z.object({ type: z.enum(["opened", "joined", "left", "kicked"]), player: playerSchema }),
  z.object({ type: z.literal("keptOut") }),
  z.object({
    type: z.literal("closed"),
    why: z.enum(["cancelled", "expired", "deserted", "stopped"]),
  }),
]);
export type LobbyEvent = z.infer<typeof lobbyEventSchema>;

const logEntrySchema = z.object({
  revision: count,
  // They are only ever put into words, so their fields need no checking.
  events: z.array(z.custom<GameEvent>((event) => typeof Object(event).type === "string")),
  /** A member asked for it. Otherwise it came from a clock, a computer or the bot. */
  wasAsked: z.boolean(),
});
/** What one move did, kept so that it can be narrated again after a failure. */
export type LogEntry = z.infer<typeof logEntrySchema>;

const extraPingsSchema = z.object({
  ids: z.array(z.string()),
  why: z.enum(["seated", "rematch", "starting"]),
});
/** Members to ping besides the player on turn, and why. */
export type ExtraPings = z.infer<typeof extraPingsSchema>;

const pendingPingSchema = z.object({
  revision: count,
  /** Whether to ping the player on turn. */
  callsMover: z.boolean(),
  called: extraPingsSchema.nullable(),
});
/** It is pending until a board has shown its revision. */
export type PendingPing = z.infer<typeof pendingPingSchema>;

const boardSchema = z.object({
  /** The message's id, or null if that is unknown. */
  id: z.string().nullable(),
  /** The revision of the first log entry that this message has narrated. */
  from: count,
  /** The newest revision that it has shown. */
  shown: count,
  /** When the clock runs out, according to the message. */
  dueAt: z.number().optional(),
});
/** A record of the message that has the live controls. */
export type DeliveredBoard = z.infer<typeof boardSchema>;

const matchSchema = z.object({
  id: z.string(),
  /** Goes up by one with each command. */
  revision: count,
  /** The oldest revision whose buttons still work. */
  freshSince: count,
  /** The revision at which the current turn began. */
  turnSince: count,
  /** The interaction that made this revision, in case it is delivered again. */
  requestId: z.string().nullable(),
  /** The channel that holds this one, if it is a thread. */
  parentId: z.string().nullable(),
  config: configSchema,
  /** Who is in the lobby. Empty once the game begins. */
  waiting: z.array(playerSchema),
  lobbyEvent: lobbyEventSchema.nullable(),
  /** Hashes of the members kicked from the lobby. A hash can stay when a member's id is erased. */
  banned: z.array(z.string()).default([]),
  /** The length of the countdown after which the lobby begins by itself, if one is running. */
  countdownMs: count.nullable().default(null),
  /** Null in the lobby. */
  game: gameSchema.nullable(),
  /** The puzzles that this game has had, by index. */
  used: z.array(count),
  /** When a puzzle was last skipped, and the hash of the member who did it. */
  lastSkip: z.object({ at: z.number(), by: z.string() }).nullable().default(null),
  isPaused: z.boolean().default(false),
  clock: clockSchema,
  /** How many attempts at the bonus puzzle a computer has used. */
  computerTries: count,
  /** Recent events: those that the current board narrates, and those that are not yet shown. */
  log: z.array(logEntrySchema),
  /** Where the finished game has left each player on its leaderboard. */
  ranks: z
    .array(z.object({ id: z.string(), rank: count, previousRank: count.nullable() }))
    .default([]),
  /** The latest change that needs a new message, and whom to ping in it. */
  ping: pendingPingSchema,
  /** The message that showed the match when it was saved. Null before the first is delivered. */
  board: boardSchema.nullable(),
  /** How long delivering this revision has been failing. It is saved hourly. */
  unseenMs: count,
});
/** A channel's lobby or game, as it is stored. It holds the answer: show people a `MatchView`. */
export type Match = z.infer<typeof matchSchema>;

export const matchRecord = defineRecord({
  kind: "game",
  version: 3,
  schema: matchSchema,
  upgrades: { 1: upgradeFromFirstRelease, 2: upgradeFromSecondRelease },
});

/** A finished match, kept by its id until its last board has been delivered. */
export const resultRecord = defineRecord({
  kind: "result",
  version: 2,
  schema: matchSchema,
  upgrades: { 1: upgradeFromSecondRelease },
});

/** On a smaller pack, a Solo player soon knows every answer. */
export const SMALLEST_RANKED_SOLO_PACK = 50;

export function isOver({ game, lobbyEvent }: Match): boolean {
  return game ? game.phase.kind === "over" : lobbyEvent?.type === "closed";
}

export function isSeated({ game, waiting }: Match, memberId: string): boolean {
  return game ? actorOf(game, memberId) !== null : waiting.some(({ id }) => id === memberId);
}

/** The member who typed the puzzles, if anyone did. */
export function hostOf({ source, starter }: GameConfig): GameConfig["starter"] | null {
  return source.kind === "host" ? starter : null;
}

/** Why a game with this set-up can never count in the standings, or null if it can. */
export function whyUnranked(config: GameConfig): "hosted" | "wheel" | "smallPack" | null {
  const { source, mode, isWheelRanked } = config;
  if (source.kind === "host" && !source.isByModerator) return "hosted";
  if (!isWheelRanked) return "wheel";
  const isForOne = MODES[mode].seats.most === 1;
  const isSmallPack = source.kind === "pack" && source.pack.count < SMALLEST_RANKED_SOLO_PACK;
  return isForOne && isSmallPack ? "smallPack" : null;
}

/** What a match adds to the standings after these events: a finished game's results, or a puzzle's. */
export function rankedResults(
  { game, config }: Match,
  events: readonly GameEvent[] = [],
): MemberResult[] {
  if (!game || whyUnranked(config) !== null) return [];
  if (MODES[config.mode].ranksEachPuzzle) return puzzleResults(game, events);
  return game.phase.kind === "over" ? resultsOf(game) : [];
}

/** Version 3 renames three fields and adds `turnSince`. Its other new fields have defaults. */
function upgradeFromSecondRelease(stored: unknown): unknown {
  const { plan, lines, summons, ...rest } = z
    .looseObject({ summons: pendingPingSchema })
    .parse(stored);
  return { ...rest, config: plan, log: lines, ping: summons, turnSince: summons.revision };
}

const firstReleaseSchema = z.looseObject({
  revision: count,
  freshSince: count,
  isPingOwed: z.boolean(),
  plan: z.looseObject({
    pack: z.looseObject({ wasNamed: z.boolean() }),
    wheel: z.looseObject({ wasNamed: z.boolean() }).nullable(),
    hasStandardFiles: z.boolean(),
  }),
  game: z.looseObject({ phase: z.looseObject({ kind: z.string() }) }).nullable(),
});

/** Version 1 did not keep its board's id, so it is given a new board. The old one still works. */
function upgradeFromFirstRelease(stored: unknown): unknown {
  const match = firstReleaseSchema.parse(stored);
  const { revision, freshSince, plan, game } = match;
  const pack = { ...plan.pack, language: "en", hidden: false, blocked: [] };
  return {
    ...match,
    plan: {
      ...plan,
      teams: null,
      computerNames: "en",
      starter: { id: "", name: "" },
      source: { kind: "pack", pack, wasNamed: plan.pack.wasNamed },
      isWheelRanked: plan.hasStandardFiles || !plan.wheel?.wasNamed,
    },
    lobbyEvent: null,
    game: game && upgradeFirstGame(game),
    computerTries: game?.phase.kind === "bonusSolve" ? revision - freshSince : 0,
    lines: [],
    summons: { revision, callsMover: match.isPingOwed, called: null },
    board: match.isPingOwed ? null : { id: null, from: revision, shown: revision },
    unseenMs: 0,
  };
}
