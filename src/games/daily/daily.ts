import { createHash } from "node:crypto";
import { z } from "zod";
import type { GameEvent, Move, Progress } from "../../engine/actions.ts";
import { withPuzzle } from "../../engine/apply.ts";
import { newGame } from "../../engine/dealing.ts";
import { LANGUAGES } from "../../engine/vocabulary.ts";
import { refused } from "../../language/message.ts";
import type { Contents } from "../../packs/contents.ts";
import type { Library } from "../../packs/library.ts";
import { countSchema as count, puzzleSchema } from "../../packs/records.ts";
import { readLeniently } from "../../store/lenient.ts";
import { defineRecord, put, remove } from "../../store/record.ts";
import type { Store } from "../../store/store.ts";
import type { Transaction, Transactions } from "../../store/transaction.ts";
import type { Log } from "../../support/log.ts";
import { secureSeed, shortId } from "../../support/secrets.ts";
import { gameSchema, upgradeFirstGame } from "../game-schema.ts";
import type { Request } from "../request.ts";
import { applyOrRefuse } from "../rules.ts";
import type { Settings } from "../server/settings.ts";
import { resultsOf } from "../standings/results.ts";
import type { Standings } from "../standings/standings.ts";
import { type Day, dayAt } from "./calendar.ts";

/** More than are shown, so that the list stays full when someone on it is forgotten. */
const BEST_SCORES_KEPT = 25;
/** What a right solve adds for each position still hidden. */
const HIDDEN_BONUS = 500;

const todaySchema = z.object({
  date: count,
  number: count,
  endsAt: count,
  /** Shared by every attempt, so that everyone gets the same spins. */
  seed: z.string(),
  puzzle: puzzleSchema,
  language: z.enum(LANGUAGES),
  /** Salted hashes of members who played today and then asked to be forgotten. */
  spent: z.array(z.string()),
  best: z.array(z.object({ id: z.string(), name: z.string(), score: count })),
});
type Today = z.infer<typeof todaySchema>;

const attemptSchema = z.object({
  id: z.string(),
  revision: count,
  day: count,
  game: gameSchema,
  /** How each move went, which is all that sharing shows. */
  marks: z.array(z.enum(["hit", "miss", "bankrupt", "wrongSolve", "solved"])),
});
export type Attempt = z.infer<typeof attemptSchema>;
export type Mark = Attempt["marks"][number];

export const todayRecord = defineRecord({
  kind: "today",
  version: 2,
  schema: todaySchema,
  upgrades: { 1: (old) => ({ ...(old as object), language: "en" }) },
});

/** A member's latest attempt. The next day's takes its place. */
const attemptRecord = defineRecord({
  kind: "daily",
  version: 2,
  schema: attemptSchema,
  upgrades: {
    1: (old) => ({ ...(old as Attempt), game: upgradeFirstGame((old as Attempt).game) }),
  },
});

/** The server's day as it stands, with its best scores so far. */
export type DaySummary = Day & Pick<Today, "best">;

export interface DailyUpdate {
  attempt: Attempt;
  day: Day;
  events: readonly GameEvent[];
}

interface Dependencies {
  store: Store;
  log: Log;
  transactions: Transactions;
  settings: Settings;
  contents: Contents;
  library: Library;
  standings: Standings;
}

/** The daily puzzle: one private Solo game for each member each day. */
export class Daily {
  readonly #deps: Dependencies;

  constructor(deps: Dependencies) {
    this.#deps = deps;
  }

  /** Begins today's attempt, or finds it as it was left. */
  open({ place: { serverId }, member }: Request): Promise<DailyUpdate> {
    const { store, transactions } = this.#deps;
    return transactions.run(serverId, async (transaction) => {
      const today = await this.settleDay(transaction);
      const slot = attemptRecord.at(serverId, member.id);
      const begun = await store.read(slot);
      if (begun?.day === today.number) return { attempt: begun, day: today, events: [] };
      if (today.spent.includes(fingerprint(today, member.id))) throw refused("daily.spent");

      const { seed, language } = today;
      const blank = newGame({
        mode: "solo",
        players: [member],
        seed,
        language,
        hiddenBonus: HIDDEN_BONUS,
      });
      const { game, events } = withPuzzle({ game: blank, events: [] }, today.puzzle);
      const attempt = { id: shortId(), revision: 1, day: today.number, game, marks: [] };
      transaction.add([put(slot, attempt)]);
      return { attempt, day: today, events };
    });
  }

  move(request: Request, move: Move): Promise<DailyUpdate> {
    return this.#advance(request, ({ game }) =>
      applyOrRefuse(game, { ...move, by: request.member.id }),
    );
  }

  /** Uses up the Share button that was pressed, so that a double tap shares once. */
  share(request: Request): Promise<DailyUpdate> {
    return this.#advance(request, ({ game }) => ({ game, events: [] }));
  }

  /** Throws what `move` would, changing nothing. */
  async dryRun(request: Request, move: Move): Promise<Attempt> {
    const { attempt } = await this.#stamped(request);
    applyOrRefuse(attempt.game, { ...move, by: request.member.id });
    return attempt;
  }

  async summary(serverId: string): Promise<DaySummary> {
    const stored = (await readLeniently(this.#deps, todayRecord.at(serverId))) ?? undefined;
    const day = dayAt(Date.now(), (await this.#deps.settings.of(serverId)).timeZone, stored);
    return { ...day, best: day === stored ? stored.best : [] };
  }

  /** Today, which begins if it is new. */
  async settleDay(transaction: Transaction): Promise<Today> {
    const { serverId } = transaction;
    const { store, settings, contents, library } = this.#deps;
    const slot = todayRecord.at(serverId);
    const stored = await store.read(slot);
    const day = dayAt(Date.now(), (await settings.of(serverId)).timeZone, stored);
    if (day === stored) return stored;

    const pack = await library.dailyPack(serverId);
    const drawn = await contents.draw(transaction, pack, []);
    if (!drawn) throw new Error("The bundled pack is empty.");
    const { language } = pack;
    const today = {
      ...day,
      seed: secureSeed(),
      puzzle: drawn.puzzle,
      language,
      spent: [],
      best: [],
    };
    transaction.add([put(slot, today)]);
    return today;
  }

  async forget(transaction: Transaction, memberId: string): Promise<void> {
    const { serverId } = transaction;
    const attemptSlot = attemptRecord.at(serverId, memberId);
    const todaySlot = todayRecord.at(serverId);
    const attempt = await readLeniently(this.#deps, attemptSlot);
    const today = await readLeniently(this.#deps, todaySlot);
    transaction.add([remove(attemptSlot)]);
    // An unreadable attempt may be today's.
    if (!today || (attempt !== null && attempt?.day !== today.number)) return;
    const spent = [...today.spent, fingerprint(today, memberId)];
    const best = today.best.filter(({ id }) => id !== memberId);
    transaction.add([put(todaySlot, { ...today, spent, best })]);
  }

  /** Clears today's best scores, or one member's. Nobody gains another attempt. */
  async clearScores(transaction: Transaction, memberId: string | null): Promise<void> {
    const slot = todayRecord.at(transaction.serverId);
    const today = await readLeniently(this.#deps, slot);
    if (!today) return;
    const best = today.best.filter(({ id }) => memberId !== null && id !== memberId);
    transaction.add([put(slot, { ...today, best })]);
  }

  #advance(request: Request, play: (attempt: Attempt) => Progress): Promise<DailyUpdate> {
    const { serverId } = request.place;
    return this.#deps.transactions.run(serverId, async (transaction) => {
      const { attempt: before, today } = await this.#stamped(request);
      const { game, events } = play(before);
      const marks = [...before.marks, ...events.flatMap(markOf)];
      const attempt = { ...before, revision: before.revision + 1, game, marks };
      const hasEnded = events.some(({ type }) => type === "ended");
      if (hasEnded) await this.#score(transaction, request, attempt, today);
      transaction.add([put(attemptRecord.at(serverId, request.member.id), attempt)]);
      return { attempt, day: today, events };
    });
  }

  async #stamped({ place, member, stamp }: Request): Promise<{ attempt: Attempt; today: Today }> {
    const { store } = this.#deps;
    const [attempt, today] = await Promise.all([
      store.read(attemptRecord.at(place.serverId, member.id)),
      store.read(todayRecord.at(place.serverId)),
    ]);
    const isTodays = today && attempt?.day === today.number && Date.now() < today.endsAt;
    if (!attempt || attempt.id !== stamp?.gameId) throw refused("daily.closed");
    if (!isTodays) throw refused("daily.closedOn", { answer: attempt.game.puzzle.phrase });
    if (attempt.revision !== stamp.revision) throw refused("daily.stale");
    return { attempt, today };
  }

  async #score(
    transaction: Transaction,
    { place, member }: Request,
    { game }: Attempt,
    today: Today,
  ): Promise<void> {
    // Giving up before the first move is a loss too.
    const [result = { ...member, won: false, winnings: 0, bestRound: 0 }] = resultsOf(game);
    await this.#deps.standings.count(transaction, "daily", [result], today.number);
    if (!result.won) return;
    const best = [...today.best, { id: result.id, name: result.name, score: result.winnings }]
      .sort((a, b) => b.score - a.score)
      .slice(0, BEST_SCORES_KEPT);
    transaction.add([put(todayRecord.at(place.serverId), { ...today, best })]);
  }
}

function fingerprint({ seed }: Today, memberId: string): string {
  return createHash("sha256").update(`${seed}:member:${memberId}`).digest("base64url").slice(0, 16);
}

function markOf(event: GameEvent): Mark[] {
  if (event.type === "called") return [event.count > 0 ? "hit" : "miss"];
  if (event.type === "spun" && event.wedge === "BANKRUPT") return ["bankrupt"];
  return event.type === "solved" || event.type === "wrongSolve" ? [event.type] : [];
}
