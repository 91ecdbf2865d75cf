import { AsyncLocalStorage } from "node:async_hooks";
import type { InProcessBot } from "./in-process-bot.ts";

/** The bot whose code is running now. It is undefined in the test's code and the stand-in's. */
export const currentBot = new AsyncLocalStorage<InProcessBot | undefined>();
