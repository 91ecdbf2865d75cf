import { createServices } from "../../src/games/services.ts";
import { readPuzzles, readWheel } from "../../src/packs/read/index.ts";
import { openStore } from "../../src/store/open.ts";
import { InFlight } from "../../src/support/in-flight.ts";
import { createLog } from "../../src/support/log.ts";
import type { BotProcess, file } from "../stand-in/index.ts";

const READERS = { puzzles: readPuzzles, wheel: readWheel };

/**
 * Puts a pack and a wheel, both named "test", in the store of a bot that has yet to start. That
 * leaves what an upload would, without the second that starting the reader's threads takes.
 */
export async function storeFiles(
  { env }: BotProcess,
  scopeId: string,
  files: Record<keyof typeof READERS, ReturnType<typeof file> | null>,
) {
  const uploads = [];
  for (const kind of ["puzzles", "wheel"] as const) {
    const given = files[kind];
    if (!given) continue;
    const reading = await READERS[kind](
      { name: given.name, bytes: given.data },
      { serverLanguage: "en" },
    );
    if (!reading.ok) throw new Error(`Bad ${kind}: ${JSON.stringify(reading.problems)}`);
    uploads.push({ kind, name: "test", entries: reading.entries, language: reading.language });
  }
  if (uploads.length === 0) return;
  const store = await openStore(env.STORE_URL ?? "", { key: env.STORE_KEY, deadlineMs: 60_000 });
  const inFlight = new InFlight(console.error);
  const thinker = { decide: async () => null };
  const { library } = createServices({ store, log: createLog("silent"), inFlight, thinker });
  await library.load({ scopeId, isManager: true }, uploads, { replace: false });
  await inFlight.settled();
  await store.close();
}
