import type { Player } from "../engine/vocabulary.ts";

export interface Place {
  serverId: string;
  channelId: string;
}

/** The game and revision that a button, select or modal was made for. */
export interface ExpectedRevision {
  gameId: string;
  revision: number;
}

/** A member asking for something in a channel. A slash command has no stamp. */
export interface Request {
  id: string;
  place: Place;
  member: Player;
  stamp?: ExpectedRevision;
  /** Has Manage Messages or Manage Server. */
  isModerator?: boolean;
  /** Has Manage Server. */
  isManager?: boolean;
  roleIds?: readonly string[];
}

const PRIVATE_PREFIX = "alone-";

/** Where a member's private game is kept. It is no channel, so it never makes one busy. */
export function privatePlaceOf(serverId: string, memberId: string): Place {
  return { serverId, channelId: PRIVATE_PREFIX + memberId };
}

export function isPrivatePlace({ channelId }: Place): boolean {
  return channelId.startsWith(PRIVATE_PREFIX);
}
