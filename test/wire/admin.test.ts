import { expect, test } from "vitest";
import { answerIn, openRoom, puzzleFile } from "./room.ts";

test("an admin adds and drops puzzles by typing, and they outlive a crash", async () => {
  const { bot, channel, ann, admin } = await openRoom({ puzzles: null });
  const puzzles = { DRINK: "CAFÉ AU LAIT", TOY: "KITE" };
  for (const [category, phrase] of Object.entries(puzzles)) {
    const added = await admin.command("wof-admin add", { category, phrase: phrase.toLowerCase() });
    expect([added.private, added.text]).toEqual([true, expect.stringContaining(`**${phrase}**`)]);
  }
  await ann.command("wof start", { mode: "solo", puzzles: "custom" });
  await ann.command("solve", { answer: answerIn(channel, puzzles) });

  const custom = { puzzles: "custom" };
  const [phrase = ""] = await admin.suggest("wof-admin drop", "phrase", "cafe", custom);
  expect(phrase).toBe("CAFÉ AU LAIT");
  await admin.command("wof-admin drop", { phrase, ...custom });
  const bundled = await admin.suggest("wof-admin drop", "phrase");
  expect(bundled).toHaveLength(25);
  await admin.command("wof-admin drop", { phrase: bundled[0] ?? "" });

  await bot.restart();
  await ann.press("Rematch");
  expect(channel.board?.text).toMatch(/HINT: TOY(?!.*GAME OVER)/s);
  expect(await admin.suggest("wof-admin drop", "phrase")).not.toContain(bundled[0]);
});

test("only a manager can find a hidden pack, or play it again", async () => {
  const { channel, ann, admin } = await openRoom();
  const puzzles = { SECRET: "SURPRISE PARTY" };
  const unknown = await ann.command("wof start", { puzzles: "finale" });
  await admin.command("wof-admin load", {
    puzzles: puzzleFile(puzzles, "finale.txt"),
    hidden: true,
  });
  expect(await admin.suggest("wof start", "puzzles", "fin")).toEqual([
    expect.stringMatching(/^finale /),
  ]);
  expect(await ann.suggest("wof start", "puzzles", "fin")).toEqual([]);
  expect((await ann.command("wof start", { puzzles: "finale" })).text).toBe(unknown.text);

  await admin.command("wof start", { mode: "solo", puzzles: "finale" });
  const { message: last } = await admin.command("solve", { answer: answerIn(channel, puzzles) });
  const whileHidden = await ann.press("Rematch", last);
  expect((await admin.press("Rematch", last)).text).toContain("HINT: SECRET");
  await admin.command("quit");
  await admin.command("wof-admin remove", { puzzles: "finale" });
  expect(whileHidden.text).toBe((await ann.press("Rematch", last)).text);
  const seen = channel.messages.filter((message) => !message.private);
  expect(seen.map(({ text }) => text).join()).not.toMatch(/finale/i);
});
