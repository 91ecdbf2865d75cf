/** Permissions and faults. */
export const platform = {
  "bot.apology": "Sorry, something went wrong on my side. Please try again.",
  "bot.restarting": "I am restarting. Your game is safe: try again in a moment.",
  "bot.onlyInServers": "I only play in servers. Try me in one!",
  "bot.noSuchCommand": "I no longer have that command. See `/wof help`.",
  // Keep {link} last, after a space.
  "bot.notAdded":
    "This server has my commands, but I have not been added to it, so I cannot run a game here. Someone with Manage Server can add me with this link: {link}",
  "bot.storeDown":
    "I cannot reach my storage just now, so that was not confirmed. Nothing earlier is lost. Try again in a moment: if it did go through, you will see it.",
  "bot.recordDamaged":
    "What I have stored for this is damaged, so I cannot read it. It has been kept: please tell the bot's owner. If it is this channel's game, a moderator can clear it with `/wof stop`.",
  "bot.recordNewer":
    "What I have stored for this was saved by a newer version of the bot, so I cannot read it. It has been kept: please tell the bot's owner. If it is this channel's game, a moderator can clear it with `/wof stop`.",

  // The names of permissions, as Discord's own settings show them in this language.
  "permission.ViewChannel": "**View Channel**",
  "permission.Connect": "**Connect**",
  "permission.SendMessages": "**Send Messages**",
  "permission.SendMessagesInThreads": "**Send Messages in Threads**",
  // {permissions} is a list of the names above.
  "permission.missing":
    "I need {permissions} in this channel to run a game. Ask an admin to allow it, or play in another channel.",
  // {bot} is the bot's name.
  "permission.privateThread":
    "I am not in this private thread, so I cannot run a game here. Mention **@{bot}** in a message to add me, then try again.",
  "permission.attach":
    "I need **Attach Files** in this channel to send a file. Allow it, or use another channel.",
} as const;
