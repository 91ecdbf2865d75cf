import { z } from "zod";
import { ENDINGS, type Game, type Moment, type Phase, type Stage } from "../engine/game.ts";
import { MODES } from "../engine/modes/index.ts";
import { newSeat } from "../engine/seats.ts";
import {
  LANGUAGES,
  LEVELS,
  MODE_NAMES,
  PACES,
  SPECIAL_WEDGES,
  TEAMS,
} from "../engine/vocabulary.ts";
import { STARTING_POT } from "../engine/wheel.ts";
import { countSchema as count, puzzleSchema, wheelSchema } from "../packs/records.ts";

const level = z.enum(LEVELS).nullable();

export const playerSchema = z.object({
  id: z.string(),
  name: z.string(),
  level,
  team: z.enum(TEAMS).optional(),
});

const actorSchema = z.object({ seat: count, member: count.optional() });

const memberSchema = z.object({
  id: z.string(),
  name: z.string(),
  hasMoved: z.boolean(),
  hasPlayedWithTeam: z.boolean(),
  isWaiting: z.boolean().default(false),
  hasGuessed: z.boolean().default(false),
  missedTurns: count,
  hasLeft: z.boolean(),
});

const seatSchema = z.object({
  team: z.enum(TEAMS).nullable(),
  level,
  members: z.array(memberSchema).min(1),
  mover: z.int().min(-1),
  money: count,
  total: count,
  bankedThisRound: count,
  bestRound: count,
  spareTurns: count,
  tries: count,
  hadNearMiss: z.boolean().default(false),
  solvePlaces: count.default(0),
  lastRoundPlayed: count.default(0),
  isWaiting: z.boolean(),
  hasLeft: z.boolean(),
});

const stageSchema: z.ZodType<Stage> = z.discriminatedUnion("kind", [
  z.object({ kind: z.enum(["round", "bonus", "crowd", "together"]) }),
  z.object({
    kind: z.literal("tossUp"),
    prize: count,
    decides: z.enum(["nothing", "opener", "tie"]),
  }),
]);

const wedgeSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("amount"), amount: count }),
  z.object({ kind: z.enum(SPECIAL_WEDGES) }),
]);

// A game is never saved while it waits for a puzzle, so "dealing" is not here.
const phaseSchema: z.ZodType<Phase> = z.discriminatedUnion("kind", [
  z.object({ kind: z.enum(["menu", "vowel", "bonusSolve"]) }),
  z.object({ kind: z.literal("letter"), wedge: wedgeSchema }),
  z.object({
    kind: z.literal("tossUp"),
    buzzer: count.nullable(),
    member: count.optional(),
    lockedOut: z.array(count),
  }),
  z.object({ kind: z.literal("bonusPick"), picks: z.string() }),
  z.object({ kind: z.literal("crowd"), amount: count, beatsLeft: count.nullable() }),
  z.object({
    kind: z.literal("together"),
    players: z.array(count),
    spins: z.record(z.string(), count),
    waiting: z.object({ seat: count, until: z.number() }).nullable(),
  }),
  z.object({ kind: z.literal("between"), asks: z.boolean() }),
  z.object({
    kind: z.literal("over"),
    ending: z.enum(ENDINGS),
    quitter: actorSchema.nullable(),
  }),
]);

const momentSchema: z.ZodType<Moment> = z.discriminatedUnion("kind", [
  actorSchema.extend({ kind: z.literal("letter"), letter: z.string(), count, won: count }),
  actorSchema.extend({ kind: z.literal("solve"), hidden: count, letters: count }),
]);

/** A stored game, checked before the engine uses it. Defaults fill in what older games lack. */
export const gameSchema: z.ZodType<Game> = z
  .object({
    mode: z.enum(MODE_NAMES),
    language: z.enum(LANGUAGES),
    seats: z.array(seatSchema),
    wheel: wheelSchema.nullable(),
    roundLimit: count.nullable(),
    puzzlesLeft: count.nullable(),
    hiddenBonus: count,
    pace: z.enum(PACES).default("normal"),
    random: z.object({ seed: z.string(), draws: count }),
    stage: stageSchema,
    phase: phaseSchema,
    puzzlesDealt: count,
    round: count,
    opener: count,
    turn: count,
    tokens: count,
    pot: count,
    emptySpins: count,
    silentRounds: count,
    timedOut: z.array(z.string()).default([]),
    explainedWedges: z.array(z.enum(SPECIAL_WEDGES)).default([]),
    bestMoment: momentSchema.nullable().default(null),
    authors: z.array(z.object({ fingerprint: z.string(), name: z.string() })).default([]),
    author: count.nullable().default(null),
    puzzle: puzzleSchema,
    called: z.string(),
    uncovered: z.array(count),
    lit: z.array(count),
    pointer: count.nullable(),
    solvers: z.array(count),
    ruledOut: z.array(z.string()),
    kicked: z.array(z.string()).default([]),
    forgotten: z.record(z.string(), actorSchema).default({}),
  })
  .refine((game) => MODES[game.mode].seating === "open" || game.turn < game.seats.length);

/** The parts of a game that have changed since version 1 of the records that hold one. */
const firstGameSchema = z.looseObject({
  seats: z.array(z.looseObject({ id: z.string(), name: z.string(), level })),
  phase: z.looseObject({ amount: count.optional(), quitter: count.nullish() }),
  tokens: count.nullable(),
  solver: count.nullable(),
});

/** Such a game is English, with one player to a seat. `gameSchema` drops the fields left over. */
export function upgradeFirstGame(stored: unknown): unknown {
  const { seats, phase, tokens, solver, ...rest } = firstGameSchema.parse(stored);
  const { amount, quitter } = phase;
  return {
    ...rest,
    language: "en",
    seats: seats.map((seat) => {
      const member = { ...seat, name: seat.id === "" ? "" : seat.name, hasPlayedWithTeam: false };
      return { ...newSeat([seat]), ...seat, members: [member], mover: 0 };
    }),
    phase: {
      ...phase,
      wedge: { kind: "amount", amount },
      quitter: typeof quitter === "number" ? { seat: quitter } : null,
    },
    puzzlesLeft: null,
    hiddenBonus: 0,
    tokens: tokens ?? 0,
    pot: STARTING_POT,
    emptySpins: 0,
    silentRounds: 0,
    solvers: solver === null ? [] : [solver],
  };
}
