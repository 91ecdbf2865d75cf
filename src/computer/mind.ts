import { drawBelow, type Random, seeded } from "../engine/random.ts";
import type { View } from "../engine/view.ts";
import type { Level } from "../engine/vocabulary.ts";
import { type Belief, believe } from "./belief.ts";
import { bestGuess, type Guess, wildGuess } from "./guess.ts";
import { SKILLS, type Skill } from "./levels.ts";
import { type Prospect, prospectsOf } from "./prospects.ts";
import type { Dictionary } from "./words/dictionary.ts";

/** All that a computer player is told. */
export interface Situation {
  view: View;
  seat: number;
  level: Level;
  /** Computers' wrong answers to this puzzle. */
  ruledOut: readonly string[];
  /** For its own dice: different for each decision, and unrelated to the game's generator. */
  seed: string;
}

/** The chance that a careless player settles for each letter as it runs down the commonest. */
const SETTLES = 0.25;

/** Between letters about as safe, it prefers the one that pays more and tells more. */
const WORTH_OF_A_TILE = 0.01;
const WORTH_OF_A_BIT = 0.12;

const DIE_SIDES = 1_000_000;

/** One player's thoughts during one decision. */
export class Mind {
  readonly situation: Situation;
  readonly view: View;
  readonly skill: Skill;
  readonly #dictionary: Dictionary;
  readonly #dice: Random;
  #belief: Belief | undefined;

  constructor(situation: Situation, dictionary: Dictionary) {
    this.situation = situation;
    this.view = situation.view;
    this.skill = SKILLS[situation.level];
    this.#dictionary = dictionary;
    this.#dice = seeded(situation.seed);
  }

  get belief(): Belief {
    this.#belief ??= believe(this.view, this.#dictionary, this.skill);
    return this.#belief;
  }

  /** True with the given chance. */
  rolls(chance: number): boolean {
    return drawBelow(this.#dice, DIE_SIDES) < chance * DIE_SIDES;
  }

  guess(): Guess | null {
    return bestGuess(this.situation, this.belief, this.#dictionary.manners);
  }

  /** Any answer that has not been tried. */
  wildGuess(): string | null {
    return wildGuess(this.situation, this.#dictionary.manners);
  }

  /** The most promising of `letters`, which must not be empty. */
  bestOf(letters: string): Prospect {
    const worth = ({ chance, tiles, insight }: Prospect): number =>
      chance + WORTH_OF_A_TILE * tiles + WORTH_OF_A_BIT * insight;
    const inOrder = this.#commonestFirst(letters).join("");
    return prospectsOf(this.belief, inOrder, this.#dictionary.symbols).reduce((best, prospect) =>
      worth(prospect) > worth(best) ? prospect : best,
    );
  }

  /** One of `letters`, chosen with as much care as the level takes. */
  pick(letters: string): string {
    if (this.rolls(this.skill.care)) return this.bestOf(letters).letter;
    const common = this.#commonestFirst(letters);
    return common.find(() => this.rolls(SETTLES)) ?? common[0] ?? "";
  }

  #commonestFirst(letters: string): string[] {
    return this.#dictionary.commonestFirst.filter((letter) => letters.includes(letter));
  }
}
