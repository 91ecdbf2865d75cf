import { setImmediate } from "node:timers/promises";
import { expect, it, vi } from "vitest";
import { InFlight } from "../../src/support/in-flight.ts";
import { gate } from "./gate.ts";

it("waits for work that other work adds, and reports failures without throwing", async () => {
  const [onError, onSettled] = [vi.fn(), vi.fn()];
  const inFlight = new InFlight(onError);
  const { passed, open } = gate();
  const failure = new Error("failed");
  inFlight.add(Promise.reject(failure));
  inFlight.add(Promise.resolve().then(() => inFlight.add(passed)));
  const settling = inFlight.settled().then(onSettled);

  await setImmediate();
  expect(onSettled).not.toHaveBeenCalled();
  open();
  await settling;
  expect(onError.mock.calls).toEqual([[failure]]);
});
