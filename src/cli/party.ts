import { Command, InvalidArgumentError } from "commander";
import type { PartyOptions } from "../screen/party/run.ts";

const DEFAULT_PORT = 7365;

export function partyCommand(): Command {
  return new Command("party")
    .description("play in a browser on this device, with no Discord token")
    .option(
      "--port <number>",
      "the port to serve it on, or 0 for any free one",
      parsePort,
      DEFAULT_PORT,
    )
    .option("--no-open", "only print the address, without opening a browser")
    .action(async (options: PartyOptions) => {
      const { runParty } = await import("../screen/party/run.ts");
      await runParty(options);
    });
}

function parsePort(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError("Give a port from 0 to 65535, such as 8080.");
}
