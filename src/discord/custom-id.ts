import { z } from "zod";
import { LEVELS, MODE_NAMES } from "../engine/vocabulary.ts";
import { LOBBY_MOVES, type LobbyMove, type StartOptions } from "../games/matches/commands.ts";
import type { ExpectedRevision } from "../games/request.ts";

// A control's id holds all that is needed to act on it, so it works after a restart. Old messages
// outlive releases: add to these forms, and never change one.

const VERBS = [
  "spin",
  "vowels",
  "back",
  "letter",
  "vowel",
  "again",
  "buzz",
  "solve",
  "answer",
  "quit",
  "end",
  "leave",
  "stay",
  "share",
  "join",
] as const;
export type Verb = (typeof VERBS)[number];

/** Which game a board's controls belong to: the channel's, or the presser's own daily. */
export interface Target extends ExpectedRevision {
  scope: "game" | "daily";
}

export type HostOptions = Pick<StartOptions, "mode" | "seats" | "teams" | "draftTag">;

export type Control =
  | { scope: Target["scope"]; verb: Verb; expected: ExpectedRevision; argument: string }
  | { scope: "lobby"; move: LobbyMove; expected: ExpectedRevision }
  | { scope: "rematch"; options: StartOptions }
  | { scope: "host"; step: "open" | "mend"; options: HostOptions };

/** The id of a modal that was opened without seeing the game. Its submit counts as `/solve`. */
export const PLAIN_ANSWER_ID = "answer";

export function boardId({ scope, gameId, revision }: Target, verb: Verb, argument = ""): string {
  return `${scope}:${verb}:${gameId}:${revision}:${argument}`;
}

export function lobbyId({ gameId, revision }: ExpectedRevision, move: LobbyMove): string {
  return `lobby:${move}:${gameId}:${revision}`;
}

/** A finished game is deleted, so its rematch button carries the whole set-up. */
export function rematchId(options: StartOptions): string {
  const { mode, seats, computers, level, rounds, puzzles, wheel, teams, rematchOf } = options;
  return ["rematch", mode, seats, computers, level, rounds, puzzles, wheel, teams, rematchOf].join(
    ":",
  );
}

/** The host's modal, whose submit opens the game, and the button that brings it back to edit. */
export function hostId(
  step: "open" | "mend",
  { mode, seats, teams, draftTag }: HostOptions,
): string {
  return ["host", step, mode, seats, teams, draftTag].join(":");
}

const empty = z.literal("").transform(() => null);
const optionalText = z.string().transform((text) => text || null);
const count = z.string().regex(/^\d+$/).transform(Number);
const rematchSchema = z.tuple([
  z.enum(MODE_NAMES),
  count,
  count,
  z.enum(LEVELS),
  count.or(empty),
  optionalText,
  optionalText,
  count.or(empty).optional(),
  z.string().optional(),
]);
const hostSchema = z.tuple([
  z.enum(["open", "mend"]),
  z.enum(MODE_NAMES).or(empty),
  count.or(empty),
  count.or(empty),
  z.string().optional(),
]);

export function parseControl(customId: string): Control | null {
  const [scope, ...parts] = customId.split(":");
  if (scope === "rematch") {
    const parsed = rematchSchema.safeParse(parts);
    if (!parsed.success) return null;
    const [mode, seats, computers, level, rounds, puzzles, wheel, teams, rematchOf] = parsed.data;
    return {
      scope,
      options: { mode, seats, computers, level, rounds, puzzles, wheel, teams, rematchOf },
    };
  }
  if (scope === "host") {
    const parsed = hostSchema.safeParse(parts);
    if (!parsed.success) return null;
    const [step, mode, seats, teams, draftTag] = parsed.data;
    return { scope, step, options: { mode, seats, teams, draftTag } };
  }
  const [name, gameId = "", revision, argument = ""] = parts;
  const expected = { gameId, revision: Number(revision) };
  if (!Number.isInteger(expected.revision)) return null;
  if (scope === "lobby") {
    const move = LOBBY_MOVES.find((known) => known === name);
    return move ? { scope, move, expected } : null;
  }
  const verb = VERBS.find((known) => known === name);
  return verb && (scope === "game" || scope === "daily")
    ? { scope, verb, expected, argument }
    : null;
}
