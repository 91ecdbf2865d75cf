import fc from "fast-check";
import { decode } from "fast-png";
import { GifReader } from "omggif";
import { describe, expect, test, vi } from "vitest";
import { ALPHABETS } from "../../src/engine/alphabets.ts";
import { type View, viewOf } from "../../src/engine/view.ts";
import {
  LANGUAGES,
  MODE_NAMES,
  SPECIAL_WEDGES,
  type WedgeCode,
  wedgeOf,
} from "../../src/engine/vocabulary.ts";
import { type BoardModel, boardModelOf, ringOf } from "../../src/format/picture/board-model.ts";
import { Canvas } from "../../src/format/picture/canvas.ts";
import { drawBoard } from "../../src/format/picture/draw.ts";
import { canDraw, widthOf } from "../../src/format/picture/font.ts";
import { drawPhrase } from "../../src/format/picture/lanterns.ts";
import { beadsOf, layOutTiles } from "../../src/format/picture/layout.ts";
import { maskOf, OPAQUE, RUN_SIZE } from "../../src/format/picture/mask.ts";
import { drawRing } from "../../src/format/picture/ring.ts";
import { drawSpin } from "../../src/format/picture/spin.ts";
import { THEME_NAMED } from "../../src/format/picture/theme.ts";
import { translatorFor } from "../../src/language/translator.ts";
import {
  call,
  EIGHT,
  english,
  IN_NO_FONT,
  LONGEST_PHRASE,
  play,
  start,
  withSeats,
} from "./picture-games.ts";

const { night } = THEME_NAMED;
const THEMES = Object.entries(THEME_NAMED);
const PHONE = 360 / night.sizes.width;
const stop = { type: "end", ending: "stopped" } as const;

const { write } = Canvas.prototype;

/** Draws a board, and notes each text with its colour, its box and the colours beneath that. */
function watch(model: BoardModel, theme = night) {
  const texts: {
    text: string;
    color: string;
    size: number;
    left: number;
    right: number;
    beneath: string[];
  }[] = [];
  const spy = vi.spyOn(Canvas.prototype, "write").mockImplementation(function (
    this: Canvas,
    text,
    start,
    size,
    color,
  ) {
    const { pixels, palette, width: stride } = this.bitmap;
    const [left, width] = [this.origin.x + start.x, widthOf(text, size)];
    const row = Math.floor(this.origin.y + start.y - size * 0.36);
    const beneath = [0.1, 0.5, 0.9].map((along) =>
      hexOf(palette[pixels[row * stride + Math.floor(left + along * width)]]),
    );
    if (text) texts.push({ text, color, size, left, right: left + width, beneath });
    write.call(this, text, start, size, color);
  });
  try {
    return { ...drawBoard(model, theme), texts, written: texts.map(({ text }) => text) };
  } finally {
    spy.mockRestore();
  }
}

const watchView = (view: View, theme = night) => watch(boardModelOf(view, english), theme);
const hexOf = (rgb: Uint8Array | readonly number[]) =>
  `#${Buffer.from(rgb.slice(0, 3)).toString("hex")}`;

/** WCAG 2's contrast ratio. */
function contrast(...colours: string[]) {
  const luminances = colours.map((hex) =>
    [...Buffer.from(hex.slice(1), "hex")]
      .map((byte) => byte / 255)
      .map((level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4))
      .reduce(
        (sum, level, channel) => sum + level * ([0.2126, 0.7152, 0.0722][channel] ?? 0),
        0.05,
      ),
  );
  return Math.max(...luminances) / Math.min(...luminances);
}

const busiest = withSeats(
  {
    ...viewOf(call(start(LONGEST_PHRASE, {}, EIGHT), "STHRDN")),
    wheel: viewOf(start("A", { mode: "fair", wheel: null })).wheel,
  },
  (_, seat) => ({ money: 12_500, total: 1_250_000, spareTurns: seat % 3, isWaiting: seat === 7 }),
);

/** Between them, every kind of text on every colour. */
const SAMPLES = [
  ...[0, 1, 2, 4, 5, 7, 13].map((pointer) => ({ ...busiest, pointer })),
  viewOf(play(start("CAT", {}, [IN_NO_FONT, "Bob"]), { type: "solve", answer: "cat" }, stop)),
  ...MODE_NAMES.flatMap((mode) => {
    const game = start("CATCH-22", { mode }, mode === "solo" ? ["Ann"] : undefined);
    return [viewOf(game), viewOf(play(game, stop))];
  }),
];

describe.each(THEMES)("in the %s theme", (_, theme) => {
  test("all text has a contrast of 7:1 with what it is written on", () => {
    for (const { text, color, beneath } of SAMPLES.flatMap(
      (view) => watchView(view, theme).texts,
    )) {
      expect(
        Math.min(...beneath.map((under) => contrast(color, under))),
        text,
      ).toBeGreaterThanOrEqual(7);
    }
    for (const fold of Object.values(theme.ribs))
      expect(contrast(theme.ink, fold)).toBeGreaterThanOrEqual(7);
  });

  test("an unlit lantern's outline and a lit one's rays stand out from the ground", () => {
    expect(contrast(theme.dimEdge, theme.background)).toBeGreaterThanOrEqual(3);
    expect(contrast(theme.rays, theme.background)).toBeGreaterThanOrEqual(3);
  });

  test("the busiest board is a PNG of under 100 kB in the theme's exact colours", () => {
    const wheel = Array.from({ length: 1000 }, (_, amount) => wedgeOf(amount + 1));
    const { png } = watchView({ ...busiest, wheel, tiles: [...LONGEST_PHRASE] }, theme);
    expect(png.length).toBeLessThan(100_000);
    const image = decode(png, { checkCrc: true });
    expect(image).toMatchObject({ width: theme.sizes.width, depth: 8 });
    expect(hexOf(image.palette[image.data.at(-1)])).toBe(theme.background);
    expect(image.height).toBeLessThan(1.25 * image.width);
  });
});

describe("the lanterns", () => {
  test("are amber, but coral and rayed where just revealed, and punctuation is on tags", () => {
    const rays = vi.spyOn(Canvas.prototype, "rays");
    const { texts } = watchView({ ...viewOf(call(start("TILT IT!"), "LT")), pointer: null });
    const { amber, coral } = night.hues;
    expect(texts.slice(2, 7).map(({ text, beneath }) => [text, beneath[1]])).toEqual([
      ["T", coral],
      ["L", amber],
      ["T", coral],
      ["T", coral],
      ["!", night.paper],
    ]);
    expect(rays).toHaveBeenCalledTimes(3);
    rays.mockRestore();
  });

  test("any phrase hangs in order, within the picture, in letters that a phone can show", () => {
    const length = fc.oneof(fc.integer({ min: 1, max: 24 }), fc.integer({ min: 1, max: 100 }));
    fc.assert(
      fc.property(fc.array(length, { minLength: 1, maxLength: 50, size: "max" }), (lengths) => {
        const tiles = [
          ...lengths
            .map((count) => "A".repeat(count))
            .join(" ")
            .slice(0, 100)
            .trim(),
        ];
        const { lines, spacing, height } = layOutTiles(tiles, night);
        const positions = tiles.flatMap((tile, position) => (tile === " " ? [] : position));
        expect(lines.flat().filter(Number.isInteger)).toEqual(positions);
        expect(Math.max(...lines.map((line) => line.length)) * spacing).toBeLessThan(
          night.sizes.width,
        );
        expect(spacing * night.sizes.lantern.letter * PHONE).toBeGreaterThan(11);
        expect(height).toBeLessThan(560);
      }),
      { numRuns: 200 },
    );
  });

  test("only a word too long for any cord is split, and the split is marked", () => {
    const marks = (length: number) =>
      layOutTiles([..."A".repeat(length)], night)
        .lines.flat()
        .filter((place) => place === "onward");
    expect(marks(22)).toHaveLength(0);
    expect(marks(23).length).toBeGreaterThan(0);
  });

  test("a phrase that the font cannot show is refused", () => {
    expect(() => watchView(viewOf(start(`GO ${IN_NO_FONT}`)))).toThrow("font lacks");
  });
});

describe.each(LANGUAGES)("in %s", (language) => {
  const translator = translatorFor(language);

  test("the font has every letter, and each is legible on a phone among 100", () => {
    const { letters, calledBy } = ALPHABETS[language];
    const all = letters + Object.keys(calledBy).join("");
    expect(
      [...(all + all.toLocaleLowerCase(language))].filter((letter) => !canDraw(letter)),
    ).toEqual([]);
    const phrase = letters.repeat(5).replace(/.{6}/g, "$& ").slice(0, 100);
    const shown = watchView({
      ...busiest,
      tiles: [...phrase],
      stage: { kind: "crowd" },
    }).texts.filter(({ text }) => text.length === 1);
    expect(shown.map(({ text }) => text).join("")).toBe(phrase.replaceAll(" ", ""));
    expect(Math.min(...shown.map(({ size }) => size)) * PHONE).toBeGreaterThan(10);
  });

  test("the font has every caption, and none leaves the picture", () => {
    for (const view of SAMPLES.slice(6)) {
      for (const { text, left, right } of watch(boardModelOf(view, translator)).texts) {
        expect(canDraw(text) && left >= 0 && right <= night.sizes.width, text).toBe(true);
      }
    }
  });
});

test("a long title shrinks clear of the pot", () => {
  const { texts } = watch(boardModelOf(busiest, english, "A LONG TITLE ".repeat(6)));
  const [pot, title] = texts;
  expect(title?.right).toBeLessThan((pot?.left ?? 0) - 20);
});

describe("the clues", () => {
  const view = viewOf(call(start("CAT"), "TZ"));

  test("are the hint and the letters not yet called", () => {
    expect(watchView(view).written.join(" ")).toContain(
      "THING T B C D F G H J K L M N P Q R S V W X Y A E I O U",
    );
  });

  test("the longest hint is whole, inside the picture and legible on a phone", () => {
    const hint = "WHAT MAMMOTHS WOULD HAVE WORN ".repeat(4).trim();
    const lines = watchView({ ...view, hint }).texts.filter(({ color }) => color === night.hint);
    expect(lines.map(({ text }) => text).join(" ")).toBe(hint);
    for (const { left, right, size } of lines) {
      expect([left > 0, right < night.sizes.width, size * PHONE > 9]).toEqual([true, true, true]);
    }
  });

  test("a hint may lose an emoji, but one that the font cannot spell is refused", () => {
    expect(watchView({ ...view, hint: "FOOD 🍕" }).written).toContain("FOOD");
    expect(() => watchView({ ...view, hint: "映画" })).toThrow("font lacks");
  });
});

describe("a mask", () => {
  function areaOf(...shape: Parameters<typeof maskOf>) {
    const mask = maskOf(...shape);
    let area = 0;
    for (let run = 0; run < mask.length; run += RUN_SIZE) area += mask[run + 2] * mask[run + 3];
    return area / OPAQUE;
  }

  test.each([
    ["a square", "M0 0H10V10H0Z", 2, 0, 400],
    ["a triangle left open", "M0 0L30 0L0 21", 1, 0, 315],
    ["a disc", "M1 0A1 1 0 0 0-1 0A1 1 0 0 0 1 0", 20, 0, Math.PI * 400],
    ["a square with a hole", "M0 0H20V20H0ZM5 5V15H15V5Z", 1, 0, 300],
    ["overlapping squares", "M0 0H20V20H0ZM10 0H30V20H10Z", 1, 0, 600],
    ["a line with round ends", "M0 0L30 40", 1, 10, 500 + Math.PI * 25],
  ])("of %s covers its area", (_, path, scale, lineWidth, area) => {
    expect(areaOf(path, scale, lineWidth) / area).toBeCloseTo(1, 1);
  });
});

describe("the beads", () => {
  const beadsFor = (codes: WedgeCode[]) => beadsOf(codes.map(wedgeOf), night);

  test("are sized by value", () => {
    const [low, top, middle, same] = beadsFor([100, 1_000_000, 200, 200]).map(
      ({ radius }) => radius,
    );
    expect([low, middle, top]).toEqual(
      [...new Set([low, middle, top])].sort((a = 0, b = 0) => a - b),
    );
    expect(same).toBe(middle);
  });

  test.each([1, 2, 24, 100, 200])("of a wheel of %i do not touch", (size) => {
    const beads = beadsFor(
      Array.from({ length: size }, (_, at) => (at % 7 ? at * 100 : "BANKRUPT")),
    );
    expect(beads).toHaveLength(size);
    const touching = beads.filter((one, at) =>
      beads
        .slice(0, at)
        .some(({ x, y, radius }) => Math.hypot(x - one.x, y - one.y) < radius + one.radius),
    );
    expect(touching).toEqual([]);
  });

  test("the result is written out once there is one", () => {
    const game = start("CAT", { wheel: [2500] });
    expect(watchView(viewOf(game)).written).not.toContain("$2,500");
    expect(watchView(viewOf(play(game, { type: "spin" }))).written).toContain("$2,500");
  });

  test("each special wedge has an icon of its own", () => {
    const pictures = SPECIAL_WEDGES.map((code) => {
      const { png } = watchView({ ...viewOf(start("CAT")), wheel: [wedgeOf(code)] });
      return Buffer.from(png).toString("base64");
    });
    expect(new Set(pictures).size).toBe(7);
  });
});

describe("names", () => {
  test("lose only symbols that the font lacks, and otherwise go by the seat's number", () => {
    const names = ["さくら", `${IN_NO_FONT} Zoë`, "𝓕𝓪𝓷𝓬𝔂", "???", "Ken 민준", "अनु", IN_NO_FONT];
    const { written, unnamedSeats } = watchView(viewOf(start("CAT", {}, names)));
    expect(unnamedSeats).toEqual([1, 5, 6, 7]);
    expect(written.filter((text) => !/CLASSIC|THING|^[A-Z]$|Total|\$/.test(text))).toEqual([
      "1",
      "Zoë",
      "Fancy",
      "???",
      "5",
      "6",
      "7",
    ]);
  });

  test("that would be cut alike go by their numbers too", () => {
    const names = ["Bartholomew North", "Bartholomew South", "Maximiliana the Bold", "Chip (CPU)"];
    const { written, unnamedSeats } = watchView(viewOf(start("CAT", {}, names)));
    expect(unnamedSeats).toEqual([1, 2]);
    expect(written).toEqual(
      expect.arrayContaining([expect.stringMatching(/^Maxi.*…$/), "Chip (CPU)"]),
    );
  });

  test("a winner whose name the font lacks is announced by number", () => {
    const game = play(call(start("CAT", { rounds: 1 }, ["さくら", "Bob"]), "T"), {
      type: "solve",
      answer: "cat",
    });
    expect(watchView(viewOf(game)).written.join("|")).toContain("Winner|#1");
  });
});

describe.each(THEMES)("a spin in the %s theme", (_, theme) => {
  function spin(codes: WedgeCode[], pointer: number) {
    const ring = ringOf({ ...busiest, wheel: codes.map(wedgeOf), pointer }, english);
    const gif = drawSpin(ring, theme);
    const reader = new GifReader(gif);
    const screen = new Uint8Array(reader.width * reader.height * 4);
    const frames = Array.from({ length: reader.numFrames() }, (_, frame) => {
      reader.decodeAndBlitFrameRGBA(frame, screen);
      return { ...reader.frameInfo(frame), screen: Buffer.from(screen) };
    });
    const nearMiddle =
      4 * ((reader.height / 2) * reader.width + reader.width / 2 - 48 * reader.width);
    return {
      gif: Buffer.from(gif),
      frames,
      middles: frames.map(({ screen }) => hexOf(screen.subarray(nearMiddle))),
    };
  }

  test.each([1, 24, 1000])("of %i wedges plays once, for 1.5 s, in under 300 kB", (size) => {
    const { gif, frames } = spin(
      Array.from({ length: size }, (_, at) => 100 * (at + 1)),
      size - 1,
    );
    expect(gif.length).toBeLessThan(300_000);
    expect(gif.includes("NETSCAPE")).toBe(false);
    expect(frames.slice(0, -1).reduce((sum, { delay }) => sum + delay * 10, 0)).toBe(1500);
  });

  test("the light moves, and only the last frame shows the result", () => {
    const { frames, middles } = spin(Array(24).fill(500), 3);
    expect(new Set(frames.map(({ screen }) => screen.toString("base64"))).size).toBeGreaterThan(15);
    expect(middles).toEqual([...Array(frames.length - 1).fill(theme.background), theme.hues.teal]);
  });
});

/** How far from a disc's middle the text in it is inked, in pixels. */
function reachOfText(draw: (canvas: Canvas) => void) {
  const alone = new Canvas(200, 200, night);
  const spy = vi.spyOn(Canvas.prototype, "write").mockImplementation((text, start, size) => {
    alone.at({ x: 100, y: 100 }, 1, () => write.call(alone, text, start, size, night.text));
  });
  draw(new Canvas(0, 0, night));
  spy.mockRestore();
  const { pixels, palette } = alone.bitmap;
  let reach = 0;
  pixels.forEach((colour, at) => {
    if (palette[colour][0] < 150) return;
    reach = Math.max(reach, Math.hypot((at % 200) - 99.5, Math.floor(at / 200) - 99.5));
  });
  expect(reach).toBeGreaterThan(0);
  return reach;
}

test("marks and tails stay inside a lantern, where the night would hide them", () => {
  const model = boardModelOf(viewOf(start("A")), english);
  const letters = new Set(LANGUAGES.flatMap((language) => [...ALPHABETS[language].letters]));
  const spilling = [...letters].filter((letter) => {
    const layout = layOutTiles([letter], night);
    const reach = reachOfText((canvas) =>
      drawPhrase(canvas, { ...model, tiles: [letter] }, layout, 70),
    );
    return reach > 0.96 * layout.spacing * night.sizes.lantern.radius;
  });
  expect(spilling).toEqual([]);
});

test("a wedge's name stays inside its bead, in every language", () => {
  const wheel = SPECIAL_WEDGES.map(wedgeOf);
  const view = { ...viewOf(start("A")), wheel };
  const spilling = LANGUAGES.flatMap((language) =>
    wheel.map((_, pointer) => ringOf({ ...view, pointer }, translatorFor(language))),
  ).filter(
    (ring) =>
      reachOfText((canvas) => drawRing(canvas, ring, { x: 200, y: 200 })) >
      0.96 * night.sizes.ring.middleBead,
  );
  expect(spilling.map(({ caption }) => caption)).toEqual([]);
});
