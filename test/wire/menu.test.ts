import { setTimeout as sleep } from "node:timers/promises";
import { ButtonStyle } from "discord.js";
import { expect, test } from "vitest";
import { MODE_NAMES } from "../../src/engine/vocabulary.ts";
import { translatorFor } from "../../src/language/translator.ts";
import { type Member, until } from "../stand-in/index.ts";
import { onTurn, openRoom, PUZZLES } from "./room.ts";

const answerOn = (block = "") => PUZZLES[/HINT: (.*)/.exec(block)?.[1] ?? ""] ?? "";

async function choose(member: Member, label: string) {
  await member.command("wof play");
  return member.press(label);
}

test("a newcomer plays after one command and one press, and types only answers", async () => {
  const { channel, ann, answer } = await openRoom();
  const menu = await ann.command("wof play");
  expect(menu.private).toBe(true);
  expect(menu.message?.labels).toEqual([
    "Daily puzzle",
    "Play alone",
    "Play the computer",
    "Play with friends",
    "Everyone at once",
    "How to play",
  ]);
  await ann.press("Play the computer");
  expect(channel.board?.block).toMatch(/ROUND 1 OF 3.*> Ann.*Chip.*Dot/s);

  while (!channel.board?.labels.includes("Rematch")) {
    const labels = channel.board?.labels ?? [];
    if (labels.includes("Next puzzle")) {
      await ann.press("Next puzzle");
    } else if (onTurn(channel) === "Ann") {
      if (channel.board?.block?.includes("ROUND 1")) {
        await ann.press("2 Spin");
        await ann.press("T");
      }
      await (await ann.press("1 Solve")).submit(answer());
    } else {
      await sleep(500);
    }
  }
  expect(channel.board?.text).toMatch(
    /🥇 \*\*.+\n[🥇🥈] \*\*.+\n[🥇🥈🥉] \*\*.+\n✨ Best moment: /u,
  );
  expect(channel.pings).toEqual([]);
});

test("friends change the game from the lobby, and it ends with their ranks", async () => {
  const { channel, ann, bob, answer } = await openRoom();
  await choose(ann, "Play with friends");
  const lobby = () => channel.messages.findLast((it) => !it.private);
  expect(lobby()?.text).toMatch(/Classic\*\*, 3 rounds.*\n-# .*4 minutes a round/);

  const refusal = await bob.pick("The Fair");
  expect([refusal.private, lobby()?.text]).toEqual([true, expect.stringContaining("Classic")]);
  await ann.pick("Word Blitz");
  expect(lobby()?.text).toMatch(/Word Blitz.*2\. \*open seat\*\n[^3]/s);
  await ann.pick("Classic");
  await ann.pick("1 round");
  await ann.pick("4 players");
  expect(lobby()?.text).toMatch(/Classic\*\*, 1 round.*4\. \*open seat\*/s);
  await bob.press("Join");
  await ann.press("Begin");

  await (await ann.press("1 Solve")).submit("no idea");
  await bob.press("2 Spin");
  await bob.press("T");
  await (await bob.press("1 Solve")).submit(answer());
  expect(channel.board?.text).toMatch(
    /🥇 \*\*Bob\*\* \$[\d,]+\n🥈 \*\*Ann\*\* \$0\n✨ .*Bob.*\n📈 Classic leaderboard: Bob \*\*#1\*\*, Ann \*\*#2\*\*/,
  );
  await bob.press("Rematch");
  expect(lobby()?.text).toMatch(/Classic\*\*, 1 round/);
});

test("a lobby keeps its rounds through a switch to Solo and back", async () => {
  const { channel, ann } = await openRoom();
  await choose(ann, "Play with friends");
  const throughSolo = async () => {
    for (const mode of ["Solo", "Solo", "Classic"]) await ann.pick(mode);
    return /Classic\*\*(?:, (\d+) rounds)?/.exec(channel.messages.at(-1)?.text ?? "")?.[1];
  };
  expect(await throughSolo()).toBe("3");
  await ann.pick("5 rounds");
  expect(await throughSolo()).toBe("5");
  await ann.pick(translatorFor("en").say("select.endless"));
  expect(await throughSolo()).toBeUndefined();
});

test("a theme is picked in the lobby or by category, and a rematch keeps it", async () => {
  const { channel, ann, bob } = await openRoom({ puzzles: null, wheel: null });
  const [category = ""] = await ann.suggest("wof start", "category", "phra");
  await choose(ann, "Play with friends");
  await ann.pick("ON THE MAP");
  await ann.pick("1 round");
  expect(channel.messages.at(-1)?.text).toContain("general (ON THE MAP)");
  await bob.press("Join");
  await ann.press("Begin");
  expect(channel.board?.block).toContain("HINT: ON THE MAP");
  await ann.command("quit");
  await ann.press("Rematch");
  await bob.press("Join");
  expect(channel.board?.block).toMatch(/HINT: ON THE MAP\n\n[^A-Z]*_/);
  await ann.command("quit");

  expect(category).toMatch(/^PHRASE/);
  expect((await ann.command("wof start", { category: "nope" })).text).toContain("PHRASE");
  await ann.command("wof start", { mode: "solo", category: "phrase" });
  expect(channel.board?.block).toContain("HINT: PHRASE");
});

test("fifty members play alone in one channel while its own game goes on", async () => {
  const { channel, bot, ann, startClassic, answer } = await openRoom();
  await startClassic();
  const live = answer();
  const inPublic = () => channel.messages.filter((it) => !it.private).length;
  const before = inPublic();
  const fifty = channel.members(...Array.from({ length: 50 }, (_, at) => `Member ${at}`));
  const boards = await Promise.all(fifty.map((member) => choose(member, "Play alone")));
  expect(boards.map((it) => it.private && it.message?.block?.startsWith("SOLO"))).not.toContain(
    false,
  );

  await ann.press("2 Spin");
  await bot.restart();
  await ann.press("T");
  const endings = await Promise.all(
    fifty.map(async (member, at) => {
      const phrase = answerOn(boards[at]?.message?.block);
      return (await member.press("1 Solve", boards[at]?.message)).submit(phrase);
    }),
  );
  expect(endings.map(({ message }) => message?.labels)).toEqual(fifty.map(() => ["One more"]));
  expect(endings.filter(({ text }) => text.includes(live))).toEqual([]);
  expect([inPublic(), onTurn(channel)]).toEqual([before, "Ann"]);
});

test("a private game is resumed from the menu, and One more keeps its style", async () => {
  const { channel, ann, bob } = await openRoom();
  const first = await choose(ann, "Play alone");
  const phrase = answerOn(first.message?.block);
  expect((await choose(ann, "Play alone")).message?.block).toBe(first.message?.block);
  expect((await bob.command("wof board")).text).toContain("no game in this channel");

  const picture = await ann.press("Picture");
  expect(picture.message?.files.map(({ name }) => name)).toEqual(["board.png"]);
  await (await ann.press("1 Solve")).submit(phrase);
  const next = await ann.press("One more");
  expect(next.message?.labels).toEqual(["1 Solve", "2 Spin", "0 Quit", "Text"]);
  expect((await ann.press("Text")).message?.files).toEqual([]);
  expect(channel.messages.filter((it) => !it.private && it.block)).toEqual([]);
});

test("a member has a private game in each server, and forgetting deletes only one", async () => {
  const { discord, ann } = await openRoom();
  const annElsewhere = ann.in(discord.addServer().addChannel());
  const here = await choose(ann, "Play alone");
  const there = await choose(annElsewhere, "Play alone");
  expect(there.message?.block).not.toBe(here.message?.block);
  await annElsewhere.command("wof forget");
  await annElsewhere.press("Forget me");
  expect((await annElsewhere.press("2 Spin", there.message)).text).toContain("game is over");
  expect((await ann.press("2 Spin", here.message)).text).toContain("Ann spun");
});

test("the daily opens from the menu, switches to a picture, and ends with One more", async () => {
  const { ann } = await openRoom();
  expect((await ann.command("wof play")).text).toContain("start a streak");
  await ann.press("Daily puzzle");
  expect((await ann.press("Picture")).message?.files).toHaveLength(1);
  await ann.press("0 Quit");
  const ended = await ann.press("End the game");
  expect(ended.message?.labels).toEqual(["Share", "One more"]);
  const alone = await ann.press("One more");
  expect(alone.message?.block).toMatch(/^SOLO/);
  expect(ended.message?.current.labels).toContain("Share");
});

test("Everyone at once counts down, ranks each solver and forgives one near miss", async () => {
  const { channel, ann, bob, cat, answer } = await openRoom();
  await choose(ann, "Everyone at once");
  expect(channel.messages.at(-1)?.text).toMatch(/Crowd.*starts <t:\d+:R>/s);
  await sleep(20_000);
  await until(() => channel.board?.block?.startsWith("CROWD"));
  const phrase = answer();
  const say = async (member: Member, text: string) =>
    (await (await member.press("1 Solve")).submit(text)).text;
  const nearly = `X${phrase.slice(1)}`;
  expect(await say(bob, nearly)).toMatch(/one letter off.*free.*3 tries left/);
  expect(await say(bob, nearly)).toMatch(/one letter off\. You have 2 tries left/);
  expect(await say(cat, phrase)).toMatch(/\*\*#1\*\* to solve it, and \*\*#1\*\* of 2/);
  expect(await say(bob, phrase)).toMatch(/\*\*#2\*\* to solve it, and \*\*#2\*\* of 2/);
});

test("a Crowd's podium says why equal totals have different medals", async () => {
  const { channel, ann, bob, answer } = await openRoom();
  await ann.command("wof start", { mode: "crowd", rounds: 1 });
  for (const member of [bob, ann]) await (await member.press("1 Solve")).submit(answer());
  await sleep(30_000);
  expect(channel.board?.text).toMatch(
    /🥇 \*\*Bob\*\* (\S+)\n🥈 \*\*Ann\*\* \1\n-# A tie goes to the quicker player/,
  );
});

test("a game that is stopped before anyone has scored is not a tie", async () => {
  const { channel, admin, startClassic } = await openRoom();
  await startClassic();
  await admin.command("wof stop");
  expect(channel.board?.text).toMatch(/The game was stopped.*The game is over/s);
});

test("letters keep their places, and the likely move is the highlighted one", async () => {
  const { channel, ann, startClassic } = await openRoom({ puzzles: { SNACK: "TOTS" } });
  await startClassic();
  const controls = () => channel.board?.components.flatMap((row) => row.components) ?? [];
  const highlighted = () =>
    controls().flatMap(({ label, style }) => (style === ButtonStyle.Primary ? label : []));
  expect(highlighted()).toEqual(["2 Spin"]);
  await ann.press("2 Spin");
  const letters = controls().map(({ label }) => label);
  expect(letters.join("")).toBe("BCDFGHJKLMNPQRSTVWXYZ");
  await ann.press("T");
  await ann.press("2 Spin");
  expect(controls().map(({ label }) => label)).toEqual(letters);
  expect(controls().flatMap(({ label, disabled }) => (disabled ? label : []))).toEqual(["T"]);
  await ann.press("S");
  expect(highlighted()).toEqual(["1 Solve"]);
});

test("between rounds, 0 Finish ends a game of two at once", async () => {
  const { channel, ann, bob, answer } = await openRoom();
  await ann.command("wof start", { player2: bob, seats: 2 });
  await (await ann.press("1 Solve")).submit(answer());
  expect(channel.board?.labels.slice(0, 2)).toEqual(["Play again", "0 Finish"]);
  await bob.press("0 Finish");
  expect(channel.board?.labels).toEqual(["Rematch"]);
});

test("any player switches their game to a picture, which a rematch keeps", async () => {
  const { channel, ann, bob, admin, answer } = await openRoom();
  await ann.command("wof start", { player2: bob, seats: 2, rounds: 1 });
  expect((await channel.member("Zed").press("Picture")).text).toContain("Only the players");
  const asText = channel.board;
  await bob.press("Picture");
  expect((await ann.press("Picture", asText)).private).toBe(true);
  expect(channel.board?.files.map(({ name }) => name)).toEqual(["board.png"]);
  await (await ann.press("1 Solve")).submit(answer());
  await ann.press("Rematch");
  await bob.press("Join");
  expect(channel.board?.labels).toContain("Text");
  await admin.command("wof stop");
  await ann.command("wof start", { mode: "solo", style: "picture" });
  expect(channel.board?.files).toHaveLength(1);
});

test("with slow pings, only a player who has not moved for 20 seconds is pinged", async () => {
  const { channel, ann, bob, startClassic } = await openRoom({ settings: { pings: "slow" } });
  await startClassic();
  const before = channel.pings.length;
  await (await ann.press("1 Solve")).submit("no idea");
  await sleep(15_000);
  await (await bob.press("1 Solve")).submit("no idea");
  expect(channel.pings.slice(before)).toEqual([]);
  await sleep(60_000);
  expect(channel.pings.slice(before)).toEqual(["Cat"]);
});

test("help is one page, from which every mode is explained and started", async () => {
  const { channel, ann, admin } = await openRoom({ env: { PRIVACY_URL: "https://example.org/p" } });
  const help = await ann.command("wof help");
  expect(help.text).toBe((await choose(ann, "How to play")).text);
  expect(help.text).toMatch(/^## How to play(\n\d\. .+){5}\n```\nCLASSIC.*HINT: FOOD/s);
  expect((await ann.press("Privacy")).text).toContain("<https://example.org/p>");

  for (const mode of MODE_NAMES) {
    const name = translatorFor("en").say(`mode.${mode}`);
    await ann.command("wof help");
    expect((await ann.press(name)).text).toContain(`## ${name}`);
    await ann.press("Play");
    await until(() => channel.messages.at(-1)?.text.toUpperCase().includes(name.toUpperCase()));
    await admin.command("wof stop");
  }
});
