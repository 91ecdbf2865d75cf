import { option, subcommand } from "../../src/discord/interactions/definitions.ts";
import type { Subcommand } from "../../src/discord/interactions/subcommands.ts";
import {
  openReview,
  pressReview,
  suggestPuzzle,
} from "../../src/discord/interactions/suggestions.ts";
import { LIMITS } from "../../src/packs/limits.ts";

const TYPED = { required: true, max_length: LIMITS.typedLength } as const;

export const suggestionSubcommands: Subcommand[] = [
  {
    definition: subcommand("suggest", "about.wof.suggest", [
      option.text("category", "about.admin.add.category", TYPED),
      option.text("phrase", "about.admin.add.phrase", TYPED),
    ]),
    run: suggestPuzzle,
    needsBot: true,
  },
  // The same as /wof-admin review, which Discord hides from members who have only the host role.
  {
    definition: subcommand("review", "about.review"),
    run: openReview,
    needsBot: true,
    controls: { review: pressReview },
  },
];
