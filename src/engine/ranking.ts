import type { SolverRank } from "./actions.ts";
import type { Game, Seat } from "./game.ts";
import { MODES } from "./modes/index.ts";
import { occupiedSeats, seatAt } from "./seats.ts";

type Ranked = Pick<Game, "mode" | "solvers"> & { readonly seats: readonly Seat[] };

/** Seats that tie share a place, and the next place is then skipped: 1, 1, 3. */
export interface Placing {
  seat: number;
  place: number;
}

/** The seats that are playing, best first. In Crowd, a tie goes to the quicker. */
export function placesOf(game: Ranked, scoreOf = (seat: Seat): number => seat.total): Placing[] {
  const latestOrder = new Map(game.solvers.map((seat, order) => [seat, order]));
  const orderOf = (seat: number): number => latestOrder.get(seat) ?? game.solvers.length;
  const compare = (one: number, other: number): number => {
    const [first, second] = [seatAt(game, one), seatAt(game, other)];
    const lead = scoreOf(second) - scoreOf(first);
    if (lead !== 0 || !MODES[game.mode].quickerWinsTies) return lead;
    return first.solvePlaces - second.solvePlaces || orderOf(one) - orderOf(other);
  };
  const places: Placing[] = [];
  for (const seat of occupiedSeats(game).sort(compare)) {
    const above = places.at(-1);
    const isTied = above !== undefined && compare(above.seat, seat) === 0;
    places.push({ seat, place: isTied ? above.place : places.length + 1 });
  }
  return places;
}

export function rankSoFar(game: Ranked, seat: number): SolverRank {
  const places = placesOf(game, ({ total, money }) => total + money);
  return {
    inPuzzle: game.solvers.indexOf(seat) + 1,
    inGame: places.find((placing) => placing.seat === seat)?.place ?? places.length,
    players: places.length,
  };
}

/** Empty until the game is over. Several seats are a tie. */
export function winnersOf(game: Game): number[] {
  if (game.phase.kind !== "over") return [];
  const { scoresPoints, seating } = MODES[game.mode];
  if (scoresPoints) return game.solvers;
  const first = placesOf(game).flatMap(({ seat, place }) => (place === 1 ? [seat] : []));
  // A wrong answer alone takes a seat in a crowd, and should not win it.
  return first.filter((seat) => seating !== "open" || seatAt(game, seat).total > 0);
}
