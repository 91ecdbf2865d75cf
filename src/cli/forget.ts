import { Command, InvalidArgumentError } from "commander";

export function forgetCommand(): Command {
  return new Command("forget")
    .description("delete what is kept about a user, in every server (stop the bot first)")
    .argument("<user-id>", "the user's Discord id", parseUserId)
    .action(forget);
}

/** Also takes a mention, as it is copied from a message. */
function parseUserId(text: string): string {
  const id = /^(?:<@!?)?(\d{17,20})>?$/.exec(text.trim())?.[1];
  if (id) return id;
  throw new InvalidArgumentError(
    "A user id is 17 to 20 digits. In Discord, turn on Developer Mode, right-click the user and choose Copy User ID.",
  );
}

async function forget(userId: string): Promise<void> {
  const { loadEnvironment } = await import("./environment.ts");
  const { readStoreConfig } = await import("../discord/config.ts");
  const { createServices } = await import("../games/services.ts");
  const { openStoreExclusively } = await import("../store/open.ts");
  const { InFlight } = await import("../support/in-flight.ts");
  const { createLog } = await import("../support/log.ts");

  const log = createLog("warn", []);
  const store = await openStoreExclusively(readStoreConfig(loadEnvironment()), log);
  try {
    const inFlight = new InFlight((error) => log.error({ error }, "Background work failed"));
    // No clock runs here. The bot updates the boards of changed games when it next starts.
    const { matches, housekeeping } = createServices({
      store,
      log,
      inFlight,
      thinker: { decide: async () => null },
    });
    await matches.recover(() => true);
    const count = await housekeeping.forgetEverywhere(userId);
    await inFlight.settled();
    const servers = count === 1 ? "1 server" : `${count} servers`;
    console.log(`Checked ${servers}, and deleted whatever was kept about user ${userId}.`);
  } finally {
    await store.close();
  }
}
