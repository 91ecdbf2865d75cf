import type { View } from "../../engine/view.ts";
import { formatBoard, formatClues } from "../../format/board.ts";
import { prompt } from "../../format/prompt.ts";
import { cut, sanitize } from "../../format/text.ts";
import { nameOfSeat } from "../../format/voice.ts";
import type { Translator } from "../../language/translator.ts";
import type { Picture } from "../images/board-images.ts";
import { codeBlock, MESSAGE_LIMIT, type Post, voiceIn } from "./markup.ts";

interface BoardParts {
  view: View;
  translator: Translator;
  /** What has happened, oldest first. */
  narration: readonly string[];
  picture?: Picture | undefined;
  title?: string;
  /** Takes the place of the line that says whose move it is. */
  status?: string | undefined;
  /** Follows the prompt, on the same line. */
  closing: string;
  /** Follows the prompt, however little room there is. It begins with a line break. */
  footer?: string;
  /** Lines under the prompt. The last ones are left out if there is no room for them. */
  extras?: readonly string[];
  /** Small print under the prompt, where there is room for it. */
  note?: string | null;
  /** The game is over, and has entered the standings. */
  wasCounted?: boolean;
}

const SQUEEZED_NAME_WIDTH = 5;
const SQUEEZED_HINT_WIDTH = 20;
/** Matches up to the last full sentence, without cutting through bold text or an escape. */
const SENTENCES = /^(?:\\.|\*\*(?:\\.|[^\\*])*\*\*|[^\\*])*[.!](?= )/s;

/** The narration, the board, then one line that says whose move it is. */
export function boardPost(parts: BoardParts): Post {
  const { view, translator, narration, picture, note, extras = [] } = parts;
  let below = boardAndPrompt(parts, false);
  if (below.length + (narration.at(-1)?.length ?? 0) > MESSAGE_LIMIT)
    below = boardAndPrompt(parts, true);
  // In a wordy language even that can be too long, so shorten the hint too.
  if (below.length > MESSAGE_LIMIT) {
    const hint = cut(sanitize(view.hint), SQUEEZED_HINT_WIDTH);
    below = boardAndPrompt({ ...parts, view: { ...view, hint } }, true);
  }
  // If space is short, keep the narration's last line, which may hold the answer. The extras come
  // next, and then the earlier lines.
  const room = MESSAGE_LIMIT - below.length;
  const roomForNarration = Math.max(
    room - extras.join("\n").length - 1,
    narration.at(-1)?.length ?? 0,
  );
  let content = latestThatFits(narration, Math.min(room, roomForNarration)) + below;

  const legend = picture?.unnamedSeats.map((number) =>
    translator.say("board.seatNumber", {
      number,
      name: nameOfSeat(view, number - 1, voiceIn(translator)),
    }),
  );
  for (const extra of [...extras, legend?.join("   "), note && `-# ${note}`]) {
    if (extra && content.length + 1 + extra.length <= MESSAGE_LIMIT) content += `\n${extra}`;
  }
  if (!picture) return { content };
  return {
    content,
    files: [{ name: "board.png", data: picture.png, description: picture.altText }],
  };
}

/** `isSqueezed` shortens names and drops padding, so that the largest possible game still fits. */
function boardAndPrompt(parts: BoardParts, isSqueezed: boolean): string {
  const { translator, picture, title, closing, wasCounted, footer = "" } = parts;
  const view = isSqueezed ? { ...withShortNames(parts.view), lit: [] } : parts.view;
  const board = picture ? formatClues(view, translator) : formatBoard(view, translator, title);
  const block = codeBlock(isSqueezed ? board.replace(/\n+( {4,})?/g, "\n") : board);
  const status = parts.status ?? prompt(view, voiceIn(translator), wasCounted);
  return `\n${block}\n${status}${closing && ` ${closing}`}${footer}`;
}

function withShortNames(view: View): View {
  const seats = view.seats.map((seat) => ({
    ...seat,
    members: seat.members.map((it) => ({
      ...it,
      name: cut(sanitize(it.name), SQUEEZED_NAME_WIDTH),
    })),
  }));
  return { ...view, seats };
}

/** The newest lines of narration that fit in `room` characters. */
export function latestThatFits(narration: readonly string[], room: number): string {
  const lines = [...narration];
  while (lines.length > 1 && lines.join("\n").length > room) lines.shift();
  const text = lines.join("\n");
  return text.length <= room ? text : (SENTENCES.exec(text.slice(0, room))?.[0] ?? "");
}
