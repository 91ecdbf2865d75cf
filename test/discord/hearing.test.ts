import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { GatewayStatus } from "../../src/discord/gateway-status.ts";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function openLine() {
  const line = { probe: vi.fn(), reconnect: vi.fn(), onChange: vi.fn() };
  const hearing = new GatewayStatus(line);
  hearing.opened();
  line.onChange.mockClear();
  return { hearing, ...line };
}

test("a newer frame is proof, with no probe", () => {
  const { hearing, probe } = openLine();
  const deadline = Date.now() + 500;
  vi.advanceTimersByTime(600);
  hearing.gotFrame();
  expect(hearing.hasHeardSince(deadline)).toBe(true);
  expect(probe).not.toHaveBeenCalled();
});

test("without one, the answer to a probe is", () => {
  const { hearing, probe } = openLine();
  vi.advanceTimersByTime(500);
  const deadline = Date.now();
  expect([hearing.hasHeardSince(deadline), hearing.hasHeardSince(deadline)]).toEqual([
    false,
    false,
  ]);
  expect(probe).toHaveBeenCalledOnce();
  hearing.gotAnswer();
  expect(hearing.hasHeardSince(deadline)).toBe(true);
});

test("what was held up proves nothing about the time that it was held", () => {
  const { hearing, probe } = openLine();
  vi.advanceTimersByTime(3000);
  expect(probe).toHaveBeenCalledOnce();
  const deadline = Date.now() + 1000;
  vi.advanceTimersByTime(2000);
  hearing.gotFrame();
  hearing.gotAnswer();
  expect(hearing.hasHeardSince(deadline)).toBe(false);
});

test("an unanswered probe means deafness after 3 seconds, and a new connection after 10", () => {
  const { hearing, onChange, reconnect } = openLine();
  const lastFrame = Date.now();
  vi.advanceTimersByTime(5900);
  expect(hearing.isHearing).toBe(true);
  vi.advanceTimersByTime(100);
  expect([hearing.isHearing, hearing.heardUntil]).toEqual([false, lastFrame]);
  vi.advanceTimersByTime(6900);
  expect(reconnect).not.toHaveBeenCalled();
  vi.advanceTimersByTime(60_000);
  expect([onChange.mock.calls.length, reconnect.mock.calls.length]).toEqual([1, 1]);
});

test("however often it is asked, it sends no more than 100 probes a minute", () => {
  const { hearing, probe } = openLine();
  for (let ms = 0; ms < 60_000; ms += 10) {
    vi.advanceTimersByTime(10);
    if (!hearing.hasHeardSince(Date.now())) hearing.gotAnswer();
  }
  expect(probe).toHaveBeenCalledTimes(100);
});
