import { ButtonStyle } from "discord.js";
import type { Move } from "../../engine/actions.ts";
import { ALPHABETS } from "../../engine/alphabets.ts";
import { MODES } from "../../engine/modes/index.ts";
import { likelyMove, type View } from "../../engine/view.ts";
import type { MatchView } from "../../games/matches/view.ts";
import type { Translator } from "../../language/translator.ts";
import { type BoardTarget, boardId, menuId, rematchId, type Verb } from "../custom-id.ts";
import { type Button, button, buttonRows, selectRow } from "./controls.ts";
import type { Row } from "./markup.ts";

const BUTTONS_IN_A_MESSAGE = 25;

interface Extras {
  hasPicture: boolean;
  canPause?: boolean;
}

/** The controls of a match's board, from its first move to its rematch. */
export function matchControls(
  match: MatchView,
  view: View,
  { hasPicture }: Extras,
  translator: Translator,
): Row[] {
  const { Success } = ButtonStyle;
  const target = targetOf(match);
  if (match.isPaused) {
    return buttonRows([
      button(translator.say("button.resume"), boardId(target, "resume"), Success),
    ]);
  }
  if (!match.isOver) {
    return boardControls(view, target, { hasPicture, canPause: match.hasPauseButton }, translator);
  }
  if (match.isPrivate) {
    const id = menuId("alone", match.style ?? undefined);
    return buttonRows([button(translator.say("button.oneMore"), id, Success)]);
  }
  const { rematch } = match;
  return buttonRows(
    rematch ? [button(translator.say("button.rematch"), rematchId(rematch), Success)] : [],
  );
}

export function targetOf({ isPrivate, id, revision }: MatchView): BoardTarget {
  return { kind: isPrivate ? "alone" : "game", gameId: id, revision };
}

/** Only the moves that are possible, so that a mis-tap never costs a turn. */
export function boardControls(
  view: View,
  target: BoardTarget,
  { hasPicture, canPause = false }: Extras,
  translator: Translator,
): Row[] {
  if (showsOnlyLetters(view)) return letterControls(view, target, translator);

  const otherStyle = hasPicture ? "text" : "picture";
  return [
    ...buttonRows(isComputersTurn(view) ? [] : moveButtons(view, target, translator)),
    ...buttonRows([
      ...(view.canJoin ? [button(translator.say("button.join"), boardId(target, "join"))] : []),
      button(translator.say(`button.${otherStyle}`), boardId(target, "style", otherStyle)),
      ...(canPause ? [button(translator.say("button.pause"), boardId(target, "pause"))] : []),
    ]),
  ];
}

function isComputersTurn({ turn, seats }: View): boolean {
  return turn !== null && seats[turn]?.level !== null;
}

function showsOnlyLetters(view: View): boolean {
  return view.turn !== null && !isComputersTurn(view) && view.pickable !== "";
}

/** Quit, for a player who is waiting while the board has only someone else's letters. */
export function offTurnControls(match: MatchView, memberId: string, translator: Translator): Row[] {
  const isWaiting = match.isSeated(memberId) && match.moverId !== memberId;
  if (!isWaiting || !match.game || !showsOnlyLetters(match.game)) return [];
  return buttonRows([button(translator.say("button.quit"), boardId(targetOf(match), "quit"))]);
}

/** The likely next move is the highlighted one, and Quit comes last. */
function moveButtons(view: View, target: BoardTarget, translator: Translator): Button[] {
  const { phase, turn } = view;
  const { vowelPrice, seating } = MODES[view.mode];
  const likely = likelyMove(view);
  const move = (label: string, verb: Verb, type: Move["type"], isPossible = true): Button => {
    const style = type === likely ? ButtonStyle.Primary : ButtonStyle.Secondary;
    return button(label, boardId(target, verb), style, isPossible);
  };
  const quit = move(translator.say("button.quit"), "quit", "quit");
  const solve = move(translator.say("button.solve"), "solve", "solve");
  switch (phase.kind) {
    case "menu":
    case "together": {
      const spin = move(translator.say("button.spin"), "spin", "spin", view.canSpin);
      if (vowelPrice === null) return [solve, spin, quit];
      const buy = move(
        translator.say("button.buyVowel"),
        "vowels",
        "chooseVowel",
        view.canBuyVowel,
      );
      return [solve, spin, buy, quit];
    }
    case "tossUp":
      return [turn === null ? move(translator.say("button.buzz"), "buzz", "buzz") : solve];
    case "bonusSolve":
      return [solve];
    case "crowd":
      return [solve, quit];
    case "between": {
      const finish = move(translator.say("button.finish"), "quit", "quit");
      if (seating === "open") return [finish];
      const label = translator.say(phase.asks ? "button.playAgain" : "button.nextPuzzle");
      return [button(label, boardId(target, "again"), ButtonStyle.Primary), finish];
    }
    default:
      return [];
  }
}

/** Used letters are disabled and not removed, so that no button moves between turns. */
export function letterControls(view: View, target: BoardTarget, translator: Translator): Row[] {
  const isBuying = view.phase.kind === "vowel";
  const all = lettersOnShow(view);
  if (all.length > BUTTONS_IN_A_MESSAGE) return letterSelects(all, view, target, translator);
  const letters = [...all].map((letter) => {
    const isUnused = view.pickable.includes(letter);
    const id = boardId(target, isBuying ? "vowel" : "letter", letter);
    return button(letter, id, isUnused ? ButtonStyle.Primary : ButtonStyle.Secondary, isUnused);
  });
  const back = isBuying ? [button(translator.say("button.back"), boardId(target, "back"))] : [];
  return [...buttonRows(letters), ...buttonRows(back)];
}

/** The part of the alphabet that a letter is being asked from. */
function lettersOnShow({ language, mode, pickable }: View): string {
  const { letters, vowels, consonants } = ALPHABETS[language];
  if (MODES[mode].spinCalls === "letters") return letters;
  return vowels.includes(pickable.charAt(0)) ? vowels : consonants;
}

/** For more letters than a message has buttons. Each half of the alphabet keeps its own select. */
function letterSelects(
  all: string,
  { pickable }: View,
  target: BoardTarget,
  translator: Translator,
): Row[] {
  const middle = Math.ceil(all.length / 2);
  return [all.slice(0, middle), all.slice(middle)].flatMap((half) => {
    const offered = [...half].filter((letter) => pickable.includes(letter));
    if (offered.length === 0) return [];
    const [first, last] = [half.charAt(0), half.slice(-1)];
    return selectRow(
      boardId(target, "letter", `${first}-${last}`),
      translator.say("select.letters", { first, last }),
      offered.map((letter) => ({ label: letter, value: letter })),
    );
  });
}

export function quitControls(
  target: BoardTarget,
  { canEnd, canLeave }: { canEnd: boolean; canLeave: boolean },
  translator: Translator,
): Row[] {
  return buttonRows([
    ...(canEnd
      ? [button(translator.say("button.end"), boardId(target, "end"), ButtonStyle.Danger)]
      : []),
    ...(canLeave ? [button(translator.say("button.justLeave"), boardId(target, "leave"))] : []),
    button(translator.say("button.goBack"), boardId(target, "stay"), ButtonStyle.Primary),
  ]);
}
