import { describe, expect, test } from "vitest";
import { parseControl } from "../../src/discord/custom-id.ts";
import { isOver } from "../../src/games/matches/match.ts";
import { FIXTURES, openCopy } from "./copies.ts";
import { CHANNELS, from, PUZZLES, SERVER } from "./scenario.ts";

test("the first release's store is among the fixtures", () => {
  expect(FIXTURES).toContain("1.0.0.sqlite");
});

describe.each(FIXTURES)("the store written by %s", (name) => {
  test("has its lobby and its games, which all go on", async () => {
    const { dispatch, repository, move, solve } = await openCopy(name);
    expect(repository.inServer(SERVER).filter(({ match }) => !isOver(match))).toHaveLength(5);

    const joined = await dispatch({
      ...from("Bob", CHANNELS.lobby),
      type: "lobby",
      move: "join",
    });
    const names = joined.match.game?.seats.map(({ members }) => members[0]?.name);
    expect(names).toEqual(["Ann", "Chip (CPU)", "Bob"]);

    const before = repository.peek(CHANNELS.classic)?.match.game;
    const winnings = 500 * (before?.puzzle.phrase.match(/T/g)?.length ?? Number.NaN);
    expect(before?.phase).toEqual({ kind: "letter", wedge: { kind: "amount", amount: 500 } });
    const missed = await move("Ann", CHANNELS.classic, { type: "letter", letter: "Z" });
    expect(missed.match.game).toMatchObject({ turn: 1, called: "TZ" });
    expect(missed.match.game?.seats[0]?.money).toBe(winnings);

    expect((await solve("Ann", CHANNELS.solo)).match.game).toMatchObject({
      tokens: 4,
      solvers: [0],
    });
    expect((await solve("Bob", CHANNELS.show)).match.game?.seats[1]?.total).toBe(1000);
    // The pack is small, so those two solves have freed the only puzzles that are left to deal.
    const again = await move("Bob", CHANNELS.blitz, { type: "playAgain" });
    expect(again.match.game).toMatchObject({ round: 2, turn: 1 });
  });

  test("counts a game that it had begun, on top of those that it had counted", async () => {
    const { standings, move } = await openCopy(name);
    await move("Ann", CHANNELS.classic, { type: "letter", letter: "Z" });
    await move("Bob", CHANNELS.classic, { type: "spin" });
    await move("Bob", CHANNELS.classic, { type: "quit" });
    const { top } = await standings.leaderboard(SERVER, "classic", "id-Ann");
    expect(top.map(({ games }) => games)).toEqual([2, 2]);
  });

  test("has its library and settings", async () => {
    const { library, contents, settings, housekeeping } = await openCopy(name);
    const { puzzles, wheel } = (await library.listing({ scopeId: SERVER, isManager: false }))
      .defaults;
    expect([puzzles.name, wheel?.name]).toEqual(["Kitchen", "Flat"]);
    expect(await contents.puzzles(SERVER, puzzles)).toEqual(PUZZLES);
    expect(await contents.wedges(SERVER, wheel?.id ?? "")).toEqual([500]);
    expect(await settings.of(SERVER)).toMatchObject({
      turnSeconds: 60,
      timeZone: "Europe/Paris",
      style: "picture",
    });
    const isAbsent = (scopeId: string) => scopeId === SERVER;
    expect(await housekeeping.abandoned("900000000000000009", isAbsent)).toEqual([SERVER]);
    expect(await housekeeping.abandoned("900000000000000008", isAbsent)).toEqual([]);
  });

  test("has its standings and its daily attempts", async () => {
    const { standings, daily } = await openCopy(name);
    const { top } = await standings.leaderboard(SERVER, "classic", "id-Ann");
    expect(top).toMatchObject([
      { name: "Bob", rank: 1, games: 1, wins: 1 },
      { name: "Ann", rank: 2, games: 1, wins: 0 },
    ]);
    expect((await standings.of(SERVER, "id-Ann")).at(-1)?.streak).toMatchObject({ length: 1 });
    const resumed = await daily.open(from("Bob", CHANNELS.spare));
    expect(resumed.attempt).toMatchObject({ marks: ["wrongSolve"], game: { tokens: 4 } });
    await expect(daily.open(from("Cat", CHANNELS.spare))).rejects.toThrow("daily.spent");
  });
});

const expected = { gameId: "0a1b2c3d", revision: 7 };

test.each([
  ["game:spin:0a1b2c3d:7:", { kind: "game", verb: "spin", expected }],
  ["game:letter:0a1b2c3d:7:T", { kind: "game", verb: "letter", expected, argument: "T" }],
  ["daily:share:0a1b2c3d:7:", { kind: "daily", verb: "share", expected }],
  ["lobby:addComputer:0a1b2c3d:7", { kind: "lobby", move: "addComputer", expected }],
  ["lobby:coral:0a1b2c3d:7", { kind: "lobby", move: "coral", expected }],
  ["game:join:0a1b2c3d:7:", { kind: "game", verb: "join", expected }],
  ["host:mend:fair::2", { step: "mend", options: { mode: "fair", seats: null, teams: 2 } }],
  ["rematch:fair:2:0:normal:3:::2", { options: { mode: "fair", rounds: 3, teams: 2 } }],
  [
    "rematch:show:3:1:hard::easy:",
    { options: { mode: "show", seats: 3, rounds: null, puzzles: "easy" } },
  ],
])("a control from a released version, %s, still reads", (customId, control) => {
  expect(parseControl(customId)).toMatchObject(control);
});
