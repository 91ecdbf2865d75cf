// Ukrainian's spelling checkers are under the GPL alone, so its words come from Tesseract instead,
// with endings by the rules here, and with hints from Russian on which words are common.
import type { Symbols } from "../../src/computer/words/symbols.ts";
import { ukrainianCognatesOf } from "./cognates.ts";
import type { Headword, Inflection } from "./hunspell.ts";
import { Frequencies, plainWordsOf } from "./lists.ts";
import { readTesseract } from "./tesseract.ts";

const ADJECTIVE = "ИЙ ОГО ОМУ ИМ А ОЇ ІЙ У ОЮ Е І ИХ ИМИ";

/** How a word ends, how many letters it drops, and the endings that it then takes. The first fit applies. */
const PARADIGMS: readonly (readonly [RegExp, number, string])[] = [
  [/..(ИЙ|ИХ|ОЇ)$/, 2, ADJECTIVE],
  [/..(ОГО|ИМИ)$/, 3, ADJECTIVE],
  [/..[НШ]ІЙ$/, 2, "ЬОГО ЬОМУ ІМ Я ЬОЇ Ю Є І ІХ"],
  [/.[УЮ]ВАТИ$/, 4, "Ю ЄШ Є ЄМО ЮТЬ Й ВАВ ВАЛА ВАЛИ ВАТИСЯ ЄТЬСЯ"],
  [/..[АЯ]ТИ$/, 2, "Ю ЄШ Є ЄМО ЮТЬ Й В ЛА ЛО ЛИ ТИСЯ ЄТЬСЯ"],
  [/..ИТИ$/, 3, "Ю У ИШ ИТЬ ИМО ЯТЬ АТЬ И ИВ ИЛА ИЛО ИЛИ ИТИСЯ ИТЬСЯ"],
  [/..ІТИ$/, 3, "ІЮ ІЄ ІЮТЬ ИШ ИТЬ ЯТЬ И ІВ ІЛА ІЛО ІЛИ"],
  [/..НУТИ$/, 3, "У ЕШ Е УТЬ И УВ УЛА УЛИ"],
  [/..ТИСЯ$/, 4, "ЮСЯ ЄТЬСЯ ТЬСЯ ЮТЬСЯ ЙСЯ ВСЯ ЛАСЯ ЛИСЯ"],
  [/..ІСТЬ$/, 4, "ОСТІ ІСТЮ"],
  [/..КА$/, 2, "КИ ЦІ КУ КОЮ ОК КАМИ КАХ"],
  [/..ОК$/, 2, "КА КУ КОМ КИ КІВ КАМИ КАХ"],
  [/..ЕЦЬ$/, 3, "ЦЯ ЦЮ ЦЕМ ЦІ ЦІВ ЦЯМИ"],
  [/..А$/, 1, " И І У ОЮ АМ АМИ АХ"],
  [/..Я$/, 1, "І Ю ЕЮ Ь ЯМ ЯМИ ЯХ"],
  [/..О$/, 1, " А У ОМ І АМИ АХ"],
  [/..Ь$/, 1, "Я Ю ЕМ І ІВ ЯМИ ЯХ"],
  [/..[БВГДЗКЛМНПРСТХЖЧШЩ]$/, 0, "А У ОМ ОВІ І И ІВ АМ АМИ АХ"],
];

const INFLECTIONS: readonly Inflection[] = PARADIGMS.map(([fits, dropped, endings]) => ({
  fits,
  dropped,
  endings: endings.split(" ").map((text) => ({ text })),
}));

/** Tesseract lists a common word in more letter cases, and in more pairs. */
const CASES_EXPONENT = 1.5;
const PAIRS_EXPONENT = 0.45;

/** The ranked list is mixed with Russian. These discount a word that is, or may be, only Russian. */
const RUSSIAN_FACTORS = { alsoUkrainian: 0.3, onlyRussian: 0.01 };
const COGNATE = { share: 0.4, unlistedShare: 0.02, maxFrequency: 5e-5 };

function readUkrainian(list: "words" | "pairs"): string[] {
  return readTesseract("@tesseract.js-data/ukr", "4.0.0/ukr.traineddata.gz", list);
}

export function ukrainianPairs(symbols: Symbols): string[] {
  return readUkrainian("pairs").flatMap((pair) => {
    const words = pair.split(" ").map((word) => symbols.plain(word));
    return words.every(Boolean) ? words.join(" ") : [];
  });
}

/** Tesseract's words. It also corrects `common`, by what Tesseract lists and what Russian has. */
export function ukrainianHeadwords(
  common: Frequencies,
  russian: Frequencies,
  symbols: Symbols,
): Headword[] {
  const [cases, inPairs] = [new Frequencies(), new Frequencies()];
  const lowerCase = new Set<string>();
  for (const listed of readUkrainian("words")) {
    for (const word of plainWordsOf(listed, symbols)) {
      // A word cut off at an apostrophe is not one more letter case of it.
      if (word.length === listed.length || !cases.has(word)) cases.add(word, 1);
      if (/^\p{Ll}/u.test(listed)) lowerCase.add(word);
    }
  }
  for (const pair of readUkrainian("pairs"))
    for (const word of plainWordsOf(pair, symbols)) inPairs.add(word, 1);

  for (const [word, frequency] of common) {
    if (!russian.has(word)) continue;
    const factor = inPairs.has(word) ? RUSSIAN_FACTORS.alsoUkrainian : RUSSIAN_FACTORS.onlyRussian;
    common.set(
      word,
      Math.max(frequency * factor, cases.has(word) ? Math.min(frequency, COGNATE.maxFrequency) : 0),
    );
  }
  for (const [word, frequency] of russian) {
    for (const [cognate, odds] of ukrainianCognatesOf(word)) {
      const share = cases.has(cognate) ? COGNATE.share : COGNATE.unlistedShare;
      if (cases.has(cognate) || odds === 1) {
        common.add(cognate, Math.min(frequency, COGNATE.maxFrequency) * odds * share);
      }
    }
  }

  return Array.from(new Set([...cases.keys(), ...common.keys()]), (text) => {
    const inflection = INFLECTIONS.find(({ fits }) => fits.test(text));
    return {
      text,
      isName: cases.has(text) && !lowerCase.has(text),
      inflections: inflection ? [inflection] : [],
      odds:
        (cases.get(text) ?? 1) ** CASES_EXPONENT * (1 + (inPairs.get(text) ?? 0)) ** PAIRS_EXPONENT,
    };
  });
}
