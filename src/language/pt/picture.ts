import type { picture as english } from "../en/picture.ts";
import type { Translation } from "../message.ts";

export const picture: Translation<typeof english> = {
  "picture.total": "Total",
  "picture.balance": "Saldo",
  "picture.points": "Pontos",
  "picture.late": "Próx. rodada",
  "picture.pot": "Bolada {amount}",
  "picture.solvers": "{count, plural, =0 {# acertos} one {# acerto} other {# acertos}}",
  "picture.tossUp": "Disputa",
  "picture.tieBreak": "Desempate",
  "picture.buzz": "Aperte e responda",
  "picture.picks": "Letras escolhidas",
  "picture.given": "De presente: {letters}",
  "picture.solved": "Resolvido",
  "picture.over": "Partida encerrada",
  "picture.winner": "Vitória",
  "picture.noWinner": "Ninguém venceu",
  "picture.tie": "Empate",
  "picture.alt.empty": "O painel está vazio",
  "picture.alt.answer": "O painel diz: {phrase}",
  "picture.alt.puzzle":
    "{count, plural, one {Enigma de # palavra} other {Enigma de # palavras}}: {words}",
  "picture.alt.blank": "lacuna",
  "picture.alt.blanks": "{count, plural, one {# lacuna} other {# lacunas}}",
  "picture.alt.revealed": "Acabou de aparecer: {letters}",
  "picture.alt.unspun": "A roleta ainda não girou",
  "picture.alt.spun": "A roleta parou em {wedge}",
  "picture.alt.spin": "Uma luz corre pela roleta e para em {wedge}.",
  "picture.alt.who":
    "{status, select, winner {{name} (venceu)} onTurn {{name} (na vez)} lockedOut {{name} (fora da disputa)} late {{name} (joga a partir da próxima rodada)} other {{name}}}",
  "picture.alt.round": "{who}: rodada {money}, total {total}",
  "picture.alt.total": "{who}: total {total}",
  "picture.alt.turn": "{who}: vez {money}, saldo {total}",
  "picture.alt.balance": "{who}: saldo {total}",
  "picture.alt.points":
    "{who}: {points, plural, =0 {# pontos} one {# ponto} other {# pontos}}, {tokens, plural, =0 {# fichas} one {# ficha} other {# fichas}}",
  "picture.alt.spareTurns": "{count, plural, one {# chance extra} other {# chances extras}}",
  "picture.alt.hint": "Dica: {hint}",
  "picture.alt.lettersLeft": "Letras restantes: {letters}",
};
