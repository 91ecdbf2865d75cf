import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { GatewayStatus } from "../../src/discord/gateway/status.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function open() {
  const connection = { sendHeartbeat: vi.fn(), reconnect: vi.fn(), onChange: vi.fn() };
  const status = new GatewayStatus(connection);
  status.opened();
  connection.onChange.mockClear();
  return { status, ...connection };
}

test("an idle connection sends no heartbeat beyond those that Discord asks for", () => {
  const { status, sendHeartbeat } = open();
  for (let beat = 0; beat < 100; beat++) {
    vi.advanceTimersByTime(41_250);
    status.receivedAck();
  }
  expect(sendHeartbeat).not.toHaveBeenCalled();
  expect(status.isUp).toBe(true);
});

test("a frame newer than a deadline is proof enough, with no probe", () => {
  const { status, sendHeartbeat } = open();
  const deadline = Date.now() + 500;
  vi.advanceTimersByTime(600);
  status.receivedFrame();
  expect(status.hasReceivedUntil(deadline)).toBe(true);
  expect(sendHeartbeat).not.toHaveBeenCalled();
});

test("without such a frame, one probe is sent and its answer is the proof", () => {
  const { status, sendHeartbeat } = open();
  vi.advanceTimersByTime(500);
  const deadline = Date.now();
  expect(status.hasReceivedUntil(deadline)).toBe(false);
  expect(status.hasReceivedUntil(deadline)).toBe(false);
  expect(sendHeartbeat).toHaveBeenCalledOnce();
  status.receivedAck();
  expect(status.hasReceivedUntil(deadline)).toBe(true);
});

test("what was held up proves nothing about the time that it was held", () => {
  const { status, sendHeartbeat } = open();
  vi.advanceTimersByTime(45_000);
  expect(sendHeartbeat).toHaveBeenCalledOnce();
  const deadline = Date.now() + 1000;
  vi.advanceTimersByTime(2000);
  status.receivedFrame();
  status.receivedAck();
  expect(status.hasReceivedUntil(deadline)).toBe(false);
});

test("a probe with no answer means down after 3 seconds, and a new connection after 10", () => {
  const { status, onChange, reconnect } = open();
  const lastFrame = Date.now();
  vi.advanceTimersByTime(45_000 + 2900);
  expect(status.isUp).toBe(true);
  vi.advanceTimersByTime(100);
  expect([status.isUp, status.receivedUntil]).toEqual([false, lastFrame]);
  vi.advanceTimersByTime(6900);
  expect(reconnect).not.toHaveBeenCalled();
  vi.advanceTimersByTime(60_000);
  expect([onChange.mock.calls.length, reconnect.mock.calls.length]).toEqual([1, 1]);
});

test.each([0, 60_000, -60_000])(
  "a late interaction is reported as an outage, on a machine whose clock is off by %i ms",
  (errorMs) => {
    const { status, onChange } = open();
    const changes: unknown[] = [];
    onChange.mockImplementation(() => changes.push([status.isUp, status.receivedUntil]));
    for (const delayMs of [50, 2000, 50])
      status.receivedInteraction(Date.now() - delayMs - errorMs);
    expect(changes).toEqual([]);

    const lastFrame = Date.now();
    vi.advanceTimersByTime(15_000);
    status.receivedInteraction(Date.now() - 10_000 - errorMs);
    expect(changes).toEqual([
      [false, lastFrame],
      [true, lastFrame],
    ]);
  },
);

test("however often it is asked, it sends no more than 100 probes a minute", () => {
  const { status, sendHeartbeat } = open();
  for (let ms = 0; ms < 60_000; ms += 10) {
    vi.advanceTimersByTime(10);
    if (!status.hasReceivedUntil(Date.now())) status.receivedAck();
  }
  expect(sendHeartbeat).toHaveBeenCalledTimes(100);
});
