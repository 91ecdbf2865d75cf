import type { Move, Progress, Refusal } from "./actions.ts";
import { bankEarnings, endGame, finishPuzzle } from "./flow.ts";
import type { Game, Phase } from "./game.ts";
import { MODES } from "./modes/index.ts";
import {
  canUncover,
  hiddenPositions,
  isEmptyAnswer,
  isNearMiss,
  isRightAnswer,
  uncoverOne,
} from "./puzzle.ts";
import { rankSoFar } from "./ranking.ts";
import { takeSeat } from "./seating.ts";
import { actorOf, changeMember, earn, seatAt } from "./seats.ts";
import type { Pace, Player } from "./vocabulary.ts";
import { drawWedge } from "./wheel.ts";

// A round that a whole channel answers at once. Each tick of the clock uncovers one letter, and
// a player gets a seat with their first answer.

type Crowd = Extract<Phase, { kind: "crowd" }>;

export const CROWD_TRIES = 3;
/** The time between ticks. */
export const CROWD_TICK_MS: Readonly<Record<Pace, number>> = {
  slow: 7000,
  normal: 4000,
  fast: 2000,
};
const COUNTDOWN_TICKS = 5;
const SILENT_ROUNDS_TO_END = 2;

export function openCrowdRound(game: Game): void {
  const wedge = drawWedge(game);
  if (wedge.kind !== "amount") throw new RangeError("A crowd's wheel holds only amounts.");
  const beatsLeft = canUncover(game) ? null : COUNTDOWN_TICKS;
  game.phase = { kind: "crowd", amount: wedge.amount, beatsLeft };
}

export function moveInCrowd(
  update: Progress,
  phase: Crowd,
  player: Player,
  move: Move,
): Refusal | null {
  const { game } = update;
  if (move.type !== "solve") return "solveOnly";
  if (isEmptyAnswer(game, move.answer)) return "emptySolve";
  const index = actorOf(game, player.id)?.seat ?? takeSeat(game, player);
  if (index >= MODES[game.mode].seats.most) return "gameFull";
  if (game.solvers.includes(index)) return "alreadySolved";
  if (seatAt(game, index).tries >= CROWD_TRIES) return "noTriesLeft";

  changeMember(game, { seat: index }, { hasMoved: true });
  if (isRightAnswer(game, move.answer)) acceptAnswer(update, phase, index);
  else rejectAnswer(update, index, isNearMiss(game, move.answer));
  return null;
}

function acceptAnswer(update: Progress, phase: Crowd, index: number): void {
  const { game, events } = update;
  const seat = seatAt(game, index);
  seat.tries += 1;
  game.solvers = [...game.solvers, index];
  seat.solvePlaces += game.solvers.length;
  const won = earn(seat, phase.amount * hiddenPositions(game).length);
  const [triesLeft, rank] = [CROWD_TRIES - seat.tries, rankSoFar(game, index)];
  events.push({ type: "answered", seat: index, isRight: true, won, triesLeft, rank });
  if (phase.beatsLeft === null) beginCountdown(update, phase);
}

/** A player's first near miss on each puzzle costs no try. */
function rejectAnswer({ game, events }: Progress, index: number, isNear: boolean): void {
  const seat = seatAt(game, index);
  const isFree = isNear && !seat.hadNearMiss;
  if (isFree) seat.hadNearMiss = true;
  else seat.tries += 1;
  events.push({
    type: "answered",
    seat: index,
    isRight: false,
    won: 0,
    triesLeft: CROWD_TRIES - seat.tries,
    ...(isNear && { nearMiss: isFree ? "free" : "counted" }),
  });
}

export function crowdTick(update: Progress, phase: Crowd): void {
  const { game } = update;
  if (phase.beatsLeft === 1) {
    finishRound(update);
    return;
  }
  if (canUncover(game)) uncoverOne(update);
  if (phase.beatsLeft !== null) game.phase = { ...phase, beatsLeft: phase.beatsLeft - 1 };
  else if (!canUncover(game)) beginCountdown(update, phase);
}

function beginCountdown({ game, events }: Progress, phase: Crowd): void {
  game.phase = { ...phase, beatsLeft: COUNTDOWN_TICKS };
  events.push({ type: "closing" });
}

function finishRound(update: Progress): void {
  const { game, events } = update;
  bankEarnings(game);
  const wasAnswered = game.seats.some(({ tries, hadNearMiss }) => tries > 0 || hadNearMiss);
  game.silentRounds = wasAnswered ? 0 : game.silentRounds + 1;
  events.push({ type: "crowdFinished", solvers: game.solvers.length });
  if (game.silentRounds >= SILENT_ROUNDS_TO_END) endGame(update, "idle");
  else finishPuzzle(update);
}
