import { toTiles } from "../../engine/letters.ts";
import type { Pennant, Status } from "./board-model.ts";
import type { Canvas } from "./canvas.ts";
import { canDraw, widthOf } from "./font.ts";
import { drawIcon } from "./icons.ts";
import type { Point } from "./layout.ts";
import type { IconName } from "./shapes.ts";
import type { Theme } from "./theme.ts";

/** The pennants, in rows. */
export interface PennantLayout {
  rows: Pennant[][];
  /** Each seat's name as it is drawn, by its number. A seat without one shows its number. */
  labels: Map<number, string>;
  left: number;
  pennantWidth: number;
  /** The size of its text: 1 on the widest pennants, and less on narrower ones. */
  scale: number;
  rowHeight: number;
  height: number;
}

/** Each status has its own shape or mark, so that colour is never the only sign. */
const STATUS_STYLES: Readonly<
  Record<Status, { mark?: IconName; isRaised?: true; isHollow?: true }>
> = {
  winner: { mark: "star", isRaised: true },
  onTurn: { mark: "arrow", isRaised: true },
  lockedOut: { mark: "cross", isHollow: true },
  late: { isHollow: true },
  playing: {},
};

/** The heights of a pennant's parts, at a scale of 1. */
const HEIGHTS = { name: 58, figure: 52, captioned: 62, pips: 22, tip: 58 };
const PADDING = 5;
const MARK_RADIUS = 15;
const SMALLEST_SCALE = 0.8;

export function layOutPennants(
  pennants: readonly Pennant[],
  left: number,
  { sizes }: Theme,
): PennantLayout {
  const { width, margin, pennant } = sizes;
  const cords = Math.ceil(pennants.length / pennant.perCord);
  const perRow = Math.ceil(pennants.length / Math.max(1, cords));
  const rows = Array.from({ length: cords }, (_, row) =>
    pennants.slice(row * perRow, (row + 1) * perRow),
  );
  const gap = perRow < pennant.perCord ? 2 * pennant.gap : pennant.gap;
  const room = Math.floor((width - margin / 2 - left) / Math.max(1, perRow)) - gap;
  const pennantWidth = Math.min(pennant.widest, room);
  const scale = Math.max(SMALLEST_SCALE, pennantWidth / pennant.widest);
  const tallest = Math.max(0, ...pennants.map(bodyHeight)) + HEIGHTS.tip;
  const rowHeight = Math.ceil(tallest * scale) + pennant.raise + MARK_RADIUS;
  const labels = labelsOf(pennants, pennantWidth - 2 * PADDING, sizes.text.smallest);
  return { rows, labels, left, pennantWidth, scale, rowHeight, height: cords * rowHeight };
}

function bodyHeight({ figures, pips }: Pennant): number {
  const heights = figures.map(({ caption }) => (caption ? HEIGHTS.captioned : HEIGHTS.figure));
  return heights.reduce((sum, height) => sum + height, HEIGHTS.name + (pips ? HEIGHTS.pips : 0));
}

/** Leaves out a name that the font lacks, and names that look the same once shortened. */
function labelsOf(pennants: readonly Pennant[], width: number, size: number): Map<number, string> {
  const cut = pennants.map(({ name }) => shorten(drawablePart(name), width, size));
  return new Map(
    pennants.flatMap(({ number }, index) => {
      const label = cut[index];
      return label && cut.indexOf(label) === cut.lastIndexOf(label) ? [[number, label]] : [];
    }),
  );
}

/** A name without the emoji that the font lacks. It is empty if the font lacks a letter of it. */
export function drawablePart(name: string): string {
  // Decorative alphabets become plain letters. Stacked accents would cover other lines.
  const characters = toTiles(name.normalize("NFKC").replace(/(\p{M})\p{M}+/gu, "$1"));
  const lost = characters.filter((character) => !canDraw(character));
  const kept = characters.filter((character) => !lost.includes(character)).join("");
  const hasWord = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);
  return lost.length === 0 || (hasWord(kept) && !hasWord(lost.join(""))) ? kept.trim() : "";
}

function shorten(name: string, width: number, size: number): string {
  const characters = toTiles(name);
  let shown = name;
  while (widthOf(shown, size) > width && characters.pop()) {
    shown = `${characters.join("").trimEnd()}…`;
  }
  return shown;
}

export function drawPennants(canvas: Canvas, pennantLayout: PennantLayout, top: number): void {
  const { width, margin, sag, pennant } = canvas.theme.sizes;
  const { rows, left, pennantWidth, rowHeight } = pennantLayout;
  const right = width - margin / 2;
  rows.forEach((row, index) => {
    const y = top + index * rowHeight;
    const heightAt = canvas.cord(left, right, y, sag / 3);
    const step = Math.min((right - left) / row.length, pennantWidth * 1.15);
    row.forEach((one, place) => {
      const x = (left + right) / 2 + (place - (row.length - 1) / 2) * step;
      const drop = STATUS_STYLES[one.status].isRaised ? -2 : pennant.raise - 2;
      const threads = [-0.36, 0.36].map((side) => x + side * pennantWidth);
      const outline = threads.map((at) => `M${at} ${heightAt(at)}V${heightAt(x) + drop}`);
      canvas.shape(outline.join(""), { stroke: canvas.theme.cord });
      canvas.at({ x, y: heightAt(x) + drop }, 1, () => drawPennant(canvas, one, pennantLayout));
    });
  });
}

function drawPennant(canvas: Canvas, pennant: Pennant, pennantLayout: PennantLayout): void {
  const { theme } = canvas;
  const { scale, pennantWidth, rows } = pennantLayout;
  const { mark, isRaised, isHollow } = STATUS_STYLES[pennant.status];
  const hue = theme.hues[pennant.hue];
  const half = pennantWidth / 2;
  const body = Math.round(Math.max(...rows.flat().map(bodyHeight)) * scale);
  const foot = half - 4;
  const cloth = `M${-half} 0H${half}L${foot} ${body}L0 ${body + HEIGHTS.tip * scale}L${-foot} ${body}Z`;
  if (isRaised) canvas.shape(cloth, { stroke: theme.text, lineWidth: 7 });
  canvas.shape(
    cloth,
    isHollow ? { fill: theme.dim, stroke: theme.edge ?? hue } : { fill: hue, stroke: theme.edge },
  );
  if (mark) {
    const badge = { x: 0, y: -4, radius: MARK_RADIUS };
    canvas.disc(badge, { fill: theme.text, stroke: theme.background });
    drawIcon(canvas, mark, { ...badge, radius: MARK_RADIUS * 0.72 }, theme.background);
  }
  const colours = isHollow
    ? { ink: theme.quiet, cloth: theme.dim }
    : { ink: theme.ink, cloth: hue };
  drawPennantText(canvas, pennant, pennantLayout, colours);
}

function drawPennantText(
  canvas: Canvas,
  { number, figures, pips }: Pennant,
  { labels, scale, pennantWidth }: PennantLayout,
  { ink, cloth }: { ink: string; cloth: string },
): void {
  const { text } = canvas.theme.sizes;
  const style = { x: 0, color: ink, maxWidth: pennantWidth - 2 * PADDING - 8 };
  const sized = (size: number, y: number): Point & { size: number } => ({
    x: 0,
    y: y * scale,
    size: size * scale,
  });
  const label = labels.get(number);
  if (label) {
    canvas.text(label, { ...style, ...sized(text.name, 36), maxWidth: pennantWidth - 2 * PADDING });
  } else {
    const radius = 20 * scale;
    canvas.shape(`M${-radius} ${36 * scale}H${radius}`, { stroke: ink, lineWidth: 1.8 * radius });
    canvas.text(String(number), {
      ...sized(text.name - 2, 36),
      color: cloth,
      maxWidth: 3 * radius,
    });
  }

  let y = HEIGHTS.name;
  figures.forEach(({ caption, amount }, index) => {
    if (caption) canvas.text(caption, { ...style, ...sized(text.caption, y + 10) });
    y += caption ? HEIGHTS.captioned : HEIGHTS.figure;
    canvas.text(amount, {
      ...style,
      ...sized(index === 0 ? text.figure : text.name, y - (caption ? 18 : 28)),
    });
  });
  if (pips) drawPips(canvas, pips, (y + 21) * scale, scale, ink);
}

/** An icon for each one held, and a faint one for each that could be. */
function drawPips(
  canvas: Canvas,
  { icon, held, most }: NonNullable<Pennant["pips"]>,
  y: number,
  scale: number,
  ink: string,
): void {
  for (let pip = 0; pip < most; pip += 1) {
    const place = { x: (pip - (most - 1) / 2) * 31 * scale, y };
    drawIcon(canvas, icon, { ...place, radius: 15 * scale }, ink, pip < held ? 1 : 0.16);
  }
}
