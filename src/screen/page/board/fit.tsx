import type { VNode } from "preact";

const MEASURED_AT = 100;
export const FONT = `${MEASURED_AT}px Board, sans-serif`;

const context = document.createElement("canvas").getContext("2d");

/** In ems. `overhang` is how much further its marks reach above a capital than its tail below. */
export function measure(text: string): { width: number; overhang: number } {
  if (!context) return { width: text.length, overhang: 0 };
  context.font = FONT;
  const { width, actualBoundingBoxAscent, actualBoundingBoxDescent } = context.measureText(text);
  const overhang = (actualBoundingBoxAscent - actualBoundingBoxDescent) / MEASURED_AT - 0.73;
  return { width: width / MEASURED_AT, overhang };
}

interface Props {
  class: string;
  text: string;
  /** Shown in place of `text`, at the size that suits `text`. */
  children?: string;
}

/** Text at its class's `--size`, or as much smaller as it needs to fit `--room` on one line or two. */
export function Fit({ class: name, text, children }: Props): VNode {
  const words = text.split(" ");
  const widthOf = (line: string[]): number => Math.max(0.1, measure(line.join(" ")).width);
  const splits = words.map((_, at) =>
    Math.max(widthOf(words.slice(0, at)), widthOf(words.slice(at))),
  );
  const style = { "--one-line": `${splits[0]}`, "--two-lines": `${Math.min(...splits)}` };
  return (
    <span class={`fit ${name}`} style={style}>
      {children ?? text}
    </span>
  );
}
