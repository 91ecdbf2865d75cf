import { Client, Events, GatewayIntentBits } from "discord.js";

/** A discord.js bot with its defaults and one command, less the limit of 50 requests a second. */
export async function runBareBot(onInteraction) {
  const client = new Client({
    intents: [GatewayIntentBits.Guilds],
    rest: { api: process.env.DISCORD_API_URL, globalRequestsPerSecond: Number.POSITIVE_INFINITY },
  });
  client.on(Events.InteractionCreate, onInteraction);
  client.once(Events.ClientReady, async () => {
    await client.application.commands.set([{ name: "play", description: "Start a game" }]);
    console.log("Ready");
  });
  await client.login(process.env.DISCORD_TOKEN);
}
