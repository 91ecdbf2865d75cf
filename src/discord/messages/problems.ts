import type { Refusal } from "../../engine/actions.ts";
import { MODES } from "../../engine/modes/index.ts";
import { plural, pluralRange } from "../../format/amounts.ts";
import { explainRefusal } from "../../format/refusals.ts";
import { cut } from "../../format/text.ts";
import { type Denial, Denied } from "../../games/denial.ts";
import { LIMITS, MEGABYTE } from "../../packs/limits.ts";
import type { ItemKind } from "../../packs/records.ts";
import { type LibraryProblem, LibraryRefusal, LONGEST_NAME } from "../../packs/shelf.ts";
import { StoreUnavailable, UnreadableRecord } from "../../store/errors.ts";
import { ITEM_NOUNS } from "./library.ts";
import { discordVoice, quote, relativeTime } from "./markup.ts";

export const APOLOGY = "Sorry, something went wrong on my side. Please try again.";

const NOT_CONFIRMED =
  "I cannot reach my storage just now, so that was not confirmed. Nothing earlier is lost. Try again in a moment: if it did go through, you will see it.";

const WHAT_TO_TYPE: Partial<Record<Refusal, string>> = {
  notSeated: "Join the next one, or try `/wof daily` meanwhile.",
  notYourTurn: "To give up your seat, use `/wof leave`.",
  betweenRounds: "Use the buttons on the board to go on, or `/quit` to finish.",
  letterOwed: "Pick one on the board, or use `/letter`.",
};

const PLAIN_DENIALS = {
  repeatedRequest: "That has been done already.",
  noGame:
    "There is no game in this channel. Start one with `/wof start`. For the daily puzzle, use its buttons.",
  gameGone:
    "That game is over. Start another with `/wof start`, or find a newer one with `/wof board`.",
  stale: "The game has moved on since that board. Use the newest one, or get it with `/wof board`.",
  notBegun: "The game has not begun. Use the lobby's buttons to join, leave, begin or cancel.",
  alreadyBegun: "This game has already begun. `/wof board` shows it.",
  alreadySeated: "You already have a seat. The game begins when the rest are filled.",
  notInLobby: "You do not have a seat in this lobby. Press Join to take one.",
  notHost: "Only the first person in the lobby can do that. You can Join or Leave.",
  tooFewPlayers: "This game needs another player. Wait for one, or press Add computer.",
  seatedTwice: "Nobody can take two seats. You are seated already, so name only other members.",
  dailySpent: "You have had today's attempt. Come back tomorrow for a new puzzle!",
  dailyStale: "Your puzzle has moved on since that board. Get the newest with `/wof daily`.",
} as const;

/** What to tell a member about an error that the bot expects, or null for any other. */
export function explainProblem(error: unknown): string | null {
  if (error instanceof Denied) return explainDenial(error.denial);
  if (error instanceof LibraryRefusal) return explainLibraryProblem(error.problem);
  if (error instanceof StoreUnavailable) return NOT_CONFIRMED;
  if (!(error instanceof UnreadableRecord)) return null;
  const cause = error.reason === "newer" ? "was saved by a newer version of the bot" : "is damaged";
  return `What I have stored for this ${cause}, so I cannot read it. It has been kept: please tell the bot's owner. If it is this channel's game, a moderator can clear it with \`/wof stop\`.`;
}

function explainDenial(denial: Denial): string {
  switch (denial.code) {
    case "rule":
      return explainRule(denial);
    case "channelBusy":
      return `This channel already has a game. ${wayIn(denial)}`;
    case "seatCount": {
      const { title, seats } = MODES[denial.mode];
      return `${title} has ${pluralRange(seats, "seat")}. Change \`seats\`, or leave it out.`;
    }
    case "tooManyPlayers":
      return explainCrowd(denial);
    case "fixedRounds":
      return `${MODES[denial.mode].title} is always one puzzle. Leave out \`rounds\`.`;
    case "wheelUnusable":
      return `${MODES[denial.mode].title} leaves out LOSE\\_TURN, and that wheel has nothing else. Choose another wheel.`;
    case "packTooSmall":
      return `This game needs ${plural(denial.needed, "puzzle")}, and that pack has only ${denial.count}. Choose a larger pack, or fewer \`rounds\`.`;
    case "dailyOver": {
      const answer = denial.answer === null ? "" : ` The answer was **${quote(denial.answer)}**.`;
      return `That daily puzzle has closed.${answer} Get today's with \`/wof daily\`.`;
    }
    case "unknownTimeZone":
      return `I do not know the time zone **${typed(denial.name)}**. Pick one of the suggestions, such as \`Europe/Paris\`.`;
    default:
      return PLAIN_DENIALS[denial.code];
  }
}

function explainRule({ refusal, view }: Extract<Denial, { code: "rule" }>): string {
  const reason = explainRefusal(refusal, view, discordVoice);
  if (refusal === "spinFirst") {
    if (view.phase.kind === "vowel") return "You are buying a vowel: pick one, or use `/vowel`.";
    return `${reason} Use \`/spin\`${view.canBuyVowel ? ", or `/vowel` to buy a vowel" : ""}.`;
  }
  return [reason, WHAT_TO_TYPE[refusal]].filter(Boolean).join(" ");
}

function explainCrowd(denial: Extract<Denial, { code: "tooManyPlayers" }>): string {
  const { title, seats } = MODES[denial.mode];
  const cause = `That makes ${denial.players} players, counting you, but this ${title} game has ${plural(denial.seats, "seat")}.`;
  const orMoreSeats = denial.players <= seats.most ? ", or raise `seats`" : "";
  return `${cause} Ask for fewer members or computers${orMoreSeats}.`;
}

function wayIn({ isLobby, isSeated, freeAt }: Extract<Denial, { code: "channelBusy" }>): string {
  if (isSeated) return "You are in it: `/wof board` shows it, and `/wof leave` takes you out.";
  if (isLobby) return "It is still open: take a seat with `/wof join`.";
  if (freeAt === null) return "Start yours in another channel or a thread, or try `/wof daily`.";
  return `If its one player stays idle, you can start yours ${relativeTime(freeAt)}.`;
}

function explainLibraryProblem(problem: LibraryProblem): string {
  const makeRoom = "Nothing was changed. Make room with `/wof-admin remove`.";
  if (problem.code === "tooManyItems") {
    return `A server can keep ${LIMITS.serverItems} packs and wheels. ${makeRoom}`;
  }
  if (problem.code === "tooManyBytes") {
    const held = problem.isGameHoldingSome
      ? " A replaced or removed pack counts until its last game ends."
      : "";
    return `A server can keep ${LIMITS.serverBytes / MEGABYTE} MB of packs and wheels.${held} ${makeRoom}`;
  }
  const [noun, name] = [ITEM_NOUNS[problem.kind], `**${typed(problem.name)}**`];
  switch (problem.code) {
    case "unknownItem":
      return `This server has no ${noun} called ${name}. Pick one of the suggestions as you type.`;
    case "bundledName":
      return `The ${noun} ${name} is bundled, so it cannot be replaced. To load your own, give it another \`name\`.`;
    case "bundledRemoval":
      return `The ${noun} ${name} is bundled, so it cannot be removed. Choose another default with \`/wof-admin use\`.`;
    case "nameInUse":
      return `There is already a ${noun} called ${name}, so nothing was changed. Set \`replace\` to overwrite it, or give another \`name\`.`;
  }
}

/** A rematch names its files by their ids, which would mean nothing to a member. */
export function explainLostFile(kind: ItemKind): string {
  return `That game's ${ITEM_NOUNS[kind]} has since been removed or replaced. Start afresh with \`/wof start\`.`;
}

function typed(text: string): string {
  return quote(cut(text, LONGEST_NAME));
}
