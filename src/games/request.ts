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
