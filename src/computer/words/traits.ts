/** What kind of word one is, as bits. A word's kind says where in a puzzle it is likely. */
export const TRAIT = {
  name: 1 << 0,
  /** It is in the list of written words, but not in that of spoken ones. */
  unspoken: 1 << 1,
  determiner: 1 << 2,
  /** A preposition, AND or OR. */
  joiner: 1 << 3,
  pronoun: 1 << 4,
  auxiliary: 1 << 5,
  /** Far commoner in conversation than in puzzles: THAT, VERY, OKAY. */
  chatter: 1 << 6,
  plural: 1 << 7,
  past: 1 << 8,
  /** It ends in ING. */
  ongoing: 1 << 9,
  noun: 1 << 10,
  verb: 1 << 11,
  adjective: 1 << 12,
  food: 1 << 13,
  /** An animal or a plant. */
  life: 1 << 14,
  artifact: 1 << 15,
  place: 1 << 16,
  person: 1 << 17,
  event: 1 << 18,
  firstName: 1 << 19,
  surname: 1 << 20,
  placeName: 1 << 21,
  /** Topics that only the vocabularies outside English mark. */
  nature: 1 << 22,
  clothing: 1 << 23,
  household: 1 << 24,
  town: 1 << 25,
  sport: 1 << 26,
} as const;

export type Trait = keyof typeof TRAIT;

/** How many times likelier than usual each kind of word is. */
export type Factors = Partial<Record<Trait, number>>;

/** Several sets of factors, all of which apply. */
export class TraitBias {
  /** By the number of zeros before a trait's bit. */
  readonly #factors = new Float64Array(32).fill(1);

  constructor(sets: readonly Factors[]) {
    for (const [trait, factor] of sets.flatMap((set) => Object.entries(set))) {
      const index = Math.clz32(TRAIT[trait as Trait]);
      this.#factors[index] = (this.#factors[index] ?? 1) * factor;
    }
  }

  /** How many times likelier than usual a word with these traits is. */
  factorFor(traits: number): number {
    let product = 1;
    for (let rest = traits; rest !== 0; rest &= rest - 1) {
      product *= this.#factors[Math.clz32(rest & -rest)] ?? 1;
    }
    return product;
  }
}
