import { z } from "zod";
import { LANGUAGES } from "../../engine/vocabulary.ts";
import { countSchema as count, puzzleSchema } from "../../packs/records.ts";
import { defineRecord } from "../../store/record.ts";
import { gameSchema, upgradeFirstGame } from "../game-schema.ts";
import { BOARD_STYLES } from "../server/settings.ts";

const puzzleDaySchema = z.object({
  date: count,
  number: count,
  endsAt: count,
  puzzle: puzzleSchema,
  best: z.array(z.object({ id: z.string(), name: z.string(), score: count })),
  /** How many solvers got each score. It names nobody. */
  scores: z.record(z.string(), count),
});
/** One day, with its puzzle and best scores. */
export type PuzzleDay = z.infer<typeof puzzleDaySchema>;

const todaySchema = puzzleDaySchema.extend({
  /** Shared by every attempt, so that everyone gets the same spins. */
  seed: z.string(),
  language: z.enum(LANGUAGES),
  /** Salted hashes of members who played today and whose attempt was then deleted. */
  spent: z.array(z.string()),
  /** The day before, if it had a puzzle. Late finishes and Share need it. */
  yesterday: puzzleDaySchema
    .extend({
      /** For how many days in a row, before that one, somebody had solved the puzzle. */
      streakBefore: count,
    })
    .nullable(),
  /** The latest date on which anyone began an attempt. */
  lastPlayed: count,
});
export type Today = z.infer<typeof todaySchema>;

/** The latest day that has begun. It is replaced only when the next is first needed. */
export const todayRecord = defineRecord({
  kind: "today",
  version: 3,
  schema: todaySchema,
  upgrades: {
    1: (old) => ({ ...(old as object), language: "en" }),
    2: (old) => {
      const { best } = old as Today;
      const scores = best.map(({ score }) => score).reduce(withScore, {});
      return { ...(old as object), scores, yesterday: null, lastPlayed: 0 };
    },
  },
});

export function withScore(scores: PuzzleDay["scores"], score: number): PuzzleDay["scores"] {
  return { ...scores, [score]: (scores[score] ?? 0) + 1 };
}

/** How many have solved a day's puzzle, with more than `points` if that is given. */
export function solversOf({ scores }: PuzzleDay, points = -1): number {
  return Object.entries(scores)
    .filter(([score]) => Number(score) > points)
    .reduce((sum, [, solvers]) => sum + solvers, 0);
}

/** For how many days in a row, up to yesterday, somebody in the server has solved the puzzle. */
export function streakToYesterday({ yesterday }: Today): number {
  return yesterday && solversOf(yesterday) > 0 ? yesterday.streakBefore + 1 : 0;
}

const attemptSchema = z.object({
  id: z.string(),
  revision: count,
  /** The day's number. */
  day: count,
  game: gameSchema,
  /** How each move went, which is all that sharing shows. */
  marks: z.array(z.enum(["hit", "miss", "bankrupt", "wrongSolve", "solved"])),
  /** Null follows the server's setting. */
  style: z.enum(BOARD_STYLES).nullable().default(null),
});
export type Attempt = z.infer<typeof attemptSchema>;
export type Mark = Attempt["marks"][number];

export const attemptRecord = defineRecord({
  kind: "daily",
  version: 3,
  schema: attemptSchema,
  upgrades: {
    1: (old) => ({ ...(old as Attempt), game: upgradeFirstGame((old as Attempt).game) }),
    // The game's schema fills in its new fields.
    2: (old) => old,
  },
});
