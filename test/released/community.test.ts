import { describe, expect, test } from "vitest";
import { FIXTURES, openCopy } from "./copies.ts";
import { COMMUNITY_CHANNELS as COMMUNITY, COMMUNITY_SERVER, from, GROUP_DM } from "./scenario.ts";

const SINCE_SCHEDULES = FIXTURES.filter((name) => !["1.0.0.sqlite", "1.1.0.sqlite"].includes(name));

test("the store of 1.2.0 holds every kind of record that it added", async () => {
  const { store } = await openCopy("1.2.0.sqlite");
  const kinds = (await store.list({})).map(({ kind }) => kind);
  const added =
    "author categoryDecks champion-role champions previews schedules screen suggestions used";
  expect(kinds).toEqual(expect.arrayContaining(added.split(" ")));
});

describe.each(SINCE_SCHEDULES)("the community stored by %s", (name) => {
  test("has its settings, schedule, champion and suggestion", async () => {
    const { settings, schedules, champions, library } = await openCopy(name);
    expect(await settings.of(COMMUNITY_SERVER)).toMatchObject({ pings: "slow", hostRoleId: "71" });
    expect(await schedules.list(COMMUNITY_SERVER)).toMatchObject([
      { days: [5], nextAt: Date.UTC(2026, 11, 25, 19, 30), signedUp: ["id-Cat"] },
    ]);
    expect(await champions.titles(COMMUNITY_SERVER)).toMatchObject([{ ids: ["id-Bob"] }]);
    expect((await champions.roleState(COMMUNITY_SERVER))?.grants).toEqual([
      { memberId: "id-Bob", roleId: "70" },
    ]);
    expect(await library.suggestions.waiting(COMMUNITY_SERVER)).toMatchObject([
      { puzzle: { phrase: "A JAR OF PICKLES" }, author: { name: "Cat" } },
    ]);
  });

  test("has its Together, with a spin that is still owed a letter", async () => {
    const { move } = await openCopy(name);
    await expect(move("Ann", COMMUNITY.together, { type: "spin" })).rejects.toThrow("mustWait");
    const { events } = await move("Bob", COMMUNITY.together, { type: "letter", letter: "Z" });
    expect(events).toMatchObject([{ type: "called", wedge: 500 }]);
  });

  test("has its paused, themed, private and group games", async () => {
    const { dispatch, move, solve } = await openCopy(name);
    await expect(solve("Bob", COMMUNITY.paused)).rejects.toThrow("pause.isPaused");
    const moderator = { ...from("Ann", COMMUNITY.paused), isModerator: true };
    const resumed = await dispatch({ ...moderator, type: "resume" });
    expect(resumed.match.config).toMatchObject({ pace: "fast", style: "picture" });

    await solve("Ann", COMMUNITY.themed);
    const next = await move("Ann", COMMUNITY.themed, { type: "playAgain" });
    expect(next.match.game?.puzzle.category).toBe("ON THE MAP");
    expect((await solve("Bob", COMMUNITY.alone)).match.game?.solvers).toEqual([0]);
    expect((await solve("Ann", GROUP_DM)).match.game?.solvers).toEqual([0]);
  });
});
