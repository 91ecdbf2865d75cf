import { execFileSync } from "node:child_process";
import { afterEach, describe, expect, test, vi } from "vitest";
import { BoardImages } from "../../src/discord/images/board-images.ts";
import { ImageRenderer } from "../../src/discord/images/renderer.ts";
import { viewOf } from "../../src/engine/view.ts";
import { wedgeOf } from "../../src/engine/vocabulary.ts";
import { boardModelOf, ringOf } from "../../src/format/picture/board-model.ts";
import { drawBoard } from "../../src/format/picture/draw.ts";
import { THEME_NAMED } from "../../src/format/picture/theme.ts";
import { translatorFor } from "../../src/language/translator.ts";
import { call, english, IN_NO_FONT, start } from "./picture-games.ts";

const view = viewOf(call(start("CAT"), "T"));
const tableau = boardModelOf(view, english);

describe("the painter", () => {
  afterEach(() => vi.useRealTimers());

  function stalledThread() {
    const pending: { resolve(picture: unknown): void; reject(error: Error): void }[] = [];
    const ask = vi.fn(
      () => new Promise<never>((resolve, reject) => pending.push({ resolve, reject })),
    );
    const stop = vi.fn(async () => pending.at(-1)?.reject(new Error("The thread was stopped.")));
    return { pending, ask, stop };
  }

  test("draws on its thread, and carries on after a failure or a stop", async () => {
    // A busy machine must not trip the deadline.
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    const renderer = new ImageRenderer();
    const expected = drawBoard(tableau, THEME_NAMED.night).png;
    await expect(renderer.paint({ ...tableau, tiles: [IN_NO_FONT] }, "night")).rejects.toThrow(
      "font lacks",
    );
    expect(Buffer.compare((await renderer.paint(tableau, "night")).png, expected)).toBe(0);

    const cutShort = Promise.allSettled([
      renderer.paint(tableau, "night"),
      renderer.paint(tableau, "night"),
    ]);
    await renderer.stop();
    expect((await cutShort).map(({ status }) => status)).toEqual(["rejected", "rejected"]);
    expect(Buffer.compare((await renderer.paint(tableau, "night")).png, expected)).toBe(0);
    await renderer.stop();
  });

  test("gives up after 1.5 seconds, and skips what nobody waits for any more", async () => {
    vi.useFakeTimers();
    const thread = stalledThread();
    const renderer = new ImageRenderer(thread);
    const failures: string[] = [];
    for (let order = 0; order < 40; order += 1) {
      renderer.paint(tableau, "night").catch((error) => failures.push(error.message));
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
    const renderer = new ImageRenderer(thread);
    const late = expect(renderer.paint(tableau, "night")).rejects.toThrow("not drawn");
    await vi.runAllTimersAsync();
    await late;
    expect(thread.stop).toHaveBeenCalledTimes(1);
    const next = renderer.paint(tableau, "night");
    thread.pending[1]?.resolve(Uint8Array.of(1));
    expect(await next).toEqual(Uint8Array.of(1));
  });

  test("a board does not wait for a spin", async () => {
    const [boards, spins] = [stalledThread(), stalledThread()];
    const renderer = new ImageRenderer(boards, spins);
    const spin = expect(renderer.animate(ringOf(view, english), "day")).rejects.toThrow("stopped");
    const board = renderer.paint(tableau, "day");
    boards.pending[0]?.resolve("drawn");
    expect(await board).toBe("drawn");
    await renderer.stop();
    await spin;
  });

  test("neither it nor the gallery loads the canvas", () => {
    const loadsCanvas = (...modules: string[]) => {
      const script = `${modules.map((path) => `import "./dist/src/${path}.js";`).join("")}
        import { createRequire } from "node:module";
        console.log(Object.keys(createRequire(process.cwd() + "/").cache).join());`;
      const loaded = execFileSync(process.execPath, ["--input-type=module", "-e", script]);
      return loaded.includes("@napi-rs");
    };
    expect(loadsCanvas("discord/images/renderer", "discord/images/board-images")).toBe(false);
    expect(loadsCanvas("format/picture/draw")).toBe(true);
  });
});

describe("the gallery", () => {
  /** A server's id is its theme, or "plain" for one that wants no pictures. */
  function openGallery(gifBytes = 1) {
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
    const { images, paint } = openGallery();
    expect(await images.board("day", view, english, "DAILY - 2026-12-25")).toEqual({
      png: Buffer.of(1),
      altText: expect.stringMatching(/^DAILY - 2026-12-25\. Puzzle of 1 word/),
      unnamedSeats: [2],
    });
    expect(paint).toHaveBeenCalledWith(
      expect.objectContaining({ title: "DAILY - 2026-12-25" }),
      "day",
    );
  });

  test("draws nothing that is not wanted, and no spin before the first", async () => {
    const { images, paint, animate } = openGallery();
    expect(await images.board("plain", view, english)).toBeUndefined();
    expect(await images.spin("plain", view, english)).toBeUndefined();
    expect(await images.spin("night", viewOf(start("CAT")), english)).toBeUndefined();
    expect([paint.mock.calls, animate.mock.calls]).toEqual([[], []]);
  });

  test("a failure is logged, gives nothing, and is not remembered", async () => {
    const { images, paint, animate, warn } = openGallery();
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
    const { images, animate } = openGallery();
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

  test("the spins least lately seen make way once there are 16 MB", async () => {
    const { images, animate } = openGallery(2 ** 22);
    const wheel = [1, 2, 3, 4, 5].map(wedgeOf);
    for (const pointer of [0, 1, 2, 3, 0, 4, 0, 1]) {
      await images.spin("night", { ...view, wheel, pointer }, english);
    }
    expect(animate).toHaveBeenCalledTimes(6);
  });
});
