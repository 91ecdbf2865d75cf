import { expect, test } from "vitest";
import { canDeal } from "../../src/engine/authors.ts";
import { played } from "./scripted-game.ts";

const puzzleBy = (id: string) => ({ category: "X", phrase: "Y", author: { id, name: id } });

test.each(["", "Ann: leave", "Ann: forget"])(
  "a player's own puzzle cannot be dealt to their game, after [%s] too",
  (script) => {
    const { game } = played(script);
    expect([canDeal(game, puzzleBy("Ann")), canDeal(game, puzzleBy("Zed"))]).toEqual([false, true]);
  },
);

test.each([
  ["crowd", `Ann: win${"; timeUp".repeat(6)}`],
  ["together", "Ann: win"],
])("in %s an author sits out their own puzzle, even once forgotten", (mode, toNextPuzzle) => {
  const match = played("", { mode, author: "Zed" });
  expect(match.refusal("Zed: win")).toBe("ownPuzzle");
  expect(match.play("Zed: forget").refusal("Zed: win")).toBe("ownPuzzle");
  expect(JSON.stringify(match.game)).not.toContain("Zed");
  expect(match.play(toNextPuzzle).refusal("Zed: win")).toBeNull();
});

test("an author cannot join a team, which would give them a share of their own puzzle", () => {
  const match = played("", { teams: [["Ann"], ["Cat"]], author: "Zed" });
  expect(match.refusal("Zed: join")).toBe("ownPuzzleInTeams");
});

test("an author is credited only when their puzzle is solved", () => {
  const solved = played("win", { author: "Zed" });
  expect(solved.events).toContainEqual({ type: "credited", author: 0 });
  expect(solved.view.authors).toEqual(["Zed"]);
  expect(played("skip", { author: "Zed" }).told).not.toContain("credited");
});
