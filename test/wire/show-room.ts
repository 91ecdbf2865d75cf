import { expect } from "vitest";
import { type Member, until } from "../stand-in/index.ts";
import { openRoom } from "./room.ts";

/** Toss-ups run in real time, so these are long enough that none runs out while a test is busy. */
const puzzles = Object.fromEntries(
  "RED BLUE GREEN PINK GOLD GREY BLACK WHITE"
    .split(" ")
    .map((hint) => [hint, `THE QUICK BROWN FOX JUMPS OVER THE ${hint} DOG`]),
);

/** A room, and the steps of a Show. */
export async function openShowRoom(options: Parameters<typeof openRoom>[0] = {}) {
  const room = await openRoom({ puzzles, ...options });
  const { channel, bot, ann, bob, answer } = room;

  const onBoard = (text: string | RegExp) =>
    until(
      () => {
        const { board } = channel;
        const shown = board?.text ?? "";
        return (typeof text === "string" ? shown.includes(text) : text.test(shown)) && board;
      },
      () => `The board never showed ${text}.\n${channel.describe()}`,
    );

  return {
    ...room,
    onBoard,
    /** One round for Ann and Bob, in which every spin is $500. */
    startShow: (more = {}) =>
      ann.command("wof start", {
        ...{ mode: "show", player2: bob, seats: 2, rounds: 1, wheel: "test" },
        ...more,
      }),
    async winTossUp(member: Member) {
      const reply = await (await member.press("Buzz")).submit(answer());
      expect(reply.text).toContain(`${member.name} solved it`);
    },
    /** Skips the pause between two puzzles. */
    async nextPuzzle(title: string) {
      await onBoard("The next puzzle is coming up.");
      await bot.skipTime(6000);
      return onBoard(`SHOW - ${title}`);
    },
  };
}

/** How many letters of the puzzle a text board hides. */
export function blanksOn(board: { block: string | undefined } | undefined) {
  return (
    board?.block
      ?.split("\n\n")
      .slice(1)
      .join(" ")
      .match(/(?<!\w)_(?!\w)/g)?.length ?? 0
  );
}
