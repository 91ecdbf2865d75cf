import { drawBelow, type Random, seeded } from "../engine/random.ts";
import type { View } from "../engine/view.ts";
import type { Level } from "../engine/vocabulary.ts";
import { analyseBoard, type BoardAnalysis } from "./board-analysis.ts";
import { bestGuess, type Guess, wildGuess } from "./guess.ts";
import { type LetterScore, scoreLetters } from "./letter-scores.ts";
import { SKILLS, type Skill } from "./levels.ts";
import type { Dictionary } from "./words/dictionary.ts";

/** All that a computer player is told. */
export interface Situation {
  view: View;
  seat: number;
  level: Level;
  /** Computers' wrong answers to this puzzle. */
  ruledOut: readonly string[];
  /** For its own random choices: different for each decision, and unrelated to the game's generator. */
  seed: string;
}

/** A careless player goes through the letters, commonest first, and takes each with this chance. */
const CASUAL_PICK_CHANCE = 0.25;

/** Between letters about as safe, it prefers the one that pays more and tells more. */
const TILE_WEIGHT = 0.01;
const INFORMATION_WEIGHT = 0.12;

const RANDOM_STEPS = 1_000_000;

/** A computer player during one decision. It analyses the board at most once. */
export class ComputerPlayer {
  readonly situation: Situation;
  readonly view: View;
  readonly skill: Skill;
  readonly #dictionary: Dictionary;
  readonly #random: Random;
  #analysis: BoardAnalysis | undefined;

  constructor(situation: Situation, dictionary: Dictionary) {
    this.situation = situation;
    this.view = situation.view;
    this.skill = SKILLS[situation.level];
    this.#dictionary = dictionary;
    this.#random = seeded(situation.seed);
  }

  get analysis(): BoardAnalysis {
    this.#analysis ??= analyseBoard(this.view, this.#dictionary, this.skill);
    return this.#analysis;
  }

  /** True with the given chance. */
  withChance(chance: number): boolean {
    return drawBelow(this.#random, RANDOM_STEPS) < chance * RANDOM_STEPS;
  }

  guess(): Guess | null {
    return bestGuess(this.situation, this.analysis, this.#dictionary.profanity);
  }

  /** Any answer that has not been tried. */
  wildGuess(): string | null {
    return wildGuess(this.situation, this.#dictionary.profanity);
  }

  /** The most promising of `letters`, which must not be empty. */
  bestLetter(letters: string): LetterScore {
    const value = ({ chance, tiles, information }: LetterScore): number =>
      chance + TILE_WEIGHT * tiles + INFORMATION_WEIGHT * information;
    const inOrder = this.#commonestFirst(letters).join("");
    return scoreLetters(this.analysis, inOrder, this.#dictionary.symbols).reduce((best, score) =>
      value(score) > value(best) ? score : best,
    );
  }

  /** One of `letters`, the best, or at lower levels often just a common one. */
  pick(letters: string): string {
    if (this.withChance(this.skill.bestLetterChance)) return this.bestLetter(letters).letter;
    const common = this.#commonestFirst(letters);
    return common.find(() => this.withChance(CASUAL_PICK_CHANCE)) ?? common[0] ?? "";
  }

  #commonestFirst(letters: string): string[] {
    return this.#dictionary.commonestFirst.filter((letter) => letters.includes(letter));
  }
}
