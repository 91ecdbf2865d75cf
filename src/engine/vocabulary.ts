// biome-ignore format: a list of codes reads best on one line
export const MODE_NAMES = ["classic", "blitz", "solo", "show", "fair", "crowd", "together"] as const;
export type ModeName = (typeof MODE_NAMES)[number];
export const DEFAULT_MODE: ModeName = "classic";

/** How fast a Crowd's letters appear. */
export const PACES = ["slow", "normal", "fast"] as const;
export type Pace = (typeof PACES)[number];

export const LEVELS = ["easy", "normal", "hard"] as const;
export type Level = (typeof LEVELS)[number];

export const TEAMS = ["amber", "coral", "plum", "teal"] as const;
export type Team = (typeof TEAMS)[number];
export const MAX_TEAM_SIZE = 25;

// biome-ignore format: a list of codes reads best on one line
export const LANGUAGES = ["en", "de", "el", "es", "fr", "it", "nl", "pl", "pt", "ru", "sv", "tr", "uk"] as const;
export type Language = (typeof LANGUAGES)[number];

/** The limit on any sum of money. */
export const MAX_MONEY = 999_999_999;

const FAIR_WEDGES = ["EXTRA_TURN", "DOUBLE", "STEAL", "FREE_VOWEL", "JACKPOT"] as const;
export const SPECIAL_WEDGES = ["BANKRUPT", "LOSE_TURN", ...FAIR_WEDGES] as const;
export type SpecialWedge = (typeof SPECIAL_WEDGES)[number];

export type Wedge = { kind: "amount"; amount: number } | { kind: SpecialWedge };

/** A wedge as files, JSON and stored records write it. */
export type WedgeCode = number | SpecialWedge;

export function isFairWedge(code: WedgeCode): code is (typeof FAIR_WEDGES)[number] {
  return FAIR_WEDGES.some((wedge) => wedge === code);
}

export function wedgeOf(code: WedgeCode): Wedge {
  return typeof code === "number" ? { kind: "amount", amount: code } : { kind: code };
}

export function codeOf(wedge: Wedge): WedgeCode {
  return wedge.kind === "amount" ? wedge.amount : wedge.kind;
}

/** The category and phrase are in board case (see `toBoardCase`). */
export interface Puzzle {
  category: string;
  phrase: string;
  /** The member who wrote it, who is credited when it is solved and cannot score on it. */
  author?: { id: string; name: string };
}

/** Someone who can take a seat. `level` is null for a person. */
export interface Player {
  id: string;
  name: string;
  level: Level | null;
  /** In a team game, the seat that they share. */
  team?: Team;
}
