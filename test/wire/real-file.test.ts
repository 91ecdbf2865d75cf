import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BotProcess, file } from "../stand-in/index.ts";
import { referenceFile } from "../support/reference.ts";
import { onTurn, openDiscord } from "./room.ts";

const sample = referenceFile("samples/puzzles-word-definition.xlsx");
const withoutSpaces = (text = "") => text.replace(/\s/g, "");

test.skipIf(!sample)(
  "three members finish a game of a real file, on an encrypted store",
  async () => {
    const discord = await openDiscord({ simulated: false });
    const channel = discord.addServer().addChannel();
    const players = channel.members("Annabel", "Bobby", "Catherine");
    const [ann, bob, cat] = players;
    const admin = channel.member("Admin", { permissions: ["ManageGuild"] });
    const bot = await BotProcess.start(discord, { env: { STORE_KEY: "sixteen letters!" } });

    const puzzles = file("words.xlsx", readFileSync(sample ?? ""));
    const loaded = await admin.command("wof-admin load", { puzzles });
    if (loaded.message?.labels.includes("Save")) await admin.press("Save");
    expect(loaded.message?.current?.text).toMatch(/ \/ VERSION\n.*Loaded!/s);
    await admin.command("wof-admin load", { wheel: file("flat.txt", "1\n500") });

    // Each word has its own definition, so the export tells the answer from the hint.
    const exported = (await admin.command("wof-admin export")).message?.files[0];
    const text = `${exported?.data}`;
    const pack: { category: string; phrase: string }[] = exported?.name.endsWith(".json")
      ? JSON.parse(text).puzzles
      : [...text.matchAll(/^([^#].*?):(.*)/gm)].map(([, category, phrase]) => ({
          category,
          phrase,
        }));
    const answer = () =>
      pack
        .filter(({ category }) =>
          withoutSpaces(channel.board?.block).includes(withoutSpaces(category)),
        )
        .sort((one, other) => other.category.length - one.category.length)[0]?.phrase ?? "";

    await ann.command("wof start", { player2: bob, player3: cat, rounds: 3 });
    const answers = [];
    for (const [round, player] of players.entries()) {
      if (round > 0) await player.press(/Play again|Next puzzle/);
      if (round === 1) await bot.restart();
      expect(onTurn(channel)).toBe(player.name);
      const phrase = answer();
      answers.push(phrase);
      await player.press("2 Spin");
      await player.pick(/[^AEIOU\W]/.exec(phrase)?.[0] ?? "");
      await (await player.press("1 Solve")).submit(phrase);
      expect(channel.board?.text).toContain(`${player.name} solved it`);
    }
    expect(channel.board?.labels).toContain("Rematch");
    const { text: standings } = await bob.command("wof leaderboard");
    for (const { name } of players) expect(standings).toContain(name);

    await bot.kill();
    const folder = join(bot.folder, "data");
    const stored = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
    const bytes = Buffer.concat(stored.map(({ name }) => readFileSync(join(folder, name))));
    expect(bytes.length).toBeGreaterThan(text.length);
    const secrets = [
      "SQLite format",
      ...answers.map((it) => `"${it}"`),
      ...players.flatMap(({ id, name }) => [id, name]),
    ];
    expect(secrets.filter((secret) => bytes.includes(secret))).toEqual([]);
  },
);
