/**
 * What happened in a game, whose move it is, and why a move was refused. {name} is a player, of
 * any gender, and {seat} a player or a team. {amount} and {price} come with their "$" or "points".
 */
export const narration = {
  // For a name with nothing to show, and for someone who asked to be forgotten.
  "name.blank": "Player",
  "name.forgotten": "A former player",

  "told.welcome":
    "Welcome to Wheel of Fortune! Solve the puzzle before your {tokens, plural, one {# token runs} other {# tokens run}} out.",
  "told.welcomeToShow": "Welcome to the show!",
  "told.round": "Round {round} begins.",
  "told.tossUp": "Fingers on buzzers! This toss-up is worth {amount}.",
  "told.tieBreak": "It's a tie at the top! A toss-up decides who plays the bonus round.",
  "told.bonus": "It's the bonus round, for a mystery prize! You get {letters} for free.",

  "told.spun": "{name} spun {wedge}.",
  "told.spunAndLost": "{name} spun {wedge} and lost {amount}.",
  "told.called":
    "{name} called {letter}. {count, plural, =0 {No {letter}'s!} one {There's one!} other {There are #!}}",
  "told.calledFor":
    "{name} called {letter}. {count, plural, one {There's one} other {There are #}}, worth {amount}!",
  "told.calledAgain": "{name} called {letter}, but we've had that one already.",
  "told.calledVowel": "{name} called {letter}, but that's a vowel! Vowels cost {price}.",
  "told.bought":
    "{name} bought {letter} for {price}. {count, plural, =0 {No {letter}'s!} one {There's one!} other {There are #!}}",
  "told.boughtAgain": "{name} bought {letter} for {price}, but we've had that one already.",
  "told.noConsonantsHidden": "{name} spun, but there are no consonants left to find.",
  "told.noVowelsHidden": "{name} asked for a vowel, but there are none left to find.",
  "told.cannotAffordVowel": "{name} asked for a vowel, but doesn't have the {price}.",
  "told.notAConsonant": "{name} didn't call a consonant.",
  "told.notAVowel": "{name} didn't pick a vowel.",

  "told.doubled": "Double money! That's another {amount}.",
  "told.nothingToDouble": "There was nothing to double.",
  "told.stole": "That steals {amount} from {seat}!",
  "told.nothingToSteal": "There was nothing to steal.",
  "told.jackpot": "That wins the {amount} pot!",
  "told.spareTurnWon": "{seat} now has {held, plural, one {# spare turn} other {# spare turns}}.",
  "told.spareTurnSpent": "{seat} uses a spare turn and goes again.",
  "told.noFreeVowel": "But there are no vowels left to find, so go again!",
  "told.spunOut": "That's too many spins without a letter!",

  "told.solved": "{name} solved it!",
  "told.solvedAndWon": "{name} solved it and won {amount}!",
  "told.solvedForTeam": "{name} solved it and won {amount} for {team}!",
  "told.solvedForNothing": "{name} solved it, but had no money to keep.",
  "told.hiddenBonus":
    "{positions, plural, one {# letter was} other {# letters were}} still hidden, for a bonus of {amount}!",
  "told.wrongSolve": "{name} tried to solve, but that's not it.",
  "told.teammateMissed": "{name} guessed wrong, but the team keeps its turn.",
  "told.banked": "{amount} goes to {name}'s balance.",
  "told.tokenLost": "That costs a token. {left, plural, =0 {None} other {#}} left!",
  "told.turnPassed": "The turn passes.",

  "told.joined": "{name} joins from the next round.",
  "told.joinedTeam": "{name} joins {team} from the next round.",
  "told.tookOver": "{name} takes over the turn.",
  "told.timedOut": "{name} ran out of time.",
  "told.idledOut": "{name} ran out of time and left the game.",
  "told.left": "{name} left the game.",
  "told.kicked": "{name} was removed from the game.",
  "told.keptOut": "Someone was blocked from joining this game.",
  "told.teamOut": "Everyone on {team} has left, so the team is out.",
  "told.quit": "{name} quit.",

  "told.buzzed": "{name} buzzed!",
  "told.lockedOut": "{seat} is out of this toss-up.",
  "told.picked": "{name} picked {letter}.",
  "told.picksRevealed":
    "{count, plural, =0 {Ouch, those picks reveal nothing} one {Those picks reveal # letter} other {Those picks reveal # letters}}!",
  "told.unsolved": "Nobody solved it.",
  "told.bonusLost": "Time's up! The prize was {amount}.",
  "told.solvers": "{count, plural, one {# player} other {# players}} solved it.",
  "told.skipped": "We're skipping this one, so nobody scores.",
  "told.answer": "The answer was {phrase}.",
  // For a phrase that ends in its own ".", "!" or "?".
  "told.answerWithStop": "The answer was {phrase}",
  "told.credited": "Thanks to {name} for the puzzle!",

  "told.calledOff": "The game was called off.",
  "told.packEmpty": "No more puzzles exist in the puzzle bank.",
  "told.packLost":
    "This game's puzzles are gone, so we have to stop here. It won't count on the leaderboard.",
  "told.deserted": "There aren't enough players left to go on.",
  "told.idle": "Nobody has played for a while, so the game has ended.",
  "told.stopped": "The game was stopped.",
  "told.replaced":
    "Someone started a new game here, so this one has ended. It won't count on the leaderboard.",
  "told.unreachable":
    "I couldn't show the board, so the game has ended. It won't count on the leaderboard.",

  "prompt.move": "{name}, your move.",
  "prompt.solve": "{name}, your move. Time to solve!",
  "prompt.consonant": "{name}, call a consonant.",
  "prompt.letter": "{name}, call any letter.",
  "prompt.freeVowel": "{name}, call a vowel. It's free!",
  "prompt.vowel": "{name}, pick a vowel for {price}.",
  "prompt.answer": "{name}, what's the answer?",
  "prompt.pickConsonants":
    "{name}, pick {count, plural, =3 {3 consonants} one {# more consonant} other {# more consonants}}.",
  "prompt.pickVowel": "{name}, pick a vowel.",
  "prompt.bonus": "{name}, solve it! Try as often as you like.",
  "prompt.thinking": "{name} is thinking…",
  "prompt.buzz": "Know it? Buzz!",
  "prompt.crowd":
    "Know it? Solve! You get {tries, plural, one {# try} other {# tries}}, and nobody sees your answers.",
  "prompt.crowdClosing": "Last chance! The round is about to end.",
  "prompt.playAgain": "Play again?",
  "prompt.next": "The next puzzle is coming up.",

  "outcome.over": "The game is over.",
  // {sum} is such as "1,500 x 3 = 4,500".
  "outcome.won": "You win! Your score is points x tokens: {sum}.",
  "outcome.lost": "You lose this time. Your score is points x tokens: {sum}.",
  "outcome.winner": "{seat} wins with {amount}!",
  "outcome.tie": "It's a tie between {seats}, with {amount} each.",
  "outcome.largeTie":
    "It's a tie between {count, plural, one {# player} other {# players}}, with {amount} each.",
  "outcome.leaderQuit":
    "{name} was ahead with {amount} but quit mid-round, so nobody gets the win.",
  "outcome.noWinForQuitter": "{name} quit mid-round, and misses out on the win.",

  "rule.notSeated": "You're not in this game.",
  "rule.notYourTurn": "It's not your turn.",
  "rule.waitFor": "It's not your turn. Wait for {seat} to finish.",
  "rule.teammatesTurn": "{name} is playing for your team right now. You can still solve!",
  "rule.gameOver": "This game is over.",
  "rule.betweenRounds": "The round is over.",
  "rule.letterOwed": "You've spun, so call a letter first.",
  "rule.vowelOwed": "You spun Free Vowel, so call a vowel.",
  "rule.spinFirst": "Spin first, then call a letter.",
  "rule.oneLetter": "Just one letter, please.",
  // {first} and {last} are the ends of the puzzle's alphabet.
  "rule.foreignLetter": "That letter isn't in this game. Pick one from {first} to {last}.",
  "rule.notALetter": "That's not a letter. Pick one from {first} to {last}.",
  "rule.emptySolve": "Type your answer first.",
  "rule.alreadyCalled": "We've had that letter already. Pick another.",
  "rule.nothingHidden": "Every letter is showing. Solve the puzzle!",
  "rule.noVowelsSold": "No need to buy vowels here! Spin, then call any letter.",
  "rule.buzzFirst": "This is a toss-up: buzz first, then answer.",
  "rule.alreadyBuzzed": "Someone buzzed first! If they get it wrong, you can buzz.",
  "rule.lockedOut": "You're out of this toss-up. Wait for the next puzzle.",
  "rule.pickFirst": "Pick your three consonants and a vowel first.",
  "rule.enoughOfThatKind": "You have enough of those! It's three consonants and one vowel.",
  "rule.solveOnly": "All that's left to do is solve!",
  "rule.alreadySolved": "You've already got this one! Wait for the next puzzle.",
  "rule.noTriesLeft": "You're out of tries. Better luck on the next puzzle!",
  "rule.alreadySeated": "You're already in this game.",
  "rule.noLateSeats": "Sorry, this game can't be joined once it's started. Catch the next one!",
  "rule.lastRound": "Sorry, this is the last round. Catch the next game!",
  "rule.gameFull": "Sorry, this game is full. Catch the next one!",
  "rule.teamIsOut": "Your team is out of this game. Join the next one.",
  "rule.playsNextRound": "You're in from the next round. Hang on until then!",
  "rule.alreadyGuessed":
    "You've had your guess for this round. You can answer again on your own turn.",
  "rule.kicked": "You were removed from this game. You can join the next one.",
  "rule.alreadyKicked": "They've already been removed from this game.",
  "rule.mustWait":
    "You've just had a go! Spin again once someone else has played, or <t:{at}:R>. You can solve at any time.",
  "rule.noNeedToJoin": "No need to join this one. Just play!",
  "rule.ownPuzzle": "This is your own puzzle, so sit back and watch! You can play the next one.",
  "rule.ownPuzzleInTeams":
    "One of your puzzles came up in this game, so you can't join a team. Catch the next game!",
  "rule.notNow": "You can't do that right now. Try one of the buttons on the board.",
  "wedgeName.BANKRUPT": "Bankrupt",
  "wedgeName.LOSE_TURN": "Lose a Turn",
  "wedgeName.EXTRA_TURN": "Extra Turn",
  "wedgeName.DOUBLE": "Double",
  "wedgeName.STEAL": "Steal",
  "wedgeName.FREE_VOWEL": "Free Vowel",
  "wedgeName.JACKPOT": "Jackpot",
  "wedgeRule.EXTRA_TURN": "A spare turn saves you from your next miss.",
  "wedgeRule.DOUBLE": "Find a consonant, and your round money doubles!",
  "wedgeRule.STEAL": "Find a consonant, and you take half of your richest rival's round money!",
  "wedgeRule.FREE_VOWEL": "A vowel costs you nothing, and a miss keeps your turn!",
  "wedgeRule.JACKPOT": "Find a consonant, and the pot is yours!",
  "told.welcomeToTogether": "One puzzle for the whole channel! Drop in whenever you like.",
  "told.nextPuzzle": "Here's the next puzzle!",
  "prompt.together": "Anyone can play: spin for a letter, or solve it!",
} as const;
