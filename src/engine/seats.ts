import type { Game, Seat } from "./game.ts";

export function seatAt(game: Game, index: number): Seat {
  const seat = game.seats[index];
  if (!seat) throw new RangeError(`There is no seat ${index}.`);
  return seat;
}

/** The seat that a player still holds, or null. */
export function seatOf(game: Game, playerId: string): number | null {
  const index = game.seats.findIndex((seat) => seat.id === playerId && !seat.hasLeft);
  return index === -1 ? null : index;
}

export function occupiedSeats(game: Game): number[] {
  return game.seats.flatMap((seat, index) => (seat.hasLeft ? [] : [index]));
}

export function peopleSeated({ seats }: { seats: readonly Seat[] }): Seat[] {
  return seats.filter((seat) => !seat.hasLeft && seat.level === null);
}

/** A game goes on while a person and one other seat remain. */
export function areEnough(seats: readonly Seat[]): boolean {
  return peopleSeated({ seats }).length > 0 && seats.filter((seat) => !seat.hasLeft).length >= 2;
}

/** The first occupied seat from `index` on, going round the table. */
export function occupiedFrom(game: Game, index: number): number {
  const occupied = occupiedSeats(game);
  return occupied.find((seat) => seat >= index) ?? occupied[0] ?? 0;
}

/** The occupied seats that share the highest total. */
export function leaders(game: Game): number[] {
  const occupied = occupiedSeats(game);
  const best = Math.max(...occupied.map((seat) => seatAt(game, seat).total));
  return occupied.filter((seat) => seatAt(game, seat).total === best);
}

/** The one seat that the game is waiting for, or null when it waits for anyone or no one. */
export function seatToMove({ phase, turn }: Game): number | null {
  if (phase.kind === "tossUp") return phase.buzzer;
  const isPaused = phase.kind === "dealing" || phase.kind === "between" || phase.kind === "over";
  return isPaused ? null : turn;
}

/** Whose move it is, unless that is a computer's or nobody's. */
export function personToMove(game: Game): Seat | undefined {
  const index = seatToMove(game);
  const seat = index === null ? undefined : seatAt(game, index);
  return seat?.level === null ? seat : undefined;
}

export function bank(seat: Seat, amount: number): void {
  seat.money = 0;
  seat.total += amount;
  seat.bankedThisRound += amount;
  seat.bestRound = Math.max(seat.bestRound, seat.bankedThisRound);
}

/** The game with a departed player's id and name taken out of it. */
export function withoutTraceOf(game: Game, playerId: string): Game {
  const blanked = { id: "", name: "A former player" };
  const seats = game.seats.map((seat) => (seat.id === playerId ? { ...seat, ...blanked } : seat));
  return { ...game, seats };
}
