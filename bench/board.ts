// The CPU cost of a move and its text board, and what two shortcuts save: npx tsx bench/board.ts
import stringWidth from "string-width";
import { ALPHABETS } from "../src/engine/alphabets.ts";
import { apply } from "../src/engine/apply.ts";
import type { Setup } from "../src/engine/dealing.ts";
import { type View, viewOf } from "../src/engine/view.ts";
import type { Language } from "../src/engine/vocabulary.ts";
import { formatBoard } from "../src/format/board.ts";
import { widthOf } from "../src/format/text.ts";
import { nameOf } from "../src/format/voice.ts";
import { LocalGame, LocalPack } from "../src/games/local-game.ts";
import { translatorFor } from "../src/language/translator.ts";

const MEASURED: readonly Language[] = ["en", "pl", "el", "ru"];
const RUNS = 15;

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

interface Case {
  name: string;
  repeats: number;
  run(repeat: number): unknown;
}

function boardCase(name: string, views: readonly View[], repeats: number): Case {
  const run = (repeat: number): unknown => {
    const view = views[repeat % views.length];
    return view && formatBoard(view, translatorFor(view.language));
  };
  return { name: `A board, ${name}`, repeats, run };
}

const { game } = gameIn("en", "classic", ["ANNABEL", "ROBERT", "CATHERINE"]);
const [russian] = classicViews("ru");
const lines = russian ? formatBoard(russian, translatorFor("ru")).split("\n") : [];
const crowd = crowdView();
const same = (text: string): string => text;
const plain = { translator: translatorFor("en"), quote: same, strong: same, address: () => "" };

const cases: Case[] = [
  ...MEASURED.map((language) => boardCase(language, classicViews(language), 300)),
  boardCase("Crowd of 500", [crowd], 5),
  { name: "A spin", repeats: 1000, run: () => apply(game, { type: "spin", by: "ANNABEL" }) },
  { name: "A view", repeats: 1000, run: () => viewOf(game) },
  { name: "Measuring a Russian board, by widthOf", repeats: 1000, run: () => lines.map(widthOf) },
  {
    name: "The same by string-width alone",
    repeats: 20,
    run: () => lines.map((line) => stringWidth(line)),
  },
  {
    name: "Naming one of 500, cached",
    repeats: 1000,
    run: () => nameOf(crowd, { seat: 0 }, plain),
  },
  {
    name: "The same with no cache",
    repeats: 1,
    run: () => nameOf({ seats: [...crowd.seats] }, { seat: 0 }, plain),
  },
];

function microseconds({ repeats, run }: Case): number {
  // Once beforehand, so that the case before this one does not leave it with an empty cache.
  run(0);
  const before = process.cpuUsage();
  for (let repeat = 0; repeat < repeats; repeat++) run(repeat);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / repeats;
}

// The cases take turns, so that a busy moment does not fall on one alone.
const runs = Array.from({ length: RUNS }, () => cases.map(microseconds));
for (const [index, { name }] of cases.entries()) {
  const costs = runs.map((run) => run[index] ?? 0).sort((one, other) => one - other);
  console.log(`${name}: ${costs[RUNS >> 1]?.toFixed(1)} µs of CPU (median of ${RUNS})`);
}
