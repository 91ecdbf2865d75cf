/** What kind of word one is, as bits. A word's kind says where in a puzzle it is likely. */
export const TRAIT = {
  name: 1 << 0,
  /** Found in writing, but never heard. */
  unspoken: 1 << 1,
  determiner: 1 << 2,
  joiner: 1 << 3,
  pronoun: 1 << 4,
  auxiliary: 1 << 5,
  /** Fills a conversation: THAT, VERY, OKAY. */
  chatter: 1 << 6,
  plural: 1 << 7,
  past: 1 << 8,
  ongoing: 1 << 9,
  noun: 1 << 10,
  verb: 1 << 11,
  adjective: 1 << 12,
  food: 1 << 13,
  life: 1 << 14,
  artifact: 1 << 15,
  place: 1 << 16,
  person: 1 << 17,
  event: 1 << 18,
  firstName: 1 << 19,
  surname: 1 << 20,
  placeName: 1 << 21,
  /** Its share is not counted but worked out by rule, and perhaps its spelling too. */
  inferred: 1 << 22,
} as const;

type Trait = keyof typeof TRAIT;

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

const GRAMMAR: Partial<Record<Trait, string>> = {
  determiner: "A AN THE MY YOUR OUR THEIR HIS ITS",
  joiner: "OF AND OR IN ON AT TO FOR WITH FROM BY AS INTO",
  pronoun: "I YOU HE SHE IT WE THEY ME HIM HER US THEM",
  auxiliary: `IS ARE WAS WERE AM BE BEEN DO DOES DID HAVE HAS HAD WILL WOULD CAN COULD SHALL SHOULD
    MAY MIGHT MUST`,
  chatter: `THIS THAT THESE THOSE NOT NO BUT IF SO THAN THEN WHAT WHO WHY HOW WHEN WHERE WHICH THERE
    HERE JUST VERY TOO ALSO YET NOW ALL ANY SOME SUCH GET GOT KNOW THINK WANT TELL SAID SAY WELL YES
    YEAH OH OKAY HEY GONNA REALLY`,
};

const GRAMMAR_WORDS = new Map(
  Object.entries(GRAMMAR).flatMap(([trait, words]) =>
    words.split(/\s+/).map((word) => [word, TRAIT[trait as Trait]] as const),
  ),
);

/** An English word's traits, from those of its `meanings` and from how it is `heard`. */
export function traitsOf(
  word: string,
  meanings: ReadonlyMap<string, number>,
  heard: number,
): number {
  const grammar = GRAMMAR_WORDS.get(word);
  if (grammar !== undefined) return grammar;
  let traits = meanings.get(word) ?? 0;
  if (/..[^SUI']S$/.test(word)) {
    const singulars = [word.slice(0, -1), word.slice(0, -2), `${word.slice(0, -3)}Y`];
    const singular = singulars.find((text) => meanings.has(text)) ?? word;
    traits = TRAIT.plural | (meanings.get(singular) ?? 0);
  } else if (/...ED$/.test(word)) traits |= TRAIT.past;
  else if (/..ING$/.test(word)) traits |= TRAIT.ongoing;
  return traits | heard;
}
