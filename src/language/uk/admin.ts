import type { admin as english } from "../en/admin.ts";
import type { Translation } from "../message.ts";

export const admin: Translation<typeof english> = {
  "about.admin": "Керувати загадками, колесами й налаштуваннями сервера",
  "about.admin.load": "Завантажити файл загадок, колеса чи обидва як типові для сервера",
  "about.admin.load.puzzles": "Загадки: текст, CSV, JSON або xlsx",
  "about.admin.load.wheel": "Сектори: суми, BANKRUPT, LOSE_TURN і сектори Ярмарку",
  "about.admin.load.name": "Як назвати (типово: назва файлу)",
  "about.admin.load.replace": "Замінити набір чи колесо з такою самою назвою",
  "about.admin.load.skip_bad": "Пропустити хибні рядки, а не відхиляти файл",
  "about.admin.load.swap": "Поміняти місцями категорію і фразу",
  "about.admin.load.encoding": "Кодування файлу, наприклад windows-1251",
  "about.admin.load.separator": "Що розділяє поля: будь-який текст або tab",
  "about.admin.load.columns": "Поля по черзі, наприклад category,phrase або -,phrase,category",
  "about.admin.load.header": "Чи є рядок 1 заголовком",
  "about.admin.load.language": "Мова загадок, від якої залежить абетка",
  "about.admin.load.hidden":
    "Залишити файли лише учасникам із дозволом «Керувати сервером», не як типові",
  "about.admin.add": "Додати одну загадку до набору",
  "about.admin.add.category": "Підказка",
  "about.admin.add.phrase": "Відповідь",
  "about.admin.add.puzzles": "До якого набору додати (типово: custom)",
  "about.admin.drop": "Вилучити одну загадку з набору",
  "about.admin.drop.puzzles": "Набір загадок (типово: набір сервера)",
  "about.admin.reset": "Очистити рейтинг сервера або одного учасника",
  "about.admin.reset.member": "Чий рейтинг (типово: усіх)",
  "about.admin.list": "Показати набори й колеса сервера",
  "about.admin.use": "Вибрати набір або колесо для нових ігор",
  "about.admin.use.puzzles": "Який набір використовувати",
  "about.admin.use.wheel": "Яке колесо використовувати",
  "about.admin.export": "Отримати набір або колесо файлом",
  "about.admin.export.puzzles": "Який набір експортувати",
  "about.admin.export.wheel": "Яке колесо експортувати",
  "about.admin.remove": "Видалити набір або колесо із сервера",
  "about.admin.remove.puzzles": "Який набір видалити",
  "about.admin.remove.wheel": "Яке колесо видалити",
  "about.admin.settings": "Показати або змінити налаштування сервера",
  "about.admin.settings.turn_seconds":
    "Секунд на хід: від 10 до 86400, або 0, щоб грати без таймера",
  "about.admin.settings.timezone": "Часовий пояс для загадки дня",
  "about.admin.settings.style": "Показувати табло текстом чи зображенням",
  "about.admin.settings.theme": "Кольори зображення",
  "about.admin.settings.animate": "Показувати кожне обертання короткою анімацією біля табло",
  "about.admin.settings.language": "Мова загальних повідомлень і вбудованих загадок",
  "style.text": "текст",
  "style.picture": "зображення",
  "theme.night": "ніч",
  "theme.day": "день",
  "admin.attachFile": "Прикріпи файл у `puzzles`, у `wheel` або в обидва параметри.",
  "admin.nameToUse":
    "Вкажи, що використовувати: `puzzles` або `wheel`. Повний список покаже `/wof-admin list`.",
  "admin.nameToRemove":
    "Вкажи, що видалити: `puzzles` або `wheel`. Повний список покаже `/wof-admin list`.",
  "admin.managersOnly": "Для цього потрібен дозвіл **Керувати сервером**. Нічого не змінено.",
  "library.loaded": "Завантажено!",
  "library.loadedHidden.puzzles":
    "Набір **{name}** приховано: бачити його й починати з ним гру можуть лише учасники з дозволом **Керувати сервером**.",
  "library.loadedHidden.wheel":
    "Колесо **{name}** приховано: бачити його й починати з ним гру можуть лише учасники з дозволом **Керувати сервером**.",
  "library.done": "Готово.",
  "library.removed": "Видалено. Розпочаті ігри тривають.",
  "library.defaultPack": "Нові ігри використовують набір **{name}**.",
  "library.defaultWheel":
    "У Класиці крутиться колесо **{name}**. Для іншого режиму вкажи його в `/wof start`.",
  "library.ownWheels": "Кожен режим має власне колесо.",
  "library.added":
    "Додано **{phrase}** з підказкою **{category}**. У наборі **{name}** {count, plural, one {# загадка} few {# загадки} many {# загадок} other {# загадки}}.",
  "library.howToPlay": "Щоб зіграти з ним, вкажи його як `puzzles` у `/wof start`.",
  "library.dropped":
    "Вилучено **{phrase}**. У наборі **{name}** ще {count, plural, one {# загадка} few {# загадки} many {# загадок} other {# загадки}}. Розпочаті ігри тривають.",
  "library.blocked":
    "Цю фразу заблоковано на сервері, починаючи з наступної загадки дня. Щоб повернути, додай її до того ж набору через `/wof-admin add`.",
  "library.packs": "НАБОРИ ЗАГАДОК",
  "library.wheels": "КОЛЕСА",
  "library.puzzleCount":
    "{count, plural, one {# загадка} few {# загадки} many {# загадок} other {# загадки}}",
  "library.wedgeCount":
    "{count, plural, one {# сектор} few {# сектори} many {# секторів} other {# сектора}}",
  "library.blockedCount": "заблоковано: {count, number}",
  "library.tagBundled": "вбудовано",
  "library.tagHidden": "приховано",
  "library.tagDefault": "типово",
  "library.usage":
    "Власних наборів і коліс на сервері: {count, number} із {most, number}. Зайнято {used} із {megabytes, number} МБ.",
  "library.unknown":
    "{kind, select, wheel {На сервері немає колеса **{name}**.} other {На сервері немає набору **{name}**.}} Почни вводити назву й вибери один із варіантів.",
  "library.gone":
    "{kind, select, wheel {Колесо тієї гри вже видалено або замінено.} other {Набір тієї гри вже видалено або замінено.}} Почни нову через `/wof start`.",
  "library.bundledName":
    "{kind, select, wheel {Колесо **{name}** вбудоване, тож замінити його не можна.} other {Набір **{name}** вбудований, тож замінити його не можна.}} Щоб завантажити свій файл, вкажи іншу назву в `name`.",
  "library.bundledRemoval":
    "{kind, select, wheel {Колесо **{name}** вбудоване, тож видалити його не можна. Вибери інше типове} other {Набір **{name}** вбудований, тож видалити його не можна. Вибери інший типовий}} через `/wof-admin use`.",
  "library.nameInUse":
    "{kind, select, wheel {Колесо **{name}** уже є, тож нічого не змінено.} other {Набір **{name}** уже є, тож нічого не змінено.}} Увімкни `replace`, щоб замінити його, або вкажи іншу назву в `name`.",
  "library.tooManyItems":
    "Ліміт наборів і коліс на сервері: {most, number}. Нічого не змінено. Звільни місце через `/wof-admin remove`.",
  "library.tooManyBytes":
    "Сервер може зберігати {megabytes, number} МБ наборів і коліс. Нічого не змінено. Звільни місце через `/wof-admin remove`.",
  "library.tooManyBytesHeld":
    "Сервер може зберігати {megabytes, number} МБ наборів і коліс. Замінений чи видалений набір займає місце до кінця останньої гри з ним. Нічого не змінено. Звільни місце через `/wof-admin remove`.",
  "library.hiddenDefault.puzzles":
    "Набір **{name}** приховано, тож він не може бути типовим. Вкажи його в `/wof start` або завантаж знову з `replace` і `hidden:False`.",
  "library.hiddenDefault.wheel":
    "Колесо **{name}** приховано, тож воно не може бути типовим. Укажи його в `/wof start` або завантаж знову з `replace` і `hidden:False`.",
  "library.bundledAddition":
    "Набір **{name}** вбудований, тож до нього можна лише повернути вилучені з нього загадки. Прибери `puzzles`, щоб додати свою до `custom`.",
  "library.repeat": "У наборі **{name}** уже є **{phrase}**.",
  "library.packFull": "Набір **{name}** досяг ліміту загадок: {most, number}. Додай до іншого.",
  "library.noSuchPhrase":
    "У наборі **{name}** немає фрази **{phrase}**. Спершу вкажи `puzzles`, а тоді вибери один із варіантів.",
  "library.lastPuzzle":
    "Це остання загадка в наборі **{name}**, а набір не може бути порожнім. Нічого не змінено.",
  "settings.saved": "Збережено.",
  "settings.clockNote": "У розпочатих іграх таймер зміниться з наступного ходу.",
  "settings.zoneNote": "Часовий пояс діятиме з наступної загадки дня.",
  "settings.languageNote": "Загадка дня перейде на цю мову з наступного дня.",
  "settings.noClock": "без таймера",
  "settings.autoLanguage": "як мова сервера в Discord",
  "settings.badTurnSeconds":
    "`turn_seconds` має бути від {shortest} до {longest}, або 0, щоб грати без таймера. Нічого не змінено.",
  "settings.unknownZone":
    "Я не знаю часового поясу **{name}**. Вибери один із варіантів, наприклад `Europe/Paris`.",
  "preview.question": "**Усе виглядає правильно?** Без твоєї згоди нічого не збережеться.",
  "preview.chooseAnother":
    "**Так файл прочитати не вдається.** Вибери нижче інший варіант. Поки нічого не збережено.",
  "preview.unknownWedge": "Я не знаю сектора **{text}**. Укажи нижче, що це, або пропусти його.",
  "preview.changed": "Після того перегляду щось змінилося, тож перевір ще раз.",
  "preview.replaces": "Збереження замінить **{name}**.",
  "preview.nothingToReplace":
    "Під назвою **{name}** немає чого замінювати, тож файл додасться як новий.",
  "preview.hidden": "Файл збережеться як **{name}** і буде прихований.",
  "preview.save": "Зберегти",
  "preview.saveOnly": "Зберегти, не як типове",
  "preview.cancel": "Скасувати",
  "preview.cancelled": "Скасовано. Нічого не збережено.",
  "preview.expired":
    "Цей перегляд застарів або вже використаний. `/wof-admin list` покаже, що збережено, а з `/wof-admin load` можна почати знову.",
  "preview.notYours": "Перегляд доступний лише тому, хто завантажив файл.",
  "select.reading.puzzles": "Прочитати загадки інакше…",
  "select.reading.wheel": "Прочитати колесо інакше…",
  "select.language": "Змінити мову загадок…",
  "select.wedge": "Що таке «{text}»?",
  "select.leaveOut": "Пропустити",
  "select.wedgesAgain": "Знову запитати про незнайомі сектори",

  "download.status": "Не вдалося отримати файл (HTTP {status}). Прикріпи його ще раз.",
  "download.elsewhere": "Адреса файлу не веде на файлові сервери Discord. Прикріпи його ще раз.",
  "download.failed": "Не вдалося отримати файл. Спробуй за мить.",
  "download.timedOut": "Файл не надійшов вчасно. Спробуй за мить.",
  "download.tooLarge": "Файл перевищує ліміт {limit, number} МБ. Розділи його на менші.",
  "files.busy":
    "На сервері вже досягнуто ліміту таких одночасних дій: {limit, number}. Спробуй, коли вони завершаться.",
  "files.restarting": "Я перезапускаюся, тож цього не зроблено. Надішли ще раз за мить.",
  "files.unchanged": "Нічого не змінено. Виправ це і спробуй ще раз.",
  "files.exported": "Ось {kind, select, wheel {колесо} other {набір}} **{name}**.",
  "files.exportedPart": "Ось набір **{name}**, частина {part, number} із {parts, number}.",
};
