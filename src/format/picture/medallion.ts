import type { Brush } from "./brush.ts";
import type { Notice } from "./captions.ts";
import type { Circle } from "./layout.ts";
import { COLORS } from "./theme.ts";
import { drawRim } from "./wheel.ts";

/** What stands in the wheel's place while the wheel is not in play. */
export function drawMedallion(brush: Brush, notice: Notice, circle: Circle): void {
  const { x, y, radius } = circle;
  drawRim(brush, circle);
  brush.text("★", { x, y: y - 98, size: 40, color: COLORS.gold });
  const above = { size: 32, color: COLORS.white, maxWidth: radius * 1.55 };
  brush.text(notice.heading.toUpperCase(), { x, y: y - 52, ...above });
  brush.text(notice.feature, { x, y: y + 4, size: 58, color: COLORS.gold, maxWidth: radius * 1.7 });
  const below = { size: 28, color: COLORS.muted, maxWidth: radius * 1.5 };
  brush.text(notice.detail, { x, y: y + 62, ...below });
}
