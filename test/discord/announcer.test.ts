import { expect, it, vi } from "vitest";
import { Announcer } from "../../src/discord/delivery/announcer.ts";
import type { Channels } from "../../src/discord/delivery/channels.ts";
import { InFlight } from "../../src/support/in-flight.ts";
import { createLog } from "../../src/support/log.ts";
import { DAY, MINUTE } from "../../src/support/time.ts";
import { from, openServices, place, WRONG } from "../games/races.ts";

/** A game whose first board has just failed to reach Discord, which is down. */
async function duringOutage() {
  const { games, start, timekeeper } = await openServices();
  timekeeper.stop();
  const send = vi.fn<Channels["send"]>().mockRejectedValue(new Error("503"));
  const announcer = new Announcer({
    channels: { send, edit: async () => {} },
    pictures: async () => undefined,
    inFlight: new InFlight(() => {}),
    log: createLog("silent"),
    onChannelGone() {},
    onPinged() {},
  });
  await announcer.announce(await start());
  return { games, announcer, send };
}

it("posts only the newest board when Discord is back after minutes", async () => {
  const { games, announcer, send } = await duringOutage();
  await announcer.announce(await games.move(from("Ann"), WRONG));
  await vi.advanceTimersByTimeAsync(5 * MINUTE);
  expect(announcer.isUpToDate(place.channelId)).toBe(false);

  send.mockClear().mockResolvedValue("3");
  await vi.advanceTimersByTimeAsync(DAY);
  expect(send.mock.calls.map(([, post]) => post.ping)).toEqual(["Bob"]);
  expect(announcer.isUpToDate(place.channelId)).toBe(true);
});

it("tries a board a few times under one nonce, then gives up", async () => {
  const { send } = await duringOutage();
  await vi.advanceTimersByTimeAsync(DAY);
  expect(send).toHaveBeenCalledTimes(9);
  expect(new Set(send.mock.calls.map(([, , nonce]) => nonce)).size).toBe(1);
});

it("stops trying once the channel has been deleted", async () => {
  const { announcer, send } = await duringOutage();
  announcer.forget([place]);
  await vi.advanceTimersByTimeAsync(DAY);
  expect(send).toHaveBeenCalledOnce();
});
