import type { picture as english } from "../en/picture.ts";
import type { Translation } from "../message.ts";

export const picture: Translation<typeof english> = {
  "picture.total": "Totale",
  "picture.balance": "Saldo",
  "picture.points": "Punti",
  "picture.late": "In attesa",
  "picture.pot": "In palio {amount}",
  "picture.solvers": "{count, plural, one {# ha risolto} other {# hanno risolto}}",
  "picture.tossUp": "Sprint",
  "picture.tieBreak": "Spareggio",
  "picture.buzz": "Prenotati e rispondi",
  "picture.picks": "Lettere scelte",
  "picture.given": "In regalo: {letters}",
  "picture.solved": "Risolto",
  "picture.over": "Partita finita",
  "picture.winner": "Vince",
  "picture.noWinner": "Nessuno vince",
  "picture.tie": "Pareggio",
  "picture.alt.empty": "Il tabellone è vuoto",
  "picture.alt.answer": "Sul tabellone si legge: {phrase}",
  "picture.alt.puzzle":
    "{count, plural, one {Enigma di # parola} other {Enigma di # parole}}: {words}",
  "picture.alt.blank": "vuoto",
  "picture.alt.blanks": "{count, plural, one {# vuoto} other {# vuoti}}",
  "picture.alt.revealed": "Lettere appena scoperte: {letters}",
  "picture.alt.unspun": "La ruota non è ancora stata girata",
  "picture.alt.spun": "La ruota si è fermata su {wedge}",
  "picture.alt.spin": "Una luce corre intorno alla ruota e si ferma su {wedge}.",
  "picture.alt.who":
    "{status, select, winner {{name} (vince)} onTurn {{name} (di turno)} lockedOut {{name} (fuori dallo sprint)} late {{name} (gioca dalla prossima manche)} other {{name}}}",
  "picture.alt.round": "{who}: manche {money}, totale {total}",
  "picture.alt.total": "{who}: totale {total}",
  "picture.alt.turn": "{who}: turno {money}, saldo {total}",
  "picture.alt.balance": "{who}: saldo {total}",
  "picture.alt.points":
    "{who}: {points, plural, one {# punto} other {# punti}}, {tokens, plural, one {# gettone} other {# gettoni}}",
  "picture.alt.spareTurns": "{count, number} jolly",
  "picture.alt.hint": "Indizio: {hint}",
  "picture.alt.lettersLeft": "Lettere rimaste: {letters}",
};
