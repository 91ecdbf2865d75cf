import { describe, expect, test } from "vitest";
import { dictionaryOf } from "../../src/computer/words/dictionary.ts";
import { ALPHABETS } from "../../src/engine/alphabets.ts";
import { LANGUAGES, type Language } from "../../src/engine/vocabulary.ts";
import { bundledPuzzles, generalPack } from "../../src/packs/bundled.ts";
import { allBut, gameOf, moveIn, movesIn, run } from "./table.ts";

function guessAt(language: Language, phrase: string, hidden: string) {
  const called = allBut(hidden, language);
  return moveIn(gameOf({ language, phrase, called, wheel: ["LOSE_TURN"] }));
}

describe("reading the board", () => {
  test.each([
    ["de", "SCHÖNES WOCHENENDE", "HWD"],
    ["el", "ΚΑΛΗΜΕΡΑ ΦΙΛΕ", "ΜΦΡ"],
    ["es", "MAÑANA PEQUEÑA", "ÑQ"],
    ["fr", "L'EAU FRAÎCHE", "LIH", "L'EAU FRAICHE"],
    ["it", "UN'ALTRA GIORNATA", "LG"],
    ["nl", "GOEDE VRIENDEN", "GV"],
    ["pl", "DUŻY ŻÓŁW", "ŻŁY"],
    ["pt", "CORAÇÃO FELIZ", "CZ", "CORACÃO FELIZ"],
    ["ru", "ЗЕЛЁНЫЙ ЯЩИК", "ЙЯЩ"],
    ["sv", "RÖDA ÄPPLEN", "ÖÄ"],
    ["tr", "SICAK İÇECEK", "IİÇ"],
    ["uk", "ДЯКУЮ ТОБІ", "ЯЮІ"],
  ] as const)("%s: %s without %s", async (language, phrase, hidden, answer = phrase) => {
    expect(await guessAt(language, phrase, hidden)).toEqual({ type: "solve", answer });
  });

  test("a known stem takes an ending that no list gives it", async () => {
    const answer = "ЗЕМЛЯНИЧНАЯ";
    expect(await guessAt("ru", answer, "ЗМЧ")).toEqual({ type: "solve", answer });
  });

  test("a hint that names a topic favours its words", async () => {
    const under = (hint: string) =>
      moveIn(
        gameOf({
          language: "sv",
          hint,
          phrase: "KORV",
          called: allBut("VP", "sv"),
          wheel: ["LOSE_TURN"],
        }),
      );
    expect(await under("Mat och dryck")).toEqual({ type: "solve", answer: "KORV" });
    expect(await under("Fåglar")).toEqual({ type: "solve", answer: "KORP" });
  });

  test("two known words are joined into a compound", async () => {
    const answer = "TINTENFISCHBADEWANNE";
    expect(await guessAt("de", answer, "FCHBDW")).toEqual({ type: "solve", answer });
  });

  test.each([
    ["pl", "IGA ŚWIĄTEK", "GŚWĄTK"],
    ["tr", "VAKİT NAKİTTİR", "VKNT"],
    ["uk", "ЗОЛОТІ ВОРОТА", "ЗЛТВР"],
  ] as const)("%s: hard knows the set phrase %s", async (language, answer, hidden) => {
    expect(await guessAt(language, answer, hidden)).toEqual({ type: "solve", answer });
  });

  test("a careless letter is a common one of the game's own alphabet", async () => {
    const phase = { kind: "letter", wedge: { kind: "amount", amount: 500 } } as const;
    const moves = await movesIn(gameOf({ language: "ru", phrase: "ЩИ", level: "easy", phase }));
    const letters = moves.map((move) => (move?.type === "letter" ? move.letter : "?"));
    expect(letters.filter((letter) => !ALPHABETS.ru.consonants.includes(letter))).toEqual([]);
    expect(letters.filter((letter) => "НТСРВЛ".includes(letter)).length).toBeGreaterThan(15);
  });

  test.each([
    ["es", "MIERDA", "D"],
    ["el", "ΜΑΛΑΚΑΣ", "Κ"],
    ["uk", "ЛАЙНО", "Й"],
    ["pl", "KURWAMI", "W"],
  ] as const)("%s: it does not guess %s", async (language, phrase, hidden) => {
    expect(await guessAt(language, phrase, hidden)).toEqual({ type: "spin" });
  });

  test("what is rude only in English is an ordinary word elsewhere", async () => {
    expect(await guessAt("sv", "SLUT", "U")).toEqual({ type: "solve", answer: "SLUT" });
  });
});

describe("words that no list holds", () => {
  async function knows(language: Language, text: string) {
    const { words } = await dictionaryOf(language);
    return words.matches({ text, possible: "" }, { limit: 1, minFrequency: 0 }).length > 0;
  }

  test.each([
    ["ru", "ЛОПАТЫ"],
    ["sv", "SPADARNA"],
    ["tr", "KÜREKLER"],
    ["pl", "ŁOPATĘ"],
    ["uk", "ЛОПАТОЮ"],
  ] as const)("%s: %s is a form of a headword", async (language, word) => {
    expect(await knows(language, word)).toBe(true);
  });
});

describe.each(LANGUAGES.filter((code) => code !== "en"))("%s", (language) => {
  // A pack's first puzzles keep their places, so these games stay the same as it grows.
  const firstPuzzles = async () => (await bundledPuzzles(generalPack(language))).slice(0, 300);

  test("every level plays a round of Classic to its end", async () => {
    const { abandoned } = await run("classic", {
      language,
      puzzles: await firstPuzzles(),
      games: 1,
    });
    expect(abandoned).toBe(0);
  });

  test("hard wins most Solo games", async () => {
    const { won } = await run("solo", {
      language,
      puzzles: await firstPuzzles(),
      wheel: [500],
      games: 6,
    });
    expect(won[0]).toBeGreaterThanOrEqual(4);
  });
});
