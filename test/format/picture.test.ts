import { execFileSync } from "node:child_process";
import { createCanvas, loadImage } from "@napi-rs/canvas";
import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { Painter } from "../../src/discord/delivery/painter.ts";
import type { Happening, Move } from "../../src/engine/actions.ts";
import { apply } from "../../src/engine/apply.ts";
import { newGame } from "../../src/engine/dealing.ts";
import type { Game, Seat, Setup } from "../../src/engine/game.ts";
import { type View, viewOf } from "../../src/engine/view.ts";
import { MODE_NAMES } from "../../src/engine/vocabulary.ts";
import { altText } from "../../src/format/picture/alt-text.ts";
import { Brush } from "../../src/format/picture/brush.ts";
import { drawBoard } from "../../src/format/picture/draw.ts";
import { cellBox, layoutOf } from "../../src/format/picture/layout.ts";
import { COLORS } from "../../src/format/picture/theme.ts";

const EIGHT = Array.from({ length: 8 }, (_, seat) => `${"W".repeat(31)}${seat}`);
const LONGEST_PHRASE =
  "IT WAS A BRIGHT MORNING WHEN SEVENTEEN WANDERING MUSICIANS DISCOVERED THE LIGHTHOUSE KEEPER'S PIANO!";
/** Unassigned in Unicode, so no font that a machine happens to have can draw it. */
const IN_NO_FONT = "\u0378";

function play(game: Game, ...actions: (Move | Happening)[]) {
  return actions.reduce((before, action) => {
    const result = apply(before, { by: String(before.turn), ...action });
    if (!result.ok) throw new Error(result.refusal);
    return result.game;
  }, game);
}

function start(phrase: string, setup: Partial<Setup> = {}, names = ["Ann", "Bob"]) {
  const players = names.map((name, seat) => ({ id: String(seat), name, level: null }));
  const game = newGame({ mode: "classic", seed: "picture", wheel: [500], players, ...setup });
  return play(game, { type: "deal", puzzle: { category: "THING", phrase } });
}

function call(game: Game, letters: string) {
  return [...letters].reduce(
    (before, letter) => play(before, { type: "spin" }, { type: "letter", letter }),
    game,
  );
}

function withSeats(view: View, change: (seat: Seat, index: number) => Partial<Seat>) {
  return { ...view, seats: view.seats.map((seat, index) => ({ ...seat, ...change(seat, index) })) };
}

async function pixelsOf(view: View) {
  const image = await loadImage(await drawBoard(view));
  const context = createCanvas(image.width, image.height).getContext("2d");
  context.drawImage(image, 0, 0);
  const colorAt = (x: number, y: number) => {
    const { data } = context.getImageData(Math.round(x), Math.round(y), 1, 1);
    return `#${Buffer.from(data.slice(0, 3)).toString("hex")}`;
  };
  return { width: image.width, height: image.height, colorAt };
}

/** Every piece of text that drawing the view puts on the canvas. */
async function textsOf(view: View) {
  const text = vi.spyOn(Brush.prototype, "text");
  await drawBoard(view);
  const texts = text.mock.calls.map(([written]) => written);
  text.mockRestore();
  return texts;
}

async function isSamePicture(one: View, other: View) {
  return Buffer.compare(await drawBoard(one), await drawBoard(other)) === 0;
}

describe("the tiles", () => {
  test("only the letters just revealed are lit", async () => {
    const view = viewOf(call(start("TILT IT"), "LT"));
    const layout = layoutOf(view);
    const { colorAt } = await pixelsOf(view);
    const colors = layout.grid.cells.map(({ row, column }) => {
      const { x, y, width } = cellBox(layout, row, column);
      return colorAt(x + width / 2, y + 10);
    });
    const { litTile, tile } = COLORS;
    expect(colors).toEqual([litTile, tile, tile, litTile, tile, litTile]);
  });

  test.each(MODE_NAMES)("different hidden letters look and read the same in %s", async (mode) => {
    const [one, other] = [start("CAFÉ WALL", { mode }), start("MILK IRON", { mode })];
    expect(await isSamePicture(viewOf(one), viewOf(other))).toBe(true);
    expect(altText(viewOf(one))).toBe(altText(viewOf(other)));
    const ended = (game: Game) => viewOf(play(game, { type: "quit" }));
    expect(await isSamePicture(ended(one), ended(other))).toBe(false);
  });

  test("letters keep their accents", async () => {
    const view = viewOf(play(start("ŁÓDŹ, VIỆT"), { type: "quit" }));
    expect((await textsOf(view)).join("")).toContain("ŁÓDŹ,VIỆT");
  });

  test("any phrase is set in order, inside the frame, in tiles that a phone can show", () => {
    const lengths = fc.array(
      fc.oneof(fc.integer({ min: 1, max: 24 }), fc.integer({ min: 1, max: 100 })),
      { minLength: 1, maxLength: 50, size: "max" },
    );
    fc.assert(
      fc.property(lengths, (words) => {
        const phrase = words
          .map((length) => "A".repeat(length))
          .join(" ")
          .slice(0, 100)
          .trim();
        const layout = layoutOf(viewOf(start(phrase, {}, EIGHT)));
        const { cells, columns, rows, cellWidth } = layout.grid;
        const positions = [...phrase].flatMap((tile, position) => (tile === " " ? [] : position));
        expect(cells.map(({ content }) => content).filter(Number.isInteger)).toEqual(positions);
        const isInside = ({ row, column }: (typeof cells)[number]) =>
          row >= 0 && row < rows && column >= 0 && column < columns;
        expect(cells.every(isInside)).toBe(true);
        expect(columns * cellWidth).toBeLessThan(layout.frame.width);
        expect((cellWidth * 350) / layout.width).toBeGreaterThan(14);
        expect(layout.height).toBeLessThan(1.2 * layout.width);
      }),
    );
  });

  test("only a word too long for any row is split, and the split is marked", async () => {
    const marks = async (length: number) =>
      (await textsOf(viewOf(start("A".repeat(length))))).filter((text) => text === "↵");
    expect(await marks(22)).toHaveLength(0);
    expect(await marks(23)).toHaveLength(1);
  });

  test("a phrase that the font cannot show is refused", async () => {
    await expect(drawBoard(viewOf(start(`GO ${IN_NO_FONT}`)))).rejects.toThrow("font lacks");
  });
});

describe("the wheel", () => {
  test.each([1, 2, 24, 30, 31, 1000])(
    "of %i has the wedge spun under the pointer",
    async (size) => {
      const wedges = Array.from({ length: size }, () => 500);
      const spun = viewOf(play(start("CAT", { wheel: wedges }), { type: "spin" }));
      const colorUnderPointer = async (blackWedge: number) => {
        const wheel = spun.wheel.with(blackWedge % size, "BANKRUPT");
        const { x, y } = layoutOf(spun).wheel;
        return (await pixelsOf({ ...spun, wheel })).colorAt(x, y - 43);
      };
      const pointer = spun.pointer ?? Number.NaN;
      expect(await colorUnderPointer(pointer)).toBe(COLORS.bankrupt);
      if (size > 1) expect(await colorUnderPointer(pointer + 1)).not.toBe(COLORS.bankrupt);
    },
  );

  test("its result is written out once there is one", async () => {
    const game = start("CAT", { wheel: [2500] });
    expect(await textsOf(viewOf(game))).not.toContain("$2,500");
    expect(await textsOf(viewOf(play(game, { type: "spin" })))).toContain("$2,500");
  });

  test("it gives way to a toss-up's prize, the bonus picks and the winner", async () => {
    let game = start("CAT", { mode: "show", rounds: 1 });
    expect(await textsOf(viewOf(game))).toEqual(expect.arrayContaining(["TOSS-UP", "$1,000"]));
    const solve = { type: "solve", answer: "CAT" } as const;
    const next = [{ type: "timeUp" }, { type: "deal", puzzle: game.puzzle }] as const;
    game = play(game, { type: "buzz" }, solve, ...next, { type: "buzz" }, solve, ...next);
    game = play(game, solve, ...next, { type: "letter", letter: "K" });
    expect(await textsOf(viewOf(game))).toContain("K – – –");
    game = play(game, { type: "timeUp" }, { type: "timeUp" });
    expect((await textsOf(viewOf(game))).join("|")).toContain("WINNER|Ann|$4,000");
  });
});

describe("the scores", () => {
  test("the player on turn is marked, and one who left is not listed", async () => {
    const game = call(start("CAT", {}, ["Ann", "Bob", "Cy"]), "TZ");
    const texts = await textsOf(viewOf(play(game, { type: "leave" })));
    expect(texts.join("|")).toContain("ROUND|TOTAL||Ann|$500|$0|▶|Cy|$0|$0");
    expect(texts).not.toContain("Bob");
  });

  test("each mode has its own headings", async () => {
    const blitz = await textsOf(viewOf(start("CAT", { mode: "blitz" })));
    expect(blitz.join("|")).toContain("TURN|BALANCE");
    const solo = await textsOf(viewOf(call(start("CAT", { mode: "solo" }, ["Ann"]), "TZ")));
    expect(solo.slice(solo.indexOf("POINTS")).join("|")).toBe("POINTS|500|TOKENS|★|★|★|★");
  });

  test("names lose what the font lacks, and fall back on the seat's number", async () => {
    const names = [IN_NO_FONT.repeat(3), `${IN_NO_FONT} Zoë`, "𝓕𝓪𝓷𝓬𝔂", "???"];
    const texts = await textsOf(viewOf(start("CAT", {}, names)));
    expect(texts).toEqual(expect.arrayContaining(["Player 1", "Zoë", "Fancy", "???"]));
  });

  test.each([[EIGHT], [EIGHT.map((name) => name.slice(-15))]])(
    "long names stay distinct beside millions",
    async (names) => {
      const game = start(LONGEST_PHRASE, {}, names);
      const view = withSeats(viewOf(game), () => ({ money: 13_140_000, total: 98_765_432 }));
      const texts = await textsOf(view);
      expect(new Set(texts.filter((text) => text.startsWith("WW"))).size).toBe(8);
      expect(texts).toEqual(expect.arrayContaining(["$13.1M", "$98.8M"]));
      const { width, height } = await pixelsOf(view);
      expect(width).toBe(840);
      expect(height).toBeLessThan(900);
    },
  );
});

describe("the alt text", () => {
  test("gives the words with their blanks, the spin and the scores", () => {
    expect(altText(viewOf(call(start("MY BETTER HALF"), "MYT")))).toBe(
      "CLASSIC - ROUND 1. Puzzle of 3 words: MY; blank blank T T blank blank; 4 blanks. " +
        "Just revealed: T. The wheel stopped on $500. " +
        "Ann (on turn): round $2,000, total $0. Bob: round $0, total $0.",
    );
  });

  test("reads the answer once the game is over", () => {
    const game = call(start("MY HAT", { mode: "solo" }, ["Ann"]), "TZ");
    expect(altText(viewOf(play(game, { type: "solve", answer: "my hat" })))).toBe(
      "SOLO. The board reads: MY HAT. Solved: 2,000. 500 × 4. Ann: 500 points, 4 tokens.",
    );
  });

  test.each([
    LONGEST_PHRASE,
    "AAT".repeat(33),
    `${"A ".repeat(49)}AT`,
    `T${"\u0301".repeat(2000)}`,
  ])("fits Discord's limit with eight rich players (%#)", (phrase) => {
    const view = viewOf(call(start(phrase, {}, EIGHT), "T"));
    const text = altText(withSeats(view, () => ({ money: 99_000_000, total: 999_000_000 })));
    expect(text.length).toBeLessThanOrEqual(1024);
    expect(text).toMatch(/^CLASSIC - ROUND 1\. (Puzzle of|The board reads)/);
  });
});

describe("the painter", () => {
  const view = viewOf(call(start("CAT"), "T"));
  afterEach(() => vi.useRealTimers());

  function stalledThread() {
    const pending: { resolve(picture: Uint8Array): void; reject(error: Error): void }[] = [];
    const ask = vi.fn(
      () => new Promise<Uint8Array>((resolve, reject) => pending.push({ resolve, reject })),
    );
    const stop = vi.fn(async () => pending.at(-1)?.reject(new Error("The thread was stopped.")));
    return { pending, ask, stop };
  }

  test("draws on its thread, and carries on after a failure or a stop", async () => {
    // A busy machine must not trip the deadline.
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    const painter = new Painter();
    const expected = await drawBoard(view);
    await expect(painter.paint(viewOf(start(IN_NO_FONT)))).rejects.toThrow("font lacks");
    expect(Buffer.compare(await painter.paint(view), expected)).toBe(0);

    const cutShort = Promise.allSettled([painter.paint(view), painter.paint(view)]);
    await painter.stop();
    expect((await cutShort).map(({ status }) => status)).toEqual(["rejected", "rejected"]);
    expect(Buffer.compare(await painter.paint(view), expected)).toBe(0);
    await painter.stop();
  });

  test("gives up after 1.5 seconds, and skips what nobody waits for any more", async () => {
    vi.useFakeTimers();
    const thread = stalledThread();
    const painter = new Painter(thread);
    const failures: string[] = [];
    for (let order = 0; order < 40; order += 1) {
      painter.paint(view).catch((error) => failures.push(error.message));
    }
    await vi.advanceTimersByTimeAsync(1499);
    expect(failures).toEqual(Array(7).fill("Too many pictures are waiting to be drawn."));
    await vi.advanceTimersByTimeAsync(1);
    expect(failures.slice(7)).toEqual(Array(33).fill("The picture was not drawn within 1500 ms."));
    thread.pending[0]?.resolve(new Uint8Array());
    await vi.runAllTimersAsync();
    expect(thread.ask).toHaveBeenCalledTimes(1);
    expect(thread.stop).not.toHaveBeenCalled();
  });

  test("replaces a thread that is stuck", async () => {
    vi.useFakeTimers();
    const thread = stalledThread();
    const painter = new Painter(thread);
    const late = expect(painter.paint(view)).rejects.toThrow("not drawn");
    await vi.runAllTimersAsync();
    await late;
    expect(thread.stop).toHaveBeenCalledTimes(1);
    const next = painter.paint(view);
    thread.pending[1]?.resolve(Uint8Array.of(1));
    expect(await next).toEqual(Uint8Array.of(1));
  });

  test("neither it nor the alt text loads the canvas", () => {
    const loadsCanvas = (...modules: string[]) => {
      const script = `${modules.map((path) => `import "./dist/src/${path}.js";`).join("")}
        import { createRequire } from "node:module";
        console.log(Object.keys(createRequire(process.cwd() + "/").cache).join());`;
      const loaded = execFileSync(process.execPath, ["--input-type=module", "-e", script]);
      return loaded.includes("@napi-rs");
    };
    expect(loadsCanvas("discord/delivery/painter", "format/picture/alt-text")).toBe(false);
    expect(loadsCanvas("format/picture/draw")).toBe(true);
  });
});
