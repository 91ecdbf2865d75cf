import { z } from "zod";
import { ENDINGS, type Game, type Phase, type Stage } from "../engine/game.ts";
import { LEVELS, MODE_NAMES } from "../engine/vocabulary.ts";
import { countSchema as count, puzzleSchema, wheelSchema } from "../packs/records.ts";

export const playerSchema = z.object({
  id: z.string(),
  name: z.string(),
  level: z.enum(LEVELS).nullable(),
});

const seatSchema = playerSchema.extend({
  money: count,
  total: count,
  bankedThisRound: count,
  bestRound: count,
  hasMoved: z.boolean(),
  missedTurns: count,
  hasLeft: z.boolean(),
});

const stageSchema: z.ZodType<Stage> = z.discriminatedUnion("kind", [
  z.object({ kind: z.enum(["round", "bonus"]) }),
  z.object({
    kind: z.literal("tossUp"),
    prize: count,
    decides: z.enum(["nothing", "opener", "tie"]),
  }),
]);

// A game is never saved while it waits for a puzzle, so "dealing" is not here.
const phaseSchema: z.ZodType<Phase> = z.discriminatedUnion("kind", [
  z.object({ kind: z.enum(["menu", "vowel", "bonusSolve"]) }),
  z.object({ kind: z.literal("letter"), amount: count }),
  z.object({ kind: z.literal("tossUp"), buzzer: count.nullable(), lockedOut: z.array(count) }),
  z.object({ kind: z.literal("bonusPick"), picks: z.string() }),
  z.object({ kind: z.literal("between"), asks: z.boolean() }),
  z.object({ kind: z.literal("over"), ending: z.enum(ENDINGS), quitter: count.nullable() }),
]);

/** A stored game, checked before the engine is trusted with it. */
export const gameSchema: z.ZodType<Game> = z
  .object({
    mode: z.enum(MODE_NAMES),
    seats: z.array(seatSchema),
    wheel: wheelSchema.nullable(),
    roundLimit: count.nullable(),
    random: z.object({ seed: z.string(), draws: count }),
    stage: stageSchema,
    phase: phaseSchema,
    puzzlesDealt: count,
    round: count,
    opener: count,
    turn: count,
    tokens: count.nullable(),
    puzzle: puzzleSchema,
    called: z.string(),
    uncovered: z.array(count),
    lit: z.array(count),
    pointer: count.nullable(),
    solver: count.nullable(),
    ruledOut: z.array(z.string()),
  })
  .refine((game) => game.turn < game.seats.length);
