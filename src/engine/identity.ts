import { hash } from "node:crypto";
import type { Actor, Game } from "./game.ts";
import { changeMember, findMember } from "./seats.ts";

// Recognising a player who comes back, even one whose id the game no longer holds.

/** Salted with the seed, so that it means nothing outside this game. */
export function fingerprintOf({ random }: Game, playerId: string): string {
  return hash("sha256", `${random.seed}:member:${playerId}`, "base64url").slice(0, 16);
}

export function isKicked(game: Game, playerId: string): boolean {
  return game.kicked.length > 0 && game.kicked.includes(fingerprintOf(game, playerId));
}

/** Where a player sits or used to sit, or null if they have never been in the game. */
export function knownSeatOf(game: Game, playerId: string): Actor | null {
  return (
    findMember(game, ({ id }) => id === playerId) ??
    game.forgotten[fingerprintOf(game, playerId)] ??
    null
  );
}

/** Removes a player's id and name, keeping a fingerprint that leads back to their seat. */
export function anonymize(game: Game, playerId: string): void {
  const known = knownSeatOf(game, playerId);
  if (!known) return;
  game.forgotten = { ...game.forgotten, [fingerprintOf(game, playerId)]: known };
  // Older games let a player change teams, so there may be more than one seat to clear.
  for (const [seat, { members }] of game.seats.entries()) {
    for (const [member, { id }] of members.entries()) {
      if (id === playerId) changeMember(game, { seat, member }, { id: "", name: "" });
    }
  }
}
