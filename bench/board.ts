// The CPU cost of a text board in each alphabet: npx tsx bench/board.ts
import { ALPHABETS } from "../src/engine/alphabets.ts";
import type { Setup } from "../src/engine/dealing.ts";
import { type View, viewOf } from "../src/engine/view.ts";
import type { Language } from "../src/engine/vocabulary.ts";
import { formatBoard } from "../src/format/board.ts";
import { LocalGame, LocalPack } from "../src/games/local-game.ts";
import { translatorFor } from "../src/language/translator.ts";

const MEASURED: readonly Language[] = ["en", "pl", "el", "ru"];
const BOARDS = 500;
const RUNS = 9;

/** The same shapes in every language, so that only the alphabet and the labels differ. */
function spelled(english: string, language: Language): string {
  const { letters } = ALPHABETS[language];
  return english.replace(/[A-Z]/g, (letter) =>
    letters.charAt(letter.charCodeAt(0) % letters.length),
  );
}

function gameIn(language: Language, mode: Setup["mode"], names: readonly string[]): LocalGame {
  const players = names.map((id) => ({ id, name: spelled(id, language), level: null }));
  const category = spelled("AROUND THE HOUSE", language);
  const phrase = spelled("A BASKET OF FRESH LAUNDRY", language);
  const pack = new LocalPack([{ category, phrase }], "bench");
  return new LocalGame({ mode, language, players, seed: "bench" }, pack);
}

/** Classic for three, at each move while twelve consonants are called. */
function classicViews(language: Language): View[] {
  const local = gameIn(language, "classic", ["ANNABEL", "ROBERT", "CATHERINE"]);
  const views: View[] = [];
  while (local.game.called.length < 12) {
    const view = viewOf(local.game);
    views.push(view);
    const by = view.seats[view.turn ?? 0]?.members[0]?.id ?? "";
    const letter = view.pickable.charAt(0);
    local.play(letter ? { type: "letter", letter, by } : { type: "spin", by });
  }
  return views;
}

/** A crowd of 500 with emoji in their names, after a round that all have solved. */
function crowdView(): View {
  const local = gameIn("en", "crowd", []);
  const answer = local.game.puzzle.phrase;
  for (let number = 0; number < 500; number++) {
    local.play({ type: "solve", answer, by: `${number}`, name: `${number} 🦊 the quick fox` });
  }
  while (local.game.phase.kind === "crowd") local.play({ type: "timeUp" });
  return viewOf(local.game);
}

function microseconds(views: readonly View[], boards: number): number {
  const passes = Math.ceil(boards / views.length);
  const before = process.cpuUsage();
  for (let pass = 0; pass < passes; pass++) {
    for (const view of views) formatBoard(view, translatorFor(view.language));
  }
  const { user, system } = process.cpuUsage(before);
  return (user + system) / (passes * views.length);
}

const cases = [
  ...MEASURED.map((language) => ({
    name: language,
    views: classicViews(language),
    boards: BOARDS,
  })),
  { name: "crowd of 500", views: [crowdView()], boards: 5 },
];
// The cases take turns, so that a busy moment does not fall on one alone.
const runs = Array.from({ length: RUNS }, () =>
  cases.map(({ views, boards }) => microseconds(views, boards)),
);
for (const [index, { name }] of cases.entries()) {
  const costs = runs.map((run) => run[index] ?? 0).sort((one, other) => one - other);
  console.log(`${name}: ${costs[RUNS >> 1]?.toFixed(1)} µs of CPU a board (median of ${RUNS})`);
}
