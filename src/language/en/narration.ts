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
  "told.tossUp": "A toss-up for {amount}.",
  "told.tieBreak": "The lead is tied, so a toss-up decides who plays the bonus.",
  "told.bonus": "The bonus round, for a hidden prize! {letters} are given.",

  "told.spun": "{name} spun {wedge}.",
  "told.spunAndLost": "{name} spun {wedge} and lost {amount}.",
  "told.called":
    "{name} called {letter}: {count, plural, =0 {there is none} one {there is #} other {there are #}}.",
  "told.calledFor":
    "{name} called {letter}: {count, plural, one {there is #} other {there are #}}, for {amount}.",
  "told.calledAgain": "{name} called {letter}: it was called before.",
  "told.calledVowel": "{name} called {letter}, but {letter} is a vowel: buy it for {price}.",
  "told.bought":
    "{name} bought {letter} for {price}: {count, plural, =0 {there is none} one {there is #} other {there are #}}.",
  "told.boughtAgain": "{name} bought {letter} for {price}: it was called before.",
  "told.noConsonantsHidden": "{name} spun with no consonants still hidden.",
  "told.noVowelsHidden": "{name} asked for a vowel with no vowels still hidden.",
  "told.cannotAffordVowel": "{name} asked for a vowel without the {price} it costs.",
  "told.notAConsonant": "{name} called something that is not a consonant.",
  "told.notAVowel": "{name} asked to buy something that is not a vowel.",

  "told.doubled": "That doubles the round money, adding {amount}!",
  "told.nothingToDouble": "There was nothing to double.",
  "told.stole": "That steals {amount} from {seat}!",
  "told.nothingToSteal": "There was nothing to steal.",
  "told.jackpot": "That wins the pot of {amount}!",
  "told.spareTurnWon": "{seat} holds {held, plural, one {# spare turn} other {# spare turns}}.",
  "told.spareTurnSpent": "{seat} spends a spare turn and moves again.",
  "told.noFreeVowel": "No vowel is still hidden.",
  "told.spunOut": "That is too many spins without a letter.",

  "told.solved": "{name} solved it!",
  "told.solvedAndWon": "{name} solved it and won {amount}!",
  "told.solvedForTeam": "{name} solved it and won {amount} for {team}!",
  "told.solvedForNothing": "{name} solved it, but there was nothing to bank.",
  "told.hiddenBonus":
    "{positions, plural, one {# position was} other {# positions were}} still hidden, which adds {amount}.",
  "told.wrongSolve": "{name} tried to solve, but that is not the answer.",
  "told.teammateMissed": "{name} guessed wrong, but the team keeps its turn.",
  "told.banked": "{amount} goes to {name}'s balance.",
  "told.tokenLost": "That costs a token: {left, plural, =0 {none} other {#}} left.",
  "told.turnPassed": "The turn passes.",

  "told.joined": "{name} joins from the next round.",
  "told.joinedTeam": "{name} joins {team} from the next round.",
  "told.tookOver": "{name} takes over the turn.",
  "told.timedOut": "{name} ran out of time.",
  "told.idledOut": "{name} ran out of time and left the game.",
  "told.left": "{name} left the game.",
  "told.kicked": "{name} was removed from the game.",
  "told.keptOut": "A member was blocked from joining this game.",
  "told.teamOut": "{team} has nobody left, and is out.",
  "told.quit": "{name} quit.",

  "told.buzzed": "{name} buzzed!",
  "told.lockedOut": "{seat} is out of this toss-up.",
  "told.picked": "{name} picked {letter}.",
  "told.picksRevealed":
    "The picks reveal {count, plural, =0 {nothing} one {# letter} other {# letters}}.",
  "told.unsolved": "Nobody solved it.",
  "told.bonusLost": "Time is up! The prize was {amount}.",
  "told.solvers": "{count, plural, one {# player} other {# players}} solved it.",
  "told.skipped": "The puzzle was skipped, and pays nobody.",
  "told.answer": "The answer was {phrase}.",
  // For a phrase that ends in its own ".", "!" or "?".
  "told.answerWithStop": "The answer was {phrase}",
  "told.credited": "Thanks to {name} for the puzzle!",

  "told.calledOff": "The game was called off.",
  "told.packEmpty": "No more puzzles exist in the puzzle bank.",
  "told.packLost": "This game's puzzles are no longer stored, so it has ended. Nobody is counted.",
  "told.deserted": "Too few players are left to go on.",
  "told.idle": "Nobody has played for a while, so the game has ended.",
  "told.stopped": "A moderator stopped the game.",
  "told.replaced":
    "Someone started a new game here, so this one has ended. It does not count in the standings.",
  "told.unreachable": "The board could not be shown, so the game has ended. Nobody is counted.",

  "prompt.move": "{name}, your move.",
  "prompt.solve": "{name}, your move: time to solve.",
  "prompt.consonant": "{name}, call a consonant.",
  "prompt.letter": "{name}, call any letter.",
  "prompt.freeVowel": "{name}, call a vowel at no cost.",
  "prompt.vowel": "{name}, pick a vowel for {price}.",
  "prompt.answer": "{name}, what is the answer?",
  "prompt.pickConsonants":
    "{name}, pick {count, plural, =3 {3 consonants} one {# more consonant} other {# more consonants}}.",
  "prompt.pickVowel": "{name}, pick a vowel.",
  "prompt.bonus": "{name}, solve it! Try as often as you like.",
  "prompt.thinking": "{name} is thinking…",
  "prompt.buzz": "Know it? Buzz!",
  "prompt.crowd":
    "Know it? Solve! Everyone has {tries, plural, one {# try} other {# tries}}, in private.",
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
    "{name} led with {amount} but quit in mid-round, so the standings count no win for anyone.",
  "outcome.noWinForQuitter": "{name} quit in mid-round, and is counted a game but no win.",

  "rule.notSeated": "You are not in this game.",
  "rule.notYourTurn": "It is not your turn.",
  "rule.waitFor": "It is not your turn. Wait for {seat} to finish.",
  "rule.teammatesTurn": "{name} has your team's turn. You can still solve.",
  "rule.gameOver": "This game is over.",
  "rule.betweenRounds": "The round is over.",
  "rule.letterOwed": "You have spun, so call a letter first.",
  "rule.vowelOwed": "You have spun a free vowel, so call a vowel.",
  "rule.spinFirst": "Spin before you call a letter.",
  "rule.oneLetter": "Give exactly one letter.",
  // {first} and {last} are the ends of the puzzle's alphabet.
  "rule.foreignLetter": "That letter is not in this game. Pick one from {first} to {last}.",
  "rule.notALetter": "That is not a letter. Pick one from {first} to {last}.",
  "rule.emptySolve": "Give your answer to the puzzle.",
  "rule.alreadyCalled": "That letter has been called. Pick another.",
  "rule.nothingHidden": "Every letter is showing. Solve the puzzle!",
  "rule.noVowelsSold": "Vowels are free here: spin, then call any letter.",
  "rule.buzzFirst": "This is a toss-up: buzz first, then answer.",
  "rule.alreadyBuzzed": "The buzzer is taken. If that answer is wrong, you can buzz.",
  "rule.lockedOut": "You are out of this toss-up. Wait for the next puzzle.",
  "rule.pickFirst": "Pick your three consonants and a vowel first.",
  "rule.enoughOfThatKind": "You get three consonants and one vowel. Pick the other kind.",
  "rule.solveOnly": "All you can do now is solve.",
  "rule.alreadySolved": "You have solved this one. Wait for the next puzzle.",
  "rule.noTriesLeft": "You have no tries left. Wait for the next puzzle.",
  "rule.alreadySeated": "You are already in this game.",
  "rule.noLateSeats": "This game has begun, and takes no latecomers. Join the next one.",
  "rule.lastRound": "This is the last round. Join the next game.",
  "rule.gameFull": "This game is full. Join the next one.",
  "rule.teamIsOut": "Your team is out of this game. Join the next one.",
  "rule.playsNextRound": "You play from the next round. Hang on until then!",
  "rule.alreadyGuessed":
    "You have had your guess for this round. You can answer again when it is your own turn.",
  "rule.kicked": "You were removed from this game. You can join the next one.",
  "rule.alreadyKicked": "That member has already been removed from this game.",
  "rule.mustWait":
    "You've just had a go! Spin again once someone else has played, or 10 minutes after your last move. You can solve at any time.",
  "rule.noNeedToJoin": "No need to join this one. Just play!",
  "rule.ownPuzzle": "This is your own puzzle, so sit back and watch! You can play the next one.",
  "rule.ownPuzzleInTeams":
    "One of your puzzles came up in this game, so you can't join a team. Catch the next game!",
  "rule.notNow": "You cannot do that now. The board shows your choices.",
} as const;
