import type { Language } from "./vocabulary.ts";

/** The letters of one language, and how its text is called and solved. All are upper case. */
export interface Alphabet {
  language: Language;
  script: "Latin" | "Cyrillic" | "Greek";
  /** In the language's own order. */
  letters: string;
  vowels: string;
  consonants: string;
  /** Which letter reveals a character, where removing its accent does not give the answer. */
  calledBy: Readonly<Record<string, string>>;
  /** Latin letters that count, when typed, as the letter that they resemble. */
  lookAlikes: Readonly<Record<string, string>>;
  /** Other accepted spellings of a letter, such as AE for Ä. */
  respellings: Readonly<Record<string, string>>;
  /** The bonus round's free letters: the five commonest consonants and the commonest vowel. */
  given: string;
  /** The words for "&". */
  and: readonly string[];
}

type AlphabetData = Partial<Omit<Alphabet, "and">> & { given: string; and: string };

const A_TO_Z = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** Letters whose stroke or hook Unicode does not treat as a separable accent. */
const STROKED = pairs("ŁØĐÐĦŦĿŊƁƊƘ", "LODDHTLNBDK");

function pairs(from: string, to: string): Record<string, string> {
  return Object.fromEntries([...from].map((letter, at) => [letter, to.charAt(at)]));
}

function alphabet(language: Language, definition: AlphabetData): Alphabet {
  const { letters = A_TO_Z, vowels = "AEIOU", script = "Latin" } = definition;
  return {
    language,
    script,
    letters,
    vowels,
    consonants: [...letters].filter((letter) => !vowels.includes(letter)).join(""),
    calledBy: { ...(script === "Latin" && STROKED), ...definition.calledBy },
    lookAlikes: definition.lookAlikes ?? {},
    respellings: definition.respellings ?? {},
    given: definition.given,
    and: definition.and.split("/"),
  };
}

export const ALPHABETS: Readonly<Record<Language, Alphabet>> = {
  en: alphabet("en", {
    given: "RSTLNE",
    and: "and",
  }),
  de: alphabet("de", {
    respellings: { Ä: "AE", Ö: "OE", Ü: "UE" },
    given: "NRSTDE",
    and: "und",
  }),
  el: alphabet("el", {
    script: "Greek",
    letters: "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ",
    vowels: "ΑΕΗΙΟΥΩ",
    lookAlikes: pairs("ABEZHIKMNOPTYX", "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧ"),
    given: "ΤΣΝΡΚΑ",
    and: "και/κι",
  }),
  es: alphabet("es", {
    letters: "ABCDEFGHIJKLMNÑOPQRSTUVWXYZ",
    given: "SRNDLE",
    and: "y/e",
  }),
  fr: alphabet("fr", {
    vowels: "AEIOUY",
    given: "STNRLE",
    and: "et",
  }),
  it: alphabet("it", {
    given: "NLRTSE",
    and: "e/ed",
  }),
  nl: alphabet("nl", {
    given: "NTRDSE",
    and: "en",
  }),
  pl: alphabet("pl", {
    letters: "AĄBCĆDEĘFGHIJKLŁMNŃOÓPQRSŚTUVWXYZŹŻ",
    vowels: "AĄEĘIOÓUY",
    given: "ZNRWSA",
    and: "i",
  }),
  pt: alphabet("pt", {
    given: "SRNDMA",
    and: "e",
  }),
  ru: alphabet("ru", {
    script: "Cyrillic",
    letters: "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",
    vowels: "АЕИОУЫЭЮЯ",
    lookAlikes: pairs("ABCEËHKMOPTXY", "АВСЕЕНКМОРТХУ"),
    given: "НТСРВО",
    and: "и",
  }),
  sv: alphabet("sv", {
    letters: `${A_TO_Z}ÅÄÖ`,
    vowels: "AEIOUYÅÄÖ",
    calledBy: pairs("ÜŰÆØŐ", "YYÄÖÖ"),
    respellings: { Ü: "U" },
    given: "NRTSLE",
    and: "och",
  }),
  tr: alphabet("tr", {
    letters: "ABCÇDEFGĞHIİJKLMNOÖPQRSŞTUÜVWXYZ",
    vowels: "AEIİOÖUÜ",
    calledBy: pairs("ÎÍÌÏĨĪĬĮ", "İİİİİİİİ"),
    given: "NRLKDA",
    and: "ve",
  }),
  uk: alphabet("uk", {
    script: "Cyrillic",
    letters: "АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ",
    vowels: "АЕЄИІЇОУЮЯ",
    lookAlikes: pairs("ABCEHIÏKMOPTXY", "АВСЕНІЇКМОРТХУ"),
    given: "НВТРСО",
    and: "і/й/та",
  }),
};
