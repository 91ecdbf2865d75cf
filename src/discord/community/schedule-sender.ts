import { createHash } from "node:crypto";
import { DiscordAPIError } from "discord.js";
import { runIdOf, type Schedule } from "../../games/schedules/records.ts";
import type { Schedules } from "../../games/schedules/schedules.ts";
import { type Channels, failureOf } from "../delivery/sending.ts";
import type { Post } from "../messages/markup.ts";
import type { Agenda } from "./agenda.ts";
import type { ServerApi } from "./server-api.ts";

const LONGEST_NONCE = 25;

interface Dependencies {
  schedules: Schedules;
  agenda: Agenda;
  servers: ServerApi;
  channels: Pick<Channels, "send" | "edit">;
}

/** Posts and edits the messages of schedules, at the agenda's pace. */
export class ScheduleSender {
  readonly #deps: Dependencies;

  constructor(deps: Dependencies) {
    this.#deps = deps;
  }

  /**
   * Posts the message of a schedule's next run, whose buttons' ids must end in that run's id. Gives
   * null, having paused the schedule, if the bot can no longer post there.
   *
   * Discord remembers a nonce for only a few minutes, which an outage can outlast. So each try is
   * noted first, and the next looks for the message in the channel before sending it again.
   */
  async postOnce(
    serverId: string,
    schedule: Schedule,
    post: Post,
  ): Promise<{ id: string; wasFound: boolean } | null> {
    const { schedules, agenda, servers } = this.#deps;
    const { channelId, sendingSince } = schedule;
    const runId = runIdOf(schedule);
    try {
      if (sendingSince !== null) {
        await agenda.waitToRequest();
        const id = await servers.findMessage(channelId, sendingSince, runId);
        if (id) return { id, wasFound: true };
      }
      await schedules.update(serverId, schedule.id, () => ({ sendingSince: Date.now() }));
      return { id: await this.#send(channelId, post, runId), wasFound: false };
    } catch (error) {
      if (!isLasting(error)) throw error;
      const paused = failureOf(error) === "channelGone" ? "channelGone" : "noPermission";
      await schedules.update(serverId, schedule.id, (now) =>
        now.channelId === channelId ? { paused, sendingSince: null } : null,
      );
      return null;
    }
  }

  /** For a message that can be done without. `name` stops a quick retry from doubling it. */
  async post(channelId: string, post: Post, name: string): Promise<void> {
    await succeeds(this.#send(channelId, post, name));
  }

  /** False if the message has gone, or may no longer be edited. */
  async edit(channelId: string, messageId: string, post: Post): Promise<boolean> {
    await this.#deps.agenda.waitToRequest();
    return succeeds(this.#deps.channels.edit(channelId, messageId, post));
  }

  async #send(channelId: string, post: Post, name: string): Promise<string> {
    const hash = createHash("sha256").update(`${channelId}:${name}`).digest("base64url");
    await this.#deps.agenda.waitToRequest();
    return this.#deps.channels.send(channelId, post, hash.slice(0, LONGEST_NONCE));
  }
}

/** False if Discord refuses for good. A failure that may pass is thrown. */
export async function succeeds(request: Promise<unknown>): Promise<boolean> {
  try {
    await request;
    return true;
  } catch (error) {
    if (isLasting(error)) return false;
    throw error;
  }
}

/** A rejected bot token is not the server's doing, and must not pause every schedule. */
function isLasting(error: unknown): boolean {
  return error instanceof DiscordAPIError && error.status !== 401;
}
