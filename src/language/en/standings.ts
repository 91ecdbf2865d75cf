/** The standings and the daily puzzle. */
export const standings = {
  // Each "about." message describes a command or an option, in at most 100 characters.
  "about.stats": "Show a member's record here",
  "about.stats.member": "Whose record (default: yours)",
  "about.leaderboard": "Show the best players here",
  "about.leaderboard.mode": "Which game (default: classic, or else the most played)",
  "about.leaderboard.period": "Which period (default: all)",
  "period.all": "all time",
  "period.month": "this month",
  "period.week": "this week",
  "period.today": "today",

  // {league} is a mode's name, and {period} one of the last three above.
  "leaderboard.title": "{league} leaderboard",
  "leaderboard.periodTitle": "{league} leaderboard: {period}",
  "leaderboard.empty": "Nobody is ranked yet.",
  "leaderboard.own":
    "{name} is ranked **#{rank, number}** of {outOf, number}, with {wins, plural, one {# win} other {# wins}}.",
  "leaderboard.unranked": "You're not ranked here yet.",
  // At most 28 columns.
  "leaderboard.bestToday": "TODAY'S BEST SCORES",
  // The labels of columns and rows: the first six at most 11 columns, the rest at most 17.
  "standing.player": "Player",
  "standing.games": "Games",
  "standing.wins": "Wins",
  "standing.winnings": "Winnings",
  "standing.totalScore": "Total score",
  "standing.streak": "Streak",
  "standing.bestScore": "Best score",
  "standing.bestRound": "Best round",
  "standing.bestStreak": "Best streak",
  "stats.title": "Stats for {name}",
  // Shares 28 columns with a mode's name.
  "stats.rank": "#{rank, number} of {outOf, number}",
  "stats.empty": "{name} has no ranked games here yet.",
  "stats.order": "Most wins ranks first. Winnings or score break a tie.",

  "reset.askAll":
    "Clear everyone’s standings in this server, in every mode and period, with their streaks? This cannot be undone.",
  "reset.askMember":
    "Clear the standings of {name}, in every mode and period, with their streak? Their daily puzzle is deleted too. This cannot be undone.",
  // Two buttons.
  "reset.confirm": "Clear standings",
  "reset.cancel": "Keep them",
  "reset.done": "The standings have been cleared.",
  "reset.kept": "Okay, the standings stay as they are.",
  "reset.repeated": "That's already done. Nothing more was cleared.",
  "reset.expired": "That button has expired, so nothing was cleared. Use `/wof-admin reset` again.",

  // The board's title, in at most 28 columns. {date} is like 2025-06-01.
  "daily.title": "DAILY - {date}",
  "daily.resumed": "Here's your daily puzzle, just as you left it.",
  // Discord writes the time as "in 5 hours".
  "daily.next": "The next puzzle comes <t:{at}:R>.",
  "daily.ready": "A new puzzle is ready! Play it with `/wof daily`.",
  "daily.closes":
    "This puzzle closes <t:{at}:R>. You then have {minutes, number} more minutes to finish.",
  "daily.lastChance": "This is yesterday's puzzle. Your time to finish it runs out <t:{at}:R>.",
  // A button.
  "daily.share": "Share",
  "daily.sharedWin": "{name} solved the daily puzzle for {date}. Score: **{score}**",
  "daily.sharedLoss": "{name} didn't crack the daily puzzle for {date}. Score: **{score}**",
  "daily.spent": "You've already played today. Come back tomorrow for a new puzzle!",
  "daily.stale": "Your puzzle has moved on since that board. Get the newest with `/wof daily`.",
  "daily.closed": "That daily puzzle has closed. Get today's with `/wof daily`.",
  "daily.closedOn":
    "That daily puzzle has closed. The answer was **{answer}**. Get today's with `/wof daily`.",
  "mode.all": "All modes",
  "period.last-week": "last week",
  "period.last-month": "last month",
  "about.champions": "Show the champion of every week and month",
  "champions.title": "Champions",
  "champions.empty": "No champion yet. Win some games this week, and it could be you!",
  "champions.rule": "The most wins takes the title. The daily and every mode but Solo count.",
  "champions.week":
    "🏆 Champion of the week of {date}: {names}, with {wins, plural, one {# win} other {# wins}}",
  "champions.month":
    "👑 Champion of {date}: {names}, with {wins, plural, one {# win} other {# wins}}",
  "about.admin.export.standings": "Get everyone's standings as a CSV file",
  "standings.exported": "Here are this server's all-time standings.",
  "daily.rank": "🏅 Your rank so far: **#{rank, number}** of {solvers, number}",
  "dailyPost.title": "🎡 Daily puzzle: {date}",
  "dailyPost.answer": "Yesterday's answer was **{answer}**.",
  "dailyPost.answerLater":
    "Yesterday's answer stays secret for now: someone may still be working on it.",
  "dailyPost.streak": "🔥 This server's streak: **{days, plural, one {# day} other {# days}}**",
  "dailyPost.solvers":
    "{solvers, plural, =0 {Nobody has solved it yet. Will you be the first?} other {Solved by **#** so far. Can you?}}",
  "champions.serversOnly":
    "Only servers have champions. `/wof leaderboard` shows who is ahead here.",
  "whatToPlay.all":
    "To get on the leaderboard, play `/wof daily`, or start a game with friends from `/wof play`.",
  "whatToPlay.daily": "To get on the leaderboard, play today’s puzzle with `/wof daily`.",
  "whatToPlay.alone": "To get on the leaderboard, use `/wof play` and press **{button}**.",
  "whatToPlay.friends":
    "To get on the leaderboard, play **{mode}** with at least one other person. Start with `/wof play`.",
} as const;
