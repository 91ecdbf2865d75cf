export const serverSetup = {
  "about.admin.settings.pings": "Ping players on every turn, or only when they are slow",
  "select.pings.turn": "on every turn",
  "select.pings.slow": "after 20 seconds",
  "about.admin.settings.daily_puzzles":
    "The pack for the daily puzzle, or auto for the bundled one",
  "about.admin.settings.champion_role": "A role for each week's champion (@everyone: none)",
  "about.admin.settings.host_role":
    "The role that may host games and review suggestions (@everyone: none)",
  "settings.none": "none",
  "settings.dailyPackNote": "The pack applies from the next daily puzzle.",
  "settings.roleNote": "To clear a role, set it to `@everyone`.",
  "championRole.gone":
    "The champion's role has been deleted. Pick another, such as a new role called Champion.",
  "championRole.managed":
    "Discord manages that role, so I can't hand it out. Pick another, such as a new role called Champion.",
  "championRole.moderates":
    "That role has moderator powers, so it can't be a prize. Pick one without any, such as a new role called Champion.",
  "championRole.aboveYou":
    "You can only pick a role that is below your own highest, such as a new role called Champion.",
  "championRole.aboveBot":
    "I can only hand out roles below my own. In **Server Settings > Roles**, drag mine above the champion's.",
  "championRole.needsPermission":
    "I need **Manage Roles** to hand out the champion's role. This link grants it: {link}",
  "about.admin.setup": "Set up the daily post, a game night and more, in one panel",
  "button.setUp": "Set up",
  "setup.welcome":
    "## 🎡 Thanks for having me!\nSpin the wheel, call letters and guess the phrase, alone or with friends. Press **Play**, or type `/wof play` any time.\nManagers: **Set up** adds a daily puzzle, a weekly game night and a role for your champion. I won't post by myself again unless you ask.",
  "setup.heading": "## Set up your server\nEach choice is saved as you make it.",
  "setup.footer":
    "To keep my commands to certain channels, use Server Settings > Integrations. For pings and other times, use `/wof-admin schedule add`.",
  "setup.language": "Language",
  "setup.look": "Board",
  "setup.zone": "Time zone",
  "setup.channel": "Games channel",
  "setup.role": "Champion's role",
  "setup.noRole": "No champion's role",
  "setup.off": "Off",
  "setup.back": "Back to set-up",
  "setup.otherZone": "Type another",
  "modal.zone.label": "Your time zone, or its main city",
  "setup.zonePrompt":
    "Which time zone is your server in? The daily puzzle changes at its midnight, and schedules follow its clock.",
  "setup.dailyPrompt":
    "Every day I can post the new puzzle in {channel}, with yesterday's answer and winners. What time suits you?",
  "setup.gamePrompt":
    "Once a week I can run a game for everyone in {channel}, and announce it an hour ahead. Pick a day and a time.",
  "select.setup.time": "Pick a time",
  "select.setup.day": "Pick a day",
} as const;
