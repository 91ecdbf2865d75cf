import { lobbyPost } from "../../src/discord/messages/lobby.ts";
import { voiceIn } from "../../src/discord/messages/markup.ts";
import { viewOf } from "../../src/engine/view.ts";
import { formatBoard, formatClues } from "../../src/format/board.ts";
import { narrate } from "../../src/format/narration.ts";
import { altTextOf } from "../../src/format/picture/alt-text.ts";
import { boardModelOf } from "../../src/format/picture/board-model.ts";
import type { Match } from "../../src/games/matches/match.ts";
import { breach, type State } from "./history.ts";
import { boardFace, lobbyFace, WORDS } from "./reading.ts";
import type { Saved } from "./replay.ts";
import type { Moment } from "./timeline.ts";
import type { Seen } from "./witness.ts";

/** Holds a channel's boards and saved states to each other: none without the other. */
export class Showing {
  readonly breaches: string[] = [];
  /** When each state was first on show. */
  readonly firstShown = new Map<State, Moment>();
  readonly #byFace = new Map<string, State[]>();
  /** The newest state that each message has shown. */
  readonly #lastOn = new Map<string | undefined, State>();
  /** By game: each version of its messages, shrunken ones too, and how far the message had got. */
  readonly #told = new Map<string, { text: string; revision: number }[]>();

  constructor(states: State[], seen: Seen[]) {
    const hasPictures = seen.some(({ hasPicture }) => hasPicture);
    for (const state of states) {
      for (const face of facesOf(state.saved, hasPictures)) add(this.#byFace, face, state);
    }
    for (const message of seen) this.#take(message);
    // A daily board is private, so only its player can ask for it again.
    for (const state of states) if (!state.isDaily) this.#checkTold(state);
  }

  #take(message: Seen) {
    const { face, messageId, text, onlyFor } = message;
    for (const state of face === undefined ? [] : this.#statesOn(message, face)) {
      if (onlyFor && !state.isDaily) continue;
      if (!this.firstShown.has(state)) this.firstShown.set(state, message);
      this.#lastOn.set(messageId, state);
    }
    const saved = this.#lastOn.get(messageId)?.saved;
    if (saved) add(this.#told, saved.id, { text, revision: saved.revision });
  }

  /** A revision only narrows the search: the board must also look like the state. */
  #statesOn({ expected, at, messageId }: Seen, face: string) {
    const alike = (this.#byFace.get(face) ?? []).filter(
      ({ saved }) =>
        !expected || (saved.id === expected.gameId && saved.revision === expected.revision),
    );
    const earlier = alike.filter((state) => state.at <= at);
    // Two games can end alike, and one message accounts for only one of them.
    const own = this.#lastOn.get(messageId)?.saved.id;
    const found =
      earlier.find(({ saved }) => saved.id === own) ??
      earlier.find((state) => state.isOver && !this.firstShown.has(state)) ??
      earlier.at(-1);
    if (!found) {
      const what = alike.length > 0 ? "was shown before it was saved" : "was lost";
      this.breaches.push(`An announced move ${what}\n${JSON.stringify(expected)}\n${face}`);
    }
    return earlier.filter(({ saved }) => saved.id === found?.saved.id);
  }

  /** Moves may share a board, so it is a move's narration that has to arrive, on any later one. */
  #checkTold(state: State) {
    const { saved, events, isOver } = state;
    if (isOver && !this.firstShown.has(state)) {
      this.breaches.push(breach("A game's result was never shown", state));
      return;
    }
    const narration = saved.game ? narrate(events, viewOf(saved.game), voiceIn(WORDS)) : "";
    const isTold = this.#told
      .get(saved.id)
      ?.some(({ text, revision }) => revision >= saved.revision && text.includes(narration));
    if (!isTold) this.breaches.push(breach("A saved move was never shown", state, { narration }));
  }
}

function facesOf(saved: Saved, hasPictures: boolean) {
  if (!saved.game) return [lobbyFace(lobbyPost(saved as Match, WORDS, 0).content)];
  const view = viewOf(saved.game);
  const asText = boardFace(formatBoard(view, WORDS));
  if (!hasPictures) return [asText];
  const description = altTextOf(boardModelOf(view, WORDS), WORDS);
  return [asText, boardFace(formatClues(view, WORDS), description)];
}

function add<T>(lists: Map<string, T[]>, key: string, item: T) {
  if (!lists.get(key)?.push(item)) lists.set(key, [item]);
}
