import type { Thinker } from "../../computer/thinker.ts";
import type { Game } from "../../engine/game.ts";
import { memberAt, occupiedSeats, seatAt, toMove } from "../../engine/seats.ts";
import { Refused } from "../../language/message.ts";
import type { Log } from "../../support/log.ts";
import { secureSeed } from "../../support/secrets.ts";
import { situationOf } from "../computers.ts";
import { COMPUTER_BONUS_TRIES } from "./clock.ts";
import { closeLobby } from "./lobby.ts";
import type { Match } from "./match.ts";
import { actionStep, type Step } from "./reduce.ts";

export interface Thinking {
  thinker: Pick<Thinker, "decide">;
  log: Log;
}

/** What comes of a table's clock running out: a computer's move, or else the time being up. */
export async function stepOnRinging(deps: Thinking, match: Match): Promise<Step> {
  const { game, clock, computerTries } = match;
  if (!game) return closeLobby(match, "expired");
  if (clock.kind === "idle") return actionStep(match, { type: "end", ending: "idle" });
  if (clock.kind !== "computer" || game.phase.kind !== "bonusSolve") {
    return (await computerStep(deps, match, game)) ?? actionStep(match, { type: "timeUp" });
  }
  if (computerTries >= COMPUTER_BONUS_TRIES) return actionStep(match, { type: "timeUp" });
  const tried = { ...match, computerTries: computerTries + 1 };
  const step = await computerStep(deps, tried, game);
  return step ?? { match: tried, events: [], keepsControls: true, showing: "invisible" };
}

async function computerStep(
  { thinker, log }: Thinking,
  match: Match,
  game: Game,
): Promise<Step | null> {
  for (const seat of computersToAsk(game)) {
    const move = await thinker
      .decide(situationOf(game, seat, secureSeed()))
      .catch((error: unknown) => log.error({ error }, "A computer could not think"));
    if (!move) continue;
    try {
      return actionStep(match, { by: memberAt(game, { seat }).id, ...move });
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      log.error({ move: move.type }, "A computer chose a move that the rules refuse");
    }
  }
  return null;
}

function computersToAsk(game: Game): number[] {
  const { phase } = game;
  const mover = toMove(game);
  let seats = mover ? [mover.seat] : [];
  if (phase.kind === "tossUp" && !mover) {
    const open = occupiedSeats(game).filter((seat) => !phase.lockedOut.includes(seat));
    // Who is asked first changes with each letter, so that no seat has the quickest buzzer.
    const first = game.uncovered.length % Math.max(1, open.length);
    seats = [...open.slice(first), ...open.slice(0, first)];
  }
  return seats.filter((seat) => seatAt(game, seat).level !== null);
}
