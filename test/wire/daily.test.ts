import { expect, test } from "vitest";
import { todayRecord } from "../../src/games/daily/records.ts";
import { translatorFor } from "../../src/language/translator.ts";
import { bundledPuzzles } from "../../src/packs/bundled.ts";
import { openStore } from "../../src/store/open.ts";
import { DAY, HOUR } from "../../src/support/time.ts";
import type { Member } from "../stand-in/index.ts";
import { onTurn, openRoom } from "./room.ts";

/** A room just after midnight UTC, so that the day cannot turn in the middle of a test. */
async function openMorning(options = {}) {
  const room = await openRoom(options);
  const { discord, bot, server } = room;
  await bot.skipTime(DAY - (discord.clock.now() % DAY) + HOUR);
  const date = () => new Date(discord.clock.now()).toISOString().slice(0, 10);
  /** No board gives the answer away, so it comes from the store. */
  const puzzle = async () => {
    const store = await openStore(bot.env.STORE_URL ?? "");
    const today = await store.read(todayRecord.at(server.id)).finally(() => store.close());
    return today?.puzzle ?? expect.unreachable();
  };
  const win = async (member: Member) => {
    await member.command("wof daily");
    return (await member.press("1 Solve")).submit((await puzzle()).phrase);
  };
  return { ...room, date, puzzle, win };
}

/** Spins, and calls the letter unless the spin is BANKRUPT. Gives the square that it earns. */
async function spinFor(member: Member, letter: string) {
  const spun = await member.press("2 Spin");
  const wedge = /spun \*\*(.*?)\*\*/.exec(spun.text)?.[1];
  const last = wedge === "Bankrupt" ? spun : await member.pick(letter);
  expect(last.private).toBe(true);
  const called = last.text.includes("**'s!") ? "⬛" : "🟩";
  return { wedge, square: wedge === "Bankrupt" ? "🟥" : called, board: last.message };
}

test("the daily is private, the same for all, resumable, and shared without a letter", async () => {
  const { channel, bot, ann, bob, cat, date, puzzle, startClassic } = await openMorning();
  await startClassic();
  const publicly = () => channel.messages.filter((message) => !message.private);
  const boards = () => publicly().map(({ id, block }) => [id, block]);
  const classic = boards();

  const opened = await bob.command("wof daily");
  expect(opened.private).toBe(true);
  expect(opened.message?.block).toContain(`DAILY - ${date()}`);
  expect(opened.message?.labels).toEqual(["1 Solve", "2 Spin", "0 Quit", "Picture"]);
  const { phrase } = await puzzle();
  expect(await bundledPuzzles("general")).toContainEqual(await puzzle());
  expect((await cat.command("wof daily")).message?.block).toBe(opened.message?.block);
  const moves = [await spinFor(bob, "E"), await spinFor(bob, "Q")];
  const cats = [await spinFor(cat, "Z"), await spinFor(cat, "X")];
  expect(cats.map(({ wedge }) => wedge)).toEqual(moves.map(({ wedge }) => wedge));
  expect((await bob.press("2 Spin", opened.message)).text).toContain("has moved on");

  await bot.restart();
  const elsewhere = await bob.in(channel.addThread()).command("wof daily");
  expect(elsewhere.message?.block).toBe(moves[1]?.board?.block);
  await (await bob.press("1 Solve")).submit("not this");
  const won = await (await bob.press("1 Solve")).submit(phrase);
  expect(won.private).toBe(true);
  const score = /You win!.*\*\*(.*)\*\*/.exec(won.text)?.[1];
  expect(boards()).toEqual(classic);

  await Promise.all([bob.press("Share"), bob.press("Share")]);
  await channel.waitFor("solved the daily");
  expect(publicly().slice(classic.length)).toMatchObject([
    {
      content: [
        `Bob solved the daily puzzle for ${date()}. Score: **${score}**`,
        `${moves.map(({ square }) => square).join("")}🟨🟦`,
      ].join("\n"),
      pings: [],
      labels: ["Play"],
    },
  ]);
  expect((await bob.command("wof daily")).message?.labels).toEqual(["Share", "One more"]);

  await cat.press("0 Quit");
  const lost = await cat.press("End the game");
  expect([lost.private, lost.text]).toEqual([true, expect.stringContaining("You lose")]);
  expect((await cat.press("Share")).text).toContain("Cat didn't crack");

  expect(onTurn(channel)).toBe("Ann");
  expect((await ann.press("2 Spin")).text).toContain("Ann spun **$500**");
  const { text } = await cat.command("wof leaderboard", { mode: "daily" });
  const points = score?.split(" = ")[1];
  expect(text.replace(/\s+/g, " ")).toContain(
    `1. Bob 1 ${points} 1 2. Cat 0 0 0 TODAY'S BEST SCORES Bob ${points} \`\`\` Cat is ranked **#2**`,
  );
});

test("a streak grows by the day, and neither a new zone nor forgetting gives another go", async () => {
  const { bot, ann, bob, admin, date, win } = await openMorning();
  await win(ann);
  const { message: yesterdays } = await bob.command("wof daily");
  await bot.skipTime(DAY);
  expect((await bob.press("2 Spin", yesterdays)).text).toContain("That daily puzzle has closed");
  await win(ann);
  expect((await ann.command("wof stats")).text).toMatch(/Streak +2\nBest streak +2/);

  const refused = await admin.command("wof-admin settings", { timezone: "BST" });
  expect(refused.text).toContain("I don't know the time zone **BST**");
  for (const timezone of ["Pacific/Pago_Pago", "Pacific/Kiritimati"]) {
    await admin.command("wof-admin settings", { timezone });
    await bot.skipTime(10 * HOUR);
    expect((await ann.command("wof daily")).message?.labels).toEqual(["Share", "One more"]);
  }

  await ann.command("wof forget");
  expect((await ann.press("Forget me")).private).toBe(true);
  expect((await ann.command("wof daily")).text).toContain("already played today");
  expect((await bob.command("wof leaderboard", { mode: "daily" })).text).not.toContain("Ann");
  await bot.skipTime(4 * HOUR);
  // Kiritimati's midnight is only 10 hours off, so this day runs on to the one after.
  const tomorrow = new Date(Date.parse(date()) + DAY).toISOString().slice(0, 10);
  expect((await win(ann)).text).toContain(`DAILY - ${tomorrow}`);
  expect((await ann.command("wof stats")).text).toMatch(/Streak +1\nBest streak +1/);
});

test("the pack and the shared result are in the server's language, the board in the member's", async () => {
  const { channel, date, puzzle, win } = await openMorning({ settings: { language: "uk" } });
  const eve = channel.member("Eve", { locale: "en-GB" });
  const won = await win(eve);
  expect(await bundledPuzzles("general-uk")).toContainEqual(await puzzle());
  expect(won.text).toContain(`DAILY - ${date()}`);
  expect(won.text).toContain("You win!");
  await eve.press("Share");
  await channel.waitFor((it) => it.labels.includes(translatorFor("uk").say("button.play")));

  const ola = await channel.member("Ola", { locale: "pl" }).command("wof daily");
  expect(ola.text).toContain(translatorFor("pl").say("daily.title", { date: date() }));
});
