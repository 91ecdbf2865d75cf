import { withPuzzle } from "../../engine/apply.ts";
import { needsPuzzle } from "../../engine/dealing.ts";
import type { Game } from "../../engine/game.ts";
import { isBundledPack } from "../../packs/bundled.ts";
import { type Contents, type Drawn, PackVanished } from "../../packs/contents.ts";
import type { Library } from "../../packs/library.ts";
import type { Transaction, Transactions } from "../../store/transaction.ts";
import type { InFlight } from "../../support/in-flight.ts";
import type { Settings } from "../server/settings.ts";
import { resultsOf } from "../standings/results.ts";
import type { Standings } from "../standings/standings.ts";
import { clockFor, isSameWait } from "./clock.ts";
import { addNews } from "./event-log.ts";
import { changed, isOver, isRanked, type Match } from "./match.ts";
import { leaveMementos } from "./mementos.ts";
import type { Step } from "./reduce.ts";
import type { Update, Visit } from "./repository.ts";

export interface Recording {
  transactions: Transactions;
  settings: Settings;
  contents: Contents;
  library: Library;
  standings: Standings;
  inFlight: InFlight;
}

interface Occasion {
  /** The interaction that asked for the step. A clock's or a computer's has none. */
  requestId?: string;
  /** One that is already open. Otherwise one is begun if the step needs it. */
  transaction?: Transaction;
}

/**
 * Makes a step durable. The table, the deck that dealt to it and the standings that it adds to go
 * in one commit, so a crash can neither lose one of them nor count it twice.
 */
export async function record(
  deps: Recording,
  visit: Visit,
  decided: Step,
  { requestId, transaction }: Occasion = {},
): Promise<Update> {
  const { transactions, settings, standings, library, inFlight } = deps;
  const { place, live } = visit;
  const { game } = decided.match;
  if (!transaction && (isOver(decided.match) || (game && needsPuzzle(game)))) {
    return transactions.run(place.serverId, (opened) =>
      record(deps, visit, decided, { requestId, transaction: opened }),
    );
  }

  const step = transaction && game ? await dealt(deps, transaction, decided, game) : decided;
  const match = changed(step.match, { revision: step.match.revision + 1, unseenMs: 0 });
  if (transaction && isOver(match)) {
    if (match.game && isRanked(match.plan)) {
      await standings.count(transaction, match.game.mode, resultsOf(match.game));
    }
    leaveMementos(transaction, place, match);
  }

  const before = live?.match.id === match.id ? live : undefined;
  match.clock = clockFor(match.game, (await settings.of(place.serverId)).turnSeconds);
  if (before && step.keepsClock && isSameWait(before.match.clock, match.clock)) {
    match.clock = { ...before.match.clock, leftMs: before.countdown.leftAt(Date.now()) };
  }
  if (!step.keepsControls) {
    match.freshSince = match.revision;
    match.computerTries = 0;
  }
  match.requestId = requestId ?? null;
  match.board = before?.board ?? null;
  // A newcomer has put a lone player on the clock, which an edit would not tell them.
  const startsClock =
    !!step.keepsClock && before?.match.clock.kind === "idle" && match.clock.kind === "deadline";
  addNews(match, step.events, { wasAsked: requestId !== undefined, startsClock });

  const update = await visit.save(
    { match, events: step.events, showing: step.showing },
    transaction,
  );
  const { source } = match.plan;
  if (isOver(match) && source.kind === "pack" && !isBundledPack(source.pack.id)) {
    inFlight.add(library.sweep(place.serverId));
  }
  return update;
}

async function dealt(
  { contents }: Recording,
  transaction: Transaction,
  step: Step,
  game: Game,
): Promise<Step> {
  if (!needsPuzzle(game)) return step;
  const { match } = step;
  const drawn = await draw(contents, transaction, match);
  const progress = { game, events: [...step.events] };
  const { events, game: next } =
    drawn === "lost"
      ? withPuzzle(progress, null, "packLost")
      : withPuzzle(progress, drawn?.puzzle ?? null);
  const used = drawn && drawn !== "lost" ? [...match.used, drawn.index] : match.used;
  return { match: changed(match, { game: next, used }), events };
}

async function draw(
  contents: Contents,
  transaction: Transaction,
  { plan: { source }, used }: Match,
): Promise<Drawn | "lost" | null> {
  if (source.kind === "host") {
    const puzzle = source.puzzles[used.length];
    return puzzle ? { puzzle, index: used.length } : null;
  }
  try {
    return await contents.draw(transaction, source.pack, used);
  } catch (error) {
    if (error instanceof PackVanished) return "lost";
    throw error;
  }
}
