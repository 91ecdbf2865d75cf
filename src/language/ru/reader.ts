import type { reader as english } from "../en/reader.ts";
import type { Translation } from "../message.ts";

export const reader: Translation<typeof english> = {
  "report.puzzles":
    "{name}: {count, plural, one {# загадка} few {# загадки} many {# загадок} other {# загадки}}",
  "report.wheel":
    "{name}: {count, plural, one {# сектор} few {# сектора} many {# секторов} other {# сектора}}",
  "report.layout": "Структура: {layout}",
  "report.language": "Язык: {language}",
  "report.note": "Примечание: {note}",
  "report.categories":
    "{count, plural, one {# категория} few {# категории} many {# категорий} other {# категории}}: {names}",
  "report.sample": "Несколько загадок из файла (подсказка / фраза):",
  "report.wedges": "Секторы: {wedges}",
  "report.skipped":
    "{count, plural, one {Пропущена # строка с ошибкой} few {Пропущены # строки с ошибками} many {Пропущено # строк с ошибками} other {Пропущено # строки с ошибками}}:",
  "report.refused": "Файл {name} не загружен:",
  "report.badRows":
    "Файл {name} не загружен. В нём {count, plural, one {# строка с ошибкой} few {# строки с ошибками} many {# строк с ошибками} other {# строки с ошибками}}:",
  "report.firstTen": "(ниже первые 10)",
  "report.line": "строка {line}: {problem}",
  "report.sheet": "Лист «{sheet}»: {problem}",
  "report.skippable": "Исправь файл или укажи {option}, чтобы загрузить остальное.",
  "report.unsure": "Это прочтение — догадка, поэтому проверьте, всё ли верно.",
  "report.others": "Другие способы прочитать файл:",
  "report.nameWedge":
    "Чтобы указать, что значит неизвестный сектор, используйте параметр вида {option}.",
  "layout.base": "строки категория:фраза",
  "layout.reversed": "строки фраза:категория",
  "layout.list": "по одной фразе в строке",
  "layout.headings": "заголовки категорий с фразами под ними",
  "layout.sets": "строк на загадку: {size}, подсказка в строке {category}, фраза в строке {phrase}",
  "layout.fields": "{format}, каждое поле — фраза",
  "layout.byCategory": "{format}, столбец для каждой категории",
  "layout.byRow": "{format}, по строке на категорию",
  "layout.columns":
    "{format}{header, select, yes { с заголовком} no { без заголовка} other {}}, подсказки — {category}, фразы — {phrase}",
  "layout.oneColumn":
    "{format}{header, select, yes { с заголовком} no { без заголовка} other {}}, фразы — {phrase}",
  "layout.column": "столбец {number}",
  "layout.json": "списки фраз в JSON",
  "layout.sheets": "xlsx, листы {names}",
  "layout.wedgeLines": "по одному сектору в строке",
  "layout.wedgeList": "список секторов",
  "layout.wedgeCounts": "секторы, каждый со своим количеством",
  "layout.wedgeRecords": "секторы с именованными полями",
  "layout.counted": "{layout}, с указанным количеством",
  "layout.headed": "{layout}, без заголовка",
  "layout.swapped": "{layout}, с перестановкой полей",
  "layout.rest": "{layout}, лишние разделители остаются в тексте",
  "layout.lineBreak": "{layout}, «{mark}» читается как пробел",
  "layout.encoding": "{layout}, в кодировке {encoding}",
  "layout.skipping": "{layout}, пропущено строк с ошибками: {count, number}",
  "read.leftOut": "Не прочитано: {names}.",
  "read.repeats":
    "{count, plural, one {Отброшен # повтор} few {Отброшены # повтора} many {Отброшено # повторов} other {Отброшено # повтора}}: {names}.",
  "read.packHint": "Без категории подсказкой становится название набора: «{text}».",
  "read.plainHint": "Загадка",
  "read.guessedEncoding":
    "Предполагаемая кодировка: {encoding}. Если буквы искажены, укажи другую, например {option}.",
  "read.tooLarge":
    "Размер файла {size, number} МБ, а лимит — {limit, number} МБ. Раздели его на файлы поменьше.",
  "read.unknownLanguage": "Язык «{text}» неизвестен. Выбери один из этих: {known}.",
  "read.empty": "Файл пуст: в нём нет ни загадок, ни секторов. Добавь хотя бы одну запись.",
  "read.binary":
    "В файле двоичные данные или текст в другой кодировке. Сохрани его как текст UTF-8 или .xlsx.",
  "read.format":
    "Файлы {format} загрузить нельзя. Сохрани список как обычный текст, CSV, JSON или .xlsx.",
  "read.image":
    "Это изображение {format}, его загрузить нельзя. Набери текст с него в текстовом файле.",
  "read.archive": "Это zip-архив или что-то похожее. Распакуй его и загрузи файл, который внутри.",
  "read.oldOffice":
    "Это старый файл Excel (.xls) или Word (.doc) либо файл с паролем. Сохрани его как .xlsx или CSV без пароля.",
  "read.damaged":
    "Эта книга (или zip-архив) повреждена или неполна. Открой её и сохрани заново как .xlsx или CSV.",
  "read.code":
    "Это похоже на код программы. Скопируй в текстовый файл только список. Если каждая строка — фраза, укажи {option}.",
  "read.wheel": "Это похоже на колесо, а не на загадки. Передай файл через {option}.",
  "read.unknownEncoding":
    "Кодировка «{text}» неизвестна. Укажи название вроде utf-8, utf-16le или windows-1251.",
  "read.manyPuzzles": "Загадок в файле больше лимита набора: {limit, number}. Раздели файл.",
  "read.manyRows": "Строк в файле больше лимита: {limit, number}. Раздели файл.",
  "read.longLine":
    "Строка слишком длинная, лимит символов: {limit, number}. Пиши по одной записи в строке.",
  "read.unpacked":
    "Книга слишком велика: после распаковки она превышает лимит {limit, number} МБ. Сохрани лист как CSV.",
  "read.manyCells":
    "Ячеек в книге больше {limit, number}. Удали лишние ячейки вдали от таблицы или сохрани лист как CSV.",
  "read.jsonSize":
    "JSON слишком глубокий или большой. Лимит уровней: {depth, number}, лимит значений: {values, number}. Используй плоский список покороче.",
  "read.jsonSyntax":
    "Ошибка в JSON около «{text}». Проверь запятые, скобки, обратные косые черты и прямые двойные кавычки.",
  "read.jsonEnds":
    "Ошибка в JSON: он заканчивается раньше, чем закрыты скобки. Проверь, цел ли файл.",
  "read.jsonShape":
    'Из этого JSON не видно, где фразы, а где подсказки. Используй список объектов, в каждом по одному тексту для "category" и "phrase".',
  "read.wrongCount":
    "В строке с количеством указано {stated, number}, но после неё в файле {count, plural, one {# строка} few {# строки} many {# строк} other {# строки}} загадок. Исправь количество или удали его.",
  "read.badColumns":
    "«{text}» не описывает столбцы. Укажи phrase один раз, category не больше раза и - для каждого лишнего, например {option}.",
  "read.emptyColumn":
    "Для фраз указан столбец {number}, но он пуст. Проверь столбцы и разделитель.",
  "read.absentSeparator":
    "{option} задаёт разделитель, которого нет ни в одной строке. Исправь или убери его.",
  "read.noPhrase": "Не хватает фразы. Добавь её.",
  "read.noCategory": "Для «{text}» не хватает категории. Добавь её.",
  "read.noColon":
    "В «{text}» нет двоеточия, значит, не хватает категории или фразы. Пиши так: категория:фраза.",
  "read.longPhrase":
    "Фраза «{text}» слишком длинная: символов {length, number}, а лимит — {limit, number}. Сократи её.",
  "read.longCategory":
    "Категория «{text}» слишком длинная: символов {length, number}, а лимит — {limit, number}. Сократи её.",
  "read.garbled":
    "Текст «{text}» искажён неверной кодировкой. Набери его заново или сохрани файл в UTF-8.",
  "read.formulaError": "{text} — это ошибка формулы в таблице. Введи текст заново.",
  "read.noLetter":
    "Во фразе «{text}» нет ни одной буквы, которую можно назвать. Запиши её словами.",
  "read.otherAlphabet":
    "«{text}» написано буквами, которые не входят в {language} алфавит. Перепиши текст или выбери другой язык.",
  "read.script":
    "«{text}» написано {script, select, Han {китайским письмом} Kana {японским письмом} Hangul {корейским письмом} Arabic {арабским письмом} Hebrew {еврейским письмом} Thai {тайским письмом} Devanagari {письмом деванагари} other {другим письмом}}, для которого у игры нет алфавита. Используй латиницу, греческие буквы или кириллицу.",
  "read.typedCount":
    "Напиши загадки (от 1 до {limit, number}), по одной в строке, так: категория:фраза.",
  "read.typedRepeat": "«{text}» повторяет одну из предыдущих фраз. Убери повтор.",
  "read.openQuote": "Кавычка открывает поле и не закрыта. Закрой или убери её.",
  "read.extraField":
    "В строке {fields, plural, one {# поле} few {# поля} many {# полей} other {# поля}}, а должно быть {width, number}. Убери лишний разделитель или возьми текст с ним в прямые двойные кавычки.",
  "read.spill":
    "«{text}» может быть концом фразы или отдельным полем. Возьми фразу в прямые двойные кавычки.",
  "read.loneCategory":
    "У «{text}» есть категория (перед двоеточием, табуляцией или |), в отличие от большинства строк. Добавь категорию в каждую строку, а если это всё фраза, укажи {option}.",
  "read.oddEntry": "Эта запись другого вида, чем остальные. Сделай её такой же.",
  "read.keyTwice": "В этой записи один ключ встречается дважды. Убери лишний.",
  "wheel.puzzles": "Это похоже на загадки, а не на колесо. Передай файл как загадки, без {option}.",
  "wheel.jsonShape":
    'Этот JSON — не единый список секторов. Используй один список сумм и названий или объектов с ключом "value".',
  "wheel.many": "Секторов на колесе больше лимита: {limit, number}. Убери часть.",
  "wheel.manyAmounts":
    "Разных сумм на колесе {count, number}, а лимит — {limit, number}. Уменьши их число.",
  "wheel.countOrWedge":
    "{value} можно понять двояко: это либо количество, ведь дальше {count, plural, one {# запись} few {# записи} many {# записей} other {# записи}}, либо сектор ${value}. Удали количество или напиши ${value} для сектора.",
  "wheel.missing": "Не хватает сектора. Добавь его сумму или убери запись.",
  "wheel.unknown":
    "Сектор «{text}» неизвестен. Укажи сумму, например 500, или одно из этого: {known}.",
  "wheel.badAnswer": "«{text}» не объясняет, что это за сектор. Напишите по образцу {option}.",
  "wheel.badAmount": "«{text}» — не целая положительная сумма до ${limit, number}. Исправь это.",
  "wheel.badCount": "Количество «{text}» — не целое число. Исправь его.",
  "wheel.notOne": "«{text}» — это не один сектор. Пиши по одному в строке или все в одной строке.",
  "layout.split": "текст с разделителем «{mark}»",
};
