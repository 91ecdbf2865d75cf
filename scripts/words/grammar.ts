import { Symbols } from "../../src/computer/words/symbols.ts";
import { TRAIT, type Trait } from "../../src/computer/words/traits.ts";
import { ALPHABETS } from "../../src/engine/alphabets.ts";
import type { Language } from "../../src/engine/vocabulary.ts";

/** Each language's small words, by kind. An article seldom ends a puzzle, and chatter is seldom in one. */
const GRAMMAR: Readonly<Record<Language, Partial<Record<Trait, string>>>> = {
  en: {
    determiner: "A AN THE MY YOUR OUR THEIR HIS ITS",
    joiner: "OF AND OR IN ON AT TO FOR WITH FROM BY AS INTO",
    pronoun: "I YOU HE SHE IT WE THEY ME HIM HER US THEM",
    auxiliary: `IS ARE WAS WERE AM BE BEEN DO DOES DID HAVE HAS HAD WILL WOULD CAN COULD SHALL SHOULD
      MAY MIGHT MUST`,
    chatter: `THIS THAT THESE THOSE NOT NO BUT IF SO THAN THEN WHAT WHO WHY HOW WHEN WHERE WHICH THERE
      HERE JUST VERY TOO ALSO YET NOW ALL ANY SOME SUCH GET GOT KNOW THINK WANT TELL SAID SAY WELL YES
      YEAH OH OKAY HEY GONNA REALLY`,
  },
  de: {
    determiner: "der die das den dem des ein eine einen einem einer",
    joiner:
      "und oder in im ins am an auf aus bei beim mit nach von vom vor zu zum zur für über unter um wie ohne",
  },
  el: {
    determiner: "ο η το οι τα τον την τη του της των τους τις ένα μια",
    joiner: "και κι με σε από για στο στη στην στον στα στις στους σαν να δεν",
  },
  es: {
    determiner: "el la los las un una",
    joiner: "de del a al en con sin por para y o como",
  },
  fr: {
    determiner: "le la les l un une",
    joiner: "de d du des à au aux en dans sur sous avec sans pour par et ou comme",
  },
  it: {
    determiner: "il lo la l i gli le un una uno",
    joiner: `di d del dell dello della dei degli delle a al all allo alla ai alle da dal dalla in nel nell
      nella con su sul sulla per e o come`,
  },
  nl: {
    determiner: "de het een",
    joiner: "van en of in op met aan voor naar uit bij om te als door over",
  },
  pl: { joiner: "i w we z ze na do o od po za pod nad przy bez dla u jak nie" },
  pt: {
    determiner: "o a os as um uma",
    joiner: "de do da dos das em no na nos nas ao com sem por para pelo pela e ou como",
  },
  ru: { joiner: "и в во на с со по из за к у о от до под над без для как не" },
  sv: {
    determiner: "en ett den",
    joiner: "och i på av med till för från om som över under utan att",
  },
  tr: { determiner: "bir", joiner: "ve ile" },
  uk: { joiner: "і й та в у на з із зі по за до о від під над без для як не" },
};

/** The trait of each small word, by its plain letters. */
export function grammarWordsOf(language: Language): Map<string, number> {
  const symbols = new Symbols(ALPHABETS[language]);
  return new Map(
    Object.entries(GRAMMAR[language]).flatMap(([trait, words]) =>
      words
        .split(/\s+/)
        .map((word) => [symbols.plain(word) ?? word, TRAIT[trait as Trait]] as const),
    ),
  );
}
