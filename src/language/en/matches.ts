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
  "modal.solve.placeholder": "Case, accents and punctuation do not matter",
  // For a puzzle in an alphabet with accented letters of its own, such as Polish.
  "modal.solve.placeholderExact": "Case and punctuation do not matter",
  "modal.host.title": "Host a game",
  "modal.host.label": "Your puzzles",
  "modal.host.description":
    "Up to {most} lines of category:phrase. They are played in this order, and stay secret.",
  "modal.host.placeholder": "Food:Warm apple pie\nPlace:The top of the hill",

  // Eight playful names for computer players, each marked as one, of 11 characters at most.
  "computer.names":
    "Chip (CPU), Dot (CPU), Pixel (CPU), Byte (CPU), Gizmo (CPU), Cog (CPU), Spark (CPU), Bolt (CPU)",

  "reply.done": "Done.",
  "reply.late": "Done. Sorry for the wait!",
  "reply.tooLateToOpen": "That took me too long to open. Please try again.",

  "board.asItStands": "Here is the game as it stands.",
  "board.continued": "Continued below.",
  "board.deadline": "Time runs out <t:{at}:R>.",
  "board.firstLetter": "The first letter turns <t:{at}:R>.",
  "board.hostedBy": "Hosted by {host}",
  // Names a player whom the picture shows by number.
  "board.seatNumber": "**{number}** is {name}",
  // `players` are mentions of members.
  "called.seated": "{players}, you have been given a seat.",
  "called.rematch": "{players}, it is a rematch!",

  "unranked.hosted": "Not ranked: hosted games never are.",
  "unranked.wheel": "Not ranked: this wheel is neither the mode's own nor the server's default.",
  "unranked.smallPack": "Unranked: Solo needs a pack of {least} puzzles or more.",
  "unranked.alone": "Not ranked: that takes at least two people playing.",
  "unranked.result": "This game is not counted in the standings.",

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
  "lobby.expired": "The game did not begin in time, so its lobby has closed.",
  "lobby.deserted": "Everyone left, so the lobby has closed.",
  "lobby.stopped": "A moderator stopped the game.",
  "lobby.startAnother": "Start another with `/wof start`.",
  "lobby.alreadyBegun":
    "This game has already begun. `/wof board` shows it, and `/wof join` asks for a place.",
  "lobby.alreadySeated": "You already have a seat. The game begins when the rest are filled.",
  "lobby.alreadyOnTeam": "You are already on a team. To change, press another team's button.",
  "lobby.notSeated": "You do not have a seat in this lobby. Press Join to take one.",
  "lobby.notLeader":
    "Only the first person in the lobby, its host or a moderator can do that. You can Join or Leave.",
  "lobby.tooFewPlayers": "This game needs another player. Wait for one, or press Add computer.",
  "lobby.tooFewTeams": "Two teams need a member each. Wait for someone to press Join.",
  "lobby.needsPerson": "The last seat is for a person. Wait for someone to press Join.",
  "lobby.teamFull": "That team is full, with {most} members. Join another.",
  "lobby.teamsFull": "Every team is full, with {most} members. Join when someone leaves.",

  "start.bot": "Bots cannot take a seat. To play against the computer, use `computers`.",
  "start.stranger": "Only members of this server can take a seat. Name someone who is here.",
  "start.seatedTwice":
    "Nobody can take two seats. You are seated already, so name only other members.",
  "start.exactSeats":
    "{mode} has {most, plural, one {# seat} other {# seats}}. Change `seats`, or leave it out.",
  "start.seatRange": "{mode} has {fewest} to {most} seats. Change `seats`, or leave it out.",
  "start.tooManyPlayers":
    "That makes {players} players, counting you, but this {mode} game has {seats, plural, one {# seat} other {# seats}}. Ask for fewer members or computers.",
  "start.raiseSeats":
    "That makes {players} players, counting you, but this {mode} game has {seats, plural, one {# seat} other {# seats}}. Ask for fewer members or computers, or raise `seats`.",
  "start.noSeats":
    "{mode} has no seats, since anyone may answer. Leave out `seats`, `computers`, `player2` and `player3`.",
  "start.noTeams": "{mode} is not played in teams. Leave out `teams`, or choose another `mode`.",
  "start.seatsAndTeams": "In a team game, each team is a seat. Leave out `seats`.",
  "start.tooManyComputers":
    "A computer takes a whole team, and one team is for people. Set `computers` to {most} at most, or raise `teams`.",
  "start.fixedRounds": "{mode} is always one puzzle. Leave out `rounds`.",
  "start.wheel": "{mode} leaves out every wedge that this wheel has. Choose another wheel.",
  "start.packTooSmall":
    "This game needs {needed, plural, one {# puzzle} other {# puzzles}}, and that pack has only {count}. Choose a larger pack, or fewer `rounds`.",

  "busy.seated":
    "This channel already has a game. You are in it: `/wof board` shows it, and `/wof leave` takes you out.",
  "busy.hosting":
    "This channel already has a game. You are its host: `/wof board` shows it, and `/wof stop` ends it.",
  "busy.lobby": "This channel already has a game. It is still open: take a seat with `/wof join`.",
  "busy.joinable":
    "This channel already has a game. Take part with `/wof join`, or start yours in another channel or a thread.",
  "busy.crowd": "This channel already has a game. Anyone may play: answer with `/solve`.",
  "busy.elsewhere":
    "This channel already has a game. Start yours in another channel or a thread, or try `/wof daily`.",
  "busy.idle":
    "This channel already has a game. If its one player stays idle, you can start yours <t:{at}:R>.",

  "host.cannotPlay":
    "You wrote these puzzles, so you cannot play. `/wof skip` deals the next, and `/wof stop` ends the game.",
  "host.tooFew":
    "{mode} needs at least {needed} puzzles, and you typed {count}. Add more, or host another `mode`.",
  "host.onePuzzle": "{mode} is always one puzzle. Keep one line, or host another `mode`.",
  "host.line": "**Line {line}:** {problem}",
  "host.obscene":
    "**{puzzle}** has a word that I won’t post for you. Change it, or ask a moderator to host.",
  "host.kept": "Nothing has been shown, and what you typed is kept.",
  "host.notKept":
    "I cannot reach my storage just now. If no game opens, copy your puzzles from here and use `/wof host` again.",

  "match.repeated": "That has been done already.",
  "match.noGame":
    "There is no game in this channel. Start one with `/wof start`. For the daily puzzle, use its buttons.",
  "match.gameGone":
    "That game is over. Start another with `/wof start`, or find a newer one with `/wof board`.",
  "match.stale":
    "The game has moved on since that board. Use the newest one, or get it with `/wof board`.",
  "match.notBegun":
    "The game has not begun. Use the lobby's buttons to join, leave, begin or cancel.",
  "match.cannotStop":
    "Stopping a game takes **Manage Messages** or **Manage Server**, or being its host. Players can use `/quit` or `/wof leave`.",
  "match.cannotSkip":
    "Skipping a puzzle takes **Manage Messages** or **Manage Server**, or being the game's host.",
  "match.justDealt":
    "A new puzzle has only just been dealt, so I kept it. To skip that one too, use `/wof skip` again.",
  "match.cleared": "A moderator cleared this channel's game. Start another with `/wof start`.",
  "kick.notAllowed":
    "Only the game’s host, or someone with **Manage Messages** or **Manage Server**, can remove a player.",
  "kick.self": "That’s you! To leave the game, use `/wof leave`.",
  "kick.host": "That’s the host. To end their game, use `/wof stop`.",
  "kick.notInLobby": "They are not in this lobby, so there is nobody to remove.",
  "kick.banned": "You were removed from this game. You can join the next one.",
  "match.menu": "Choose 0 to quit, 1 to solve, 2 to spin or 3 to buy a vowel.",
  // Two whole sentences: the rule that refused a move, and what to do instead.
  "match.advised": "{reason} {advice}",
  "advice.join": "Use `/wof join` to take part.",
  "advice.nextGame": "Join the next one, or try `/wof daily` meanwhile.",
  "advice.leave": "To give up your seat, use `/wof leave`.",
  "advice.goOn": "Use the buttons on the board to go on, or `/quit` to finish.",
  "advice.letter": "Pick one on the board, or use `/letter`.",
  "advice.spin": "Use `/spin`.",
  "advice.spinOrBuy": "Use `/spin`, or `/vowel` to buy a vowel.",
  "advice.buying": "You are buying a vowel: pick one, or use `/vowel`.",

  "crowd.right": "That is right! You earn **{amount}** when the round ends. Keep it to yourself.",
  "crowd.wrong": "That’s not it.",

  "quit.giveUp": "Give up on this puzzle? That counts as a loss.",
  "quit.endOrLeave": "End the game for everyone, or just leave and let the others play on?",
  "quit.endEitherWay": "End the game? Leaving ends it too, since too few people would be left.",
  "quit.endOnly": "End the game for everyone?",
  "quit.leaveOnly": "Leave this game? You cannot end it for the others.",
  "quit.stayed": "The game goes on. Back to the board!",

  "forget.done": "Done. Your standings, daily puzzle and seats in this server have been deleted.",
  "called.starting": "{players}, the game is about to start!",
  "lobby.tooManyWaiting":
    "That leaves room for only {seats}, and {players} have joined. Pick something bigger.",
  "lobby.full": "This game is full. You can join the next one.",
  "pause.notAllowed": "Only the host or a moderator can pause or resume a game.",
  "pause.already": "The game is already paused.",
  "pause.notPaused": "The game isn’t paused. Play on!",
  "pause.isPaused":
    "The game is paused. You can play once the host or a moderator presses **Resume**.",
} as const;
