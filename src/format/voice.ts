import type { Actor } from "../engine/game.ts";
import { memberAt, type Seated, seatAt } from "../engine/seats.ts";
import type { Player } from "../engine/vocabulary.ts";
import type { Translator } from "../language/translator.ts";
import { playerNames } from "./names.ts";

const LONGEST_NAME = 32;

/** The language of sentences, and how they are marked up where they will be read. */
export interface Voice {
  translator: Translator;
  /** Users' text, made to read as nothing but text. */
  quote(text: string): string;
  strong(text: string): string;
  /** A player being told that it is their move, given their quoted name. */
  address(player: Pick<Player, "id">, name: string): string;
}

/** Players' quoted names, in order, as sentences give them. */
export function quotedNames(players: readonly { name: string }[], voice: Voice): string[] {
  return playerNames(players, LONGEST_NAME, voice.translator).map(voice.quote);
}

/** One message can name several of a crowd's 500, who are then told apart only once. */
let lastNamed: (Seated & { translator: Translator; names: Map<string, string> }) | undefined;

function namesIn({ seats }: Seated, translator: Translator): Map<string, string> {
  if (lastNamed?.seats === seats && lastNamed.translator === translator) return lastNamed.names;
  // Someone who changed teams is a member of both, and is not their own namesake.
  const byId = new Map<string, { name: string }>();
  for (const { members } of seats) {
    for (const member of members) if (member.id !== "") byId.set(member.id, member);
  }
  const labels = playerNames([...byId.values()], LONGEST_NAME, translator);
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
