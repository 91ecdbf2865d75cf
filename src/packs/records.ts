import { z } from "zod";
import { LANGUAGES, type Puzzle, SPECIAL_WEDGES, type WedgeCode } from "../engine/vocabulary.ts";
import { defineRecord } from "../store/record.ts";
import { cardAtCursor, type Deck } from "./deck.ts";

export const ITEM_KINDS = ["puzzles", "wheel"] as const;
export type ItemKind = (typeof ITEM_KINDS)[number];

/** A pack is stored in pages of this many puzzles, so that a draw reads only one. */
export const PAGE_SIZE = 200;

export const countSchema = z.int().nonnegative();
export const puzzleSchema: z.ZodType<Puzzle> = z.object({
  category: z.string(),
  phrase: z.string(),
});
export const wheelSchema: z.ZodType<WedgeCode[]> = z
  .array(z.union([z.int().positive(), z.enum(SPECIAL_WEDGES)]))
  .min(1);

export const packRefSchema = z.object({
  /** A hash of the content, or the name of something bundled. */
  id: z.string(),
  name: z.string(),
  /** How many puzzles can be drawn. */
  count: countSchema,
  language: z.enum(LANGUAGES),
  /** Known only to members with Manage Server. */
  hidden: z.boolean(),
  /** The puzzles of a bundled pack that the server has dropped, by index. */
  blocked: z.array(countSchema),
  /** If given, only this category is dealt, and `count` is its size. */
  category: z.string().optional(),
  /** With a `category`, the size of the whole pack. */
  fullCount: countSchema.optional(),
});

/** A pack as it was when a game began, which is all that drawing from it needs. */
export type PackRef = z.infer<typeof packRefSchema>;

const itemSchema = packRefSchema.omit({ blocked: true, category: true, fullCount: true }).extend({
  kind: z.enum(ITEM_KINDS),
  bytes: countSchema,
  /** Its ids before the latest edits, which Rematch buttons still carry. */
  formerIds: z.array(z.string()),
});

/** A pack or a wheel in a library. A wheel's language is not used. */
export type LibraryItem = z.infer<typeof itemSchema> & Partial<Pick<PackRef, "blocked">>;

const packIndexSchema = z.object({
  items: z.array(itemSchema),
  defaults: z.object({ puzzles: z.string().nullable(), wheel: z.string().nullable() }),
  /** Old copies of removed, replaced or edited packs, kept until no game uses them. */
  retired: z.array(itemSchema),
  /** The phrases dropped from each bundled pack. See also corrections.ts. */
  blocks: z.record(z.string(), z.array(z.string())),
});
export type PackIndex = z.infer<typeof packIndexSchema>;

export const packIndexRecord = defineRecord({
  kind: "library",
  version: 2,
  schema: packIndexSchema,
  upgrades: {
    1: (old) => {
      const { items, retired, defaults } = old as PackIndex;
      const inEnglish = (item: object): object => ({
        ...item,
        language: "en",
        hidden: false,
        formerIds: [],
      });
      return { items: items.map(inEnglish), retired: retired.map(inEnglish), defaults, blocks: {} };
    },
  },
});

export const pageRecord = defineRecord({
  kind: "pack",
  version: 1,
  schema: z.array(z.tuple([z.string(), z.string()])),
});

/** Version 2 may hold the Fair's wedges. */
export const wheelRecord = defineRecord({
  kind: "wheel",
  version: 2,
  schema: wheelSchema,
  upgrades: { 1: (old) => old },
});

const deckSchema: z.ZodType<Deck> = z.object({
  seed: z.string(),
  size: countSchema,
  cursor: countSchema,
  setAside: z.array(countSchema),
  last: countSchema.nullable(),
  dealtBefore: z.array(countSchema).default([]),
});

/** One pack's decks for single categories. A card is a position in the category. */
export const categoryDecksRecord = defineRecord({
  kind: "categoryDecks",
  version: 1,
  schema: z.array(z.object({ category: z.string(), deck: deckSchema })),
});

export const deckRecord = defineRecord({
  kind: "deck",
  version: 2,
  schema: deckSchema,
  upgrades: {
    1: (old) => {
      const deck = old as Deck;
      const hasDealt = deck.cursor > 0 && deck.size > 0;
      return {
        ...deck,
        last: hasDealt ? cardAtCursor({ ...deck, cursor: deck.cursor - 1 }) : null,
      };
    },
  },
});
