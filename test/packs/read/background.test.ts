import { expect, test } from "vitest";
import { readInBackground } from "../../../src/packs/read/background.ts";
import { readPuzzles, readWheel } from "../../../src/packs/read/index.ts";
import { file } from "./files.ts";

test("files read together on a worker give what the main thread would", async () => {
  const pack = file(Array.from({ length: 12_000 }, (_, index) => `word ${index}:a`).join("\n"));
  const [wheel, bad] = [file("500\nbankrupt"), file("3\na:b")];
  const readings = await Promise.all([
    readInBackground("puzzles", pack, { swap: true }),
    readInBackground("puzzles", bad),
    readInBackground("wheel", wheel),
  ]);
  expect(readings.map(({ ok }) => ok)).toEqual([true, false, true]);
  expect(readings).toEqual([
    await readPuzzles(pack, { swap: true }),
    await readPuzzles(bad),
    await readWheel(wheel),
  ]);
});
