import type { GameEvent } from "../../src/engine/actions.ts";
import { LEAGUES } from "../../src/games/standings/stats.ts";
import { isIdleEnding, isTimeOut } from "./clocks.ts";
import type { FaultInjector } from "./faults.ts";
import type { State } from "./history.ts";
import { PLAYED_LANGUAGES } from "./puzzles.ts";
import type { Evidence, Recorder } from "./recorder.ts";
import { hostIdOf } from "./replay.ts";
import type { Moment } from "./timeline.ts";

const LONGEST_EXAMPLE = 6000;

export type Figures = Record<string, number>;

export interface Outcome {
  violations: string[];
  /** Those with the same name are added up. */
  figures: Figures[];
}

export function report({ violations, figures }: Outcome) {
  const totals: Figures = {};
  for (const [name, figure] of figures.flatMap(Object.entries)) {
    totals[name] = (totals[name] ?? 0) + figure;
  }
  const lines = Object.entries({ ...totals, Violations: violations.length }).map(
    ([name, figure]) => `  ${name.padEnd(40)}${figure.toLocaleString("en").padStart(8)}`,
  );
  const byKind = new Map<string, { first: string; count: number }>();
  for (const violation of violations) {
    const [kind = "", ...details] = violation.split("\n");
    const { first = details.join("\n"), count = 0 } = byKind.get(kind) ?? {};
    byKind.set(kind, { first, count: count + 1 });
  }
  for (const [kind, { first, count }] of byKind) {
    lines.push("", `VIOLATION: ${kind} (${count})`, first.slice(0, LONGEST_EXAMPLE));
  }
  return lines.join("\n");
}

export function figuresOfFaults(
  { mistakes, unconfirmed, late }: Recorder,
  faults: FaultInjector,
): Figures {
  return {
    "Double taps": mistakes.doubleTap,
    "Stale presses": mistakes.stalePress,
    "Moves by strangers or out of turn": mistakes.stranger,
    "Events delivered twice": mistakes.duplicate,
    "Requests failed or delayed": faults.failedRequests,
    ...faults.counts,
    'Answers of "not confirmed"': unconfirmed,
    "Answers over 3 s, within --deadline-ms": late,
    "Kills of the bot": faults.kills.length,
    "Moves in flight at the kills": faults.kills.reduce((sum, it) => sum + it.movesInFlight, 0),
  };
}

interface Channel extends Evidence {
  states: State[];
  firstShown: Map<State, Moment>;
  kills: { at: number }[];
}

export function figuresOfChannel({ states, sent, seen, firstShown, kills }: Channel): Figures {
  const caught = new Set(
    kills.flatMap(({ at }) => {
      const state = states.findLast((it) => it.at <= at);
      const isSeen = state && (firstShown.get(state)?.at ?? Infinity) <= at;
      return state && !isSeen && (state.display ?? "blocking") === "blocking" ? [state] : [];
    }),
  );
  const withEvent = (wanted: GameEvent["type"]) =>
    count(states, ({ events }) => events.some(({ type }) => type === wanted));
  const finished = states.filter(({ isOver, saved }) => isOver && saved.game);
  const inLeague = (league: string) =>
    count(finished, ({ isDaily, saved }) => (isDaily ? "daily" : saved.game?.mode) === league);
  const inLanguage = (language: string) =>
    count(finished, ({ saved }) => saved.game?.language === language);
  return {
    "Moves saved but not shown at the kills": caught.size,
    "  that ended a game": count([...caught], ({ isOver }) => isOver),
    Channels: 1,
    Interactions: sent.length,
    "Moves saved and replayed": states.length,
    "  by a clock or a computer": count(states, ({ saved }) => saved.requestId === null),
    "  time-outs of a person": count(states, isTimeOut),
    "  Crowd answers": withEvent("answered"),
    "  puzzles of Together scored": withEvent("puzzleScored"),
    "  pauses": count(states, ({ type }) => type === "pause"),
    "  late joins": withEvent("joined"),
    "  skips": withEvent("skipped"),
    "  rematches": count(states, ({ before, saved }) => !before && isRematch(saved)),
    "Boards checked": count(seen, ({ appearance }) => appearance),
    "  with a picture": count(seen, ({ hasPicture }) => hasPicture),
    "Games finished": finished.length,
    ...Object.fromEntries(LEAGUES.map((league) => [`  ${league}`, inLeague(league)])),
    ...Object.fromEntries(PLAYED_LANGUAGES.map((code) => [`  in ${code}`, inLanguage(code)])),
    "  in teams": count(finished, ({ saved }) => saved.config?.teams),
    "  hosted": count(finished, ({ saved }) => hostIdOf(saved)),
    "  from a hidden pack": count(finished, ({ saved }) => isHidden(saved)),
    "  as idle": count(finished, isIdleEnding),
  };
}

function isRematch({ ping }: State["saved"]) {
  return ping?.called?.why === "rematch";
}

function isHidden({ config }: State["saved"]) {
  return config?.source.kind === "pack" && config.source.pack.hidden;
}

function count<T>(items: T[], test: (item: T) => unknown) {
  return items.filter(test).length;
}
