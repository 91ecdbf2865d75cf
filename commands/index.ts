import type { Command } from "../src/discord/interactions/context.ts";
import { letter } from "./letter.ts";
import { menu } from "./menu.ts";
import { quit } from "./quit.ts";
import { solve } from "./solve.ts";
import { spin } from "./spin.ts";
import { vowel } from "./vowel.ts";
import { wof } from "./wof.ts";
import { wofAdmin } from "./wof-admin.ts";

export const COMMANDS: readonly Command[] = [wof, quit, solve, spin, letter, vowel, menu, wofAdmin];
