export const screen = {
  "about.wof.screen": "Get a link to watch this channel's games live in a browser",
  "screen.link":
    "📺 Here’s this channel’s live board. Put it on a big screen, or share the tab in a voice channel!\n{link}\nAnyone with the link can watch. It expires after 24 hours unused.",
  "button.revokeLink": "Revoke the link",
  "screen.revoked": "That link no longer works, for anyone. `/wof screen` makes a new one.",
  "screen.moderatorsOnly": "Only a moderator can revoke the link.",
  "screen.notSetUp":
    "The live board is switched off. Ask whoever runs this bot to set `SCREEN_PORT` and restart it. For other devices to see it, they also need `SCREEN_HOST` and `SCREEN_URL`.",
  "screen.waiting": "Ready when you are! Start a game in Discord with /wof play",
  "screen.lobby": "A game is about to start. Join in Discord!",
  "screen.paused": "The game is paused.",
  "screen.gone": "This link no longer works. Get a new one in Discord with /wof screen",
  "screen.full": "Full house! You’ll get in as soon as there’s room.",
  "screen.reconnecting": "Reconnecting…",
  "screen.mute": "Mute",
  "screen.fullScreen": "Full screen",
  "screen.colours": "Night or day",
  "screen.timeLeft": "Time left",
} as const;
