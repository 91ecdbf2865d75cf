import { option, subcommand } from "../../src/discord/interactions/definitions.ts";
import { askBeforeReset, pressReset } from "../../src/discord/interactions/standings.ts";
import type { Subcommand } from "../../src/discord/interactions/subcommands.ts";

export const standingsCommands: Subcommand[] = [
  {
    definition: subcommand("reset", "about.admin.reset", [
      option.member("member", "about.admin.reset.member"),
    ]),
    run: askBeforeReset,
    controls: { reset: pressReset },
  },
];
