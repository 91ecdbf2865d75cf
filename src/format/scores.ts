import { isMidPuzzle, type Seat } from "../engine/game.ts";
import { MODES } from "../engine/modes/index.ts";
import { placesOf } from "../engine/ranking.ts";
import { occupiedSeats, seatAt } from "../engine/seats.ts";
import type { View } from "../engine/view.ts";
import type { Translator } from "../language/translator.ts";
import { formatNumber, money } from "./amounts.ts";
import { type Label, label, labelled } from "./labels.ts";
import { seatNames } from "./names.ts";
import { BOARD_WIDTH, cut, fill, padEnd, padStart, spread, widthOf } from "./text.ts";

const NAME_WIDTH = 11;
const CROWD_ROWS = 10;
const QUICKEST_ROWS = 3;

/** The last column has room for this total, however a language writes it. */
const LARGEST_USUAL_TOTAL = 99_999;

/** The table of players' money, or a lone player's points and tokens. */
export function scoreLines(view: View, translator: Translator): string[] {
  const { scoresPoints, seating, banksEachTurn } = MODES[view.mode];
  if (scoresPoints) return pointLines(view, translator);
  // While a Crowd is answering, its scores would show who is right.
  const isAnswering = view.phase.kind === "crowd";
  if (seating === "open") return isAnswering ? [] : topTenLines(view, translator);

  const names = seatNames(view, NAME_WIDTH, translator);
  const columns = banksEachTurn ? "turns" : "rounds";
  const lines = [...heading(view.seats[0]?.team ? "teams" : columns, translator)];
  for (const [index, seat] of view.seats.entries()) {
    if (seat.hasLeft) continue;
    const name = `${index === view.turn ? ">" : " "} ${names[index]}`;
    if (seat.isWaiting) lines.push(spread(name, translator.say("board.waiting")));
    else
      lines.push(
        ...row(name, money(seat.money, translator), money(seat.total, translator), translator),
      );
  }
  return lines;
}

const HEADINGS = {
  rounds: ["board.player", "board.roundMoney", "board.total"],
  teams: ["board.team", "board.roundMoney", "board.total"],
  turns: ["board.player", "board.turnMoney", "board.balance"],
} as const satisfies Record<string, Label[]>;

function heading(kind: keyof typeof HEADINGS, translator: Translator): string[] {
  const [who, atRisk, safe] = HEADINGS[kind];
  return row(
    `  ${cut(translator.say(who), NAME_WIDTH)}`,
    translator.say(atRisk),
    translator.say(safe),
    translator,
  );
}

function row(name: string, atRisk: string, total: string, translator: Translator): string[] {
  const column = widthOf(money(LARGEST_USUAL_TOTAL, translator));
  const room = BOARD_WIDTH - column - widthOf(atRisk) - 2;
  if (widthOf(total) > column || widthOf(name) > room) return stacked(name, [atRisk, total]);
  return [`${padEnd(name, room)} ${atRisk} ${padStart(total, column)}`];
}

function stacked(name: string, values: readonly string[]): string[] {
  return [name, ...fill(values, "  ").map((line) => padStart(line, BOARD_WIDTH))];
}

/** The Crowd players that the board shows. Only their names are formatted. */
function shownCrowdPlayers(
  view: View,
  translator: Translator,
): { leaders: number[]; quickest: number[]; nameAt(seat: number): string } {
  const scoreOf = ({ total, money }: Seat): number => total + (isMidPuzzle(view) ? money : 0);
  const leaders = placesOf(view, scoreOf)
    .slice(0, CROWD_ROWS)
    .map(({ seat }) => seat);
  const stayed = view.solvers.filter((seat) => !seatAt(view, seat).hasLeft);
  const quickest = stayed.slice(0, QUICKEST_ROWS);
  const shown = [...new Set([...leaders, ...quickest])].sort((one, other) => one - other);
  const names = seatNames(
    { seats: shown.map((seat) => seatAt(view, seat)) },
    NAME_WIDTH,
    translator,
  );
  return { leaders, quickest, nameAt: (seat) => names[shown.indexOf(seat)] ?? "" };
}

/** The top ten of Crowd or Together, with what each has made on this puzzle. */
function topTenLines(view: View, translator: Translator): string[] {
  const { leaders, nameAt } = shownCrowdPlayers(view, translator);
  const rows = leaders.flatMap((seat) => {
    const { money: unbanked, bankedThisRound, total } = seatAt(view, seat);
    return row(
      `  ${nameAt(seat)}`,
      money(isMidPuzzle(view) ? unbanked : bankedThisRound, translator),
      money(total, translator),
      translator,
    );
  });
  return rows.length === 0 ? [] : [...heading("rounds", translator), ...rows];
}

/** The first three of a crowd to solve the puzzle. */
export function quickestLines(view: View, translator: Translator): string[] {
  const { quickest, nameAt } = shownCrowdPlayers(view, translator);
  const places = quickest.map((seat, place) => `${place + 1} ${nameAt(seat)}`);
  return places.length === 0 ? [] : [...label("board.quickest", translator), ...places];
}

/** Who holds the spare turns that EXTRA_TURN gives. */
export function spareTurnLines(view: View, translator: Translator): string[] {
  const holders = occupiedSeats(view).filter((seat) => seatAt(view, seat).spareTurns > 0);
  if (holders.length === 0)
    return labelled("board.spareTurns", [translator.say("board.none")], translator);
  const names = seatNames(view, NAME_WIDTH, translator);
  const held = holders.map((seat) => `${names[seat]} x${seatAt(view, seat).spareTurns}`);
  return labelled("board.spareTurns", held, translator);
}

function pointLines(view: View, translator: Translator): string[] {
  const lines = [
    ...labelled("board.points", [formatNumber(pointsOf(view), translator)], translator),
    ...labelled("board.tokens", [formatNumber(view.tokens, translator)], translator),
  ];
  if (view.phase.kind !== "over") return lines;
  return [...lines, ...labelled("board.score", scoreSum(view, translator).split(" "), translator)];
}

/** The final score of a game for points, such as "1,500 x 3 = 4,500". */
export function scoreSum(view: View, translator: Translator): string {
  return `${formatNumber(pointsOf(view), translator)} x ${view.tokens} = ${formatNumber(finalScore(view), translator)}`;
}

function finalScore(view: View): number {
  return pointsOf(view) * view.tokens;
}

function pointsOf(view: View): number {
  return seatAt(view, 0).money;
}
