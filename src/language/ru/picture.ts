import type { picture as english } from "../en/picture.ts";
import type { Translation } from "../message.ts";

export const picture: Translation<typeof english> = {
  "picture.total": "Всего",
  "picture.balance": "Баланс",
  "picture.points": "Очки",
  "picture.late": "Ждёт раунда",
  "picture.pot": "Банк {amount}",
  "picture.solvers": "Отгадали: {count, number}",
  "picture.tossUp": "Экспресс",
  "picture.tieBreak": "Тай-брейк",
  "picture.buzz": "Жми «Знаю!»",
  "picture.picks": "Выбор букв",
  "picture.given": "Дарим: {letters}",
  "picture.solved": "Отгадано",
  "picture.over": "Игра окончена",
  "picture.winner": "Побеждает",
  "picture.noWinner": "Без победителя",
  "picture.tie": "Ничья",
  "picture.alt.empty": "Табло пустое",
  "picture.alt.answer": "На табло: {phrase}",
  "picture.alt.puzzle":
    "Загадка из {count, plural, one {# слова} few {# слов} many {# слов} other {# слова}}: {words}",
  "picture.alt.blank": "закрытая",
  "picture.alt.blanks":
    "{count, plural, one {# закрытая} few {# закрытые} many {# закрытых} other {# закрытой}}",
  "picture.alt.revealed": "Только что открыто: {letters}",
  "picture.alt.unspun": "Колесо ещё не крутили",
  "picture.alt.spun": "Колесо остановилось на секторе {wedge}",
  "picture.alt.spin": "Огонёк бежит по колесу и останавливается на секторе {wedge}.",
  "picture.alt.who":
    "{status, select, winner {{name} (побеждает)} onTurn {{name} (ходит)} lockedOut {{name} (вне экспресса)} late {{name} (играет со следующего раунда)} other {{name}}}",
  "picture.alt.round": "{who}: за раунд {money}, всего {total}",
  "picture.alt.total": "{who}: всего {total}",
  "picture.alt.turn": "{who}: за ход {money}, баланс {total}",
  "picture.alt.balance": "{who}: баланс {total}",
  "picture.alt.points":
    "{who}: {points, plural, one {# очко} few {# очка} many {# очков} other {# очка}}, {tokens, plural, one {# жетон} few {# жетона} many {# жетонов} other {# жетона}}",
  "picture.alt.spareTurns":
    "{count, plural, one {# запасной ход} few {# запасных хода} many {# запасных ходов} other {# запасного хода}}",
  "picture.alt.hint": "Подсказка: {hint}",
  "picture.alt.lettersLeft": "Остались буквы: {letters}",
};
