import { expect, it } from "vitest";
import { LANGUAGES, type Language } from "../../src/engine/vocabulary.ts";
import { BUNDLED_PACKS, bundledPuzzles, languageOfPack } from "../../src/packs/bundled.ts";
import { isObscene } from "../../src/support/profanity.ts";

const ORDINARY: Record<Language, string> = {
  en: `Scunthorpe, cocktail, Moby Dick, Dick Van Dyke, Penistone, assassin, shiitake, cumulus, Essex,
    magna cum laude, blue tit, pussy willow, analysis, Charles Dickens, flame retardant, Fukuoka,
    kung fu, annals, spic and span, Homo sapiens, Maine Coon, honky-tonk, Niger, therapist, Route 455, U.S.A., pen is`,
  de: "dick und dünn, mit den Vögeln, Marsch, Barsch, Rosette, Fichte, der Weg ist das Ziel",
  el: "γάμος, γαμήλιο ταξίδι, μαλακά μαξιλάρια, Αρχιδούκας, Αρχιμήδης",
  es: "martillo, concha de mar, cono de helado, gato negro, computadora, pañales, ojos negros, heroína, año nuevo",
  fr: "en retard, un baiser, pédale de frein, pique-nique, Peter Pan, phoque, députés, cul-de-sac",
  it: "pesce spada, la regina, cavallo di Troia, pasta alla puttanesca, finocchio, palle di neve",
  nl: "je kunt het, pot met goud, mijn nicht, zwart gat, hoera, kanker, naaien",
  pl: "jajko na twardo, dmuchać na zimne, kurczak, hulajnoga",
  pt: "cerveja gelada, Homem-Aranha, pau-brasil, comer, buraco negro, computador",
  ru: "голый король, хрен и редька, рубля, хлеба, учебник, страхуй, хулиган, жидкость, сукно",
  sv: "slut på sommaren, full fart, hård sås, sex ägg, kock, fack",
  tr: "sık sık, SIK SIK, şık, sıkıcı, amaç, götürmek, eski sikke",
  uk: "підарок, хліб, шабля, хуртовина, сукня, рідина",
};

const OBSCENE: Record<Language, string> = {
  en: `fuck you, MOTHERFUCKER, sh1t, f*ck, fuuuck, F.U.C.K, f u c k, ｆｕｃｋ, fu\u200bck, bullshit, cunts,
    you asshole!, nigger, faggot, b!tch, suck my dick, big tits`,
  de: "Arschloch, SCHEISSE, Scheiße, fick dich, Hurensöhne",
  el: "μαλάκας, ΜΑΛΑΚΑΣ, πουτάνα, γαμώτο",
  es: "hijo de puta, COÑO, cabron, gilipollas",
  fr: "fils de pute, ENCULE, l'enculé, nique ta mère",
  it: "vaffanculo, testa di cazzo, puttana",
  nl: "klootzak, kankerhoer, neuken",
  pl: "kurwa, SPIERDALAJ, jebać",
  pt: "caralho, filho da puta, foda-se",
  ru: "иди на хуй, ПИЗДЕЦ, заёбал, блядь",
  sv: "fitta, knulla, hora",
  tr: "SİKTİR, orospu çocuğu, amına",
  uk: "нахуй, пиздець, курва, йобаний",
};

async function refused(texts: string[], language: Language) {
  const verdicts = await Promise.all(texts.map((text) => isObscene(text, language)));
  return texts.filter((_, index) => verdicts[index]);
}

it.each(LANGUAGES)("spares ordinary words in %s", async (language) => {
  expect(await refused(ORDINARY[language].split(/,\s+/), language)).toEqual([]);
});

it.each(LANGUAGES)("refuses obscene text in %s, and English swearing too", async (language) => {
  const texts = [...OBSCENE[language].split(/,\s+/), "FUCKING SHIT"];
  expect(await refused(texts, language)).toEqual(texts);
});

it.each(BUNDLED_PACKS)("refuses nothing in the %s pack", async (pack) => {
  const texts = (await bundledPuzzles(pack)).map(
    ({ category, phrase }) => `${category}: ${phrase}`,
  );
  expect(await refused(texts, languageOfPack(pack))).toEqual([]);
});
