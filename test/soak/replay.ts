import { isDeepStrictEqual } from "node:util";
import type { Action, GameEvent, Move } from "../../src/engine/actions.ts";
import { ALPHABETS } from "../../src/engine/alphabets.ts";
import { apply, withPuzzle } from "../../src/engine/apply.ts";
import { needsPuzzle } from "../../src/engine/dealing.ts";
import type { Game } from "../../src/engine/game.ts";
import { toMove } from "../../src/engine/seats.ts";
import { TEAMS } from "../../src/engine/vocabulary.ts";
import type { Match } from "../../src/games/matches/match.ts";
import type { Sent } from "./witness.ts";

// Whether one saved state follows from another, by the engine and by who may do what. Each gives
// what happened on the way, or undefined if it does not follow.

/** A stored table, or a daily attempt, which has only a game. */
export type Saved = Pick<Match, "id" | "revision" | "game"> & Partial<Match>;

type Events = readonly GameEvent[] | undefined;

export function byRequest(before: Saved | undefined, sent: Sent, after: Saved): Events {
  if (!before) return sent.intent.type === "start" ? onlyIf(isOpenedBy(sent, after)) : undefined;
  if (before.id !== after.id) return undefined;
  if (!before.game) return onlyIf(isNew(after) && followsInLobby(before, sent, after));
  const action = actionOf(before, sent);
  return action && byAction(before, action, after);
}

/** By the clock or a computer. */
export function byNoRequest(before: Saved | undefined, after: Saved): Events {
  if (before?.id !== after.id) return undefined;
  const { game } = before;
  if (!game) return onlyIf(closedAs(after) === "expired");
  const actions: Action[] = [{ type: "timeUp" }, { type: "end", ending: "idle" }];
  for (const action of [...actions, ...computersActions(game, after)]) {
    const events = byAction(before, action, after);
    if (events) return events;
  }
  // A computer with no answer ready lets one of its chances at the bonus go by.
  return onlyIf(game.phase.kind === "bonusSolve" && isDeepStrictEqual(game, after.game));
}

/** Whether a press on the earlier board still means the same on the later one. */
export function keepsControls(
  { game: before }: Saved,
  events: readonly GameEvent[],
  { game: after }: Saved,
) {
  if (!before || !after) return !before && !after;
  const { kind } = before.phase;
  if (kind !== after.phase.kind || events.some(({ type }) => type === "dealt")) return false;
  return ["tossUp", "bonusSolve", "crowd"].includes(kind) || isAside(before, events, after);
}

/** Someone came or went, and the game is waiting for whom it was. */
export function isAside(before: Game, events: readonly GameEvent[], after: Game) {
  const isComingOrGoing = ({ type }: GameEvent) => ["joined", "left", "teamOut"].includes(type);
  const isSameMover = isDeepStrictEqual(toMove(before), toMove(after));
  return events.length > 0 && events.every(isComingOrGoing) && isSameMover;
}

export function closedAs({ lobbyEvent }: Saved) {
  return lobbyEvent?.type === "closed" ? lobbyEvent.why : undefined;
}

export function hostIdOf({ plan }: Saved) {
  return plan?.source.kind === "host" ? plan.starter.id : undefined;
}

/** Only those in charge can end it, whoever is on turn. Another member's Quit only leaves. */
export function isGuarded(saved: Saved) {
  return !!saved.plan?.teams || saved.plan?.mode === "crowd" || hostIdOf(saved) !== undefined;
}

function onlyIf(follows: boolean): Events {
  return follows ? [] : undefined;
}

function actionOf(before: Saved, { by, name, isModerator, intent }: Sent): Action | undefined {
  const { plan } = before;
  const isHost = hostIdOf(before) === by;
  const callOff = { type: "callOff", playerId: by } as const;
  switch (intent.type) {
    case "stop":
      if (isHost) return callOff;
      return isModerator ? { type: "end", ending: "stopped" } : undefined;
    case "skip":
      return isHost || isModerator ? { type: "skip" } : undefined;
    case "quit":
      if (!isGuarded(before)) return { type: "quit", by };
      return isModerator || plan?.starter.id === by ? callOff : { type: "leave", by };
    default: {
      const lobbyOnly = ["start", "look", "addComputer", "begin", "cancel", ...TEAMS];
      const isMove = !isHost && !lobbyOnly.includes(intent.type);
      return isMove ? { ...(intent as Move), by, name } : undefined;
    }
  }
}

function computersActions(game: Game, after: Saved) {
  const answers = [game.puzzle.phrase, after.game?.ruledOut.at(-1) ?? "no idea"];
  const moves: Move[] = [
    ...(["spin", "buzz", "chooseVowel"] as const).map((type) => ({ type })),
    ...answers.map((answer) => ({ type: "solve", answer }) as const),
    ...[...ALPHABETS[game.language].letters].flatMap((letter) =>
      (["letter", "vowel"] as const).map((type) => ({ type, letter })),
    ),
  ];
  return game.seats
    .flatMap(({ level, members }) => (level === null ? [] : members))
    .flatMap(({ id }) => moves.map((move): Action => ({ ...move, by: id })));
}

/** A pack's puzzle is the one thing taken from `after`, since the server's deck chooses it. */
function byAction({ game, plan, used = [] }: Saved, action: Action, after: Saved): Events {
  const result = game && apply(game, action);
  if (!result?.ok) return undefined;
  const next = plan?.source.kind === "host" ? plan.source.puzzles[used.length] : after.game?.puzzle;
  const played = needsPuzzle(result.game) ? withPuzzle(result, next ?? null) : result;
  return isDeepStrictEqual(played.game, after.game) ? played.events : undefined;
}

function isOpenedBy({ by }: Sent, after: Saved) {
  const starterId = after.plan?.starter.id ?? peopleAt(after)[0];
  return isNew(after) && after.revision === 1 && starterId === by;
}

function followsInLobby(lobby: Saved, { by, isModerator, intent: { type } }: Sent, after: Saved) {
  const people = peopleAt(lobby);
  const others = people.filter((id) => id !== by);
  const isHost = hostIdOf(lobby) === by;
  const isInCharge = isModerator || (hostIdOf(lobby) ?? people[0]) === by;
  const closing = closedAs(after);
  if (type === "cancel") return isInCharge && closing === "cancelled";
  if (type === "stop") return (isModerator || isHost) && closing !== undefined;
  const isDeserted = type === "leave" && others.length === 0 && !hostIdOf(lobby);
  if (closing !== (isDeserted ? "deserted" : undefined)) return false;

  const seats = (ids: string[], moreComputers = 0) =>
    isDeepStrictEqual(ids.toSorted(), peopleAt(after).toSorted()) &&
    (!!lobby.plan?.teams || computersAt(after) === computersAt(lobby) + moreComputers);
  if (type === "join") return !isHost && !people.includes(by) && seats([...people, by]);
  if (type === "leave") return people.includes(by) && seats(others);
  if (type === "addComputer") return isInCharge && seats(people, 1);
  if (type === "begin") return isInCharge && !!after.game && seats(people);
  const teamOf = ({ waiting }: Saved) => waiting?.find(({ id }) => id === by)?.team;
  return !isHost && teamOf(lobby) !== type && teamOf(after) === type && seats([...others, by]);
}

function playersAt({ game, waiting = [] }: Saved) {
  const seated = game?.seats.flatMap(({ level, members }) =>
    members.map(({ id }) => ({ id, level })),
  );
  return seated ?? waiting;
}

function peopleAt(saved: Saved) {
  return playersAt(saved).flatMap(({ id, level }) => (level === null ? [id] : []));
}

function computersAt(saved: Saved) {
  return playersAt(saved).length - peopleAt(saved).length;
}

function isNew({ game }: Saved) {
  const members = game?.seats.flatMap((seat) => seat.members) ?? [];
  return !game || (game.puzzlesDealt === 1 && !members.some(({ hasMoved }) => hasMoved));
}
