import type { Progress, Refusal } from "./actions.ts";
import { removeCredit, wroteAnyPuzzle } from "./authors.ts";
import { endGame, finishPuzzle, giveTurn, passTurn } from "./flow.ts";
import { type Actor, type Game, isMidPuzzle, type Member, type Seat } from "./game.ts";
import { anonymize, fingerprintOf, isKicked, knownSeatOf } from "./identity.ts";
import { MODES } from "./modes/index.ts";
import {
  actorOf,
  changeMember,
  isPlaying,
  isToMove,
  memberAt,
  newMember,
  newSeat,
  occupiedSeats,
  onTurn,
  peopleSeated,
  presentIn,
  seatAt,
} from "./seats.ts";
import { dropFromTossUp } from "./toss-up.ts";
import { MAX_TEAM_SIZE, type Player } from "./vocabulary.ts";

// Joining and leaving a game that has begun.

function hasTeams({ seats }: Pick<Game, "seats">): boolean {
  return seats[0]?.team != null;
}

/** Why nobody can join the game as it stands, or null if someone can. */
export function whyCannotJoin(game: Game): Refusal | null {
  const mode = MODES[game.mode];
  if (game.phase.kind === "over") return "gameOver";
  if (mode.seating === "open") return "noNeedToJoin";
  if (mode.seating === "fixed" && !hasTeams(game)) return "noLateSeats";
  if (!hasRoundToCome(game)) return "lastRound";
  const hasRoom = hasTeams(game)
    ? smallestTeam(game) !== null
    : game.seats.filter(({ hasLeft }) => !hasLeft).length < mode.seats.most;
  return hasRoom ? null : "gameFull";
}

/** A tie-break or a bonus round does not count: those are for the leaders alone. */
function hasRoundToCome({ puzzlesLeft, round, roundLimit }: Game): boolean {
  return puzzlesLeft !== 0 && (roundLimit === null || round < roundLimit);
}

/** Whoever joins, or comes back, plays from the next round. */
export function join(update: Progress, player: Player): Refusal | null {
  const { game, events } = update;
  if (actorOf(game, player.id)) return "alreadySeated";
  const refusal = whyCannotJoin(game);
  if (refusal) return refusal;
  if (hasTeams(game)) return joinTeam(update, player);
  const seat = takeSeat(game, player);
  seatAt(game, seat).isWaiting = true;
  events.push({ type: "joined", seat });
  return null;
}

/** A newcomer goes to the smallest team, and a former member to their own. */
function joinTeam({ game, events }: Progress, { id, name }: Player): Refusal | null {
  // They would share whatever the team won on their puzzle.
  if (wroteAnyPuzzle(game, id)) return "ownPuzzleInTeams";
  const known = knownSeatOf(game, id);
  const seat = known?.seat ?? smallestTeam(game);
  if (seat === null) return "gameFull";
  const team = seatAt(game, seat);
  if (team.hasLeft) return "teamIsOut";
  if (presentIn(team).length >= MAX_TEAM_SIZE) return "gameFull";

  const actor = known ?? { seat, member: team.members.length };
  if (!known) team.members = [...team.members, newMember({ id, name })];
  changeMember(game, actor, { id, name, hasLeft: false, isWaiting: true, missedTurns: 0 });
  events.push({ type: "joined", ...actor });
  return null;
}

function smallestTeam({ seats }: Game): number | null {
  const size = (seat: Seat): number => presentIn(seat).length;
  const [smallest] = seats
    .filter((seat) => seat.level === null && !seat.hasLeft && size(seat) < MAX_TEAM_SIZE)
    .sort((one, other) => size(one) - size(other));
  return smallest ? seats.indexOf(smallest) : null;
}

/** Seats a player with no money. A former player gets their old seat, and no new tries. */
export function takeSeat(game: Game, player: Player): number {
  const known = knownSeatOf(game, player.id);
  if (!known) return game.seats.push(newSeat([player])) - 1;
  const { hasMoved } = memberAt(game, known);
  const { tries, hadNearMiss } = seatAt(game, known.seat);
  game.seats[known.seat] = { ...newSeat([player]), tries, hadNearMiss };
  changeMember(game, known, { hasMoved });
  return known.seat;
}

export function leave(update: Progress, actor: Actor, why?: "idle" | "kicked"): void {
  const { game, events } = update;
  const seat = seatAt(game, actor.seat);
  const wasToMove = isToMove(game, actor);
  const idle = why === "idle";
  changeMember(game, actor, { hasLeft: true });
  events.push({ type: "left", ...actor, idle, ...(why === "kicked" && { kicked: true }) });

  if (presentIn(seat).length === 0) {
    seat.hasLeft = true;
    if (seat.team !== null) events.push({ type: "teamOut", seat: actor.seat });
    continueWithout(update, actor.seat, wasToMove);
  } else if (!seat.members.some(isPlaying)) {
    // Only newcomers are left on the team, so it sits out until they can play.
    seat.isWaiting = true;
    continueWithout(update, actor.seat, wasToMove);
  } else if (wasToMove && idle) {
    passTurn(update);
  } else if (wasToMove && game.phase.kind !== "tossUp") {
    giveTurn(game, actor.seat);
    events.push({ type: "tookOver", ...onTurn(game) });
  }
}

/** Removes a player for the rest of the game, or keeps out someone who is not in it. */
export function kick(update: Progress, playerId: string): Refusal | null {
  const { game, events } = update;
  if (isKicked(game, playerId)) return "alreadyKicked";
  game.kicked = [...game.kicked, fingerprintOf(game, playerId)];
  const known = knownSeatOf(game, playerId);
  if (known) eraseMoves(game, known);
  const actor = actorOf(game, playerId);
  if (actor) leave(update, actor, "kicked");
  else events.push({ type: "keptOut" });
  return null;
}

/** A kicked player counts as never having played, so kicking a lone rival earns no ranked win. */
function eraseMoves(game: Game, known: Actor): void {
  const { phase, bestMoment } = game;
  changeMember(game, known, { hasMoved: false, hasPlayedWithTeam: false });
  if (bestMoment?.seat === known.seat && bestMoment.member === known.member) game.bestMoment = null;
  if (phase.kind === "together") {
    const { [known.seat]: _dropped, ...spins } = phase.spins;
    game.phase = { ...phase, spins, players: phase.players.filter((seat) => seat !== known.seat) };
  }
}

export function forget(update: Progress, playerId: string): void {
  const actor = actorOf(update.game, playerId);
  if (actor && update.game.phase.kind !== "over") leave(update, actor);
  anonymize(update.game, playerId);
  removeCredit(update.game, playerId);
}

function continueWithout(update: Progress, seat: number, wasToMove: boolean): void {
  const { game, events } = update;
  if (MODES[game.mode].seating === "open") return;
  if (!hasEnoughPlayers(game, wasToMove)) {
    endGame(update, "deserted");
  } else if (isMidPuzzle(game) && occupiedSeats(game).length === 0) {
    events.push({ type: "unsolved", prize: null });
    finishPuzzle(update);
  } else if (game.phase.kind === "tossUp") {
    dropFromTossUp(update, game.phase, seat);
  } else if (wasToMove) {
    if (game.stage.kind === "bonus") endGame(update, "finished");
    else passTurn(update);
  }
}

/** A game needs a person and one other seat, except that a finalist can play the bonus alone. */
function hasEnoughPlayers(game: Game, wasToMove: boolean): boolean {
  if (peopleSeated(game).length === 0) return false;
  const stage = isMidPuzzle(game) ? game.stage : MODES[game.mode].nextStage(game);
  if (stage?.kind === "bonus" && !wasToMove) return true;
  return game.seats.filter(({ hasLeft }) => !hasLeft).length >= 2;
}

/** Passes the turn, and removes a player who misses two in a row, or one before ever moving. */
export function missTurn(update: Progress, isPresent: boolean): void {
  const { game, events } = update;
  const actor = onTurn(game);
  if (isPresent) {
    events.push({ type: "timedOut", ...actor });
    passTurn(update);
    return;
  }
  const { id, hasMoved, missedTurns } = memberAt(game, actor);
  changeMember(game, actor, { missedTurns: missedTurns + 1 });
  game.timedOut = [...game.timedOut, fingerprintOf(game, id)];
  if (!hasMoved || missedTurns >= 1) {
    leave(update, actor, "idle");
  } else {
    events.push({ type: "timedOut", ...actor });
    passTurn(update);
  }
  if (game.phase.kind !== "over" && hasEveryoneTimedOut(game)) {
    if (events.at(-1)?.type === "turnPassed") events.pop();
    endGame(update, "idle");
  }
}

/** Newcomers who are waiting for the next round count, since they have had no turn to miss. */
function hasEveryoneTimedOut(game: Game): boolean {
  const people = peopleSeated(game);
  const hasTimedOut = ({ id }: Member): boolean => game.timedOut.includes(fingerprintOf(game, id));
  return people.length > 0 && people.every(hasTimedOut);
}
