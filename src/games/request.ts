import type { Player } from "../engine/vocabulary.ts";

export interface Place {
  /** Whose settings, packs and standings apply: a server's id, or a DM's own scope. */
  scopeId: string;
  channelId: string;
}

/** The game and revision that a button, select or modal was made for. */
export interface ExpectedRevision {
  gameId: string;
  revision: number;
}

/** Who is asking, and where. `id` is the interaction's. A slash command has no `expected`. */
export interface Request {
  id: string;
  place: Place;
  member: Player;
  expected?: ExpectedRevision;
  /** Has Manage Messages or Manage Server. */
  isModerator?: boolean;
  /** Has Manage Server. */
  isManager?: boolean;
  roleIds?: readonly string[];
}

const DM_PREFIX = "dm-";

/** The scope of a DM or a group, which belongs to no server. */
export function dmScopeOf(channelId: string): string {
  return DM_PREFIX + channelId;
}

export function isDmScope(scopeId: string): boolean {
  return scopeId.startsWith(DM_PREFIX);
}

/** A DM or a group has no moderators, so anyone there may do what they would. */
export function hasModeratorRights({ place, isModerator }: Request): boolean {
  return isModerator === true || isDmScope(place.scopeId);
}

const PRIVATE_PREFIX = "alone-";

/**
 * Where a member's private game is kept. The channel id is made up, so the game occupies no real
 * channel. Like a real one, it is unique across all scopes.
 */
export function privatePlaceOf(scopeId: string, memberId: string): Place {
  return { scopeId, channelId: `${PRIVATE_PREFIX}${scopeId}-${memberId}` };
}

export function isPrivatePlace({ channelId }: Place): boolean {
  return channelId.startsWith(PRIVATE_PREFIX);
}
