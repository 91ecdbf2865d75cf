import type { Mode } from "../engine/modes/mode.ts";
import type { Level, Player } from "../engine/vocabulary.ts";
import { plural, pluralRange } from "../format/amounts.ts";
import { newComputer } from "../games/computers.ts";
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
export function planSeating(mode: Mode, options: SeatingOptions): Seating {
  const { players, level } = options;
  const { usual } = mode.seats;
  const named = typeof players === "object" ? players.length : players;
  // Choosing a level is asking for opponents.
  const computers = options.computers ?? (level ? Math.max(0, usual - (named ?? 1)) : 0);
  const people = named ?? Math.max(1, usual - computers);
  checkSeats(mode, people, computers);
  const names = typeof players === "object" ? players : [];
  return { people, computers, names, level: level ?? "normal" };
}

function checkSeats({ title, seats }: Mode, people: number, computers: number): void {
  if (people === 0) {
    throw new SetupError("A game needs a person. For computers alone, use wof simulate.");
  }
  const { fewest, most } = seats;
  const asked = people + computers;
  if (asked >= fewest && asked <= most) return;
  const range = pluralRange(seats, "seat");
  const among = computers > 0 ? ` (${plural(computers, "computer")} among them)` : "";
  const fix =
    asked < fewest ? "Name more --players, or add --computers 1" : "Lower --players or --computers";
  throw new SetupError(`${title} has ${range}, not ${asked}${among}. ${fix}.`);
}

/** People first, then computers, asking for any names that were not given. */
export async function seatPlayers(terminal: Terminal, seating: Seating): Promise<Player[]> {
  const players: Player[] = [];
  for (let number = 1; number <= seating.people; number++) {
    const question = seating.people === 1 ? "Your name: " : `Name of player ${number}: `;
    let name = seating.names[number - 1];
    while (!name) name = await terminal.ask(question);
    players.push({ id: `person-${number}`, name, level: null });
  }
  for (let count = 0; count < seating.computers; count++) {
    players.push(newComputer(players, seating.level));
  }
  return players;
}
