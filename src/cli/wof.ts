#!/usr/bin/env node
import { Command } from "commander";
import { checkCommand } from "./check.ts";

await new Command("wof").addCommand(checkCommand()).parseAsync();
