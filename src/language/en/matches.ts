/** Lobbies, controls and all else about a channel's game. `<t:{at}:R>` reads "in 2 minutes". */
export const matches = {
  // Buttons. Keep them short enough for a phone, and keep the menu's numbers.
  "button.quit": "0 Quit",
  "button.solve": "1 Solve",
  "button.spin": "2 Spin",
  "button.buyVowel": "3 Buy vowel",
  "button.back": "Back",
  "button.buzz": "Buzz",
  "button.playAgain": "Play again",
  "button.nextPuzzle": "Next puzzle",
  "button.rematch": "Rematch",
  "button.end": "End the game",
  "button.justLeave": "Just leave",
  "button.goBack": "Go back",
  "button.join": "Join",
  "button.joinTeam": "Join {team}",
  "button.leave": "Leave",
  "button.addComputer": "Add computer",
  "button.begin": "Begin",
  "button.cancel": "Cancel",
  "button.editPuzzles": "Edit the puzzles",
  "select.letters": "Call a letter: {first} to {last}",

  // A modal's title and label hold 45 characters, and its description and placeholder 100.
  "modal.solve.title": "Solve the puzzle",
  "modal.solve.label": "Your answer",
  "modal.solve.placeholder": "Capitals, accents and punctuation don't matter",
  // For a puzzle in an alphabet with accented letters of its own, such as Polish.
  "modal.solve.placeholderExact": "Capitals and punctuation don't matter",
  "modal.host.title": "Host a game",
  "modal.host.label": "Your puzzles",
  "modal.host.description":
    "Up to {most} lines of category:phrase, or just a phrase. I keep them secret and play them in order.",
  "modal.host.placeholder": "Food:Warm apple pie\nThe top of the hill",

  // Eight playful names for computer players, each marked as one, of 11 characters at most.
  "computer.names":
    "Chip (CPU), Dot (CPU), Pixel (CPU), Byte (CPU), Gizmo (CPU), Cog (CPU), Spark (CPU), Bolt (CPU)",

  "reply.done": "Done.",
  "reply.late": "Done. Sorry for the wait!",
  "reply.tooLateToOpen": "Sorry, I was too slow to open that. Please try again.",

  "board.asItStands": "Here's the game so far.",
  "board.continued": "Continued below.",
  "board.deadline": "Time runs out <t:{at}:R>.",
  "board.firstLetter": "The first letter appears <t:{at}:R>.",
  "board.hostedBy": "Hosted by {host}",
  // Names a player whom the picture shows by number.
  "board.seatNumber": "**{number}** is {name}",
  // `players` are mentions of members.
  "called.seated": "{players}, you're in this game!",
  "called.rematch": "{players}, it's a rematch!",

  "unranked.hosted": "Unranked: hosted game.",
  "unranked.wheel": "Unranked: custom wheel.",
  "unranked.smallPack": "Unranked: Solo needs a pack of {least} puzzles or more.",
  "unranked.alone": "Unranked: it takes two people to get on the leaderboard.",
  "unranked.result": "This game won't count on the leaderboard.",

  "lobby.opened": "{name} wants to play!",
  "lobby.hosting": "{name} is hosting a game!",
  "lobby.joined": "{name} joined.",
  "lobby.left": "{name} left.",
  "lobby.kicked": "{name} was removed from the game.",
  "lobby.heading":
    "**Wheel of Fortune: {mode}**{rounds, plural, =0 {} one {, # round} other {, # rounds}}, with the pack {pack}",
  "lobby.hiddenHeading":
    "**Wheel of Fortune: {mode}**{rounds, plural, =0 {} one {, # round} other {, # rounds}}, with a hidden pack",
  "lobby.hostedHeading":
    "**Wheel of Fortune: {mode}**, with {count, plural, one {# puzzle} other {# puzzles}} by {host}",
  "lobby.computer": "{name}, {level}",
  "lobby.openSeat": "open seat",
  "lobby.team": "**{team}** ({count, number}): {members}{more, plural, =0 {} other { and # more}}",
  "lobby.emptyTeam": "**{team}**: *nobody yet*",
  "lobby.seatsBegin":
    "The game begins when the seats are full, or when {leader} presses Begin. The lobby closes <t:{at}:R>.",
  "lobby.teamsBegin":
    "The game begins when {leader} presses Begin, and others can still join after that. The lobby closes <t:{at}:R>.",
  "lobby.cancelled": "The game was cancelled.",
  "lobby.expired": "Nobody began the game in time, so I've closed the lobby.",
  "lobby.deserted": "Everyone left, so I've closed the lobby.",
  "lobby.stopped": "The game was stopped.",
  "lobby.startAnother": "Start another with `/wof play`.",
  "lobby.alreadyBegun":
    "This game has already begun. See it with `/wof board`, or get in with `/wof join`.",
  "lobby.alreadySeated": "You're already in! We're just waiting for the others.",
  "lobby.alreadyOnTeam": "You're already on a team. To switch, press another team's button.",
  "lobby.notSeated": "You haven't joined yet. Press Join to play.",
  "lobby.notLeader":
    "Only the first player, the host or a moderator can do that. You can still Join or Leave.",
  "lobby.tooFewPlayers": "This game needs another player. Wait for one, or press Add computer.",
  "lobby.tooFewTeams": "We need players on at least two teams. Wait for someone to press Join.",
  "lobby.needsPerson": "A game needs at least one person! Wait for someone to press Join.",
  "lobby.teamFull": "That team is full, with {most} members. Join another.",
  "lobby.teamsFull": "Every team is full, with {most} members. Join when someone leaves.",

  "start.bot": "Bots can't play. To play against the computer, use `computers`.",
  "start.stranger": "Only members of this server can play. Pick someone who's here.",
  "start.seatedTwice":
    "Each player can only be in once. You're in already, so just pick the others.",
  "start.exactSeats":
    "{mode} has {most, plural, one {# seat} other {# seats}}. Change `seats`, or leave it out.",
  "start.seatRange": "{mode} has {fewest} to {most} seats. Change `seats`, or leave it out.",
  "start.tooManyPlayers":
    "That makes {players} players, counting you, but this {mode} game has {seats, plural, one {# seat} other {# seats}}. Ask for fewer members or computers.",
  "start.raiseSeats":
    "That makes {players} players, counting you, but this {mode} game has {seats, plural, one {# seat} other {# seats}}. Ask for fewer members or computers, or raise `seats`.",
  "start.noSeats":
    "Anyone can play {mode}, so there are no seats to fill. Leave out `seats`, `computers`, `player2` and `player3`.",
  "start.noTeams": "{mode} isn't played in teams. Leave out `teams`, or choose another `mode`.",
  "start.seatsAndTeams": "A team game doesn't need `seats`. Leave that out.",
  "start.tooManyComputers":
    "Each computer is a whole team, and people need one too. Set `computers` to {most} at most, or raise `teams`.",
  "start.fixedRounds": "{mode} is always one puzzle. Leave out `rounds`.",
  "start.wheel": "{mode} can't use any of this wheel's wedges. Choose another wheel.",
  "start.packTooSmall":
    "This game needs {needed, plural, one {# puzzle} other {# puzzles}}, and that pack has only {count}. Choose a larger pack, or fewer `rounds`.",

  "busy.seated":
    "This channel already has a game. You're in it! See it with `/wof board`, or drop out with `/wof leave`.",
  "busy.hosting":
    "This channel already has a game. You're hosting it! See it with `/wof board`, or end it with `/wof stop`.",
  "busy.lobby": "This channel already has a game. There's still time to get in with `/wof join`!",
  "busy.joinable":
    "This channel already has a game. Take part with `/wof join`, or start yours in another channel or a thread.",
  "busy.crowd": "This channel already has a game. Anyone can play, so have a go with `/solve`!",
  "busy.elsewhere":
    "This channel already has a game. Start yours in another channel or a thread, or try `/wof daily`.",
  "busy.idle":
    "This channel already has a game. If its player doesn't come back, you can start yours <t:{at}:R>.",

  "host.cannotPlay":
    "These are your puzzles, so you can't play! `/wof skip` moves to the next one, and `/wof stop` ends the game.",
  "host.tooFew":
    "{mode} needs at least {needed} puzzles, and you typed {count}. Add more, or host another `mode`.",
  "host.onePuzzle": "{mode} is always one puzzle. Keep one line, or host another `mode`.",
  "host.line": "**Line {line}:** {problem}",
  "host.obscene":
    "**{puzzle}** has a word that I won’t post for you. Change it, or ask a moderator to host.",
  "host.kept": "Nobody has seen your puzzles, and I've kept what you typed.",
  "host.notKept":
    "I can't save anything right now. If no game opens, copy your puzzles from here and use `/wof host` again.",

  "match.repeated": "That's already done.",
  "match.noGame":
    "There's no game in this channel. Start one with `/wof play`! For the daily puzzle, use its buttons.",
  "match.gameGone":
    "That game is over. Start another with `/wof play`, or find a newer one with `/wof board`.",
  "match.stale":
    "The game has moved on since that board. Use the newest one, or get it with `/wof board`.",
  "match.notBegun":
    "The game hasn't begun yet. Use the lobby's buttons to join, leave, begin or cancel.",
  "match.cannotStop":
    "Only the host, or someone with **Manage Messages** or **Manage Server**, can stop a game. Players can use `/quit` or `/wof leave`.",
  "match.cannotSkip":
    "Only the host, or someone with **Manage Messages** or **Manage Server**, can skip a puzzle.",
  "match.justDealt":
    "A new puzzle has only just come up, so I kept it. To skip that one too, use `/wof skip` again.",
  "match.cleared": "A moderator cleared this channel's game. Start another with `/wof start`.",
  "kick.notAllowed":
    "Only the game’s host, or someone with **Manage Messages** or **Manage Server**, can remove a player.",
  "kick.self": "That’s you! To leave the game, use `/wof leave`.",
  "kick.host": "That’s the host. To end their game, use `/wof stop`.",
  "kick.banned": "You were removed from this game. You can join the next one.",
  "match.menu": "Choose 0 to quit, 1 to solve, 2 to spin or 3 to buy a vowel.",
  // Two whole sentences: the rule that refused a move, and what to do instead.
  "match.advised": "{reason} {advice}",
  "advice.join": "Press Join, or use `/wof join`, to take part.",
  "advice.nextGame": "Join the next one, or try `/wof daily` meanwhile.",
  "advice.leave": "To drop out, use `/wof leave`.",
  "advice.goOn": "Use the buttons on the board to go on, or `/quit` to finish.",
  "advice.letter": "Pick one on the board, or use `/letter`.",
  "advice.spin": "Use `/spin`.",
  "advice.spinOrBuy": "Use `/spin`, or `/vowel` to buy a vowel.",
  "advice.buying": "You're buying a vowel. Pick one, or use `/vowel`.",

  "crowd.right": "That's right! You get **{amount}** when the round ends. Don't tell anyone!",
  "crowd.wrong": "That’s not it.",

  "quit.giveUp": "Give up on this puzzle? That counts as a loss.",
  "quit.endOrLeave": "End the game for everyone, or just leave and let the others play on?",
  "quit.endEitherWay": "End the game? There wouldn't be enough players without you.",
  "quit.endOnly": "End the game for everyone?",
  "quit.leaveOnly": "Leave this game? The others will play on.",
  "quit.stayed": "The game goes on. Back to the board!",

  "forget.done":
    "Done. I've deleted your standings and daily puzzle, and taken you out of every game here.",
  "called.starting": "{players}, the game is about to start!",
  "lobby.tooManyWaiting":
    "That leaves room for only {seats}, and {players} have joined. Pick something bigger.",
  "lobby.full": "This game is full. You can join the next one.",
  "pause.notAllowed": "Only the host or a moderator can pause or resume a game.",
  "pause.already": "The game is already paused.",
  "pause.notPaused": "The game isn’t paused. Play on!",
  "pause.isPaused":
    "The game is paused. You can play once the host or a moderator presses **Resume**.",
  "host.packLanguage":
    "That pack has its own language: {language}. Leave out `language`, which is for puzzles that you type.",
  "pause.inDm": "⏸️ **Paused.** Press Resume when you’re ready to play on.",
} as const;
