import type { VNode } from "preact";
import {
  CAPS,
  DROP,
  FOLDS,
  ICONS,
  type Icon,
  type IconName,
} from "../../../format/picture/shapes.ts";

/** Lanterns are drawn with this radius, since browsers set very small text badly. */
export const RADIUS = 100;

/** An icon around the origin, in the current colour. */
export function IconShape({ name, radius }: { name: IconName; radius: number }): VNode {
  const { filled, stroked }: Icon = ICONS[name];
  return (
    <g transform={`scale(${radius / 12})`}>
      {filled && <path class="icon-fill" d={filled} />}
      {stroked && <path class="icon-stroke" d={stroked} />}
    </g>
  );
}

export function InlineIcon({ name, class: style }: { name: IconName; class: string }): VNode {
  return (
    <svg class={style} viewBox="-12 -12 24 24" aria-hidden="true">
      <IconShape name={name} radius={12} />
    </svg>
  );
}

/** A paper lantern around the origin. The class `lit` or `fresh` around it gives it its colour. */
export function LanternShape(): VNode {
  return (
    <g transform={`scale(${RADIUS})`}>
      <path class="thread" d={`M0 ${-DROP}V-1`} />
      <path class="caps" d={CAPS} />
      <circle class="paper" r="0.98" />
      <path class="folds" d={FOLDS} />
    </g>
  );
}
