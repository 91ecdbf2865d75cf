import { describe, expect, test, vi } from "vitest";
import { isMidPuzzle } from "../../src/engine/game.ts";
import { drawBelow, drawFrom, seeded } from "../../src/engine/random.ts";
import { MODE_NAMES } from "../../src/engine/vocabulary.ts";
import { SECOND } from "../../src/support/time.ts";
import { controlsOf } from "./mock-interactions.ts";
import { withClocks } from "./mocked-bot.ts";

// Seeded random play through the whole bot: commands, buttons, clocks and `/wof forget`.

const PLACE = { scopeId: "server", channelId: "channel" };
const STEPS = 100;
const WRONG = "zzwrongzz";

/** Nobody calls Q, so no phrase is ever all showing before its round ends. */
const PHRASES = [..."BCDFGHJ"].flatMap((first) =>
  [..."KLMNPRST"].map((second) => `Q${first}A${second}O Q${second}E${first}`),
);
/** A hidden letter is kept as "_", so that the next capital in the text cannot stand in for it. */
const lettersOf = (text: string) =>
  text
    .replaceAll("\\n", "")
    .replaceAll("blank", "_")
    .replace(/[^A-Z_]/g, "");

const GAMES = [
  ...MODE_NAMES.map((mode) => [mode, { mode }]),
  ["Classic in teams", { teams: 2 }],
  ["a Show in teams", { mode: "show", teams: 2 }],
  ["a hosted Classic", { isHosted: true }],
  ["a hosted Crowd", { mode: "crowd", isHosted: true }],
];

/** Plays one game, and gives `check` everything that the bot has said after each step. */
async function playAtRandom({ isHosted = false, ...options }, style: string, check) {
  const mocked = await withClocks({ phrases: PHRASES });
  const { bot, ann, bob, cat, admin, messages } = mocked;
  const random = seeded(JSON.stringify([options, isHosted, style]));
  const members = [ann, bob, cat, mocked.member("Dan")];
  const game = () => bot.repository.peek(PLACE.channelId)?.match.game;
  const changes = [];
  bot.matches.subscribe((update) => {
    if (update.type !== "changed" || !update.match.game) return;
    changes.push({ events: update.events, view: update.match.game, phrase: mocked.answer() });
  });

  await admin.command("wof-admin settings", { style });
  if (isHosted) {
    const typed = PHRASES.slice(0, 8).map((phrase) => `THING:${phrase}`);
    await (await admin.command("wof host", options)).submit(typed.join("\n"));
  } else {
    await ann.command("wof start", options);
  }
  for (const member of [ann, bob, cat]) await member.command("wof join");
  if (!game()) await admin.press("Begin");
  while (!game()) await vi.advanceTimersByTimeAsync(SECOND);

  const pressAnything = async (member) => {
    const board = mocked.board();
    const labels = controlsOf(board).map(({ label }) => label);
    const allowed = labels.filter((label) => !/^(Q|0 .*|Pause|Picture|Text)$/.test(label));
    return allowed.length > 0 ? member.press(drawFrom(random, allowed), board) : undefined;
  };
  const letter = () => drawFrom(random, [..."BCDFGHJKLMNPRSTAEO"]);
  const moves = [
    (member) => member.command("spin"),
    (member) => member.command("letter", { letter: letter() }),
    (member) => member.command("solve", { answer: WRONG }),
    (member) => member.command("solve", { answer: WRONG }),
    pressAnything,
    pressAnything,
    () => vi.advanceTimersByTimeAsync(7 * SECOND).then(() => undefined),
  ];
  const rareMoves = [
    (member) => member.command("solve", { answer: mocked.answer() }),
    (member) => member.command("solve", { answer: mocked.answer() }),
    (member) => member.command("wof board"),
    (member) => member.command("wof join"),
    (member) => member.command("wof join"),
    () => drawFrom(random, members).command("wof leave"),
    () => bot.housekeeping.forgetMember({ place: PLACE, member: drawFrom(random, members) }),
    () => admin.command("wof skip"),
  ];

  for (let step = 0; step < STEPS && game(); step++) {
    const { moverId } = bot.matches.peek(PLACE);
    const mover = drawBelow(random, 4) > 0 && members.find(({ id }) => id === moverId);
    const member = mover || drawFrom(random, members);
    const reply = await drawFrom(random, drawBelow(random, 4) > 0 ? moves : rareMoves)(member);
    await vi.advanceTimersByTimeAsync(SECOND);
    const output = JSON.stringify([messages, reply?.said, reply?.mock.showModal.mock.calls]);
    check({ member, changes: changes.splice(0), output });
  }
  return { ...mocked, members };
}

/** Fails if the bot has shown a phrase whose round has not ended, or anyone's wrong answer. */
function secrecyCheck() {
  const secrets = new Set(PHRASES);
  let inPlay = "";
  return ({ changes, output }) => {
    for (const { view, phrase } of changes) {
      if (!isMidPuzzle(view) || phrase !== inPlay) secrets.delete(inPlay);
      inPlay = phrase;
    }
    const shown = lettersOf(output);
    expect([...secrets].filter((phrase) => shown.includes(lettersOf(phrase)))).toEqual([]);
    expect(output).not.toContain(WRONG);
  };
}

/** Fails if one of the four members gets an extra try at a puzzle, or a second seat. */
function fairnessCheck() {
  const seatOf = new Map();
  let tries = [];
  return ({ member, changes }) => {
    for (const { events, view } of changes) {
      for (const { type } of events) {
        if (type === "dealt") tries = [];
        if (type !== "answered" && type !== "teammateMissed") continue;
        tries.push(member.id);
        const used = tries.filter((id) => id === member.id).length;
        expect(used).toBeLessThanOrEqual(type === "answered" ? 3 : 1);
      }
      const places = view.seats.flatMap(({ members }, seat) => members.map(({ id }) => [id, seat]));
      expect(places.length).toBeLessThanOrEqual(4);
      for (const [id, seat] of places.filter(([id]) => id !== "")) {
        expect(seatOf.get(id) ?? seat).toBe(seat);
        seatOf.set(id, seat);
      }
    }
  };
}

describe.each(GAMES)("in random play of %s", (_, options) => {
  test.each(["text", "picture"])("no %s shows an answer early, and nobody gains", async (style) => {
    const checks = [secrecyCheck(), fairnessCheck()];
    let puzzlesSolved = 0;
    const { bot, admin, members, messages } = await playAtRandom(options, style, (step) => {
      for (const check of checks) check(step);
      const events = step.changes.flatMap(({ events }) => events);
      puzzlesSolved += events.filter(({ type }) => type === "solved").length;
    });
    await admin.command("quit");
    await admin.command("wof stop");
    await vi.advanceTimersByTimeAsync(5 * SECOND);

    for (const { id } of members) {
      for (const { games, wins, winnings } of await bot.standings.of(PLACE.scopeId, id)) {
        expect(games).toBeLessThanOrEqual(options.mode === "together" ? puzzlesSolved : 1);
        expect(wins).toBeLessThanOrEqual(winnings > 0 ? games : 0);
      }
    }
    // The same search does find an answer that may be shown, and it does see alt text.
    const output = JSON.stringify(messages);
    expect(PHRASES.some((phrase) => lettersOf(output).includes(lettersOf(phrase)))).toBe(true);
    expect(output.includes("The board reads")).toBe(style === "picture");
  });
});
