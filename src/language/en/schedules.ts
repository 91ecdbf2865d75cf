export const schedules = {
  "about.admin.schedule": "Posts and games at set times",
  "about.admin.schedule.add": "Schedule the daily post or a game",
  "about.admin.schedule.what": "The daily post, or a game",
  "about.admin.schedule.time": "Such as 19:30 or 7:30pm, in the server's time zone",
  "about.admin.schedule.days": "Such as fri or mon,wed (default: every day)",
  "about.admin.schedule.channel": "Where (default: this channel)",
  "about.admin.schedule.role": "A role to ping each time",
  "about.admin.schedule.mode": "Which game (default: crowd)",
  "about.admin.schedule.list": "Show this server's schedules",
  "about.admin.schedule.remove": "Pick a schedule to remove",
  "select.schedule.daily": "Daily post",
  "select.schedule.game": "Game",
  "select.schedule.remove": "Which one shall I remove?",
  "schedule.everyDay": "every day",
  "schedule.next": "Next: {when}",
  "schedule.zone": "The server's time zone is {zone}. Change it with `/wof-admin setup`.",
  "schedule.resume": "Resume {number}",
  "schedule.removed": "Removed: {schedule}",
  "schedule.none": "Nothing is scheduled yet. Try `/wof-admin setup`.",
  "schedule.gone": "That schedule has already been removed.",
  "schedule.tooMany":
    "A server can have {most, number} schedules. Make room with `/wof-admin schedule remove`.",
  "schedule.badTime": "I can't read **{typed}** as a time. Try `19:30` or `7:30pm`.",
  "schedule.badDays": "I can't read **{typed}** as days. Try `fri`, `mon,wed` or `mon-fri`.",
  "schedule.gamesOnly":
    "`mode` and `puzzles` are only for a game. Pick the daily's pack with `/wof-admin settings daily_puzzles:`.",
  "schedule.notEveryone":
    "I don't ping the whole server. Pick a role that members choose to have, such as a new role called Players.",
  "schedule.cannotPing":
    "That role can't be pinged. In **Server Settings > Roles**, let anyone mention it, or pick one that allows that, such as a new role called Players.",
  "schedule.noChannel": "I can't find that channel. Pick another.",
  "schedule.cannotPost":
    "To post in {channel}, I need {permissions} there. Allow that, or pick another channel.",
  "schedule.paused.channelGone":
    "Paused: its channel was deleted. Remove it, and add it in another.",
  "schedule.paused.noPermission":
    "Paused: I wasn't allowed to post there. Check my permissions in that channel, then resume it.",
  "schedule.paused.noPlayers": "Paused: nobody played, 14 times in a row.",
  "schedule.paused.cannotStart":
    "Paused: the game couldn't start with its pack or wheel. Resume it to see why.",
  "button.countMeIn": "Count me in",
  "button.countMeOut": "Count me out",
  "signUp.heading": "🎉 Game time! {mode} starts <t:{at}:R>",
  "signUp.count":
    "Sign up, and I'll ping you when it starts.{count, plural, =0 {} other { Signed up so far: **#**}}",
  "signUp.in": "You're in! I'll ping you when it starts.",
  "signUp.out": "Okay, I won't ping you for this one.",
  "signUp.closed": "Sign-ups for that game have closed. `/wof play` starts one any time.",
  "signUp.full": "The list is full, so I can't ping you. You can still turn up!",
  "signUp.started": "🎉 The game of {when} has started. `/wof board` shows it while it lasts.",
  "signUp.calledOff": "Sorry, the game of {when} is off. Start your own with `/wof play`!",
  "lobby.joinCountdown": "Press **Join** to take a seat! The game starts <t:{at}:R>.",
  "lobby.nobodyJoined": "Nobody joined, so there's no game this time.",
} as const;
