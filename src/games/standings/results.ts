import { type Game, type Member, wasInterrupted } from "../../engine/game.ts";
import { MODES } from "../../engine/modes/index.ts";
import { winnersOf } from "../../engine/ranking.ts";

/** What one finished game adds to one member's standing. */
export interface MemberResult {
  id: string;
  name: string;
  won: boolean;
  winnings: number;
  bestRound: number;
}

/** Who a finished game counts for: nobody, if it is not ranked. */
export function resultsOf(game: Game): MemberResult[] {
  const { phase, seats } = game;
  if (phase.kind !== "over" || wasInterrupted(phase.ending)) return [];
  if (MODES[game.mode].ranksEachPuzzle) return [];
  const movers = seats.flatMap(({ level, members }) =>
    level === null ? members.filter(({ hasMoved }) => hasMoved) : [],
  );
  const peopleNeeded = Math.min(2, MODES[game.mode].seats.most);
  if (new Set(movers.map((member) => member.id || member)).size < peopleNeeded) return [];

  const winners = winnersOf(game);
  const results = new Map<string, MemberResult>();
  for (const [index, { level, team, members, total, bestRound }] of seats.entries()) {
    const counted = level === null ? members.filter(isCounted) : [];
    const hasWon = winners.includes(index) && total > 0;
    const quitter = phase.quitter?.seat === index ? members[phase.quitter.member ?? 0] : undefined;
    const share = (amount: number): number => Math.floor(amount / counted.length);
    for (const member of counted) {
      const { id, name, hasLeft } = member;
      // A forgotten member has no id. One who changed teams, as older games allowed, counts once.
      if (id === "" || (team !== null && hasLeft && results.has(id))) continue;
      const won = hasWon && member !== quitter;
      results.set(id, { id, name, won, winnings: share(total), bestRound: share(bestRound) });
    }
  }
  return [...results.values()];
}

function isCounted({ hasMoved, hasPlayedWithTeam }: Member): boolean {
  return hasMoved || hasPlayedWithTeam;
}
