import type { Language } from "./vocabulary.ts";

/** Spaces separate numbers, and "/" separates the forms of one, such as its genders. */
interface NumberWords {
  /** 0 to 20. */
  toTwenty: string;
  /** 30, 40 and so on to 100. */
  tens: string;
  /** Makes 21 from "twenty" and "one", where that takes more than putting them side by side. */
  combine?(tens: string, unit: string): string;
}

const NUMBER_WORDS: Readonly<Record<Language, NumberWords>> = {
  en: {
    toTwenty:
      "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty",
    tens: "thirty forty fifty sixty seventy eighty ninety hundred/one-hundred/a-hundred",
  },
  de: {
    toTwenty:
      "null eins/ein/eine zwei drei vier fünf/fuenf sechs sieben acht neun zehn elf zwölf/zwoelf dreizehn vierzehn fünfzehn/fuenfzehn sechzehn siebzehn achtzehn neunzehn zwanzig",
    tens: "dreißig vierzig fünfzig/fuenfzig sechzig siebzig achtzig neunzig hundert/einhundert",
    combine: (tens, unit) => `${unit === "eins" || unit === "eine" ? "ein" : unit}und${tens}`,
  },
  el: {
    toTwenty:
      "μηδέν ένα/ένας/μία δύο τρία/τρεις τέσσερα/τέσσερις πέντε έξι επτά/εφτά οκτώ/οχτώ εννέα/εννιά δέκα έντεκα/ένδεκα δώδεκα δεκατρία/δεκατρείς δεκατέσσερα/δεκατέσσερις δεκαπέντε δεκαέξι/δεκάξι δεκαεπτά/δεκαεφτά δεκαοκτώ/δεκαοχτώ δεκαεννέα/δεκαεννιά είκοσι",
    tens: "τριάντα σαράντα πενήντα εξήντα εβδομήντα ογδόντα ενενήντα εκατό/εκατόν",
  },
  es: {
    toTwenty:
      "cero uno/un/una dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciséis diecisiete dieciocho diecinueve veinte",
    tens: "treinta cuarenta cincuenta sesenta setenta ochenta noventa cien",
    combine: (tens, unit) => (tens === "veinte" ? `veinti${unit}` : `${tens} y ${unit}`),
  },
  fr: {
    toTwenty:
      "zéro un/une deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize dix-sept dix-huit dix-neuf vingt",
    tens: "trente quarante cinquante soixante septante huitante/octante nonante cent",
    combine: (tens, unit) => (unit.startsWith("un") ? `${tens} et ${unit}` : `${tens}-${unit}`),
  },
  it: {
    toTwenty:
      "zero uno/un/una due tre quattro cinque sei sette otto nove dieci undici dodici tredici quattordici quindici sedici diciassette diciotto diciannove venti",
    tens: "trenta quaranta cinquanta sessanta settanta ottanta novanta cento",
    combine: (tens, unit) => (/^[uo]/.test(unit) ? tens.slice(0, -1) : tens) + unit,
  },
  nl: {
    toTwenty:
      "nul een twee drie vier vijf zes zeven acht negen tien elf twaalf dertien veertien vijftien zestien zeventien achttien negentien twintig",
    tens: "dertig veertig vijftig zestig zeventig tachtig negentig honderd/eenhonderd",
    combine: (tens, unit) => `${unit}en${tens}`,
  },
  pl: {
    toTwenty:
      "zero jeden/jedna/jedno dwa/dwie trzy cztery pięć sześć siedem osiem dziewięć dziesięć jedenaście dwanaście trzynaście czternaście piętnaście szesnaście siedemnaście osiemnaście dziewiętnaście dwadzieścia",
    tens: "trzydzieści czterdzieści pięćdziesiąt sześćdziesiąt siedemdziesiąt osiemdziesiąt dziewięćdziesiąt sto",
  },
  pt: {
    toTwenty:
      "zero um/uma dois/duas três quatro cinco seis sete oito nove dez onze doze treze catorze/quatorze quinze dezesseis/dezasseis dezessete/dezassete dezoito dezenove/dezanove vinte",
    tens: "trinta quarenta cinquenta sessenta setenta oitenta noventa cem",
    combine: (tens, unit) => `${tens} e ${unit}`,
  },
  ru: {
    toTwenty:
      "ноль/нуль один/одна/одно два/две три четыре пять шесть семь восемь девять десять одиннадцать двенадцать тринадцать четырнадцать пятнадцать шестнадцать семнадцать восемнадцать девятнадцать двадцать",
    tens: "тридцать сорок пятьдесят шестьдесят семьдесят восемьдесят девяносто сто",
  },
  sv: {
    toTwenty:
      "noll ett/en två tre fyra fem sex sju åtta nio tio elva tolv tretton fjorton femton sexton sjutton arton nitton tjugo",
    tens: "trettio fyrtio femtio sextio sjuttio åttio nittio hundra/etthundra",
  },
  tr: {
    toTwenty:
      "sıfır bir iki üç dört beş altı yedi sekiz dokuz on onbir oniki onüç ondört onbeş onaltı onyedi onsekiz ondokuz yirmi",
    tens: "otuz kırk elli altmış yetmiş seksen doksan yüz",
  },
  uk: {
    toTwenty:
      "нуль один/одна/одне два/дві три чотири п’ять шість сім вісім дев’ять десять одинадцять дванадцять тринадцять чотирнадцять п’ятнадцять шістнадцять сімнадцять вісімнадцять дев’ятнадцять двадцять",
    tens: "тридцять сорок п’ятдесят шістдесят сімдесят вісімдесят дев’яносто сто",
  },
};

/** The ways to write a whole number in words. There are none above 100. */
export function wordsFor(number: number, language: Language): string[] {
  if (number > 100) return [];
  const { toTwenty, tens, combine = (ten, unit) => `${ten} ${unit}` } = NUMBER_WORDS[language];
  const formsAt = (list: string, at: number): string[] => list.split(" ")[at]?.split("/") ?? [];
  if (number <= 20) return formsAt(toTwenty, number);
  const units = number % 10;
  const roundTen = number < 30 ? formsAt(toTwenty, 20) : formsAt(tens, (number - units) / 10 - 3);
  const words =
    units === 0
      ? roundTen
      : roundTen.flatMap((ten) => wordsFor(units, language).map((unit) => combine(ten, unit)));
  return language === "fr" ? [...words, ...frenchTwenties(number)] : words;
}

/** In France, 70 to 99 are counted on from 60 and 80. The table has the Belgian and Swiss words. */
function frenchTwenties(number: number): string[] {
  if (number < 70 || number > 99) return [];
  if (number === 71) return ["soixante et onze"];
  if (number === 80) return ["quatre-vingts", "quatre-vingt"];
  const [base, rest] = number < 80 ? ["soixante", number - 60] : ["quatre-vingt", number - 80];
  return wordsFor(rest, "fr").map((word) => `${base}-${word}`);
}

const ROMAN_NUMERAL = /^(?=.)M{0,3}(CM|CD|D?C{0,3})(XC|XL|L?X{0,3})(IX|IV|V?I{0,3})$/;
const ROMAN_DIGITS: Readonly<Record<string, number>> = {
  I: 1,
  V: 5,
  X: 10,
  L: 50,
  C: 100,
  D: 500,
  M: 1000,
};

/** The value of an upper-case Roman numeral, or null if the word is not one. */
export function romanValue(word: string): number | null {
  // In Turkish, the capitals of "iii" are "İİİ".
  const numeral = /^[İVX]+$/.test(word) ? word.replaceAll("İ", "I") : word;
  if (!ROMAN_NUMERAL.test(numeral)) return null;
  const values = [...numeral].map((digit) => ROMAN_DIGITS[digit] ?? 0);
  return values.reduce(
    (sum, value, at) => sum + (value < (values[at + 1] ?? 0) ? -value : value),
    0,
  );
}
