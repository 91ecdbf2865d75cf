import { MODES } from "../../engine/modes/index.ts";
import { peopleSeated, personToMove } from "../../engine/seats.ts";
import { pendingSpin } from "../../engine/together.ts";
import { type View, viewOf } from "../../engine/view.ts";
import type { ModeName, Player, Team } from "../../engine/vocabulary.ts";
import { isDmScope, type Place } from "../request.ts";
import { type Deadline, deadlineOf } from "./clock.ts";
import type { StartOptions } from "./commands.ts";
import { rematchOptions } from "./config.ts";
import { canAddComputer, canBegin, isOpenToAll, leaderOf, playersOf, teamsOf } from "./lobby.ts";
import {
  type DeliveredBoard,
  type GameConfig,
  hostOf,
  isOver,
  isSeated,
  type LobbyEvent,
  type LogEntry,
  type Match,
  type PendingPing,
  rankedResults,
  whyUnranked,
} from "./match.ts";
import { isQuitRestricted } from "./reduce.ts";
import type { LiveMatch } from "./repository.ts";

export interface LobbyView {
  mode: ModeName;
  /** Null is the mode's usual number. */
  rounds: number | null;
  seats: number;
  /** Empty unless it is a team game. */
  teams: Team[];
  /** Those who are waiting, and the computers that will take empty teams. */
  players: Player[];
  leader: GameConfig["starter"];
  /** A pack's name, which is null if it is hidden, or how many puzzles the host has typed. */
  puzzles: { pack: string | null; category?: string } | { typed: number };
  lastEvent: LobbyEvent | null;
  canBegin: boolean;
  canAddComputer: boolean;
  /** Anyone may play without a seat, so `players` are only those who said that they are ready. */
  isOpenToAll: boolean;
  /** It begins by itself when the clock runs out. */
  isCountingDown: boolean;
  isScheduled: boolean;
}

/**
 * One revision of a match, as subscribers see it: without the answer, coming puzzles or seed. Its
 * parts are computed lazily, because a restart makes a view of every match and shows few.
 */
export class MatchView {
  readonly place: Place;
  /** The last board that had been delivered when this view was made. */
  readonly board: DeliveredBoard | null;
  /** What is left on the match's clock at the moment of asking. */
  readonly timeLeftMs: () => number;
  readonly #match: Match;
  #game: View | undefined;

  constructor({ place, match, board }: LiveMatch, timeLeftMs: () => number) {
    this.place = place;
    this.board = board;
    this.timeLeftMs = timeLeftMs;
    this.#match = match;
  }

  get id(): string {
    return this.#match.id;
  }

  get revision(): number {
    return this.#match.revision;
  }

  get isOver(): boolean {
    return isOver(this.#match);
  }

  /** Only its one player may see it. */
  get isPrivate(): boolean {
    return this.#match.config.isPrivate;
  }

  get isPaused(): boolean {
    return this.#match.isPaused && !this.isOver;
  }

  /** Null follows the server's setting. */
  get style(): GameConfig["style"] {
    return this.#match.config.style;
  }

  /** Null in the lobby. */
  get game(): View | null {
    if (this.#match.game) this.#game ??= viewOf(this.#match.game);
    return this.#game ?? null;
  }

  get lobby(): LobbyView {
    const match = this.#match;
    const { mode, rounds, seats, source, starter } = match.config;
    return {
      mode,
      rounds,
      seats,
      teams: teamsOf(match.config),
      players: playersOf(match),
      leader: leaderOf(match) ?? starter,
      puzzles:
        source.kind === "host"
          ? { typed: source.puzzles.length }
          : source.pack.hidden
            ? { pack: null }
            : { pack: source.pack.name, category: source.pack.category },
      lastEvent: match.lobbyEvent,
      canBegin: canBegin(match),
      canAddComputer: canAddComputer(match),
      isOpenToAll: isOpenToAll(match.config),
      isCountingDown: match.countdownMs !== null,
      isScheduled: match.config.scheduleId !== null,
    };
  }

  /** Whether only those in charge may end the game for everyone. */
  get isQuitRestricted(): boolean {
    return isQuitRestricted(this.#match.config);
  }

  get host(): GameConfig["starter"] | null {
    return hostOf(this.#match.config);
  }

  /** Whether a Crowd's round is under way, whose board changes many times a second. */
  get isCrowdRound(): boolean {
    return this.#match.game?.phase.kind === "crowd" && !this.isPaused;
  }

  /** Whether it is over, or has only an idle timeout and no visible deadline. */
  get isUntimed(): boolean {
    return this.isOver || this.#match.clock.kind === "idle";
  }

  get log(): readonly LogEntry[] {
    return this.#match.log;
  }

  get ping(): PendingPing {
    return this.#match.ping;
  }

  /** The id of the player on turn, unless that is a computer or nobody. */
  get moverId(): string | undefined {
    return this.#match.game ? personToMove(this.#match.game)?.id : undefined;
  }

  get deadline(): Deadline | null {
    return this.isOver ? null : deadlineOf(this.#match.game, this.#match.clock);
  }

  /** Why the game will not count in the standings, as far as can be told at its start. */
  get whyUnranked(): ReturnType<typeof whyUnranked> | "alone" {
    const { config, game, waiting } = this.#match;
    const { seating, seats } = MODES[config.mode];
    const players = game?.seats ?? waiting;
    const computers = players.filter(({ level }) => level !== null).length;
    const people = (game ? game.seats.length : config.seats) - computers;
    const mayGrow = seating === "open" || config.teams !== null;
    return whyUnranked(config) ?? (!mayGrow && people < Math.min(2, seats.most) ? "alone" : null);
  }

  /** Whether the game is over and has entered the standings. */
  get wasCounted(): boolean {
    return rankedResults(this.#match).length > 0;
  }

  /** Where the finished game has left each player on its leaderboard. */
  get ranks(): Match["ranks"] {
    return this.#match.ranks;
  }

  /**
   * In a server, a game has Pause if several people may be waiting on its clock. In a DM, turns are
   * untimed, so it has Pause only if it has a host or a clock is running.
   */
  get hasPauseButton(): boolean {
    const { game, config } = this.#match;
    if (!game || game.stage.kind === "together") return false;
    if (isDmScope(this.place.scopeId)) return hostOf(config) !== null || !this.isUntimed;
    return isQuitRestricted(config) || peopleSeated(game).length > 1;
  }

  isSeated(memberId: string): boolean {
    return isSeated(this.#match, memberId);
  }

  /** What a member has spun in Together, and not yet called a letter for. */
  pendingSpinOf(memberId: string): number | null {
    const { game } = this.#match;
    return game?.phase.kind === "together" ? pendingSpin(game, memberId) : null;
  }

  get rematch(): StartOptions | null {
    return rematchOptions(this.#match);
  }
}
