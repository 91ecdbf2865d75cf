// What can be pressed at each moment of a party's game, and the command that each press becomes.
import { randomUUID } from "node:crypto";
import type { Move } from "../../engine/actions.ts";
import { MODES } from "../../engine/modes/index.ts";
import { memberAt, peopleSeated } from "../../engine/seats.ts";
import { likelyMove, type View } from "../../engine/view.ts";
import type { Player } from "../../engine/vocabulary.ts";
import { pennantsOf } from "../../format/picture/board-model.ts";
import type { Command } from "../../games/matches/commands.ts";
import type { MatchView } from "../../games/matches/view.ts";
import type { Place, Request } from "../../games/request.ts";
import type { Translator } from "../../language/translator.ts";
import type { Control, Controls, Press } from "../protocol.ts";

/** A party has its store to itself, so one place is enough. */
export const PLACE: Place = { scopeId: "party", channelId: "party" };

const BUZZ = "buzz:";

/** Whoever runs the party may do all that a moderator can, and makes the players' moves for them. */
export function requestBy(
  { id, name }: Pick<Player, "id" | "name"> = { id: "host", name: "" },
): Request {
  return { id: randomUUID(), place: PLACE, member: { id, name, level: null }, isModerator: true };
}

export function controlsOf(
  match: MatchView | undefined,
  canUndo: boolean,
  translator: Translator,
): Controls {
  const words = {
    answer: translator.say("party.typeAnswer"),
    check: translator.say("party.check"),
    right: translator.say("party.right"),
    wrong: translator.say("party.wrong"),
    back: translator.say("button.back"),
    confirmQuit: translator.say("quit.endOnly"),
    quit: translator.say("button.end"),
  };
  const view = match?.game;
  if (!view) return { moves: [], tools: [], letters: "", wantsAnswer: false, words };
  const isPersonsMove = match.moverId !== undefined && !match.isPaused;
  const { kind } = view.phase;
  return {
    moves: movesIn(match, view, translator),
    tools: toolsIn(match, view, canUndo, translator),
    letters: isPersonsMove ? view.pickable : "",
    wantsAnswer: isPersonsMove && (kind === "tossUp" || kind === "bonusSolve"),
    words,
  };
}

function movesIn(match: MatchView, view: View, translator: Translator): Control[] {
  const { phase } = view;
  const main = (id: string, label: string): Control[] => [
    { id, label, key: "Enter", isMain: true },
  ];
  if (match.isOver) return main("newGame", translator.say("party.newGame"));
  if (match.isPaused) return main("resume", translator.say("party.resume"));
  if (phase.kind === "between") return main("next", translator.say("button.nextPuzzle"));
  if (phase.kind === "tossUp" && phase.buzzer === null) {
    return pennantsOf(view, translator)
      .filter(({ number }) => view.seats[number - 1]?.level === null)
      .map(({ number, name, hue, status }) => ({
        id: `${BUZZ}${number - 1}`,
        label: name,
        key: `${number}`,
        hue,
        isDisabled: status === "lockedOut",
      }));
  }
  if (match.moverId === undefined) return [];
  if (phase.kind === "vowel") {
    return [{ id: "back", label: translator.say("button.back"), key: "Escape" }];
  }
  if (phase.kind !== "menu") return [];

  const likely = likelyMove(view);
  const menu = [
    numbered("solve", translator.say("button.solve")),
    { ...numbered("spin", translator.say("button.spin")), isDisabled: !view.canSpin },
  ];
  if (MODES[view.mode].vowelPrice !== null) {
    const buy = numbered("chooseVowel", translator.say("button.buyVowel"));
    menu.push({ ...buy, isDisabled: !view.canBuyVowel });
  }
  return menu.map((control) => ({ ...control, isMain: control.id === likely }));
}

function toolsIn(
  match: MatchView,
  view: View,
  canUndo: boolean,
  translator: Translator,
): Control[] {
  const undo = { id: "undo", label: translator.say("party.undo"), isDisabled: !canUndo };
  if (match.isOver) return [undo];
  const { kind } = view.phase;
  const { isPaused } = match;
  // With no clock, nothing else would end a bonus round that nobody can solve.
  const leave =
    kind === "bonusSolve" && match.moverId !== undefined
      ? { id: "giveUp", label: translator.say("party.giveUp"), isDisabled: isPaused }
      : {
          id: "skip",
          label: translator.say("party.skip"),
          isDisabled: isPaused || kind === "between",
        };
  return [
    undo,
    leave,
    { id: "pause", label: translator.say("party.pause"), key: " ", isDisabled: isPaused },
    numbered("quit", translator.say("button.quit")),
  ];
}

/** The menu's labels begin with their numbers, which are their keys here. */
function numbered(id: string, label: string): Control {
  return { id, key: label.charAt(0), label: label.slice(1).trim() };
}

/** Null if the press was meant for a moment that has passed. */
export function commandFor(
  { control, text = "" }: Press,
  match: MatchView,
  isLatestFrame: boolean,
): Command | null {
  const view = match.game;
  if (!view || match.isOver) return null;
  if (control === "quit") return { ...requestBy(), type: "stop" };
  if (control === "resume") return match.isPaused ? { ...requestBy(), type: "resume" } : null;
  if (match.isPaused) return null;
  if (control === "pause" || control === "skip") return { ...requestBy(), type: control };

  // Letters turn by themselves in a toss-up, and bonus picks are typed in one breath.
  const { kind } = view.phase;
  if (!isLatestFrame && kind !== "tossUp" && kind !== "bonusPick") return null;
  const by = (player: Pick<Player, "id" | "name"> | undefined, move: Move): Command | null =>
    player ? { ...requestBy(player), type: "move", move } : null;
  if (control === "next") return by(peopleSeated(view)[0], { type: "playAgain" });
  if (control.startsWith(BUZZ)) {
    const seat = view.seats[Number(control.slice(BUZZ.length))];
    const isOpen = view.turn === null && seat?.level === null;
    return isOpen ? by(seat.members[0], { type: "buzz" }) : null;
  }

  if (view.turn === null || match.moverId === undefined) return null;
  const mover = memberAt(view, { seat: view.turn });
  switch (control) {
    case "spin":
    case "chooseVowel":
    case "back":
      return by(mover, { type: control });
    case "letter":
      return by(mover, { type: kind === "vowel" ? "vowel" : "letter", letter: text });
    case "solve":
      return by(mover, { type: "solve", answer: text });
    case "right":
    case "wrong":
      return { place: PLACE, type: "judge", playerId: mover.id, isRight: control === "right" };
    case "giveUp":
      return kind === "bonusSolve" ? { place: PLACE, type: "timeUp" } : null;
    default:
      return null;
  }
}
