import { afterEach, describe, expect, test, vi } from "vitest";
import { BoardImages } from "../../src/discord/images/board-images.ts";
import render from "../../src/discord/images/render-worker.ts";
import { ImageRenderer } from "../../src/discord/images/renderer.ts";
import { viewOf } from "../../src/engine/view.ts";
import { wedgeOf } from "../../src/engine/vocabulary.ts";
import { boardModelOf } from "../../src/format/picture/board-model.ts";
import { drawBoard } from "../../src/format/picture/draw.ts";
import { THEME_NAMED } from "../../src/format/picture/theme.ts";
import { translatorFor } from "../../src/language/translator.ts";
import { WorkerThread } from "../../src/support/worker-thread.ts";
import { call, english, IN_NO_FONT, start } from "./picture-games.ts";

const view = viewOf(call(start("CAT"), "T"));
const model = boardModelOf(view, english);

describe("ImageRenderer", () => {
  afterEach(() => {
    vi.useRealTimers();
    vi.restoreAllMocks();
  });

  test("draws on its thread, and carries on after a failure or a stop", async () => {
    // A busy machine must not trip the deadline.
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"], now: Date.now() + 600_000 });
    const renderer = new ImageRenderer();
    const expected = drawBoard(model, THEME_NAMED.night).png;
    await expect(renderer.paint({ ...model, tiles: [IN_NO_FONT] }, "night")).rejects.toThrow(
      "font lacks",
    );
    expect(Buffer.compare((await renderer.paint(model, "night")).png, expected)).toBe(0);

    const cutShort = Promise.allSettled([
      renderer.paint(model, "night"),
      renderer.paint(model, "night"),
    ]);
    await renderer.stop();
    expect((await cutShort).map(({ status }) => status)).toEqual(["rejected", "rejected"]);
    expect(Buffer.compare((await renderer.paint(model, "night")).png, expected)).toBe(0);
    await renderer.stop();
  });

  test("gives up after 1.5 seconds, and refuses at once when the queue is full", async () => {
    vi.useFakeTimers();
    const renderer = new ImageRenderer();
    const failures: string[] = [];
    for (let job = 0; job < 72; job += 1) {
      renderer.paint(model, "night").catch((error) => failures.push(error.message));
    }
    await vi.advanceTimersByTimeAsync(1499);
    expect(failures).toEqual(Array(7).fill("Too many pictures are waiting to be drawn."));
    await vi.advanceTimersByTimeAsync(1);
    expect(failures.slice(7)).toEqual(Array(65).fill("The picture was not drawn within 1500 ms."));
    await renderer.stop();
  });

  test("skips a job that nobody waits for any more", () => {
    expect(() => render({ model, theme: "night", expiresAt: Date.now() })).toThrow("too long");
  });

  test("aborts a job, which replaces its thread, only when it has been stuck for 15 s", async () => {
    vi.useFakeTimers();
    const timeout = vi.spyOn(AbortSignal, "timeout");
    const run = vi.spyOn(WorkerThread.prototype, "run").mockReturnValue(new Promise(() => {}));
    const late = expect(new ImageRenderer().paint(model, "night")).rejects.toThrow("not drawn");
    await vi.runAllTimersAsync();
    await late;
    expect(timeout.mock.calls).toEqual([[15_000]]);
    expect(run.mock.calls[0]?.[1]?.signal).toBe(timeout.mock.results[0]?.value);
    expect(run.mock.calls[0]?.[1]?.signal.aborted).toBe(false);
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
