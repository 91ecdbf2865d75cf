import { MODES } from "../../engine/modes/index.ts";
import type { StartOptions } from "../../games/matches/commands.ts";
import {
  runIdOf,
  type Schedule,
  type SchedulePlan,
  type WrapUp,
} from "../../games/schedules/records.ts";
import { PINGS_IN_A_MESSAGE } from "../../games/schedules/schedules.ts";
import { MOST_LATE_MS } from "../../games/schedules/times.ts";
import { chosenPack } from "../../games/server/pack-choice.ts";
import type { Services } from "../../games/services.ts";
import { Refused } from "../../language/message.ts";
import { type Translator, translatorFor } from "../../language/translator.ts";
import { HOUR, MINUTE, SECOND } from "../../support/time.ts";
import { announcementPost, closedAnnouncementPost, startingPost } from "../messages/schedules.ts";
import { type Agenda, type Job, NEVER, PRIORITY } from "./agenda.ts";
import type { ScheduleSender } from "./schedule-sender.ts";

const ANNOUNCE_AHEAD_MS = HOUR;
const GATHER_MS = MINUTE;
const WAIT_FOR_CHANNEL_MS = 10 * MINUTE;
const TRY_CHANNEL_EVERY_MS = 10 * SECOND;
/** A Crowd edits its board every 4 seconds, so this many take half of Discord's global limit. */
const GAMES_PER_REQUEST_A_SECOND = 2;
const TRY_ROOM_EVERY_MS = 30 * SECOND;
/** With no host to end it, a mode that would go on for ever gets this many. */
const ROUNDS = 3;

interface Dependencies extends Pick<Services, "schedules" | "matches" | "library" | "settings"> {
  agenda: Agenda;
  sender: ScheduleSender;
  requestsPerSecond: number;
}

/** What a schedule asks of the match manager, apart from its pack and its players. */
export function scheduledOptions({ mode }: SchedulePlan): StartOptions {
  return { mode, rounds: MODES[mode].rounds.usual ?? ROUNDS, countdownMs: GATHER_MS };
}

/** Announces each scheduled game, and opens it when its time comes. */
export class ScheduledGames implements Job {
  readonly priority = PRIORITY.game;
  readonly #deps: Dependencies;
  /** The ids of the matches that this process has opened, until they are over. */
  readonly #running = new Set<string>();

  constructor(deps: Dependencies) {
    this.#deps = deps;
    deps.matches.subscribe(({ type, match }) => {
      if (type === "deleted") this.#running.delete(match.id);
    });
  }

  async run(serverId: string): Promise<number> {
    let nextAt = NEVER;
    for (const schedule of await this.#deps.schedules.list(serverId)) {
      if (schedule.what === "game") nextAt = Math.min(nextAt, await this.#step(serverId, schedule));
    }
    return nextAt;
  }

  /** Takes a schedule's next step if that is due, and returns when to look again. */
  async #step(serverId: string, schedule: Schedule): Promise<number> {
    const { nextAt, wrapUp, paused, announcementId } = schedule;
    const now = Date.now();
    if (wrapUp) await this.#wrapUp(serverId, schedule, wrapUp);
    else if (paused) return NEVER;
    else if (now > nextAt + MOST_LATE_MS) await this.#deps.schedules.skip(serverId, schedule);
    else if (now < nextAt - ANNOUNCE_AHEAD_MS) return nextAt - ANNOUNCE_AHEAD_MS;
    else if (announcementId === null) await this.#announce(serverId, schedule);
    else if (now < nextAt) return nextAt;
    else if (this.#mustWaitForRoom(schedule)) return now + TRY_ROOM_EVERY_MS;
    else return this.#start(serverId, schedule);
    return now;
  }

  /** More games than Discord's limit can show would stall them all, and every other game too. */
  #mustWaitForRoom({ signedUp }: Schedule): boolean {
    const most = this.#deps.requestsPerSecond * GAMES_PER_REQUEST_A_SECOND;
    return signedUp.length === 0 && this.#running.size >= most;
  }

  async #announce(serverId: string, schedule: Schedule): Promise<void> {
    const { schedules, sender } = this.#deps;
    const post = announcementPost(schedule, await this.#translator(serverId));
    const sent = await sender.postOnce(serverId, schedule, post);
    if (!sent) return;
    await schedules.update(serverId, schedule.id, ({ nextAt, channelId }) =>
      nextAt === schedule.nextAt && channelId === schedule.channelId
        ? { announcementId: sent.id, sendingSince: null }
        : null,
    );
  }

  async #start(serverId: string, schedule: Schedule): Promise<number> {
    const { schedules, matches, library, agenda } = this.#deps;
    const { id, channelId, parentId, nextAt, signedUp } = schedule;
    const place = { scopeId: serverId, channelId };
    const pack = await chosenPack(library, serverId, schedule.puzzles);
    const options = {
      ...scheduledOptions(schedule),
      puzzles: pack?.name ?? null,
      schedule: { id: runIdOf(schedule), signedUp: signedUp.slice(0, PINGS_IN_A_MESSAGE) },
    };
    // For the lobby's message, which the board's own sender posts.
    await agenda.waitToRequest();
    if (this.#mustWaitForRoom(schedule)) return Date.now();
    try {
      const { match } = await matches.dispatch({
        place,
        type: "start",
        options,
        parentId,
        isManager: pack?.hidden,
      });
      this.#running.add(match.id);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (!matches.peek(place)) {
        await schedules.update(serverId, id, (now) =>
          now.nextAt === nextAt ? { paused: "cannotStart" } : null,
        );
      } else if (Date.now() < nextAt + WAIT_FOR_CHANNEL_MS) {
        return Date.now() + TRY_CHANNEL_EVERY_MS;
      }
      await schedules.skip(serverId, schedule);
    }
    return Date.now();
  }

  /** Pings one more message's worth of those who signed up or, at last, closes the announcement. */
  async #wrapUp(serverId: string, { id }: Schedule, wrapUp: WrapUp): Promise<void> {
    const { schedules, sender } = this.#deps;
    const { channelId, announcementId, at, toPing } = wrapUp;
    const translator = await this.#translator(serverId);
    const pinged = Date.now() > at + 2 * MOST_LATE_MS ? [] : toPing.slice(0, PINGS_IN_A_MESSAGE);
    if (pinged.length > 0) {
      await sender.post(
        channelId,
        startingPost(pinged, translator),
        `${announcementId}:${pinged[0]}`,
      );
    } else {
      await sender.edit(channelId, announcementId, closedAnnouncementPost(wrapUp, translator));
    }
    await schedules.update(serverId, id, ({ wrapUp: now }) => {
      if (now?.announcementId !== announcementId) return null;
      const rest = now.toPing.filter((memberId) => !pinged.includes(memberId));
      return { wrapUp: pinged.length > 0 ? { ...now, toPing: rest } : null };
    });
  }

  async #translator(serverId: string): Promise<Translator> {
    return translatorFor(await this.#deps.settings.languageOf(serverId));
  }
}
