import { HIDDEN } from "../../engine/view.ts";
import type { Translator } from "../../language/translator.ts";
import { cut } from "../text.ts";
import { type BoardModel, wordsOf } from "./board-model.ts";

/** Discord's limit on an attachment's description. */
const MAX_LENGTH = 1024;

/** Each is shorter than the last. Screen readers skip underscores, so those come late. */
const FORMATS = [
  { spelling: "named", nameWidth: MAX_LENGTH },
  { spelling: "counted", nameWidth: MAX_LENGTH },
  { spelling: "underscores", nameWidth: MAX_LENGTH },
  { spelling: "underscores", nameWidth: 6 },
] as const;
type Spelling = (typeof FORMATS)[number]["spelling"];

/** The picture in words, for a screen reader. To fit, it grows terser before it leaves any out. */
export function altTextOf(model: BoardModel, translator: Translator): string {
  let text = "";
  for (const { spelling, nameWidth } of FORMATS) {
    const scores = model.pennants.flatMap(({ name, spoken }) =>
      spoken.map((sentence) => sentence.replace(name, () => cut(name, nameWidth))),
    );
    text = [
      model.title,
      describePhrase(model, spelling, translator),
      describeLit(model, translator),
      ...describeCentre(model, translator),
      model.counter ?? "",
      ...scores,
    ]
      .filter(Boolean)
      .map((sentence) => (/[.!?]$/.test(sentence) ? sentence : `${sentence}.`))
      .join(" ");
    if (text.length <= MAX_LENGTH) return text;
  }
  // The cut must not halve a character.
  return `${text.slice(0, MAX_LENGTH - 1).replace(/\p{Cs}$/u, "")}…`;
}

function describePhrase({ tiles }: BoardModel, spelling: Spelling, translator: Translator): string {
  if (tiles.length === 0) return translator.say("picture.alt.empty");
  if (!tiles.includes(HIDDEN))
    return translator.say("picture.alt.answer", { phrase: tiles.join("") });
  const each = wordsOf(tiles).map((word) => word.map((position) => tiles[position] ?? HIDDEN));
  const spelled =
    spelling === "underscores"
      ? tiles.join("")
      : each.map((word) => spell(word, spelling, translator)).join("; ");
  return translator.say("picture.alt.puzzle", { count: each.length, words: spelled });
}

function spell(word: readonly string[], spelling: Spelling, translator: Translator): string {
  if (!word.includes(HIDDEN)) return word.join("");
  const fewestCounted = spelling === "counted" || word.every((tile) => tile === HIDDEN) ? 2 : 3;
  return word.join(" ").replace(/_( _)*/g, (run) => {
    const count = (run.length + 1) / 2;
    return count >= fewestCounted
      ? translator.say("picture.alt.blanks", { count })
      : run.replaceAll(HIDDEN, translator.say("picture.alt.blank"));
  });
}

function describeLit({ lit, tiles }: BoardModel, translator: Translator): string {
  const letters = [...new Set(lit.map((position) => tiles[position]))].join(", ");
  return letters && translator.say("picture.alt.revealed", { letters });
}

function describeCentre({ centre: piece }: BoardModel, translator: Translator): string[] {
  if (piece.kind === "notice") return [`${piece.heading}: ${piece.feature}`, piece.detail];
  if (piece.pointer === null) return [translator.say("picture.alt.unspun")];
  return [translator.say("picture.alt.spun", { wedge: piece.caption })];
}
