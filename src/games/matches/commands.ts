import type { GameEvent, Move } from "../../engine/actions.ts";
import {
  type Language,
  type Level,
  type ModeName,
  type Pace,
  type Player,
  type Puzzle,
  TEAMS,
} from "../../engine/vocabulary.ts";
import type { ExpectedRevision, Place, Request } from "../request.ts";
import type { BoardStyle } from "../server/settings.ts";
import type { ExtraPings, Match } from "./match.ts";

/** What `/wof start`, `/wof host` or a rematch asks for. What is left out takes its default. */
export interface StartOptions {
  mode?: ModeName | null;
  guests?: readonly Player[];
  seats?: number | null;
  teams?: number | null;
  computers?: number | null;
  level?: Level | null;
  rounds?: number | null;
  pace?: Pace | null;
  puzzles?: string | null;
  /** One category of the pack, by its name or its key. */
  category?: string | null;
  wheel?: string | null;
  /** A host's own puzzles, in order. */
  typed?: { puzzles: Puzzle[]; language: Language; isFromPack?: boolean };
  /** The `tag` of the host's draft that `typed` replaces. */
  draftTag?: string;
  /** The id of the match that this one repeats. */
  rematchOf?: string | null;
  style?: BoardStyle | null;
  isOnOneDevice?: boolean;
  /** The lobby begins by itself after this long, with whoever has joined. */
  countdownMs?: number;
  /** For a game that a schedule opens: its id, and the members who asked to be pinged. */
  schedule?: { id: string; signedUp: readonly string[] };
}

/** What a lobby's menus can change. */
export type LobbyChanges = Pick<StartOptions, "mode" | "rounds" | "seats" | "puzzles" | "category">;

/** A move that is a team's name joins that team. */
export const LOBBY_MOVES = ["join", "leave", "addComputer", "begin", "cancel", ...TEAMS] as const;
export type LobbyMove = (typeof LOBBY_MOVES)[number];

/** Opens a lobby, or a game if there is nobody to wait for. */
interface Start {
  type: "start";
  options: StartOptions;
  /** The channel that holds this one, if it is a thread. */
  parentId?: string | null;
}

/** What a member can ask of a channel's match. */
export type MemberAction =
  | Start
  /** Joining and leaving also work once the game has begun. */
  | { type: "lobby"; move: LobbyMove }
  | { type: "configure"; changes: LobbyChanges }
  | { type: "move"; move: Move }
  | { type: "style"; style: BoardStyle }
  | { type: "pause" }
  | { type: "resume" }
  /** `seenRevision` is the newest that the channel had been shown when the member asked. */
  | { type: "skip"; seenRevision?: number }
  | { type: "stop" }
  | { type: "kick"; memberId: string };

/** What clocks, computer players and the bot itself can ask of it. */
export type SystemAction =
  | Start
  | { type: "timeUp" }
  /** Pings a player who is keeping the others waiting. */
  | { type: "remind" }
  | { type: "computerMove"; seat: number; move: Move }
  /** A player's answer was spoken aloud, and whoever runs the game says if it was right. */
  | { type: "judge"; playerId: string; isRight: boolean }
  /** Undoes moves by going back to an earlier state of the match, even after its end. */
  | { type: "restore"; earlier: Match }
  /** Ends a match that cannot be shown, or whose channel another game needs. It is not counted. */
  | { type: "end"; why: "unreachable" | "replaced" }
  /** Takes a member out of the match, and leaves neither their id nor their name. */
  | { type: "forget"; memberId: string };

type MemberCommand = Request & MemberAction;
type SystemCommand = {
  place: Place;
  member?: undefined;
  /** Lets a schedule that a manager set up play a hidden pack. */
  isManager?: boolean;
  /** If given, the command is refused once the match has moved on from this revision. */
  expected?: ExpectedRevision;
} & SystemAction;

export type Command = MemberCommand | SystemCommand;
export type StartCommand = Extract<Command, { type: "start" }>;
export type ConfigureCommand = Extract<Command, { type: "configure" }>;
/** A command that `reduce` can handle alone, without reading the store. */
export type PureCommand = Exclude<Command, { type: "start" | "configure" | "restore" }>;

/**
 * How a change is shown. `blocking`: the clock is paused until the board has been delivered.
 * `background`: the board is updated while the clock runs. `none`: no board is sent.
 */
export type Display = "blocking" | "background" | "none";

/** What a command does to a match. It has been decided, but not yet saved. */
export interface Transition {
  match: Match;
  events: readonly GameEvent[];
  /** The clock keeps running, and is not reset. */
  keepsClock?: boolean;
  /** The previous board's buttons still work. */
  keepsControls?: boolean;
  /** Whom to ping even if no turn begins: the player on turn ("mover"), or a list of members. */
  pings?: "mover" | ExtraPings;
  /** The member who asked gets a private reply, in place of a board. */
  hasPrivateReply?: boolean;
  /** The default is `blocking`. */
  display?: Display;
}
