import { afterEach, describe, expect, test, vi } from "vitest";
import { BoardImages } from "../../src/discord/images/board-images.ts";
import { ImageRenderer } from "../../src/discord/images/renderer.ts";
import { viewOf } from "../../src/engine/view.ts";
import { wedgeOf } from "../../src/engine/vocabulary.ts";
import { boardModelOf } from "../../src/format/picture/board-model.ts";
import { drawBoard } from "../../src/format/picture/draw.ts";
import { THEME_NAMED } from "../../src/format/picture/theme.ts";
import { translatorFor } from "../../src/language/translator.ts";
import { call, english, IN_NO_FONT, start } from "./picture-games.ts";

const view = viewOf(call(start("CAT"), "T"));
const model = boardModelOf(view, english);

describe("ImageRenderer", () => {
  afterEach(() => void vi.restoreAllMocks());

  const outcomesOf = async (pictures: Promise<unknown>[]) =>
    (await Promise.allSettled(pictures)).map((it) =>
      it.status === "rejected" ? it.reason.message : "drawn",
    );

  test("carries on after a picture that cannot be drawn", async () => {
    const renderer = new ImageRenderer();
    await expect(renderer.paint({ ...model, tiles: [IN_NO_FONT] }, "night")).rejects.toThrow(
      "font lacks",
    );
    const { png } = await renderer.paint(model, "day");
    expect(Buffer.compare(png, drawBoard(model, THEME_NAMED.day).png)).toBe(0);
  });

  test("lets other work run between two pictures", async () => {
    const renderer = new ImageRenderer();
    const order: string[] = [];
    const paint = async () => {
      await renderer.paint(model, "night");
      order.push("picture");
      setImmediate(() => order.push("press"));
    };
    await Promise.all([paint(), paint(), paint()]);
    expect(order.indexOf("press")).toBeLessThan(order.lastIndexOf("picture"));
  });

  test("skips pictures that have waited 1.5 seconds, and refuses them when the queue is full", async () => {
    const renderer = new ImageRenderer();
    let now = 0;
    vi.spyOn(performance, "now").mockImplementation(() => now);
    // Drawing reads the title, so this picture takes two seconds.
    const slow = {
      ...model,
      get title() {
        now += 2000;
        return "SLOW";
      },
    };
    const pictures = [slow, ...Array(105).fill(model)].map((it) => renderer.paint(it, "night"));
    expect(await outcomesOf(pictures)).toEqual([
      "drawn",
      ...Array(100).fill("The picture waited too long to be drawn."),
      ...Array(5).fill("Too many pictures are waiting to be drawn."),
    ]);
  });
});

describe("BoardImages", () => {
  /** A server's id is its theme, or "plain" for one that wants no pictures. */
  function setUp(gifBytes = 1) {
    const settings = {
      of: async (id: string) => ({
        style: id === "plain" ? "text" : "picture",
        animate: id !== "plain",
        theme: id,
      }),
    };
    const renderer = {
      paint: vi.fn(async () => ({ png: Uint8Array.of(1), unnamedSeats: [2] })),
      animate: vi.fn(async () => new Uint8Array(gifBytes)),
    };
    const log = { warn: vi.fn() };
    return { images: new BoardImages({ settings, renderer, log } as never), ...renderer, ...log };
  }

  test("gives a board in the server's theme, with its alt text and unnamed seats", async () => {
    const { images, paint } = setUp();
    expect(await images.board("day", view, english, "DAILY - 2026-12-25")).toEqual({
      png: Buffer.of(1),
      altText: expect.stringMatching(/^DAILY - 2026-12-25\. Hint: THING\. Puzzle of 1 word/),
      unnamedSeats: [2],
    });
    expect(paint).toHaveBeenCalledWith(
      expect.objectContaining({ title: "DAILY - 2026-12-25" }),
      "day",
    );
  });

  test("draws nothing that is not wanted, and no spin before the first", async () => {
    const { images, paint, animate } = setUp();
    expect(await images.board("plain", view, english)).toBeUndefined();
    expect(await images.board("night", view, english, undefined, "text")).toBeUndefined();
    expect(await images.spin("plain", view, english)).toBeUndefined();
    expect(await images.spin("night", viewOf(start("CAT")), english)).toBeUndefined();
    expect([paint.mock.calls, animate.mock.calls]).toEqual([[], []]);
  });

  test("a failure is logged, gives nothing, and is not remembered", async () => {
    const { images, paint, animate, warn } = setUp();
    paint.mockRejectedValueOnce(new Error("late"));
    animate.mockRejectedValueOnce(new Error("late"));
    expect(await images.board("night", view, english)).toBeUndefined();
    expect(await images.spin("night", view, english)).toBeUndefined();
    expect(warn).toHaveBeenCalledTimes(2);
    expect(await images.spin("night", view, english)).toEqual({
      gif: Buffer.of(0),
      altText: "A light runs round the wheel and stops on $500.",
    });
  });

  test("a spin is made once for each wheel, wedge, theme and caption", async () => {
    const { images, animate } = setUp();
    const spun = { ...view, wheel: [5000, 5000].map(wedgeOf), pointer: 0 };
    const spinAll = () => [
      images.spin("night", structuredClone(spun), english),
      images.spin("day", spun, english),
      images.spin("night", { ...spun, pointer: 1 }, english),
      images.spin("night", { ...spun, wheel: [5000, 100].map(wedgeOf) }, english),
      images.spin("night", spun, translatorFor("de")),
    ];
    await Promise.all([...spinAll(), ...spinAll()]);
    await Promise.all(spinAll());
    expect(animate).toHaveBeenCalledTimes(5);
  });

  test("evicts the least recently used spins beyond 16 MB", async () => {
    const { images, animate } = setUp(2 ** 22);
    const wheel = [1, 2, 3, 4, 5].map(wedgeOf);
    for (const pointer of [0, 1, 2, 3, 0, 4, 0, 1]) {
      await images.spin("night", { ...view, wheel, pointer }, english);
    }
    expect(animate).toHaveBeenCalledTimes(6);
  });
});
