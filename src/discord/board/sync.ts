import type { MatchChange, MatchManager, MatchUpdate } from "../../games/matches/manager.ts";
import type { MatchView } from "../../games/matches/view.ts";
import type { Place, Request } from "../../games/request.ts";
import { KeyedQueue } from "../../support/keyed-queue.ts";
import { SECOND } from "../../support/time.ts";
import type { Reply } from "../delivery/reply.ts";
import { Backlog } from "./backlog.ts";
import {
  type BoardReply,
  isCountdownWrong,
  LiveBoard,
  type LiveBoardDependencies,
} from "./live-board.ts";

interface Dependencies extends Omit<LiveBoardDependencies, "backlog"> {
  matches: Pick<MatchManager, "subscribe" | "pause" | "resume" | "markDelivered">;
}

/** An interaction whose command is being saved, and then whose board is being sent. */
interface WaitingReply extends BoardReply {
  sent?: Promise<void>;
}

/**
 * Keeps each channel's board message up to date with its match. A board is sent as the reply to the
 * interaction that changed the match. If there is none, or the reply fails, the bot sends it by
 * itself. Errors from Discord are logged and retried, never thrown.
 */
export class BoardSync {
  readonly #deps: LiveBoardDependencies;
  /**
   * By channel id: the current match's board, and those of finished matches that are still unsent.
   */
  readonly #boards = new Map<string, LiveBoard[]>();
  /** By the id of their interaction. */
  readonly #waitingReplies = new Map<string, WaitingReply>();
  /** One send at a time in each channel, so that its messages arrive in order. */
  readonly #queue = new KeyedQueue();
  /** The board that each channel is sending, which may be that of its previous match. */
  readonly #sending = new Map<string, LiveBoard>();

  constructor(deps: Dependencies) {
    const backlog = new Backlog<LiveBoard>(deps.scheduler, (board) => this.#sendLatest(board));
    this.#deps = { ...deps, backlog };
    deps.matches.subscribe((update) => this.#onUpdate(update));
  }

  /**
   * Runs `dispatch`, and waits until its board has been sent. The sending starts in `#onChange`,
   * which the match manager calls during `dispatch`, and which finds the reply by `requestId`.
   */
  async replyWithBoard(
    requestId: string,
    boardReply: BoardReply,
    dispatch: () => Promise<MatchChange>,
  ): Promise<MatchChange> {
    const waiting: WaitingReply = { ...boardReply };
    this.#waitingReplies.set(requestId, waiting);
    try {
      const change = await dispatch();
      await waiting.sent;
      return change;
    } finally {
      this.#waitingReplies.delete(requestId);
    }
  }

  /** Answers an interaction with the match as it stands. */
  repost(match: MatchView, reply: Reply): Promise<void> {
    return this.#sendAsReply(this.#boardOf(match), match, { reply });
  }

  /**
   * Call before replying privately. Once that reply has been sent, its token is used to send any
   * board that is overdue, and to resume a game that was waiting for a token.
   */
  refreshAfterReply({ channelId }: Place, reply: Reply): void {
    reply.afterNextTell(() => {
      for (const board of this.#boards.get(channelId) ?? []) {
        board.useWebhook(reply.webhook);
        if (this.#deps.backlog.hasUrgent(board)) this.#sendLatest(board);
      }
    });
  }

  /** Call before privately answering a press, so that the pressed board can still be edited. */
  async keepEditable({ place, expected }: Request, reply: Reply): Promise<void> {
    const board = this.#boards.get(place.channelId)?.find((it) => it.match.id === expected?.gameId);
    if (board && expected) await board.keepEditable(reply, expected.revision);
  }

  /** Stops a match's clock until a board gets through, since Discord is failing its players. */
  pauseAndResend(match: MatchView): void {
    this.#boardOf(match).retryAfter(SECOND);
  }

  #onUpdate(update: MatchUpdate): void {
    const { match } = update;
    // A private game is shown only in answer to its own player's presses.
    if (match.isPrivate) return;
    if (update.type === "changed") {
      this.#onChange(update);
    } else if (update.type === "deleted") {
      this.#discard(match);
    } else if (
      this.#find(match) ||
      !this.#deps.hasBot(match.place.scopeId) ||
      !isBoardUpToDate(match)
    ) {
      this.#boardOf(match).refresh(match);
    }
  }

  #onChange({ match, events, display, hasPrivateReply, requestId }: MatchChange): void {
    const board = this.#boardOf(match);
    board.update(match, events, display);
    const waiting =
      requestId === null || hasPrivateReply ? undefined : this.#waitingReplies.get(requestId);
    if (waiting) waiting.sent = this.#sendAsReply(board, match, waiting);
    else if (display !== "none") this.#sendLatest(board);
  }

  #sendAsReply(board: LiveBoard, match: MatchView, boardReply: BoardReply): Promise<void> {
    const sendNumber = ++board.sendsRequested;
    const ahead = this.#sending.get(match.place.channelId);
    // Discord allows a reply only 3 seconds, so abort any slow send that is ahead in the queue.
    const cancels = ahead ? [ahead, board].map(({ sender }) => sender.abortSlowSends()) : [];
    return this.#enqueue(board, async () => {
      for (const cancel of cancels) cancel();
      const wasSent = await board.sendAsReply(match, boardReply);
      if (!wasSent && sendNumber === board.sendsRequested) await board.sendLatest();
    });
  }

  #sendLatest(board: LiveBoard): void {
    const sendNumber = ++board.sendsRequested;
    const sending = this.#enqueue(board, async () => {
      if (sendNumber === board.sendsRequested) await board.sendLatest();
    });
    this.#deps.inFlight.add(sending);
  }

  #enqueue(board: LiveBoard, send: () => Promise<void>): Promise<void> {
    const { channelId } = board.match.place;
    return this.#queue.run(channelId, async () => {
      this.#sending.set(channelId, board);
      try {
        await send();
      } finally {
        this.#sending.delete(channelId);
      }
    });
  }

  #find({ place, id }: MatchView): LiveBoard | undefined {
    return this.#boards.get(place.channelId)?.find((board) => board.match.id === id);
  }

  #boardOf(match: MatchView): LiveBoard {
    let board = this.#find(match);
    if (!board) {
      const { channelId } = match.place;
      board = new LiveBoard(match, this.#deps);
      this.#boards.set(channelId, [...(this.#boards.get(channelId) ?? []), board]);
    }
    return board;
  }

  #discard(match: MatchView): void {
    const { channelId } = match.place;
    const board = this.#find(match);
    board?.discard();
    const others = this.#boards.get(channelId)?.filter((other) => other !== board) ?? [];
    if (others.length > 0) this.#boards.set(channelId, others);
    else this.#boards.delete(channelId);
  }
}

/** If so, nothing has to be sent after a restart, and the clock runs at once. */
function isBoardUpToDate(match: MatchView): boolean {
  const { board, revision } = match;
  return board !== null && board.shown >= revision && !isCountdownWrong(match, board);
}
