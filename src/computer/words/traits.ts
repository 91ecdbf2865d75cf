/** What kind of word one is, as bits. A word's kind says where in a puzzle it is likely. */
export const TRAIT = {
  name: 1,
  /** Leads into another word: THE, OF, AND. */
  link: 2,
  /** Holds a sentence together, or fills a conversation: SHE, WOULD, OKAY. */
  grammar: 4,
  plural: 8,
  past: 16,
  ongoing: 32,
} as const;

export type Trait = keyof typeof TRAIT;

function wordsIn(list: string): ReadonlySet<string> {
  return new Set(list.split(/\s+/));
}

export const DETERMINERS = wordsIn("A AN THE MY YOUR OUR THEIR");

const JOINERS = wordsIn("OF AND OR IN ON AT TO FOR WITH FROM BY AS INTO");

const GRAMMAR = wordsIn(`I YOU HE SHE IT WE THEY ME HIM HER US THEM HIS ITS THIS THAT THESE THOSE
  IS ARE WAS WERE AM BE BEEN DO DOES DID HAVE HAS HAD WILL WOULD CAN COULD SHALL SHOULD MAY MIGHT
  MUST NOT NO BUT IF SO THAN THEN WHAT WHO WHY HOW WHEN WHERE WHICH THERE HERE JUST VERY TOO ALSO
  YET NOW ALL ANY SOME SUCH GET GOT KNOW THINK WANT TELL SAID SAY WELL YES YEAH OH OKAY HEY GONNA
  REALLY`);

export function traitsOf(word: string, isName: boolean): number {
  if (DETERMINERS.has(word) || JOINERS.has(word)) return TRAIT.link;
  if (GRAMMAR.has(word)) return TRAIT.grammar;
  const name = isName ? TRAIT.name : 0;
  if (/..[^SUI']S$/.test(word)) return name | TRAIT.plural;
  if (/...ED$/.test(word)) return name | TRAIT.past;
  return /..ING$/.test(word) ? name | TRAIT.ongoing : name;
}
