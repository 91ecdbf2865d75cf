// The least that a bot can do: discord.js answering every press with the same board, and keeping nothing.
import { runBareBot } from "./bare-client.mjs";

const labels = ["0 Quit", "1 Solve", "2 Spin", "3 Buy vowel"];
const board = {
  content: `\`\`\`\n${"_ _ _ _   _ _ _ _ _   _ _ _\n".repeat(16)}\`\`\`\nYour move.`,
  components: [
    {
      type: 1,
      components: labels.map((label) => ({ type: 2, style: 2, label, custom_id: label })),
    },
  ],
};

await runBareBot((interaction) =>
  interaction.isButton() ? interaction.update(board) : interaction.reply(board),
);
