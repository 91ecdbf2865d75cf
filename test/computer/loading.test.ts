import { readFile } from "node:fs/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { dictionaryOf } from "../../src/computer/words/dictionary.ts";
import type { Language } from "../../src/engine/vocabulary.ts";

vi.mock("node:fs/promises", async (original) => {
  const fs = await original<typeof import("node:fs/promises")>();
  return { ...fs, readFile: vi.fn(fs.readFile) };
});

/** The ends of the paths that are read to load a language. */
async function filesReadFor(language: Language) {
  const { mock } = vi.mocked(readFile).mockClear();
  await dictionaryOf(language);
  return mock.calls.map(([path]) => `${path}`.split(/[\\/]/).slice(-2).join("/"));
}

test("a language reads its own tables, once, and no puzzles", async () => {
  expect(await filesReadFor("es")).toEqual(["words/es.gz", "profanity/es.json"]);
  expect(await filesReadFor("es")).toEqual([]);
});

test("a load that fails is tried again", async () => {
  vi.mocked(readFile).mockRejectedValueOnce(new Error("EMFILE"));
  await expect(dictionaryOf("de")).rejects.toThrow("EMFILE");
  expect(await filesReadFor("de")).toContain("words/de.gz");
});

test("languages in use stay loaded, and of the others only the latest few", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  for (const language of ["de", "it", "fr", "pt", "es"] as const) await dictionaryOf(language);
  expect(await filesReadFor("de")).toEqual([]);

  vi.advanceTimersByTime(61_000);
  expect(await filesReadFor("es")).toEqual([]);
  expect(await filesReadFor("pt")).toEqual([]);
  expect(await filesReadFor("it")).toContain("words/it.gz");
});
