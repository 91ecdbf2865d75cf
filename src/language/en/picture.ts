/** The picture board's captions and alt text. Captions shrink to fit, so keep them short. */
export const picture = {
  // On a pennant, over an amount. At most 12 characters.
  "picture.total": "Total",
  "picture.balance": "Balance",
  "picture.points": "Points",
  "picture.late": "Next round",
  // Beside the title. At most 16 characters.
  "picture.pot": "Pot {amount}",
  "picture.solvers": "{count, plural, one {# solver} other {# solvers}}",
  // On a large lantern. At most two words of 12 characters.
  "picture.tossUp": "Toss-up",
  "picture.tieBreak": "Tie-break",
  "picture.buzz": "Buzz to answer",
  "picture.picks": "Bonus picks",
  // The letters that the bonus round shows for free.
  "picture.given": "Given: {letters}",
  "picture.solved": "Solved",
  "picture.over": "Game over",
  "picture.winner": "Winner",
  "picture.noWinner": "No winner",
  "picture.tie": "A tie",

  // The rest is read aloud by screen readers. A full stop is added where a sentence has none.
  "picture.alt.empty": "The board is empty",
  "picture.alt.answer": "The board reads: {phrase}",
  // {words} is the phrase spelled out, such as "MY; blank A blank".
  "picture.alt.puzzle":
    "{count, plural, one {Puzzle of # word} other {Puzzle of # words}}: {words}",
  // One hidden letter, and several in a row.
  "picture.alt.blank": "blank",
  "picture.alt.blanks": "{count, plural, one {# blank} other {# blanks}}",
  "picture.alt.revealed": "Just revealed: {letters}",
  "picture.alt.unspun": "The wheel has not been spun",
  "picture.alt.spun": "The wheel stopped on {wedge}",
  "picture.alt.spin": "A light runs round the wheel and stops on {wedge}.",
  // This is the {who} of the messages below.
  "picture.alt.who":
    "{status, select, winner {{name} (winner)} onTurn {{name} (on turn)} lockedOut {{name} (locked out)} late {{name} (plays from the next round)} other {{name}}}",
  "picture.alt.round": "{who}: round {money}, total {total}",
  "picture.alt.total": "{who}: total {total}",
  "picture.alt.turn": "{who}: turn {money}, balance {total}",
  "picture.alt.balance": "{who}: balance {total}",
  "picture.alt.points":
    "{who}: {points, plural, one {# point} other {# points}}, {tokens, plural, one {# token} other {# tokens}}",
  "picture.alt.spareTurns": "{count, plural, one {# spare turn} other {# spare turns}}",
  "picture.alt.hint": "Hint: {hint}",
  "picture.alt.lettersLeft": "Letters left: {letters}",
} as const;
