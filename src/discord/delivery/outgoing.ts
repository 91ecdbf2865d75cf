import type { RawFile } from "discord.js";
import type { Post } from "../messages/markup.ts";

export interface Outgoing {
  body: object;
  files?: RawFile[];
}

/** A post as Discord's API takes it, with any `extra` fields. */
export function outgoing({ content, rows = [], ping, file }: Post, extra: object = {}): Outgoing {
  const mentions = ping ? { users: [ping] } : { parse: [] };
  const body = { content, components: rows, allowed_mentions: mentions, ...extra };
  if (!file) return { body };
  const attachments = [{ id: "0", filename: file.name, description: file.description }];
  return { body: { ...body, attachments }, files: [{ name: file.name, data: file.data }] };
}

/** A post as an edit, which drops the message's old picture unless it `keepsFiles`. */
export function outgoingEdit(post: Post, keepsFiles = false): Outgoing {
  return outgoing(post, keepsFiles ? {} : { attachments: [] });
}
