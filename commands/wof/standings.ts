import { openDaily } from "../../src/discord/interactions/daily.ts";
import { choicesOf, option, subcommand } from "../../src/discord/interactions/definitions.ts";
import { askBeforeForgetting, pressForget } from "../../src/discord/interactions/forget.ts";
import {
  showChampions,
  showLeaderboard,
  showStats,
  turnChampionsPage,
} from "../../src/discord/interactions/standings.ts";
import type { Subcommand } from "../../src/discord/interactions/subcommands.ts";
import { PERIODS } from "../../src/games/standings/standings.ts";
import { LEADERBOARD_MODES } from "../../src/games/standings/stats.ts";

export const standingsSubcommands: Subcommand[] = [
  { definition: subcommand("daily", "about.wof.daily"), run: openDaily },
  {
    definition: subcommand("stats", "about.stats", [option.member("member", "about.stats.member")]),
    run: showStats,
  },
  {
    definition: subcommand("leaderboard", "about.leaderboard", [
      option.text("mode", "about.leaderboard.mode", {
        choices: choicesOf(LEADERBOARD_MODES, (league) => `mode.${league}`),
      }),
      option.text("period", "about.leaderboard.period", {
        choices: choicesOf(PERIODS, (period) => `period.${period}`),
      }),
    ]),
    run: showLeaderboard,
  },
  {
    definition: subcommand("champions", "about.champions"),
    run: showChampions,
    controls: { champions: turnChampionsPage },
  },
  {
    definition: subcommand("forget", "about.wof.forget"),
    run: askBeforeForgetting,
    controls: { forget: pressForget },
  },
];
