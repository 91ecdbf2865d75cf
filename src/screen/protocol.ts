// What the server and the page say to each other. The page has no rules and no catalogue: all that
// it shows arrives worked out and translated.
import type { Language, Level, ModeName, Team } from "../engine/vocabulary.ts";
import type { BoardModel, Ring } from "../format/picture/board-model.ts";
import type { ThemeName } from "../format/picture/theme.ts";

/** Everything on the screen at one moment, so a page that has missed some needs only the latest. */
export interface Frame extends BoardModel {
  /** Changes with each move. */
  id: string;
  /** `gone` means that the link no longer works, so there is no use in reconnecting. */
  state: "waiting" | "playing" | "paused" | "over" | "gone";
  language: Language;
  theme: ThemeName;
  words: PageWords;
  /** The pennants are the top ten of a game that is open to all. */
  isRanking: boolean;
  /** Names whoever wrote a hosted game's puzzles. Empty for any other game. */
  hostedBy: string;
  /** The puzzle as a screen reader says it. */
  description: string;
  /** What has just happened, and what is to happen next. */
  narration: string;
  prompt: string;
  /** A line to show where no letters are listed. */
  note: string;
  /** Null where no clock is counting down. */
  msLeft: number | null;
  /** Null for a page that is catching up. */
  effects: Effects | null;
  /** Only `wof party` has them. */
  controls: Controls | null;
}

export type PageWords = Record<
  "name" | "reconnecting" | "mute" | "fullScreen" | "colours" | "timeLeft",
  string
>;

export type Sound = "miss" | "loss" | "buzz" | "solve" | "win";

/** How to act out the move that led to a frame. */
export interface Effects {
  /** The wheel as it comes to rest, if it was spun. */
  spin: Ring | null;
  /** The last puzzle's answer, if the same move dealt the next. */
  answer: string[] | null;
  sound: Sound | null;
}

export const SPIN_MS = 1800;
export const ANSWER_MS = 3000;
/** A frame is sent at least this often, so that a page can tell a dead connection from a lull. */
export const HEARTBEAT_MS = 20_000;

export interface Control {
  id: string;
  label: string;
  /** As `KeyboardEvent.key` names it. */
  key?: string;
  /** The colour of the seat that it belongs to. */
  hue?: Team;
  isMain?: boolean;
  isDisabled?: boolean;
}

export interface Controls {
  /** What the players can do. The page itself handles `solve`, `quit` and `newGame` at first. */
  moves: Control[];
  /** What whoever runs the game can do. */
  tools: Control[];
  /** The letters to offer, while one is wanted. */
  letters: string;
  /** An answer is the only move left. */
  wantsAnswer: boolean;
  words: Record<"answer" | "check" | "right" | "wrong" | "back" | "confirmQuit" | "quit", string>;
}

/** A control being used. `text` is a letter or an answer. */
export interface Press {
  frameId: string;
  control: string;
  text?: string;
}

export interface Choice<Value extends string = string> {
  value: Value;
  label: string;
}

/** All that the set-up form offers, in one language. */
export interface Form {
  words: Readonly<Record<FormWord, string>>;
  pageWords: PageWords;
  modes: (Choice<ModeName> & { about: string; fewest: number; most: number; hasRounds: boolean })[];
  levels: Choice<Level>[];
  languages: Choice<Language>[];
  packs: Choice[];
  /** The pack that was asked for, or else the language's usual one, and its themes. */
  pack: string;
  themes: Choice[];
}

// biome-ignore format: a list of names reads best in a few lines
type FormWord =
  | "mode" | "players" | "player" | "addName" | "removeName" | "computers" | "level" | "language"
  | "rounds" | "clock" | "noClock" | "puzzles" | "pack" | "theme" | "anyTheme" | "fromPack"
  | "fromTyping" | "fromFile" | "typedHelp" | "typedExample" | "drop" | "looksRight" | "reading"
  | "fileLanguage" | "start";

/** A filled-in form. */
export interface Setup {
  mode: ModeName;
  names: string[];
  computers: number;
  level: Level;
  language: Language;
  rounds: number;
  /** 0 is no clock. */
  turnSeconds: number;
  puzzles: { pack: string; theme: string } | { typed: string };
}

/** How a dropped file was read. */
export interface Preview {
  summary: string;
  /** Null if the file could not be read this way. */
  language: Language | null;
  sample: { category: string; phrase: string }[];
  remarks: string[];
  /** The ways to read it, this one first if it worked. Send a `value` back as `reading`. */
  readings: Choice[];
  /** The pack that it has become, if it was to be saved. */
  pack: string | null;
}

/** The answer to a request that changed nothing. */
export interface Refusal {
  problem: string;
}
