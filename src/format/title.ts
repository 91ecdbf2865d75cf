import { MODES } from "../engine/modes/index.ts";
import type { View } from "../engine/view.ts";
import { dollars } from "./amounts.ts";

/** The board's first line, such as "CLASSIC - ROUND 2". */
export function boardTitle({ mode, stage, round, roundLimit }: View): string {
  const { title, rounds } = MODES[mode];
  const name = title.toUpperCase();
  if (stage.kind === "bonus") return `${name} - BONUS ROUND`;
  if (stage.kind === "tossUp") {
    return `${name} - ${stage.decides === "tie" ? "TIE-BREAK" : `${dollars(stage.prize)} TOSS-UP`}`;
  }
  if (!rounds.canChoose) return name;
  return `${name} - ROUND ${round}${roundLimit === null ? "" : ` OF ${roundLimit}`}`;
}
