import { z } from "zod";
import { countSchema as count } from "../../packs/records.ts";
import { defineRecord } from "../../store/record.ts";
import { compareScores, type RankEntry } from "../standings/ranking.ts";

/** The periods that have a champion. */
export const TITLE_PERIODS = ["week", "month"] as const;
export type TitlePeriod = (typeof TITLE_PERIODS)[number];

/** Members who tie share a title. Each may cost requests to give a role, so there is a limit. */
const MOST_JOINT_CHAMPIONS = 25;

const titleSchema = z.object({
  period: z.enum(TITLE_PERIODS),
  /** The period's first date, and the date after its last, in days since 1970. */
  start: count,
  end: count,
  wins: count,
  winnings: count,
  /** Empty once its champions have been forgotten. */
  ids: z.array(z.string()),
});
/** Who led `all` at the end of one week or month. */
export type Title = z.infer<typeof titleSchema>;

export const titlesRecord = defineRecord({
  kind: "champions",
  version: 1,
  schema: z.array(titleSchema),
});

/** Gives a period's title to the best of `entries`, unless its holders did better. It takes a win. */
export function withContenders(
  titles: readonly Title[],
  span: Pick<Title, "period" | "start" | "end">,
  entries: readonly RankEntry[],
): Title[] {
  const held = titles.find(({ period, start }) => period === span.period && start === span.start);
  let title = held;
  for (const entry of entries.filter(([wins]) => wins > 0)) {
    const [wins, winnings, id] = entry;
    const order = title ? compareScores(entry, [title.wins, title.winnings, ""]) : -1;
    if (order < 0) title = { ...span, wins, winnings, ids: [id] };
    else if (title && order === 0 && title.ids.length < MOST_JOINT_CHAMPIONS) {
      title = { ...title, ids: [...new Set([...title.ids, id])] };
    }
  }
  return [...titles.filter((other) => other !== held), ...(title ? [title] : [])];
}
