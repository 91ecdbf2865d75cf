import type { party as english } from "../en/party.ts";
import type { Translation } from "../message.ts";

export const party: Translation<typeof english> = {
  "party.mode": "Игра",
  "party.players": "Игроки или команды",
  "party.addName": "Добавить",
  "party.removeName": "Убрать",
  "party.computers": "Компьютерные игроки",
  "party.level": "Уровень",
  "party.language": "Язык",
  "party.rounds": "Раунды",
  "party.clock": "Время на ход",
  "party.noClock": "Без ограничения",
  "party.puzzles": "Загадки",
  "party.fromPack": "Готовые",
  "party.fromTyping": "Ввести свои",
  "party.fromFile": "Из файла",
  "party.pack": "Набор",
  "party.theme": "Тема",
  "party.anyTheme": "Всего понемногу",
  "party.typedHelp": "По одной в строке, в виде подсказка:фраза. Они пойдут в этом порядке.",
  "party.drop": "Перетащи сюда список слов или выбери файл",
  "party.looksRight": "Всё выглядит верно?",
  "party.reading": "Как читать файл",
  "party.fileLanguage": "Язык загадок",
  "party.start": "Играем!",
  "party.newGame": "Новая игра",
  "party.typeAnswer": "Введи или назови ответ",
  "party.check": "Проверить",
  "party.right": "Верно",
  "party.wrong": "Неверно",
  "party.undo": "Отменить",
  "party.skip": "Пропустить",
  "party.pause": "Пауза",
  "party.resume": "Продолжить",
  "party.giveUp": "Сдаться",
  "party.tooFewPuzzles":
    "Загадок не хватает: нужно {needed}, а есть {count}. Добавь ещё или выбери игру покороче.",
  "party.onePuzzle":
    "В режиме «{mode}» всего одна загадка. Оставь одну строку или выбери другую игру.",
  "party.wrongAddress":
    "Этот адрес больше не работает. Открой тот, который вывела команда wof party.",
};
