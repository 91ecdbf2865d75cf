import type { picture as english } from "../en/picture.ts";
import type { Translation } from "../message.ts";

export const picture: Translation<typeof english> = {
  "picture.total": "Gesamt",
  "picture.balance": "Konto",
  "picture.points": "Punkte",
  "picture.late": "Gleich dabei",
  "picture.pot": "Topf {amount}",
  "picture.solvers": "{count, number}-mal gelöst",
  "picture.tossUp": "Schnellrunde",
  "picture.tieBreak": "Stechen",
  "picture.buzz": "Jetzt buzzern",
  "picture.picks": "Bonuswahl",
  "picture.given": "Vorgabe: {letters}",
  "picture.solved": "Gelöst",
  "picture.over": "Spiel vorbei",
  "picture.winner": "Sieg",
  "picture.noWinner": "Kein Sieg",
  "picture.tie": "Gleichstand",
  "picture.alt.empty": "Die Tafel ist leer",
  "picture.alt.answer": "Auf der Tafel steht: {phrase}",
  "picture.alt.puzzle": "Rätsel aus {count, plural, one {# Wort} other {# Wörtern}}: {words}",
  "picture.alt.blank": "Lücke",
  "picture.alt.blanks": "{count, plural, one {# Lücke} other {# Lücken}}",
  "picture.alt.revealed": "Gerade aufgedeckt: {letters}",
  "picture.alt.unspun": "Das Rad wurde noch nicht gedreht",
  "picture.alt.spun": "Das Rad steht auf {wedge}",
  "picture.alt.spin": "Ein Licht läuft um das Rad und bleibt auf {wedge} stehen.",
  "picture.alt.who":
    "{status, select, winner {{name} (hat gewonnen)} onTurn {{name} (ist dran)} lockedOut {{name} (ist raus)} late {{name} (spielt ab der nächsten Runde)} other {{name}}}",
  "picture.alt.round": "{who}: Runde {money}, gesamt {total}",
  "picture.alt.total": "{who}: gesamt {total}",
  "picture.alt.turn": "{who}: Zug {money}, Konto {total}",
  "picture.alt.balance": "{who}: Konto {total}",
  "picture.alt.points":
    "{who}: {points, plural, one {# Punkt} other {# Punkte}}, {tokens, number} Leben",
  "picture.alt.spareTurns": "{count, plural, one {# Extrazug} other {# Extrazüge}}",
};
