import { describe, expect, test } from "vitest";
import { isOver } from "../../src/games/matches/match.ts";
import { lastPlayersRecord } from "../../src/games/matches/rematches.ts";
import { bundledPuzzles } from "../../src/packs/bundled.ts";
import { FIXTURES, openCopy } from "./copies.ts";
import {
  DRAFT,
  from,
  NIGHT_CHANNELS as NIGHT,
  NIGHT_SERVER,
  PUZZLES,
  WRITTEN_AT,
} from "./scenario.ts";

const SINCE_TEAMS = FIXTURES.filter((name) => name !== "1.0.0.sqlite");

test("the store of 1.1.0 holds every kind of record that it could write", async () => {
  const { store } = await openCopy("1.1.0.sqlite");
  const kinds = new Set((await store.list({})).map(({ kind }) => kind));
  expect([...kinds].sort().join(" ")).toBe(
    "daily deck draft game library member owner pack players ranking ranks resets result season seasons settings today wheel",
  );
});

describe.each(SINCE_TEAMS)("the game night stored by %s", (name) => {
  test("has its teams, in a lobby and in play", async () => {
    const { dispatch, solve } = await openCopy(name);
    await dispatch({ ...from("Bob", NIGHT.teamLobby), type: "lobby", move: "coral" });
    const { game } = (
      await dispatch({ ...from("Ann", NIGHT.teamLobby), type: "lobby", move: "begin" })
    ).match;
    expect(game?.seats).toMatchObject([
      { team: "amber", level: null },
      { team: "coral", level: null },
      { team: "plum", level: "normal" },
    ]);

    const [amber] = (await solve("Cat", NIGHT.teams)).match.game?.seats ?? [];
    expect(amber?.members.map((member) => member.name)).toEqual(["Ann", "Cat"]);
    expect(amber?.total).toBeGreaterThanOrEqual(500);
  });

  test("has its crowd's answers, and counts none again", async () => {
    const { solve } = await openCopy(name);
    await expect(solve("Bob", NIGHT.crowd)).rejects.toThrow("alreadySolved");
    const { events, match } = await solve("Cat", NIGHT.crowd);
    expect(events).toMatchObject([{ type: "answered", isRight: true, triesLeft: 1 }]);
    expect(match.game?.solvers).toEqual([0, 1]);
  });

  test("has a host's puzzles, in order, and another's draft", async () => {
    const { dispatch, hostDrafts, solve } = await openCopy(name);
    await expect(solve("Ann", NIGHT.hosted)).rejects.toThrow("host.cannotPlay");
    const { match } = await dispatch({ ...from("Ann", NIGHT.hosted), type: "skip" });
    expect(match.game?.puzzle).toEqual(PUZZLES[1]);
    expect(await hostDrafts.read(NIGHT_SERVER, "id-Dan")).toMatchObject({ text: DRAFT });
  });

  test("has the Fair's wedge, its latecomer, and another alphabet", async () => {
    const { move } = await openCopy(name);
    const { game } = (await move("Ann", NIGHT.fair, { type: "letter", letter: "T" })).match;
    expect(game?.seats).toMatchObject([{ money: 1000 }, { money: 0 }, { isWaiting: true }]);

    const called = await move("Ann", NIGHT.ukrainian, { type: "letter", letter: "ґ" });
    expect(called.match.game).toMatchObject({ language: "uk", called: "Ґ" });
  });

  test("has its hidden, edited and blocked puzzles, and its settings", async () => {
    const { library, contents, settings, solve, move } = await openCopy(name);
    const heldFor = async (isManager: boolean, item: string) => {
      const { items } = await library.listing({ scopeId: NIGHT_SERVER, isManager });
      return items.find((it) => it.name === item);
    };
    const puzzlesOf = async (pack: string) => {
      const item = await heldFor(true, pack);
      return item && contents.puzzles(NIGHT_SERVER, item);
    };
    expect(await heldFor(false, "Secret")).toBeUndefined();
    expect(await puzzlesOf("Secret")).toEqual(PUZZLES.slice(0, 2));
    const added = { category: "THING", phrase: "EGG TIMER" };
    expect(await puzzlesOf("Kitchen")).toEqual([...PUZZLES.slice(1), added]);
    expect(await puzzlesOf("easy")).toHaveLength((await bundledPuzzles("easy")).length - 1);
    const spare = (await heldFor(false, "Spare"))?.id ?? "";
    expect(await contents.wedges(NIGHT_SERVER, spare)).toEqual(["EXTRA_TURN", "JACKPOT"]);
    const chosen = { theme: "day", animate: true, language: "pl" };
    expect(await settings.of(NIGHT_SERVER)).toMatchObject(chosen);

    for (const channel of [NIGHT.hidden, NIGHT.teams]) {
      await solve("Ann", channel);
      const { game } = (await move("Bob", channel, { type: "playAgain" })).match;
      expect(PUZZLES).toContainEqual(game?.puzzle);
    }
  });

  test("has a result still to show, its players, its seasons and a used reset", async () => {
    const { repository, store, standings, housekeeping } = await openCopy(name);
    const { place } = from("Ann", NIGHT.finished);
    const results = repository.inServer(NIGHT_SERVER).filter(({ match }) => isOver(match));
    expect(results).toMatchObject([{ place }]);
    const players = await store.read(lastPlayersRecord.at(place.scopeId, place.channelId));
    expect(players?.ids).toEqual(["id-Ann", "id-Bob"]);
    const reset = { id: "used", askedAt: WRITTEN_AT, memberId: null };
    await expect(housekeeping.resetStandings(NIGHT_SERVER, reset)).rejects.toThrow("repeated");
    for (const period of ["all", "month", "week", "today"] as const) {
      const { top } = await standings.leaderboard(NIGHT_SERVER, "fair", "id-Ann", period);
      expect(top).toMatchObject([
        { name: "Bob", wins: 1 },
        { name: "Ann", wins: 0 },
      ]);
    }
  });
});
