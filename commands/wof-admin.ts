import { PermissionFlagsBits } from "discord.js";
import { serverCommand } from "../src/discord/interactions/definitions.ts";
import { commandOf } from "../src/discord/interactions/subcommands.ts";
import { libraryCommands } from "./wof-admin/library.ts";
import { scheduleCommands } from "./wof-admin/schedules.ts";
import { settingsCommands } from "./wof-admin/settings.ts";
import { standingsCommands } from "./wof-admin/standings.ts";

export const wofAdmin = commandOf(
  {
    ...serverCommand("wof-admin", "about.admin"),
    default_member_permissions: String(PermissionFlagsBits.ManageGuild),
  },
  [...scheduleCommands, ...libraryCommands, ...settingsCommands, ...standingsCommands],
);
