import type { APIActionRowComponent, APIComponentInMessageActionRow } from "discord.js";
import { sanitize } from "../../format/text.ts";
import type { Voice } from "../../format/voice.ts";
import type { Translator } from "../../language/translator.ts";
import { SECOND } from "../../support/time.ts";

export const MESSAGE_LIMIT = 2000;
const ZERO_WIDTH_SPACE = "\u200b";

export type Row = APIActionRowComponent<APIComponentInMessageActionRow>;

/** A message to send or edit, before it is turned into Discord's format. */
export interface Post {
  content: string;
  rows?: Row[];
  /** The only members whom it may notify. */
  pings?: string[];
  pingedRoleId?: string | null;
  files?: { name: string; data: Buffer; description?: string }[];
}

/** Escapes users' text. Unlike `escapeMarkdown`, it also breaks up mentions and links. */
export function quote(text: string): string {
  if (/^\p{L}[\p{L}\d ']*$/u.test(text)) return text;
  return sanitize(text)
    .replace(/[\\*_~|[\]]|^[#>+-]/g, "\\$&")
    .replace(/^(\d+)\. /, "$1\\. ")
    .replace(/[<@]|:(?=\S)|\.(?=\w+\/)/g, `$&${ZERO_WIDTH_SPACE}`);
}

export function mention(id: string): string {
  return `<@${id}>`;
}

export function channelMention(id: string): string {
  return `<#${id}>`;
}

export function roleMention(id: string): string {
  return `<@&${id}>`;
}

export function voiceIn(translator: Translator): Voice {
  return { translator, quote, strong: (text) => `**${text}**`, address: ({ id }) => mention(id) };
}

/** `text` must be sanitized. The newline after the fence keeps phones from dropping the first line. */
export function codeBlock(text: string): string {
  return `\`\`\`\n${text}\n\`\`\``;
}

/** Any lines as code blocks, in as many messages as they need, with `closing` after the last. */
export function blockMessages(lines: readonly string[], closing: string): string[] {
  const room = MESSAGE_LIMIT - codeBlock("").length - closing.length - 1;
  const blocks: string[] = [];
  for (const line of lines.map((text) => sanitizeLine(text).slice(0, room))) {
    const last = blocks.at(-1);
    if (last === undefined || last.length + 1 + line.length > room) blocks.push(line);
    else blocks[blocks.length - 1] = `${last}\n${line}`;
  }
  return blocks.map(
    (block, at) => `${codeBlock(block)}\n${at === blocks.length - 1 ? closing : "…"}`,
  );
}

function sanitizeLine(text: string): string {
  return text.replace(/[^ ].*/s, sanitize);
}

/** An instant as a message's `<t:{at}:R>` takes it, which each reader's app counts down to. */
export function inSeconds(instant: number): number {
  return Math.round(instant / SECOND);
}
