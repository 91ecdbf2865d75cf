import { expect, test } from "vitest";
import { moneyOf, onTurn, openRoom } from "./room.ts";

const puzzles = { DEED: "TOOT A HORN" };

test("Word Blitz banks each turn, sells vowels for $25 and pays for unfinished words", async () => {
  const { server, channel, ann, bob } = await openRoom({ puzzles, wheel: [20] });
  const other = server.addChannel();
  await ann.in(other).command("wof start", { mode: "blitz", player2: bob });
  expect(other.board?.block).toMatch(/WHEEL:\n\$1 \$2 .*\$20\nBANKRUPT LOSE_TURN/s);

  await ann.command("wof start", { mode: "blitz", wheel: "test", rounds: 1 });
  await bob.press("Join");
  for (const label of ["2 Spin", "T", "2 Spin", "X"]) await ann.press(label);
  expect(channel.board?.block).toMatch(/GUESSED: T X\n.*TURN +BALANCE/s);
  expect([onTurn(channel), moneyOf(channel, ann)]).toEqual(["Bob", ["$0", "$40"]]);
  expect((await bob.command("vowel", { letter: "o" })).text).toContain("doesn't have the $25");
  for (const label of ["3 Buy vowel", "O", "2 Spin", "H"]) await ann.press(label);
  expect(moneyOf(channel, ann)).toEqual(["$20", "$15"]);
  await (await ann.press("1 Solve")).submit("toot a horn");
  expect(channel.board?.text).toContain("Ann wins with **$45**!");
});

test("Solo is won on points times tokens, and lost with the last token", async () => {
  const { channel, ann } = await openRoom({ puzzles, wheel: [500, "LOSE_TURN"] });
  const opening = await ann.command("wof start", { mode: "solo", wheel: "test" });
  expect(opening.text).toMatch(/^Welcome.*POINTS: 0\nTOKENS: 5/s);
  expect(opening.text).not.toContain("LOSE_TURN");
  expect(channel.board?.controls.map(({ label }) => label)).toEqual([
    "1 Solve",
    "2 Spin",
    "0 Quit",
    "Picture",
  ]);

  for (const label of ["2 Spin", "O", "2 Spin", "X", "2 Spin"]) {
    expect((await ann.press(label)).requests).toHaveLength(1);
  }
  expect(channel.board?.labels.join("")).toBe("ABCDEFGHIJKLMNPQRSTUVWYZ");
  for (const letter of ["o", "7"]) {
    expect((await ann.command("letter", { letter })).private).toBe(true);
  }
  await ann.command("letter", { letter: "t" });
  const won = await ann.command("solve", { answer: "Toot a horn!" });
  expect(won.text).toContain("You win! Your score is points x tokens: **2,500 x 4 = 10,000**");

  await ann.press("Rematch");
  for (let tokens = 5; tokens > 0; tokens--) {
    expect(channel.board?.block).toContain(`TOKENS: ${tokens}`);
    await (await ann.press("1 Solve")).submit("no idea");
  }
  expect(channel.board?.text).toMatch(/The answer was \*\*TOOT A HORN\*\*.*You lose.*0 x 0 = 0/s);
});
