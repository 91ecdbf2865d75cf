import type { Language } from "../engine/vocabulary.ts";
import type { Factors, Trait } from "./words/traits.ts";

/** How many times likelier a word is under a hint that names its topic. */
const TOPIC_FACTOR = 30;

/** For each topic of a language's vocabulary, how the words that name it begin. */
const TOPICS: Partial<Record<Language, Partial<Record<Trait, string>>>> = {
  de: {
    food: "essen trinken speise gericht getränk süßigkeit gebäck küche",
    life: "tier haustier vögel natur",
    nature: "natur wetter pflanze",
    clothing: "kleid mode",
    household: "haus zuhause wohn küche gegenst",
    town: "stadt",
    sport: "sport spiel",
    person: "beruf arbeit",
    event: "fest feier brauch bräuche tradition",
    placeName: "karte landkarte geograf geograph erdkunde orte städte länder",
  },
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
  es: {
    food: "comida comer bebida plato mesa postre dulce cocina gastronom",
    life: "animal aves pájaro fauna naturaleza",
    nature: "naturaleza clima planta",
    clothing: "ropa moda prenda",
    household: "casa hogar cocina objeto",
    town: "ciudad",
    sport: "deport juego",
    person: "profesi oficio trabajo",
    event: "fiesta celebraci costumbre tradici",
    placeName: "mapa geograf lugar países",
  },
  fr: {
    food: "nourriture manger boisson plat table dessert cuisine gastronom",
    life: "animal animaux oiseau faune nature",
    nature: "nature météo plante",
    clothing: "vêtement habit mode",
    household: "maison cuisine objet",
    town: "ville",
    sport: "sport jeux",
    person: "métier profession travail",
    event: "fête coutume tradition",
    placeName: "carte géograph lieu",
  },
  it: {
    food: "cibo cibi mangia bevand piatt tavola dolci cucina",
    life: "animal uccell fauna natura",
    nature: "natura meteo piant",
    clothing: "abbigliament vestit abiti moda",
    household: "casa cucina oggett",
    town: "città",
    sport: "sport gioc",
    person: "mestier profession lavor",
    event: "fest usanz tradizion",
    placeName: "mappa cartina geograf luog",
  },
  nl: {
    food: "eten drinken drank gerecht tafel snoep keuken",
    life: "dier huisdier vogel natuur",
    nature: "natuur weer plant",
    clothing: "kleding kleren mode",
    household: "huis thuis keuken voorwerp",
    town: "stad",
    sport: "sport spel",
    person: "beroep werk",
    event: "feest traditie",
    placeName: "kaart landkaart aardrijkskund geograf plaats steden landen",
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
  pt: {
    food: "comida comer bebida prato mesa sobremesa doce cozinha culinária",
    life: "animal animais bicho aves pássaro fauna natureza",
    nature: "natureza clima planta",
    clothing: "roupa vestuário moda",
    household: "casa cozinha objeto",
    town: "cidade",
    sport: "esport desport jogo brincadeira",
    person: "profiss ofício trabalho",
    event: "festa feriado costume tradiç",
    placeName: "mapa geograf lugar países",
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
