import { sanitize } from "../../format/text.ts";
import type { Standing } from "../../games/standings/standings.ts";
import { currentStreak } from "../../games/standings/stats.ts";

const HEADER = "mode,rank,member_id,name,games,wins,winnings,best_round,streak,best_streak";
/** Without it, Excel misreads every name that is not ASCII. */
const BYTE_ORDER_MARK = "\ufeff";
/** With the longest names, a file stays under Discord's 10 MB. */
const ROWS_IN_A_FILE = 40_000;

/** The all-time standings, one row for each member in each mode, in as many files as they need. */
export function standingsCsv(standings: readonly Standing[], today: number): Buffer[] {
  const rows = standings.map((standing) => {
    const { league, rank, id, name, games, wins, winnings, bestRound, streak } = standing;
    const streaks = streak ? [currentStreak(standing, today), streak.best] : ["", ""];
    return [league, rank, id, textCell(name), games, wins, winnings, bestRound, ...streaks].join();
  });
  const files: Buffer[] = [];
  do {
    const lines = [HEADER, ...rows.splice(0, ROWS_IN_A_FILE), ""];
    files.push(Buffer.from(BYTE_ORDER_MARK + lines.join("\r\n")));
  } while (rows.length > 0);
  return files;
}

/** An apostrophe goes wherever a spreadsheet could begin a cell and take it for a formula. */
function textCell(text: string): string {
  const safe = sanitize(text).replaceAll(/(?<=(?:^|[,;])[\s"]*)[=+@-]/g, "'$&");
  return `"${safe.replaceAll('"', '""')}"`;
}
