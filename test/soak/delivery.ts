import { lobbyPost } from "../../src/discord/messages/lobby.ts";
import { voiceIn } from "../../src/discord/messages/markup.ts";
import { viewOf } from "../../src/engine/view.ts";
import { formatBoard, formatClues } from "../../src/format/board.ts";
import { narrate } from "../../src/format/narration.ts";
import { altTextOf } from "../../src/format/picture/alt-text.ts";
import { boardModelOf } from "../../src/format/picture/board-model.ts";
import type { Match } from "../../src/games/matches/match.ts";
import { MatchView } from "../../src/games/matches/view.ts";
import { type State, violation } from "./history.ts";
import { boardAppearance, ENGLISH, lobbyAppearance } from "./reading.ts";
import type { Seen } from "./recorder.ts";
import type { Saved } from "./replay.ts";
import type { Moment } from "./timeline.ts";

/** Checks that each of a channel's boards was saved, and that each saved state was shown. */
export class DeliveryCheck {
  readonly violations: string[] = [];
  /** When each state was first on show. */
  readonly firstShown = new Map<State, Moment>();
  readonly #byAppearance = new Map<string, State[]>();
  /** The newest state that each message has shown. */
  readonly #lastOn = new Map<string | undefined, State>();
  /** By game: each version of its messages, collapsed ones too, and how far the message had got. */
  readonly #told = new Map<string, { text: string; revision: number }[]>();

  constructor(states: State[], seen: Seen[]) {
    const hasPictures = seen.some(({ hasPicture }) => hasPicture);
    for (const state of states) {
      for (const appearance of appearancesOf(state.saved, hasPictures))
        add(this.#byAppearance, appearance, state);
    }
    for (const message of seen) this.#take(message);
    // A daily board is private, so only its player can ask for it again.
    for (const state of states) {
      if (!state.isDaily && state.display !== "none") this.#checkTold(state);
    }
  }

  #take(message: Seen) {
    const { appearance, messageId, text, onlyFor } = message;
    for (const state of appearance === undefined ? [] : this.#statesOn(message, appearance)) {
      if (onlyFor && !state.isDaily) continue;
      if (!this.firstShown.has(state)) this.firstShown.set(state, message);
      this.#lastOn.set(messageId, state);
    }
    const saved = this.#lastOn.get(messageId)?.saved;
    if (saved) add(this.#told, saved.id, { text, revision: saved.revision });
  }

  /** A revision only narrows the search: the board must also look like the state. */
  #statesOn({ expected, at, messageId }: Seen, appearance: string) {
    const alike = (this.#byAppearance.get(appearance) ?? []).filter(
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
      this.violations.push(`An announced move ${what}\n${JSON.stringify(expected)}\n${appearance}`);
    }
    return earlier.filter(({ saved }) => saved.id === found?.saved.id);
  }

  /** Moves may share a board, so it is a move's narration that has to arrive, on any later one. */
  #checkTold(state: State) {
    const { saved, events, isOver } = state;
    if (isOver && !this.firstShown.has(state)) {
      this.violations.push(violation("A game's result was never shown", state));
      return;
    }
    const narration = saved.game ? narrate(events, viewOf(saved.game), voiceIn(ENGLISH)) : "";
    const isTold = this.#told
      .get(saved.id)
      ?.some(({ text, revision }) => revision >= saved.revision && text.includes(narration));
    if (!isTold)
      this.violations.push(violation("A saved move was never shown", state, { narration }));
  }
}

function appearancesOf(saved: Saved, hasPictures: boolean) {
  if (!saved.game) {
    const place = { scopeId: "", channelId: "" };
    const match = new MatchView(
      { place, match: saved as Match, board: null, isDeleted: false },
      () => 0,
    );
    return [lobbyAppearance(lobbyPost(match, ENGLISH, { closesAt: 0, themes: [] }).content)];
  }
  const view = viewOf(saved.game);
  const asText = boardAppearance(formatBoard(view, ENGLISH));
  if (!hasPictures) return [asText];
  const description = altTextOf(boardModelOf(view, ENGLISH), ENGLISH);
  return [asText, boardAppearance(formatClues(view, ENGLISH), description)];
}

function add<T>(lists: Map<string, T[]>, key: string, item: T) {
  if (!lists.get(key)?.push(item)) lists.set(key, [item]);
}
