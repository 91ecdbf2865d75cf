import type { Language } from "../engine/vocabulary.ts";
import type { Factors, Trait } from "./words/traits.ts";

/** How many times likelier a word is under a hint that names its topic. */
const TOPIC_FACTOR = 30;

/** For each topic of a language's vocabulary, how the words that name it begin. */
const TOPICS: Partial<Record<Language, Partial<Record<Trait, string>>>> = {
  el: {
    food: "φαγητ τραπεζ γλυκ ποτα ροφημ κουζιν",
    life: "ζωα ζωο πουλι φυση",
    nature: "φυση καιρ φυτα",
    clothing: "ρουχ μοδα",
    household: "σπιτ κουζιν αντικειμ",
    town: "πολη",
    sport: "αθλη παιχνιδ",
    person: "επαγγελμ δουλει",
    event: "γιορτ εθιμ",
    placeName: "χαρτ γεωγραφ",
  },
  pl: {
    food: "jedzen potraw stole deser napoj kuchni",
    life: "zwierz ptak przyrod",
    nature: "przyrod natur pogod roślin",
    clothing: "ubrani moda",
    household: "dom kuchni przedmiot",
    town: "miast mieście",
    sport: "sport zabaw gry",
    person: "zawód praca",
    event: "święt zwyczaj",
    placeName: "map geograf",
  },
  ru: {
    food: "еда блюд стол сладост напит кухн",
    life: "животн птиц природ",
    nature: "природ погод растен",
    clothing: "одежд мода",
    household: "дом кухн предмет",
    town: "город",
    sport: "спорт игр",
    person: "професси работ",
    event: "праздник обыча",
    placeName: "карт географ",
  },
  sv: {
    food: "mat dryck fika kök",
    life: "djur fåglar natur",
    nature: "natur väder växter",
    clothing: "kläder mode",
    household: "hem kök föremål",
    town: "stad stan",
    sport: "sport idrott lek spel",
    person: "yrke jobb skola",
    event: "högtid fest tradition",
    placeName: "karta geografi",
  },
  tr: {
    food: "yemek yiyecek içecek tatlı mutfak",
    life: "hayvan kuşlar doğa",
    nature: "doğa hava bitki",
    clothing: "giyim giysi moda",
    household: "ev mutfak eşya",
    town: "şehir",
    sport: "spor oyun",
    person: "meslek",
    event: "bayram özel gelenek",
    placeName: "harita coğrafya",
  },
  uk: {
    food: "їжа страв напо солодощ кухн",
    life: "тварин птах природ",
    nature: "природ погод рослин",
    clothing: "одяг мода",
    household: "дім удома вдома кухн предмет",
    town: "міст",
    sport: "спорт ігри",
    person: "професі робот",
    event: "свят звича",
    placeName: "мап карт географ",
  },
};

/** The topics that a hint names, in a language other than English. */
export function topicFactors(hint: string, language: Language): Factors {
  const words = wordsOf(hint);
  const named = Object.entries(TOPICS[language] ?? {}).filter(([, beginnings]) =>
    wordsOf(beginnings).some((beginning) => words.some((word) => word.startsWith(beginning))),
  );
  return Object.fromEntries(named.map(([trait]) => [trait, TOPIC_FACTOR]));
}

/** In capitals, and without accents. */
function wordsOf(text: string): string[] {
  return (
    text
      .toUpperCase()
      .normalize("NFD")
      .replace(/\p{M}/gu, "")
      .match(/\p{L}+/gu) ?? []
  );
}
