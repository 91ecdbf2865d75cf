import type { GameEvent } from "../../engine/actions.ts";
import type { Display } from "../../games/matches/commands.ts";
import type { MatchManager } from "../../games/matches/manager.ts";
import type { DeliveredBoard } from "../../games/matches/match.ts";
import { isPingPending } from "../../games/matches/revision.ts";
import type { Scheduler, Timer } from "../../games/matches/scheduler.ts";
import type { MatchView } from "../../games/matches/view.ts";
import type { Place } from "../../games/request.ts";
import type { Settings } from "../../games/server/settings.ts";
import { translatorFor } from "../../language/translator.ts";
import type { InFlight } from "../../support/in-flight.ts";
import type { Log } from "../../support/log.ts";
import { SECOND } from "../../support/time.ts";
import type { Reply } from "../delivery/reply.ts";
import { failureOf, mayHaveArrived, type Webhook } from "../delivery/sending.ts";
import type { Post } from "../messages/markup.ts";
import { collapsedPost, dueAtOf, matchMessage } from "../messages/match.ts";
import type { Backlog } from "./backlog.ts";
import { nonceOf, type OutgoingBoard, type RenderDependencies, render } from "./outgoing.ts";
import { ChannelSender, type SenderDependencies, type SentMessage } from "./sender.ts";

/** Retry delays. The last one repeats. Discord bans a bot that is refused too often. */
const RETRY_SECONDS = { temporary: [1, 3, 5, 10, 15], refused: [5, 15, 30, 60, 120, 300] };
const CROWD_EDIT_GAP_MS = SECOND;
/**
 * A Crowd board's edits are throttled. Up to this much of that delay counts as game time, so that
 * letters keep appearing at a steady pace.
 */
const CROWD_LAG_MS = 1.5 * SECOND;
/** A countdown is corrected if it is out by more than this, and by a tenth of the time left. */
const COUNTDOWN_TOLERANCE_MS = 5 * SECOND;

export interface LiveBoardDependencies extends SenderDependencies, RenderDependencies {
  matches: Pick<MatchManager, "pause" | "resume" | "markDelivered">;
  scheduler: Pick<Scheduler, "createTimer">;
  settings: Pick<Settings, "of" | "languageIn">;
  backlog: Backlog<LiveBoard>;
  inFlight: InFlight;
  log: Log;
  onChannelGone(place: Place): void;
}

/** An interaction whose reply will be a board. */
export interface BoardReply {
  reply: Reply;
  /** New content for the pressed message, if that is not this match's board. */
  replacement?: Post | undefined;
}

/** One match's message in its channel: what it shows now, and how to bring it up to date. */
export class LiveBoard {
  /** The latest revision. */
  match: MatchView;
  readonly sender: ChannelSender;
  /** Counts requested sends, so that a queued one can be skipped if a newer one follows it. */
  sendsRequested = 0;
  readonly #deps: LiveBoardDependencies;
  /** The message that currently has this match's buttons. */
  #delivered: DeliveredBoard | null;
  #deliveredAt = 0;
  /** The revision that the clock is waiting for, and since when. */
  #awaited: { revision: number; since: number } | null = null;
  #unconfirmedReply: { outgoing: OutgoingBoard; webhook: Webhook } | undefined;
  /** The revision of a spin whose animation has yet to be shown. */
  #spinRevision = 0;
  /** Consecutive failed sends. */
  #failures = 0;
  #canAttach = true;
  #isDiscarded = false;
  /**
   * Fires when the last interaction token can no longer post. Used only where the bot is absent.
   */
  #tokenTimer: Timer | undefined;
  /** The game is paused because no token can post. Any press brings a new one. */
  #isAwaitingPress = false;
  /** The delivered board shows the "waiting for a press" notice. */
  #showsAwaitingPress = false;

  constructor(match: MatchView, deps: LiveBoardDependencies) {
    this.match = match;
    this.#deps = deps;
    this.#delivered = match.board;
    this.sender = new ChannelSender(deps, match.place);
  }

  update(match: MatchView, events: readonly GameEvent[], display: Display): void {
    this.match = match;
    if (events.some(({ type }) => type === "spun")) this.#spinRevision = match.revision;
    if (display === "blocking") this.#pauseUntilShown();
  }

  /**
   * Sends the board again if it is out of date. If only its countdown is, the clock keeps running.
   */
  refresh(match: MatchView): void {
    const { backlog } = this.#deps;
    const isBeingSent = this.#awaited !== null && this.match.revision === match.revision;
    this.match = match;
    this.#pauseUnlessAbleToPost();
    if (isBeingSent) return;
    if (!this.#delivered || this.#delivered.shown < match.revision) {
      this.#pauseUntilShown();
      backlog.addUrgent(this);
    } else if (this.#isClockTextWrong(this.#delivered)) {
      backlog.addCorrection(this);
    }
  }

  /** Takes the token of an interaction that was answered privately, which resumes a waiting game. */
  useWebhook(webhook: Webhook): void {
    this.sender.useWebhook(webhook);
    if (this.#isAwaitingPress) this.refresh(this.match);
    else this.#pauseUnlessAbleToPost();
  }

  /**
   * Call before replying privately to a press on the board of `revision`. If no token can edit that
   * board any more, this defers the press as an update, which lets its own token edit it.
   */
  async keepEditable(reply: Reply, revision: number): Promise<void> {
    const { source } = reply;
    if (!source || source.isPrivate || this.sender.canEdit(source.id)) return;
    const pressed = this.#pressedBoard(source.id, this.match);
    if (!pressed) return;
    if (pressed !== this.#delivered) this.#delivered = { ...pressed, shown: revision };
    await this.#defer(reply, source.id);
  }

  retryAfter(delayMs: number): void {
    if (this.#isDiscarded) return;
    this.#pauseUntilShown();
    this.#deps.matches.pause(this.match, "deliveryFailing");
    this.#deps.backlog.addUrgent(this, delayMs);
  }

  discard(): void {
    this.#isDiscarded = true;
    this.#deps.backlog.delete(this);
    this.#tokenTimer?.clear();
  }

  /**
   * Sends the board as the reply to an interaction. It edits the pressed board if it can, but a new
   * turn or a ping needs a new message. Returns false on failure, so that `sendLatest` can try.
   */
  async sendAsReply(match: MatchView, { reply, replacement }: BoardReply): Promise<boolean> {
    const { source, webhook } = reply;
    const pressedBoard =
      source && !source.isPrivate && !replacement ? this.#pressedBoard(source.id, match) : null;
    this.#canAttach = reply.canAttach;
    try {
      // After a failed send, post instead: an edit that timed out could still overwrite this one.
      const mayEdit = pressedBoard !== null && this.#failures === 0;
      const mayPost = webhook.canPost || this.sender.canPost;
      const outgoing = await this.#prepare(match, pressedBoard ?? this.#delivered, {
        mayEdit,
        mayPost,
      });
      if (replacement) await reply.update(replacement, { keepsFiles: true });
      else if (source?.isPrivate)
        await reply.update({ content: reply.translator.say("reply.done") });
      else if (pressedBoard?.id && this.#needsDeferring(outgoing))
        await this.#defer(reply, pressedBoard.id);

      const post = await render(outgoing, this.#deps);
      const sent =
        pressedBoard && outgoing.isEdit && (await reply.update(post))
          ? { id: pressedBoard.id, webhook }
          : await this.#postAsReply(outgoing, post, reply);
      this.sender.useWebhook(webhook);
      this.#onDelivered(outgoing, sent);
      return true;
    } catch (error) {
      this.#deps.log.warn({ error }, "A reply failed, so its board goes to the channel");
      return false;
    }
  }

  /** Shows the latest revision with no interaction to answer. If that fails, it is tried later. */
  async sendLatest(): Promise<void> {
    const gapMs = CROWD_EDIT_GAP_MS - Math.abs(Date.now() - this.#deliveredAt);
    if (gapMs > 0 && this.match.isCrowdRound) await new Promise((done) => setTimeout(done, gapMs));
    await this.#lookForUnconfirmedReply();
    if (this.#isDiscarded || this.#isUpToDate()) return;

    const allowed = {
      mayEdit: this.sender.canEdit(this.#delivered?.id),
      mayPost: this.sender.canPost,
    };
    this.#pauseUnlessAbleToPost();
    if (!allowed.mayEdit && !allowed.mayPost) return this.#stopAwaitingBoard();

    let post: Post | undefined;
    try {
      const outgoing = await this.#prepare(this.match, this.#delivered, allowed);
      post = await render(outgoing, this.#deps);
      this.#onDelivered(outgoing, await this.#editOrSend(outgoing, post));
    } catch (error) {
      this.#deps.log.warn({ error, ...this.match.place }, "A board could not be posted");
      const failure = failureOf(error);
      if (failure === "refused" && post?.files) {
        this.#canAttach = false;
        return this.sendLatest();
      }
      const delays = RETRY_SECONDS[failure === "temporary" ? failure : "refused"];
      this.retryAfter((delays[Math.min(this.#failures++, delays.length - 1)] ?? 0) * SECOND);
      if (failure === "channelGone") this.#deps.onChannelGone(this.match.place);
    }
  }

  /**
   * Whether to defer the press first. An edit with files is too slow for a first response. And
   * after a new post the old board must be collapsed, which may need this press's token.
   */
  #needsDeferring({ previous, isEdit, hasPicture, hasAnimation }: OutgoingBoard): boolean {
    return isEdit ? hasPicture || hasAnimation : !this.sender.canEdit(previous?.id);
  }

  async #defer(reply: Reply, boardId: string): Promise<void> {
    if (reply.isAcknowledged) return;
    await reply.deferUpdate();
    // A newer board may have arrived meanwhile.
    if (this.#pressedBoard(boardId, this.match))
      this.sender.setLiveBoard({ id: boardId, webhook: reply.webhook });
    this.sender.useWebhook(reply.webhook);
  }

  /**
   * Posts as the interaction's first response if it can. Otherwise it posts through the channel's
   * sender, because a follow-up cannot be retried without the risk of a duplicate.
   */
  async #postAsReply(outgoing: OutgoingBoard, post: Post, reply: Reply): Promise<SentMessage> {
    const { webhook } = reply;
    if (reply.isAcknowledged || !webhook.canPost || (post.files && post.pings?.length)) {
      await reply.dismiss();
      this.sender.useWebhook(webhook);
      return this.sender.abortable((signal) => this.sender.send(post, nonceOf(outgoing), signal));
    }
    try {
      return { id: (await reply.post(post)) ?? null, webhook };
    } catch (error) {
      if (mayHaveArrived(error)) this.#unconfirmedReply = { outgoing, webhook };
      throw error;
    }
  }

  /** A reply whose request failed may have arrived anyway. Check, so as not to post it twice. */
  async #lookForUnconfirmedReply(): Promise<void> {
    const unconfirmed = this.#unconfirmedReply;
    if (!unconfirmed?.webhook.isAlive || this.#failures === 0) return;
    const id = await unconfirmed.webhook.fetchOriginalId().catch(() => null);
    if (id !== null) this.#onDelivered(unconfirmed.outgoing, { id, webhook: unconfirmed.webhook });
  }

  #editOrSend(outgoing: OutgoingBoard, post: Post): Promise<SentMessage> {
    const { previous, isEdit } = outgoing;
    return this.sender.abortable(async (signal) => {
      if (previous?.id && isEdit) {
        try {
          return await this.sender.edit(previous.id, post, signal);
        } catch (error) {
          if (failureOf(error) !== "messageGone" || signal.aborted) throw error;
          this.#delivered = { ...previous, id: null };
          outgoing.previous = this.#delivered;
        }
      }
      return this.sender.send(post, nonceOf(outgoing), signal);
    });
  }

  async #prepare(
    match: MatchView,
    previous: DeliveredBoard | null,
    { mayEdit, mayPost }: { mayEdit: boolean; mayPost: boolean },
  ): Promise<OutgoingBoard> {
    const { scopeId } = match.place;
    const settings = await this.#deps.settings.of(scopeId);
    const translator = translatorFor(this.#deps.settings.languageIn(scopeId, settings));
    // An edit notifies nobody, so a ping needs a new message.
    const needsPost = mayPost && isPingPending(match.ping, previous);
    const isEdit = mayEdit && previous?.id != null && !needsPost;
    const message = matchMessage(match, { previous, isEdit }, translator);
    const mayAttach = this.#canAttach && match.game !== null;
    return {
      message: mayPost || match.isUntimed ? message : { ...message, isAwaitingPress: true },
      previous,
      isEdit,
      hasPicture: mayAttach && (match.style ?? settings.style) === "picture",
      hasAnimation: mayAttach && settings.animate && match.revision === this.#spinRevision,
    };
  }

  /** Makes a message the live board, collapses the one before it, and lets the clock run. */
  #onDelivered({ message, previous }: OutgoingBoard, sent: SentMessage): void {
    const { matches, backlog, inFlight, log } = this.#deps;
    const { match, dueAt } = message;
    const older = previous?.id === this.#delivered?.id ? [previous] : [previous, this.#delivered];
    for (const old of older) {
      if (!old?.id || old.id === sent.id) continue;
      const collapsing = this.sender.edit(old.id, collapsedPost(message, old));
      inFlight.add(collapsing.catch((error) => log.debug({ error }, "An old board stays whole")));
    }

    const wasCorrection = (this.#delivered?.shown ?? 0) >= match.revision && this.#awaited === null;
    const from = previous?.id && previous.id === sent.id ? previous.from : message.from;
    this.#delivered = { id: sent.id, from, shown: match.revision, dueAt };
    this.#deliveredAt = Date.now();
    this.#showsAwaitingPress = message.isAwaitingPress === true;
    this.#failures = 0;
    this.#unconfirmedReply = undefined;
    this.#spinRevision = match.revision === this.#spinRevision ? 0 : this.#spinRevision;
    this.sender.setLiveBoard(sent);
    matches.markDelivered(match, this.#delivered);
    this.#pauseUnlessAbleToPost();
    if (this.#awaited && match.revision < this.#awaited.revision) return;

    const lagStart = Math.max(this.#awaited?.since ?? 0, Date.now() - CROWD_LAG_MS);
    this.#stopAwaitingBoard(match.isCrowdRound ? lagStart : undefined);
    // The clock was paused while the board was being sent, so its countdown may now end too early.
    const mayCorrect = !wasCorrection || !this.sender.canPost;
    if (mayCorrect && this.#isClockTextWrong(this.#delivered)) backlog.addCorrection(this);
  }

  #stopAwaitingBoard(since?: number): void {
    const { matches, backlog } = this.#deps;
    this.#awaited = null;
    backlog.delete(this);
    matches.resume(this.match, "deliveryFailing");
    matches.resume(this.match, "awaitingBoard", since);
  }

  /** Without the bot, the clock runs only while an interaction's token could post the next board. */
  #pauseUnlessAbleToPost(): void {
    const { matches, scheduler } = this.#deps;
    if (this.#isDiscarded || (this.sender.hasBot && !this.#tokenTimer)) return;
    this.#tokenTimer ??= scheduler.createTimer({ onDue: () => this.refresh(this.match) });
    this.#isAwaitingPress = !this.sender.canPost;
    if (this.#isAwaitingPress) {
      this.#tokenTimer.clear();
      matches.pause(this.match, "awaitingPress");
    } else {
      this.#tokenTimer.set(this.sender.canPostUntil - Date.now());
      matches.resume(this.match, "awaitingPress");
    }
  }

  /** Whether the board's countdown, or its "waiting for a press" notice, is out of date. */
  #isClockTextWrong(board: DeliveredBoard): boolean {
    const isAwaitingPress = !this.sender.canPost && !this.match.isUntimed;
    if (isAwaitingPress !== this.#showsAwaitingPress) return true;
    return !isAwaitingPress && isCountdownWrong(this.match, board);
  }

  #pauseUntilShown(): void {
    this.#awaited = { revision: this.match.revision, since: Date.now() };
    this.#deps.matches.pause(this.match, "awaitingBoard");
  }

  #isUpToDate(): boolean {
    const board = this.#delivered;
    if (!board || this.#awaited) return false;
    return board.shown >= this.match.revision && !this.#isClockTextWrong(board);
  }

  /** The delivery record for a pressed message, or null if a newer board has replaced it. */
  #pressedBoard(id: string, { ping, revision }: MatchView): DeliveredBoard | null {
    const board = this.#delivered;
    if (board?.id === id) return board;
    if (board?.id && BigInt(id) < BigInt(board.id)) return null;
    // The message was posted but never recorded, as after a crash, so estimate what it shows.
    return { id, from: Math.min(ping.revision, revision - 1), shown: revision - 1 };
  }
}

export function isCountdownWrong(match: MatchView, { dueAt: shown = 0 }: DeliveredBoard): boolean {
  const dueAt = dueAtOf(match);
  if (dueAt === undefined) return false;
  return Math.abs(dueAt - shown) > Math.max(COUNTDOWN_TOLERANCE_MS, (dueAt - Date.now()) / 10);
}
