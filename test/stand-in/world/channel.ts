import { Refusal } from "../refusal.ts";
import { EPHEMERAL, LOADING, type MessageBody, pingedBy } from "../rules/messages.ts";
import type { StandIn } from "../stand-in.ts";
import { append, until } from "../waiting.ts";
import { Context } from "./context.ts";
import type { Interaction } from "./interaction.ts";
import { Member } from "./member.ts";
import { Message, type Upload } from "./message.ts";
import { allows, bitsOf, ORDINARY, type Permission, WITHOUT_BOT } from "./permissions.ts";
import type { Server } from "./server.ts";
import { LONG_AGO } from "./user.ts";

export const ChannelType = {
  text: 0,
  dm: 1,
  voice: 2,
  group: 3,
  publicThread: 11,
  privateThread: 12,
};

/** A channel or, with a parent, a thread. A DM or a group has a `server` that stands for none. */
export class Channel {
  readonly id: string;
  readonly name: string;
  readonly type: number;
  readonly server: Server;
  readonly discord: StandIn;
  readonly parent: Channel | undefined;
  /** The names of those notified here, in order. */
  readonly pings: string[] = [];
  /** Interactions whose tokens are remembered, oldest first. */
  readonly interactions: Interaction[] = [];
  context = Context.server;
  archived = false;
  locked = false;
  deleted = false;
  /** Rises whenever a request about this channel arrives or is answered. */
  activity = 0;
  /** Hears of each version of each message, at the moment that it appears. */
  onMessage: ((message: Message) => void) | undefined;
  #botPermissions = ORDINARY;
  #hasBotAsMember = false;
  readonly #messages = new Map<string, Message>();

  constructor(server: Server, name: string, type: number, parent?: Channel) {
    this.type = type;
    this.server = server;
    this.discord = server.discord;
    this.id = this.discord.clock.snowflake();
    this.name = name;
    this.parent = parent;
  }

  /** A new person, even if another has the same name. `permissions` add to the ordinary ones. */
  member(
    name: string,
    {
      permissions = [] as Permission[],
      bot = false,
      locale = undefined as string | undefined,
      denied = [] as Permission[],
      hasApp = false,
    } = {},
  ) {
    const user = { id: this.discord.clock.snowflake(), name, bot, locale, hasApp };
    this.discord.users.set(user.id, user);
    return new Member(user, this, (ORDINARY | bitsOf(permissions)) & ~bitsOf(denied));
  }

  members<const Names extends string[]>(...names: Names) {
    return names.map((name) => this.member(name)) as { [Index in keyof Names]: Member };
  }

  addThread(name = "thread") {
    return this.server.adopt(new Channel(this.server, name, ChannelType.publicThread, this));
  }

  addPrivateThread(name = "private") {
    return this.server.adopt(new Channel(this.server, name, ChannelType.privateThread, this));
  }

  /** Makes the bot a member of this thread, as mentioning it there does. */
  addBot() {
    this.#hasBotAsMember = true;
    this.server.dispatch("THREAD_CREATE", this.wire());
  }

  /** Its permissions do not show this, and its answers to interactions still get through. */
  get shutsBotOut() {
    const isPrivate = this.type === ChannelType.privateThread;
    return isPrivate && !this.#hasBotAsMember && !this.botMay("ManageThreads");
  }

  /** Public and private messages, oldest first, each in its latest version. */
  get messages() {
    return [...this.#messages.values()];
  }

  get board() {
    return this.messages.findLast((message) => message.isBoard);
  }

  message(id: string) {
    return this.#messages.get(id);
  }

  /** The newest public message with this text, or message of any kind that passes this test. */
  waitFor(wanted: string | RegExp | ((message: Message) => unknown), timeoutMs?: number) {
    const matches = (message: Message) => {
      if (typeof wanted === "function") return wanted(message);
      if (message.private) return false;
      return typeof wanted === "string" ? message.text.includes(wanted) : wanted.test(message.text);
    };
    const complaint = () => `No message matched ${wanted}.\n${this.describe()}`;
    return until(() => this.messages.findLast(matches), complaint, timeoutMs);
  }

  /** The end of the conversation, for a failed test's message. */
  describe() {
    const show = (it: Message) => `${it.private ? "(private) " : ""}${it.text}\n[${it.labels}]`;
    return [...this.messages.slice(-3).map(show), ...this.discord.violations].join("\n--\n");
  }

  get botPermissions(): bigint {
    if (!this.server.hasBot) return ORDINARY & WITHOUT_BOT;
    return this.parent?.botPermissions ?? this.#botPermissions;
  }

  botMay(permission: Permission) {
    return allows(this.botPermissions, permission);
  }

  denyBot(...permissions: Permission[]) {
    this.#setBotPermissions(this.botPermissions & ~bitsOf(permissions));
  }

  allowBot(...permissions: Permission[]) {
    this.#setBotPermissions(this.botPermissions | bitsOf(permissions));
  }

  #setBotPermissions(bits: bigint) {
    const owner = this.parent ?? this;
    owner.#botPermissions = bits;
    this.server.dispatch("CHANNEL_UPDATE", owner.wire());
  }

  archive({ locked = false } = {}) {
    if (!this.parent) throw new Error("Only a thread can be archived.");
    this.archived = true;
    this.locked = locked;
    this.server.dispatch("THREAD_UPDATE", this.wire());
  }

  reopen() {
    if (!this.archived) return;
    this.archived = false;
    this.locked = false;
    this.server.dispatch("THREAD_UPDATE", this.wire());
  }

  /** A channel's threads go with it, and get no event of their own. */
  delete() {
    for (const it of this.server.channels) if (it === this || it.parent === this) it.deleted = true;
    const { id, guild_id, parent_id, type } = this.wire();
    if (this.parent) this.server.dispatch("THREAD_DELETE", { id, guild_id, parent_id, type });
    else this.server.dispatch("CHANNEL_DELETE", this.wire());
  }

  deleteMessage(message: Message | undefined) {
    if (!message || !this.#messages.delete(message.id)) throw new Error("No such message.");
    const event = { id: message.id, channel_id: this.id, guild_id: this.server.id };
    if (!message.private) this.server.dispatch("MESSAGE_DELETE", event);
  }

  /** Adds a message of the bot's. */
  post(body: MessageBody, uploads: Upload[], interaction?: Interaction) {
    this.#requireRightsFor(body, uploads);
    const message = new Message(this).with(body, uploads);
    message.flags = (body.flags ?? 0) | (interaction?.forcedFlags ?? 0);
    message.origin = interaction?.origin;
    if (!message.private) {
      if (this.locked && !this.botMay("ManageThreads")) throw new Refusal("threadLocked");
      this.reopen();
      message.pingedIds = pingedBy(body, interaction !== undefined).filter((id) =>
        this.#mayPing(id),
      );
      message.pings = message.pingedIds.map((id) => this.#pingName(id));
      for (const name of message.pings) append(this.pings, name, this.discord.options.history);
    }
    return this.#keep(message);
  }

  #pingedRole(id: string) {
    return this.server.roles.find((role) => `&${role.id}` === id);
  }

  #mayPing(id: string) {
    if (!id.startsWith("&")) return true;
    const role = this.#pingedRole(id);
    return role !== undefined && (role.mentionable || this.botMay("MentionEveryone"));
  }

  #pingName(id: string) {
    const role = this.#pingedRole(id);
    return role ? `@${role.name}` : (this.discord.users.get(id)?.name ?? id);
  }

  /** Adds the "thinking" placeholder of a deferred reply. */
  postPlaceholder(flags: number, { origin, forcedFlags }: Interaction) {
    return this.#keep(
      Object.assign(new Message(this), { flags: flags | forcedFlags | LOADING, origin }),
    );
  }

  edit(message: Message, body: MessageBody, uploads: Upload[]) {
    if (this.archived && !message.private) throw new Refusal("threadArchived");
    this.#requireRightsFor(body, uploads);
    const edited = message.with(body, uploads);
    edited.edits += 1;
    edited.editedAt = this.discord.clock.now();
    if (!message.private && (body.flags ?? 0) & EPHEMERAL) {
      this.discord.violations.push(`A public message cannot be made private: ${edited.text}`);
    }
    return this.#keep(edited);
  }

  #requireRightsFor(body: MessageBody, uploads: Upload[]) {
    if (uploads.length > 0 && !this.botMay("AttachFiles")) throw new Refusal("noPermission");
    if (body.embeds?.length && !this.botMay("EmbedLinks")) throw new Refusal("noPermission");
  }

  #keep(message: Message) {
    this.#messages.set(message.id, message);
    this.onMessage?.(message);
    if (this.#messages.size > this.discord.options.history) {
      const { board } = this;
      const oldest = this.messages.find((it) => it !== board && it !== message && !it.loading);
      if (oldest) this.#messages.delete(oldest.id);
    }
    return message;
  }

  /** The part of it that an option or a select carries. */
  resolvedFor({ permissions }: Member) {
    const { id, name, type, parent } = this;
    return { id, name, type, parent_id: parent?.id ?? null, permissions: String(permissions) };
  }

  /** As Discord's API shows it. */
  wire() {
    if (this.context !== Context.server) return { id: this.id, type: this.type, flags: 0 };
    const common = {
      id: this.id,
      type: this.type,
      name: this.name,
      guild_id: this.server.id,
      flags: 0,
    };
    if (this.parent) {
      const { archived, locked } = this;
      const lifetime = { auto_archive_duration: 1440, archive_timestamp: LONG_AGO };
      const thread_metadata = { archived, locked, ...lifetime };
      return { ...common, parent_id: this.parent.id, thread_metadata };
    }
    const overwrite = {
      id: this.discord.botUser.id,
      type: 1,
      allow: String(this.botPermissions & ~ORDINARY),
      deny: String(ORDINARY & ~this.botPermissions),
    };
    return { ...common, parent_id: null, position: 0, permission_overwrites: [overwrite] };
  }
}
