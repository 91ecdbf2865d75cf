import { expect, onTestFinished, test, vi } from "vitest";
import { MINUTE } from "../../src/support/time.ts";
import { MANY_PHRASES, mockedBot, refusal } from "./mocked-bot.ts";

async function withStandings() {
  const mocked = await mockedBot({ phrases: MANY_PHRASES });
  const { bot, ann, bob, admin, messages } = mocked;
  const win = async (who: typeof ann) => {
    await who.command("wof start", { mode: "solo" });
    await who.command("solve", { answer: mocked.answer() });
  };
  await win(ann);
  await win(bob);
  return {
    ...mocked,
    win,
    /** The question, as it stays on a second device. */
    async ask(options = {}) {
      expect(await admin.command("wof-admin reset", options)).toMatchObject(
        refusal("cannot be undone"),
      );
      return structuredClone(messages.at(-1));
    },
    /** Who is ranked, which must be the same in every current period. */
    async ranked() {
      const boards = (["all", "month", "week", "today"] as const).map((period) =>
        bot.standings.leaderboard("server", "solo", "", period),
      );
      const lists = (await Promise.all(boards)).map(({ top }) =>
        top.map(({ name }) => name).join(),
      );
      expect(new Set(lists).size).toBe(1);
      return lists[0];
    },
  };
}

test("reset clears everyone once it is confirmed, and only once", async () => {
  const { admin, ann, store, ask, ranked, win } = await withStandings();
  const question = await ask();
  expect(await ranked()).toBe("Ann,Bob");
  expect(await admin.press("Clear standings")).toMatchObject({
    ...refusal("have been cleared"),
    labels: [],
  });
  expect(await ranked()).toBe("");
  expect([...store.records].join()).not.toMatch(/\b(ann|bob)\b/i);

  await win(ann);
  expect(await admin.press("Clear standings", question)).toMatchObject(refusal("already done"));
  expect(await ranked()).toBe("Ann");
});

test("reset clears one member, and their name from the daily, but gives no second attempt", async () => {
  const { bot, store, admin, ann, ask, ranked } = await withStandings();
  await ann.command("wof daily");
  const place = { scopeId: "server", channelId: "channel" };
  const { attempt } = await bot.daily.open({
    id: "0",
    place,
    member: { id: "ann", name: "Ann", level: null },
  });
  await (await ann.press("1 Solve")).submit(attempt.game.puzzle.phrase);
  expect((await bot.daily.summary("server")).best).toHaveLength(1);

  expect((await ask({ member: ann }))?.content).toContain("standings of Ann");
  await admin.press("Clear standings");
  expect(await ranked()).toBe("Bob");
  expect((await bot.daily.summary("server")).best).toEqual([]);
  const dailyRecords = [...store.records].filter(([key]) => /:(daily|today)\b/.test(key));
  expect(dailyRecords.join()).not.toMatch(/:ann\b|"ann"/i);
  expect(await ann.command("wof daily")).toMatchObject(refusal("already played today"));
});

test("nothing is cleared without Manage Server, by the other button, or after 15 minutes", async () => {
  vi.useFakeTimers({ now: Date.parse("2025-06-04T12:00Z"), toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  const { admin, member, ask, ranked } = await withStandings();
  const question = await ask();
  const demoted = member("Admin", { permissions: ["ManageMessages"] });
  expect(await demoted.command("wof-admin reset")).toMatchObject(refusal("**Manage Server**"));
  expect(await demoted.press("Clear standings")).toMatchObject(refusal("**Manage Server**"));
  expect(await admin.press("Keep them")).toMatchObject({
    ...refusal("stay as they are"),
    labels: [],
  });
  vi.setSystemTime(Date.now() + 16 * MINUTE);
  expect(await admin.press("Clear standings", question)).toMatchObject(refusal("has expired"));
  expect(await ranked()).toBe("Ann,Bob");
});
