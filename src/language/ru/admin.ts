import type { admin as english } from "../en/admin.ts";
import type { Translation } from "../message.ts";

export const admin: Translation<typeof english> = {
  "about.admin": "Управлять загадками, колёсами и настройками сервера",
  "about.admin.load":
    "Загрузить файл загадок, колеса или оба и использовать на сервере по умолчанию",
  "about.admin.load.puzzles": "Загадки: текст, CSV, JSON или xlsx",
  "about.admin.load.wheel": "Секторы: суммы, BANKRUPT, LOSE_TURN и секторы Ярмарки",
  "about.admin.load.name": "Как назвать (по умолчанию: имя файла)",
  "about.admin.load.replace": "Заменить набор или колесо с таким же названием",
  "about.admin.load.skip_bad": "Пропустить строки с ошибками, а не отклонять файл",
  "about.admin.load.swap": "Поменять местами категорию и фразу",
  "about.admin.load.encoding": "Кодировка файла, например windows-1251",
  "about.admin.load.separator": "Что разделяет поля: любой текст или tab",
  "about.admin.load.columns": "Поля по порядку, например category,phrase или -,phrase,category",
  "about.admin.load.header": "Считать ли строку 1 заголовком",
  "about.admin.load.language": "Язык загадок, от которого зависит алфавит",
  "about.admin.load.hidden":
    "Оставить файлы только участникам с правом «Управлять сервером», не по умолчанию",
  "about.admin.add": "Добавить одну загадку в набор",
  "about.admin.add.category": "Подсказка",
  "about.admin.add.phrase": "Ответ",
  "about.admin.add.puzzles": "В какой набор добавить (по умолчанию: custom)",
  "about.admin.drop": "Убрать одну загадку из набора",
  "about.admin.drop.puzzles": "Набор загадок (по умолчанию: набор сервера)",
  "about.admin.reset": "Очистить рейтинг сервера или одного участника",
  "about.admin.reset.member": "Чей рейтинг (по умолчанию: всех)",
  "about.admin.list": "Показать наборы и колёса сервера",
  "about.admin.use": "Выбрать набор или колесо для новых игр",
  "about.admin.use.puzzles": "Какой набор использовать",
  "about.admin.use.wheel": "Какое колесо использовать",
  "about.admin.export": "Получить набор или колесо файлом",
  "about.admin.export.puzzles": "Какой набор экспортировать",
  "about.admin.export.wheel": "Какое колесо экспортировать",
  "about.admin.remove": "Удалить набор или колесо с сервера",
  "about.admin.remove.puzzles": "Какой набор удалить",
  "about.admin.remove.wheel": "Какое колесо удалить",
  "about.admin.settings": "Показать или изменить настройки сервера",
  "about.admin.settings.turn_seconds":
    "Секунд на ход: от 10 до 86400 или 0, чтобы играть без таймера",
  "about.admin.settings.timezone": "Часовой пояс для загадки дня",
  "about.admin.settings.style": "Показывать табло текстом или картинкой",
  "about.admin.settings.theme": "Цвета картинки",
  "about.admin.settings.animate": "Показывать каждое вращение короткой анимацией рядом с табло",
  "about.admin.settings.language": "Язык общих сообщений и встроенных загадок",
  "style.text": "текст",
  "style.picture": "картинка",
  "theme.night": "ночь",
  "theme.day": "день",
  "admin.attachFile": "Прикрепи файл в `puzzles`, в `wheel` или в оба параметра.",
  "admin.nameToUse":
    "Укажи, что использовать: `puzzles` или `wheel`. Весь список покажет `/wof-admin list`.",
  "admin.nameToRemove":
    "Укажи, что удалить: `puzzles` или `wheel`. Весь список покажет `/wof-admin list`.",
  "admin.managersOnly": "Для этого нужно право **Управлять сервером**. Ничего не изменено.",
  "library.loaded": "Загружено!",
  "library.loadedHidden.puzzles":
    "Набор **{name}** скрыт: видеть его и начинать с ним игру могут только участники с правом **Управлять сервером**.",
  "library.loadedHidden.wheel":
    "Колесо **{name}** скрыто: видеть его и начинать с ним игру могут только участники с правом **Управлять сервером**.",
  "library.done": "Готово.",
  "library.removed": "Удалено. Начатые игры продолжаются.",
  "library.defaultPack": "Новые игры используют набор **{name}**.",
  "library.defaultWheel":
    "В Классике крутится колесо **{name}**. Для другого режима укажи его в `/wof start`.",
  "library.ownWheels": "У каждого режима своё колесо.",
  "library.added":
    "Добавлена фраза **{phrase}** с подсказкой **{category}**. В наборе **{name}** {count, plural, one {# загадка} few {# загадки} many {# загадок} other {# загадки}}.",
  "library.howToPlay": "Чтобы сыграть с ним, укажи его как `puzzles` в `/wof start`.",
  "library.dropped":
    "Фраза **{phrase}** убрана. В наборе **{name}** ещё {count, plural, one {# загадка} few {# загадки} many {# загадок} other {# загадки}}. Начатые игры продолжаются.",
  "library.blocked":
    "Она заблокирована на сервере, начиная со следующей загадки дня. Чтобы вернуть фразу, добавь её в тот же набор через `/wof-admin add`.",
  "library.packs": "НАБОРЫ ЗАГАДОК",
  "library.wheels": "КОЛЁСА",
  "library.puzzleCount":
    "{count, plural, one {# загадка} few {# загадки} many {# загадок} other {# загадки}}",
  "library.wedgeCount":
    "{count, plural, one {# сектор} few {# сектора} many {# секторов} other {# сектора}}",
  "library.blockedCount": "заблокировано: {count, number}",
  "library.tagBundled": "встроено",
  "library.tagHidden": "скрыт",
  "library.tagDefault": "по умолчанию",
  "library.usage":
    "Своих наборов и колёс на сервере: {count, number} из {most, number}. Занято {used} из {megabytes, number} МБ.",
  "library.unknown":
    "{kind, select, wheel {На сервере нет колеса **{name}**.} other {На сервере нет набора **{name}**.}} Начни вводить название и выбери один из вариантов.",
  "library.gone":
    "{kind, select, wheel {Колесо той игры уже удалено или заменено.} other {Набор той игры уже удалён или заменён.}} Начни новую через `/wof start`.",
  "library.bundledName":
    "{kind, select, wheel {Колесо **{name}** встроенное, заменить его нельзя.} other {Набор **{name}** встроенный, заменить его нельзя.}} Чтобы загрузить свой файл, укажи другое название в `name`.",
  "library.bundledRemoval":
    "{kind, select, wheel {Колесо **{name}** встроенное, удалить его нельзя. Выбери другое} other {Набор **{name}** встроенный, удалить его нельзя. Выбери другой}} по умолчанию через `/wof-admin use`.",
  "library.nameInUse":
    "{kind, select, wheel {Колесо **{name}** уже есть, поэтому ничего не изменено.} other {Набор **{name}** уже есть, поэтому ничего не изменено.}} Включи `replace`, чтобы заменить его, или укажи другое название в `name`.",
  "library.tooManyItems":
    "Лимит наборов и колёс на сервере: {most, number}. Ничего не изменено. Освободи место через `/wof-admin remove`.",
  "library.tooManyBytes":
    "Сервер может хранить {megabytes, number} МБ наборов и колёс. Ничего не изменено. Освободи место через `/wof-admin remove`.",
  "library.tooManyBytesHeld":
    "Сервер может хранить {megabytes, number} МБ наборов и колёс. Заменённый или удалённый набор занимает место до конца последней игры с ним. Ничего не изменено. Освободи место через `/wof-admin remove`.",
  "library.hiddenDefault.puzzles":
    "Набор **{name}** скрыт, поэтому не может быть набором по умолчанию. Укажи его в `/wof start` или загрузи заново с `replace` и `hidden:False`.",
  "library.hiddenDefault.wheel":
    "Колесо **{name}** скрыто, поэтому его нельзя выбрать по умолчанию. Укажи его в `/wof start` или загрузи снова с `replace` и `hidden:False`.",
  "library.bundledAddition":
    "Набор **{name}** встроенный: в него можно только вернуть убранные из него загадки. Убери `puzzles`, чтобы добавить свою в `custom`.",
  "library.repeat": "В наборе **{name}** уже есть фраза **{phrase}**.",
  "library.packFull": "Набор **{name}** достиг лимита загадок: {most, number}. Добавь в другой.",
  "library.noSuchPhrase":
    "В наборе **{name}** нет фразы **{phrase}**. Сначала укажи `puzzles`, а потом выбери один из вариантов.",
  "library.lastPuzzle":
    "Это последняя загадка в наборе **{name}**, а набор не может быть пустым. Ничего не изменено.",
  "settings.saved": "Сохранено.",
  "settings.clockNote": "В начатых играх таймер изменится со следующего хода.",
  "settings.zoneNote": "Часовой пояс действует со следующей загадки дня.",
  "settings.languageNote": "Загадка дня перейдёт на этот язык со следующего дня.",
  "settings.noClock": "без таймера",
  "settings.autoLanguage": "как язык сервера в Discord",
  "settings.badTurnSeconds":
    "В `turn_seconds` нужно число от {shortest} до {longest} или 0, чтобы играть без таймера. Ничего не изменено.",
  "settings.unknownZone":
    "Я не знаю часового пояса **{name}**. Выбери один из вариантов, например `Europe/Paris`.",
  "preview.question": "**Всё выглядит верно?** Без твоего согласия ничего не сохранится.",
  "preview.chooseAnother":
    "**Так файл прочитать не получается.** Выбери ниже другой вариант. Пока ничего не сохранено.",
  "preview.unknownWedge": "Я не знаю сектор **{text}**. Укажи ниже, что это, или пропусти его.",
  "preview.changed": "После того предпросмотра что-то изменилось, так что проверь ещё раз.",
  "preview.replaces": "Сохранение заменит **{name}**.",
  "preview.nothingToReplace":
    "Под названием **{name}** заменять нечего, поэтому файл добавится как новый.",
  "preview.hidden": "Файл сохранится как **{name}** и будет скрыт.",
  "preview.save": "Сохранить",
  "preview.saveOnly": "Сохранить, не по умолчанию",
  "preview.cancel": "Отмена",
  "preview.cancelled": "Отменено. Ничего не сохранено.",
  "preview.expired":
    "Этот предпросмотр устарел или уже использован. `/wof-admin list` покажет, что сохранено, а с `/wof-admin load` можно начать заново.",
  "preview.notYours": "Предпросмотр доступен только тому, кто загрузил файл.",
  "select.reading.puzzles": "Прочитать загадки иначе…",
  "select.reading.wheel": "Прочитать колесо иначе…",
  "select.language": "Сменить язык загадок…",
  "select.wedge": "Что такое «{text}»?",
  "select.leaveOut": "Пропустить",
  "select.wedgesAgain": "Снова спросить о незнакомых секторах",

  "download.status": "Не удалось скачать файл (HTTP {status}). Прикрепи его ещё раз.",
  "download.elsewhere": "Адрес файла не ведёт на файловые серверы Discord. Прикрепи его ещё раз.",
  "download.failed": "Не удалось скачать файл. Попробуй чуть позже.",
  "download.timedOut": "Файл не скачался вовремя. Попробуй чуть позже.",
  "download.tooLarge": "Файл превышает лимит {limit, number} МБ. Раздели его на файлы поменьше.",
  "files.busy":
    "На сервере уже достигнут лимит таких одновременных действий: {limit, number}. Попробуй, когда они завершатся.",
  "files.restarting": "Я перезапускаюсь, поэтому это не сделано. Отправь ещё раз чуть позже.",
  "files.unchanged": "Ничего не изменено. Исправь это и попробуй ещё раз.",
  "files.exported": "Вот {kind, select, wheel {колесо} other {набор}} **{name}**.",
  "files.exportedPart": "Вот набор **{name}**, часть {part, number} из {parts, number}.",
};
