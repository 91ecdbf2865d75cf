// The outlines that the picture and the screen's page both draw.
import type { SpecialWedge } from "../../engine/vocabulary.ts";

// In radii, from the middle of a lantern.
export const DROP = 1.3;
export const TAG = "M-.25-.95H.25L.62-.6V.8Q.62.92.5.92H-.5Q-.62.92-.62.8V-.6Z";
export const CAPS = "M-.3-1.12H.3L.38-.85H-.38ZM-.24 1.1H.24L.32.85H-.32Z";
export const FOLDS = "M-.2-.96C-.88-.55-.88.55-.2.96M.2-.96C.88-.55.88.55.2.96";
/** Clear of the cord above and the neighbours beside. */
export const RAY_ANGLES = [32, 50, 130, 148, 212, 230, 310, 328];

/** SVG paths, within 12 units of the origin. A hole runs the other way round than its shape. */
export interface Icon {
  filled?: string;
  stroked?: string;
}

export const ICONS = {
  // A coin, broken in two.
  BANKRUPT: {
    filled:
      "M-1.5-9.5A9 9 0 0 0-4 8.5L-1 3L-5-1L-.5-5ZM2.5-8.5L3.5-4L-.7-.7L3 3.2L0 9.5A9.2 9.2 0 0 0 2.5-8.5Z",
  },
  // The moon: sleep through this one.
  LOSE_TURN: {
    filled:
      "M-1-9.5A9.5 9.5 0 1 0 9.2 2.5A8 8 0 0 1-1-9.5ZM5.5-8L6.5-5.5L9-4.5L6.5-3.5L5.5-1L4.5-3.5L2-4.5L4.5-5.5Z",
  },
  // An arrow that comes round again.
  EXTRA_TURN: { stroked: "M7.2 3A7.6 7.6 0 1 1 4-6.5", filled: "M9.8-2L1.2-3.2L7.6-10Z" },
  DOUBLE: {
    stroked: "M-9.5-2.5L-3.5 3.5M-3.5-2.5L-9.5 3.5M1-3.5C1-8 8.5-8 8.5-3.2C8.5 0 3 2.5 1 6.5H8.8",
  },
  // A robber's mask.
  STEAL: {
    filled:
      "M0-3.5C4-6.5 9-6 11.5-4.5C11.5 3 8 6 5 6C2.5 6 1.5 3.5 0 3.5S-2.5 6-5 6C-8 6-11.5 3-11.5-4.5C-9-6-4-6.5 0-3.5ZM2.5 .8Q6.5 3.5 8.5-1.2Q5-3.2 2.5 .8ZM-2.5 .8Q-5-3.2-8.5-1.2Q-6.5 3.5-2.5 .8Z",
  },
  // A present, since no one vowel is in every alphabet's script.
  FREE_VOWEL: {
    filled:
      "M-9-4H-1V0H-9ZM1-4H9V0H1ZM-7.5 1.3H-1V9H-7.5ZM1 1.3H7.5V9H1ZM0-5C-2-12-8-10-6-6.5Q-5-5 0-5ZM0-5C2-12 8-10 6-6.5Q5-5 0-5Z",
  },
  // A pot, with coins falling in.
  JACKPOT: {
    filled:
      "M-8.5-2.5H8.5V0H6.8C11 6 6 10 0 10S-11 6-6.8 0H-8.5ZM-7-6a2.2 2.2 0 1 0 0-.01ZM-2.4-8.5a2.4 2.4 0 1 0 0-.01ZM2.6-6a2.2 2.2 0 1 0 0-.01Z",
  },
  star: { filled: "M0-11L3.2-4L10.5-3.2L5 2L6.5 9.2L0 5.5L-6.5 9.2L-5 2L-10.5-3.2L-3.2-4Z" },
  spark: { filled: "M0-12Q1.5-1.5 12 0Q1.5 1.5 0 12Q-1.5 1.5-12 0Q-1.5-1.5 0-12Z" },
  arrow: { filled: "M-9-6H9L0 9Z" },
  cross: { stroked: "M-6-6L6 6M6-6L-6 6" },
  /** A word goes on in the next line. */
  onward: { stroked: "M7-7V2H-7M-2-3L-7 2L-2 7" },
} as const satisfies Record<SpecialWedge, Icon> & Record<string, Icon>;

export type IconName = keyof typeof ICONS;
