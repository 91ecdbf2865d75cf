import type { Catalogue } from "../message.ts";
import { admin } from "./admin.ts";
import { anywhere } from "./anywhere.ts";
import { board } from "./board.ts";
import { commands } from "./commands.ts";
import { common } from "./common.ts";
import { library } from "./library.ts";
import { matches } from "./matches.ts";
import { menu } from "./menu.ts";
import { narration } from "./narration.ts";
import { party } from "./party.ts";
import { picture } from "./picture.ts";
import { platform } from "./platform.ts";
import { reader } from "./reader.ts";
import { schedules } from "./schedules.ts";
import { screen } from "./screen.ts";
import { serverSetup } from "./server-setup.ts";
import { standings } from "./standings.ts";
import { suggestions } from "./suggestions.ts";
import { terminal } from "./terminal.ts";

export const el: Catalogue = {
  ...admin,
  ...anywhere,
  ...board,
  ...commands,
  ...common,
  ...library,
  ...matches,
  ...menu,
  ...narration,
  ...party,
  ...picture,
  ...platform,
  ...reader,
  ...schedules,
  ...serverSetup,
  ...screen,
  ...standings,
  ...suggestions,
  ...terminal,
};
