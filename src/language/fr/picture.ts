import type { picture as english } from "../en/picture.ts";
import type { Translation } from "../message.ts";

export const picture: Translation<typeof english> = {
  "picture.total": "Total",
  "picture.balance": "Solde",
  "picture.points": "Points",
  "picture.late": "En attente",
  "picture.pot": "Cagnotte {amount}",
  "picture.solvers": "{count, plural, one {# a trouvé} other {# ont trouvé}}",
  "picture.tossUp": "Sprint",
  "picture.tieBreak": "Départage",
  "picture.buzz": "Buzze et réponds",
  "picture.picks": "Lettres choisies",
  "picture.given": "Offertes : {letters}",
  "picture.solved": "Trouvé",
  "picture.over": "Partie terminée",
  "picture.winner": "Victoire",
  "picture.noWinner": "Aucun gagnant",
  "picture.tie": "Égalité",
  "picture.alt.empty": "Le tableau est vide",
  "picture.alt.answer": "Le tableau affiche : {phrase}",
  "picture.alt.puzzle": "{count, plural, one {Énigme de # mot} other {Énigme de # mots}} : {words}",
  "picture.alt.blank": "blanc",
  "picture.alt.blanks": "{count, plural, one {# blanc} other {# blancs}}",
  "picture.alt.revealed": "Vient d’apparaître : {letters}",
  "picture.alt.unspun": "La roue n’a pas encore tourné",
  "picture.alt.spun": "La roue s’est arrêtée sur {wedge}",
  "picture.alt.spin": "Une lumière fait le tour de la roue et s’arrête sur {wedge}.",
  "picture.alt.who":
    "{status, select, winner {{name} (a gagné)} onTurn {{name} (a la main)} lockedOut {{name} (hors du sprint)} late {{name} (joue à la prochaine manche)} other {{name}}}",
  "picture.alt.round": "{who} : manche {money}, total {total}",
  "picture.alt.total": "{who} : total {total}",
  "picture.alt.turn": "{who} : tour {money}, solde {total}",
  "picture.alt.balance": "{who} : solde {total}",
  "picture.alt.points":
    "{who} : {points, plural, one {# point} other {# points}}, {tokens, plural, one {# jeton} other {# jetons}}",
  "picture.alt.spareTurns": "{count, plural, one {# joker} other {# jokers}}",
};
