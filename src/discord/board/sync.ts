import { isSummonsOwed, linesLeftOn } from "../../games/matches/event-log.ts";
import type { Board } from "../../games/matches/match.ts";
import { asItStands, type LiveMatch, type Update } from "../../games/matches/repository.ts";
import type { Scheduler } from "../../games/matches/scheduler.ts";
import type { Place } from "../../games/request.ts";
import type { ServerSettings, Settings } from "../../games/server/settings.ts";
import { translatorFor } from "../../language/translator.ts";
import type { InFlight } from "../../support/in-flight.ts";
import { KeyedQueue } from "../../support/keyed-queue.ts";
import type { Log } from "../../support/log.ts";
import { SECOND } from "../../support/time.ts";
import type { Reply } from "../delivery/reply.ts";
import { type Channels, failureOf } from "../delivery/sending.ts";
import type { BoardImages, Picture } from "../images/board-images.ts";
import type { Post } from "../messages/markup.ts";
import { type Scene, sceneOf, scenePost, shrunkenPost } from "../messages/scene.ts";
import { type Handle, Screen } from "./sender.ts";

/** The last of each is kept to. Refusals are tried seldom, since Discord bans a bot for many. */
const RETRY_SECONDS = { passing: [1, 3, 5, 10, 15], refused: [5, 15, 30, 60, 120, 300] };
const CROWD_EDIT_GAP_MS = SECOND;
/** A board that took longer to arrive shows a deadline that is noticeably early. */
const SLOW_ARRIVAL_MS = 5 * SECOND;

interface Dependencies {
  channels: Pick<Channels, "send" | "edit">;
  images: Pick<BoardImages, "board" | "spin">;
  settings: Pick<Settings, "of" | "languageIn">;
  scheduler: Pick<Scheduler, "shown" | "showAgain" | "isBehind">;
  inFlight: InFlight;
  log: Log;
  onChannelGone(place: Place): void;
}

/** One board on its way to a channel. */
interface Delivery {
  update: Update;
  screen: Screen;
  scene: Scene;
  settings: ServerSettings;
  /** The message that it is to replace or edit. */
  old: Board | null;
  isEdit: boolean;
  /** Null while one is wanted but has not been asked for. */
  picture: Picture | undefined | null;
}

/**
 * Gets each saved update to its channel, in order: as the answer to the interaction that caused it
 * or, when there is none or that fails, unasked. It tells the timekeeper how that went, and
 * Discord's faults never throw.
 */
export class BoardSync {
  readonly #deps: Dependencies;
  readonly #queue = new KeyedQueue();
  readonly #screens = new WeakMap<LiveMatch, Screen>();
  /** The screen that each channel's queue is serving, which may be its last game's. */
  readonly #serving = new Map<string, Screen>();

  constructor(deps: Dependencies) {
    this.#deps = deps;
  }

  /** `pressed` is what the pressed message becomes, where that is not this game's board. */
  announce(update: Update, reply?: Reply, pressed?: Post): Promise<void> {
    if (!reply && update.showing === "invisible") return Promise.resolve();
    const { live } = update;
    const screen = this.#screenOf(live);
    const request = ++screen.requests;
    const inTheWay = this.#serving.get(live.place.channelId);
    const releases = reply && inTheWay && [inTheWay, screen].map((it) => it.claimRightOfWay());
    return this.#inTurn(live, async () => {
      for (const release of releases ?? []) release();
      if (reply) {
        try {
          return await this.#answer(update, reply, pressed);
        } catch (error) {
          // The bot's own posts have a nonce, so trying them again cannot post twice.
          screen.newestWebhook = undefined;
          this.#deps.log.warn({ error }, "A reply failed, so its board goes to the channel");
        }
      }
      if (request === screen.requests) await this.#postUnasked(update);
    });
  }

  /** A member who is refused may be looking at an old board, so their token brings the new one. */
  catchUp(live: LiveMatch, reply: Reply): void {
    if (!this.#deps.scheduler.isBehind(live)) return;
    reply.onceTold(() => {
      this.#screenOf(live).newestWebhook = reply.webhook;
      this.#deps.inFlight.add(this.announce(asItStands(live)));
    });
  }

  #screenOf(live: LiveMatch): Screen {
    let screen = this.#screens.get(live);
    if (!screen) {
      screen = new Screen(this.#deps.channels, live.place.channelId);
      this.#screens.set(live, screen);
    }
    return screen;
  }

  #inTurn(live: LiveMatch, work: () => Promise<void>): Promise<void> {
    const { channelId } = live.place;
    return this.#queue.run(channelId, async () => {
      this.#serving.set(channelId, this.#screenOf(live));
      try {
        await work();
      } finally {
        this.#serving.delete(channelId);
      }
    });
  }

  async #prepare(update: Update, old: Board | null, mayEdit: boolean): Promise<Delivery> {
    const { live, match } = update;
    const { serverId } = live.place;
    const settings = await this.#deps.settings.of(serverId);
    const translator = translatorFor(this.#deps.settings.languageIn(serverId, settings));
    const isEdit = mayEdit && old?.id != null && !isSummonsOwed(match, old);
    const leftMs = live.countdown.leftAt(Date.now());
    const scene = sceneOf(match, { board: old, isEdit }, translator, leftMs);
    const screen = this.#screenOf(live);
    const picture = settings.style === "picture" && screen.canAttach ? null : undefined;
    return { update, screen, scene, settings, old, isEdit, picture };
  }

  async #illustrated(delivery: Delivery): Promise<Post> {
    const { update, scene } = delivery;
    if (delivery.picture === null && scene.view) {
      const { serverId } = update.live.place;
      delivery.picture = await this.#deps.images.board(serverId, scene.view, scene.translator);
    }
    return scenePost(scene, delivery.picture ?? undefined);
  }

  async #answer(update: Update, reply: Reply, pressed: Post | undefined): Promise<void> {
    const { source, webhook } = reply;
    const onBoard = source && !source.isPrivate && !pressed ? boardAt(update, source.id) : null;
    const screen = this.#screenOf(update.live);
    screen.canAttach = reply.canAttach;
    // An edit that was given up on could still land, on top of this one.
    const mayEdit = onBoard !== null && screen.failures === 0;
    const delivery = await this.#prepare(update, onBoard ?? update.live.board, mayEdit);
    const { scene } = delivery;

    if (onBoard && delivery.isEdit) {
      if (await reply.update(await this.#illustrated(delivery))) {
        this.#arrive(delivery, { id: onBoard.id, via: { webhook, isFirstResponse: true } });
        return;
      }
    }
    let hasShrunk = false;
    if (onBoard) hasShrunk = await reply.update(this.#shrunken(delivery, onBoard));
    else if (pressed) await reply.update(pressed, { keepsFiles: true });
    else if (source?.isPrivate) await reply.update({ content: reply.translator.say("reply.done") });

    // A first response cannot wait for a picture, which follows in an edit.
    const isFirstResponse = !reply.isAcknowledged;
    const id = await reply.post(
      isFirstResponse ? scenePost(scene, undefined) : await this.#illustrated(delivery),
    );
    const shrunkId = hasShrunk ? onBoard?.id : undefined;
    this.#arrive(delivery, { id: id ?? null, via: { webhook, isFirstResponse } }, shrunkId);
  }

  async #postUnasked(update: Update): Promise<void> {
    const { live } = update;
    const screen = this.#screenOf(live);
    const gapMs = CROWD_EDIT_GAP_MS - Math.abs(Date.now() - screen.lastArrival);
    if (gapMs > 0 && live.match.game?.phase.kind === "crowd") {
      await new Promise((resolve) => setTimeout(resolve, gapMs));
    }
    const { match, board, awaited } = live;
    if (live.isGone || (awaited === null && board && board.shown >= match.revision)) return;

    let post: Post | undefined;
    try {
      const delivery = await this.#prepare({ ...update, match }, board, true);
      const made = await this.#illustrated(delivery);
      post = made;
      this.#arrive(
        delivery,
        await screen.givingWay((signal) => editOrSend(delivery, made, signal)),
      );
    } catch (error) {
      this.#deps.log.warn({ error, ...live.place }, "A board could not be posted");
      const failure = failureOf(error);
      if (failure === "refused" && post?.files) {
        screen.canAttach = false;
        return this.#postUnasked(update);
      }
      const delays = RETRY_SECONDS[failure === "passing" ? failure : "refused"];
      const seconds = delays[Math.min(screen.failures++, delays.length - 1)] ?? 0;
      this.#deps.scheduler.showAgain(live, seconds * SECOND);
      if (failure === "channelGone") this.#deps.onChannelGone(live.place);
    }
  }

  /** Makes a message the live board, and shrinks the one that was, unless that is `shrunkId`. */
  #arrive(delivery: Delivery, handle: Handle, shrunkId?: string | null): void {
    const { scheduler, inFlight, log } = this.#deps;
    const { update, screen, scene, old } = delivery;
    const { live } = update;
    const replaced = old?.id === live.board?.id ? [old] : [old, live.board];
    for (const board of replaced) {
      if (!board?.id || board.id === handle.id || board.id === shrunkId) continue;
      const shrinking = screen.edit(screen.handleOf(board.id), this.#shrunken(delivery, board));
      inFlight.add(shrinking.catch((error) => log.debug({ error }, "An old board stays whole")));
    }
    const now = Date.now();
    screen.live = handle;
    screen.failures = 0;
    screen.lastArrival = now;
    if (handle.via?.webhook.isAlive) screen.newestWebhook = handle.via.webhook;

    const from = old?.id && old.id === handle.id ? old.from : scene.from;
    scheduler.shown(live, { id: handle.id, from, shown: update.match.revision }, scene.dueAt);
    const wasSlow = now - scene.madeAt > SLOW_ARRIVAL_MS;
    screen.isCorrecting = wasSlow && scene.deadline !== null && !screen.isCorrecting;
    if (screen.isCorrecting) scheduler.showAgain(live);

    const hasSpun = delivery.settings.animate && update.events.some(({ type }) => type === "spun");
    if (screen.canAttach && (hasSpun || delivery.picture === null)) {
      inFlight.add(this.#embellish(delivery, hasSpun));
    }
  }

  #shrunken({ update, scene }: Delivery, board: Board): Post {
    return shrunkenPost(scene, linesLeftOn(update.match, board, scene.from));
  }

  /** Adds what the controls must not wait for: a first response's picture, and a spin's film. */
  async #embellish(delivery: Delivery, hasSpun: boolean): Promise<void> {
    const { update, screen, scene } = delivery;
    const { live } = update;
    const handle = screen.live;
    const id = handle?.id;
    const edit = (post: Post): Promise<void> =>
      this.#inTurn(live, async () => {
        if (!id || screen.live !== handle || live.match.revision > update.match.revision) return;
        await screen
          .givingWay((signal) => screen.edit(screen.handleOf(id), post, signal))
          .catch((error: unknown) => this.#deps.log.warn({ error }, "A picture was not posted"));
      });
    if (delivery.picture === null) {
      const post = await this.#illustrated(delivery);
      if (post.files) await edit(post);
    }
    if (!hasSpun || !scene.view) return;
    const spin = await this.#deps.images.spin(live.place.serverId, scene.view, scene.translator);
    if (!spin) return;
    const post = scenePost(scene, delivery.picture ?? undefined);
    const film = { name: "spin.gif", data: spin.gif, description: spin.altText };
    await edit({ ...post, files: [...(post.files ?? []), film] });
  }
}

/** A pressed message as the live board, or null if it is an older one, which is out of sight. */
function boardAt({ live: { board }, match }: Update, id: string): Board | null {
  if (board?.id === id) return board;
  if (board?.id && BigInt(id) < BigInt(board.id)) return null;
  // It arrived without the bot learning so, as happens in a crash.
  return {
    id,
    from: Math.min(match.summons.revision, match.revision - 1),
    shown: match.revision - 1,
  };
}

async function editOrSend(delivery: Delivery, post: Post, signal: AbortSignal): Promise<Handle> {
  const { update, screen, old } = delivery;
  const { match } = update;
  if (old?.id && delivery.isEdit) {
    try {
      const handle = screen.handleOf(old.id);
      await screen.edit(handle, post, signal);
      return handle;
    } catch (error) {
      if (failureOf(error) !== "messageGone" || signal.aborted) throw error;
      update.live.board = { ...old, id: null };
      delivery.old = update.live.board;
    }
  }
  // The same after a crash, so that Discord drops the repeat of a post that had arrived.
  const nonce = `${match.id}-${match.revision}-${old?.id?.slice(-6) ?? ""}`;
  return screen.send(post, nonce, signal);
}
