import type { GameEvent, Move, Progress, Refusal } from "./actions.ts";
import { bankEarnings, finishPuzzle } from "./flow.ts";
import type { Game, Phase } from "./game.ts";
import { knownSeatOf } from "./identity.ts";
import { readLetter } from "./letters.ts";
import { MODES } from "./modes/index.ts";
import { alphabetOf, isEmptyAnswer, isRightAnswer, reveal } from "./puzzle.ts";
import { canSpin, whyNotALetter } from "./round.ts";
import { takeSeat } from "./seating.ts";
import { actorOf, earn, memberAt, newSeat, type Seated, seatAt } from "./seats.ts";
import { codeOf, type Player } from "./vocabulary.ts";
import { drawWedge } from "./wheel.ts";

// A puzzle that a channel solves at its own pace. There are no turns: each player has their own
// spin, and is seated by their first move.

type Together = Extract<Phase, { kind: "together" }>;

const TOGETHER_TRIES = 3;
/** How long a player waits after a move, unless someone else moves first. */
export const TOGETHER_WAIT_MS = 10 * 60 * 1000;

export function moveInTogether(
  update: Progress,
  { players, ...rest }: Together,
  player: Player,
  move: Move,
  now: number,
): Refusal | null {
  const { game } = update;
  const seat = actorOf(game, player.id)?.seat ?? findSeat(game, players, player);
  if (seat === null) return "gameFull";
  seatAt(game, seat).lastRoundPlayed = game.round;
  const phase = { ...rest, players: players.includes(seat) ? players : [...players, seat] };
  game.phase = phase;

  switch (move.type) {
    case "spin":
      return spin(update, phase, seat, now);
    case "letter":
    case "vowel":
      return callLetter(update, phase, seat, move.letter, now);
    case "solve":
      return solve(update, phase, seat, move.answer);
    default:
      return move.type === "chooseVowel" ? "noVowelsSold" : "notNow";
  }
}

/** The game can run for months, so a full one reuses the seat that has been idle longest. */
function findSeat(game: Game, players: readonly number[], player: Player): number | null {
  const hasRoom = game.seats.length < MODES[game.mode].seats.most;
  if (hasRoom || knownSeatOf(game, player.id)) return takeSeat(game, player);
  const [seat] = [...game.seats.keys()]
    .filter((index) => !players.includes(index) && index !== game.bestMoment?.seat)
    .sort((one, other) => seatAt(game, one).lastRoundPlayed - seatAt(game, other).lastRoundPlayed);
  if (seat === undefined) return null;
  game.seats[seat] = newSeat([player]);
  game.forgotten = Object.fromEntries(
    Object.entries(game.forgotten).filter(([, place]) => place.seat !== seat),
  );
  return seat;
}

function spin(update: Progress, phase: Together, seat: number, now: number): Refusal | null {
  const { game, events } = update;
  if (!canSpin(game)) return "nothingHidden";
  if (seat in phase.spins) return "letterOwed";
  if (phase.waiting?.seat === seat && now < phase.waiting.until) return "mustWait";

  const wedge = drawWedge(game);
  const lost = wedge.kind === "amount" ? 0 : seatAt(game, seat).money;
  events.push({ type: "spun", seat, wedge: codeOf(wedge), lost });
  if (wedge.kind === "amount") {
    game.phase = { ...phase, spins: { ...phase.spins, [seat]: wedge.amount } };
  } else {
    seatAt(game, seat).money = 0;
    game.phase = { ...phase, waiting: { seat, until: now + TOGETHER_WAIT_MS } };
  }
  return null;
}

/** A letter that someone else has just called is refused, so the player keeps their spin. */
function callLetter(
  { game, events }: Progress,
  phase: Together,
  seat: number,
  text: string,
  now: number,
): Refusal | null {
  const { [seat]: amount, ...spins } = phase.spins;
  if (!canSpin(game)) return "nothingHidden";
  if (amount === undefined) return "spinFirst";
  const alphabet = alphabetOf(game);
  const typed = readLetter(text, alphabet);
  if (typed.kind !== "letter") return whyNotALetter(typed) ?? "notALetter";
  const { letter } = typed;
  if (game.called.includes(letter)) return "alreadyCalled";

  const count = reveal(game, letter);
  const won = alphabet.vowels.includes(letter) ? 0 : earn(seatAt(game, seat), amount * count);
  events.push({ type: "called", seat, letter, count, repeat: false, wedge: amount, won });
  game.phase = { ...phase, spins, waiting: { seat, until: now + TOGETHER_WAIT_MS } };
  return null;
}

/** A player can answer while they wait to spin. It counts as a move, so it ends another's wait. */
function solve(update: Progress, phase: Together, index: number, answer: string): Refusal | null {
  const { game, events } = update;
  const seat = seatAt(game, index);
  if (isEmptyAnswer(game, answer)) return "emptySolve";
  if (seat.tries >= TOGETHER_TRIES) return "noTriesLeft";
  seat.tries += 1;
  if (!isRightAnswer(game, answer)) {
    const triesLeft = TOGETHER_TRIES - seat.tries;
    events.push({ type: "answered", seat: index, isRight: false, won: 0, triesLeft });
    if (phase.waiting?.seat !== index) game.phase = { ...phase, waiting: null };
    return null;
  }

  game.solvers = [index];
  const won = earn(seat, MODES[game.mode].solvePrize(game, seat));
  events.push({ type: "solved", seat: index, won });
  bankEarnings(game);
  if (phase.players.length >= 2) {
    const earnings = phase.players.map((at) => ({
      seat: at,
      amount: seatAt(game, at).bankedThisRound,
    }));
    events.push({ type: "puzzleScored", solver: index, earnings });
  }
  finishPuzzle(update);
  if (game.phase.kind === "between") game.phase = { kind: "dealing" };
  return null;
}

/** What a player has spun in Together and not yet called a letter for, or null. */
export function pendingSpin(game: Seated & Pick<Game, "phase">, playerId: string): number | null {
  const actor = actorOf(game, playerId);
  return (actor && game.phase.kind === "together" && game.phase.spins[actor.seat]) || null;
}

/** What a solved puzzle of Together adds to the standings, from the events of its last move. */
export function puzzleResults(
  game: Seated,
  events: readonly GameEvent[],
): { id: string; name: string; won: boolean; winnings: number; bestRound: number }[] {
  const scored = events.find((event) => event.type === "puzzleScored");
  return (scored?.earnings ?? []).flatMap(({ seat, amount }) => {
    const { id, name } = memberAt(game, { seat });
    const won = seat === scored?.solver;
    return id === "" ? [] : [{ id, name, won, winnings: amount, bestRound: amount }];
  });
}
