import { ALPHABETS } from "../../engine/alphabets.ts";
import { isMidPuzzle, type Seat } from "../../engine/game.ts";
import { without } from "../../engine/letters.ts";
import { MODES } from "../../engine/modes/index.ts";
import type { View } from "../../engine/view.ts";
import { type SpecialWedge, TEAMS, type Team, type Wedge } from "../../engine/vocabulary.ts";
import { MAX_SPARE_TURNS } from "../../engine/wheel.ts";
import type { Translator } from "../../language/translator.ts";
import { money, wedgeLabel } from "../amounts.ts";
import { titleOf } from "../board.ts";
import { seatNames } from "../names.ts";
import { sanitize } from "../text.ts";

/** All that a picture shows, already in words. The drawing and the alt text are both made of it. */
export interface BoardModel {
  title: string;
  /** The pot, or how many of a crowd have solved. */
  counter: string | null;
  hint: string;
  tiles: readonly string[];
  /** The positions that the last move revealed. */
  lit: readonly number[];
  /** Null where no letter can be called: a toss-up, Crowd, or a finished puzzle. */
  letters: Letters | null;
  centre: Ring | Notice;
  pennants: Pennant[];
}

/** The whole alphabet, so that each letter keeps its place as others are called. */
export interface Letters {
  consonants: string;
  vowels: string;
  /** Those not yet called. */
  left: string;
  /** Says so when no consonants or no vowels are still hidden. Otherwise it is empty. */
  note: string;
}

export interface Ring {
  kind: "ring";
  wedges: readonly Wedge[];
  pointer: number | null;
  /** The wedge at the pointer. */
  caption: string;
}

/** Shown in the wheel's place: a toss-up's prize, the bonus picks or the result. */
export interface Notice {
  kind: "notice";
  heading: string;
  feature: string;
  detail: string;
  /** The number of the seat whose name the feature is. */
  seat?: number;
}

export type Status = "winner" | "onTurn" | "lockedOut" | "late" | "playing";

export interface Pennant {
  /** The seat's number, counted from 1. */
  number: number;
  name: string;
  hue: Team;
  status: Status;
  figures: { caption?: string; amount: string }[];
  /** Spare turns, or tokens. */
  pips?: { icon: "EXTRA_TURN" | "spark"; held: number; most: number };
  /** The same for a screen reader, in sentences. */
  spoken: string[];
}

type Score = Pick<Pennant, "figures" | "pips" | "spoken">;

/** The most columns of a name that are shown or spoken. */
const NAME_WIDTH = 20;
const LEADERS_SHOWN = 4;
const BONUS_PICKS = 4;
const ABBREVIATE_FROM = 10_000_000;

/** `title` takes the place of the mode's own. */
export function boardModelOf(
  view: View,
  translator: Translator,
  title: string = titleOf(view, translator),
): BoardModel {
  const pennants = pennantsOf(view, translator);
  return {
    title,
    counter: counterOf(view, translator),
    hint: sanitize(view.hint),
    tiles: view.tiles,
    lit: view.lit,
    letters: lettersOf(view, translator),
    centre: noticeOf(view, translator, pennants) ?? ringOf(view, translator),
    pennants,
  };
}

export function ringOf(view: View, translator: Translator): Ring {
  const ring = { kind: "ring", wedges: view.wheel } as const;
  const wedge = view.pointer === null ? undefined : view.wheel[view.pointer];
  if (!wedge) return { ...ring, pointer: null, caption: "" };
  const caption = wedgeLabel(wedge, view, translator).replaceAll("_", " ");
  return { ...ring, pointer: view.pointer, caption };
}

function lettersOf(view: View, translator: Translator): Letters | null {
  if (!isMidPuzzle(view) || view.stage.kind === "tossUp" || view.stage.kind === "crowd")
    return null;
  const { consonants, vowels } = ALPHABETS[view.language];
  const notes = [
    view.anyConsonantHidden === false && translator.say("board.noConsonants"),
    view.anyVowelHidden === false && translator.say("board.noVowels"),
  ];
  const note = notes.filter(Boolean).join(", ");
  return { consonants, vowels, left: view.consonants + view.vowels, note };
}

/** "$13.1M" where every digit would be too small to read. */
function compactMoney(amount: number, translator: Translator): string {
  if (amount < ABBREVIATE_FROM) return money(amount, translator);
  const rounded = amount.toLocaleString(translator.language, {
    notation: "compact",
    maximumSignificantDigits: 3,
    roundingMode: "trunc",
  });
  return translator.say("amount.money", { amount }).replace(translator.number(amount), rounded);
}

/** Whether players are spinning for money that is not yet safe. */
function isInRound(view: View): boolean {
  return (view.stage.kind === "round" || view.stage.kind === "together") && isMidPuzzle(view);
}

function isInPlay(wedge: SpecialWedge, view: View): boolean {
  return isInRound(view) && view.wheel.some(({ kind }) => kind === wedge);
}

function counterOf(view: View, translator: Translator): string | null {
  if (view.stage.kind === "crowd" && view.phase.kind !== "over") {
    return translator.say("picture.solvers", { count: view.solvers.length });
  }
  if (!isInPlay("JACKPOT", view)) return null;
  return translator.say("picture.pot", { amount: money(view.pot, translator) });
}

/** A game that is open to all shows only its first `leaders`. */
export function pennantsOf(view: View, translator: Translator, leaders = LEADERS_SHOWN): Pennant[] {
  const shown = seatsShown(view, leaders);
  const isOpen = MODES[view.mode].seating === "open";
  // An open game can have 500 seats, so only its leaders' names are formatted.
  const seats = isOpen ? shown.map(({ seat }) => seat) : view.seats;
  const names = seatNames({ seats }, NAME_WIDTH, translator);
  return shown.map(({ seat, index }, place) => {
    const name = names[isOpen ? place : index] ?? "";
    const status = statusOf(view, seat, index);
    // The second row starts on another colour, so that no pennant hangs under one of its own.
    const colour = isOpen ? place : index + 2 * Math.floor(index / TEAMS.length);
    const hue = seat.team ?? TEAMS[colour % TEAMS.length] ?? "amber";
    const who = translator.say("picture.alt.who", { name, status });
    return { number: index + 1, name, hue, status, ...scoreOf(view, seat, who, translator) };
  });
}

/** Every seat, or the leaders of a game that is open to all. */
function seatsShown(view: View, leaders: number): { seat: Seat; index: number }[] {
  const present = view.seats.flatMap((seat, index) => (seat.hasLeft ? [] : { seat, index }));
  if (MODES[view.mode].seating !== "open") return present;
  // Crowd's money for this round is left out, since it would tell who has solved.
  const worth = ({ total, money }: Seat): number => total + (isInRound(view) ? money : 0);
  const won = (index: number): number => Number(view.winners.includes(index));
  return present
    .filter(({ seat }) => worth(seat) > 0)
    .sort((one, other) => won(other.index) - won(one.index) || worth(other.seat) - worth(one.seat))
    .slice(0, leaders);
}

function statusOf({ winners, turn, phase }: View, seat: Seat, index: number): Status {
  if (winners.includes(index)) return "winner";
  if (seat.isWaiting && phase.kind !== "over") return "late";
  if (turn === index) return "onTurn";
  return phase.kind === "tossUp" && phase.lockedOut.includes(index) ? "lockedOut" : "playing";
}

/** Money at risk is shown only while a round is being played for it. */
function scoreOf(view: View, seat: Seat, who: string, translator: Translator): Score {
  const { scoresPoints, tokens, banksEachTurn } = MODES[view.mode];
  if (scoresPoints) {
    return {
      figures: [
        { caption: translator.say("picture.points"), amount: translator.number(seat.money) },
      ],
      pips: { icon: "spark", held: view.tokens, most: tokens },
      spoken: [
        translator.say("picture.alt.points", { who, points: seat.money, tokens: view.tokens }),
      ],
    };
  }
  const [atRisk, safe] = banksEachTurn
    ? (["turn", "balance"] as const)
    : (["round", "total"] as const);
  const values = {
    who,
    money: money(seat.money, translator),
    total: money(seat.total, translator),
  };
  const isLate = seat.isWaiting && view.phase.kind !== "over";
  const banked = {
    caption: translator.say(`picture.${isLate ? "late" : safe}`),
    amount: compactMoney(seat.total, translator),
  };
  if (!isInRound(view) || isLate) {
    return { figures: [banked], spoken: [translator.say(`picture.alt.${safe}`, values)] };
  }
  const score: Score = {
    figures: [{ amount: compactMoney(seat.money, translator) }, banked],
    spoken: [translator.say(`picture.alt.${atRisk}`, values)],
  };
  const held = seat.spareTurns;
  if (isInPlay("EXTRA_TURN", view))
    score.pips = { icon: "EXTRA_TURN", held, most: MAX_SPARE_TURNS };
  if (held > 0) score.spoken.push(translator.say("picture.alt.spareTurns", { count: held }));
  return score;
}

function noticeOf(view: View, translator: Translator, pennants: readonly Pennant[]): Notice | null {
  const { stage, phase } = view;
  if (phase.kind === "over") return { kind: "notice", ...resultOf(view, translator, pennants) };
  if (stage.kind === "tossUp") {
    return {
      kind: "notice",
      heading: translator.say(stage.decides === "tie" ? "picture.tieBreak" : "picture.tossUp"),
      feature: money(stage.prize, translator),
      detail: phase.kind === "tossUp" && view.turn === null ? translator.say("picture.buzz") : "",
    };
  }
  if (stage.kind !== "bonus") return null;
  const { given } = ALPHABETS[view.language];
  const picks = phase.kind === "bonusPick" ? phase.picks : without(view.called, given);
  return {
    kind: "notice",
    heading: translator.say("picture.picks"),
    // Joined by spaces that do not break, so that the picks stay on one line.
    feature: [...picks.padEnd(phase.kind === "bonusPick" ? BONUS_PICKS : 1, "–")].join("\u00a0"),
    detail: translator.say("picture.given", { letters: given }),
  };
}

function resultOf(
  view: View,
  translator: Translator,
  pennants: readonly Pennant[],
): Omit<Notice, "kind"> {
  const { winners, seats, tokens } = view;
  const over = translator.say("picture.over");
  if (MODES[view.mode].scoresPoints) {
    const points = seats[0]?.money ?? 0;
    return {
      heading: winners.length > 0 ? translator.say("picture.solved") : over,
      feature: translator.number(points * tokens),
      detail: `${translator.number(points)} × ${tokens}`,
    };
  }
  const winner = pennants.find(({ status }) => status === "winner");
  if (!winner) return { heading: over, feature: translator.say("picture.noWinner"), detail: "" };
  const detail = money(seats[winner.number - 1]?.total ?? 0, translator);
  if (winners.length > 1) return { heading: over, feature: translator.say("picture.tie"), detail };
  return {
    heading: translator.say("picture.winner"),
    feature: winner.name,
    detail,
    seat: winner.number,
  };
}
