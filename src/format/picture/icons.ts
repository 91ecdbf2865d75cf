import type { Canvas } from "./canvas.ts";
import type { Circle } from "./layout.ts";
import { ICONS, type Icon, type IconName } from "./shapes.ts";

export function drawIcon(
  canvas: Canvas,
  name: IconName,
  within: Circle,
  color: string,
  opacity = 1,
): void {
  const { filled, stroked }: Icon = ICONS[name];
  canvas.at(within, within.radius / 12, () => {
    if (filled) canvas.shape(filled, { fill: color, opacity });
    if (stroked) canvas.shape(stroked, { stroke: color, lineWidth: 3, opacity });
  });
}
