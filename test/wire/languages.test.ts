import { expect, it } from "vitest";
import { ALPHABETS } from "../../src/engine/alphabets.ts";
import { letterOf } from "../../src/engine/letters.ts";
import { CATALOGUES } from "../../src/language/catalogues.ts";
import type { Code } from "../../src/language/message.ts";
import { translatorFor } from "../../src/language/translator.ts";
import { NOT_WORDS } from "../language/pseudo.mjs";
import type { Member } from "../stand-in/index.ts";
import { openRoom } from "./room.ts";
import { databaseOf, gameKey } from "./watching.ts";

const wordsOf = (text: string) => text.toLowerCase().match(/\p{L}{3,}/gu) ?? [];
const textOf = (catalogue: object) =>
  Object.values(catalogue)
    .join(" ")
    .replace(NOT_WORDS, "")
    .replace(/\{[^{}]*(?=[{}])/g, "");

it.for([
  ["es", "es-ES"],
  ["tr", "tr"],
  ["uk", "uk"],
] as const)(
  "a server in %s plays a whole Show from its own pack, with no English",
  async ([language, locale]) => {
    const { discord, bot } = await openRoom({
      puzzles: null,
      wheel: null,
      standIn: { rateLimits: false },
    });
    const channel = discord.addServer({ locale }).addChannel();
    const [ana, ivo] = channel.members("Ana", "Ivo");
    const database = databaseOf(bot);
    const game = () => JSON.parse(database.records()[gameKey(channel)] ?? "null")?.value.data.game;
    const press = (member: Member, code: Code) =>
      member.press(translatorFor(language).format({ code }));
    const seen: string[] = [];
    const puzzles: string[] = [];

    await ana.command("wof start", { mode: "show", player2: ivo, seats: 2 });
    expect(game().language).toBe(language);
    for (let now = game(); now; now = game()) {
      const { phase, puzzle, called, turn } = now;
      const player = turn === 0 ? ana : ivo;
      const typed = puzzle.phrase.toLocaleLowerCase(language);
      const offered = channel.board?.labels.filter((label) => label.length === 1) ?? [];
      const letters = [...puzzle.phrase].map((tile) => letterOf(tile, ALPHABETS[language]));
      puzzles.push(puzzle.category, puzzle.phrase);
      seen.push(channel.board?.text ?? "", ...(channel.board?.labels ?? []));
      if (phase.kind === "tossUp") await (await press(ana, "button.buzz")).submit(typed);
      else if (phase.kind === "between") await press(ana, "button.nextPuzzle");
      else if (offered.length > 0)
        await player.pick(offered.findLast((it) => letters.includes(it)) ?? `${offered[0]}`);
      else if (phase.kind === "menu" && called === "") await press(player, "button.spin");
      else await (await press(player, "button.solve")).submit(typed);
    }
    expect(channel.board?.labels).toEqual([translatorFor(language).say("button.rematch")]);
    expect(new Set(puzzles).size).toBeGreaterThan(6);

    const own = new Set(wordsOf(`${textOf(CATALOGUES[language])} ${puzzles.join(" ")}`));
    const english = new Set(wordsOf(textOf(CATALOGUES.en)).filter((word) => !own.has(word)));
    const said = wordsOf(
      [...seen, ...channel.messages.map(({ text }) => text)].join(" ").replace(/```/g, ""),
    );
    expect(english).toContain("spun");
    expect(said.filter((word) => english.has(word))).toEqual([]);
  },
);

it("speaks the admins' language in public, and each member's own in private", async () => {
  const { channel, admin, ann } = await openRoom();
  const ola = channel.member("Ola", { locale: "pl" });
  const yui = channel.member("Yui", { locale: "ja" });
  await admin.command("wof-admin settings", { language: "de" });
  expect((await ann.command("wof start")).message?.labels).toContain(
    translatorFor("de").say("button.join"),
  );
  for (const [member, language] of [
    [ann, "en"],
    [ola, "pl"],
    [yui, "de"],
  ] as const) {
    expect((await member.command("spin")).text).toBe(translatorFor(language).say("match.notBegun"));
  }
});
