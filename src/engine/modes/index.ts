import type { ModeName } from "../vocabulary.ts";
import { blitz } from "./blitz.ts";
import { classic } from "./classic.ts";
import { crowd } from "./crowd.ts";
import { fair } from "./fair.ts";
import type { Mode } from "./mode.ts";
import { show } from "./show.ts";
import { solo } from "./solo.ts";
import { together } from "./together.ts";

export const MODES: Readonly<Record<ModeName, Mode>> = {
  classic,
  blitz,
  solo,
  show,
  fair,
  crowd,
  together,
};
