import { ButtonStyle } from "discord.js";
import type { View } from "../../engine/view.ts";
import { formatBoard, formatClues } from "../../format/board.ts";
import { altText } from "../../format/picture/alt-text.ts";
import { prompt } from "../../format/prompt.ts";
import { rematchOf } from "../../games/plan.ts";
import type { Update } from "../../games/table.ts";
import { rematchId } from "../custom-id.ts";
import { boardControls, button, buttonRows } from "./controls.ts";
import { codeBlock, discordVoice, MESSAGE_LIMIT, type Post, relativeTime } from "./markup.ts";

export interface BoardParts {
  view: View;
  /** What has happened, oldest first. */
  story: readonly string[];
  picture?: Uint8Array | undefined;
  title?: string;
  /** Follows the prompt, on the same line. */
  closing: string;
}

/** The story, the board, then one line that says whose move it is. */
export function boardPost({ view, story, picture, title, closing }: BoardParts): Post {
  const block = codeBlock(picture ? formatClues(view) : formatBoard(view, title));
  const body = `${block}\n${prompt(view, discordVoice)}${closing}`;
  const content = `${latestThatFits(story, MESSAGE_LIMIT - body.length - 1)}\n${body}`;
  if (!picture) return { content };
  const data = Buffer.from(picture.buffer, picture.byteOffset, picture.byteLength);
  return { content, file: { name: "board.png", data, description: altText(view, title) } };
}

export function gamePost(
  { table, dueAt, isOver }: Update,
  parts: Pick<BoardParts, "view" | "story" | "picture">,
): Post {
  const isTimed = !isOver && table.clock.kind === "deadline";
  const post = boardPost({
    ...parts,
    closing: isTimed ? ` Time runs out ${relativeTime(dueAt)}.` : "",
  });
  post.rows = isOver
    ? buttonRows([button("Rematch", rematchId(rematchOf(table)), ButtonStyle.Success)])
    : boardControls(parts.view, { scope: "game", gameId: table.id, revision: table.revision });
  return post;
}

/** An older board, less its controls and its prompt, which would now mislead. */
export function retiredPost(content: string): Post {
  const fence = content.lastIndexOf("```");
  return { content: `${fence === -1 ? "" : content.slice(0, fence + 4)}-# Continued below.` };
}

/** The board always fits in a message, so it is the story that gives way. */
function latestThatFits(story: readonly string[], room: number): string {
  const lines = [...story];
  while (lines.length > 1 && lines.join("\n").length > room) lines.shift();
  const text = lines.join("\n");
  // Cutting after a sentence leaves no bold mark or escape half written.
  return text.length <= room ? text : (/^.*[.!](?= )/s.exec(text.slice(0, room))?.[0] ?? "");
}
