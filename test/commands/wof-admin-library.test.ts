import { describe, expect, test, vi } from "vitest";
import { LIMITS } from "../../src/packs/limits.ts";
import { mockedBot, PHRASE, refusal, upload } from "./mocked-bot.ts";

const manager = { scopeId: "server", isManager: true };
const IN_ENGLISH = { locale: "en-US" };
const FINALE = upload("finale.txt", "2\nfilm:Jaws\nfilm:Chicago");

async function withAdmin(options = {}) {
  const mocked = await mockedBot(options);
  const { admin } = mocked;
  return {
    ...mocked,
    add: (phrase: string, more = {}) =>
      admin.command("wof-admin add", { category: "Thing", phrase, ...more }, IN_ENGLISH),
    drop: (phrase: string, more = {}) => admin.command("wof-admin drop", { phrase, ...more }),
    list: async () => (await admin.command("wof-admin list", {}, IN_ENGLISH)).text,
    /** Drop's suggestions, with `puzzles` filled in first. */
    async phrasesFor(who: typeof admin, puzzles: string | null, value = "") {
      const options = {
        getSubcommand: () => "drop",
        getSubcommandGroup: () => null,
        getFocused: () => ({ name: "phrase", value }),
        getString: () => puzzles,
      };
      const typing = { isAutocomplete: () => true, options };
      const { mock } = await who.command("wof-admin drop", {}, typing);
      return mock.respond.mock.lastCall?.[0].map(({ name }) => name);
    },
  };
}

describe("add", () => {
  test("makes the pack custom, which is not the default", async () => {
    const { add, list, ann } = await withAdmin();
    expect(await add("a *red* kite")).toMatchObject(
      refusal(
        "Added **A \\*RED\\* KITE**, with the hint **THING**. The pack **custom** has 1 puzzle. To play",
      ),
    );
    expect((await add("teapot")).text).toContain("has 2 puzzles");
    expect(await list()).toContain("test (1 puzzle, default)\ncustom (2 puzzles)");
    const started = await ann.command("wof start", { mode: "solo", puzzles: "custom" });
    expect(started.text).toContain("HINT: THING");
  });

  test.each([
    ["toast & butter!", { puzzles: "test" }, "already has **TOAST & BUTTER**"],
    ["1234", {}, "no letter"],
    ["x".repeat(101), {}, "too long"],
    ["teapot", { puzzles: "tset" }, "no pack called **tset**"],
    ["a phrase of our own", { puzzles: "general" }, "is bundled"],
  ])("refuses %s for %j, and changes nothing", async (phrase, options, words) => {
    const { add, store } = await withAdmin();
    const before = new Map(store.records);
    expect(await add(phrase, options)).toMatchObject(refusal(words));
    expect(store.records).toEqual(before);
  });

  test("takes only the same spelling for a repeat", async () => {
    const { add, bot, list } = await withAdmin();
    await bot.housekeeping.configure("server", { language: "es" });
    await add("peña");
    await add("pena");
    expect(await list()).toContain("custom (2 puzzles, Spanish)");
    await add("peña", { puzzles: "test" });
    expect(await add("pena", { puzzles: "test" })).toMatchObject(refusal("Added **PENA**"));
    expect(await add("¡Peña!", { puzzles: "test" })).toMatchObject(refusal("already has **PEÑA**"));
  });
});

describe("drop", () => {
  test("takes a puzzle from the default pack, but not from a game in progress", async () => {
    const { drop, ann, bob, store, bot, startClassic } = await withAdmin({
      phrases: ["TAP", "POT"],
    });
    await startClassic();
    const dealt = () => bot.repository.peek("channel")?.match.game?.puzzle.phrase ?? "";
    const [first, second] = dealt() === "TAP" ? ["TAP", "POT"] : ["POT", "TAP"];
    expect(await drop(second.toLowerCase())).toMatchObject(refusal("has 1 puzzle left"));
    await ann.command("solve", { answer: first });
    await ann.press("Play again");
    expect(dealt()).toBe(second);
    await bob.command("quit");
    await bot.inFlight.settled();
    expect([...store.records.values()].join()).not.toContain(second);
  });

  test("refuses an unknown phrase, and a pack's last", async () => {
    const { drop } = await withAdmin();
    expect(await drop("@everyone")).toMatchObject(refusal("does not have **@\u200beveryone**"));
    expect(await drop(PHRASE)).toMatchObject(refusal("can't be empty"));
  });

  test("blocks a bundled puzzle, until add lifts the block", async () => {
    const { add, drop, list, admin, phrasesFor } = await withAdmin({ phrases: null });
    const [phrase = ""] = (await phrasesFor(admin, null)) ?? [];
    const exported = async () =>
      `${(await admin.command("wof-admin export")).said.at(-1)?.files?.[0]?.data}`;
    expect(await drop(phrase)).toMatchObject(refusal("won't come up here again"));
    expect(await list()).toMatch(/general \([\d,]+ puzzles, 1 blocked, bundled, default\)/);
    expect(await phrasesFor(admin, null, phrase)).not.toContain(phrase);
    expect(await exported()).not.toContain(`:${phrase}\n`);
    expect(await drop(phrase)).toMatchObject(refusal("does not have"));

    expect(await add(phrase.toLowerCase(), { puzzles: "general" })).toMatchObject(refusal("Added"));
    expect(await exported()).toContain(`:${phrase}\n`);
    expect(await add(phrase, { puzzles: "general" })).toMatchObject(refusal("already has"));
  });

  test("suggests from a full pack, reading no further than it must", async () => {
    const { bot, store, admin, add, drop, phrasesFor } = await withAdmin({ phrases: null });
    const entries = Array.from({ length: LIMITS.puzzles }, (_, at) => ({
      category: "ROOM",
      phrase: at === 99_999 ? "CAFÉ" : `ROOM ${at}`,
    }));
    await bot.library.load(manager, [{ kind: "puzzles", name: "big", entries, language: "en" }], {
      replace: false,
    });
    const reads = vi.spyOn(store, "readMany");
    expect(await phrasesFor(admin, null, "room")).toHaveLength(25);
    expect(reads.mock.calls.flat(2).length).toBeLessThan(25);
    expect(await bot.library.editor.search(manager, "big", " cafe", 25)).toEqual(["CAFÉ"]);
    expect(await phrasesFor(admin, "bi")).toEqual([]);
    expect(await add("hall", { puzzles: "big" })).toMatchObject(refusal("limit of 100,000"));
    expect((await drop("café")).text).toContain("99,999 puzzles left");
  }, 60_000);
});

describe("a hidden pack", () => {
  async function withHidden() {
    const room = await withAdmin();
    const loaded = await room.admin.command("wof-admin load", { puzzles: FINALE, hidden: true });
    expect(loaded.text).toMatch(/\*\*finale\*\* is hidden.*New games use the pack \*\*test\*\*/);
    return room;
  }

  test("is there for a manager, but never as the default", async () => {
    const { admin, list, phrasesFor } = await withHidden();
    expect(await list()).toContain("finale (2 puzzles, hidden)");
    expect(await admin.suggest("wof start", "puzzles", "fin")).toEqual([
      "finale (English, 2 puzzles)",
    ]);
    expect(await phrasesFor(admin, "finale")).toEqual(["JAWS", "CHICAGO"]);
    const exported = await admin.command("wof-admin export", { puzzles: "finale" });
    expect(`${exported.said.at(-1)?.files?.[0]?.data}`).toContain("JAWS");
    const use = await admin.command("wof-admin use", { puzzles: "finale" });
    expect(use).toMatchObject(refusal("cannot be the default"));
    const started = await admin.command("wof start", { mode: "solo", puzzles: "finale" });
    expect(started.text).toContain("HINT: FILM");
  });

  test("changes no answer that anyone else gets, by name or by id", async () => {
    const hidden = await withHidden();
    const wishes = { mode: "solo", puzzles: "finale", wheel: null } as const;
    const { id } = (await hidden.bot.library.choose(manager, wishes)).pack;
    const answers = async ({ member, phrasesFor }: typeof hidden) => {
      const mod = member("Mod", { permissions: ["ManageMessages"] });
      const heard: unknown[] = [await mod.suggest("wof start", "puzzles")];
      const hear = async (line: string, values = {}) =>
        heard.push((await mod.command(line, values)).text);
      for (const puzzles of ["finale", id]) {
        for (const line of ["wof start", "wof-admin use", "wof-admin export", "wof-admin remove"]) {
          await hear(line, { puzzles });
        }
        await hear("wof-admin add", { puzzles, category: "film", phrase: "Jaws" });
        await hear("wof-admin drop", { puzzles, phrase: "Jaws" });
        heard.push(await phrasesFor(mod, puzzles));
      }
      await hear("wof-admin list");
      await hear("wof-admin load", { puzzles: upload("finale.txt", "1\npet:Goldfish") });
      await hear("wof-admin list");
      await hear("wof-admin remove", { puzzles: "finale" });
      return heard;
    };
    expect(await answers(hidden)).toEqual(await answers(await withAdmin()));
    expect(await hidden.phrasesFor(hidden.admin, "finale")).toEqual(["JAWS", "CHICAGO"]);
  });

  test("stays hidden when edited or replaced, unless hidden is false", async () => {
    const { admin, add, list } = await withHidden();
    await add("Alien", { puzzles: "finale" });
    expect(await list()).toContain("finale (3 puzzles, hidden)");
    const load = (more = {}) =>
      admin.command("wof-admin load", { puzzles: FINALE, replace: true, ...more });
    await load();
    expect(await list()).toContain("finale (2 puzzles, hidden)");
    await load({ hidden: false });
    expect(await list()).toContain("finale (2 puzzles)");
    await admin.command("wof-admin use", { puzzles: "finale" });
    expect((await load({ hidden: true })).text).toContain("New games use the pack **general**");
  });

  test("takes Manage Server to load", async () => {
    const { ann } = await withAdmin();
    const byAnn = await ann.command("wof-admin load", { puzzles: FINALE, hidden: true });
    expect(byAnn).toMatchObject(refusal("**Manage Server**"));
  });
});

test.each([{}, { puzzles: FINALE }])("a hidden wheel changes no default, with %j", async (more) => {
  const { admin, ann, list } = await withAdmin();
  const wheel = upload("prizes.txt", "2\n9000\nbankrupt");
  const { text } = await admin.command("wof-admin load", { wheel, hidden: true, ...more });
  expect(text).toMatch(/wheel \*\*prizes\*\* is hidden.*wheel \*\*test\*\*/);
  expect(await list()).toContain("prizes (2 wedges, hidden)");
  expect(await ann.suggest("wof start", "wheel", "pri")).toEqual([]);
  const solo = { mode: "solo", wheel: "prizes" };
  expect(await ann.command("wof start", solo)).toMatchObject(refusal("no wheel called"));
  expect(await admin.command("wof-admin use", { wheel: "prizes" })).toMatchObject(
    refusal("cannot be the default"),
  );
  expect((await admin.command("wof start", solo)).text).toContain("9,000");
});

test("load passes on how to read the file, and keeps its language", async () => {
  const { admin, list, phrasesFor } = await withAdmin();
  const puzzles = upload("frutas.txt", "uno~dos~tres\n1~piña~fruta\n2~pina~nombre");
  const how = { separator: "~", columns: "-,phrase,category", header: true, language: "es" };
  expect((await admin.command("wof-admin load", { puzzles, ...how })).text).toContain("Loaded!");
  expect(await list()).toContain("frutas (2 puzzles, Spanish, default)");
  expect(await phrasesFor(admin, null)).toEqual(["PIÑA", "PINA"]);
});
