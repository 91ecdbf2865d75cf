import { setTimeout as sleep } from "node:timers/promises";
import type { StandIn } from "../stand-in/index.ts";
import type { Puzzles } from "./puzzles.ts";
import type { Recorder } from "./recorder.ts";
import type { Timeline } from "./timeline.ts";

/** What all the channels of a run share. */
export interface Context {
  discord: StandIn;
  timeline: Timeline;
  recorder: Recorder;
  puzzles: Puzzles;
  /** While finishing, members play to win and start nothing. */
  phase: "playing" | "finishing" | "over";
  /** Members send nothing, as while the bot restarts. */
  isOnHold: boolean;
  /** The mean pause between a group's actions. */
  pauseMs: number;
}

/** Each channel checks at its own moments, so they do not all resume at once. */
export async function waitWhileOnHold(context: Context) {
  while (context.isOnHold && context.phase !== "over") await sleep(context.pauseMs);
}
