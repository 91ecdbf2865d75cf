import fc from "fast-check";
import type { Action, GameEvent } from "../../src/engine/actions.ts";
import { ALPHABETS } from "../../src/engine/alphabets.ts";
import type { Setup } from "../../src/engine/dealing.ts";
import type { Game } from "../../src/engine/game.ts";
import { toBoardCase } from "../../src/engine/letters.ts";
import { MODES } from "../../src/engine/modes/index.ts";
import { memberAt, toMove } from "../../src/engine/seats.ts";
import { viewOf } from "../../src/engine/view.ts";
import {
  type Language,
  type ModeName,
  type Puzzle,
  SPECIAL_WEDGES,
  TEAMS,
} from "../../src/engine/vocabulary.ts";
import { LocalGame, LocalPack } from "../../src/games/local-game.ts";

export const WRONG_ANSWER = "zzwrongzz";

/** A choice that becomes an action once the state of the game is known. */
interface Choice {
  kind: keyof typeof WEIGHTS;
  pick: number;
}

export interface Plan {
  setup: Setup;
  puzzles: Puzzle[];
  choices: Choice[];
}

interface Step {
  before: Game;
  action: Action;
  after: Game;
  events: GameEvent[];
}

// Mostly sensible play, so that games get as far as a bonus round.
const WEIGHTS = {
  onward: 90,
  win: 18,
  vowel: 14,
  miss: 8,
  anything: 14,
  timeUp: 8,
  leave: 2,
  join: 4,
  skip: 1,
  kick: 1,
  forget: 1,
};

const choice = fc.record({
  kind: fc.constantFrom(
    ...Object.entries(WEIGHTS).flatMap(([kind, weight]) => Array(weight).fill(kind)),
  ),
  pick: fc.nat(9999),
});

function phrases(language: Language) {
  const alphabet = ALPHABETS[language];
  const letters = language === "en" ? "AEIOUBCDLNRSTYÉŁ" : alphabet.letters;
  const word = fc.string({ unit: fc.constantFrom(...letters), minLength: 1 });
  const gap = fc.constantFrom(" ", "-", "'", " & ", " 2 ");
  return fc
    .tuple(word, fc.array(fc.tuple(gap, word), { maxLength: 3 }))
    .map(([first, rest]) => toBoardCase(first + rest.flat().join(""), alphabet));
}

const wedge = fc.oneof(
  { weight: 3, arbitrary: fc.constantFrom(1, 25, 49, 500, 1_000_000) },
  { weight: 2, arbitrary: fc.constantFrom(...SPECIAL_WEDGES) },
);

/** Players p0, p1 and so on, alone or in teams. The first is a person. */
function playersOf(mode: ModeName): fc.Arbitrary<Setup["players"]> {
  const { seats, seating, allowsTeams } = MODES[mode];
  if (seating === "open") return fc.constant([]);
  const level = fc.constantFrom(null, null, "easy" as const);
  const alone = fc
    .array(level, { minLength: seats.fewest - 1, maxLength: seats.most - 1 })
    .map((others) => [null, ...others].map((level) => ({ level })));
  // A team of size 0 is a computer's.
  const inTeams = fc
    .tuple(fc.integer({ min: 1, max: 3 }), fc.array(fc.nat(3), { minLength: 1, maxLength: 3 }))
    .map(([first, others]) =>
      [first, ...others].flatMap((size, at) =>
        Array(size || 1).fill({ level: size ? null : "easy", team: TEAMS[at] }),
      ),
    );
  return (allowsTeams ? fc.oneof(alone, inTeams) : alone).map((players) =>
    players.map((player, at) => ({ id: `p${at}`, name: `P${at}`, ...player })),
  );
}

/** Whole games of a mode, with strangers, mistakes, joining, leaving, kicks, skips and time-outs. */
export function plans(mode: ModeName, language: Language = "en"): fc.Arbitrary<Plan> {
  const { keepsWedge, puzzlesNeeded } = MODES[mode];
  const setup = fc.record({
    mode: fc.constant(mode),
    language: fc.constant(language),
    players: playersOf(mode),
    seed: fc.nat().map(String),
    wheel: fc.option(
      fc.array(wedge, { minLength: 1 }).filter((wheel) => wheel.some(keepsWedge)),
      { freq: 2 },
    ),
    rounds: fc.option(fc.integer({ min: 1, max: 4 })),
  });
  const puzzles = fc
    .array(phrases(language), { minLength: puzzlesNeeded(2), maxLength: 9 })
    .map((texts) => texts.map((phrase, index) => ({ category: `#${index}`, phrase })));
  const choices = fc.noBias(fc.array(choice, { maxLength: 120, size: "max" }));
  return fc.record({ setup, puzzles, choices });
}

export function begin({ setup, puzzles }: Plan) {
  return new LocalGame(setup, new LocalPack(puzzles, setup.seed));
}

/** The moves of a plan that were accepted. */
export function stepsOf(plan: Plan, local = begin(plan)) {
  const steps: Step[] = [];
  for (const next of plan.choices) {
    const before = local.game;
    const action = actionFor(before, next);
    const result = local.play(action);
    if (result.ok) steps.push({ before, action, after: result.game, events: result.events });
  }
  return steps;
}

export function actionFor(game: Game, { kind, pick }: Choice): Action {
  const view = viewOf(game);
  const oneOf = <T>(items: ArrayLike<T>) => items[pick % items.length] as T;
  const { vowels } = ALPHABETS[game.language];
  const { phase } = view;
  const members = game.seats.flatMap((seat) => seat.members).flatMap(({ id }) => id || []);
  const newcomer = `new${pick % 5}`;
  const anyone = oneOf([...members, newcomer]);
  const mover = toMove(game);
  const by = mover ? memberAt(game, mover).id : anyone;
  const letter = oneOf([...(view.pickable || vowels), ...game.puzzle.phrase, "", "AB"]);
  const answering = (answer: string): Action => {
    // In a team, it is sometimes a teammate who answers.
    const solver = mover ? oneOf(game.seats[mover.seat]?.members ?? []).id || anyone : anyone;
    return { type: "solve", answer, by: solver, name: solver.toUpperCase() };
  };

  if (kind === "skip") return { type: "skip" };
  if (kind === "kick" || kind === "forget") return { type: kind, playerId: anyone };
  if (kind === "join") {
    const people = game.seats.flatMap((seat) => (seat.level ? [] : seat.members));
    const joiner = oneOf([
      ...people.filter(({ hasLeft }) => hasLeft).flatMap(({ id }) => id || []),
      newcomer,
    ]);
    return { type: "join", by: joiner, name: joiner.toUpperCase() };
  }
  if (kind === "timeUp") return { type: "timeUp" };
  if (kind === "leave") return { type: "leave", by: anyone };
  if (kind === "vowel") return { type: "vowel", letter: oneOf(vowels), by };
  if (kind === "miss") return answering(WRONG_ANSWER);
  if (kind === "anything") {
    if (pick % 40 === 0) return { type: "quit", by };
    if (pick % 80 === 1) return { type: "callOff", playerId: anyone };
    const type = oneOf(["spin", "chooseVowel", "back", "buzz", "playAgain"] as const);
    return pick % 7 === 0 ? { type: "letter", letter, by: anyone } : { type, by };
  }
  if (phase.kind === "between") return phase.asks ? { type: "playAgain", by } : { type: "timeUp" };
  if (phase.kind === "crowd") return pick % 4 ? { type: "timeUp" } : answering(game.puzzle.phrase);
  if (phase.kind === "together") {
    if (kind === "win") return answering(game.puzzle.phrase);
    const [spinner] = Object.keys(phase.spins).map((seat) =>
      memberAt(game, { seat: Number(seat) }),
    );
    if (spinner?.id && pick % 3) return { type: "letter", letter, by: spinner.id };
    return { type: "spin", by, name: by.toUpperCase(), at: pick * 1000 };
  }
  if (view.pickable) return { type: phase.kind === "vowel" ? "vowel" : "letter", letter, by };
  if (view.turn === null) return pick % 2 ? { type: "buzz", by } : { type: "timeUp" };
  if (kind === "onward" && view.canSpin) return { type: "spin", by };
  return answering(game.puzzle.phrase);
}

/** Checks a property on the same random games at every run. */
export function forAll<T>(arbitrary: fc.Arbitrary<T>, check: (value: T) => void, numRuns = 40) {
  fc.assert(fc.property(arbitrary, check), { seed: 2026, numRuns });
}
