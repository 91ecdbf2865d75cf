import { z } from "zod";
import { countSchema as count } from "../packs/records.ts";

const TOP_SIZE = 10;

const contenderSchema = z.object({ id: z.string(), wins: count, winnings: count });
export type Contender = z.infer<typeof contenderSchema>;

/** Enough to show the top ten and anyone's rank. Its size does not grow with the membership. */
export const rankingSchema = z.object({
  top: z.array(contenderSchema),
  /** How many members have each number of wins. */
  membersByWins: z.record(z.string(), count),
});
export type Ranking = z.infer<typeof rankingSchema>;

export const EMPTY_RANKING: Ranking = { top: [], membersByWins: {} };

/** Moves a member up. Figures only ever rise, so nobody outside the top can be overlooked. */
export function withContender(ranking: Ranking, now: Contender, winsBefore?: number): Ranking {
  const rest = winsBefore === undefined ? ranking : withoutContender(ranking, now.id, winsBefore);
  const top = [...rest.top, now].sort((a, b) => b.wins - a.wins || b.winnings - a.winnings);
  const peers = (rest.membersByWins[now.wins] ?? 0) + 1;
  return {
    top: top.slice(0, TOP_SIZE),
    membersByWins: { ...rest.membersByWins, [now.wins]: peers },
  };
}

export function withoutContender(ranking: Ranking, id: string, wins: number): Ranking {
  const { [wins]: peers = 0, ...others } = ranking.membersByWins;
  return {
    top: ranking.top.filter((contender) => contender.id !== id),
    membersByWins: peers > 1 ? { ...others, [wins]: peers - 1 } : others,
  };
}

/** Members with equal wins share a rank. */
export function rankOf(ranking: Ranking, wins: number): number {
  return 1 + membersWithMoreThan(ranking, wins);
}

export function sizeOf(ranking: Ranking): number {
  return membersWithMoreThan(ranking, -1);
}

function membersWithMoreThan({ membersByWins }: Ranking, wins: number): number {
  const above = Object.entries(membersByWins).filter(([theirs]) => Number(theirs) > wins);
  return above.reduce((sum, [, members]) => sum + members, 0);
}
