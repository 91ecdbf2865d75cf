import { expect, test } from "vitest";
import { privatePlaceOf } from "../../src/games/request.ts";
import { openServer, SERVER } from "../games/test-server.ts";

// Leaving a game shows its answer, so no game may be dealt one that others are still playing for.

const manager = { scopeId: SERVER, isManager: true };
const PHRASES = ["ANT", "BEE", "COW", "DOG", "ELK"];

async function withSmallPack() {
  const server = openServer();
  const entries = PHRASES.map((phrase) => ({ category: "ANIMAL", phrase }));
  await server.library.load(manager, [{ kind: "puzzles", name: "zoo", entries, language: "en" }], {
    replace: false,
  });
  await server.housekeeping.configure(SERVER, { dailyPuzzles: { name: "zoo", hidden: false } });
  const onBoard = (channelId: string) =>
    server.repository.peek(channelId)?.match.game?.puzzle.phrase;
  return {
    ...server,
    onBoard,
    /** The answers that a member learns by starting and leaving Solo again and again. */
    async fish(options = {}) {
      const seen = new Set();
      for (let game = 0; game < 15; game++) {
        await server.channel("side").start(["Cat"], { mode: "solo", ...options });
        seen.add(onBoard("side"));
        await server.channel("side").move("Cat", { type: "leave" });
      }
      return [...seen].sort();
    },
    async playAlone(name: string) {
      const request = server.from(name);
      const place = privatePlaceOf(SERVER, request.member.id);
      await server.matches.dispatch({
        ...request,
        place,
        type: "start",
        options: { mode: "solo" },
      });
      return onBoard(place.channelId);
    },
  };
}

const allBut = (...phrases: unknown[]) => PHRASES.filter((it) => !phrases.includes(it));

test.each([{}, { category: "animal" }])(
  "Solo with %j never shows a channel's answer, a private one or the daily's",
  async (options) => {
    const { start, daily, from, onBoard, playAlone, fish } = await withSmallPack();
    await start(["Ann", "Bob"]);
    const { attempt } = await daily.open(from("Ann"));
    const inPlay = [onBoard("main"), attempt.game.puzzle.phrase, await playAlone("Dee")];
    expect(new Set(inPlay).size).toBe(3);
    expect(await fish(options)).toEqual(allBut(...inPlay));
  },
);

test("a long game ends before it reaches a channel's answer or the daily's", async () => {
  const { start, channel, daily, from, onBoard } = await withSmallPack();
  await start(["Ann", "Bob"]);
  const { attempt } = await daily.open(from("Ann"));
  await channel("side").start(["Cat"], { mode: "together", seats: null, rounds: null });
  const seen = [];
  let phase: unknown;
  for (let puzzle = 0; puzzle < 3; puzzle++) {
    seen.push(onBoard("side"));
    phase = (await channel("side").solve("Cat")).match.game?.phase;
  }
  expect(seen.sort()).toEqual(allBut(onBoard("main"), attempt.game.puzzle.phrase));
  expect(phase).toMatchObject({ kind: "over", ending: "packEmpty" });
});

test("a member who fills the channels with the rest of the pack is shown only their own", async () => {
  const { start, channel, daily, from, onBoard, fish } = await withSmallPack();
  await start(["Ann", "Bob"]);
  await daily.open(from("Ann"));
  for (const id of ["a", "b", "c"]) await channel(id).start(["Cat"], { mode: "solo" });
  expect(await fish()).toEqual([onBoard("c")]);
});

test("the daily is not a puzzle that a channel is playing", async () => {
  const { channel, daily, from, onBoard } = await withSmallPack();
  const channels = ["a", "b", "c", "d"];
  for (const id of channels) await channel(id).start(["Ann"], { mode: "solo", category: "animal" });
  const { attempt } = await daily.open(from("Bob"));
  expect([attempt.game.puzzle.phrase]).toEqual(allBut(...channels.map(onBoard)));
});

test("a crowd of private games shares puzzles, but never takes the channel's", async () => {
  const { start, solve, move, onBoard, playAlone } = await withSmallPack();
  await start(["Ann", "Bob"], { rounds: 3 });
  for (let member = 0; member < 12; member++) {
    expect(allBut(onBoard("main"))).toContain(await playAlone(`Member${member}`));
  }
  await solve("Ann");
  await move("Ann", { type: "playAgain" });
  expect(PHRASES).toContain(onBoard("main"));
});

test("the puzzles that a host has yet to reach are not dealt elsewhere", async () => {
  const { start, fish } = await withSmallPack();
  const puzzles = ["ANT", "BEE", "COW"].map((phrase) => ({ category: "MINE", phrase }));
  await start(["Ann"], { typed: { puzzles, language: "en" }, seats: 2, rounds: null });
  expect(await fish()).toEqual(["DOG", "ELK"]);
});

test("an edited pack goes on through the puzzles that it has not dealt", async () => {
  const { library, start, stop, onBoard } = await withSmallPack();
  const dealt = [];
  for (let game = 0; game < 7; game++) {
    if (game === 2) await library.editor.add(manager, "zoo", { category: "A", phrase: "FOX" });
    if (game === 3) await library.editor.drop(manager, "zoo", dealt[0] ?? "");
    if (game === 4) await library.editor.add(manager, "zoo", { category: "A", phrase: "GNU" });
    await start(["Ann"], { mode: "solo" });
    dealt.push(onBoard("main"));
    await stop();
  }
  expect(dealt.sort()).toEqual([...PHRASES, "FOX", "GNU"]);
});
