// discord-gamecord's Hangman. Its word has every letter, so no game ends while measured.
import gamecord from "discord-gamecord";
import { runBareBot } from "./bare-client.mjs";

await runBareBot(async (interaction) => {
  if (!interaction.isChatInputCommand()) return;
  // Each game adds listeners of its own to the client.
  interaction.client.setMaxListeners(0);
  await new gamecord.Hangman({
    message: interaction,
    isSlashGame: true,
    customWord: "sphinx of black quartz judge my vow",
    timeoutTime: 3_600_000,
  }).startGame();
});
