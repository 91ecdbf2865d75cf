/** Permissions and faults. */
export const platform = {
  "bot.apology": "Sorry, something went wrong on my side. Please try again.",
  "bot.restarting": "I'm restarting. Your game is safe, so try again in a moment.",
  "bot.noSuchCommand": "I don't have that command any more. See `/wof help`.",
  // Keep {link} last, after a space.
  "bot.notAdded":
    "That only works once I've been added to this server. You can still play with `/wof play`. Someone with Manage Server can add me with this link: {link}",
  "bot.storeDown":
    "I can't reach my storage right now, so I'm not sure that went through. Nothing earlier is lost. Try again in a moment, and you'll see if it did.",
  "bot.recordDamaged":
    "I can't read what I saved for this, because it's damaged. I've kept it, so please tell the bot's owner. If it's this channel's game, a moderator can clear it with `/wof stop`.",
  "bot.recordNewer":
    "I can't read this, because it was saved by a newer version of the bot. I've kept it, so please tell the bot's owner. If it's this channel's game, a moderator can clear it with `/wof stop`.",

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
    "I'm not in this private thread, so I can't run a game here. Mention **@{bot}** in a message to add me, then try again.",
  "permission.attach":
    "I need **Attach Files** in this channel to send a file. Allow it, or use another channel.",
} as const;
