import { expect, test } from "vitest";
import { openCopy } from "./copies.ts";
import { CHANNELS, from, SERVER } from "./scenario.ts";

test("an attempt begun under 1.0.0 is English and has no bonus, unlike a new one that day", async () => {
  const { daily, settings } = await openCopy("1.0.0.sqlite");
  settings.noteLocale(SERVER, "es-ES");

  async function scoreOf(name: string) {
    const request = from(name, CHANNELS.spare);
    const { id: gameId, revision, game } = (await daily.open(request)).attempt;
    expect(game.language).toBe("en");
    const answer = game.puzzle.phrase;
    await daily.move({ ...request, expected: { gameId, revision } }, { type: "solve", answer });
    return (await daily.summary(SERVER)).best.find((best) => best.name === name)?.score;
  }
  expect(await scoreOf("Bob")).toBe(0);
  expect(await scoreOf("Dan")).toBeGreaterThan(0);
});
