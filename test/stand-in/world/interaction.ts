import type { Member } from "./member.ts";
import type { Message } from "./message.ts";
import { Reply } from "./reply.ts";
import { userJson } from "./user.ts";

export const InteractionType = { command: 2, component: 3, autocomplete: 4, modalSubmit: 5 };
const TOKEN_LIFE_MS = 15 * 60_000;

/** Discord's side of an interaction: its deadline, its token and the messages that it owns. */
export class Interaction {
  readonly id: string;
  readonly token: string;
  readonly type: number;
  readonly member: Member;
  readonly data: object;
  /** The message whose control was used. */
  readonly source: Message | undefined;
  readonly reply: Reply;
  /** The message that `@original` stands for. */
  originalId: string | undefined;
  /** A fault or an outage touched it, so a missing, late or repeated answer is excused. */
  disturbed = false;
  missedDeadline = false;
  /** The test is still waiting for it. */
  pending = true;
  expiresAt: number;
  #sentAt = 0;
  #wake = () => {};

  constructor(member: Member, type: number, data: object, source: Message | undefined) {
    const { clock } = member.channel.discord;
    this.id = clock.snowflake();
    this.token = Buffer.from(`interaction:${this.id}:`.padEnd(120, "x")).toString("base64url");
    this.type = type;
    this.member = member;
    this.data = data;
    this.source = source;
    this.expiresAt = clock.now() + TOKEN_LIFE_MS;
    this.reply = new Reply(this);
  }

  get channel() {
    return this.member.channel;
  }

  get origin() {
    return { id: this.id, type: this.type, userId: this.member.id };
  }

  get original() {
    return this.originalId ? this.channel.message(this.originalId) : undefined;
  }

  acknowledge(callbackType: number) {
    this.reply.type = callbackType;
    this.reply.latencyMs = performance.now() - this.#sentAt;
  }

  /** Call after a request may have given it what it was waiting for. */
  progressed() {
    this.#wake();
  }

  async send() {
    const { discord, server } = this.channel;
    const { deadlineMs, fillMs, settleMs } = discord.options;
    this.#remember();
    this.#sentAt = performance.now();
    const connections = discord.gateway.dispatch(server.id, "INTERACTION_CREATE", this.#wire());
    this.disturbed = connections.length === 0;

    this.missedDeadline = !(await this.#reach(() => this.reply.type !== undefined, deadlineMs));
    this.reply.answered =
      !this.missedDeadline && (await this.#reach(() => !this.original?.loading, fillMs));
    if (settleMs > 0) await discord.quiet(settleMs, this.channel);
    this.pending = false;
    if (this.reply.answered) return this.reply;

    discord.unanswered.push(this.reply);
    this.disturbed ||= !connections.some((it) => it.readyState === it.OPEN && !it.isPaused);
    if (this.disturbed || this.channel.deleted || !server.hasCommands) return this.reply;
    const failing = this.missedDeadline ? "No answer in time" : "A deferred reply was never filled";
    discord.violations.push(`${failing}: ${this.member.name} sent ${JSON.stringify(this.data)}`);
    throw new Error(discord.violations.slice(-5).join("\n"));
  }

  #reach(reached: () => boolean, timeoutMs: number) {
    if (reached()) return true;
    return new Promise<boolean>((resolve) => {
      // If this process was the slow one, an answer already in its socket is read first.
      const timer = setTimeout(() => setImmediate(resolve, false), timeoutMs);
      this.#wake = () => {
        if (!reached()) return;
        clearTimeout(timer);
        resolve(true);
      };
    });
  }

  #remember() {
    const { discord, interactions } = this.channel;
    discord.interactions.set(this.token, this);
    interactions.push(this);
    while (interactions.length > discord.options.history && interactions[0]?.pending === false) {
      discord.interactions.delete(interactions[0].token);
      interactions.shift();
    }
  }

  #wire() {
    const { channel, user } = this.member;
    const { server, discord } = channel;
    const permissions = String(this.member.permissions);
    return {
      id: this.id,
      application_id: discord.botUser.id,
      type: this.type,
      token: this.token,
      version: 1,
      data: this.data,
      guild_id: server.id,
      guild: { id: server.id, locale: server.locale, features: [] },
      channel_id: channel.id,
      channel: { ...channel.wire(), permissions },
      member: {
        ...server.memberJson(user),
        user: userJson(user),
        permissions,
        deaf: false,
        mute: false,
      },
      message: this.source?.wire(),
      app_permissions: String(channel.botPermissions),
      locale: user.locale ?? server.locale,
      guild_locale: server.locale,
      entitlements: [],
      authorizing_integration_owners: { 0: server.id },
      context: 0,
      attachment_size_limit: 10 * 1024 * 1024,
    };
  }
}
