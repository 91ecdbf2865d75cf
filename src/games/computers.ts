import type { Situation } from "../computer/decide.ts";
import type { Game } from "../engine/game.ts";
import { seatAt } from "../engine/seats.ts";
import { viewOf } from "../engine/view.ts";
import type { Language, Level, Player } from "../engine/vocabulary.ts";
import { translatorFor } from "../language/translator.ts";

/**
 * A computer player whose name differs from those in `seated`. The name is not translated again.
 */
export function newComputer(
  seated: readonly Player[],
  level: Level,
  language: Language = "en",
): Player {
  const number = seated.filter((player) => player.level !== null).length;
  const names = translatorFor(language).say("computer.names").split(", ");
  return { id: `computer-${number + 1}`, name: names[number % names.length] ?? "", level };
}

/** What a computer may know. `seed` is for its own random choices, and must not be the game's. */
export function situationOf(game: Game, seat: number, seed: string): Situation {
  const { level } = seatAt(game, seat);
  if (level === null) throw new Error(`Seat ${seat} is not a computer's.`);
  return { view: viewOf(game), seat, level, ruledOut: game.ruledOut, seed };
}
