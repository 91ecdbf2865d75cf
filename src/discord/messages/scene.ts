import { MODES } from "../../engine/modes/index.ts";
import { peopleSeated, personToMove } from "../../engine/seats.ts";
import { type View, viewOf } from "../../engine/view.ts";
import { narrate } from "../../format/narration.ts";
import { type Deadline, deadlineOf } from "../../games/matches/clock.ts";
import { rematchOf } from "../../games/matches/config.ts";
import { isSummonsOwed, liveLines } from "../../games/matches/event-log.ts";
import { type Board, isOver, isRanked, type Line, type Match } from "../../games/matches/match.ts";
import { resultsOf } from "../../games/standings/results.ts";
import type { Translator } from "../../language/translator.ts";
import type { Picture } from "../images/board-images.ts";
import { boardPost, latestThatFits } from "./board.ts";
import { boardControls, rematchControls } from "./controls.ts";
import { lobbyPost, unrankedNote } from "./lobby.ts";
import { inSeconds, MESSAGE_LIMIT, mention, type Post, voiceIn } from "./markup.ts";

/** A table as its channel should see it at one moment. */
export interface Scene {
  match: Match;
  /** Null in a lobby. */
  view: View | null;
  translator: Translator;
  lines: Line[];
  /** The revision at which a new message for it would take up the story. */
  from: number;
  /** It is the first that the channel sees of the table's summons, so it pings. */
  isSummons: boolean;
  madeAt: number;
  dueAt: number;
  deadline: Deadline | null;
}

export function sceneOf(
  match: Match,
  { board, isEdit }: { board: Board | null; isEdit: boolean },
  translator: Translator,
  leftMs: number,
): Scene {
  const madeAt = Date.now();
  const dueAt = madeAt + leftMs;
  const { game, clock, revision } = match;
  const lines = liveLines(match, board, isEdit);
  return {
    match,
    view: game && viewOf(game),
    translator,
    lines,
    from: lines[0]?.revision ?? revision,
    isSummons: isSummonsOwed(match, board),
    madeAt,
    dueAt,
    deadline: isOver(match) ? null : deadlineOf(game, clock, dueAt),
  };
}

export function scenePost(scene: Scene, picture: Picture | undefined): Post {
  const { match, view, translator, isSummons } = scene;
  const post = view ? gamePost(scene, view, picture) : lobbyPost(match, translator, scene.dueAt);
  if (!isSummons || isOver(match)) return post;
  const { callsMover, called } = match.summons;
  const mover = callsMover && match.game ? personToMove(match.game)?.id : undefined;
  const others = called?.ids.filter((id) => id !== mover) ?? [];
  const calling = (): string =>
    `${translator.say(`called.${called?.why ?? "seated"}`, { players: others.map(mention).join(" ") })}\n`;
  // As many as the message has room for.
  while (others.length > 0 && calling().length + post.content.length > MESSAGE_LIMIT) others.pop();
  if (others.length > 0) post.content = calling() + post.content;
  post.pings = mover ? [mover, ...others] : others;
  return post;
}

/** A board that has been replaced keeps only its narration. */
export function shrunkenPost({ view, translator }: Scene, lines: readonly Line[]): Post {
  const story = view ? latestThatFits(told(lines, view, translator), MESSAGE_LIMIT) : "";
  return { content: story || `-# ${translator.say("board.continued")}` };
}

function told(lines: readonly Line[], view: View, translator: Translator): string[] {
  const voice = voiceIn(translator);
  return lines.map(({ events }) => narrate(events, view, voice)).filter((text) => text !== "");
}

function gamePost(scene: Scene, view: View, picture: Picture | undefined): Post {
  const { match, translator, lines, deadline } = scene;
  const story = told(lines, view, translator);
  const wasCounted = isCounted(match);
  const code = deadline?.of === "firstLetter" ? "board.firstLetter" : "board.deadline";
  const post = boardPost({
    view,
    translator,
    picture,
    wasCounted,
    story: story.length > 0 ? story : [translator.say("board.asItStands")],
    closing: deadline ? translator.say(code, { at: inSeconds(deadline.at) }) : "",
    note: noteOn(scene, view, wasCounted),
  });
  const target = { scope: "game", gameId: match.id, revision: match.revision } as const;
  post.rows = isOver(match)
    ? rematchControls(rematchOf(match), translator)
    : boardControls(view, target, translator);
  return post;
}

function isCounted(match: Match): boolean {
  return match.game !== null && isRanked(match.plan) && resultsOf(match.game).length > 0;
}

/** On a game's first and last boards, whether it counts. */
function noteOn(
  { match, translator, lines }: Scene,
  view: View,
  wasCounted: boolean,
): string | null {
  if (view.phase.kind === "over") {
    const isSaidAlready = view.phase.ending === "packLost" || view.phase.ending === "unreachable";
    return wasCounted || isSaidAlready ? null : translator.say("unranked.result");
  }
  const isFirst = lines.some(({ events }) =>
    events.some((it) => it.type === "dealt" && it.isFirst),
  );
  if (!isFirst) return null;
  const isOpen = MODES[view.mode].seating === "open";
  return unrankedNote(
    match.plan,
    isOpen ? Number.POSITIVE_INFINITY : peopleSeated(view).length,
    translator,
  );
}
