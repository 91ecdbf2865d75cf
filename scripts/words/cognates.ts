// How Russian words regularly differ from their Ukrainian cognates.

/** The longest beginning and the longest ending that fit are swapped. */
const BEGINNINGS = "ИЗ>З ИС>С ОТ>ВІД ПОД>ПІД РАЗ>РОЗ РАС>РОЗ БЕС>БЕЗ ПРЕД>ПЕРЕД И>І";
const ENDINGS = `ТЬСЯ>ТИСЯ ТСЯ>ТЬСЯ ОСТЬ>ІСТЬ ОСТИ>ОСТІ АТЬ>АТИ ЯТЬ>ЯТИ ИТЬ>ИТИ ЕТЬ>ІТИ УТЬ>УТИ ЫТЬ>ИТИ
  АЕТ>АЄ ЯЕТ>ЯЄ УЕТ>УЄ ЕЕТ>ІЄ ЕШЬ>ЕШ ИШЬ>ИШ ЮТ>ЮТЬ АЛ>АВ ИЛ>ИВ
  НИЕ>ННЯ НИЯ>ННЯ НЬЕ>ННЯ ИЯ>ІЯ ИИ>ІЇ АЯ>А ЯЯ>Я ОЕ>Е ЕЕ>Є ЫЕ>І ИЕ>І УЮ>У ОЙ>ОЮ ОВ>ІВ
  ЕЦ>ЕЦЬ ЦА>ЦЯ ЦЫ>ЦІ ЧЬ>Ч ШЬ>Ш ЖЬ>Ж ВЬ>В РЬ>Р`;

/** These apply anywhere, in turn. */
const SOUNDS: readonly (readonly [RegExp, string])[] = [
  [/(?<=..[СЦ])К(?=(?:ИЙ|ИХ|ИМИ?|О[ЮМ]|ОГО|[АЕІУ])$)/g, "ЬК"],
  [/(?<=[АЕИІОУЫЯЮЬЪ])Е/g, "Є"],
  [/(?<=[АЕИІОУЫЯЮ])И/g, "Ї"],
  [/И(?=[АЄОУЯЮ])/g, "І"],
  [/Ы/g, "И"],
  [/Э/g, "Е"],
  [/Ъ/g, ""],
  [/ОЛ(?=[КНТГЧ])/g, "ОВ"],
  [/([ЛМПСФКР])\1|(Н)Н(?!Я)/g, "$1$2"],
];

/** The chance that a vowel has become І, which nothing in the Russian spelling tells. */
const BECOMES_I: Readonly<Record<string, number>> = { Е: 0.5, И: 0.4, О: 0.15 };

function swapper(rules: string, before: string, after: string): (word: string) => string {
  const swaps = new Map(Array.from(rules.matchAll(/(\S+)>(\S+)/g), ([, from, to]) => [from, to]));
  const pattern = new RegExp(`${before}(?:${[...swaps.keys()].join("|")})${after}`);
  return (word) => word.replace(pattern, (found) => swaps.get(found) ?? found);
}

const swapBeginning = swapper(BEGINNINGS, "^", "(?=...)");
const swapEnding = swapper(ENDINGS, "(?<=..)", "$");

/** What a Russian word may be in Ukrainian, with the odds of each. Many of these are not words. */
export function ukrainianCognatesOf(russian: string): [word: string, odds: number][] {
  const word = SOUNDS.reduce(
    (text, [sound, becomes]) => text.replace(sound, becomes),
    swapEnding(swapBeginning(russian)),
  );
  const cognates: [string, number][] = [[word, 1]];
  for (let at = 1; at < word.length; at++) {
    const odds = BECOMES_I[word.charAt(at)];
    if (odds) cognates.push([`${word.slice(0, at)}І${word.slice(at + 1)}`, odds]);
  }
  return cognates;
}
