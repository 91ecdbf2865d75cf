import { ButtonStyle } from "discord.js";
import { withPuzzle } from "../../engine/apply.ts";
import { newGame } from "../../engine/dealing.ts";
import { alphabetOf } from "../../engine/puzzle.ts";
import { viewOf } from "../../engine/view.ts";
import { MODE_NAMES, type ModeName, type Player } from "../../engine/vocabulary.ts";
import { formatBoard } from "../../format/board.ts";
import { newComputer } from "../../games/computers.ts";
import type { Translator } from "../../language/translator.ts";
import { type MenuItem, menuId } from "../custom-id.ts";
import { type Button, button, buttonRows } from "./controls.ts";
import { codeBlock, type Post } from "./markup.ts";

const { Primary, Secondary, Success } = ButtonStyle;

interface MenuOptions {
  /** Null if it could not be read in time. */
  streak: number | null;
  /** Discord lets nobody else see the bot's replies here. */
  repliesArePrivate: boolean;
  /** It is the member's DM with the bot, where they have no friends to play with. */
  isBotDm: boolean;
}

/** The private menu, with a button for each way to play. */
export function menuPost(options: MenuOptions, translator: Translator): Post {
  const { streak, repliesArePrivate, isBotDm } = options;
  const item = (name: Exclude<MenuItem, "menu" | "start">, style: Button["style"]): Button =>
    button(translator.say(`button.${name}`), menuId(name), style);
  const lines = [translator.say("play.welcome")];
  if (streak) lines.push(translator.say("play.streak", { days: streak }));
  else if (streak === 0) lines.push(translator.say("play.noStreak"));
  if (repliesArePrivate) lines.push(`-# ${translator.say("play.onlyPrivate")}`);
  const withOthers = isBotDm ? [] : [item("friends", Primary), item("crowd", Primary)];
  return {
    content: lines.join("\n"),
    rows: [
      ...buttonRows([item("daily", Success), item("alone", Success)]),
      ...buttonRows(repliesArePrivate ? [] : [item("computer", Primary), ...withOthers]),
      ...buttonRows([item("help", Secondary)]),
    ],
  };
}

/** Five lines and a sample board, with a button for each further page. */
export function helpPost(member: Player, translator: Translator): Post {
  const page = (label: string, name: string): Button => button(label, menuId("help", name));
  return {
    content: `${translator.say("help.basics")}\n${codeBlock(sampleBoard(member, translator))}`,
    rows: [
      ...buttonRows(MODE_NAMES.map((mode) => page(translator.say(`mode.${mode}`), mode))),
      ...buttonRows([
        button(translator.say("button.play"), menuId("menu"), Success),
        page(translator.say("button.gameNight"), "gameNight"),
        page(translator.say("button.privacy"), "privacy"),
      ]),
    ],
  };
}

export function modeHelpPost(mode: ModeName, translator: Translator): Post {
  const lines = [
    `## ${translator.say(`mode.${mode}`)}`,
    `-# ${translator.say(`select.mode.${mode}`)}`,
    translator.say(`help.mode.${mode}`),
  ];
  const play = button(translator.say("button.play"), menuId("start", mode), Success);
  return { content: lines.join("\n"), rows: buttonRows([play, backToHelp(translator)]) };
}

export function gameNightHelpPost(translator: Translator): Post {
  return { content: translator.say("help.gameNight"), rows: buttonRows([backToHelp(translator)]) };
}

export function privacyPost(url: string | undefined, translator: Translator): Post {
  const lines = [translator.say("help.privacy")];
  // Angle brackets stop Discord from adding a preview of the link.
  if (url) lines.push(translator.say("help.policy", { link: `<${url}>` }));
  return { content: lines.join("\n"), rows: buttonRows([backToHelp(translator)]) };
}

function backToHelp(translator: Translator): Button {
  return button(translator.say("button.back"), menuId("help"));
}

/** A real game's board, with every other letter of the phrase called. */
function sampleBoard(member: Player, translator: Translator): string {
  const { language } = translator;
  const phrase = translator.say("help.sample.phrase");
  const players = [member, newComputer([], "normal", language)];
  const blank = newGame({ mode: "classic", players, seed: "sample", language });
  const puzzle = { category: translator.say("help.sample.hint"), phrase };
  const { game } = withPuzzle({ game: blank, events: [] }, puzzle);
  const letters = [...new Set(phrase)].filter((letter) =>
    alphabetOf(game).letters.includes(letter),
  );
  const called = letters.filter((_, at) => at % 2 === 0).join("");
  return formatBoard(viewOf({ ...game, called }), translator);
}
