import type { reader as english } from "../en/reader.ts";
import type { Translation } from "../message.ts";

export const reader: Translation<typeof english> = {
  "report.puzzles":
    "{name}: {count, plural, one {# загадка} few {# загадки} many {# загадок} other {# загадки}}",
  "report.wheel":
    "{name}: {count, plural, one {# сектор} few {# сектори} many {# секторів} other {# сектора}}",
  "report.layout": "Структура: {layout}",
  "report.language": "Мова: {language}",
  "report.note": "Примітка: {note}",
  "report.categories":
    "{count, plural, one {# категорія} few {# категорії} many {# категорій} other {# категорії}}: {names}",
  "report.sample": "Кілька загадок із файлу (підказка / фраза):",
  "report.wedges": "Сектори: {wedges}",
  "report.skipped":
    "Пропущено {count, plural, one {# хибний рядок} few {# хибні рядки} many {# хибних рядків} other {# хибного рядка}}:",
  "report.refused": "{name} не завантажено:",
  "report.badRows":
    "{name} не завантажено. У файлі {count, plural, one {# хибний рядок} few {# хибні рядки} many {# хибних рядків} other {# хибного рядка}}:",
  "report.firstTen": "(нижче перші 10)",
  "report.line": "рядок {line}: {problem}",
  "report.sheet": "Аркуш «{sheet}»: {problem}",
  "report.skippable": "Виправ файл або вкажи {option}, щоб завантажити решту.",
  "report.unsure": "Це прочитання — здогад, тож перевір, чи все правильно.",
  "report.others": "Інші способи прочитати файл:",
  "report.nameWedge":
    "Щоб указати, що означає невідомий сектор, скористайся параметром на зразок {option}.",
  "layout.base": "рядки категорія:фраза",
  "layout.reversed": "рядки фраза:категорія",
  "layout.list": "по одній фразі в рядку",
  "layout.headings": "заголовки категорій із фразами під ними",
  "layout.sets": "рядків на загадку: {size}, підказка в рядку {category}, фраза в рядку {phrase}",
  "layout.fields": "{format}, кожне поле — фраза",
  "layout.byCategory": "{format}, стовпець для кожної категорії",
  "layout.byRow": "{format}, по рядку на категорію",
  "layout.columns":
    "{format}{header, select, yes { із заголовком} no { без заголовка} other {}}, підказки — {category}, фрази — {phrase}",
  "layout.oneColumn":
    "{format}{header, select, yes { із заголовком} no { без заголовка} other {}}, фрази — {phrase}",
  "layout.column": "стовпець {number}",
  "layout.json": "списки фраз у JSON",
  "layout.sheets": "xlsx, аркуші {names}",
  "layout.wedgeLines": "по одному сектору в рядку",
  "layout.wedgeList": "список секторів",
  "layout.wedgeCounts": "сектори, кожен зі своєю кількістю",
  "layout.wedgeRecords": "сектори з іменованими полями",
  "layout.counted": "{layout}, із зазначеною кількістю",
  "layout.headed": "{layout}, без заголовка",
  "layout.swapped": "{layout}, з перестановкою полів",
  "layout.rest": "{layout}, зайві роздільники лишаються в тексті",
  "layout.lineBreak": "{layout}, «{mark}» читається як пробіл",
  "layout.encoding": "{layout}, у кодуванні {encoding}",
  "layout.skipping": "{layout}, пропущено рядків із помилками: {count, number}",
  "read.leftOut": "Не прочитано: {names}.",
  "read.repeats":
    "Відкинуто {count, plural, one {# повторену фразу} few {# повторені фрази} many {# повторених фраз} other {# повтореної фрази}}: {names}.",
  "read.packHint": "Без категорії підказкою стає назва набору: «{text}».",
  "read.plainHint": "Загадка",
  "read.guessedEncoding":
    "Кодування визначено за здогадом: {encoding}. Якщо літери спотворені, вкажи інше, наприклад {option}.",
  "read.tooLarge":
    "Файл має {size, number} МБ, а ліміт — {limit, number} МБ. Розділи його на менші.",
  "read.unknownLanguage": "Мова «{text}» невідома. Вибери одну з цих: {known}.",
  "read.empty": "Файл порожній: у ньому немає ні загадок, ні секторів. Додай хоча б один запис.",
  "read.binary":
    "У файлі двійкові дані або текст в іншому кодуванні. Збережи його як текст UTF-8 або .xlsx.",
  "read.format":
    "Файли {format} завантажити не можна. Збережи список як звичайний текст, CSV, JSON або .xlsx.",
  "read.image":
    "Це зображення {format}, його завантажити не можна. Набери текст із нього в текстовому файлі.",
  "read.archive": "Це zip-архів або щось подібне. Розпакуй його й завантаж файл, що всередині.",
  "read.oldOffice":
    "Це старий файл Excel (.xls) чи Word (.doc) або файл із паролем. Збережи його як .xlsx або CSV без пароля.",
  "read.damaged":
    "Ця книга (або zip-архів) пошкоджена чи неповна. Відкрий її та збережи знову як .xlsx або CSV.",
  "read.code":
    "Це схоже на код програми. Скопіюй у текстовий файл лише список. Якщо кожен рядок — фраза, вкажи {option}.",
  "read.wheel": "Це схоже на колесо, а не на загадки. Передай файл через {option}.",
  "read.unknownEncoding":
    "Кодування «{text}» невідоме. Вкажи назву на зразок utf-8, utf-16le або windows-1251.",
  "read.manyPuzzles": "Загадок у файлі більше за ліміт набору: {limit, number}. Розділи файл.",
  "read.manyRows": "Рядків у файлі більше за ліміт: {limit, number}. Розділи файл.",
  "read.longLine":
    "Рядок задовгий, ліміт символів: {limit, number}. Пиши по одному запису в рядку.",
  "read.unpacked":
    "Книга завелика: після розпакування вона перевищує ліміт {limit, number} МБ. Збережи аркуш як CSV.",
  "read.manyCells":
    "Клітинок у книзі понад {limit, number}. Видали зайві клітинки далеко від таблиці або збережи аркуш як CSV.",
  "read.jsonSize":
    "JSON надто глибокий або завеликий. Ліміт рівнів: {depth, number}, ліміт значень: {values, number}. Використай коротший список без вкладень.",
  "read.jsonSyntax":
    "Помилка в JSON біля «{text}». Перевір коми, дужки, зворотні скісні риски та прямі подвійні лапки.",
  "read.jsonEnds":
    "Помилка в JSON: він закінчується раніше, ніж закрито дужки. Перевір, чи файл цілий.",
  "read.jsonShape":
    'Із цього JSON не видно, де фрази, а де підказки. Використай список об’єктів, у кожному по одному тексту для "category" і "phrase".',
  "read.wrongCount":
    "У рядку з кількістю вказано {stated, number}, але після нього у файлі {count, plural, one {# рядок} few {# рядки} many {# рядків} other {# рядка}} загадок. Виправ кількість або видали її.",
  "read.badColumns":
    "«{text}» не описує стовпців. Вкажи phrase один раз, category щонайбільше раз і - для кожного зайвого, наприклад {option}.",
  "read.emptyColumn":
    "Для фраз вказано стовпець {number}, але він порожній. Перевір стовпці й роздільник.",
  "read.absentSeparator":
    "{option} задає роздільник, якого немає в жодному рядку. Виправ або прибери його.",
  "read.noPhrase": "Бракує фрази. Додай її.",
  "read.noCategory": "Для «{text}» бракує категорії. Додай її.",
  "read.noColon":
    "У «{text}» немає двокрапки, тож бракує категорії або фрази. Пиши так: категорія:фраза.",
  "read.longPhrase":
    "Фраза «{text}» задовга: символів {length, number}, а ліміт — {limit, number}. Скороти її.",
  "read.longCategory":
    "Категорія «{text}» задовга: символів {length, number}, а ліміт — {limit, number}. Скороти її.",
  "read.garbled":
    "Текст «{text}» спотворено хибним кодуванням. Набери його знову або збережи файл у UTF-8.",
  "read.formulaError": "{text} — це помилка формули в таблиці. Введи текст знову.",
  "read.noLetter": "У фразі «{text}» немає жодної літери, яку можна назвати. Запиши її словами.",
  "read.otherAlphabet":
    "«{text}» написано літерами, яких не має {language} абетка. Перепиши текст або вибери іншу мову.",
  "read.script":
    "«{text}» написано {script, select, Han {китайським письмом} Kana {японським письмом} Hangul {корейським письмом} Arabic {арабським письмом} Hebrew {єврейським письмом} Thai {тайським письмом} Devanagari {письмом деванагарі} other {іншим письмом}}, для якого гра не має абетки. Використай латинські, грецькі або кириличні літери.",
  "read.typedCount":
    "Напиши від 1 до {limit, number} загадок, по одній у рядку. Підказку став на початку, через двокрапку, наприклад Тварина: Білий ведмідь.",
  "read.typedRepeat": "«{text}» повторює одну з попередніх фраз. Прибери повтор.",
  "read.openQuote": "Лапки відкривають поле й не закриваються. Закрий або прибери їх.",
  "read.extraField":
    "У рядку {fields, plural, one {# поле} few {# поля} many {# полів} other {# поля}}, а має бути {width, number}. Прибери зайвий роздільник або візьми текст із ним у прямі подвійні лапки.",
  "read.spill":
    "«{text}» може бути кінцем фрази або окремим полем. Візьми фразу в прямі подвійні лапки.",
  "read.loneCategory":
    "«{text}» має категорію (перед двокрапкою, табуляцією чи |), на відміну від більшості рядків. Додай категорію до кожного рядка, а якщо це все фраза, вкажи {option}.",
  "read.oddEntry": "Цей запис іншого виду, ніж решта. Зроби його таким самим.",
  "read.keyTwice": "У цьому записі один ключ трапляється двічі. Прибери зайвий.",
  "wheel.puzzles": "Це схоже на загадки, а не на колесо. Передай файл як загадки, без {option}.",
  "wheel.jsonShape":
    'Цей JSON не є єдиним списком секторів. Використай один список сум і назв або об’єктів із ключем "value".',
  "wheel.many": "Секторів на колесі більше за ліміт: {limit, number}. Прибери частину.",
  "wheel.manyAmounts":
    "Різних сум на колесі {count, number}, а ліміт — {limit, number}. Зменш їхню кількість.",
  "wheel.countOrWedge":
    "{value} можна зрозуміти двояко: це або кількість, бо далі {count, plural, one {# запис} few {# записи} many {# записів} other {# запису}}, або сектор ${value}. Видали кількість або напиши ${value} для сектора.",
  "wheel.missing": "Бракує сектора. Додай його суму або прибери запис.",
  "wheel.unknown":
    "Сектор «{text}» невідомий. Вкажи суму, наприклад 500, або одне з цього: {known}.",
  "wheel.badAnswer": "«{text}» не пояснює, що це за сектор. Напиши за зразком {option}.",
  "wheel.badAmount": "«{text}» не є цілою додатною сумою до ${limit, number}. Виправ це.",
  "wheel.badCount": "Кількість «{text}» не є цілим числом. Виправ її.",
  "wheel.notOne": "У «{text}» дві суми для одного сектора. Залиш лише одну.",
  "layout.split": "текст із роздільником «{mark}»",
  "read.tooHeavy":
    "У файлі забагато клітинок. Видали непотрібні стовпці або поділи його на менші файли.",
};
