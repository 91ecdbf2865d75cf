import type { Situation } from "../computer/decide.ts";
import type { Game } from "../engine/game.ts";
import { seatAt } from "../engine/seats.ts";
import { viewOf } from "../engine/view.ts";
import type { Language, Level, Player } from "../engine/vocabulary.ts";
import { translatorFor } from "../language/translator.ts";

/** The next computer player, named unlike those in `seated`. Like any name, it then stays. */
export function newComputer(
  seated: readonly Player[],
  level: Level,
  language: Language = "en",
): Player {
  const number = seated.filter((player) => player.level !== null).length;
  const names = translatorFor(language).say("computer.names").split(", ");
  return { id: `computer-${number + 1}`, name: names[number % names.length] ?? "", level };
}

/** All that a computer is told. `seed` is for its own dice, and must not come from the game's. */
export function situationOf(game: Game, seat: number, seed: string): Situation {
  const { level } = seatAt(game, seat);
  if (level === null) throw new Error(`Seat ${seat} is not a computer's.`);
  return { view: viewOf(game), seat, level, ruledOut: game.ruledOut, seed };
}
