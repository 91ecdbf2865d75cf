import { MODES } from "../engine/modes/index.ts";
import type { Level, ModeName, Player } from "../engine/vocabulary.ts";
import { newComputer } from "../games/computers.ts";
import type { Translator } from "../language/translator.ts";
import { SetupError } from "../support/setup-error.ts";
import type { Terminal } from "./terminal.ts";

export interface SeatingOptions {
  /** The people's names, or how many names to ask for. */
  players?: readonly string[] | number;
  computers?: number;
  level?: Level;
}

interface Seating {
  people: number;
  computers: number;
  names: readonly string[];
  level: Level;
}

/** Who will sit at the table. What the options leave open comes from the mode's usual seats. */
export function planSeating(
  mode: ModeName,
  options: SeatingOptions,
  translator: Translator,
): Seating {
  const { players, level } = options;
  const { usual } = MODES[mode].seats;
  const named = typeof players === "object" ? players.length : players;
  // Choosing a level is asking for opponents.
  const computers = options.computers ?? (level ? Math.max(0, usual - (named ?? 1)) : 0);
  const people = named ?? Math.max(1, usual - computers);
  checkSeats(mode, people, computers, translator);
  const names = typeof players === "object" ? players : [];
  return { people, computers, names, level: level ?? "normal" };
}

function checkSeats(
  mode: ModeName,
  people: number,
  computers: number,
  translator: Translator,
): void {
  if (people === 0) throw new SetupError(translator.say("console.noPerson"));
  const { fewest, most } = MODES[mode].seats;
  const asked = people + computers;
  if (asked >= fewest && asked <= most) return;
  const values = { mode: translator.say(`mode.${mode}`), fewest, most, asked };
  const sentences = [
    translator.say(fewest === most ? "console.seats" : "console.seatRange", values),
    ...(computers > 0 ? [translator.say("console.computersCount", { count: computers })] : []),
    translator.say(asked < fewest ? "console.addSeats" : "console.dropSeats"),
  ];
  throw new SetupError(sentences.join(" "));
}

/** People first, then computers, asking for any names that were not given. */
export async function seatPlayers(terminal: Terminal, seating: Seating): Promise<Player[]> {
  const { translator } = terminal;
  const players: Player[] = [];
  for (let number = 1; number <= seating.people; number++) {
    const question =
      seating.people === 1
        ? translator.say("console.yourName")
        : translator.say("console.playerName", { number });
    let name = seating.names[number - 1];
    while (!name) name = await terminal.ask(question);
    players.push({ id: `person-${number}`, name, level: null });
  }
  for (let count = 0; count < seating.computers; count++) {
    players.push(newComputer(players, seating.level, translator.language));
  }
  return players;
}
