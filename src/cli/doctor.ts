import { Command } from "commander";

const INDENT = 10;

export function doctorCommand(): Command {
  return new Command("doctor")
    .description("check the settings, token, store and commands, and say how to fix them")
    .action(async () => {
      const { loadEnvironment } = await import("./environment.ts");
      const { COMMANDS } = await import("../../commands/index.ts");
      const { examine } = await import("../discord/doctor.ts");
      for await (const { subject, verdict, detail } of examine(loadEnvironment(), COMMANDS)) {
        const indented = detail.replaceAll("\n", `\n${" ".repeat(INDENT)}`);
        console.log(`${`[${verdict}]`.padEnd(INDENT)}${subject}: ${indented}`);
        if (verdict === "problem") process.exitCode = 1;
      }
    });
}
