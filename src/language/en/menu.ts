export const menu = {
  "button.daily": "Daily puzzle",
  "button.alone": "Play alone",
  "button.computer": "Play the computer",
  "button.friends": "Play with friends",
  "button.crowd": "Everyone at once",
  "button.help": "How to play",
  "button.play": "Play",
  "button.oneMore": "One more",
  "button.gameNight": "Game night",
  "button.privacy": "Privacy",
  "about.wof.play": "Pick a game and start playing",
  "play.welcome":
    "## 🎡 Wheel of Fortune\nSpin the wheel, call letters and guess the hidden phrase. How would you like to play?",
  "play.streak": "🔥 Your daily streak: **{days, plural, one {# day} other {# days}}**",
  "play.noStreak": "Solve the daily puzzle to start a streak!",
  "help.basics":
    "## How to play\n1. Guess the hidden phrase. The hint says what kind of thing it is.\n2. **Spin**, then call a consonant. You win the amount for each time it appears.\n3. Stuck? **Buy a vowel** with your winnings.\n4. A miss, Bankrupt or Lose a Turn passes the turn on.\n5. Know it? **Solve** it to keep your money. The most money wins!",
  "help.sample.hint": "FOOD",
  "help.sample.phrase": "HOT BUTTERED TOAST",
  "select.mode.classic": "Take turns to spin, call letters and solve. About 4 minutes a round",
  "select.mode.blitz": "A quick duel for two, with small stakes. About 3 minutes a round",
  "select.mode.solo": "Just you, one puzzle and five tokens. About 3 minutes",
  "select.mode.show": "The full game show: buzzers, rounds and a bonus puzzle. About 15 minutes",
  "select.mode.fair":
    "Classic with surprises: steals, doubles and a jackpot. About 4 minutes a round",
  "select.mode.crowd":
    "Letters appear one by one, and everyone races to answer. About a minute a round",
  "select.mode.together":
    "One puzzle for the whole channel. Drop in any time, over minutes or days",
  "help.mode.classic":
    "For 2 to 8 players. Spin and call a consonant, buy a vowel for $50, or solve. You keep going until you miss. Only the solver keeps what they won that round, and Bankrupt wipes it out.\nPrefer typing? Use `/spin`, `/letter`, `/vowel`, `/menu`, `/solve` and `/quit`. Late to the party? `/wof join` gets you into the next round.",
  "help.mode.blitz":
    "The wheel pays $1 to $20, and a vowel costs $25. What you win is safe as soon as your turn ends, unless you spin Bankrupt first. Solving earns $5 for each word that was still unfinished.",
  "help.mode.solo":
    "Spin for points and call any letter, vowels too. A miss, a wrong answer or Bankrupt costs a token. Solve it, and your points are multiplied by the tokens you have left.\nThe daily puzzle is played the same way, once a day, with 500 extra points for each letter still hidden.",
  "help.mode.show":
    "For 2 to 8 players. First come two quick puzzles: buzz in as the letters appear. Then three rounds at the wheel, where a vowel costs $250. Whoever is ahead plays the bonus puzzle against the clock.",
  "help.mode.fair":
    "Three rounds, $100 vowels, and five surprises on the wheel:\n- **Extra Turn** saves you from your next miss.\n- **Double** doubles your round money if you hit.\n- **Steal** takes half of the richest rival's if you hit.\n- **Free Vowel** is just that.\n- **Jackpot** wins the pot if you hit: $1,000, plus all that Bankrupt has taken.",
  "help.mode.crowd":
    "No turns, and no need to join. Press Solve as soon as you know the answer: only you see whether you were right. The earlier you get it, the more you earn. You have three tries a round.",
  "help.mode.together":
    "No turns, no clock and no pings. Spin and call any letter: consonants earn the amount for each hit. Then let someone else have a go, or come back in 10 minutes. You may try to solve each puzzle three times. The solver gets $1,000, plus $500 for each letter still hidden.",
  "help.gameNight":
    "## Game night\n**Be the host.** `/wof host` plays your own secret puzzles. Type them in, or pick a pack that you prepared with `puzzles`.\n**Play in teams.** Add `teams` to `/wof start` or `/wof host`. Members take turns to spin, and anyone on the team may solve.\n**Stay in control.** Hosts and moderators have `/wof pause`, `/wof skip`, `/wof kick` and `/wof stop`.\n**Lost the board?** `/wof board` brings it back. See who's on top with `/wof leaderboard`.",
  "board.playersOnly":
    "Only the players can change how the board looks. You can start your own game with `/wof play`.",
  "play.started": "Game on! 🎡 It’s in the channel.",
  "play.onlyPrivate": "Only you can see my messages here, so these are the games for one.",
  "about.wof.start.style": "Show the board as text or as a picture",
  "about.wof.start.pace": "How quickly letters appear when everyone plays at once",
  "about.wof.host.language": "The language of your puzzles (default: the server’s)",
  "about.wof.host.puzzles": "Play a saved pack in its own order, instead of typing puzzles",
  "about.wof.pause": "Pause this channel’s game (hosts and moderators)",
  "about.wof.resume": "Carry on with a paused game",
  "pace.slow": "slow",
  "pace.normal": "normal",
  "pace.fast": "fast",
  "start.noPace": "{mode} has no pace to set. Leave out `pace`, or choose another `mode`.",
  "busy.together":
    "This channel already has a puzzle that anyone may play: `/wof board` shows it. Start your own game in a thread, or play alone with `/wof play`.",
  "host.needsRole":
    "In this server, only moderators and members with the host role can host. Ask an admin for it, or start an ordinary game with `/wof play`.",
  "button.finish": "0 Finish",
  "button.picture": "Picture",
  "button.text": "Text",
  "button.pause": "Pause",
  "button.resume": "Resume",
  "board.paused":
    "⏸️ **Paused.** The clock is stopped until the host or a moderator presses Resume.",
  "lobby.scheduled": "It’s game time!",
  "lobby.countdown": "The game starts <t:{at}:R>. Get ready!",
  "lobby.openBegin": "The game starts when {leader} presses Begin. This lobby closes <t:{at}:R>.",
  "lobby.openToAll": "Everyone in the channel can play.",
  "lobby.ready": "**Ready** ({count, number}): {members}{more, plural, =0 {} other { and # more}}",
  "select.lobby.mode": "Change the mode",
  "select.lobby.theme": "Pick a theme",
  "select.lobby.rounds": "How many rounds?",
  "select.lobby.seats": "How many players?",
  "select.puzzles": "{count, plural, one {# puzzle} other {# puzzles}}",
  "select.rounds": "{count, plural, one {# round} other {# rounds}}",
  "select.endless": "Until you stop",
  "select.seats": "{count, plural, one {# player} other {# players}}",
  "ending.bestSolve":
    "✨ Best moment: {name} solved it with {hidden} of {letters} letters still hidden.",
  "ending.bestLetter": "✨ Best moment: {name} won {amount} with the letter {letter}.",
  "ending.ranks": "📈 {mode} leaderboard: {players}",
  "ending.rank": "{name} **#{rank}**",
  "ending.moreRanks": "… Find yours with `/wof stats`.",
  "crowd.nearMiss": "So close! You’re one letter off.",
  "crowd.freeNearMiss": "So close! You’re one letter off, and that try was free.",
  "crowd.triesLeft":
    "{left, plural, =0 {You have no tries left for this puzzle} one {You have # try left} other {You have # tries left}}.",
  "crowd.rank":
    "You’re **#{inPuzzle}** to solve it, and **#{inGame}** of {players} in the game so far.",
  "together.pick":
    "You spun **{amount}**! Call any letter. A consonant earns that for each time it appears.",
  "about.wof.start.category": "Play only this category of the pack, such as food or films",
  "unranked.oneMoved":
    "This game won't count on the leaderboard, since only one person got to play.",
  "together.called":
    "That’s your go! See how it went on the board. You can spin again once someone else has played, and solve at any time.",
  "quit.notInCharge":
    "Only whoever started this game, or a moderator, can end it. You’re welcome to play, or just watch.",
  "ending.quicker": "A tie goes to the quicker player.",
} as const;
