import open from "open";
import { Thinker } from "../../computer/thinker.ts";
import { openBotStore } from "../../store/open.ts";
import { StoreInUse } from "../../store/shard-lock.ts";
import type { Store } from "../../store/store.ts";
import { createLog, type Log } from "../../support/log.ts";
import { SetupError } from "../../support/setup-error.ts";
import { serveParty } from "./server.ts";

/** Not STORE_URL: a party never touches the bot's store. */
const STORE_URL = "sqlite://data/party.sqlite";

export interface PartyOptions {
  port: number;
  /** Whether to open the browser. */
  open: boolean;
}

/** Runs `wof party` until the process is told to stop. */
export async function runParty(options: PartyOptions): Promise<void> {
  // The listeners stay, since npm and a terminal can each pass on the same signal.
  const stopSignal = new Promise((resolve) => process.on("SIGTERM", resolve).on("SIGINT", resolve));
  const log = createLog("error");
  const store = await openPartyStore(log);
  const thinker = new Thinker();
  try {
    const party = await serveParty(options.port, { store, log, thinker });
    console.log(`The party is ready! Open this in a browser:\n\n  ${party.url}\n`);
    console.log("Press Ctrl+C to stop. Your game is saved.");
    // With no browser to open, the printed address is enough.
    if (options.open && process.stdout.isTTY) await open(party.url).catch(() => {});
    await stopSignal;
    await party.close();
  } finally {
    await Promise.all([thinker.stop(), store.close()]);
  }
}

async function openPartyStore(log: Log): Promise<Store> {
  try {
    return (await openBotStore({ storeUrl: STORE_URL }, { shards: [0], shardCount: 1 }, log)).store;
  } catch (error) {
    if (!(error instanceof StoreInUse)) throw error;
    throw new SetupError(
      `A party is already running on ${error.holder}.\nUse that one, or start this one from another folder with another --port.`,
    );
  }
}
