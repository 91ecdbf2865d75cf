import { ChannelType } from "discord.js";
import { suggest } from "../../src/discord/interactions/autocomplete.ts";
import {
  choicesOf,
  option,
  subcommand,
  subcommandGroup,
} from "../../src/discord/interactions/definitions.ts";
import {
  addSchedule,
  askWhichToRemove,
  listSchedules,
  pressOnSchedule,
  pressSignUp,
} from "../../src/discord/interactions/schedules.ts";
import { openSetup, pressInSetup } from "../../src/discord/interactions/setup.ts";
import type { Subcommand } from "../../src/discord/interactions/subcommands.ts";
import { SCHEDULE_KINDS, SCHEDULED_MODES } from "../../src/games/schedules/records.ts";

export const scheduleCommands: Subcommand[] = [
  {
    definition: subcommand("setup", "about.admin.setup"),
    run: (context) => openSetup(context),
    controls: { setup: pressInSetup },
  },
  {
    definition: subcommandGroup("schedule", "about.admin.schedule", [
      subcommand("add", "about.admin.schedule.add", [
        option.text("what", "about.admin.schedule.what", {
          required: true,
          choices: choicesOf(SCHEDULE_KINDS, (kind) => `select.schedule.${kind}`),
        }),
        option.text("time", "about.admin.schedule.time", { required: true, max_length: 40 }),
        option.text("days", "about.admin.schedule.days", { max_length: 120 }),
        option.channel("channel", "about.admin.schedule.channel", {
          channel_types: [
            ChannelType.GuildText,
            ChannelType.GuildVoice,
            ChannelType.GuildAnnouncement,
            ChannelType.PublicThread,
          ],
        }),
        option.role("role", "about.admin.schedule.role"),
        option.text("mode", "about.admin.schedule.mode", {
          choices: choicesOf(SCHEDULED_MODES, (mode) => `mode.${mode}`),
        }),
        option.text("puzzles", "about.wof.start.puzzles", { autocomplete: true }),
      ]),
      subcommand("list", "about.admin.schedule.list"),
      subcommand("remove", "about.admin.schedule.remove"),
    ]),
    run(context) {
      const name = context.interaction.options.getSubcommand();
      if (name === "add") return addSchedule(context);
      return name === "list" ? listSchedules(context) : askWhichToRemove(context);
    },
    suggest,
    controls: { schedule: pressOnSchedule, signUp: pressSignUp },
  },
];
