import type { terminal as english } from "../en/terminal.ts";
import type { Translation } from "../message.ts";

export const terminal: Translation<typeof english> = {
  "console.wheelFile": "Файл колеса (Enter — вбудований):",
  "console.puzzleFile": "Файл загадок (Enter — вбудований):",
  "console.noSuchFile": "Такого файлу немає. Перевір назву й папку.",
  "console.folder": "Це папка. Вкажи файл у ній.",
  "console.denied": "Немає дозволу на читання. Перевір, кому дозволено читати файл.",
  "console.overLimit": "Файл перевищує межу в {limit} МБ. Розділи його.",
  "console.unreadable": "Не вдалося прочитати файл ({cause}).",
  "console.unopened": "Не вдалося відкрити {name}.",
  "console.remarks":
    "{name} завантажено з примітками або пропущеними рядками. Їх покаже wof check.",
  "console.whichReading": "Як прочитати файл {name}?",
  "console.tookReading": "Файл {name} прочитано так: {layout}. Подробиці покаже wof check.",
  "console.uselessWheel":
    "Режим «{mode}» не використовує {wedge}, а іншого на цьому колесі немає. Вибери інше колесо.",
  "console.noPerson": "Для гри потрібна людина. Для самих лише комп’ютерів є wof simulate.",
  "console.seats":
    "У режимі «{mode}» {most, plural, one {# місце} few {# місця} many {# місць} other {# місця}}, а не {asked}.",
  "console.seatRange":
    "У режимі «{mode}» від {fewest} до {most, plural, one {# місця} few {# місць} many {# місць} other {# місця}}, а не {asked}.",
  "console.computersCount":
    "Серед них {count, plural, one {# комп’ютер} few {# комп’ютери} many {# комп’ютерів} other {# комп’ютера}}.",
  "console.addSeats": "Вкажи більше імен у --players або додай --computers 1.",
  "console.dropSeats": "Зменш --players або --computers.",
  "console.yourName": "Твоє ім’я:",
  "console.playerName": "Ім’я гравця {number}:",
  "console.noGame": "Гру не розпочато.",
  "console.choose": "Вибери 0-{last}:",
  "console.notOnMenu": "Введи число від 0 до {last}.",
  "console.letter": "Літера:",
  "console.answer": "Твоя відповідь:",
  "console.yes": "так",
  "console.no": "ні",
  "console.yesOrNo": "Введи {yes} або {no}.",
};
