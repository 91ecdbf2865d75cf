// Loaded into a bot with --import, so that a test can move the bot's clock forward.
import { getEnvironmentData, isMainThread, setEnvironmentData } from "node:worker_threads";

// Shared memory keeps worker threads on the same time as the main one.
const offset = getEnvironmentData("clockOffset") ?? new Float64Array(new SharedArrayBuffer(8));

if (isMainThread) {
  offset[0] = Number(process.env.STAND_IN_CLOCK_OFFSET);
  setEnvironmentData("clockOffset", offset);
  process.on("message", ({ clockOffset }) => {
    offset[0] = clockOffset;
    process.send({ clockOffset });
  });
  // A bot must not outlive its test, nor be kept alive by the channel to it.
  process.on("disconnect", () => process.exit(1));
  process.channel?.unref();
}

const realNow = Date.now;
Date.now = () => realNow() + offset[0];
globalThis.Date = new Proxy(Date, {
  construct: (target, given, newTarget) =>
    Reflect.construct(target, given.length > 0 ? given : [Date.now()], newTarget),
});
