import { expect, onTestFinished, test, vi } from "vitest";
import { SECOND } from "../../src/support/time.ts";
import { mockedBot, PHRASE } from "./mocked-bot.ts";

test("a burst of answers edits the board at most once a second, and ends on the full count", async () => {
  const { ann, bot, member, board } = await mockedBot();
  await ann.command("wof start", { mode: "crowd" });
  await bot.inFlight.settled();
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "Date"] });
  onTestFinished(() => void vi.useRealTimers());
  const shown = vi.spyOn(bot.matches, "markDelivered");
  const editedAt: number[] = [];
  shown.mockImplementation(() => void editedAt.push(Date.now()));

  for (let at = 0; at < 50; at++) {
    await member(`Player ${at}`).command("solve", { answer: PHRASE });
    await vi.advanceTimersByTimeAsync(100);
  }
  await vi.advanceTimersByTimeAsync(2 * SECOND);

  const gaps = editedAt.slice(1).map((instant, at) => instant - (editedAt[at] ?? 0));
  expect(gaps.length).toBeGreaterThanOrEqual(3);
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(SECOND);
  expect(board()?.content).toContain("SOLVERS: 50");
});
