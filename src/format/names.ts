import type { View } from "../engine/view.ts";
import type { Translator } from "../language/translator.ts";
import { cut, sanitize } from "./text.ts";

interface Named {
  name: string;
}

/** Players' names, in order: safe to print, cut to `width` columns and numbered when alike. */
export function playerNames(
  players: readonly Named[],
  width: number,
  translator: Translator,
): string[] {
  const names = players.map(({ name }) => sanitize(name).trim() || translator.say("name.blank"));
  const labels = names.map((name) => cut(name, width));
  const looks = labels.map(comparableName);
  const taken = new Set(looks);
  if (taken.size === labels.length) return labels;

  const seen = new Set<string>();
  const shared = new Set(looks.filter((look) => seen.has(look) || !seen.add(look)));
  const lastNumbers = new Map<string, number>();
  return labels.map((label, index) => {
    const look = comparableName(label);
    if (!shared.has(look)) return label;
    for (let number = (lastNumbers.get(look) ?? 0) + 1; ; number++) {
      const numbered = `${cut(names[index] ?? label, width - `${number}`.length - 1)} ${number}`;
      if (taken.has(comparableName(numbered))) continue;
      taken.add(comparableName(numbered));
      lastNumbers.set(look, number);
      return numbered;
    }
  });
}

/** Names that differ only in case, a joiner or the kind of a space are alike to a reader. */
function comparableName(name: string): string {
  return name
    .toLowerCase()
    .replace(/\p{Join_Control}/gu, "")
    .replace(/\s/g, " ");
}

/** What each seat's row is called: its team, or its player. */
export function seatNames(
  { seats }: Pick<View, "seats">,
  width: number,
  translator: Translator,
): string[] {
  const named = seats.map(({ team, members }) => ({
    name: team ? translator.say(`team.${team}`) : (members[0]?.name ?? ""),
  }));
  return playerNames(named, width, translator);
}
