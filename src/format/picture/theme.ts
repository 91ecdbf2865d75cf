import type { Team } from "../../engine/vocabulary.ts";

/** In pixels. A phone shows the picture at three sevenths of this size. */
const SIZES = {
  width: 840,
  margin: 20,
  /** The title's strip. */
  header: 56,
  /** The height of one line of the hint, and of the letters left. */
  line: 38,
  cordWidth: 2,
  /** How far the middle of a cord hangs below its ends. */
  sag: 20,
  /** The stretch of cord for one position. A word too long for the narrowest is split. */
  spacing: { widest: 88, narrowest: 36 },
  /** The most that a phrase takes, which grows with its length. */
  phrase: { height: 270, heightPerTile: 2.2 },
  /** These two are shares of the spacing. */
  lantern: { radius: 0.465, letter: 0.72 },
  ring: { radius: 122, largestBead: 21, middleBead: 80 },
  pennant: { widest: 200, gap: 7, raise: 18, perCord: 4 },
  text: { title: 26, hint: 32, letter: 28, figure: 42, name: 32, caption: 22, smallest: 20 },
  /** The side of a spin's GIF. */
  spin: 280,
} as const;

export interface Theme {
  sizes: typeof SIZES;
  background: string;
  /** Text on the background, and less important text. */
  text: string;
  quiet: string;
  hint: string;
  cord: string;
  /** An unlit lantern's paper, folds and outline. */
  dim: string;
  dimRibs: string;
  dimEdge: string;
  /** The halo of a lit lantern. */
  glow: string;
  rays: string;
  /** Text on `paper`, `ribs` and the hues. */
  ink: string;
  paper: string;
  /** The outline of coloured shapes, where the background is too pale to set them off. */
  edge: string | null;
  hues: Readonly<Record<Team, string>>;
  /** A lit lantern's folds. */
  ribs: { amber: string; coral: string };
}

const night: Theme = {
  sizes: SIZES,
  background: "#2a1433",
  text: "#fff3df",
  quiet: "#d5bcdd",
  hint: "#ffc35c",
  cord: "#94739f",
  dim: "#3a2045",
  dimRibs: "#50335c",
  dimEdge: "#a584b1",
  glow: "#4d2c39",
  rays: "#ffb3a1",
  ink: "#1d0b24",
  paper: "#fff3df",
  edge: null,
  hues: { amber: "#ffc35c", coral: "#ff9683", plum: "#d9a3e6", teal: "#62d2c4" },
  ribs: { amber: "#eda63a", coral: "#f9836f" },
};

const day: Theme = {
  ...night,
  background: "#faf1e0",
  text: "#2a1433",
  quiet: "#573c62",
  hint: "#7a2412",
  cord: "#8a6f86",
  dim: "#f1e5d3",
  dimRibs: "#dccbbd",
  dimEdge: "#8a6f86",
  glow: "#fbe3b4",
  rays: "#c93f2b",
  paper: "#fffdf8",
  edge: "#573c62",
};

export const THEME_NAMED = { night, day } as const;
export type ThemeName = keyof typeof THEME_NAMED;
