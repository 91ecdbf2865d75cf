import type { picture as english } from "../en/picture.ts";
import type { Translation } from "../message.ts";

export const picture: Translation<typeof english> = {
  "picture.total": "Totaal",
  "picture.balance": "Saldo",
  "picture.points": "Punten",
  "picture.late": "Doet zo mee",
  "picture.pot": "Pot {amount}",
  "picture.solvers": "{count, plural, one {# oplosser} other {# oplossers}}",
  "picture.tossUp": "Flitsronde",
  "picture.tieBreak": "Barrage",
  "picture.buzz": "Druk af",
  "picture.picks": "Bonusletters",
  "picture.given": "Cadeau: {letters}",
  "picture.solved": "Opgelost",
  "picture.over": "Einde spel",
  "picture.winner": "Winnaar",
  "picture.noWinner": "Geen winnaar",
  "picture.tie": "Gelijkspel",
  "picture.alt.empty": "Het bord is leeg",
  "picture.alt.answer": "Op het bord staat: {phrase}",
  "picture.alt.puzzle": "Puzzel van {count, plural, one {# woord} other {# woorden}}: {words}",
  "picture.alt.blank": "leeg",
  "picture.alt.blanks": "{count, plural, one {# lege plek} other {# lege plekken}}",
  "picture.alt.revealed": "Net onthuld: {letters}",
  "picture.alt.unspun": "Er is nog niet aan het rad gedraaid",
  "picture.alt.spun": "Het rad is gestopt op {wedge}",
  "picture.alt.spin": "Een lichtje loopt rond het rad en stopt op {wedge}.",
  "picture.alt.who":
    "{status, select, winner {{name} (winnaar)} onTurn {{name} (aan de beurt)} lockedOut {{name} (ligt eruit)} late {{name} (speelt vanaf de volgende ronde)} other {{name}}}",
  "picture.alt.round": "{who}: ronde {money}, totaal {total}",
  "picture.alt.total": "{who}: totaal {total}",
  "picture.alt.turn": "{who}: beurt {money}, saldo {total}",
  "picture.alt.balance": "{who}: saldo {total}",
  "picture.alt.points":
    "{who}: {points, plural, one {# punt} other {# punten}}, {tokens, plural, one {# leven} other {# levens}}",
  "picture.alt.spareTurns": "{count, plural, one {# extra beurt} other {# extra beurten}}",
};
