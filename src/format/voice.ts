import type { Actor } from "../engine/game.ts";
import { memberAt, type Seated, seatAt } from "../engine/seats.ts";
import type { Player } from "../engine/vocabulary.ts";
import type { Translator } from "../language/translator.ts";
import { playerNames } from "./names.ts";

const MAX_NAME_WIDTH = 32;

/** The language and markup of sentences, which differ between Discord and the terminal. */
export interface Voice {
  translator: Translator;
  /** Escapes text that a user wrote. */
  quote(text: string): string;
  strong(text: string): string;
  /** Addresses the player whose move it is, by a mention or by their escaped name. */
  address(player: Pick<Player, "id">, name: string): string;
}

/** Players' quoted names, in order, as sentences give them. */
export function quotedNames(players: readonly { name: string }[], voice: Voice): string[] {
  return playerNames(players, MAX_NAME_WIDTH, voice.translator).map(voice.quote);
}

/** The last result of `namesIn`, which is slow in a large game: see bench/board.ts. */
let lastNamed: (Seated & { translator: Translator; names: Map<string, string> }) | undefined;

function namesIn({ seats }: Seated, translator: Translator): Map<string, string> {
  if (lastNamed?.seats === seats && lastNamed.translator === translator) return lastNamed.names;
  // Older games list a player who changed teams in both, and that is not a duplicate name.
  const byId = new Map<string, { name: string }>();
  for (const { members } of seats) {
    for (const member of members) if (member.id !== "") byId.set(member.id, member);
  }
  const labels = playerNames([...byId.values()], MAX_NAME_WIDTH, translator);
  const names = new Map<string, string>();
  for (const id of byId.keys()) names.set(id, labels[names.size] ?? "");
  lastNamed = { seats, translator, names };
  return names;
}

/** A member's quoted name, as sentences give it. */
export function nameOf(view: Seated, actor: Actor, voice: Voice): string {
  const name = namesIn(view, voice.translator).get(memberAt(view, actor).id);
  return name === undefined ? voice.translator.say("name.forgotten") : voice.quote(name);
}

/** A seat as sentences give it: its team, or its player's quoted name. */
export function nameOfSeat(view: Seated, seat: number, voice: Voice): string {
  const { team } = seatAt(view, seat);
  return team ? voice.translator.say(`team.${team}`) : nameOf(view, { seat }, voice);
}
