import { isDeepStrictEqual } from "node:util";
import type { Move, Progress } from "../../src/engine/actions.ts";
import { ALPHABETS } from "../../src/engine/alphabets.ts";
import { apply, withPuzzle } from "../../src/engine/apply.ts";
import { needsPuzzle } from "../../src/engine/dealing.ts";
import type { Game } from "../../src/engine/game.ts";
import { TOGETHER_WAIT_MS } from "../../src/engine/together.ts";
import {
  LOBBY_MOVES,
  type PureCommand,
  type SystemAction,
  type Transition,
} from "../../src/games/matches/commands.ts";
import type { Match } from "../../src/games/matches/match.ts";
import { reduce } from "../../src/games/matches/reduce.ts";
import { Refused } from "../../src/language/message.ts";
import type { Sent } from "./recorder.ts";

// Checks that a saved state follows from the one before it by exactly one command. Each function
// returns what happened on the way, or undefined if the state does not follow.

/** A stored match, or a daily attempt, which has only a game. */
export type Saved = Pick<Match, "id" | "revision" | "game"> & Partial<Match>;

export type Step = Omit<Transition, "match"> & { type?: PureCommand["type"] };

const PLACE = { scopeId: "", channelId: "" };
const OTHER_COMMANDS = ["skip", "stop", "pause", "resume", "style"];

export function replayRequest(before: Saved | undefined, sent: Sent, after: Saved) {
  const { by, name, isModerator, intent, expected } = sent;
  if (!before) return intent.type === "start" && isOpenedBy(by, after) ? { events: [] } : undefined;
  if (before.id !== after.id || intent.type === "start" || intent.type === "look") return undefined;
  if (!before.config) return replayDaily(before, sent, after);

  let action: object = { type: "move", move: intent };
  if (LOBBY_MOVES.some((move) => move === intent.type))
    action = { type: "lobby", move: intent.type };
  if (OTHER_COMMANDS.includes(intent.type)) action = intent;
  const member = { id: by, name, level: null };
  return replay(before, { id: sent.id, member, isModerator, expected, ...action }, after);
}

/** For a change that no member asked for: a clock's or a computer's. */
export function replaySystemAction(before: Saved | undefined, after: Saved) {
  if (before?.id !== after.id) return undefined;
  const actions: SystemAction[] = [
    { type: "timeUp" },
    { type: "end", why: "replaced" },
    ...(before.game ? possibleComputerMoves(before.game, after) : []),
    ...(before.clock?.remindAtMs === undefined ? [] : [{ type: "remind" } as const]),
  ];
  for (const action of actions) {
    const step = replay(before, action, after);
    if (step) return step;
  }
  return undefined;
}

export function hostIdOf({ config }: Saved) {
  return config?.source.kind === "host" ? config.starter.id : undefined;
}

function replay(before: Saved, action: object, after: Saved): Step | undefined {
  const command = { place: PLACE, ...action } as PureCommand;
  let transition: Transition;
  try {
    transition = reduce(before as Match, command, { now: timeOf(before, after), seed: "" });
  } catch (error) {
    if (error instanceof Refused) return undefined;
    throw error;
  }
  const { match, ...step } = transition;
  const lobbyOf = ({ waiting, lobbyEvent, isPaused, config }: Saved) =>
    JSON.stringify([waiting, lobbyEvent?.type, isPaused, config?.style]);
  if (lobbyOf(match) !== lobbyOf(after)) return undefined;
  if (!before.game || !match.game) {
    // A new game's seed is secret, so only its players can be compared.
    const follows = isNew(after) && isDeepStrictEqual(playerIds(match), playerIds(after));
    return follows ? { ...step, type: command.type } : undefined;
  }
  const progress = { game: match.game, events: [...step.events] };
  const { game, events } = withNextPuzzle(before, progress, after);
  if (!isDeepStrictEqual(game, after.game)) return undefined;
  return { ...(game === match.game && step), events, type: command.type };
}

function replayDaily(before: Saved, { by, intent, expected }: Sent, after: Saved) {
  if (!before.game || expected?.revision !== before.revision) return undefined;
  if (OTHER_COMMANDS.includes(intent.type)) return undefined;
  const result = apply(before.game, { ...(intent as Move), by });
  if (!result.ok) return undefined;
  return isDeepStrictEqual(result.game, after.game) ? { events: result.events } : undefined;
}

/** A pack's puzzle has to be taken from `after`, since the server's deck chooses it. */
function withNextPuzzle({ config, used = [] }: Saved, progress: Progress, after: Saved) {
  if (!needsPuzzle(progress.game)) return progress;
  const next =
    config?.source.kind === "host" ? config.source.puzzles[used.length] : after.game?.puzzle;
  return withPuzzle(progress, next ?? null);
}

/** Only a move in Together saves its time. Any other is replayed as if every wait were over. */
function timeOf(before: Saved, after: Saved) {
  const [old, until] = [before, after].map(({ game }) =>
    game?.phase.kind === "together" ? game.phase.waiting?.until : undefined,
  );
  return until && until !== old ? until - TOGETHER_WAIT_MS : Number.MAX_SAFE_INTEGER;
}

function possibleComputerMoves(game: Game, after: Saved) {
  const answers = [game.puzzle.phrase, after.game?.ruledOut.at(-1) ?? "no idea"];
  const moves: Move[] = [
    ...(["spin", "buzz", "chooseVowel"] as const).map((type) => ({ type })),
    ...answers.map((answer) => ({ type: "solve", answer }) as const),
    ...[...ALPHABETS[game.language].letters].flatMap((letter) =>
      (["letter", "vowel"] as const).map((type) => ({ type, letter })),
    ),
  ];
  return game.seats.flatMap(({ level }, seat) =>
    level === null ? [] : moves.map((move) => ({ type: "computerMove", seat, move }) as const),
  );
}

function isOpenedBy(memberId: string, after: Saved) {
  const starterId = after.config?.starter.id ?? playerIds(after)?.[0];
  return isNew(after) && after.revision === 1 && starterId === memberId;
}

function playerIds({ game }: Saved) {
  return game?.seats.flatMap(({ members }) => members.map(({ id }) => id));
}

function isNew({ game }: Saved) {
  const members = game?.seats.flatMap((seat) => seat.members) ?? [];
  return !game || (game.puzzlesDealt === 1 && !members.some(({ hasMoved }) => hasMoved));
}
