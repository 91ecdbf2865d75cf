import type { picture as english } from "../en/picture.ts";
import type { Translation } from "../message.ts";

export const picture: Translation<typeof english> = {
  "picture.total": "Razem",
  "picture.balance": "Konto",
  "picture.points": "Punkty",
  "picture.late": "Czeka",
  "picture.pot": "Pula {amount}",
  "picture.solvers": "Odgadło: {count, number}",
  "picture.tossUp": "Sprint",
  "picture.tieBreak": "Dogrywka",
  "picture.buzz": "Naciśnij „Wiem!”",
  "picture.picks": "Wybór liter",
  "picture.given": "W prezencie: {letters}",
  "picture.solved": "Odgadnięte",
  "picture.over": "Koniec gry",
  "picture.winner": "Wygrywa",
  "picture.noWinner": "Bez zwycięzcy",
  "picture.tie": "Remis",
  "picture.alt.empty": "Tablica jest pusta",
  "picture.alt.answer": "Na tablicy: {phrase}",
  "picture.alt.puzzle":
    "Hasło ma {count, plural, one {# słowo} few {# słowa} many {# słów} other {# słowa}}: {words}",
  "picture.alt.blank": "luka",
  "picture.alt.blanks": "{count, plural, one {# luka} few {# luki} many {# luk} other {# luki}}",
  "picture.alt.revealed": "Właśnie odkryto: {letters}",
  "picture.alt.unspun": "Nikt jeszcze nie zakręcił kołem",
  "picture.alt.spun": "Koło stanęło na polu {wedge}",
  "picture.alt.spin": "Światełko obiega koło i staje na polu {wedge}.",
  "picture.alt.who":
    "{status, select, winner {{name} (wygrywa)} onTurn {{name} (ma ruch)} lockedOut {{name} (poza sprintem)} late {{name} (gra od następnej rundy)} other {{name}}}",
  "picture.alt.round": "{who}: runda {money}, razem {total}",
  "picture.alt.total": "{who}: razem {total}",
  "picture.alt.turn": "{who}: tura {money}, konto {total}",
  "picture.alt.balance": "{who}: konto {total}",
  "picture.alt.points":
    "{who}: {points, plural, one {# punkt} few {# punkty} many {# punktów} other {# punktu}}, {tokens, plural, one {# żeton} few {# żetony} many {# żetonów} other {# żetonu}}",
  "picture.alt.spareTurns":
    "{count, plural, one {# zapasowa tura} few {# zapasowe tury} many {# zapasowych tur} other {# zapasowej tury}}",
  "picture.alt.hint": "Podpowiedź: {hint}",
  "picture.alt.lettersLeft": "Pozostałe litery: {letters}",
};
