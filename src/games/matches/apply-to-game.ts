import type { Action, GameEvent } from "../../engine/actions.ts";
import { isVowelPickerMove } from "../../engine/apply.ts";
import type { Game } from "../../engine/game.ts";
import { toMove } from "../../engine/seats.ts";
import { refused } from "../../language/message.ts";
import { applyOrRefuse } from "../apply-or-refuse.ts";
import type { Transition } from "./commands.ts";
import type { Match } from "./match.ts";

/** Events that other players cause, and that leave the choices of the player on turn unchanged. */
const BYSTANDER_EVENTS: readonly GameEvent["type"][] = [
  "joined",
  "left",
  "keptOut",
  "teamOut",
  "teammateMissed",
];

/** While a game stays in one of these phases, a press on an older board means the same. */
const PHASES_WITH_FIXED_CONTROLS = ["bonusSolve", "tossUp", "crowd", "together"] as const;

/** Runs the engine, and works out what the result means for the clock and the board. */
export function applyToGame(match: Match, action: Action): Transition {
  const before = match.game;
  if (!before) throw refused("match.notBegun");
  const { game, events } = applyOrRefuse(before, action);
  const staysIn = (kind: Game["phase"]["kind"]): boolean =>
    before.phase.kind === kind && game.phase.kind === kind;

  const isBystander =
    events.length > 0 &&
    events.every(({ type }) => BYSTANDER_EVENTS.includes(type)) &&
    isSameMover(before, game);
  const isOpeningOrClosingVowels =
    "by" in action && isVowelPickerMove(action) && events.length === 0;
  const isAnotherBonusTry = staysIn("bonusSolve") && match.clock.kind === "deadline";
  const [first] = events;
  const isCrowdAnswer = first?.type === "answered" && before.phase.kind === "crowd";

  const transition: Transition = {
    match: { ...match, game },
    events,
    keepsClock:
      isBystander ||
      isOpeningOrClosingVowels ||
      isAnotherBonusTry ||
      (isCrowdAnswer && events.length === 1),
    keepsControls: isBystander || PHASES_WITH_FIXED_CONTROLS.some(staysIn),
  };
  if (first?.type === "answered") {
    // The board only counts a crowd's right answers, so that nobody learns from a wrong one.
    return { ...transition, hasPrivateReply: true, display: first.isRight ? "background" : "none" };
  }
  if (staysIn("together") && first?.type === "spun" && typeof first.wedge === "number") {
    // The spinner picks their letter in private, so that the board stays free for the others.
    return { ...transition, hasPrivateReply: true, display: "none" };
  }
  if (staysIn("crowd") && events.length === 0) transition.display = "none";
  return transition;
}

function isSameMover(before: Game, after: Game): boolean {
  const [one, other] = [toMove(before), toMove(after)];
  return one?.seat === other?.seat && one?.member === other?.member;
}
