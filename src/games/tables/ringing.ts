import type { Thinker } from "../../computer/thinker.ts";
import type { Action } from "../../engine/actions.ts";
import { apply } from "../../engine/apply.ts";
import type { Game } from "../../engine/game.ts";
import { memberAt, occupiedSeats, seatAt, toMove } from "../../engine/seats.ts";
import type { Log } from "../../support/log.ts";
import { secureSeed } from "../../support/secrets.ts";
import { situationOf } from "../computers.ts";
import { COMPUTER_BONUS_TRIES } from "./clock.ts";
import { closeLobby } from "./lobby.ts";
import { actionStep, type Step } from "./steps.ts";
import type { Table } from "./table.ts";

export interface Thinking {
  thinker: Pick<Thinker, "decide">;
  log: Log;
}

/** What comes of a table's clock running out: a computer's move, or else the time being up. */
export async function stepOnRinging(deps: Thinking, table: Table): Promise<Step> {
  const { game, clock, computerTries } = table;
  if (!game) return closeLobby(table, "expired");
  if (clock.kind === "idle") return actionStep(table, { type: "end", ending: "idle" });
  if (clock.kind !== "computer" || game.phase.kind !== "bonusSolve") {
    return actionStep(table, (await computerMove(deps, game)) ?? { type: "timeUp" });
  }
  if (computerTries >= COMPUTER_BONUS_TRIES) return actionStep(table, { type: "timeUp" });
  const tried = { ...table, computerTries: computerTries + 1 };
  const move = await computerMove(deps, game);
  if (move) return actionStep(tried, move);
  return { table: tried, events: [], keepsControls: true, showing: "invisible" };
}

async function computerMove({ thinker, log }: Thinking, game: Game): Promise<Action | null> {
  for (const seat of computersToAsk(game)) {
    const move = await thinker
      .decide(situationOf(game, seat, secureSeed()))
      .catch((error: unknown) => log.error({ error }, "A computer could not think"));
    const action = move && { by: memberAt(game, { seat }).id, ...move };
    if (action && apply(game, action).ok) return action;
    if (action) log.error({ move: action.type }, "A computer chose a move that the rules refuse");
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
