import { MODES } from "../../engine/modes/index.ts";
import type { View } from "../../engine/view.ts";
import { grouped } from "../amounts.ts";
import type { Brush } from "./brush.ts";
import { type Box, middleOf } from "./layout.ts";
import { COLORS } from "./theme.ts";

const TOKEN_RADIUS = 27;
const TOKEN_STEP = 72;

/** One player's points, and their tokens with a hollow for each one lost. */
export function drawSoloScore(brush: Brush, view: View, name: string, area: Box): void {
  const { x, y } = middleOf(area);
  const maxWidth = area.width - 40;
  const label = { x, size: 24, color: COLORS.muted };
  brush.box(area, COLORS.panel, 18);
  brush.text(name, { x, y: y - 128, size: 34, color: COLORS.white, maxWidth });
  brush.text("POINTS", { ...label, y: y - 74 });
  const points = grouped(view.seats[0]?.money ?? 0);
  brush.text(points, { x, y: y - 18, size: 72, color: COLORS.gold, maxWidth });
  brush.text("TOKENS", { ...label, y: y + 54 });

  const atStart = MODES[view.mode].tokens ?? 0;
  for (let token = 0; token < atStart; token += 1) {
    const place = { x: x + (token - (atStart - 1) / 2) * TOKEN_STEP, y: y + 110 };
    const isLeft = token < (view.tokens ?? 0);
    brush.disc({ ...place, radius: TOKEN_RADIUS }, isLeft ? COLORS.darkGold : COLORS.night);
    if (!isLeft) continue;
    brush.disc({ ...place, radius: TOKEN_RADIUS - 4 }, COLORS.gold);
    brush.text("★", { ...place, size: 34, color: COLORS.darkGold });
  }
}
