import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { packageFile } from "../../src/support/package-files.ts";

export const { positionals, values: flags } = parseArgs({
  allowPositionals: true,
  options: { against: { type: "string" }, quick: { type: "boolean" } },
});

/** A built checkout of the bot. */
export interface Build {
  name: string;
  dist: string;
}

export const THIS_BUILD: Build = { name: "this build", dist: packageFile("dist") };

/** This build, and then the one that `--against` names. */
export const BUILDS: Build[] = flags.against
  ? [THIS_BUILD, { name: "the other build", dist: join(resolve(flags.against), "dist") }]
  : [THIS_BUILD];

/** A tenth of the size with `--quick`, which shows only that a benchmark still runs. */
export function sized(count: number) {
  return flags.quick ? Math.ceil(count / 10) : count;
}

/** Prints this build's figure as a multiple of the other's, if there is another. */
export function compare(what: string, [ours, theirs]: (number | undefined)[]) {
  if (ours && theirs) console.log(`${what}: ${(ours / theirs).toFixed(2)} x the other build's`);
}
