import type { picture as english } from "../en/picture.ts";
import type { Translation } from "../message.ts";

export const picture: Translation<typeof english> = {
  "picture.total": "Разом",
  "picture.balance": "Баланс",
  "picture.points": "Бали",
  "picture.late": "Чекає раунду",
  "picture.pot": "Банк {amount}",
  "picture.solvers": "Відгадали: {count, number}",
  "picture.tossUp": "Експрес",
  "picture.tieBreak": "Тай-брейк",
  "picture.buzz": "Тисни «Знаю!»",
  "picture.picks": "Вибір літер",
  "picture.given": "Даруємо: {letters}",
  "picture.solved": "Відгадано",
  "picture.over": "Гру завершено",
  "picture.winner": "Перемагає",
  "picture.noWinner": "Без переможця",
  "picture.tie": "Нічия",
  "picture.alt.empty": "Табло порожнє",
  "picture.alt.answer": "На табло: {phrase}",
  "picture.alt.puzzle":
    "Загадка на {count, plural, one {# слово} few {# слова} many {# слів} other {# слова}}: {words}",
  "picture.alt.blank": "закрита",
  "picture.alt.blanks":
    "{count, plural, one {# закрита} few {# закриті} many {# закритих} other {# закритої}}",
  "picture.alt.revealed": "Щойно відкрито: {letters}",
  "picture.alt.unspun": "Колесо ще не крутили",
  "picture.alt.spun": "Колесо зупинилося на секторі {wedge}",
  "picture.alt.spin": "Вогник біжить колесом і зупиняється на секторі {wedge}.",
  "picture.alt.who":
    "{status, select, winner {{name} (перемагає)} onTurn {{name} (ходить)} lockedOut {{name} (поза експресом)} late {{name} (грає з наступного раунду)} other {{name}}}",
  "picture.alt.round": "{who}: за раунд {money}, разом {total}",
  "picture.alt.total": "{who}: разом {total}",
  "picture.alt.turn": "{who}: за хід {money}, баланс {total}",
  "picture.alt.balance": "{who}: баланс {total}",
  "picture.alt.points":
    "{who}: {points, plural, one {# бал} few {# бали} many {# балів} other {# бала}}, {tokens, plural, one {# жетон} few {# жетони} many {# жетонів} other {# жетона}}",
  "picture.alt.spareTurns":
    "{count, plural, one {# запасний хід} few {# запасні ходи} many {# запасних ходів} other {# запасного ходу}}",
  "picture.alt.hint": "Підказка: {hint}",
  "picture.alt.lettersLeft": "Залишилися літери: {letters}",
};
