import { cut, inert } from "./text.ts";

/** Players' names, in order: safe to print, cut to `width` columns and numbered when alike. */
export function seatLabels(players: readonly { name: string }[], width: number): string[] {
  const names = players.map(({ name }) => inert(name).trim() || "Player");
  const labels = names.map((name) => cut(name, width));
  const folded = labels.map((label) => label.toLowerCase());
  const taken = new Set(folded);
  if (taken.size === labels.length) return labels;

  return labels.map((label, index) => {
    const key = label.toLowerCase();
    if (folded.indexOf(key) === folded.lastIndexOf(key)) return label;
    for (let number = 1; ; number++) {
      const numbered = `${cut(names[index] ?? label, width - `${number}`.length - 1)} ${number}`;
      if (taken.has(numbered.toLowerCase())) continue;
      taken.add(numbered.toLowerCase());
      return numbered;
    }
  });
}
