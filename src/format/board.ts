import { MODES } from "../engine/modes/index.ts";
import type { View } from "../engine/view.ts";
import {
  codeOf,
  type ModeName,
  SPECIAL_WEDGES,
  type WedgeCode,
  wedgeOf,
} from "../engine/vocabulary.ts";
import type { Translator } from "../language/translator.ts";
import { figure, money, wedgeLabel } from "./amounts.ts";
import { type Label, label, labelled, remembered } from "./labels.ts";
import { quickestLines, scoreLines, spareTurnLines } from "./scores.ts";
import { BOARD_WIDTH, breakWord, fill, inert, padEnd, widthOf, wrap } from "./text.ts";

type Lines = readonly string[];

const LETTERS_TO_A_LINE = BOARD_WIDTH / 2;
const SPACE = " ".charCodeAt(0);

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
      ...stakeLines(view, translator),
    ],
    scoreLines(view, translator),
    menuLines(view, translator),
  ]);
}

/** The part of the board that goes beside its picture as text. */
export function formatClues(view: View, translator: Translator): string {
  return joinSections([
    hintLines(view, translator),
    [...letterLines(view, translator), ...stakeLines(view, translator)],
    menuLines(view, translator),
  ]);
}

/** With an empty line between each and the next. */
function joinSections(sections: readonly Lines[]): string {
  const lines: string[] = [];
  for (const section of sections) {
    if (section.length > 0 && lines.length > 0) lines.push("");
    for (const line of section) lines.push(line);
  }
  return lines.join("\n");
}

const modeInCapitals = remembered((mode: ModeName, translator): string =>
  translator.say(`mode.${mode}`).toLocaleUpperCase(translator.language),
);

/** The board's first line, such as "CLASSIC - ROUND 2". */
export function titleOf(view: View, translator: Translator): string {
  const { stage, round, roundLimit } = view;
  const mode = modeInCapitals(view.mode, translator);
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
    letters ? spacedLines(letters) : label("board.none", translator);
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

/** Built from character codes: outside Latin-1, each letter would be a string to allocate. */
function spacedLines(letters: string): Lines {
  const lines: string[] = [];
  for (let start = 0; start < letters.length; start += LETTERS_TO_A_LINE) {
    const end = Math.min(letters.length, start + LETTERS_TO_A_LINE);
    const codes = [letters.charCodeAt(start)];
    for (let at = start + 1; at < end; at++) codes.push(SPACE, letters.charCodeAt(at));
    lines.push(String.fromCharCode(...codes));
  }
  return lines;
}

interface DrawnWheel {
  lines: Lines;
  counts: ReadonlyMap<WedgeCode, number>;
}

/** A game shows the same wheel at every move, and it can have 1,000 wedges. */
const drawnWheels = remembered(
  (_mode: ModeName): WeakMap<View["wheel"], DrawnWheel> => new WeakMap(),
);

function drawnWheel(view: View, translator: Translator): DrawnWheel {
  const drawn = drawnWheels(view.mode, translator);
  const known = drawn.get(view.wheel);
  if (known) return known;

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
  const lines = [
    ...label("board.wheel", translator),
    ...fill(amounts, gap),
    ...fill(SPECIAL_WEDGES.filter((wedge) => counts.has(wedge)).map(counted), " "),
  ];
  drawn.set(view.wheel, { lines, counts });
  return { lines, counts };
}

function wheelLines(view: View, translator: Translator): Lines {
  return view.stage.kind === "round" ? drawnWheel(view, translator).lines : [];
}

/** What else is in play: the pot and spare turns, or what a crowd is racing for. */
function stakeLines(view: View, translator: Translator): Lines {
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
  const { counts } = drawnWheel(view, translator);
  return [
    ...(counts.has("JACKPOT")
      ? labelled("board.pot", [money(view.pot, translator)], translator)
      : []),
    ...(counts.has("EXTRA_TURN") ? spareTurnLines(view, translator) : []),
  ];
}

const numberedMenu = remembered((sellsVowels: boolean, translator): Lines => {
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
});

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
    case "between":
      return label(phase.asks ? "board.playAgain" : "board.moreToCome", translator);
    case "dealing":
    case "over":
      return label("board.gameOver", translator);
  }
}
