import type { GameEvent, Progress } from "./actions.ts";
import type { Game, Moment } from "./game.ts";
import { hiddenPositions } from "./puzzle.ts";

/** Keeps the game's best moment up to date with the events of one move. */
export function recordBestMoment({ game, events }: Progress): void {
  for (const event of events) {
    const moment = momentOf(game, event);
    if (moment && isBetter(moment, game.bestMoment)) game.bestMoment = moment;
  }
}

function momentOf(game: Game, event: GameEvent): Moment | null {
  if (!("won" in event)) return null;
  const actor = { seat: event.seat, ...(event.member !== undefined && { member: event.member }) };
  if (event.type === "called") {
    const { letter, count, won } = event;
    return won > 0 ? { kind: "letter", ...actor, letter, count, won } : null;
  }
  if (event.type === "answered" && !event.isRight) return null;
  const hidden = hiddenPositions(game).length;
  const letters = hiddenPositions({ ...game, called: "", uncovered: [] }).length;
  return hidden > 0 ? { kind: "solve", ...actor, hidden, letters } : null;
}

/** A solve with most letters hidden is best, then the best-paid letter, then any other solve. */
function isBetter(moment: Moment, best: Moment | null): boolean {
  const tier = (it: Moment): number =>
    it.kind === "letter" ? 1 : it.hidden > it.letters / 2 ? 2 : 0;
  const size = (it: Moment): number => (it.kind === "letter" ? it.won : it.hidden);
  return best === null || (tier(moment) - tier(best) || size(moment) - size(best)) > 0;
}
