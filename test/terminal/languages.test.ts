import { expect, test } from "vitest";
import type { Language } from "../../src/engine/vocabulary.ts";
import { money } from "../../src/format/amounts.ts";
import { translatorFor } from "../../src/language/translator.ts";
import { bundledPuzzles } from "../../src/packs/bundled.ts";
import { play } from "./wof-play.ts";

/** Plays one puzzle on a wheel of $500. */
async function playPhrase(phrase: string, language: Language | null, lines: (string | number)[]) {
  const flag = language ? `--language ${language}` : "";
  const files = { "my.txt": `1\nX:${phrase}\n` };
  const args = `--puzzles my.txt --wheel 500.txt --players Ann,Bob ${flag}`;
  const { code, out, err } = await play(args, lines, { files });
  expect({ code, err }).toEqual({ code: 0, err: "" });
  return out;
}

test("Ñ is not N in Spanish", async () => {
  expect(await playPhrase("un nido", "es", [2, "ñ"])).toContain(
    translatorFor("es").say("told.called", { name: "Ann", letter: "Ñ", count: 0 }),
  );
});

test.each(["de", "en"] as const)("ß calls S in %s", async (language) => {
  const translator = translatorFor(language);
  expect(await playPhrase("süße Soße", language, [2, "ß"])).toContain(
    translator.say("told.calledFor", {
      name: "Ann",
      letter: "S",
      count: 6,
      amount: money(3000, translator),
    }),
  );
});

test("a letter that the alphabet lacks is asked for again at no cost", async () => {
  const out = await playPhrase("tranebær", "en", [2, "t", 3, "æ", "a"]);
  expect(out).toMatch(
    /isn't in this game\. Pick one from A to Z\.\nLetter:.*Ann bought A for \$50/s,
  );
  expect(out).toContain("> Ann           $450");
});

test.each([
  ["schöne Bäume", "de", "schoene baeume"],
  ["тёплый мёд", null, "теплый мед"],
  ["μικρός κήπος", null, "μικροσ κηποσ"],
  ["пʼять їжаків", null, "п'ять їжаків"],
  ["nine old oaks", "en", "9 old oaks"],
] as const)("%s, with the language %s, is solved by %s", async (phrase, language, answer) => {
  expect(await playPhrase(phrase, language, [1, answer])).toContain(
    translatorFor(language ?? "en").say("told.solvedForNothing", { name: "Ann" }),
  );
});

test("Turkish keeps its two kinds of I", async () => {
  expect(await playPhrase("ılık içecek", "tr", [0])).toContain("ILIK İÇECEK");
});

test.each([
  ["es", "caña", "cana"],
  ["sv", "får", "far"],
] as const)(
  "words that differ in a letter of %s are two puzzles",
  async (language, first, second) => {
    const files = { "my.txt": `2\nX:${first}\nX:${second}\n` };
    const round = [1, first, 1, second, "y"];
    const args = `--puzzles my.txt --players Ann,Bob --language ${language}`;
    const { out } = await play(args, [...round, ...round], { files });
    expect(out).toContain(translatorFor(language).say("told.round", { round: 2 }));
  },
);

test.each([
  ["--language pl", "general-pl", "pl", "Ż"],
  ["--puzzles general-uk", "general-uk", "en", "Ї"],
  ["--puzzles general --language sv", "general", "sv", "A E I O U\n"],
] as const)("%s plays %s with messages in %s", async (flags, pack, language, letters) => {
  const { out } = await play(`--players Ann,Bob ${flags}`, [0]);
  const puzzles = await bundledPuzzles(pack);
  expect(puzzles.some(({ phrase }) => out.includes(phrase))).toBe(true);
  expect(out).toContain(letters);
  expect(out).toContain(translatorFor(language).say("told.quit", { name: "Ann" }));
});

test("another round is declined in the language of the messages", async () => {
  const translator = translatorFor("tr");
  const out = await playPhrase("masa", "tr", [
    1,
    "masa",
    translator.say("console.no").toUpperCase()[0],
  ]);
  expect(out.split(`${translator.say("prompt.playAgain")} (`)).toHaveLength(2);
  expect(out).not.toContain(translator.say("told.packEmpty"));
});

test("a computer plays the Fair in another alphabet", async () => {
  const args = "--mode fair --language ru --players Ann --computers 1 --seed 1";
  const { code, out, err } = await play(args, Array(12).fill(3));
  expect({ code, err }).toEqual({ code: 0, err: "" });
  // Ann calls nothing, so a letter beside a hidden one is the computer's doing.
  expect(out).toMatch(/_ [А-Я] /);
});
