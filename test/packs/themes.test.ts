import { expect, test } from "vitest";
import { rematchId } from "../../src/discord/custom-id.ts";
import { suggest } from "../../src/discord/interactions/autocomplete.ts";
import { MODE_NAMES } from "../../src/engine/vocabulary.ts";
import { categoryKey } from "../../src/packs/categories.ts";
import { mockedBot } from "../commands/mocked-bot.ts";

const manager = { scopeId: "server", isManager: true };
const member = { scopeId: "server", isManager: false };

const numbered = (category: string, count: number) =>
  Array.from({ length: count }, (_, at) => ({ category, phrase: `${category} NUMBER ${at}` }));

/** The default pack spans three pages, and its smallest category is on the last. */
async function withThemes() {
  const room = await mockedBot({ phrases: null });
  const { bot } = room;
  const load = (name: string, entries: ReturnType<typeof numbered>, hidden = false) =>
    bot.library.load(manager, [{ kind: "puzzles", name, entries, language: "en", hidden }], {
      replace: false,
    });
  await load("spare", numbered("SPARE", 2));
  await load("secret", numbered("SECRET", 12), true);
  await load("quiz", [...numbered("FILM", 12), ...numbered("BOOK", 400), ...numbered("CAFÉ", 3)]);
  let requests = 0;
  const from = (channelId: string) => ({
    id: `request${++requests}`,
    place: { scopeId: "server", channelId },
    member: { id: "ann", name: "Ann", level: null },
  });
  return {
    ...room,
    from,
    start: (options: object, channelId = "channel") =>
      bot.matches.dispatch({ ...from(channelId), type: "start", options }),
    choose: async (category: string, puzzles: string | null = null) =>
      (await bot.library.choose(member, { mode: "solo", puzzles, wheel: null, category })).pack,
  };
}

test.each(["CAFÉ", " café", "cafe", categoryKey("CAFÉ")])("%j names a category", async (name) => {
  const { choose } = await withThemes();
  expect(await choose(name)).toMatchObject({ name: "quiz", category: "CAFÉ", count: 3 });
});

test("an unknown category is refused, with the largest ones named", async () => {
  const { choose } = await withThemes();
  await expect(choose("opera")).rejects.toMatchObject({
    reason: { code: "library.unknownCategory", values: { examples: ["BOOK", "FILM", "CAFÉ"] } },
  });
  await expect(choose("SECRET", "secret")).rejects.toThrow("library.unknown");
});

test("games go through a category before repeating it, and a rematch keeps it", async () => {
  const { ann, start, answer } = await withThemes();
  await start({ mode: "solo", category: "film" });
  const dealt = [];
  for (let game = 0; game < 12; game++) {
    dealt.push(answer());
    await ann.command("quit");
    await ann.press("Rematch");
  }
  expect(new Set(dealt)).toEqual(new Set(numbered("FILM", 12).map(({ phrase }) => phrase)));
});

test("a Rematch button has room for a category", () => {
  const [puzzles, wheel, category] = ["a".repeat(24), "b".repeat(24), categoryKey("FILM")];
  const most = { seats: 8, computers: 7, level: "normal", rounds: 1000, teams: 4 } as const;
  for (const mode of MODE_NAMES.filter((name) => name !== "together")) {
    const id = rematchId({ ...most, mode, puzzles, wheel, category, rematchOf: "c".repeat(8) });
    expect(id.length).toBeLessThanOrEqual(100);
  }
});

test("a lobby keeps its category through a change of mode, but not of pack", async () => {
  const { bot, start, from } = await withThemes();
  await start({ category: "film" });
  const after = async (changes: object) => {
    await bot.matches.dispatch({ ...from("channel"), type: "configure", changes });
    const source = bot.repository.peek("channel")?.match.config.source;
    return source?.kind === "pack" && [source.pack.name, source.pack.category];
  };
  expect(await after({ mode: "fair" })).toEqual(["quiz", "FILM"]);
  expect(await after({ puzzles: "easy" })).toEqual(["easy", undefined]);
  for (const { puzzles, category, name } of await bot.library.themes(member)) {
    if (name !== "spare") expect(await after({ puzzles, category })).toContain(name);
  }
});

test("a dropped bundled puzzle is not in its category", async () => {
  const { bot, choose } = await withThemes();
  const before = await choose("proverb", "general");
  const all = await bot.contents.puzzles("server", before);
  const { phrase = "" } = all.find(({ category }) => category === "PROVERB") ?? {};
  await bot.library.editor.drop(manager, "general", phrase);
  const pack = await choose("proverb", "general");
  const [used, dealt]: [number[], string[]] = [[], []];
  const draw = () => bot.transactions.run("server", (it) => bot.contents.draw(it, pack, used));
  for (let drawn = await draw(); drawn; drawn = await draw()) {
    used.push(drawn.index);
    dealt.push(drawn.puzzle.phrase);
  }
  expect([pack.count, new Set(dealt).size]).toEqual([before.count - 1, before.count - 1]);
  expect(dealt).not.toContain(phrase);
});

test("a menu has the default, own and bundled packs, then large categories", async () => {
  const { bot } = await withThemes();
  const names = async () => (await bot.library.themes(manager)).map(({ name }) => name);
  expect((await names()).slice(0, 4)).toEqual(["quiz", "spare", "general", "easy"]);
  expect((await names()).slice(-2)).toEqual(["BOOK", "FILM"]);
  await bot.housekeeping.configure("server", { language: "pl" });
  expect(await names()).toEqual(["quiz", "spare", "general-pl", "BOOK", "FILM"]);
  await bot.library.use(manager, [{ kind: "puzzles", name: "general" }]);
  expect(await names()).toHaveLength(25);
});

test("categories are suggested with their sizes", async () => {
  const { bot } = await withThemes();
  const typing = (value: string, puzzles: string | null) =>
    suggest(bot, "server", {
      locale: "en-US",
      options: { getFocused: () => ({ name: "category", value }), getString: () => puzzles },
    } as never);
  expect(await typing("f", null)).toEqual([
    { name: "FILM (12 puzzles)", value: "FILM" },
    { name: "CAFÉ (3 puzzles)", value: "CAFÉ" },
  ]);
  expect(await typing("", "secret")).toEqual([]);
});

test("a host gets an own pack's first hundred puzzles in order, less any in play", async () => {
  const { bot, start, answer } = await withThemes();
  const { puzzles } = await bot.library.puzzlesInOrder(member, "quiz");
  expect(puzzles).toEqual([...numbered("FILM", 12), ...numbered("BOOK", 88)]);
  await start({ mode: "solo", puzzles: "spare" });
  expect((await bot.library.puzzlesInOrder(member, "spare")).puzzles).toEqual(
    numbered("SPARE", 2).filter(({ phrase }) => phrase !== answer()),
  );
  expect((await bot.library.puzzlesInOrder(manager, "secret")).puzzles).toHaveLength(12);
  await expect(bot.library.puzzlesInOrder(member, "secret")).rejects.toThrow("library.unknown");
  await expect(bot.library.puzzlesInOrder(member, "easy")).rejects.toThrow("bundledHosting");
});

test("a category cannot be used to ask for the puzzle on another channel's board", async () => {
  const { bot, start } = await withThemes();
  for (const channelId of ["a", "b", "c"])
    await start({ mode: "solo", category: "cafe" }, channelId);
  await expect(start({ mode: "solo", category: "cafe" })).rejects.toThrow("nothingToDeal");
  expect(bot.repository.peek("channel")).toBeUndefined();
});
