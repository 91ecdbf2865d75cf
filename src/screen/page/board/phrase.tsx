import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { fitTiles, LINE_HEIGHT, pointOn } from "../../../format/picture/layout.ts";
import { DROP, RAY_ANGLES, TAG } from "../../../format/picture/shapes.ts";
import { THEME_NAMED } from "../../../format/picture/theme.ts";
import { playLantern } from "../sounds.ts";
import { measure } from "./fit.tsx";
import { IconShape, LanternShape, RADIUS } from "./shapes.tsx";

const HIDDEN = "_";
const SHARES = THEME_NAMED.night.sizes.lantern;
/** A screen has height to spare, so more cords need bring lanterns only a little bigger. */
const ROW_PENALTY = 0.12;
/** From one lantern lighting to the next, unless all of them would take too long. */
const LIGHTING = { stepMs: 320, mostMs: 1400 };
/** A whole answer has its own tune. */
const MOST_CHIMES = 8;

/** A lantern's box is one spacing wide, and begins at the cord. */
const BOX = RADIUS / SHARES.radius;
const VIEW_BOX = `${-BOX / 2} ${-DROP * RADIUS} ${BOX} ${BOX * LINE_HEIGHT}`;
const RAYS = RAY_ANGLES.map((degrees) => {
  const [from, to] = [1.17, 1.41].map((reach) =>
    pointOn({ x: 0, y: 0, radius: reach * RADIUS }, degrees / 360),
  );
  return `M${from?.x} ${from?.y}L${to?.x} ${to?.y}`;
}).join("");

interface Props {
  tiles: readonly string[];
  /** The positions that the last move revealed. */
  lit: readonly number[];
  description: string;
  /** Whether letters that appear are lit one by one. */
  isLive: boolean;
  isSilent?: boolean;
}

/** The puzzle: lanterns on sagging cords, as large as its part of the page allows. */
export function Phrase({ tiles, lit, description, isLive, isSilent }: Props): VNode {
  const element = useRef<HTMLDivElement>(null);
  const [{ width, height }, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setSize(entry.contentRect));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);

  const before = useRef<readonly string[]>([]);
  const appearing = [...tiles.keys()].filter(
    (at) => isLetter(tiles[at]) && tiles[at] !== before.current[at],
  );
  const stepMs = Math.min(LIGHTING.stepMs, LIGHTING.mostMs / appearing.length);
  useLayoutEffect(() => {
    if (width === 0) return;
    before.current = tiles;
    if (!isLive || isSilent || appearing.length > MOST_CHIMES) return;
    for (const order of appearing.keys()) playLantern(order, order * stepMs);
  });

  const sag = Math.min(height * 0.07, width * 0.025);
  const room = {
    width: width * 0.96,
    height: height - sag,
    widest: Math.max(width / 9, Math.min(width, height) / 4),
    narrowest: Math.max(16, width / 40),
  };
  const { lines, spacing, height: used } = fitTiles(tiles, room, ROW_PENALTY);
  const cordAt = (row: number): number => (room.height - used) / 2 + row * spacing * LINE_HEIGHT;

  // One flat list, so that a lantern that moves to another cord is not lit again.
  const lanterns = lines.flatMap((line, row) =>
    line.flatMap((position, place) => {
      if (position === "space") return [];
      const x = width / 2 + (place - (line.length - 1) / 2) * spacing;
      const y = cordAt(row) + (4 * sag * x * (width - x)) / width ** 2;
      const style = {
        left: `${x - spacing / 2}px`,
        top: `${y}px`,
        width: `${spacing}px`,
        "--place": `${place + 3 * row}`,
      };
      const isOnward = position === "onward";
      return (
        <div
          key={isOnward ? `onward ${row}` : position}
          class={isOnward ? "tile onward" : "tile"}
          style={style}
        >
          <svg viewBox={VIEW_BOX} aria-hidden="true">
            {isOnward ? (
              <IconShape name="onward" radius={RADIUS} />
            ) : (
              <Tile
                text={tiles[position] ?? HIDDEN}
                isFresh={lit.includes(position)}
                delayMs={isLive ? appearing.indexOf(position) * stepMs : null}
              />
            )}
          </svg>
        </div>
      );
    }),
  );
  const cords = lines.map(
    (_, row) => `M0 ${cordAt(row)}Q${width / 2} ${cordAt(row) + 2 * sag} ${width} ${cordAt(row)}`,
  );

  return (
    <div ref={element} class="phrase" role="img" aria-label={description}>
      <svg class="cords" aria-hidden="true">
        {width > 0 && <path d={cords.join("")} />}
      </svg>
      {width > 0 && lanterns}
    </div>
  );
}

interface TileProps {
  text: string;
  isFresh: boolean;
  /** Null lights it at once. */
  delayMs: number | null;
}

function Tile(props: TileProps): VNode {
  const { text } = props;
  if (text === HIDDEN || isLetter(text)) {
    return (
      <>
        <LanternShape />
        {text !== HIDDEN && <Light {...props} />}
      </>
    );
  }
  return (
    <>
      <g transform={`scale(${RADIUS})`}>
        <path class="thread" d={`M0 ${-DROP}V-.9`} />
        <path class="tag" d={TAG} />
      </g>
      <Letter text={text} room={1.1} />
    </>
  );
}

function Light({ text, isFresh, delayMs }: TileProps): VNode {
  const [firstDelayMs] = useState(delayMs);
  const classes = ["lit", isFresh && "fresh", firstDelayMs !== null && "lighting"];
  return (
    <g class={classes.filter(Boolean).join(" ")} style={{ "--delay": `${firstDelayMs ?? 0}ms` }}>
      <circle class="halo" r={RADIUS * 1.1} />
      <LanternShape />
      {isFresh && <path class="rays" d={RAYS} />}
      <Letter text={text} room={1.52} />
    </g>
  );
}

/** `room` is its greatest width, in radii. */
function Letter({ text, room }: { text: string; room: number }): VNode {
  const { width, overhang } = measure(text);
  const isTall = isLetter(text) && Math.abs(overhang) > 0.1;
  const size = Math.min(BOX * SHARES.letter * (isTall ? 0.92 : 1), (room * RADIUS) / width);
  return (
    <text font-size={size} y={(size * (0.73 + (isTall ? overhang : 0))) / 2}>
      {text}
    </text>
  );
}

function isLetter(tile = ""): boolean {
  return /\p{L}/u.test(tile);
}
