import { openDaily } from "../../src/discord/interactions/daily.ts";
import { choicesOf, option, subcommand } from "../../src/discord/interactions/definitions.ts";
import { askBeforeForgetting, pressForget } from "../../src/discord/interactions/forget.ts";
import { showLeaderboard, showStats } from "../../src/discord/interactions/standings.ts";
import type { Subcommand } from "../../src/discord/interactions/subcommands.ts";
import { LEAGUES, PERIODS } from "../../src/games/standings/standings.ts";

export const standingsSubcommands: Subcommand[] = [
  { definition: subcommand("daily", "about.wof.daily"), run: openDaily },
  {
    definition: subcommand("stats", "about.stats", [option.member("member", "about.stats.member")]),
    run: showStats,
  },
  {
    definition: subcommand("leaderboard", "about.leaderboard", [
      option.text("mode", "about.leaderboard.mode", {
        choices: choicesOf(LEAGUES, (league) => `mode.${league}`),
      }),
      option.text("period", "about.leaderboard.period", {
        choices: choicesOf(PERIODS, (period) => `period.${period}`),
      }),
    ]),
    run: showLeaderboard,
  },
  {
    definition: subcommand("forget", "about.wof.forget"),
    run: askBeforeForgetting,
    controls: { forget: pressForget },
  },
];
