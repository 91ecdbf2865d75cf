import { loadavg } from "node:os";
import type { ExpectedRevision } from "../../src/games/request.ts";
import type { Member, Message, Reply } from "../stand-in/index.ts";
import { DEFAULT_OPTIONS } from "../stand-in/options.ts";
import { allows } from "../stand-in/world/permissions.ts";
import { altTextOf, appearanceOf, ENGLISH, type Intent, revisionOf } from "./reading.ts";
import type { Moment, Timeline } from "./timeline.ts";

/** Why a member sent something, other than to play. */
type Mistake = "doubleTap" | "stranger" | "stalePress" | "duplicate";

/** An interaction that was sent. Its times are the journal's. */
export interface Sent {
  id: string;
  by: string;
  name: string;
  isModerator: boolean;
  intent: Intent;
  /** The state that the pressed board claimed to show. */
  expected: ExpectedRevision | undefined;
  /** Both halves of a double tap have the same one. */
  gesture: object;
  sentAt: number;
  /** After this, it can no longer be the cause of a write. */
  settledAt: number;
  /** What the member was told in private. */
  told?: string;
}

/** One version of a message, or a modal, that reached Discord. */
export interface Seen extends Moment {
  messageId?: string;
  /** Undefined unless it is private. */
  onlyFor: string | undefined;
  text: string;
  /** All else that a client receives: controls with their ids, and what describes its files. */
  hiddenText: string;
  /** Undefined unless it is a board or a lobby. */
  appearance?: string;
  expected?: ExpectedRevision;
  hasPicture?: boolean;
}

export interface Evidence {
  sent: Sent[];
  seen: Seen[];
}

export interface Attempt {
  by: Member;
  intent: Intent;
  /** The board that it was made on. A command has none. */
  on?: Message | undefined;
  gesture?: object;
}

/** Notes all that passes between the members and the bot, from Discord's side. */
export class Recorder {
  readonly mistakes: Record<Mistake, number> = {
    doubleTap: 0,
    stranger: 0,
    stalePress: 0,
    duplicate: 0,
  };
  /** What members' actions threw. */
  readonly errors: string[] = [];
  /** When everyone went away for long enough that a game may end as idle. */
  absence: Moment | undefined;
  answers = 0;
  unconfirmed = 0;
  /** First responses that Discord would have found late, with no fault to blame. */
  late = 0;
  readonly #timeline: Timeline;
  readonly #channels = new Map<string, Evidence>();
  readonly #awaited = new Map<Sent, Reply>();
  readonly #unsettled = new Set<Sent>();

  constructor(timeline: Timeline) {
    this.#timeline = timeline;
  }

  /** Moves that the running bot has been sent, and has not answered. */
  get movesInFlight() {
    const awaited = [...this.#awaited];
    return awaited.filter(([sent, reply]) => sent.intent.type !== "look" && !reply.type).length;
  }

  in(channelId: string) {
    const evidence = this.#channels.get(channelId) ?? { sent: [], seen: [] };
    this.#channels.set(channelId, evidence);
    return evidence;
  }

  saw(channelId: string, message: Message) {
    const controls = message.controls.map(({ customId, label }) => `${customId} ${label}`);
    const files = message.files.map(({ name, description }) => `${name} ${description}`);
    this.in(channelId).seen.push({
      ...this.#timeline.now(),
      messageId: message.id,
      onlyFor: message.private ? message.origin?.userId : undefined,
      text: message.text,
      hiddenText: [...controls, ...files].join("\n"),
      appearance: appearanceOf(message),
      expected: revisionOf(message),
      hasPicture: altTextOf(message) !== undefined,
    });
  }

  /** `send` must dispatch its interaction before it first waits. Never rejects. */
  async observe({ by, intent, on, gesture = {} }: Attempt, send: () => Promise<Reply>) {
    const { channel } = by;
    const sentAt = this.#timeline.now().at;
    const previous = channel.interactions.at(-1);
    const replying = send().catch((error) => {
      const { latencyMs, requests = [] } = interaction?.reply ?? {};
      const asked = requests.map(({ route, status }) => `${route} ${status}`);
      this.errors.push(`${error}\n${JSON.stringify({ latencyMs, asked, load: loadavg()[0] })}`);
      return undefined;
    });
    const interaction = channel.interactions.at(-1);
    if (!interaction || interaction === previous) return replying;

    const sent: Sent = {
      id: interaction.id,
      by: by.id,
      name: by.name,
      isModerator: allows(by.permissions, "ManageGuild"),
      intent,
      expected: on && revisionOf(on),
      gesture,
      sentAt,
      settledAt: Infinity,
    };
    this.in(channel.id).sent.push(sent);
    this.#awaited.set(sent, interaction.reply);
    this.#unsettled.add(sent);
    const reply = await replying;
    this.#awaited.delete(sent);
    if (!reply) return undefined;
    if (reply.answered) this.answers += 1;

    if (!interaction.disturbed && (reply.latencyMs ?? 0) > DEFAULT_OPTIONS.deadlineMs) {
      this.late += 1;
    }
    if (reply.message?.private) sent.told = reply.message.text;
    if (reply.modal) {
      const modal = { onlyFor: by.id, text: "", hiddenText: JSON.stringify(reply.modal) };
      this.in(channel.id).seen.push({ ...this.#timeline.now(), ...modal });
    }
    if (reply.text.includes(ENGLISH.say("bot.storeDown"))) this.unconfirmed += 1;
    else if (reply.answered) this.#settle(sent);
    return reply;
  }

  /** Call when a new process is ready: what was sent to the last one has landed, or never will. */
  noteRestart() {
    this.#awaited.clear();
    for (const sent of this.#unsettled) this.#settle(sent);
  }

  #settle(sent: Sent) {
    if (this.#unsettled.delete(sent)) sent.settledAt = this.#timeline.now().at;
  }
}
