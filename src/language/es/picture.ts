import type { picture as english } from "../en/picture.ts";
import type { Translation } from "../message.ts";

export const picture: Translation<typeof english> = {
  "picture.total": "Total",
  "picture.balance": "Saldo",
  "picture.points": "Puntos",
  "picture.late": "Próx. ronda",
  "picture.pot": "Bote {amount}",
  "picture.solvers": "{count, plural, one {# acierto} other {# aciertos}}",
  "picture.tossUp": "Duelo",
  "picture.tieBreak": "Desempate",
  "picture.buzz": "Pulsa y responde",
  "picture.picks": "Letras elegidas",
  "picture.given": "De regalo: {letters}",
  "picture.solved": "Resuelto",
  "picture.over": "Partida terminada",
  "picture.winner": "Victoria",
  "picture.noWinner": "Nadie gana",
  "picture.tie": "Empate",
  "picture.alt.empty": "El tablero está vacío",
  "picture.alt.answer": "El tablero dice: {phrase}",
  "picture.alt.puzzle":
    "{count, plural, one {Panel de # palabra} other {Panel de # palabras}}: {words}",
  "picture.alt.blank": "hueco",
  "picture.alt.blanks": "{count, plural, one {# hueco} other {# huecos}}",
  "picture.alt.revealed": "Se acaba de descubrir: {letters}",
  "picture.alt.unspun": "La ruleta aún no ha girado",
  "picture.alt.spun": "La ruleta se detuvo en {wedge}",
  "picture.alt.spin": "Una luz recorre la ruleta y se detiene en {wedge}.",
  "picture.alt.who":
    "{status, select, winner {{name} (gana)} onTurn {{name} (tiene el turno)} lockedOut {{name} (fuera del duelo)} late {{name} (juega desde la próxima ronda)} other {{name}}}",
  "picture.alt.round": "{who}: ronda {money}, total {total}",
  "picture.alt.total": "{who}: total {total}",
  "picture.alt.turn": "{who}: turno {money}, saldo {total}",
  "picture.alt.balance": "{who}: saldo {total}",
  "picture.alt.points":
    "{who}: {points, plural, one {# punto} other {# puntos}}, {tokens, plural, one {# ficha} other {# fichas}}",
  "picture.alt.spareTurns": "{count, plural, one {# turno extra} other {# turnos extra}}",
  "picture.alt.hint": "Pista: {hint}",
  "picture.alt.lettersLeft": "Letras que quedan: {letters}",
};
