import { suggest } from "../../src/discord/interactions/autocomplete.ts";
import { option, subcommand } from "../../src/discord/interactions/definitions.ts";
import { exportFiles } from "../../src/discord/interactions/exports.ts";
import {
  addPuzzle,
  changeLibrary,
  dropPuzzle,
  itemNamesIn,
  listLibrary,
} from "../../src/discord/interactions/library.ts";
import { LANGUAGE_CHOICES } from "../../src/discord/interactions/options.ts";
import { exportStandings } from "../../src/discord/interactions/standings.ts";
import type { Subcommand } from "../../src/discord/interactions/subcommands.ts";
import { openReview } from "../../src/discord/interactions/suggestions.ts";
import { loadFiles, pressPreview } from "../../src/discord/interactions/uploads.ts";
import { LIMITS } from "../../src/packs/limits.ts";
import { LONGEST_NAME } from "../../src/packs/pack-index.ts";

const TYPED = { required: true, max_length: LIMITS.typedLength } as const;

export const libraryCommands: Subcommand[] = [
  {
    definition: subcommand("load", "about.admin.load", [
      option.file("puzzles", "about.admin.load.puzzles"),
      option.file("wheel", "about.admin.load.wheel"),
      option.text("name", "about.admin.load.name", { max_length: LONGEST_NAME }),
      option.flag("replace", "about.admin.load.replace"),
      option.flag("skip_bad", "about.admin.load.skip_bad"),
      option.flag("swap", "about.admin.load.swap"),
      option.text("encoding", "about.admin.load.encoding"),
      option.text("separator", "about.admin.load.separator"),
      option.text("columns", "about.admin.load.columns"),
      option.flag("header", "about.admin.load.header"),
      option.text("language", "about.admin.load.language", { choices: LANGUAGE_CHOICES }),
      option.flag("hidden", "about.admin.load.hidden"),
    ]),
    run: loadFiles,
    controls: { upload: pressPreview },
  },
  {
    definition: subcommand("add", "about.admin.add", [
      option.text("category", "about.admin.add.category", TYPED),
      option.text("phrase", "about.admin.add.phrase", TYPED),
      option.text("puzzles", "about.admin.add.puzzles", { autocomplete: true }),
    ]),
    run: addPuzzle,
    suggest,
  },
  {
    definition: subcommand("drop", "about.admin.drop", [
      option.text("phrase", "about.admin.add.phrase", { ...TYPED, autocomplete: true }),
      option.text("puzzles", "about.admin.drop.puzzles", { autocomplete: true }),
    ]),
    run: dropPuzzle,
    suggest,
  },
  { definition: subcommand("review", "about.review"), run: openReview },
  { definition: subcommand("list", "about.admin.list"), run: listLibrary },
  {
    definition: subcommand("use", "about.admin.use", [
      option.text("puzzles", "about.admin.use.puzzles", { autocomplete: true }),
      option.text("wheel", "about.admin.use.wheel", { autocomplete: true }),
    ]),
    run: (context) => changeLibrary(context, "use"),
    suggest,
  },
  {
    definition: subcommand("export", "about.admin.export", [
      option.text("puzzles", "about.admin.export.puzzles", { autocomplete: true }),
      option.text("wheel", "about.admin.export.wheel", { autocomplete: true }),
      option.flag("standings", "about.admin.export.standings"),
    ]),
    async run(context) {
      const names = itemNamesIn(context);
      const wantsStandings = context.interaction.options.getBoolean("standings");
      if (wantsStandings) await exportStandings(context);
      if (!wantsStandings || names.length > 0) await exportFiles(context, names);
    },
    suggest,
  },
  {
    definition: subcommand("remove", "about.admin.remove", [
      option.text("puzzles", "about.admin.remove.puzzles", { autocomplete: true }),
      option.text("wheel", "about.admin.remove.wheel", { autocomplete: true }),
    ]),
    run: (context) => changeLibrary(context, "remove"),
    suggest,
  },
];
