// Where lanterns and beads go. The screen's page uses it too, so it imports nothing of Node's.
import { TEAMS, type Wedge } from "../../engine/vocabulary.ts";
import type { Theme } from "./theme.ts";

export interface Point {
  x: number;
  y: number;
}

export interface Circle extends Point {
  radius: number;
}

/** `turn` runs from 0 to 1, clockwise from the top. */
export function pointOn({ x, y, radius }: Circle, turn: number): Point {
  const angle = 2 * Math.PI * turn;
  return { x: x + radius * Math.sin(angle), y: y - radius * Math.cos(angle) };
}

/** Positions in the phrase, bare cord, and the mark that a word goes on in the next line. */
type TileRow = (number | "space" | "onward")[];

/** A phrase, wrapped into lines. */
export interface TileLayout {
  lines: TileRow[];
  /** The stretch of cord for each place in a line. */
  spacing: number;
  height: number;
}

/** From one cord to the next, as a multiple of the spacing. */
export const LINE_HEIGHT = 1.42;
/** Discord shrinks a tall picture, so doubling the lines must make lanterns a quarter bigger. */
const ROW_PENALTY = 1 / 3;
/** The space that a phrase may fill, and the limits on its spacing. */
interface Room {
  width: number;
  height: number;
  widest: number;
  /** A word that would need less than this is split. */
  narrowest: number;
}

/** The phrase as the picture shows it. */
export function layOutTiles(tiles: readonly string[], { sizes }: Theme): TileLayout {
  const width = sizes.width - 2 * sizes.margin;
  const height = sizes.phrase.height + sizes.phrase.heightPerTile * tiles.length;
  const layout = fitTiles(tiles, { width, height, ...sizes.spacing }, ROW_PENALTY);
  return { ...layout, height: layout.height + sizes.sag / 2 };
}

/** Of all the ways to wrap a phrase, the one with big lanterns on few cords. */
export function fitTiles(tiles: readonly string[], room: Room, rowPenalty: number): TileLayout {
  const words = wordsOf(tiles);
  const most = Math.max(2, Math.floor(room.width / room.narrowest));
  const least = Math.max(2, ...words.map(({ length }) => (length <= most ? length : 0)));
  const layouts = Array.from({ length: most - least + 1 }, (_, extra): TileLayout => {
    const lines = wrap(words, least + extra);
    const longest = Math.max(...lines.map(({ length }) => length), 1);
    const tallest = room.height / (lines.length * LINE_HEIGHT);
    const spacing = Math.floor(Math.min(room.widest, room.width / longest, tallest));
    return { lines, spacing, height: Math.ceil(lines.length * spacing * LINE_HEIGHT) };
  });
  const score = ({ spacing, lines }: TileLayout): number => spacing / lines.length ** rowPenalty;
  return layouts.reduce((best, layout) => (score(layout) > score(best) ? layout : best));
}

/** The positions of each word. */
export function wordsOf(tiles: readonly string[]): number[][] {
  const words: number[][] = [[]];
  tiles.forEach((tile, position) => {
    if (tile === " ") words.push([]);
    else words.at(-1)?.push(position);
  });
  return words.filter((word) => word.length > 0);
}

function wrap(words: readonly number[][], places: number): TileRow[] {
  const lines: TileRow[] = [];
  for (const word of words) {
    const last = lines.at(-1);
    if (last && last.length + 1 + word.length <= places) last.push("space", ...word);
    else lines.push(...split(word, places));
  }
  return lines;
}

function split(word: readonly number[], places: number): TileRow[] {
  if (word.length <= places) return [[...word]];
  return [[...word.slice(0, places - 1), "onward"], ...split(word.slice(places - 1), places)];
}

export interface Bead extends Circle {
  wedge: Wedge;
  fill: string;
  ink: string;
}

/** The sizes of the lowest and the highest amount, where a special wedge's is 1. */
const SIZES = { smallest: 0.42, largest: 0.92 };
/** A larger wheel takes several circles, or its beads would be too small to see. */
const MAX_BEADS_PER_CIRCLE = 200;

/** One bead for each wedge, clockwise from the top, around the origin. */
export function beadsOf(wedges: readonly Wedge[], theme: Theme): Bead[] {
  const { radius, largestBead } = theme.sizes.ring;
  const sizeOf = sizerFor(wedges);
  const whole = wedges.reduce((sum, wedge) => sum + sizeOf(wedge), 0);
  const circles = Math.ceil(wedges.length / MAX_BEADS_PER_CIRCLE);
  const unit = Math.min(largestBead, (0.88 * Math.PI * radius * circles) / whole);
  let sizeSoFar = 0;
  return wedges.map((wedge, position) => {
    const size = sizeOf(wedge);
    const turn = (sizeSoFar + (size - sizeOf(wedges[0] ?? wedge)) / 2) / whole;
    sizeSoFar += size;
    const inward = ((position % circles) - (circles - 1) / 2) * 2 * unit;
    const place = pointOn({ x: 0, y: 0, radius: radius - inward }, turn);
    return { ...place, radius: size * unit, wedge, ...coloursOf(wedge, position, theme) };
  });
}

/** By rank, so that one huge amount does not make all the others look alike. */
function sizerFor(wedges: readonly Wedge[]): (wedge: Wedge) => number {
  const amounts = wedges.flatMap((wedge) => (wedge.kind === "amount" ? wedge.amount : []));
  const ranked = [...new Set(amounts)].sort((one, other) => other - one);
  const step = (SIZES.largest - SIZES.smallest) / Math.max(1, ranked.length - 1);
  const sizes = new Map(ranked.map((amount, rank) => [amount, SIZES.largest - rank * step]));
  return (wedge) => (wedge.kind === "amount" && sizes.get(wedge.amount)) || 1;
}

function coloursOf(wedge: Wedge, position: number, theme: Theme): Pick<Bead, "fill" | "ink"> {
  const { hues, ink, paper } = theme;
  if (wedge.kind === "amount")
    return { fill: hues[TEAMS[position % TEAMS.length] ?? "amber"], ink };
  const isBadNews = wedge.kind === "BANKRUPT" || wedge.kind === "LOSE_TURN";
  return isBadNews ? { fill: ink, ink: paper } : { fill: paper, ink };
}
