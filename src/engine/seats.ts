import { type Actor, type Game, isMidPuzzle, type Member, type Seat } from "./game.ts";
import { MAX_MONEY, type Player } from "./vocabulary.ts";

export type Seated = { readonly seats: readonly Seat[] };

export function newMember({ id, name }: Pick<Player, "id" | "name">): Member {
  return {
    id,
    name,
    hasMoved: false,
    hasPlayedWithTeam: false,
    isWaiting: false,
    hasGuessed: false,
    missedTurns: 0,
    hasLeft: false,
  };
}

/** A seat for one player, or for those of one team. */
export function newSeat(players: readonly Player[]): Seat {
  return {
    team: players[0]?.team ?? null,
    level: players[0]?.level ?? null,
    members: players.map(newMember),
    mover: -1,
    money: 0,
    total: 0,
    bankedThisRound: 0,
    bestRound: 0,
    spareTurns: 0,
    tries: 0,
    hadNearMiss: false,
    solvePlaces: 0,
    lastRoundPlayed: 0,
    isWaiting: false,
    hasLeft: false,
  };
}

export function seatAt({ seats }: Seated, index: number): Seat {
  const seat = seats[index];
  if (!seat) throw new RangeError(`There is no seat ${index}.`);
  return seat;
}

export function memberAt(game: Seated, { seat, member = 0 }: Actor): Member {
  const found = seatAt(game, seat).members[member];
  if (!found) throw new RangeError(`Seat ${seat} has no member ${member}.`);
  return found;
}

/** Replaces the member object, which is shared with the previous state of the game. */
export function changeMember(game: Game, actor: Actor, changed: Partial<Member>): void {
  const seat = seatAt(game, actor.seat);
  seat.members = seat.members.with(actor.member ?? 0, { ...memberAt(game, actor), ...changed });
}

function actorAt(game: Seated, seat: number, member: number): Actor {
  return seatAt(game, seat).team === null ? { seat } : { seat, member };
}

export function findMember(game: Seated, matches: (member: Member) => boolean): Actor | null {
  for (const [seat, { members }] of game.seats.entries()) {
    const member = members.findIndex(matches);
    if (member !== -1) return actorAt(game, seat, member);
  }
  return null;
}

/** Where a player is still seated, or null. */
export function actorOf(game: Seated, playerId: string): Actor | null {
  return findMember(game, ({ id, hasLeft }) => id === playerId && !hasLeft);
}

/** Whether a member, or a whole seat, is playing this puzzle. */
export function isPlaying({ hasLeft, isWaiting }: Member | Seat): boolean {
  return !hasLeft && !isWaiting;
}

export function presentIn({ members }: Seat): Member[] {
  return members.filter(({ hasLeft }) => !hasLeft);
}

export function peopleSeated({ seats }: Seated): Member[] {
  const people: Member[] = [];
  for (const seat of seats) if (seat.level === null) people.push(...presentIn(seat));
  return people;
}

/** The seats that are playing this puzzle. */
export function occupiedSeats({ seats }: Seated): number[] {
  return seats.flatMap((seat, index) => (isPlaying(seat) ? [index] : []));
}

/** The seats that are playing, in turn order starting at `index`. */
export function occupiedFrom(game: Seated, index: number): number[] {
  const occupied = occupiedSeats(game);
  return [...occupied.filter((seat) => seat >= index), ...occupied.filter((seat) => seat < index)];
}

/** The seats that share the highest total. */
export function leaders(game: Seated): number[] {
  const occupied = occupiedSeats(game);
  const best = Math.max(...occupied.map((seat) => seatAt(game, seat).total));
  return occupied.filter((seat) => seatAt(game, seat).total === best);
}

/** The first member who is playing from `index` on, going round the team. */
export function nextPlaying({ members }: Seat, index: number): number {
  const later = members.findIndex((member, at) => at >= index && isPlaying(member));
  return later !== -1 ? later : Math.max(0, members.findIndex(isPlaying));
}

/** The seat whose turn it is and, in a team, the member who moves for it. */
export function onTurn(game: Game): Actor {
  return actorAt(game, game.turn, seatAt(game, game.turn).mover);
}

/** The one player that the game is waiting for, or null when it waits for anyone or no one. */
export function toMove(game: Game): Actor | null {
  const { phase } = game;
  if (phase.kind !== "tossUp") {
    const hasTurns = phase.kind !== "crowd" && phase.kind !== "together";
    return hasTurns && isMidPuzzle(game) ? onTurn(game) : null;
  }
  if (phase.buzzer === null) return null;
  return actorAt(game, phase.buzzer, nextPlaying(seatAt(game, phase.buzzer), phase.member ?? 0));
}

export function isToMove(game: Game, { seat, member }: Actor): boolean {
  const mover = toMove(game);
  return mover?.seat === seat && mover.member === member;
}

/** The player to move, if that is a person. */
export function personToMove(game: Game): Member | undefined {
  const actor = toMove(game);
  return actor && seatAt(game, actor.seat).level === null ? memberAt(game, actor) : undefined;
}

/** Adds to a seat's round money, up to the limit, and returns how much was added. */
export function earn(seat: Seat, amount: number): number {
  const earned = Math.min(amount, MAX_MONEY - seat.money);
  seat.money += earned;
  return earned;
}

/** Adds to a seat's total, up to the limit, and returns how much was added. */
export function award(seat: Seat, amount: number): number {
  const awarded = Math.min(amount, MAX_MONEY - seat.total);
  seat.total += awarded;
  return awarded;
}

/** Adds `amount` to the seat's total, and clears its round money. */
export function bank(seat: Seat, amount: number): number {
  const banked = award(seat, amount);
  seat.money = 0;
  seat.bankedThisRound = Math.min(MAX_MONEY, seat.bankedThisRound + banked);
  seat.bestRound = Math.max(seat.bestRound, seat.bankedThisRound);
  return banked;
}
