/** The text board, in capitals. It wraps at 28 columns, so shorter is better. */
export const board = {
  "board.round": "{mode} - ROUND {round}",
  "board.roundOf": "{mode} - ROUND {round} OF {rounds}",
  "board.tossUp": "{mode} - {prize} TOSS-UP",
  "board.tieBreak": "{mode} - TIE-BREAK",
  "board.bonus": "{mode} - BONUS ROUND",

  // Each of these is followed by what it names.
  "board.hint": "HINT:",
  "board.consonants": "CONSONANTS:",
  "board.vowels": "VOWELS:",
  "board.guessed": "GUESSED:",
  "board.picked": "PICKED:",
  "board.wheel": "WHEEL:",
  // A wedge that the wheel has several of. Where "$" follows the amount, put the count first.
  "board.repeated": "{wedge}x{count}",
  "board.pot": "POT:",
  "board.spareTurns": "SPARE TURNS:",
  "board.worth": "PER HIDDEN LETTER:",
  "board.solvers": "SOLVERS:",
  "board.quickest": "QUICKEST:",
  "board.points": "POINTS:",
  "board.tokens": "TOKENS:",
  "board.score": "SCORE:",
  // In place of an empty list of letters, or of those who hold spare turns.
  "board.none": "NONE",
  "board.noConsonants": "NO CONSONANTS STILL HIDDEN",
  "board.noVowels": "NO VOWELS STILL HIDDEN",

  // Column headings: 11 columns for the first two, 7 for the rest.
  "board.player": "PLAYER",
  "board.team": "TEAM",
  "board.roundMoney": "ROUND",
  "board.turnMoney": "TURN",
  "board.total": "TOTAL",
  "board.balance": "BALANCE",
  // In place of the money of someone who plays from the next round. 14 columns.
  "board.waiting": "WAITING",

  // The menu, two to a line: 12 columns each.
  "board.quit": "0 QUIT",
  "board.solve": "1 SOLVE",
  "board.spin": "2 SPIN",
  "board.buy": "3 BUY VOWEL",
  // {wedge} is an amount, or a name such as JACKPOT.
  "board.callConsonant": "CALL A CONSONANT FOR {wedge}",
  "board.callLetter": "CALL A LETTER FOR {wedge}",
  "board.callVowel": "CALL A FREE VOWEL",
  "board.buyVowel": "BUY A VOWEL",
  "board.buzz": "BUZZ TO SOLVE",
  "board.solveNow": "SOLVE NOW",
  "board.pick": "PICK 3 CONSONANTS, 1 VOWEL",
  "board.playAgain": "PLAY AGAIN?",
  "board.moreToCome": "MORE TO COME",
  "board.gameOver": "GAME OVER",
  "board.solvePrize": "SOLVE FOR:",
} as const;
