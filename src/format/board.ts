import { MODES } from "../engine/modes/index.ts";
import { togetherPrize } from "../engine/modes/together.ts";
import { HIDDEN, type View } from "../engine/view.ts";
import { codeOf, SPECIAL_WEDGES, type WedgeCode, wedgeOf } from "../engine/vocabulary.ts";
import type { Translator } from "../language/translator.ts";
import { formatNumber, money, wedgeLabel } from "./amounts.ts";
import { type Label, label, labelled } from "./labels.ts";
import { remembered } from "./remembered.ts";
import { quickestLines, scoreLines, spareTurnLines } from "./scores.ts";
import { breakWord, fill, padEnd, sanitize, widthOf, wrap } from "./text.ts";

type Lines = readonly string[];

/** Goes under each letter that the last move revealed. */
const REVEALED_MARK = "^";

/** The board as plain text, at most 28 columns wide. */
export function formatBoard(
  view: View,
  translator: Translator,
  title: string = titleOf(view, translator),
): string {
  const details = joinSections([
    [
      ...letterLines(view, translator),
      ...wheelLines(view, translator),
      ...prizeLines(view, translator),
    ],
    scoreLines(view, translator),
    statusLines(view, translator),
  ]);
  const heading = [...wrap(title), ...hintLines(view, translator)];
  return [...heading, "", ...puzzleLines(view), details].join("\n");
}

/** The board with its numbered menu, for the terminal, which has no buttons. */
export function formatBoardWithMenu(view: View, translator: Translator): string {
  const menu = view.phase.kind === "menu" ? menuLines(view, translator) : [];
  return joinSections([[formatBoard(view, translator)], menu]);
}

/** The part of the board that goes beside its picture as text. */
export function formatClues(view: View, translator: Translator): string {
  return joinSections([
    hintLines(view, translator),
    [...letterLines(view, translator), ...prizeLines(view, translator)],
    statusLines(view, translator),
  ]);
}

/** The hint and the tiles alone. */
export function formatPuzzle(view: View, translator: Translator): string {
  return joinSections([hintLines(view, translator), puzzleLines(view)]).trimEnd();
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
  return wrap(`${translator.say("board.hint")} ${sanitize(view.hint)}`);
}

/** The marks go in the empty line under each line of the puzzle, so the board keeps its height. */
function puzzleLines({ tiles, lit }: View): Lines {
  const words: { text: string; position: number }[][] = [[]];
  for (const [position, tile] of tiles.entries()) {
    const text = sanitize(tile);
    if (text === " ") words.push([]);
    else if (text !== "") words.at(-1)?.push({ text, position });
  }
  const layOut = (draw: (text: string, position: number) => string): Lines => {
    const drawn = words.map((word) => word.map(({ text, position }) => draw(text, position)));
    return fill(
      drawn.flatMap((word) => breakWord(word, " ")),
      "   ",
    );
  };
  const markOrFiller = (text: string, position: number): string =>
    lit.includes(position) ? REVEALED_MARK : ".".repeat(widthOf(text));
  const marks = lit.length > 0 ? layOut(markOrFiller) : [];
  return layOut((text) => text).flatMap((line, row) => [
    line,
    (marks[row] ?? "").replace(/[^^]/g, " ").trimEnd(),
  ]);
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
  const { kind } = view.stage;
  return kind === "round" || kind === "together" ? wheelListing(view, translator) : [];
}

/** Most games share a wheel, and listing it afresh is a third of a board's cost. */
const wheelListing = remembered(
  (view, { language }) => `${language} ${view.mode} ${view.wheel.map(codeOf)}`,
  listWheel,
);

function listWheel(view: Pick<View, "mode" | "wheel">, translator: Translator): Lines {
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

/** The jackpot and spare turns, or what a solve is worth in Crowd and Together. */
function prizeLines(view: View, translator: Translator): Lines {
  const { stage, phase } = view;
  if (stage.kind === "crowd") {
    const solvers = labelled(
      "board.solvers",
      [formatNumber(view.solvers.length, translator)],
      translator,
    );
    if (phase.kind !== "crowd") return [...solvers, ...quickestLines(view, translator)];
    return [...labelled("board.worth", [money(phase.amount, translator)], translator), ...solvers];
  }
  if (phase.kind === "together") {
    const prize = togetherPrize(view.tiles.filter((tile) => tile === HIDDEN).length);
    return labelled("board.solvePrize", [money(prize, translator)], translator);
  }
  if (stage.kind !== "round" || view.turn === null) return [];
  const has = (wanted: WedgeCode): boolean => view.wheel.some(({ kind }) => kind === wanted);
  return [
    ...(has("JACKPOT") ? labelled("board.pot", [money(view.pot, translator)], translator) : []),
    ...(has("EXTRA_TURN") ? spareTurnLines(view, translator) : []),
  ];
}

function menuLines(view: View, translator: Translator): Lines {
  const sellsVowels = MODES[view.mode].vowelPrice !== null;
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

/** What the game is waiting for, unless that is the player's choice of move. */
function statusLines(view: View, translator: Translator): Lines {
  const { phase } = view;
  const { spinCalls } = MODES[view.mode];
  switch (phase.kind) {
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
    case "menu":
    case "crowd":
    case "together":
      return [];
    case "between":
      return label(phase.asks ? "board.playAgain" : "board.moreToCome", translator);
    case "dealing":
    case "over":
      return label("board.gameOver", translator);
  }
}
