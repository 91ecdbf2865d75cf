import { HIDDEN } from "../../engine/view.ts";
import type { Translator } from "../../language/translator.ts";
import { cut } from "../text.ts";
import type { BoardModel } from "./board-model.ts";
import { wordsOf } from "./layout.ts";

/** Discord's limit on an attachment's description. */
const MAX_LENGTH = 1024;

/** How hidden letters are read: "blank blank", "2 blanks" or "__". */
type Spelling = "named" | "counted" | "underscores";

interface Format {
  spelling: Spelling;
  nameWidth?: number;
  /** The letters left are also on the buttons, so they can be left out. */
  omitsLetters?: true;
}

/** Each is shorter than the last. Screen readers skip underscores, so those come late. */
const FORMATS: readonly Format[] = [
  { spelling: "named" },
  { spelling: "counted" },
  { spelling: "underscores" },
  { spelling: "underscores", nameWidth: 6 },
  { spelling: "underscores", nameWidth: 6, omitsLetters: true },
];

/** The picture in words, for a screen reader. It uses the fullest format that fits. */
export function altTextOf(model: BoardModel, translator: Translator): string {
  let text = "";
  for (const { spelling, nameWidth = MAX_LENGTH, omitsLetters } of FORMATS) {
    const scores = model.pennants.flatMap(({ name, spoken }) =>
      spoken.map((sentence) => sentence.replace(name, () => cut(name, nameWidth))),
    );
    text = [
      model.title,
      translator.say("picture.alt.hint", { hint: model.hint }),
      describePhrase(model, spelling, translator),
      describeLit(model, translator),
      omitsLetters ? "" : describeLettersLeft(model, translator),
      model.letters?.note ?? "",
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

export function describePhrase(
  { tiles }: BoardModel,
  spelling: Spelling,
  translator: Translator,
): string {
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

function describeLettersLeft({ letters }: BoardModel, translator: Translator): string {
  if (!letters?.left) return "";
  return translator.say("picture.alt.lettersLeft", { letters: [...letters.left].join(" ") });
}

function describeCentre({ centre }: BoardModel, translator: Translator): string[] {
  if (centre.kind === "notice") return [`${centre.heading}: ${centre.feature}`, centre.detail];
  if (centre.pointer === null) return [translator.say("picture.alt.unspun")];
  return [translator.say("picture.alt.spun", { wedge: centre.caption })];
}
