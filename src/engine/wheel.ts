import type { Progress } from "./actions.ts";
import { passTurn, penalizeMiss } from "./flow.ts";
import type { Game } from "./game.ts";
import { MODES } from "./modes/index.ts";
import { alphabetOf, isAnyHidden } from "./puzzle.ts";
import { drawBelow } from "./random.ts";
import { earn, occupiedFrom, onTurn, seatAt } from "./seats.ts";
import { codeOf, isFairWedge, MAX_MONEY, type Wedge, wedgeOf } from "./vocabulary.ts";

// What each wedge does.

export const STARTING_POT = 1000;
export const MAX_SPARE_TURNS = 2;

/** Without a limit, a wheel made of "move again" wedges would keep one seat spinning for ever. */
export const MAX_EMPTY_SPINS = 10;

export function wheelOf(game: Game): readonly Wedge[] {
  return (game.wheel ?? MODES[game.mode].wheel(game.round)).map(wedgeOf);
}

export function drawWedge(game: Game): Wedge {
  const wheel = wheelOf(game);
  game.pointer = drawBelow(game.random, wheel.length);
  const wedge = wheel[game.pointer];
  if (wedge === undefined) throw new RangeError("The wheel has no wedges.");
  return wedge;
}

export function spinWheel(update: Progress): void {
  const { game, events } = update;
  const actor = onTurn(game);
  const seat = seatAt(game, game.turn);
  const wedge = drawWedge(game);
  const lost = wedge.kind === "BANKRUPT" ? seat.money : 0;
  const isNew = needsExplaining(game, wedge);
  events.push({ type: "spun", ...actor, wedge: codeOf(wedge), lost, ...(isNew && { isNew }) });

  if (wedge.kind === "BANKRUPT") {
    Object.assign(seat, { money: 0, spareTurns: 0 });
    game.pot = Math.min(MAX_MONEY, game.pot + lost);
    penalizeMiss(update);
  } else if (wedge.kind === "LOSE_TURN") {
    if (spendSpareTurn(update)) moveAgain(update);
    else penalizeMiss(update);
  } else if (wedge.kind === "EXTRA_TURN") {
    seat.spareTurns = Math.min(MAX_SPARE_TURNS, seat.spareTurns + 1);
    events.push({ type: "spareTurnWon", ...actor, held: seat.spareTurns });
    moveAgain(update);
  } else if (wedge.kind === "FREE_VOWEL" && !isAnyHidden(game, alphabetOf(game).vowels)) {
    events.push({ type: "noFreeVowel", ...actor });
    moveAgain(update);
  } else {
    game.phase = { kind: "letter", wedge };
  }
}

/** True only the first time that each of the Fair's wedges comes up in a game. */
function needsExplaining(game: Game, wedge: Wedge): boolean {
  const code = codeOf(wedge);
  if (!isFairWedge(code) || game.explainedWedges.includes(code)) return false;
  game.explainedWedges = [...game.explainedWedges, code];
  return true;
}

/** Uses one of the current seat's spare turns. Returns false if it has none. */
export function spendSpareTurn({ game, events }: Progress): boolean {
  const seat = seatAt(game, game.turn);
  if (seat.spareTurns === 0) return false;
  seat.spareTurns -= 1;
  events.push({ type: "spareTurnSpent", ...onTurn(game), held: seat.spareTurns });
  return true;
}

function moveAgain(update: Progress): void {
  const { game, events } = update;
  game.phase = { kind: "menu" };
  game.emptySpins += 1;
  if (game.emptySpins < MAX_EMPTY_SPINS) return;
  events.push({ type: "spunOut", ...onTurn(game) });
  passTurn(update);
}

/** Pays the seat on turn for a letter that occurs `count` times. */
export function payForLetter(
  game: Game,
  wedge: Wedge,
  count: number,
): { won: number; from?: number } {
  const seat = seatAt(game, game.turn);
  if (count === 0) return { won: 0 };
  switch (wedge.kind) {
    case "amount":
      return { won: earn(seat, wedge.amount * count) };
    case "DOUBLE":
      return { won: earn(seat, seat.money) };
    case "STEAL":
      return steal(game);
    case "JACKPOT": {
      const won = earn(seat, game.pot);
      game.pot = STARTING_POT;
      return { won };
    }
    default:
      return { won: 0 };
  }
}

function steal(game: Game): { won: number; from?: number } {
  const moneyOf = (seat: number): number => seatAt(game, seat).money;
  // The sort is stable, so a tie goes to the next in turn.
  const [from] = occupiedFrom(game, game.turn + 1)
    .filter((seat) => seat !== game.turn)
    .sort((one, other) => moneyOf(other) - moneyOf(one));
  if (from === undefined) return { won: 0 };
  const won = earn(seatAt(game, game.turn), Math.floor(moneyOf(from) / 2));
  seatAt(game, from).money -= won;
  return { won, from };
}
