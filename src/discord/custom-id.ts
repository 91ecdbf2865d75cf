import { z } from "zod";
import { LANGUAGES, type Language, LEVELS, MODE_NAMES, PACES } from "../engine/vocabulary.ts";
import { LOBBY_MOVES, type LobbyMove, type StartOptions } from "../games/matches/commands.ts";
import type { ExpectedRevision } from "../games/request.ts";
import { BOARD_STYLES } from "../games/server/settings.ts";

// A control's id holds all that is needed to act on it, so it works after a restart. Old messages
// outlive releases: add to these forms, and never change one.

/**
 * The actions in a board's custom ids. "vowels" opens the vowel picker, and "vowel" buys one.
 * "solve" opens the modal, and "answer" submits it. "quit" asks for confirmation, which is answered
 * with "end", "leave" or "stay".
 */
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
  "style",
  "pause",
  "resume",
] as const;
export type Verb = (typeof VERBS)[number];

/**
 * Whose board a control is on: the channel's game, a member's daily puzzle, or their private game.
 */
const BOARD_KINDS = ["game", "daily", "alone"] as const;
export interface BoardTarget extends ExpectedRevision {
  kind: (typeof BOARD_KINDS)[number];
}

const LOBBY_MENUS = ["mode", "theme", "rounds", "seats"] as const;
export type LobbyMenu = (typeof LOBBY_MENUS)[number];

/** Where a button of the play menu or the help pages leads. */
export type MenuItem =
  "menu" | "daily" | "alone" | "computer" | "friends" | "crowd" | "help" | "start";

export type HostOptions = Pick<StartOptions, "mode" | "seats" | "teams" | "pace" | "draftTag"> & {
  language?: Language | null;
};

export type Control =
  | { kind: BoardTarget["kind"]; verb: Verb; expected: ExpectedRevision; argument: string }
  | { kind: "lobby"; move: LobbyMove; expected: ExpectedRevision }
  | { kind: "lobby"; menu: LobbyMenu; expected: ExpectedRevision }
  | { kind: "rematch"; options: StartOptions }
  | { kind: "host"; step: "open" | "mend"; options: HostOptions };

/** The id of a modal that was opened without seeing the game. Its submit counts as `/solve`. */
export const PLAIN_ANSWER_ID = "answer";

export function boardId(
  { kind, gameId, revision }: BoardTarget,
  verb: Verb,
  argument = "",
): string {
  return `${kind}:${verb}:${gameId}:${revision}:${argument}`;
}

export function lobbyId(
  { gameId, revision }: ExpectedRevision,
  control: LobbyMove | LobbyMenu,
): string {
  return `lobby:${control}:${gameId}:${revision}`;
}

export function menuId(item: MenuItem, argument?: string): string {
  return argument === undefined ? `play:${item}` : `play:${item}:${argument}`;
}

/** A finished game is deleted, so its rematch button carries the whole set-up. */
export function rematchId(options: StartOptions): string {
  const { mode, seats, computers, level, rounds, puzzles, wheel, teams, rematchOf } = options;
  // An id holds 100 characters, so the style and the pace are given by their first letters.
  // A category's key follows them.
  const initials = `${options.style?.charAt(0) ?? "-"}${options.pace?.charAt(0) ?? "-"}`;
  const fields = [mode, seats, computers, level, rounds, puzzles, wheel, teams, rematchOf];
  return ["rematch", ...fields, initials + (options.category ?? "")].join(":");
}

/** "open" is the host's modal, which starts the game. "mend" is the button that reopens it. */
export function hostId(
  step: "open" | "mend",
  { mode, seats, teams, draftTag, pace, language }: HostOptions,
): string {
  return ["host", step, mode, seats, teams, draftTag, pace, language].join(":");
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
  z.string().optional(),
]);
const hostSchema = z.tuple([
  z.enum(["open", "mend"]),
  z.enum(MODE_NAMES).or(empty),
  count.or(empty),
  count.or(empty),
  z.string().optional(),
  z.enum(PACES).or(empty).optional(),
  z.enum(LANGUAGES).or(empty).optional(),
]);

export function parseControl(customId: string): Control | null {
  const [kind, ...parts] = customId.split(":");
  if (kind === "rematch") {
    const parsed = rematchSchema.safeParse(parts);
    if (!parsed.success) return null;
    const [mode, seats, computers, level, rounds, puzzles, wheel, teams, rematchOf, initials = ""] =
      parsed.data;
    const style = BOARD_STYLES.find(([first]) => first === initials[0]);
    const pace = PACES.find(([first]) => first === initials[1]);
    return {
      kind,
      options: {
        mode,
        seats,
        computers,
        level,
        rounds,
        puzzles,
        wheel,
        teams,
        rematchOf,
        style,
        pace,
        category: initials.slice(2) || undefined,
      },
    };
  }
  if (kind === "host") {
    const parsed = hostSchema.safeParse(parts);
    if (!parsed.success) return null;
    const [step, mode, seats, teams, draftTag, pace, language] = parsed.data;
    return { kind, step, options: { mode, seats, teams, draftTag, pace, language } };
  }
  const [name, gameId = "", revision, argument = ""] = parts;
  const expected = { gameId, revision: Number(revision) };
  if (!Number.isInteger(expected.revision)) return null;
  if (kind === "lobby") {
    const move = LOBBY_MOVES.find((known) => known === name);
    const menu = LOBBY_MENUS.find((known) => known === name);
    if (move) return { kind, move, expected };
    return menu ? { kind, menu, expected } : null;
  }
  const verb = VERBS.find((known) => known === name);
  const board = BOARD_KINDS.find((known) => known === kind);
  return verb && board ? { kind: board, verb, expected, argument } : null;
}
