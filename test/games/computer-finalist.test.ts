import { expect, onTestFinished, test, vi } from "vitest";
import type { Move } from "../../src/engine/actions.ts";
import { memoryStore } from "../store/memory.ts";
import { openServer, SERVER } from "./test-server.ts";

type Try = "wait" | "wrong" | "right";

test.each<[Try[], number]>([
  [["wait", "wait", "right"], 15],
  [["wait", "wait", "wait", "wait", "wait"], 30],
  [["wrong", "wait", "wrong", "wait", "wrong"], 30],
])("a computer that goes %j ends the bonus round after %i seconds", async (tries, seconds) => {
  const game = () => server.repository.peek("main")?.match.game;
  const asked: Try[] = [];
  const server = openServer(memoryStore(), async ({ view }): Promise<Move | null> => {
    const right = { type: "solve", answer: game()?.puzzle.phrase ?? "" } as const;
    if (view.turn === null) return { type: "buzz" };
    if (view.phase.kind === "bonusPick") return { type: "letter", letter: view.pickable.charAt(0) };
    if (view.phase.kind !== "bonusSolve") return right;
    const next = tries[asked.length] ?? "right";
    asked.push(next);
    if (next === "wait") return null;
    return next === "right" ? right : { type: "solve", answer: "not the answer" };
  });
  await server.start(["Ann"], { mode: "show", computers: 1 });
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  server.scheduler.setReachable(SERVER, true);
  server.scheduler.start();

  while (game() && game()?.phase.kind !== "bonusSolve") await vi.advanceTimersByTimeAsync(100);
  const began = Date.now();
  while (game()) await vi.advanceTimersByTimeAsync(100);
  expect([asked, Date.now() - began]).toEqual([tries, seconds * 1000]);
});
