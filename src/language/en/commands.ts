/** The descriptions of the players' commands, of 100 characters at most, and the help. */
export const commands = {
  "about.wof": "Play Wheel of Fortune",
  "about.wof.start": "Start a game in this channel",
  "about.wof.start.mode": "Which game (default: classic)",
  "about.wof.start.player2": "A member to take the second seat",
  "about.wof.start.player3": "A member to take the third seat",
  "about.wof.start.seats": "How many play (default: 3, or 2 in blitz)",
  "about.wof.start.computers": "How many seats computers take",
  "about.wof.start.level": "How well computers play (default: normal)",
  "about.wof.start.rounds": "End the game after this many rounds",
  "about.wof.start.puzzles": "The puzzle pack (default: the server's)",
  "about.wof.start.wheel": "The wheel to spin",
  "about.wof.start.teams": "Play in this many teams, of up to 25 members each",
  "about.wof.host": "Host a game with puzzles that you type",
  "about.wof.join": "Take a seat in this channel's lobby or game",
  "about.wof.skip": "Show the answer and deal the next puzzle (hosts and moderators)",
  "about.wof.leave": "Give up your seat, and let the others play on",
  "about.wof.board": "Post the board again",
  "about.wof.help": "How to play each mode",
  "about.wof.stop": "End this channel's game (hosts and moderators)",
  "about.wof.kick": "Remove a player from this channel's game (for hosts and moderators)",
  "about.wof.kick.member": "Who to remove. They cannot rejoin this game",
  "about.wof.daily": "Play today's puzzle in private",
  "about.wof.forget": "Delete what the bot keeps about you in this server",
  "about.letter": "Call a letter after your spin",
  "about.letter.letter": "One consonant (in Solo, any letter)",
  "about.menu": "Make your move by its menu number",
  "about.menu.option": "0 quit, 1 solve, 2 spin, 3 buy a vowel",
  "about.quit": "Menu 0: end the game for everyone, or leave one that you cannot end",
  "about.solve": "Menu 1: solve the puzzle",
  "about.solve.answer": "The whole phrase",
  "about.spin": "Menu 2: spin the wheel, then call a letter",
  "about.vowel": "Menu 3: buy a vowel",
  "about.vowel.letter": "One vowel",

  // Each is one message, of 2,000 characters at most. Commands and options keep their names.
  "help.playing": `## Wheel of Fortune
Reveal the hidden phrase a letter at a time, then solve it. Begin with \`/wof start\`; add \`computers:2\` to play right away.
### On your turn
Use the board's buttons, \`/menu\`, or these:
**0** \`/quit\` ends the game. \`/wof leave\` only gives up your seat.
**1** \`/solve\` names the whole phrase.
**2** \`/spin\`, then \`/letter\`, wins the wedge for each time your consonant appears.
**3** \`/vowel\` buys a vowel.
A miss, BANKRUPT or LOSE\\_TURN passes the turn.
### Modes
Choose one with the \`mode\` option. Computers can fill seats, at the \`level\` easy, normal or hard.
**Classic** (2 to 8 seats): vowels cost $50, and only the solver keeps their round money.
**Word Blitz** (2 seats): wedges are $1 to $20. Your turn money is banked whenever the turn passes (BANKRUPT wipes it first), vowels cost $25, and solving earns $5 for each unfinished word.
**Solo**: call any letter, vowels too. A miss, a wrong solve or BANKRUPT costs one of your 5 tokens. You score points x tokens left.
**Show** (2 to 8 seats): buzz in on two toss-ups, play three rounds with $250 vowels, and the leader plays the bonus round.
**Daily** (\`/wof daily\`): one private Solo puzzle a day, the same for the whole server. Solving adds 500 points for each letter still hidden. Once begun, it stays open until 15 minutes past midnight.`,
  "help.together": `### The Fair
Three rounds of Classic with $100 vowels, and five more wedges:
**EXTRA\\_TURN**: a spare turn (hold up to 2), spent by itself on a miss or LOSE\\_TURN.
**DOUBLE**: a hit doubles your round money.
**STEAL**: a hit takes half the richest rival's round money.
**FREE\\_VOWEL**: call a vowel at no cost or risk.
**JACKPOT**: a hit wins the pot: $1,000, and all that BANKRUPT has taken.
### Game night
**Crowd** (\`mode:crowd\`): everyone answers in private, three tries a round, as the letters appear. Earlier pays more.
**Teams** (\`teams:2\` to 4): members take turns to spin, and any of them may solve. \`/wof join\` at any time. Newcomers play from the next round. A wrong answer out of turn bars only you, for that round.
**Hosting** (\`/wof host\`): type your own secret puzzles. \`/wof skip\` deals the next.
Late? In Classic and the Fair, \`/wof join\` seats you from the next round.
### More
\`/wof board\` brings the board back. \`/wof stop\` lets a host or a moderator end a game. \`/wof kick\` removes one player.
\`/wof leaderboard\` and \`/wof stats\` count Solo, the daily, and games in which two or more people moved, unless hosted or on an unusual wheel. A win needs a score above 0, and Solo a pack of 50 or more.
\`/wof forget\` deletes what the bot keeps about you here. Admins manage puzzles and the language with \`/wof-admin\`.`,
  "help.privacy": `## Privacy
I cannot read your chat. I see only the commands, buttons and files that you use with me.
For each server I keep your Discord id and display name with your games, standings and daily puzzle, and the puzzles that you type as a host. None of it is shown in another server, and your guesses are never stored.
\`/wof forget\` deletes what I keep about you here. If you have left a server, ask whoever runs this bot to delete you. Removing me from a server deletes all of its data.`,
  "help.policy": "Full privacy policy: {link}",

  "forget.ask":
    "Shall I forget you in this server? This deletes your standings, streak and daily puzzle, and any puzzles that you typed or files that you have not saved yet. You leave every game here, and **any game that you host will end**. This cannot be undone.",
  // Two buttons.
  "forget.confirm": "Forget me",
  "forget.cancel": "Cancel",
  "forget.kept": "Okay, nothing was deleted.",
} as const;
