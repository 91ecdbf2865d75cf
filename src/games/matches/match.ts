import { z } from "zod";
import type { GameEvent } from "../../engine/actions.ts";
import { LANGUAGES, LEVELS, MODE_NAMES } from "../../engine/vocabulary.ts";
import {
  countSchema as count,
  packRefSchema,
  puzzleSchema,
  wheelSchema,
} from "../../packs/records.ts";
import { defineRecord } from "../../store/record.ts";
import { gameSchema, playerSchema, upgradeFirstGame } from "../game-schema.ts";
import { clockSchema } from "./clock.ts";

const planSchema = z.object({
  mode: z.enum(MODE_NAMES),
  /** How many seats there are to fill, which in a team game is how many teams. */
  seats: count,
  /** Null unless the seats are teams. `computers` take those left empty. */
  teams: z.object({ computers: count }).nullable(),
  level: z.enum(LEVELS),
  /** The language that computers are named in, which is the server's. */
  computerNames: z.enum(LANGUAGES),
  rounds: count.nullable(),
  /** Whoever began the game, or hosts it. Empty once they have asked to be forgotten. */
  starter: z.object({ id: z.string(), name: z.string() }),
  source: z.discriminatedUnion("kind", [
    z.object({ kind: z.literal("pack"), pack: packRefSchema, wasNamed: z.boolean() }),
    z.object({
      kind: z.literal("host"),
      puzzles: z.array(puzzleSchema),
      language: z.enum(LANGUAGES),
    }),
  ]),
  wheel: z.object({ id: z.string(), wedges: wheelSchema, wasNamed: z.boolean() }).nullable(),
  isWheelRanked: z.boolean(),
});

/** What the starter asked for, with the defaults filled in. */
export type GameConfig = z.infer<typeof planSchema>;

const lobbyEventSchema = z.union([
  z.object({ type: z.enum(["opened", "joined", "left"]), player: playerSchema }),
  z.object({
    type: z.literal("closed"),
    why: z.enum(["cancelled", "expired", "deserted", "stopped"]),
  }),
]);
export type LobbyEvent = z.infer<typeof lobbyEventSchema>;

const lineSchema = z.object({
  revision: count,
  // They are only ever put into words, so their fields need no checking.
  events: z.array(z.custom<GameEvent>((event) => typeof Object(event).type === "string")),
  /** A member asked for it, where the others came of a clock or a computer. */
  wasAsked: z.boolean(),
});

/** What one move did, kept so that it can be told again. */
export type Line = z.infer<typeof lineSchema>;

const summonsSchema = z.object({
  revision: count,
  callsMover: z.boolean(),
  /** Others to ping: those whom the starter seated, or the last game's players. */
  called: z.object({ ids: z.array(z.string()), why: z.enum(["seated", "rematch"]) }).nullable(),
});

/** The latest change that needs a message of its own, since an edit notifies nobody. */
export type Summons = z.infer<typeof summonsSchema>;

const boardSchema = z.object({
  /** Null if Discord took the message but did not give its id. */
  id: z.string().nullable(),
  /** The revision of the first line that this message has told. */
  from: count,
  /** The newest revision that it is known to have shown. */
  shown: count,
});

/** The message with the live controls. */
export type Board = z.infer<typeof boardSchema>;

const tableSchema = z.object({
  id: z.string(),
  revision: count,
  /** Controls from this revision on still mean what they did. */
  freshSince: count,
  /** The interaction that made this revision, in case it is delivered again. */
  requestId: z.string().nullable(),
  /** The channel that holds this one, if it is a thread. */
  parentId: z.string().nullable(),
  plan: planSchema,
  /** Who is in the lobby. Empty once the game begins. */
  waiting: z.array(playerSchema),
  lobbyEvent: lobbyEventSchema.nullable(),
  game: gameSchema.nullable(),
  /** The puzzles that this game has had, by index. */
  used: z.array(count),
  clock: clockSchema,
  /** How many of its chances at the bonus puzzle a computer has had. */
  computerTries: count,
  lines: z.array(lineSchema),
  summons: summonsSchema,
  board: boardSchema.nullable(),
  /** How long the bot has been trying to show this revision, saved hourly. */
  unseenMs: count,
});

/** A channel's lobby or game, as it is stored. */
export type Match = z.infer<typeof tableSchema>;

export const matchRecord = defineRecord({
  kind: "game",
  version: 2,
  schema: tableSchema,
  upgrades: { 1: upgradeFirstTable },
});

/** A finished table, kept by its id until its last board has been shown. */
export const resultRecord = defineRecord({ kind: "result", version: 1, schema: tableSchema });

/** `{ ...table, ...changes }`, which V8 is several times slower at when `table` is itself a copy. */
export function changed(match: Match, changes: Partial<Match>): Match {
  const copy: Match = {
    id: match.id,
    revision: match.revision,
    freshSince: match.freshSince,
    requestId: match.requestId,
    parentId: match.parentId,
    plan: match.plan,
    waiting: match.waiting,
    lobbyEvent: match.lobbyEvent,
    game: match.game,
    used: match.used,
    clock: match.clock,
    computerTries: match.computerTries,
    lines: match.lines,
    summons: match.summons,
    board: match.board,
    unseenMs: match.unseenMs,
  };
  return Object.assign(copy, changes);
}

export function isOver({ game, lobbyEvent }: Match): boolean {
  return game ? game.phase.kind === "over" : lobbyEvent?.type === "closed";
}

/** The member who typed the puzzles, if anyone did. */
export function hostOf({ source, starter }: GameConfig): GameConfig["starter"] | null {
  return source.kind === "host" ? starter : null;
}

export function isRanked(plan: GameConfig): boolean {
  return plan.isWheelRanked && hostOf(plan) === null;
}

const firstTableSchema = z.looseObject({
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
function upgradeFirstTable(stored: unknown): unknown {
  const match = firstTableSchema.parse(stored);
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
