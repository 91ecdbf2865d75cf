import type { Player } from "../engine/vocabulary.ts";
import { seatLabels } from "./names.ts";

const LONGEST_NAME = 32;

/** How words are marked up where they will be read. */
export interface Voice {
  /** Users' text, made to read as nothing but text. */
  quote(text: string): string;
  strong(text: string): string;
  /** A player being told that it is their move, given their quoted name. */
  address(player: Player, name: string): string;
}

/** The quoted name of each seat, as sentences give it. */
export function nameTeller(
  view: { seats: readonly Player[] },
  voice: Voice,
): (seat: number) => string {
  const labels = seatLabels(view.seats, LONGEST_NAME);
  return (seat) => voice.quote(labels[seat] ?? "");
}
