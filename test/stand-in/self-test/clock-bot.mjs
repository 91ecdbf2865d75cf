// The smallest bot that shows what BotProcess does: it answers with its time and its store.
import { Client } from "discord.js";

const client = new Client({ intents: 1, rest: { api: process.env.DISCORD_API_URL } });
client.on("clientReady", () => console.log("Ready"));
client.on("interactionCreate", (interaction) =>
  interaction.reply(JSON.stringify([Date.now(), new Date(), process.env.STORE_URL])),
);
process.on("SIGTERM", () => client.destroy());
await client.login(process.env.DISCORD_TOKEN);
