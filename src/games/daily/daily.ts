import { createHash } from "node:crypto";
import { EventEmitter } from "node:events";
import type { GameEvent, Move, Progress } from "../../engine/actions.ts";
import { withPuzzle } from "../../engine/apply.ts";
import { newGame } from "../../engine/dealing.ts";
import { type View, viewOf } from "../../engine/view.ts";
import type { Player } from "../../engine/vocabulary.ts";
import { refused } from "../../language/message.ts";
import type { Contents } from "../../packs/contents.ts";
import type { Library } from "../../packs/library.ts";
import { plainLetters } from "../../packs/phrases.ts";
import type { PackRef } from "../../packs/records.ts";
import { readLeniently } from "../../store/lenient.ts";
import { put, remove, type Slot } from "../../store/record.ts";
import type { Store } from "../../store/store.ts";
import type { Transaction, Transactions } from "../../store/transaction.ts";
import type { Log } from "../../support/log.ts";
import { secureSeed, shortId } from "../../support/secrets.ts";
import { MINUTE } from "../../support/time.ts";
import { applyOrRefuse } from "../apply-or-refuse.ts";
import { phrasesInPlay } from "../matches/dealing.ts";
import type { MatchRepository } from "../matches/repository.ts";
import type { Request } from "../request.ts";
import { chosenPack } from "../server/pack-choice.ts";
import type { Settings } from "../server/settings.ts";
import { resultsOf } from "../standings/results.ts";
import type { Standings } from "../standings/standings.ts";
import { type Day, dayAt } from "./calendar.ts";
import {
  type Attempt,
  attemptRecord,
  type Mark,
  type PuzzleDay,
  solversOf,
  streakToYesterday,
  type Today,
  todayRecord,
  withScore,
} from "./records.ts";

/** More than are shown, so that the list stays full when someone on it is forgotten. */
const BEST_SCORES_KEPT = 25;
/** What a right solve adds for each position still hidden. */
const HIDDEN_BONUS = 500;
/** How long an attempt under way may go on after its day has ended. */
export const GRACE_MS = 15 * MINUTE;

/** The server's current day, with its best scores so far. */
export type DaySummary = Day & Pick<Today, "best"> & { solvers: number };

/** All that the whole server may be told about the daily puzzle. */
export interface DailyNews extends Day, Pick<Today, "lastPlayed"> {
  /** Today's board before the first move. */
  blank: View;
  solvers: number;
  /** For how many days in a row somebody has solved it. */
  streak: number;
  /** Its answer is null while anyone may be playing for it. */
  yesterday: (Pick<Today, "best" | "endsAt"> & { answer: string | null }) | null;
}

/** Where a solved puzzle leaves a member. */
export interface DailyStanding {
  streak: number;
  /** By score, among that day's solvers so far. */
  rank: number;
  solvers: number;
}

export interface DailyUpdate {
  attempt: Attempt;
  day: Day;
  events: readonly GameEvent[];
  /** Whom to thank, if a member's puzzle has just been solved. The attempt does not keep it. */
  authorName?: string | undefined;
}

interface FoundAttempt {
  slot: Slot<Attempt>;
  attempt: Attempt;
  day: PuzzleDay;
  today: Today;
}

interface Dependencies {
  store: Store;
  log: Log;
  transactions: Transactions;
  settings: Settings;
  contents: Contents;
  library: Library;
  standings: Standings;
  repository: Pick<MatchRepository, "inServer">;
}

/** The daily puzzle: one private Solo game for each member each day. */
export class Daily extends EventEmitter<{ solved: [scopeId: string] }> {
  readonly #deps: Dependencies;

  constructor(deps: Dependencies) {
    super();
    this.#deps = deps;
  }

  /** Resumes today's attempt, or yesterday's while it can be finished. Otherwise begins one. */
  open({ place: { scopeId }, member }: Request): Promise<DailyUpdate> {
    const { store, transactions } = this.#deps;
    return transactions.run(scopeId, async (transaction) => {
      const today = await this.ensureToday(transaction);
      const [slot, previousSlot] = attemptSlots(scopeId, member.id);
      const latest = await store.read(slot);
      const day = latest && dayOf(latest, today);
      if (latest && day && (day === today || (isOpen(day) && !isFinished(latest)))) {
        return { attempt: withName(latest, member), day, events: [] };
      }
      if (today.spent.includes(fingerprint(today, member.id))) throw refused("daily.spent");
      await this.#refuseAuthor(transaction, today, member.id);

      const { game, events } = begin(today, member);
      const attempt = {
        id: shortId(),
        revision: 1,
        day: today.number,
        game,
        marks: [],
        style: latest?.style ?? null,
      };
      transaction.add([
        put(slot, attempt),
        latest && day ? put(previousSlot, latest) : remove(previousSlot),
      ]);
      if (today.lastPlayed !== today.date) {
        transaction.add([put(todayRecord.at(scopeId), { ...today, lastPlayed: today.date })]);
      }
      return { attempt, day: today, events };
    });
  }

  async move(request: Request, move: Move): Promise<DailyUpdate> {
    const update = await this.#advance(request, ({ game }) =>
      applyOrRefuse(game, { ...move, by: request.member.id }),
    );
    if (update.events.some(({ type }) => type === "solved"))
      this.emit("solved", request.place.scopeId);
    return update;
  }

  /** Uses up the Share button that was pressed, so that a double tap shares once. */
  share(request: Request): Promise<DailyUpdate> {
    return this.#advance(request, ({ game }) => ({ game, events: [] }));
  }

  /** It is not a move, so the board's controls stay as they are. The next daily keeps the style. */
  setStyle(request: Request, style: Attempt["style"]): Promise<DailyUpdate> {
    return this.#deps.transactions.run(request.place.scopeId, async (transaction) => {
      const found = await this.#findAttempt(request);
      const attempt = { ...found.attempt, style };
      transaction.add([put(found.slot, attempt)]);
      return { attempt, day: found.day, events: [] };
    });
  }

  /** Throws what `move` would, changing nothing. */
  async dryRun(request: Request, move: Move): Promise<Attempt> {
    const { attempt } = await this.#findAttempt(request);
    applyOrRefuse(attempt.game, { ...move, by: request.member.id });
    return attempt;
  }

  async summary(scopeId: string): Promise<DaySummary> {
    const stored = (await readLeniently(this.#deps, todayRecord.at(scopeId))) ?? undefined;
    const day = dayAt(Date.now(), (await this.#deps.settings.of(scopeId)).timeZone, stored);
    const best =
      day === stored ? await this.#deps.standings.withNewestNames(scopeId, stored.best) : [];
    const solvers = day === stored ? solversOf(stored) : 0;
    return { date: day.date, number: day.number, endsAt: day.endsAt, best, solvers };
  }

  /** Draws today's puzzle if need be. */
  async news(scopeId: string): Promise<DailyNews> {
    const { transactions, standings, repository } = this.#deps;
    const today = await transactions.run(scopeId, (transaction) => this.ensureToday(transaction));
    const { date, number, endsAt, lastPlayed, yesterday } = today;
    const matches = repository.inServer(scopeId).map(({ match }) => match);
    const { shared, others } = phrasesInPlay(matches, [today.puzzle.phrase]);
    const inPlay = [...shared, ...others].map(plainLetters);
    const answerOf = ({ puzzle: { phrase }, ...day }: PuzzleDay): string | null =>
      isOpen(day) || inPlay.includes(plainLetters(phrase)) ? null : phrase;
    const solvers = solversOf(today);
    return {
      ...{ date, number, endsAt, lastPlayed, solvers },
      blank: viewOf(begin(today, { id: "nobody", name: "", level: null }).game),
      streak: streakToYesterday(today) + Number(solvers > 0),
      yesterday: yesterday && {
        endsAt: yesterday.endsAt,
        answer: answerOf(yesterday),
        best: await standings.withNewestNames(scopeId, yesterday.best),
      },
    };
  }

  /** Null unless the attempt was solved, and its score has not been cleared since. */
  async standingOf({ place, member }: Request, attempt: Attempt): Promise<DailyStanding | null> {
    if (!attempt.marks.includes("solved")) return null;
    const today = await readLeniently(this.#deps, todayRecord.at(place.scopeId));
    const day = today && dayOf(attempt, today);
    const score = resultsOf(attempt.game)[0]?.winnings ?? 0;
    if (!day?.scores[score]) return null;
    const streak = await this.#deps.standings.streakOf(place.scopeId, member.id, day.number);
    return { streak, rank: 1 + solversOf(day, score), solvers: solversOf(day) };
  }

  /** How many days in a row a member has solved the puzzle, up to today or yesterday. */
  async streakOf(scopeId: string, memberId: string): Promise<number> {
    const { number } = await this.summary(scopeId);
    return this.#deps.standings.streakOf(scopeId, memberId, number);
  }

  /** The answers that someone may still be playing for. One read, and no transaction. */
  async phrasesInPlay(scopeId: string): Promise<string[]> {
    const today = await readLeniently(this.#deps, todayRecord.at(scopeId));
    return [today, today?.yesterday].flatMap((day) =>
      day && isOpen(day) ? [day.puzzle.phrase] : [],
    );
  }

  /** The pack that the next daily puzzle comes from. */
  async pack(scopeId: string): Promise<PackRef> {
    const { settings, library } = this.#deps;
    const { dailyPuzzles } = await settings.of(scopeId);
    return (await chosenPack(library, scopeId, dailyPuzzles)) ?? library.dailyPack(scopeId);
  }

  /** Today's record. Draws its puzzle if the day is new. */
  async ensureToday(transaction: Transaction): Promise<Today> {
    const { scopeId } = transaction;
    const { store, settings, contents } = this.#deps;
    const slot = todayRecord.at(scopeId);
    const stored = await store.read(slot);
    const day = dayAt(Date.now(), (await settings.of(scopeId)).timeZone, stored);
    if (day === stored) return stored;

    const pack = await this.pack(scopeId);
    const drawn = await contents.draw(transaction, pack, []);
    if (!drawn) throw new Error("The daily's pack is empty.");
    const { language } = pack;
    const today = {
      ...day,
      seed: secureSeed(),
      puzzle: drawn.puzzle,
      language,
      spent: [],
      best: [],
      scores: {},
      lastPlayed: stored?.lastPlayed ?? 0,
      yesterday: stored?.number === day.number - 1 ? asYesterday(stored) : null,
    };
    transaction.add([put(slot, today)]);
    return today;
  }

  /** Deletes a member's attempts and scores, without giving them a second attempt today. */
  async forget(transaction: Transaction, memberId: string): Promise<void> {
    const slots = attemptSlots(transaction.scopeId, memberId);
    const todaySlot = todayRecord.at(transaction.scopeId);
    const attempt = await readLeniently(this.#deps, slots[0]);
    const today = await readLeniently(this.#deps, todaySlot);
    transaction.add(slots.map(remove));
    if (!today) return;
    // An unreadable attempt may be today's.
    const hasPlayed = attempt === null || attempt?.day === today.number;
    const spent = hasPlayed ? [...today.spent, fingerprint(today, memberId)] : today.spent;
    const rest = withScores(today, ({ best }) => ({
      best: best.filter(({ id }) => id !== memberId),
    }));
    transaction.add([put(todaySlot, { ...rest, spent })]);
  }

  /** Clears everyone's best scores. Their attempts stay, so nobody gains another. */
  async clearScores(transaction: Transaction): Promise<void> {
    const slot = todayRecord.at(transaction.scopeId);
    const today = await readLeniently(this.#deps, slot);
    const cleared = today && withScores(today, () => ({ best: [], scores: {} }));
    if (cleared) transaction.add([put(slot, cleared)]);
  }

  /** Whoever wrote today's puzzle cannot play it, but keeps their streak by turning up. */
  async #refuseAuthor(transaction: Transaction, today: Today, memberId: string): Promise<void> {
    const { contents, standings } = this.#deps;
    if (!(await contents.authors.of(transaction.scopeId, today.puzzle))?.isBy(memberId)) return;
    await standings.keepStreak(transaction, memberId, today.number);
    await transaction.commit();
    throw refused("daily.ownPuzzle");
  }

  #advance(request: Request, play: (attempt: Attempt) => Progress): Promise<DailyUpdate> {
    return this.#deps.transactions.run(request.place.scopeId, async (transaction) => {
      const found = await this.#findAttempt(request);
      const before = found.attempt;
      const { game, events } = play(before);
      const marks = [...before.marks, ...events.flatMap(markOf)];
      const attempt = { ...before, revision: before.revision + 1, game, marks };
      const hasEnded = events.some(({ type }) => type === "ended");
      if (hasEnded) await this.#score(transaction, request.member, { ...found, attempt });
      transaction.add([put(found.slot, attempt)]);
      const isSolved = events.some(({ type }) => type === "solved");
      const authorship = isSolved
        ? await this.#deps.contents.authors.of(transaction.scopeId, game.puzzle)
        : null;
      return { attempt, day: found.day, events, authorName: authorship?.author?.name };
    });
  }

  /** The attempt that a control was made for. Refuses if it has closed or moved on. */
  async #findAttempt({ place: { scopeId }, member, expected }: Request): Promise<FoundAttempt> {
    const { store } = this.#deps;
    const today = await store.read(todayRecord.at(scopeId));
    for (const slot of attemptSlots(scopeId, member.id)) {
      const attempt = await store.read(slot);
      if (!today || !attempt || attempt.id !== expected?.gameId) continue;
      const day = dayOf(attempt, today);
      // A finished attempt can still be shared.
      if (!day || !(isOpen(day) || isFinished(attempt))) {
        throw refused("daily.closedOn", { answer: attempt.game.puzzle.phrase });
      }
      if (attempt.revision !== expected.revision) throw refused("daily.stale");
      return { slot, attempt: withName(attempt, member), day, today };
    }
    throw refused("daily.closed");
  }

  async #score(
    transaction: Transaction,
    member: Player,
    { attempt, day, today }: FoundAttempt,
  ): Promise<void> {
    // Giving up before the first move is a loss too.
    const [result = { ...member, won: false, winnings: 0, bestRound: 0 }] = resultsOf(attempt.game);
    const isSolved = attempt.marks.includes("solved");
    await this.#deps.standings.count(transaction, "daily", [result], { ...day, isSolved });
    if (!isSolved) return;
    const best = [...day.best, { id: result.id, name: result.name, score: result.winnings }]
      .sort((a, b) => b.score - a.score)
      .slice(0, BEST_SCORES_KEPT);
    const scores = withScore(day.scores, result.winnings);
    const scored = withScores(today, (each) => (each === day ? { best, scores } : {}));
    transaction.add([put(todayRecord.at(transaction.scopeId), scored)]);
  }
}

/** The previous day's attempt is kept so that it can be shared after the next has begun. */
function attemptSlots(
  scopeId: string,
  memberId: string,
): [latest: Slot<Attempt>, previous: Slot<Attempt>] {
  return [attemptRecord.at(scopeId, memberId), attemptRecord.at(scopeId, memberId, "previous")];
}

function dayOf(attempt: Attempt, today: Today): PuzzleDay | undefined {
  if (attempt.day === today.number) return today;
  return attempt.day === today.yesterday?.number ? today.yesterday : undefined;
}

/** Whether an attempt at that day's puzzle can still be played. */
function isOpen({ endsAt }: Day): boolean {
  return Date.now() < endsAt + GRACE_MS;
}

function isFinished({ game }: Attempt): boolean {
  return game.phase.kind === "over";
}

function begin({ seed, language, puzzle }: Today, member: Player): Progress {
  const players = [member];
  const game = newGame({ mode: "solo", players, seed, language, hiddenBonus: HIDDEN_BONUS });
  return withPuzzle({ game, events: [] }, puzzle);
}

function asYesterday(today: Today): Today["yesterday"] {
  const { date, number, endsAt, puzzle, best, scores } = today;
  return { date, number, endsAt, puzzle, best, scores, streakBefore: streakToYesterday(today) };
}

/** Changes the scores of both days. */
function withScores(today: Today, change: (day: PuzzleDay) => Partial<PuzzleDay>): Today {
  const yesterday = today.yesterday && { ...today.yesterday, ...change(today.yesterday) };
  return { ...today, ...change(today), yesterday };
}

/** The member may have changed their name since the attempt began. */
function withName(attempt: Attempt, { name }: Player): Attempt {
  const seats = attempt.game.seats.map((seat) => ({
    ...seat,
    members: seat.members.map((member) => ({ ...member, name })),
  }));
  return { ...attempt, game: { ...attempt.game, seats } };
}

function fingerprint({ seed }: Today, memberId: string): string {
  return createHash("sha256").update(`${seed}:member:${memberId}`).digest("base64url").slice(0, 16);
}

function markOf(event: GameEvent): Mark[] {
  if (event.type === "called") return [event.count > 0 ? "hit" : "miss"];
  if (event.type === "spun" && event.wedge === "BANKRUPT") return ["bankrupt"];
  return event.type === "solved" || event.type === "wrongSolve" ? [event.type] : [];
}
