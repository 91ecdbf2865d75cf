import { type DailyNews, GRACE_MS } from "../../games/daily/daily.ts";
import { type DailyPost, runIdOf, type Schedule } from "../../games/schedules/records.ts";
import { EMPTY_RUNS_TO_PAUSE } from "../../games/schedules/schedules.ts";
import { firstRunInTime, runAfterPost } from "../../games/schedules/times.ts";
import type { Services } from "../../games/services.ts";
import { translatorFor } from "../../language/translator.ts";
import { MINUTE } from "../../support/time.ts";
import { dailyNewsPost } from "../messages/daily-news.ts";
import type { Post } from "../messages/markup.ts";
import { type Agenda, type Job, NEVER, PRIORITY } from "./agenda.ts";
import type { ScheduleSender } from "./schedule-sender.ts";

const EDIT_EVERY_MS = MINUTE;
/** A schedule's first post announces the titles won in this many days before it. */
const FIRST_LOOK_BACK_DAYS = 7;

interface Dependencies extends Pick<Services, "schedules" | "daily" | "champions" | "settings"> {
  agenda: Agenda;
  sender: ScheduleSender;
}

/** Makes each server's daily post, and keeps it up to date for the rest of the day. */
export class DailyPosts {
  readonly posting = this.#forEachDaily(PRIORITY.post, (...it) => this.#postIfDue(...it));
  readonly editing = this.#forEachDaily(PRIORITY.edit, (...it) => this.#editIfDue(...it));
  readonly #deps: Dependencies;

  constructor(deps: Dependencies) {
    this.#deps = deps;
  }

  #forEachDaily(
    priority: number,
    step: (serverId: string, schedule: Schedule) => Promise<number>,
  ): Job {
    const run = async (serverId: string): Promise<number> => {
      let nextAt = NEVER;
      for (const schedule of await this.#deps.schedules.list(serverId)) {
        if (schedule.what === "daily") nextAt = Math.min(nextAt, await step(serverId, schedule));
      }
      return nextAt;
    };
    return { priority, run };
  }

  async #postIfDue(serverId: string, schedule: Schedule): Promise<number> {
    const { schedules, daily, settings, sender, agenda } = this.#deps;
    const { id, channelId, nextAt, lastPost } = schedule;
    if (schedule.paused) return NEVER;
    if (Date.now() < nextAt) return nextAt;
    if (firstRunInTime(schedule, (await settings.of(serverId)).timeZone) !== nextAt) {
      await schedules.skip(serverId, schedule);
      return Date.now();
    }

    const news = await daily.news(serverId);
    const emptyRuns = lastPost && news.lastPlayed < lastPost.date ? schedule.emptyRuns + 1 : 0;
    if (emptyRuns >= EMPTY_RUNS_TO_PAUSE) {
      await schedules.update(serverId, id, () => ({ paused: "noPlayers" }));
      return NEVER;
    }
    const previousDate = lastPost?.date ?? news.date - FIRST_LOOK_BACK_DAYS;
    const shown = { channelId, at: nextAt, date: news.date, previousDate, ...progressOf(news) };
    const post = await this.#compose(serverId, schedule, shown, news);
    const sent = await sender.postOnce(serverId, schedule, post);
    if (!sent) return NEVER;

    // A post from before a crash may show anything, so it is edited.
    const completeAt = shown.completeAt ?? (sent.wasFound ? 0 : null);
    const posted = { ...shown, completeAt, messageId: sent.id, editedAt: Date.now() };
    const saved = await schedules.update(serverId, id, (now, timeZone) => ({
      lastPost: posted,
      emptyRuns,
      sendingSince: null,
      nextAt: runAfterPost(posted.at, posted, now, timeZone),
    }));
    agenda.wake(serverId, this.editing);
    return saved?.nextAt ?? NEVER;
  }

  async #editIfDue(serverId: string, schedule: Schedule): Promise<number> {
    const { schedules, daily, sender } = this.#deps;
    const { lastPost: post } = schedule;
    if (!post?.messageId) return NEVER;
    const today = await daily.summary(serverId);
    if (today.date !== post.date) return NEVER;
    const staleAt = today.solvers === post.solvers ? (post.completeAt ?? NEVER) : 0;
    const dueAt = Math.max(staleAt, post.editedAt + EDIT_EVERY_MS);
    if (Date.now() < dueAt) return dueAt;

    const news = await daily.news(serverId);
    if (news.date !== post.date) return NEVER;
    const progress = progressOf(news);
    const edited = await this.#compose(serverId, schedule, post, news);
    const isThere = await sender.edit(post.channelId, post.messageId, edited);
    const changes = { ...progress, editedAt: Date.now(), ...(!isThere && { messageId: null }) };
    await schedules.update(serverId, schedule.id, ({ lastPost }) =>
      lastPost?.at === post.at ? { lastPost: { ...lastPost, ...changes } } : null,
    );
    return Date.now();
  }

  async #compose(
    serverId: string,
    { id, roleId }: Schedule,
    { at, date, previousDate }: Pick<DailyPost, "at" | "date" | "previousDate">,
    news: DailyNews,
  ): Promise<Post> {
    const { champions, settings } = this.#deps;
    const won = (await champions.titles(serverId)).filter(
      ({ end, ids }) => end > previousDate && end <= date && ids.length > 0,
    );
    const titles = await champions.named(serverId, won);
    const runId = runIdOf({ id, nextAt: at });
    return dailyNewsPost(
      { news, titles, roleId, runId },
      translatorFor(await settings.languageOf(serverId)),
    );
  }
}

/** What a post made now shows. Yesterday's answer and any new champion wait for late finishers. */
function progressOf({ solvers, yesterday }: DailyNews): Pick<DailyPost, "solvers" | "completeAt"> {
  const closesAt = (yesterday?.endsAt ?? 0) + GRACE_MS;
  return { solvers, completeAt: Date.now() < closesAt ? closesAt : null };
}
