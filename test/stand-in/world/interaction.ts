import { EPHEMERAL } from "../rules/messages.ts";
import { Context } from "./context.ts";
import type { Member } from "./member.ts";
import type { Message } from "./message.ts";
import { allows } from "./permissions.ts";
import { Reply } from "./reply.ts";
import { dmUserJson, userJson } from "./user.ts";

export const InteractionType = { command: 2, component: 3, autocomplete: 4, modalSubmit: 5 };
const TOKEN_LIFE_MS = 15 * 60_000;

const FOLLOW_UPS_BY_USER_INSTALL = 5;

/** The installs that allow an interaction: 0 is a server's, and 1 a user's. */
export type Owners = { 0?: string; 1?: string };

/** Anyone may use the controls of a message, by the install that it was posted under. */
export function ownersFor({ channel, user }: Member, source: Message | undefined): Owners {
  const { server, context } = channel;
  const userId = source?.origin?.owners[1] ?? (user.hasApp ? user.id : undefined);
  const isByServer = server.hasCommands || (context === Context.botDm && !userId);
  return { ...(isByServer && { 0: server.id }), ...(userId && { 1: userId }) };
}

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
  readonly owners: Owners;
  followUpsLeft: number;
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
    this.owners = ownersFor(member, source);
    this.followUpsLeft = this.owners[0] ? Infinity : FOLLOW_UPS_BY_USER_INSTALL;
    this.expiresAt = clock.now() + TOKEN_LIFE_MS;
    this.reply = new Reply(this);
  }

  get channel() {
    return this.member.channel;
  }

  get origin() {
    return { id: this.id, type: this.type, userId: this.member.id, owners: this.owners };
  }

  /** A user's install posts in public only where its user could, and may use external apps. */
  get forcedFlags() {
    const { permissions, channel } = this.member;
    if (this.owners[0] || channel.context !== Context.server) return 0;
    const maySend = allows(permissions, channel.parent ? "SendMessagesInThreads" : "SendMessages");
    return maySend && allows(permissions, "UseExternalApps") ? 0 : EPHEMERAL;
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
    const isUninstalled = Object.keys(ownersFor(this.member, this.source)).length === 0;
    if (this.disturbed || this.channel.deleted || isUninstalled) return this.reply;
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
    const { server, discord, context } = channel;
    const common = {
      id: this.id,
      application_id: discord.botUser.id,
      type: this.type,
      token: this.token,
      version: 1,
      data: this.data,
      channel_id: channel.id,
      message: this.source?.wire(),
      app_permissions: String(channel.botPermissions),
      locale: user.locale ?? server.locale,
      entitlements: [],
      authorizing_integration_owners: this.owners,
      context,
      attachment_size_limit: 10 * 1024 * 1024,
    };
    if (context !== Context.server) {
      return { ...common, channel: channel.wire(), user: dmUserJson(user) };
    }
    const permissions = String(this.member.permissions);
    return {
      ...common,
      guild_id: server.id,
      guild: { id: server.id, locale: server.locale, features: [] },
      guild_locale: server.locale,
      channel: { ...channel.wire(), permissions },
      member: {
        ...server.memberJson(user),
        user: userJson(user),
        permissions,
        deaf: false,
        mute: false,
      },
    };
  }
}
