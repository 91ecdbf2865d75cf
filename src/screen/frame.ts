// Turns a match into what the page shows. It reads only the public view, and passes on no id of a
// member, a channel or a server.
import type { GameEvent } from "../engine/actions.ts";
import { toTiles } from "../engine/letters.ts";
import { MODES } from "../engine/modes/index.ts";
import type { View } from "../engine/view.ts";
import { DEFAULT_MODE, type ModeName, TEAMS, wedgeOf } from "../engine/vocabulary.ts";
import { money } from "../format/amounts.ts";
import { playerNames } from "../format/names.ts";
import { narrate } from "../format/narration.ts";
import { describePhrase } from "../format/picture/alt-text.ts";
import { boardModelOf, type Pennant, pennantsOf, ringOf } from "../format/picture/board-model.ts";
import type { ThemeName } from "../format/picture/theme.ts";
import { prompt } from "../format/prompt.ts";
import type { Voice } from "../format/voice.ts";
import type { LobbyView, MatchView } from "../games/matches/view.ts";
import type { Translator } from "../language/translator.ts";
import type { Effects, Frame, PageWords, Sound } from "./protocol.ts";

const GAME_NAME = "Wheel of Fortune";
const TOP_PLAYERS = 10;
const MOST_PENNANTS = 8;
const NAME_WIDTH = 20;
const HOST_NAME_WIDTH = 32;

/** The language and colours that a channel's pages use. */
export interface Look {
  translator: Translator;
  theme: ThemeName;
}

/** `events` are those since the last frame, or null for a page that is catching up. */
export function frameOf(
  match: MatchView | undefined,
  events: readonly GameEvent[] | null,
  look: Look,
): Frame {
  const { translator } = look;
  const view = match?.game;
  if (!match || (!view && match.isOver)) return messageFrame("screen.waiting", look);
  if (!view) return lobbyFrame(match, look);

  const voice = plainVoice(translator);
  const model = boardModelOf(view, translator);
  const isRanking = MODES[view.mode].seating === "open";
  return {
    ...model,
    id: frameIdOf(match),
    state: match.isOver ? "over" : match.isPaused ? "paused" : "playing",
    ...lookFields(look),
    pennants: isRanking ? pennantsOf(view, translator, TOP_PLAYERS) : model.pennants,
    isRanking,
    hostedBy: hostedBy(match, translator),
    description: describePhrase(model, "counted", translator),
    narration: narrate(match.log.at(-1)?.events ?? [], view, voice),
    prompt: match.isPaused ? translator.say("screen.paused") : prompt(view, voice),
    note: model.letters?.note ?? crowdNote(view, translator),
    msLeft: msLeftIn(match),
    effects: events && effectsOf(events, view, translator),
  };
}

export function frameIdOf({ id, revision }: MatchView): string {
  return `${id}:${revision}`;
}

/** The game's name in lanterns, above one sentence. */
export function messageFrame(
  code: "screen.waiting" | "screen.lobby" | "screen.full" | "screen.gone",
  look: Look,
  mode?: ModeName,
): Frame {
  const { translator } = look;
  const name = mode
    ? translator.say(`mode.${mode}`).toLocaleUpperCase(translator.language)
    : GAME_NAME.toUpperCase();
  const wedges = MODES[mode ?? DEFAULT_MODE].wheel(1).map(wedgeOf);
  return {
    id: code,
    state: code === "screen.gone" ? "gone" : "waiting",
    ...lookFields(look),
    title: mode ? GAME_NAME.toUpperCase() : "",
    counter: null,
    hint: "",
    tiles: toTiles(name),
    lit: [],
    letters: null,
    centre: { kind: "ring", wedges, pointer: null, caption: "" },
    pennants: [],
    isRanking: false,
    hostedBy: "",
    description: name,
    narration: "",
    prompt: translator.say(code),
    note: "",
    msLeft: null,
    effects: null,
  };
}

export function pageWords(translator: Translator): PageWords {
  return {
    name: GAME_NAME,
    reconnecting: translator.say("screen.reconnecting"),
    mute: translator.say("screen.mute"),
    fullScreen: translator.say("screen.fullScreen"),
    colours: translator.say("screen.colours"),
    timeLeft: translator.say("screen.timeLeft"),
  };
}

export function msLeftIn(match: MatchView): number | null {
  const { deadline } = match;
  const isShown = deadline && (match.game || match.lobby.isCountingDown);
  return isShown ? Math.round(match.timeLeftMs() + deadline.afterClockMs) : null;
}

function lookFields({
  translator,
  theme,
}: Look): Pick<Frame, "language" | "theme" | "words" | "controls"> {
  return { language: translator.language, theme, words: pageWords(translator), controls: null };
}

/** The page puts every string in a text node, so nothing needs escaping. */
function plainVoice(translator: Translator): Voice {
  return { translator, quote: (text) => text, strong: (text) => text, address: (_, name) => name };
}

/** A party's typed puzzles have no host to name, and a forgotten host has no name. */
function hostedBy({ host }: MatchView, translator: Translator): string {
  if (!host?.id) return "";
  const [name = ""] = playerNames([host], HOST_NAME_WIDTH, translator);
  return translator.say("board.hostedBy", { host: name });
}

function lobbyFrame(match: MatchView, look: Look): Frame {
  const { lobby } = match;
  return {
    ...messageFrame("screen.lobby", look, lobby.mode),
    id: frameIdOf(match),
    pennants: lobbyPennants(lobby, look.translator),
    hostedBy: hostedBy(match, look.translator),
    msLeft: msLeftIn(match),
  };
}

/** The teams with their sizes, or the latest players to join. */
function lobbyPennants({ teams, players }: LobbyView, translator: Translator): Pennant[] {
  const names = playerNames(players.slice(-MOST_PENNANTS), NAME_WIDTH, translator);
  const entries = teams.map((team) => ({
    name: translator.say(`team.${team}`),
    figures: [{ amount: translator.number(players.filter((it) => it.team === team).length) }],
  }));
  return (teams.length > 0 ? entries : names.map((name) => ({ name, figures: [] }))).map(
    (entry, index) => ({
      ...entry,
      number: index + 1,
      hue: TEAMS[index % TEAMS.length] ?? "amber",
      status: "playing",
      spoken: [entry.name],
    }),
  );
}

function crowdNote({ phase }: View, translator: Translator): string {
  if (phase.kind !== "crowd") return "";
  return `${translator.say("board.worth")} ${money(phase.amount, translator)}`;
}

function effectsOf(events: readonly GameEvent[], view: View, translator: Translator): Effects {
  const wasSpun = view.pointer !== null && events.some(({ type }) => type === "spun");
  const shown = events.find((event) => event.type === "answerShown");
  const wasDealt = events.some(({ type }) => type === "dealt");
  return {
    spin: wasSpun ? ringOf(view, translator) : null,
    answer: shown && wasDealt ? toTiles(shown.phrase) : null,
    sound: events.flatMap((event) => soundOf(event, view) ?? []).at(-1) ?? null,
  };
}

function soundOf(event: GameEvent, { winners, seats }: View): Sound | null {
  switch (event.type) {
    case "ended":
      return winners.some((seat) => seats[seat]?.total) ? "win" : null;
    case "solved":
      return "solve";
    case "crowdFinished":
      return event.solvers > 0 ? "solve" : "miss";
    case "buzzed":
      return "buzz";
    case "spun":
      return event.wedge === "BANKRUPT" || event.wedge === "LOSE_TURN" ? "loss" : null;
    case "called":
    case "bought":
      return event.count === 0 ? "miss" : null;
    case "calledVowel":
    case "wrongSolve":
    case "timedOut":
    case "unsolved":
      return "miss";
    default:
      return null;
  }
}
