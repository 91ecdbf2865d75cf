import { wasInterrupted } from "../../engine/game.ts";
import { MODES } from "../../engine/modes/index.ts";
import type { View } from "../../engine/view.ts";
import { narrate } from "../../format/narration.ts";
import type { DeliveredBoard, LogEntry } from "../../games/matches/match.ts";
import { isPingPending, showsAnswer } from "../../games/matches/revision.ts";
import type { MatchView } from "../../games/matches/view.ts";
import { isDmScope } from "../../games/request.ts";
import type { Translator } from "../../language/translator.ts";
import type { Theme } from "../../packs/themes.ts";
import type { Picture } from "../images/board-images.ts";
import { boardPost, latestThatFits } from "./board.ts";
import { matchControls } from "./board-controls.ts";
import { endingLines } from "./ending.ts";
import { lobbyPost, quotedName, unrankedNote } from "./lobby.ts";
import { inSeconds, MESSAGE_LIMIT, mention, type Post, voiceIn } from "./markup.ts";

/** What one message about a match is made from. */
export interface MatchMessage {
  match: MatchView;
  translator: Translator;
  /** The log entries that it narrates. */
  log: readonly LogEntry[];
  /** The revision of the first of those. */
  from: number;
  /** The match's ping has not been delivered yet, so this message carries it. */
  shouldPing: boolean;
  /** No token can post another board, so the game is paused until someone presses a button. */
  isAwaitingPress?: boolean;
  /** The moment that it counts down to, if there is one. */
  dueAt: number | undefined;
  /** What a lobby's theme menu offers. */
  themes?: readonly Theme[];
}

/** The message that is to edit `previous`, or to follow it. */
export function matchMessage(
  match: MatchView,
  { previous, isEdit }: { previous: DeliveredBoard | null; isEdit: boolean },
  translator: Translator,
): MatchMessage {
  const log = entriesToNarrate(match, previous, isEdit);
  const from = log[0]?.revision ?? match.revision;
  return {
    match,
    translator,
    log,
    from,
    shouldPing: isPingPending(match.ping, previous),
    dueAt: dueAtOf(match),
  };
}

/** The moment that a board made now would count down to. */
export function dueAtOf({ deadline, timeLeftMs }: MatchView): number | undefined {
  return deadline ? Date.now() + timeLeftMs() + deadline.afterClockMs : undefined;
}

export function matchPost(message: MatchMessage, picture?: Picture): Post {
  const { match, translator, shouldPing, dueAt = 0 } = message;
  const post = match.game
    ? gamePost(message, match.game, picture)
    : lobbyPost(match, translator, { closesAt: dueAt, themes: message.themes ?? [] });
  if (!shouldPing || match.isOver) return post;

  const { callsMover, called } = match.ping;
  const mover = callsMover ? match.moverId : undefined;
  const others = called?.ids.filter((id) => id !== mover) ?? [];
  const greeting = (): string =>
    `${translator.say(`called.${called?.why ?? "seated"}`, { players: others.map(mention).join(" ") })}\n`;
  // Drop mentions until the message fits.
  while (others.length > 0 && greeting().length + post.content.length > MESSAGE_LIMIT) others.pop();
  if (others.length > 0) post.content = greeting() + post.content;
  post.pings = mover ? [mover, ...others] : others;
  return post;
}

/** What is left of an old board once `message` has taken its place: only its narration. */
export function collapsedPost(
  { match, translator, from }: MatchMessage,
  old: DeliveredBoard,
): Post {
  const log = match.log.filter(({ revision }) => revision >= old.from && revision < from);
  const host = log.some(showsAnswer) ? hostLine(match, translator) : "";
  const narration = match.game
    ? latestThatFits(sentences(log, match.game, translator), MESSAGE_LIMIT - host.length)
    : "";
  return { content: narration ? narration + host : `-# ${translator.say("board.continued")}` };
}

/** Everything from a member's last move on, and whatever the channel has not been shown. */
function entriesToNarrate(
  match: MatchView,
  previous: DeliveredBoard | null,
  isEdit: boolean,
): LogEntry[] {
  const since = (first: number): LogEntry[] =>
    match.log.filter(({ revision }) => revision >= first);
  // The final board stays whole, so it keeps all of the turn's narration.
  if (previous && isEdit && match.isOver && match.game?.seats.length !== 1)
    return since(previous.from);
  const lastAsked = match.log.findLast(({ wasAsked }) => wasAsked)?.revision ?? 0;
  const latest = Math.max(lastAsked, match.ping.revision, previous?.from ?? 0);
  return since(Math.min(latest, (previous?.shown ?? 0) + 1));
}

function sentences(log: readonly LogEntry[], view: View, translator: Translator): string[] {
  const voice = voiceIn(translator);
  return log.map(({ events }) => narrate(events, view, voice)).filter((text) => text !== "");
}

function gamePost(message: MatchMessage, view: View, picture: Picture | undefined): Post {
  const { match, translator, log, dueAt } = message;
  const narration = sentences(log, view, translator);
  const { wasCounted } = match;
  const code = match.deadline?.of === "firstLetter" ? "board.firstLetter" : "board.deadline";
  const countdown = dueAt === undefined ? "" : translator.say(code, { at: inSeconds(dueAt) });
  const paused = isDmScope(match.place.scopeId) ? "pause.inDm" : "board.paused";
  const post = boardPost({
    view,
    translator,
    picture,
    wasCounted,
    narration: narration.length > 0 ? narration : [translator.say("board.asItStands")],
    status: match.isPaused ? translator.say(paused) : undefined,
    extras: match.isOver ? endingLines(view, match.ranks, translator) : [],
    closing: message.isAwaitingPress ? translator.say("board.awaitingPress") : countdown,
    footer: hostLine(match, translator),
    note: rankingNote(message, view, wasCounted),
  });
  post.rows = matchControls(match, view, { hasPicture: picture !== undefined }, translator);
  return post;
}

/** The bot posts a host's own words, so it always says whose they are. */
function hostLine({ host }: MatchView, translator: Translator): string {
  if (!host) return "";
  return `\n-# ${translator.say("board.hostedBy", { host: quotedName(host, translator) })}`;
}

/** On a game's first and last boards, a note if it does not count in the standings. */
function rankingNote(
  { match, translator, log }: MatchMessage,
  view: View,
  wasCounted: boolean,
): string | null {
  if (view.phase.kind === "over") {
    const { ending } = view.phase;
    const isSaidAlready = ending === "packLost" || ending === "unreachable";
    // Nobody expects a rank for beating computers, and Together is counted puzzle by puzzle.
    const isExpected = match.whyUnranked === "alone" || MODES[view.mode].ranksEachPuzzle;
    if (wasCounted || isSaidAlready || isExpected) return null;
    const lackedPlayers = !match.whyUnranked && !wasInterrupted(ending) && view.seats.length > 1;
    return translator.say(lackedPlayers ? "unranked.oneMoved" : "unranked.result");
  }
  const isFirst = log.some(({ events }) => events.some((it) => it.type === "dealt" && it.isFirst));
  return isFirst ? unrankedNote(match, translator) : null;
}
