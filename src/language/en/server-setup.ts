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
} as const;
