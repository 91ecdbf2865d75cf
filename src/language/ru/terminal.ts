import type { terminal as english } from "../en/terminal.ts";
import type { Translation } from "../message.ts";

export const terminal: Translation<typeof english> = {
  "console.wheelFile": "Файл колеса (Enter — встроенный):",
  "console.puzzleFile": "Файл загадок (Enter — встроенный):",
  "console.noSuchFile": "Такого файла нет. Проверь имя и папку.",
  "console.folder": "Это папка. Укажи файл в ней.",
  "console.denied": "Нет прав на чтение. Проверь, кому разрешено читать файл.",
  "console.overLimit": "Файл превышает предел в {limit} МБ. Раздели его.",
  "console.unreadable": "Не удалось прочитать файл ({cause}).",
  "console.unopened": "Не удалось открыть {name}.",
  "console.remarks":
    "Файл {name} загружен с примечаниями или пропущенными строками. Их покажет wof check.",
  "console.whichReading": "Как прочитать файл {name}?",
  "console.tookReading": "Файл {name} прочитан так: {layout}. Подробности покажет wof check.",
  "console.uselessWheel":
    "Режим «{mode}» не использует {wedge}, а другого на этом колесе нет. Выбери другое колесо.",
  "console.noPerson":
    "Для игры нужен человек. Чтобы играли только компьютеры, используй wof simulate.",
  "console.seats":
    "В режиме «{mode}» {most, plural, one {# место} few {# места} many {# мест} other {# места}}, а не {asked}.",
  "console.seatRange":
    "В режиме «{mode}» от {fewest} до {most, plural, one {# места} few {# мест} many {# мест} other {# места}}, а не {asked}.",
  "console.computersCount":
    "В том числе {count, plural, one {# компьютер} few {# компьютера} many {# компьютеров} other {# компьютера}}.",
  "console.addSeats": "Укажи больше имён в --players или добавь --computers 1.",
  "console.dropSeats": "Уменьши --players или --computers.",
  "console.yourName": "Твоё имя:",
  "console.playerName": "Имя игрока {number}:",
  "console.noGame": "Игра не начата.",
  "console.choose": "Выбери 0-{last}:",
  "console.notOnMenu": "Введи число от 0 до {last}.",
  "console.letter": "Буква:",
  "console.answer": "Твой ответ:",
  "console.yes": "да",
  "console.no": "нет",
  "console.yesOrNo": "Введи {yes} или {no}.",
};
