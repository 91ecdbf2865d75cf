import { expect, test, vi } from "vitest";
import type { WedgeCode } from "../../src/engine/vocabulary.ts";
import { PHRASE, withClocks } from "./mocked-bot.ts";

/** Computers here spin and then miss, which passes the turn as fast as it can be passed. */
async function withComputers(wheel: WedgeCode[] = [500]) {
  const mocked = await withClocks({ wheel });
  mocked.decide.mockImplementation(async ({ view }) =>
    view.phase.kind === "letter" ? { type: "letter", letter: "X" } : { type: "spin" },
  );
  return mocked;
}

test.each([500, "LOSE_TURN"] as const)(
  "seven computers that spin %s make at most five writes in any five seconds",
  async (wedge) => {
    const { ann, messages, board, channels } = await withComputers([wedge]);
    await ann.command("wof start", { computers: 7 });
    const { mock } = await (await ann.press("1 Solve")).submit("no idea");
    const byToken = [vi.spyOn(mock.rest, "post"), vi.spyOn(mock.rest, "patch")];
    const writes = () => [...byToken, channels.send, channels.edit].flatMap((it) => it.mock.calls);
    const counts = [0];
    for (let tenth = 0; tenth < 300; tenth++) {
      await vi.advanceTimersByTimeAsync(100);
      counts.push(writes().length);
    }
    expect(Math.max(...counts.map((count, at) => count - (counts[at - 50] ?? 0)))).toBe(5);
    // The only person is watching, so her turn gets a new message but no ping.
    expect(channels.send.mock.calls.map(([, post]) => post.pings ?? [])).toEqual([[]]);
    expect(messages).toHaveLength(3);
    expect(board()?.content).toContain("> Ann");
  },
);

test("their moves come over a second apart, and they are told nothing secret", async () => {
  const { ann, board, decide } = await withComputers();
  await ann.command("wof start", { computers: 2 });
  await ann.command("solve", { answer: "no idea" });
  for (const news of ["Chip (CPU) spun", "Chip (CPU) called", "Dot (CPU) spun"]) {
    await vi.advanceTimersByTimeAsync(1000);
    expect(board()?.content).not.toContain(news);
    await vi.advanceTimersByTimeAsync(500);
    expect(board()?.content).toContain(news);
  }
  expect(JSON.stringify(decide.mock.calls)).not.toContain(PHRASE);
});

test.each(["wof leave", "wof forget", "nothing"])(
  "they do not play on once the last person has done %s",
  async (line) => {
    const { ann, bot, board, decide } = await withComputers();
    await ann.command("wof start", { computers: 2 });
    await ann.command("solve", { answer: "no idea" });
    await vi.advanceTimersByTimeAsync(2000);
    if (line === "wof forget") await ann.forget();
    else if (line !== "nothing") await ann.command(line);
    await vi.advanceTimersByTimeAsync(16 * 60_000);
    expect(decide).toHaveBeenCalledTimes(line === "nothing" ? 4 : 1);
    expect(board()?.content).toContain(`The answer was **${PHRASE}**`);
    expect(bot.repository.size).toBe(0);
  },
);
