import { IDLE_BEFORE_REPLACING_MS } from "../../src/games/matches/clock.ts";
import { TURN_SECONDS } from "../../src/games/server/settings.ts";
import { SECOND } from "../../src/support/time.ts";
import { type State, violation } from "./history.ts";
import type { Sent } from "./recorder.ts";
import type { Moment, Timeline } from "./timeline.ts";

/** For the two processes' readings of the time, which are not taken at the same instant. */
const LEEWAY_MS = 100;

interface Known {
  sent: Sent[];
  firstShown: Map<State, Moment>;
  timeline: Timeline;
  absence: Moment | undefined;
}

/**
 * No clock or computer moves until the board before it has been shown. A person is timed out only
 * after their whole time since then, counting only time in which the gateway worked.
 */
export function checkClocks(states: State[], { sent, firstShown, timeline, absence }: Known) {
  return states.flatMap((state) => {
    const { before, at } = state;
    if (!before || state.saved.requestId !== null || state.type === "remind") return [];
    const wait = waitUpTo(before);
    const shown = wait.flatMap((it) => firstShown.get(it) ?? []).filter((it) => it.at <= at);
    const who = isWaitingForPerson(before) ? "A person's clock" : "A computer or a reveal";
    if (shown.length === 0) return [violation(`${who} ran on a board that was not shown`, state)];
    if (!isWaitingForPerson(before)) return [];

    const sinceMs = Math.min(...shown.map(({ connectedMs }) => connectedMs));
    const hadMs = timeline.connectedMsAt(at) - sinceMs;
    const isStarting = (it: Sent) =>
      it.intent.type === "start" && it.sentAt <= at && at <= it.settledAt;
    const givesWay = state.type === "end" && sent.some(isStarting);
    const periodMs = Math.max(before.saved.clock?.periodMs ?? 0, TURN_SECONDS.shortest * SECOND);
    const owedMs = givesWay ? IDLE_BEFORE_REPLACING_MS : periodMs;
    if (hadMs + LEEWAY_MS < owedMs) {
      return [violation("A person did not have their whole time", state, { hadMs, owedMs })];
    }
    // No group is idle for long at any other time, so its game was stuck.
    const wasAway = absence && sinceMs <= absence.connectedMs + IDLE_BEFORE_REPLACING_MS;
    return isIdleEnding(state) && !wasAway ? [violation("A game was stuck", state)] : [];
  });
}

export function isTimeOut({ type, before }: State) {
  return type === "timeUp" && !!before && isWaitingForPerson(before);
}

export function isIdleEnding({ events }: State) {
  return events.some((event) => event.type === "ended" && event.ending === "idle");
}

function isWaitingForPerson({ saved: { clock } }: State) {
  return clock?.kind === "deadline" || clock?.kind === "idle";
}

/** The states, back from `last`, through which the game has been waiting for the same thing. */
function waitUpTo(last: State) {
  const wait = [last];
  for (let state = last; state.before && keepsWaiting(state.before, state); state = state.before) {
    wait.push(state.before);
  }
  return wait;
}

function keepsWaiting(before: State, { saved, keepsClock, display = "blocking" }: State) {
  const isSameClock = before.saved.clock?.periodMs === saved.clock?.periodMs;
  return isSameClock && (keepsClock || display !== "blocking");
}
