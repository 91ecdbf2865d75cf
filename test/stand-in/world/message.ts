import { timeOf } from "../clock.ts";
import { Refusal } from "../refusal.ts";
import type { Row } from "../rules/components.ts";
import { type Embed, EPHEMERAL, LOADING, type MessageBody, textsOf } from "../rules/messages.ts";
import type { Channel } from "./channel.ts";
import type { Owners } from "./interaction.ts";
import { userJson } from "./user.ts";

/** A file part of a request. `slot` is the n of `files[n]`. */
export interface Upload {
  slot: string;
  name: string;
  data: Buffer;
}

interface MessageFile {
  id: string;
  name: string;
  /** The alt text. */
  description: string | undefined;
  data: Buffer;
}

/** A button, or one option of a select. */
interface Control {
  label: string;
  customId: string;
  disabled: boolean;
  value?: string;
}

export type Label = string | RegExp;

/** One version of a message. It never changes: an edit makes another with the same id. */
export class Message {
  readonly id: string;
  content = "";
  embeds: Embed[] = [];
  components: Row[] = [];
  files: MessageFile[] = [];
  flags = 0;
  /** The names of those it notified when it was sent. */
  pings: string[] = [];
  pingedIds: string[] = [];
  edits = 0;
  editedAt: number | undefined;
  /** The interaction that it answers. */
  origin: { id: string; type: number; userId: string; owners: Owners } | undefined;
  readonly #channel: Channel;

  constructor(channel: Channel) {
    this.#channel = channel;
    this.id = channel.discord.clock.snowflake();
  }

  get private() {
    return (this.flags & EPHEMERAL) !== 0;
  }

  get loading() {
    return (this.flags & LOADING) !== 0;
  }

  /** The content and the text of any embeds. */
  get text() {
    return [this.content, ...this.embeds.flatMap(textsOf)].filter(Boolean).join("\n");
  }

  /** What stands inside the first code block. */
  get block() {
    return /```\w*\n(.*?)\n?```/s.exec(this.text)?.[1];
  }

  get isBoard() {
    const hasPicture = this.files.some(({ name }) => /\.(png|jpe?g|gif|webp)$/i.test(name));
    return !this.private && (hasPicture || this.text.includes("```"));
  }

  /** The latest version, or undefined once it is deleted. */
  get current() {
    return this.#channel.message(this.id);
  }

  get controls() {
    return this.components.flatMap((row) =>
      row.components.flatMap((part): Control[] => {
        if (!part.custom_id) return [];
        const common = { customId: part.custom_id, disabled: part.disabled ?? false };
        return part.type === 2
          ? [{ ...common, label: part.label ?? part.emoji?.name ?? "" }]
          : (part.options ?? []).map(({ label, value }) => ({ ...common, label, value }));
      }),
    );
  }

  /** The labels of the buttons and options that can be used. */
  get labels() {
    return this.controls.filter((it) => !it.disabled).map((it) => it.label);
  }

  control(label: Label) {
    return this.controls.find(
      (it) =>
        !it.disabled && (typeof label === "string" ? it.label === label : label.test(it.label)),
    );
  }

  /** The version that results from a request. Fields that it omits are kept. */
  with(body: MessageBody, uploads: Upload[]): Message {
    const next = Object.assign(new Message(this.#channel), this);
    if (body.content !== undefined) next.content = body.content?.trim() ?? "";
    if (body.embeds !== undefined) next.embeds = body.embeds ?? [];
    if (body.components !== undefined) next.components = body.components ?? [];
    next.files = this.#filesAfter(body.attachments, uploads);
    next.flags &= ~LOADING;
    if (!next.content && next.embeds.length + next.files.length + next.components.length === 0) {
      throw new Refusal("emptyMessage", "the message is empty");
    }
    return next;
  }

  #filesAfter(listed: MessageBody["attachments"], uploads: Upload[]) {
    const entry = (id: string) => listed?.find((it) => it.id === id);
    const kept = listed ? this.files.filter(({ id }) => entry(id)) : this.files;
    const known = [...kept.map(({ id }) => id), ...uploads.map(({ slot }) => slot)];
    const stray = listed?.find(({ id }) => !known.includes(id));
    if (stray) throw new Refusal("invalidBody", `attachment ${stray.id} has no file`);
    if (known.length > 10) throw new Refusal("invalidBody", "over 10 files");
    const added = uploads.map(({ slot, name, data }) => ({
      id: this.#channel.discord.clock.snowflake(),
      name,
      description: entry(slot)?.description ?? undefined,
      data,
    }));
    return [...kept, ...added];
  }

  /** As Discord's API shows it. */
  wire() {
    const { discord, id: channelId } = this.#channel;
    const userOf = (id: string) => [discord.users.get(id) ?? []].flat().map(userJson);
    return {
      id: this.id,
      channel_id: channelId,
      type: this.origin?.type === 2 ? 20 : 0,
      author: userJson(discord.botUser),
      content: this.content,
      embeds: this.embeds,
      components: this.components,
      attachments: this.files.map(({ id, name, description, data }) => {
        const url = `${discord.origin}/attachments/${channelId}/${id}/${encodeURIComponent(name)}`;
        return { id, filename: name, description, size: data.length, url, proxy_url: url };
      }),
      flags: this.flags,
      timestamp: new Date(timeOf(this.id)).toISOString(),
      edited_timestamp: this.editedAt ? new Date(this.editedAt).toISOString() : null,
      mentions: this.pingedIds.flatMap(userOf),
      mention_roles: this.pingedIds.flatMap((id) => (id.startsWith("&") ? id.slice(1) : [])),
      mention_everyone: this.pingedIds.includes("@everyone"),
      pinned: false,
      tts: false,
      ...(this.origin && {
        webhook_id: discord.botUser.id,
        application_id: discord.botUser.id,
        interaction_metadata: {
          id: this.origin.id,
          type: this.origin.type,
          user: userOf(this.origin.userId)[0],
          authorizing_integration_owners: this.origin.owners,
        },
      }),
    };
  }
}
