import type { View } from "../../engine/view.ts";
import { type Grid, gridOf } from "./grid.ts";

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Circle {
  x: number;
  y: number;
  radius: number;
}

/** Where everything goes. Nothing here moves during a puzzle unless a player leaves. */
export interface Layout {
  width: number;
  height: number;
  title: Box;
  frame: Box;
  grid: Grid;
  wheel: Circle;
  scores: Box;
}

/** A phone shows this at about 350 pixels, so 26-pixel text is as small as anything vital gets. */
const WIDTH = 840;
const MARGIN = 16;
const TITLE_HEIGHT = 60;
const FRAME_PADDING = 14;
const WHEEL_RADIUS = 148;
/** Room for the pointer above the wheel and the result below it. */
const LEAST_LOWER_HEIGHT = 2 * WHEEL_RADIUS + 54;
const LEAST_SCORE_ROW = 44;
export const SCORE_HEADING_HEIGHT = 34;

export function layoutOf(view: View): Layout {
  const inner = WIDTH - 2 * MARGIN;
  const grid = gridOf(view.tiles, inner - 2 * FRAME_PADDING);
  const frameHeight = grid.rows * grid.cellHeight + 2 * FRAME_PADDING;
  const top = TITLE_HEIGHT + frameHeight + MARGIN;
  const players = view.seats.filter((seat) => !seat.hasLeft).length;
  const lower = Math.max(LEAST_LOWER_HEIGHT, SCORE_HEADING_HEIGHT + players * LEAST_SCORE_ROW);
  const scoresLeft = 2 * (MARGIN + WHEEL_RADIUS);
  return {
    width: WIDTH,
    height: top + lower + MARGIN,
    title: { x: MARGIN, y: 0, width: inner, height: TITLE_HEIGHT },
    frame: { x: MARGIN, y: TITLE_HEIGHT, width: inner, height: frameHeight },
    grid,
    wheel: { x: MARGIN + WHEEL_RADIUS, y: top + lower / 2 - 10, radius: WHEEL_RADIUS },
    scores: { x: scoresLeft, y: top, width: WIDTH - MARGIN - scoresLeft, height: lower },
  };
}

export function cellBox({ frame, grid }: Layout, row: number, column: number): Box {
  const left = frame.x + Math.round((frame.width - grid.columns * grid.cellWidth) / 2);
  return {
    x: left + column * grid.cellWidth,
    y: frame.y + FRAME_PADDING + row * grid.cellHeight,
    width: grid.cellWidth,
    height: grid.cellHeight,
  };
}

export function inset({ x, y, width, height }: Box, by: number): Box {
  return { x: x + by, y: y + by, width: width - 2 * by, height: height - 2 * by };
}

export function middleOf({ x, y, width, height }: Box): { x: number; y: number } {
  return { x: x + width / 2, y: y + height / 2 };
}
