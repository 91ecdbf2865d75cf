import { parseControl, type Verb } from "../../src/discord/custom-id.ts";
import type { Move } from "../../src/engine/actions.ts";
import { HIDDEN } from "../../src/engine/view.ts";
import type { LobbyMove } from "../../src/games/matches/commands.ts";
import type { ExpectedRevision } from "../../src/games/request.ts";
import { translatorFor } from "../../src/language/translator.ts";
import type { Message } from "../stand-in/index.ts";

// What a member can tell from a message. Controls are known by their ids, whatever their labels.

/** Every server of the soak speaks English, whatever its puzzles are in. */
export const ENGLISH = translatorFor("en");

/** What a member means by an interaction. "look" is anything that must change nothing. */
export type Intent =
  | Move
  | { type: LobbyMove | "start" | "skip" | "stop" | "pause" | "resume" | "look" }
  | { type: "style"; style: string };

/** A button, or one option of a select, that can be used. */
export interface Choice {
  on: Message;
  label: string;
  name: Verb | LobbyMove | "rematch";
  intent: Intent;
}

const INTENTS: Partial<Record<Verb, Intent>> = {
  spin: { type: "spin" },
  vowels: { type: "chooseVowel" },
  back: { type: "back" },
  buzz: { type: "buzz" },
  again: { type: "playAgain" },
  // It asks first, except between rounds.
  quit: { type: "quit" },
  pause: { type: "pause" },
  resume: { type: "resume" },
  end: { type: "quit" },
  leave: { type: "leave" },
  join: { type: "join" },
};

export function choicesOn(on: Message): Choice[] {
  return on.controls.flatMap(({ customId, label, value, disabled }): Choice[] => {
    const control = disabled ? null : parseControl(customId);
    if (!control || control.kind === "host" || "menu" in control) return [];
    if (control.kind === "rematch") {
      return [{ on, label, name: "rematch", intent: { type: "start" } }];
    }
    if (control.kind === "lobby") {
      return [{ on, label, name: control.move, intent: { type: control.move } }];
    }
    const { verb, argument } = control;
    if (verb === "style")
      return [{ on, label, name: verb, intent: { type: verb, style: argument } }];
    const intent: Intent =
      verb === "letter" || verb === "vowel"
        ? { type: verb, letter: value ?? argument }
        : (INTENTS[verb] ?? { type: "look" });
    return [{ on, label, name: verb, intent }];
  });
}

/** The choices that take the game forward. */
export function movesOn(on: Message) {
  const others = ["join", "quit", "style", "pause", "resume"];
  return choicesOn(on).filter(({ name }) => !others.includes(name));
}

export function choiceOn(message: Message | undefined, name: Choice["name"]) {
  return message && choicesOn(message).find((choice) => choice.name === name);
}

/** The state that a message's controls claim to belong to. */
export function revisionOf({ controls: [first] }: Message): ExpectedRevision | undefined {
  const control = first && parseControl(first.customId);
  return control && "expected" in control ? control.expected : undefined;
}

export function isTogether({ block, files }: Message) {
  const title = ENGLISH.say("mode.together").toUpperCase();
  return [block, files[0]?.description].some((text) => text?.toUpperCase().startsWith(title));
}

export function isLobby({ controls: [first] }: Message) {
  return !!first && parseControl(first.customId)?.kind === "lobby";
}

function isClosedLobby({ text }: Message) {
  return text.endsWith(ENGLISH.say("lobby.startAnother"));
}

export function isFinished(message: Message) {
  return message.block?.endsWith(ENGLISH.say("board.gameOver")) ?? isClosedLobby(message);
}

export function altTextOf({ files }: Message) {
  return files.find(({ name }) => name === "board.png")?.description;
}

/** The part of a message that shows a state, if any does. */
export function appearanceOf(message: Message) {
  const { block, text } = message;
  if (block?.includes(ENGLISH.say("board.hint"))) return boardAppearance(block, altTextOf(message));
  return isLobby(message) || isClosedLobby(message) ? lobbyAppearance(text) : undefined;
}

/** Without the title, since a daily puzzle has its own. */
export function boardAppearance(block: string, altText?: string) {
  const untitled = block.slice(block.indexOf(ENGLISH.say("board.hint")));
  // A whole board can sit beside a picture, if Rematch is pressed just as the picture is added.
  return altText && untitled === block
    ? `${untitled}\n${altText.replace(/^.*?\. /, "")}`
    : untitled;
}

/** Without the closing time, or the line that calls players to it. */
export function lobbyAppearance(text: string) {
  return text.replace(/<t:\d+:R>/, "").replace(/^.*<@\d+>.*\n/, "");
}

/** A board's hint and tiles, from its text or from the description of its picture. */
export function puzzleOn(board: Message) {
  const [heading = "", ...sections] = boardAppearance(board.block ?? "")
    .replace(/^[ ^]+$/gm, "")
    .split("\n\n");
  const hint = heading.slice(ENGLISH.say("board.hint").length);
  const altText = altTextOf(board);
  if (!altText) {
    const end = sections.findIndex((section) => /\S\S/.test(section));
    return { hint, tiles: sections.slice(0, end).join("") };
  }
  const [, spelled = ""] = /(?:words?|reads): (.*?)\. (?=\p{L}{2})/u.exec(altText) ?? [];
  const blanks = (_: string, count = "1") => HIDDEN.repeat(Number(count));
  return { hint, tiles: spelled.replace(/(?:(\d+) )?blanks?/g, blanks) };
}

/** The id of the member whom the line under the board addresses. */
export function addressee({ text }: Message) {
  return /```\n<@(\d+)>/.exec(text)?.[1];
}
