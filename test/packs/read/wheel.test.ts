import { expect, test } from "vitest";
import { LANGUAGES, SPECIAL_WEDGES } from "../../../src/engine/vocabulary.ts";
import { translatorFor } from "../../../src/language/translator.ts";
import { readWheel } from "../../../src/packs/read/index.ts";
import { inEnglish } from "../../../src/packs/read/report.ts";
import { file, loaded, wedgesIn, wheelProblems } from "./files.ts";

test.each([
  "4\n500\n1000\nbankrupt\nlose_turn\n",
  "500\r\n1000\r\nBANKRUPT\r\nLose a Turn",
  "# Mine\n\n  $500\n$1,000\n\nBankrupt\nloseturn",
  "500€\n1.000\nbankrupt\nLOSE-A-TURN",
  "500 zł\n1\u00a0000 €\nbankrupt\nlose your turn",
  "$500.00\n1.000,00\nbankrupt\nloseaturn",
  '4,,\n500,,\n"1,000",,\nbankrupt,,\nlose turn,,',
  "Wedge\n500\n1000\nbankrupt\nlose_turn",
  "My wheel for Friday\n\n500\n1000\nbankrupt\nlose_turn",
  "500,1000,bankrupt,lose a turn",
  "500,1,000,bankrupt,lose a turn",
  "$500, $1,000, Bankrupt, Lose a Turn",
  "500;1.000;bankrupt;lose_turn",
  "500\t1000\tbankrupt\tlose turn",
  "500 1,000 bankrupt lose a turn",
  "500 € 1000 € bankrupt lose a turn",
  '"500","1,000","bankrupt","lose a turn"',
  "4\n500, 1000, bankrupt, lose_turn",
  "500, 1000, bankrupt,\nlose_turn",
  "id,label,value,color\n1,Five,500,red\n2,Top,1000,red\n3,Bankrupt,0,black\n4,Lose a turn,,white",
  '[500, "$1,000", "bankrupt", "Lose a Turn"]',
  '{"name":"Mine","colors":["red"],"wedges":[500,1e3,"BANKRUPT","LOSE_TURN"]}',
  '[{"value":500},{"text":"Top","value":1000},{"type":"bankrupt","value":-1},"lose_turn"]',
])("%j", async (text) => {
  expect(await wedgesIn(text)).toEqual([500, 1000, "BANKRUPT", "LOSE_TURN"]);
});

test.each([
  ["100\n200", [100, 200]],
  ["$5\n10", [5, 10]],
  ["$1\n10", [1, 10]],
  ["2\n5\n10", [5, 10]],
  ["1\nbankrupt", ["BANKRUPT"]],
  ["500,600,700", [500, 600, 700]],
  ["2\n2500,600", [2500, 600]],
  ["$10 000.00 $500.00", [10_000, 500]],
  ["$ 2 500,$ 1 000,$ 250", [2500, 1000, 250]],
  ["100 200 300", [100, 200, 300]],
  ["50,100,150,bankrupt", [50, 100, 150, "BANKRUPT"]],
  ["$500,$2,500,$600", [500, 2500, 600]],
  ["1,000\n2,000\n3,000\n1,000,000", [1000, 2000, 3000, 1_000_000]],
  ["Wedge,Prize\n1,500\n2,600", [500, 600]],
  ['[{"value":500,"bankrupt":false},{"value":0,"bankrupt":true}]', [500, "BANKRUPT"]],
  ["Label,Value\nLow,5.00E+02\nHigh,900\nTotal,1400", [500, 900]],
  ["Details,Values\nLabel,Value\nLow,500\nBankrupt,0", [500, "BANKRUPT"]],
  ['type,label\ncash,"$2,500"\ncash,$250', [2500, 250]],
  [",Value\n0,500\n1,600", [500, 600]],
  ["[5, 10]", [5, 10]],
  ['[{"value":500,"isBankrupt":false},{"value":500,"isBankrupt":true}]', [500, "BANKRUPT"]],
  ['[{"type":"cash","value":950,"prize":"A trip","special":false,"freePlay":false}]', [950]],
  ["1.000\n2.000\n3.500", [1000, 2000, 3500]],
  ["2.0\n500.0\n600.0", [500, 600]],
  ["Value,Type\n500,Dollar Amount\n600,$", [500, 600]],
  ["500 x2, 600 x2", [500, 500, 600, 600]],
  ["150 3\n750 1\nbankrupt 2", [150, 150, 150, 750, "BANKRUPT", "BANKRUPT"]],
  ["500,2\nbankrupt,1", [500, 500, "BANKRUPT"]],
  ['{"500":2,"bankrupt":1}', [500, 500, "BANKRUPT"]],
  ["value,weight\n500,2\n600,1", [500, 500, 600]],
  ["value,chance\n500,0.5\n600,0.5", [500, 600]],
  ["500,600", [500, 600]],
  ["500,2,500,bankrupt", [500, 2500, "BANKRUPT"]],
  ["1. 500\n2. 300\n3. Bankrupt", [500, 300, "BANKRUPT"]],
  ["1,500\n2,300\n3,Bankrupt", [500, 300, "BANKRUPT"]],
  ["$2, 500, 600", [2, 500, 600]],
  ["value,count\n500,2\nbankrupt,1", [500, 500, "BANKRUPT"]],
  [`100\n${"5\n".repeat(100)}`, Array(100).fill(5)],
])("reading %#", async (text, wedges) => {
  expect(await wedgesIn(text)).toEqual(wedges);
});

test.each([
  ["", /empty/],
  ["5\n500\n600", /^1: .*a count.* 2 entries.*\$5 wedge/],
  ["0\n500", /^1: "0" is not a positive whole amount/],
  ["500\n-100\n12.5\n12,50\n1e3", /^2: .*whole.*\n3: .*whole.*\n4: .*whole.*\n5: "1e3"/],
  ["500\nwild card\n600", /^2: "wild card" is not a known wedge/],
  ["1\nbanana", /^2: "banana" is not a known wedge/],
  [
    '{"FELDER":[{"type":"PLEITE","data":{}},{"type":"GELD_FELD"},{"type":"GELD_FELD"}]}',
    /^1: "GELD_FELD" is not a known wedge/,
  ],
  ["500\n1000001", /^2: .*\$1,000,000/],
  ['[500,{"type":"cash","value":null}]', /^1: The wedge is missing/],
  ["[1.125]", /whole amount/],
  ['[{"label":"500","value":7}]', /"7, 500" gives two amounts/],
  ["wild card\n\n500\n600\n700", /^1: "wild card"/],
  ['{"round1":[500],"round2":[600]}', /not one whole list/],
  ['[{"type":"freeplay","value":500}]', /^1: "freeplay" is not a known wedge/],
  ['[{"label":"Mystery","value":1000}]', /^1: "Mystery" is not a known wedge/],
  ['[{"value":500,"freePlay":true}]', /^1: "free play" is not a known wedge/],
  ["Kind,Value\ncash,500\nswap,500\nbankrupt,0", /^3: "swap" is not a known wedge/],
  ['{"values":[500,600],"bankrupts":2}', /not one whole list/],
  ["3, 500, 600, 700", /^1: 3 is ambiguous.*count.*\$3 wedge/],
  ['[500,\n{"type":"wildcard"}]', /^2: "wildcard"/],
  ["2\nmovie:Jaws\nplace:Rome", /looks like puzzles/],
  ["Category,Phrase,Value\nMovie,Jaws,500\nPlace,Rome,600", /looks like puzzles/],
  ["owl\nyak\nelk", /looks like puzzles/],
  ['{"Movie":["Jaws","Up"]}', /looks like puzzles/],
])("%j is refused", async (text, problem) => {
  expect(await wheelProblems(text)).toMatch(problem);
});

test("unknown wedges can be skipped, but a doubtful first line cannot", async () => {
  expect(await wedgesIn("3\n500\nwildcard\n600", { skipBad: true })).toEqual([500, 600]);
  expect(await wheelProblems("9\n500\n600", { skipBad: true })).toMatch(/ambiguous/);
});

test("columns that were not read are named", async () => {
  const { notes } = loaded(await readWheel(file("Value,Maara\n500,3\n600,1")));
  expect(notes.map((note) => inEnglish(note))).toEqual(['These were not read: "Maara".']);
});

test.each([
  "6\n500\nEXTRA_TURN\nDOUBLE\nSTEAL\nFREE_VOWEL\nJACKPOT",
  "500\nExtra Turn\nx2\nsteal\nFree vowel\nJackpot!",
  "500, free spin, 2x, Steal, free-vowel, jackpot",
  "500 free spin x2 steal free vowel jackpot",
  '[500,"freespin","double","steal","free vowel","jackpot"]',
  "Type,Value\ncash,500\nfreespin,0\ndouble,\nsteal,0\nfree vowel,0\njackpot,1000",
])("the Fair's wedges in %j", async (text) => {
  expect(await wedgesIn(text)).toEqual([
    500,
    "EXTRA_TURN",
    "DOUBLE",
    "STEAL",
    "FREE_VOWEL",
    "JACKPOT",
  ]);
});

test("a jackpot that is only a cash wedge's label, or a setting, is no wedge", async () => {
  const text = '{"jackpot":9000,"wedges":[{"type":"cash","value":900,"label":"Jackpot"}]}';
  expect(await wedgesIn(text)).toEqual([900]);
});

test.each(LANGUAGES)("every wedge is read as the board shows it in %s", async (language) => {
  const translator = translatorFor(language);
  const names = SPECIAL_WEDGES.map((code) => translator.say(`wedge.${code}`));
  names.unshift(translator.say("amount.money", { amount: 2500 }));
  const typed = names.map((name) => name.toLocaleLowerCase(language).replaceAll("_", " "));
  for (const text of [names.join("\n"), typed.join("\n"), typed.join(", ")]) {
    expect(await wedgesIn(text)).toEqual([2500, ...SPECIAL_WEDGES]);
  }
});

test.each([
  ["Bankrott", "Aussetzen"],
  ["Χρεοκοπία", "Χάνεις τη σειρά σου"],
  ["Quiebra", "Pierde turno"],
  ["Banqueroute", "Passe"],
  ["Bancarotta", "Passa"],
  ["Bankroet", "Verliesbeurt"],
  ["Bankrut", "Strata kolejki"],
  ["Perde tudo", "Passa a vez"],
  ["Банкрот", "Переход хода"],
  ["Bankrutt", "Stå över"],
  ["İflas", "Pas"],
  ["Банкрут", "Перехід ходу"],
])("%s and %s are what people call the penalties", async (...names) => {
  expect(await wedgesIn(["500", ...names].join("\n"))).toEqual([500, "BANKRUPT", "LOSE_TURN"]);
});

test.each([
  ["2\n500\nbankrupt", true],
  ["Wedge\n500\nbankrupt", true],
  ['[{"value":500},{"type":"bankrupt"}]', true],
  ["500\nbankrupt", false],
  ["2\n500 3\nbankrupt 1", false],
  ["Value,Maara\n500,3\n600,1", false],
])("%j is sure: %s", async (text, sure) => {
  expect(await readWheel(file(text))).toMatchObject({ ok: true, sure });
});

test("an unknown wedge can be named or left out", async () => {
  const text = "500\nWild card\nMystery\nwild card";
  expect(await readWheel(file(text))).toMatchObject({
    ok: false,
    unknownWedges: ["Wild card", "Mystery"],
  });
  const wedge = ["wild card=JACKPOT", "Mystery=-"];
  expect(await wedgesIn(text, { wedge })).toEqual([500, "JACKPOT", "JACKPOT"]);
  expect(await wheelProblems(text, { wedge: ["Mystery=what"] })).toMatch(/does not say what/);
});

test("a doubtful first number is offered as a wedge", async () => {
  const { others } = await readWheel(file("50\n500\n600"));
  expect(others).toMatchObject([{ options: { firstIsWedge: true }, count: 3, first: 50 }]);
});
