import assert from "node:assert/strict";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { CROWD_TRIES } from "../../src/engine/crowd.ts";
import { actorOf, memberAt, toMove } from "../../src/engine/seats.ts";
import { viewOf } from "../../src/engine/view.ts";
import { MODE_NAMES } from "../../src/engine/vocabulary.ts";
import { resultsOf } from "../../src/games/standings/results.ts";
import { actionFor, begin, forAll, plans, WRONG_ANSWER } from "./random-games.ts";
import { played } from "./scripted-game.ts";

const teams = [
  ["Ann", "Amy"],
  ["Cat", "Cid"],
];

describe("a kicked player", () => {
  test("leaves, and the turn passes", () => {
    expect(played("Ann: kick")).toMatchObject({ turn: "Bob", seated: ["Bob", "Cat"] });
  });

  test.each([
    ["Classic", "Ann: kick", "Ann: join", {}],
    ["a team", "Ann: kick", "Ann: join", { teams }],
    ["a game that they had left", "Ann: leave; Ann: kick", "Ann: join", {}],
    ["a Crowd", "Ann: miss; Ann: kick", "Ann: win", { mode: "crowd" }],
    ["a Crowd that they never answered in", "Ann: kick", "Ann: win", { mode: "crowd" }],
  ])("stays out of %s, even once forgotten", (_, script, step, options) => {
    const match = played(script, options);
    expect(match.refusal(step)).toBe("kicked");
    expect(match.refusal("Ann: kick")).toBe("alreadyKicked");
    expect(match.play("Ann: forget").refusal(step)).toBe("kicked");
    expect(match.refusal("Ann: callOff")).toBe("kicked");
    expect(JSON.stringify(match.game)).not.toContain('"Ann"');
  });
});

test("being forgotten gives no new tries in a Crowd, and no second seat", () => {
  const match = played("Ann: miss; Ann: miss; Ann: forget; Ann: miss", { mode: "crowd" });
  expect(match.play("Ann: forget").refusal("Ann: win")).toBe("noTriesLeft");
  expect(match.game.seats).toHaveLength(1);
});

test("forgetting a player after the end changes no result", () => {
  const match = played("spin 500; letter L; win; Bob: quit; Ann: forget");
  expect([match.events, match.view.winners]).toEqual([[], [0]]);
  expect(JSON.stringify(match.game)).not.toContain('"Ann"');
});

test.each(["leave", "forget"])("after %s, a player cannot end the game", (how) => {
  expect(played(`Ann: ${how}`, { teams }).refusal("Ann: callOff")).toBe("notSeated");
});

/** Most steps come from ordinary random play. The rest are these, by a few players. */
const TRICKS = ["leave", "join", "join", "forget", "forget", "miss", "miss", "miss", "kick"];
const tricks = fc.array(
  fc.option(fc.tuple(fc.constantFrom(...TRICKS), fc.constantFrom("p0", "p1", "new0")), { freq: 2 }),
  { minLength: 120, maxLength: 120 },
);

function trickAction([type, id]) {
  if (type === "kick" || type === "forget") return { type, playerId: id };
  const move = type === "miss" ? { type: "solve", answer: WRONG_ANSWER } : { type };
  return { ...move, by: id, name: id.toUpperCase() };
}

/** Plays a game, calling `check` after each accepted action. */
function playWithTricks([plan, chosen], check) {
  const local = begin(plan);
  const actions = plan.choices.flatMap((choice, at) => [
    () => actionFor(local.game, choice),
    ...(chosen[at] ? [() => trickAction(chosen[at])] : []),
  ]);
  for (const next of actions) {
    const [before, action] = [local.game, next()];
    const result = local.play(action);
    if (result.ok) check({ before, action, after: result.game, events: result.events });
  }
}

describe.each(MODE_NAMES)("in %s, no order of joining, leaving, kicking and forgetting", (mode) => {
  const games = fc.tuple(plans(mode), tricks);

  test("gives anyone a second seat, another team or a way round a kick", () => {
    forAll(games, (game) => {
      const [places, kicked] = [new Map(), new Set()];
      const remember = ({ seats }) => {
        for (const [seat, { members }] of seats.entries()) {
          for (const [member, { id }] of members.entries()) {
            if (id === "") continue;
            assert.equal(places.get(id) ?? `${seat}/${member}`, `${seat}/${member}`);
            places.set(id, `${seat}/${member}`);
          }
        }
      };
      playWithTricks(game, ({ before, action, after }) => {
        remember(before);
        remember(after);
        assert.equal(after.seats.flatMap(({ members }) => members).length, places.size);
        assert(!kicked.has(action.by));
        if (action.type === "kick") kicked.add(action.playerId);
        for (const id of kicked) assert.equal(actorOf(after, id), null);
      });
    });
  });

  test("gives anyone an extra try, or a move in the round that they joined", () => {
    forAll(games, (game) => {
      let [tries, joined] = [[], []];
      playWithTricks(game, ({ before, action, after, events }) => {
        for (const { type } of events) {
          if (type === "joined") joined.push(action.by);
          if (type !== "answered" && type !== "teammateMissed") continue;
          tries.push(action.by);
          const limit = type === "answered" ? CROWD_TRIES : 1;
          assert(tries.filter((id) => id === action.by).length <= limit);
        }
        if (action.type === "solve") assert(!joined.includes(action.by));
        if (events.some(({ type }) => type === "teammateMissed")) {
          assert.deepEqual([toMove(after), after.phase], [toMove(before), before.phase]);
        }
        if (events.some(({ type }) => type === "dealt")) [tries, joined] = [[], []];
        const mover = toMove(after);
        assert(!mover || !joined.includes(memberAt(after, mover).id));
      });
    });
  });

  test("earns a win without money or a rival, or for someone who was kicked", () => {
    forAll(games, (game) => {
      const [movers, kicked] = [new Set(), new Set()];
      playWithTricks(game, ({ action, after }) => {
        if (action.by && !["join", "leave"].includes(action.type)) movers.add(action.by);
        if (action.type === "kick") kicked.add(action.playerId);
        // What would be counted if the game ended now.
        const over = { kind: "over", ending: "finished", quitter: null } as const;
        for (const { id, won } of resultsOf({ ...after, phase: over })) {
          assert(!kicked.has(id));
          assert([...movers].filter((it) => !kicked.has(it)).length >= (mode === "solo" ? 1 : 2));
          const seat = after.seats.find(({ members }) => members.some((it) => it.id === id));
          assert(!won || (seat.total > 0 && !seat.hasLeft));
        }
      });
    });
  });

  test("leaves a forgotten player's id or name in the game, or a fingerprint in a view", () => {
    forAll(games, (game) => {
      playWithTricks(game, ({ action, after, events }) => {
        const shown = JSON.stringify([viewOf(after), events]);
        for (const mark of [...after.kicked, ...Object.keys(after.forgotten)]) {
          assert(!shown.includes(mark));
        }
        if (action.type !== "forget") return;
        assert(!JSON.stringify(after).toLowerCase().includes(`"${action.playerId}"`));
      });
    });
  });
});
