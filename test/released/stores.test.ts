import { copyFileSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { parseControl } from "../../src/discord/custom-id.ts";
import { packageFile } from "../../src/support/package-files.ts";
import { CHANNELS, from, openServices, PUZZLES, SERVER, WRITTEN_AT } from "./scenario.ts";

const FOLDER = packageFile("test/fixtures/stores");
const FIXTURES = readdirSync(FOLDER);

test("the first release's store is among the fixtures", () => {
  expect(FIXTURES).toContain("1.0.0.sqlite");
});

describe.each(FIXTURES)("the store written by %s", (name) => {
  async function openCopy() {
    vi.useFakeTimers({ now: WRITTEN_AT, toFake: ["Date"] });
    const folder = mkdtempSync(join(tmpdir(), "wof-released-"));
    copyFileSync(join(FOLDER, name), join(folder, name));
    const services = await openServices(join(folder, name));
    onTestFinished(async () => {
      vi.useRealTimers();
      await services.close();
      rmSync(folder, { recursive: true });
      expect(services.problems).toEqual([]);
    });
    return services;
  }

  test("has its lobby and its games, which all go on", async () => {
    const { games, tables, move, solve } = await openCopy();
    expect(tables.size).toBe(5);

    const joined = await games.inLobby(from("Bob", CHANNELS.lobby), "join");
    expect(joined.table.game?.seats.map((seat) => seat.name)).toEqual(["Ann", "Chip (CPU)", "Bob"]);

    const before = tables.peek(CHANNELS.classic)?.table.game;
    const winnings = 500 * (before?.puzzle.phrase.match(/T/g)?.length ?? Number.NaN);
    expect(before?.phase).toEqual({ kind: "letter", amount: 500 });
    const missed = await move("Ann", CHANNELS.classic, { type: "letter", letter: "Z" });
    expect(missed.table.game).toMatchObject({ turn: 1, called: "TZ" });
    expect(missed.table.game?.seats[0]?.money).toBe(winnings);

    const again = await move("Bob", CHANNELS.blitz, { type: "playAgain" });
    expect(again.table.game).toMatchObject({ round: 2, turn: 1 });
    expect((await solve("Ann", CHANNELS.solo)).table.game).toMatchObject({ tokens: 4, solver: 0 });
    expect((await solve("Bob", CHANNELS.show)).table.game?.seats[1]?.total).toBe(1000);
  });

  test("has its library and settings", async () => {
    const { library, contents, settings, servers } = await openCopy();
    const { puzzles, wheel } = (await library.catalogue(SERVER)).defaults;
    expect([puzzles.name, wheel?.name]).toEqual(["Kitchen", "Flat"]);
    expect(await contents.puzzles(SERVER, puzzles)).toEqual(PUZZLES);
    expect(await contents.wedges(SERVER, wheel?.id ?? "")).toEqual([500]);
    expect(await settings.of(SERVER)).toMatchObject({
      turnSeconds: 60,
      timeZone: "Europe/Paris",
      style: "picture",
    });
    expect(await servers.abandoned("900000000000000009", () => true)).toEqual([SERVER]);
  });

  test("has its standings and its daily attempts", async () => {
    const { standings, daily } = await openCopy();
    const { top } = await standings.leaderboard(SERVER, "classic", "id-Ann");
    expect(top).toMatchObject([
      { name: "Bob", rank: 1, games: 1, wins: 1 },
      { name: "Ann", rank: 2, games: 1, wins: 0 },
    ]);
    expect((await standings.of(SERVER, "id-Ann")).at(-1)?.streak).toMatchObject({ length: 1 });
    const resumed = await daily.open(from("Bob", CHANNELS.spare));
    expect(resumed.attempt).toMatchObject({ marks: ["wrongSolve"], game: { tokens: 4 } });
    await expect(daily.open(from("Cat", CHANNELS.spare))).rejects.toThrow("dailySpent");
  });
});

const stamp = { gameId: "0a1b2c3d", revision: 7 };

test.each([
  ["game:spin:0a1b2c3d:7:", { scope: "game", verb: "spin", stamp }],
  ["game:letter:0a1b2c3d:7:T", { scope: "game", verb: "letter", stamp, argument: "T" }],
  ["daily:share:0a1b2c3d:7:", { scope: "daily", verb: "share", stamp }],
  ["lobby:addComputer:0a1b2c3d:7", { scope: "lobby", move: "addComputer", stamp }],
  [
    "rematch:show:3:1:hard::easy:",
    { wishes: { mode: "show", seats: 3, rounds: null, puzzles: "easy" } },
  ],
])("a control from a released version, %s, still reads", (customId, control) => {
  expect(parseControl(customId)).toMatchObject(control);
});
