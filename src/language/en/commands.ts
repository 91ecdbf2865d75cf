/** The descriptions of the players' commands, of 100 characters at most, and the help. */
export const commands = {
  "about.wof": "Play Wheel of Fortune",
  "about.wof.start": "Start a game in this channel",
  "about.wof.start.mode": "Which game to play (default: classic)",
  "about.wof.start.player2": "Someone to play with",
  "about.wof.start.player3": "Someone else to play with",
  "about.wof.start.seats": "How many players (default: 3, or 2 in blitz)",
  "about.wof.start.computers": "How many computer players to add",
  "about.wof.start.level": "How well computers play (default: normal)",
  "about.wof.start.rounds": "End the game after this many rounds",
  "about.wof.start.puzzles": "The puzzle pack (default: the server's)",
  "about.wof.start.wheel": "The wheel to spin",
  "about.wof.start.teams": "Play in this many teams, of up to 25 members each",
  "about.wof.host": "Host a game with puzzles that you type",
  "about.wof.join": "Join this channel's game",
  "about.wof.skip": "Show the answer and move on to the next puzzle (hosts and moderators)",
  "about.wof.leave": "Leave the game, and let the others play on",
  "about.wof.board": "Post the board again",
  "about.wof.help": "How to play each mode",
  "about.wof.stop": "End this channel's game (hosts and moderators)",
  "about.wof.kick": "Remove a player from this channel's game (for hosts and moderators)",
  "about.wof.kick.member": "Who to remove. They cannot rejoin this game",
  "about.wof.daily": "Play today's puzzle in private",
  "about.wof.forget": "Delete what the bot keeps about you here",
  "about.letter": "Call a letter after your spin",
  "about.letter.letter": "One consonant (in Solo, any letter)",
  "about.menu": "Make your move by its menu number",
  "about.menu.option": "0 quit, 1 solve, 2 spin, 3 buy a vowel",
  "about.quit": "Menu 0: end the game, or leave it if it isn't yours to end",
  "about.solve": "Menu 1: solve the puzzle",
  "about.solve.answer": "The whole phrase",
  "about.spin": "Menu 2: spin the wheel, then call a letter",
  "about.vowel": "Menu 3: buy a vowel",
  "about.vowel.letter": "One vowel",

  // Each is one message, of 2,000 characters at most. Commands and options keep their names.
  "help.privacy":
    "## Privacy\nI can't read your chat. I see only the commands, buttons and files that you use with me.\nFor each server or DM, I keep your Discord id and display name with your games, standings, titles, sign-ups and daily puzzle, and the puzzles that you host or suggest. None of it is shown in another server, and your guesses are never stored. Anyone with a channel's screen link can see its board and its players' names.\n`/wof forget` deletes what I keep about you here. If you have left a server, ask whoever runs this bot to delete you. Removing me from a server deletes all of its data, and a DM's goes after a year without play. Backups usually keep deleted data for one more week.",
  "help.policy": "Full privacy policy: {link}",

  "forget.ask":
    "Shall I forget you here? This deletes your standings, streak and daily puzzle, and any puzzles that you typed or files that you have not saved yet. You leave every game here, and **any game that you host will end**. This cannot be undone.",
  // Two buttons.
  "forget.confirm": "Forget me",
  "forget.cancel": "Cancel",
  "forget.kept": "Okay, nothing was deleted.",
} as const;
