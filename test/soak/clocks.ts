import { personToMove } from "../../src/engine/seats.ts";
import { GIVE_WAY_MS } from "../../src/games/matches/clock.ts";
import { TURN_SECONDS } from "../../src/games/server/settings.ts";
import { SECOND } from "../../src/support/time.ts";
import { breach, type State } from "./history.ts";
import { isAside } from "./replay.ts";
import type { Moment, Timeline } from "./timeline.ts";
import type { Sent } from "./witness.ts";

/** For the two processes' readings of the time, which are not taken at the same instant. */
const LEEWAY_MS = 100;

interface Known {
  sent: Sent[];
  firstShown: Map<State, Moment>;
  timeline: Timeline;
  absence: Moment | undefined;
}

/**
 * The rule for clocks. Nothing happens unasked until what it follows has been shown, and a person
 * is timed out only once they have had their whole time since, while the bot could hear them.
 */
export function checkClocks(states: State[], { sent, firstShown, timeline, absence }: Known) {
  return states.flatMap((state) => {
    const { before, at } = state;
    if (!before || state.saved.requestId !== null) return [];
    const wait = waitUpTo(before);
    const shown = wait.flatMap((it) => firstShown.get(it) ?? []).filter((it) => it.at <= at);
    const who = isWaitingForPerson(before) ? "A person's clock" : "A computer or a beat";
    if (shown.length === 0) return [breach(`${who} ran on a board that was not shown`, state)];
    if (!isWaitingForPerson(before)) return [];

    const sinceMs = Math.min(...shown.map(({ heardMs }) => heardMs));
    const hadMs = timeline.heardBy(at) - sinceMs;
    const isStarting = (it: Sent) =>
      it.intent.type === "start" && it.sentAt <= at && at <= it.settledAt;
    const givesWay = isIdleEnding(state) && sent.some(isStarting);
    const periodMs = Math.max(before.saved.clock?.periodMs ?? 0, TURN_SECONDS.shortest * SECOND);
    const owedMs = givesWay ? GIVE_WAY_MS : periodMs;
    if (hadMs + LEEWAY_MS < owedMs) {
      return [breach("A person did not have their whole time", state, { hadMs, owedMs })];
    }
    // No party is idle for long at any other time, so its game was stuck.
    const wasAway = absence && sinceMs <= absence.heardMs + GIVE_WAY_MS;
    return isIdleEnding(state) && !wasAway && !givesWay ? [breach("A game was stuck", state)] : [];
  });
}

export function isTimeOut({ saved, before }: State) {
  return saved.requestId === null && !!before && isWaitingForPerson(before);
}

export function isIdleEnding({ events }: State) {
  return events.some((event) => event.type === "ended" && event.ending === "idle");
}

function isWaitingForPerson({ saved: { game } }: State) {
  return !game || !!personToMove(game) || (game.phase.kind === "between" && game.phase.asks);
}

/** The states, back from `last`, through which the game has been waiting for the same thing. */
function waitUpTo(last: State) {
  const wait = [last];
  for (let state = last; state.before && keepsWaiting(state.before, state); state = state.before) {
    wait.push(state.before);
  }
  return wait;
}

function keepsWaiting({ saved: before }: State, { saved: after, events }: State) {
  if (!before.game || !after.game) return !after.game;
  if (before.clock?.periodMs !== after.clock?.periodMs) return false;
  const isAnotherTry = [before, after].every(({ game }) => game?.phase.kind === "bonusSolve");
  // With no events, someone has looked at the vowels, or a beat had nothing to uncover.
  const isPrivate = events.length === 0 || events[0]?.type === "answered";
  return isAnotherTry || isPrivate || isAside(before.game, events, after.game);
}
