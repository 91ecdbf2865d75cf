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
    "For 2 to 8 players. Spin and call a consonant, buy a vowel for $50, or solve. You keep going until you miss. Only the solver keeps what they won that round, and Bankrupt wipes it out.\nPrefer typing? Use `/spin`, `/letter`, `/vowel`, `/solve` and `/quit`. Late to the party? `/wof join` gets you into the next round.",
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
    "Only the players can change how the board looks. Join the game, or start your own with `/wof play`.",
} as const;
