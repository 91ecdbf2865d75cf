import { MODES } from "../engine/modes/index.ts";
import type { View } from "../engine/view.ts";
import { codeOf, SPECIAL_WEDGES, type WedgeCode, wedgeOf } from "../engine/vocabulary.ts";
import type { Translator } from "../language/translator.ts";
import { figure, money, wedgeLabel } from "./amounts.ts";
import { type Label, label, labelled } from "./labels.ts";
import { quickestLines, scoreLines, spareTurnLines } from "./scores.ts";
import { breakWord, fill, inert, padEnd, widthOf, wrap } from "./text.ts";

type Lines = readonly string[];

/** The board that Discord and the terminal both show: plain text, at most 28 columns wide. */
export function formatBoard(
  view: View,
  translator: Translator,
  title: string = titleOf(view, translator),
): string {
  return joinSections([
    [...wrap(title), ...hintLines(view, translator)],
    ...puzzleLines(view.tiles).map((line) => [line]),
    [
      ...letterLines(view, translator),
      ...wheelLines(view, translator),
      ...prizeLines(view, translator),
    ],
    scoreLines(view, translator),
    menuLines(view, translator),
  ]);
}

/** The part of the board that goes beside its picture as text. */
export function formatClues(view: View, translator: Translator): string {
  return joinSections([
    hintLines(view, translator),
    [...letterLines(view, translator), ...prizeLines(view, translator)],
    menuLines(view, translator),
  ]);
}

/** Puts an empty line between sections. */
function joinSections(sections: readonly Lines[]): string {
  return sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}

/** The board's first line, such as "CLASSIC - ROUND 2". */
export function titleOf(view: View, translator: Translator): string {
  const { stage, round, roundLimit } = view;
  const mode = translator.say(`mode.${view.mode}`).toLocaleUpperCase(translator.language);
  if (stage.kind === "bonus") return translator.say("board.bonus", { mode });
  if (stage.kind === "tossUp") {
    if (stage.decides === "tie") return translator.say("board.tieBreak", { mode });
    return translator.say("board.tossUp", { mode, prize: money(stage.prize, translator) });
  }
  if (!MODES[view.mode].rounds.canChoose) return mode;
  if (roundLimit === null) return translator.say("board.round", { mode, round });
  return translator.say("board.roundOf", { mode, round, rounds: roundLimit });
}

function hintLines(view: View, translator: Translator): Lines {
  return wrap(`${translator.say("board.hint")} ${inert(view.hint)}`);
}

function puzzleLines(tiles: readonly string[]): Lines {
  const pieces: string[] = [];
  let word: string[] = [];
  for (const tile of tiles) {
    const shown = inert(tile);
    if (shown === " ") {
      pieces.push(...breakWord(word, " "));
      word = [];
    } else if (shown !== "") {
      word.push(shown);
    }
  }
  return fill(pieces.concat(breakWord(word, " ")), "   ");
}

function letterLines(view: View, translator: Translator): Lines {
  if (view.stage.kind === "tossUp" || view.stage.kind === "crowd") return [];
  const orNone = (letters: string): Lines =>
    letters ? fill([...letters], " ") : label("board.none", translator);
  const lines = [
    ...label("board.consonants", translator),
    ...orNone(view.consonants),
    ...labelled("board.vowels", orNone(view.vowels), translator),
  ];
  if (MODES[view.mode].banksEachTurn) {
    lines.push(...labelled("board.guessed", [...view.called], translator));
  }
  if (view.turn !== null) {
    if (view.anyConsonantHidden === false) lines.push(...label("board.noConsonants", translator));
    if (view.anyVowelHidden === false) lines.push(...label("board.noVowels", translator));
  }
  return lines;
}

function wheelLines(view: View, translator: Translator): Lines {
  if (view.stage.kind !== "round") return [];
  const counts = new Map<WedgeCode, number>();
  for (const wedge of view.wheel.map(codeOf)) counts.set(wedge, (counts.get(wedge) ?? 0) + 1);
  const counted = (wedge: WedgeCode): string => {
    const count = counts.get(wedge) ?? 0;
    const text = wedgeLabel(wedgeOf(wedge), view, translator);
    return count > 1 ? translator.say("board.repeated", { wedge: text, count }) : text;
  };
  const amounts = [...counts.keys()]
    .filter((wedge) => typeof wedge === "number")
    .sort((one, other) => one - other)
    .map(counted);
  // Amounts such as "500 $" would run together.
  const gap = amounts.some((amount) => /\s/.test(amount)) ? "  " : " ";
  return [
    ...label("board.wheel", translator),
    ...fill(amounts, gap),
    ...fill(SPECIAL_WEDGES.filter((wedge) => counts.has(wedge)).map(counted), " "),
  ];
}

/** The jackpot and spare turns, or in Crowd the prize and the solvers. */
function prizeLines(view: View, translator: Translator): Lines {
  const { stage, phase } = view;
  if (stage.kind === "crowd") {
    const solvers = labelled(
      "board.solvers",
      [figure(view.solvers.length, translator)],
      translator,
    );
    if (phase.kind !== "crowd") return [...solvers, ...quickestLines(view, translator)];
    return [...labelled("board.worth", [money(phase.amount, translator)], translator), ...solvers];
  }
  if (stage.kind !== "round" || view.turn === null) return [];
  const wedges = new Set(view.wheel.map(codeOf));
  return [
    ...(wedges.has("JACKPOT")
      ? labelled("board.pot", [money(view.pot, translator)], translator)
      : []),
    ...(wedges.has("EXTRA_TURN") ? spareTurnLines(view, translator) : []),
  ];
}

function numberedMenu(sellsVowels: boolean, translator: Translator): Lines {
  const column = Math.max(
    widthOf(translator.say("board.quit")),
    widthOf(translator.say("board.spin")),
  );
  const pair = (left: Label, right: Label): Lines =>
    fill([padEnd(translator.say(left), column), translator.say(right)], "   ").map((line) =>
      line.trimEnd(),
    );
  return [
    ...pair("board.quit", "board.solve"),
    ...(sellsVowels ? pair("board.spin", "board.buy") : label("board.spin", translator)),
  ].filter((line) => line !== "");
}

function menuLines(view: View, translator: Translator): Lines {
  const { phase } = view;
  const { vowelPrice, spinCalls } = MODES[view.mode];
  switch (phase.kind) {
    case "menu":
      return numberedMenu(vowelPrice !== null, translator);
    case "letter": {
      if (phase.wedge.kind === "FREE_VOWEL") return label("board.callVowel", translator);
      const code = spinCalls === "letters" ? "board.callLetter" : "board.callConsonant";
      return wrap(translator.say(code, { wedge: wedgeLabel(phase.wedge, view, translator) }));
    }
    case "vowel":
      return label("board.buyVowel", translator);
    case "tossUp":
      return label(phase.buzzer === null ? "board.buzz" : "board.solveNow", translator);
    case "bonusPick":
      return [
        ...label("board.pick", translator),
        ...labelled("board.picked", [...phase.picks], translator),
      ];
    case "bonusSolve":
      return label("board.solveNow", translator);
    case "crowd":
      return label("board.solve", translator);
    case "together":
      return [];
    case "between":
      return label(phase.asks ? "board.playAgain" : "board.moreToCome", translator);
    case "dealing":
    case "over":
      return label("board.gameOver", translator);
  }
}
