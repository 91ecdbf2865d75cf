import type { Thinker } from "../../computer/thinker.ts";
import { apply } from "../../engine/apply.ts";
import type { Game } from "../../engine/game.ts";
import { memberAt, occupiedSeats, seatAt, toMove } from "../../engine/seats.ts";
import type { Log } from "../../support/log.ts";
import { secureSeed } from "../../support/secrets.ts";
import { situationOf } from "../computers.ts";
import { COMPUTER_BONUS_TRIES } from "./clock.ts";
import type { SystemAction } from "./commands.ts";
import type { Match } from "./match.ts";

/** What to dispatch when a match's clock runs out: a computer's move, or else that time is up. */
export async function actionOnTimeout(
  { game, clock, computerTries }: Match,
  { thinker, log }: { thinker: Pick<Thinker, "decide">; log: Log },
): Promise<SystemAction> {
  const mayThink = game && clock.kind !== "idle" && computerTries < COMPUTER_BONUS_TRIES;
  if (!mayThink) return { type: "timeUp" };
  for (const seat of computersToAsk(game)) {
    const move = await thinker
      .decide(situationOf(game, seat, secureSeed()))
      .catch((error: unknown) => log.error({ error }, "A computer could not think"));
    if (!move) continue;
    if (apply(game, { by: memberAt(game, { seat }).id, ...move }).ok) {
      return { type: "computerMove", seat, move };
    }
    log.error({ move: move.type }, "A computer chose a move that the rules refuse");
  }
  return { type: "timeUp" };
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
