import { expect, it, onTestFinished, vi } from "vitest";
import { DAY, HOUR, MINUTE } from "../../src/support/time.ts";
import { mockedBot } from "../commands/mocked-bot.ts";

const down = () => Promise.reject(new Error("503"));

/** A game whose turn has just passed to Bob, while Discord is down. */
async function duringOutage() {
  const mocked = await mockedBot();
  const { bot, channels, ann, startClassic } = mocked;
  vi.useFakeTimers({ toFake: ["setInterval", "setTimeout", "clearTimeout", "Date"] });
  onTestFinished(() => void vi.useRealTimers());
  bot.scheduler.setReachable("server", true);
  bot.scheduler.start();
  const { mock } = await startClassic();
  Object.assign(mock.rest, { post: down, patch: down });
  channels.send.mockImplementation(down);
  const request = { id: "miss", place: { scopeId: "server", channelId: "channel" } };
  const member = { id: ann.id, name: "Ann", level: null };
  const move = { type: "solve", answer: "no" } as const;
  await bot.matches.dispatch({ ...request, member, type: "move", move });
  await bot.inFlight.settled();
  const skip = async (ms: number) => {
    vi.setSystemTime(Date.now() + ms);
    await vi.advanceTimersByTimeAsync(200);
  };
  return { ...mocked, skip };
}

it("keeps trying a board under one nonce, and pings once when Discord is back", async () => {
  const { channels, skip, bot } = await duringOutage();
  for (let minute = 0; minute < 30; minute++) await skip(MINUTE);
  expect(channels.send).toHaveBeenCalledTimes(31);
  expect(new Set(channels.send.mock.calls.map(([, , nonce]) => nonce)).size).toBe(1);

  channels.send.mockClear().mockResolvedValue("999999");
  await skip(MINUTE);
  await skip(MINUTE);
  expect(channels.send.mock.calls.map(([, post]) => post.pings)).toEqual([["bob"]]);
  expect(bot.repository.peek("channel")?.match.game?.turn).toBe(1);
});

it("frees the channel of a game that cannot be shown for a day, and counts nobody", async () => {
  const { bot, store, skip } = await duringOutage();
  for (let hour = 0; hour < 23; hour++) await skip(HOUR);
  expect(bot.repository.size).toBe(1);
  await skip(HOUR);
  expect(bot.repository.size).toBe(0);
  await skip(DAY);
  const kinds = (await store.list({})).map(({ kind }) => kind);
  expect(kinds.filter((kind) => ["game", "result", "member"].includes(kind))).toEqual([]);
});

it("stops trying once the channel has been deleted", async () => {
  const { bot, channels, skip } = await duringOutage();
  await bot.matches.forgetChannel({ scopeId: "server", channelId: "channel" });
  await skip(HOUR);
  expect(channels.send).toHaveBeenCalledOnce();
});
