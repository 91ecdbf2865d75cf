import { describe, expect, test } from "vitest";
import { hasScript, lastBoard, RIGGED, startWof } from "./wof-play.ts";

const CTRL_C = "\u0003";
const CTRL_D = "\u0004";
const BOLD = "\u001b[1";

const onTerminal = (args: string, env = {}) => startWof(`play ${args}`, { onTerminal: true, env });

describe.skipIf(!hasScript)("on a terminal", () => {
  test.each([
    ["Ctrl-C", CTRL_C],
    ["Ctrl-D", CTRL_D],
  ])("%s shows the totals and exits cleanly", async (_, key) => {
    const { typeAt, ended } = onTerminal(`${RIGGED} --players Ann,Bob`);
    await typeAt("Choose 0-3: ", "2\r");
    await typeAt("Letter: ", key);
    const { code, out } = await ended;
    expect(lastBoard(out)).toMatch(/H E L L O.*TOTAL.*GAME OVER/s);
    expect(code).toBe(0);
  });

  test("Ctrl-C stops computers in the middle of their turns", async () => {
    const { typeAt, ended } = onTerminal("--players Ann --computers 7 --seed 1");
    await typeAt("Choose 0-3: ", "3\r");
    await typeAt("is thinking", CTRL_C);
    const { code, out } = await ended;
    expect(out.match(/your move/g)).toHaveLength(1);
    expect(out).toContain("GAME OVER");
    expect(code).toBe(0);
  });

  test.each([
    [{}, true],
    [{ NO_COLOR: "1" }, false],
    [{ TERM: "dumb" }, false],
  ])("with %j, colour is %s", async (env, hasColour) => {
    const { typeAt, ended } = onTerminal(`${RIGGED} --players Ann,Bob`, env);
    await typeAt("Choose 0-3: ", "0\r");
    const { out } = await ended;
    expect([`${BOLD}m`, `${BOLD};36m`].map((style) => out.includes(style))).toEqual([
      hasColour,
      hasColour,
    ]);
  });
});

describe.skipIf(!hasScript)("wof start on a terminal, with no token", () => {
  const env = { DISCORD_TOKEN: "", DISCORD_API_URL: "http://127.0.0.1:9/api" };

  test("says how to get one, then plays the console game if asked to", async () => {
    const { typeAt, ended } = startWof("start", { onTerminal: true, env });
    await typeAt("play without Discord", "\r");
    await typeAt("wof party?", "n\r");
    await typeAt("in the terminal instead?", "y\r");
    await typeAt("heel file", CTRL_D);
    const { code, out } = await ended;
    expect(out).toMatch(/Reset Token.*in the terminal instead.*heel file/s);
    expect(code).toBe(0);
  });

  test("exits non-zero if the game is declined", async () => {
    const { typeAt, ended } = startWof("start", { onTerminal: true, env });
    await typeAt("play without Discord", "\r");
    await typeAt("wof party?", "n\r");
    await typeAt("in the terminal instead?", "n\r");
    expect((await ended).code).toBe(1);
  });
});
