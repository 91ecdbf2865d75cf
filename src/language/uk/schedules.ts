import type { schedules as english } from "../en/schedules.ts";
import type { Translation } from "../message.ts";

export const schedules: Translation<typeof english> = {
  "about.admin.schedule": "Дописи та ігри за розкладом",
  "about.admin.schedule.add": "Запланувати щоденний допис або гру",
  "about.admin.schedule.what": "Щоденний допис або гра",
  "about.admin.schedule.time": "Наприклад, 19:30, за часом сервера",
  "about.admin.schedule.days": "Наприклад, пт або пн,ср (типово: щодня)",
  "about.admin.schedule.channel": "Де (типово: цей канал)",
  "about.admin.schedule.role": "Роль, яку згадувати щоразу",
  "about.admin.schedule.mode": "Яка гра (типово: Гуртом)",
  "about.admin.schedule.list": "Показати розклади сервера",
  "about.admin.schedule.remove": "Видалити розклад",
  "select.schedule.daily": "Щоденний допис",
  "select.schedule.game": "Гра",
  "select.schedule.remove": "Який видалити?",
  "schedule.everyDay": "щодня",
  "schedule.next": "Наступного разу: {when}",
  "schedule.zone": "Часовий пояс сервера: {zone}. Змінити його можна через `/wof-admin setup`.",
  "schedule.resume": "Відновити {number}",
  "schedule.removed": "Видалено: {schedule}",
  "schedule.none": "Поки нічого не заплановано. Спробуй `/wof-admin setup`.",
  "schedule.gone": "Цей розклад уже видалено.",
  "schedule.tooMany":
    "На сервері може бути {most, number} розкладів. Звільни місце через `/wof-admin schedule remove`.",
  "schedule.badTime": "Не розумію час **{typed}**. Спробуй `19:30` або `7:30pm`.",
  "schedule.badDays": "Не розумію дні **{typed}**. Спробуй `fri`, `mon,wed` або `mon-fri`.",
  "schedule.gamesOnly":
    "`mode` і `puzzles` потрібні лише для гри. Набір для загадки дня вибирають через `/wof-admin settings daily_puzzles:`.",
  "schedule.notEveryone":
    "Я не згадую весь сервер. Вибери роль для охочих, наприклад нову роль «Гравці».",
  "schedule.cannotPing":
    "Цю роль не можна згадувати. Дозволь це всім у розділі **Налаштування сервера > Ролі** або вибери роль, яку згадувати можна, наприклад нову роль «Гравці».",
  "schedule.noChannel": "Не можу знайти цей канал. Вибери інший.",
  "schedule.cannotPost":
    "Щоб писати в {channel}, мені потрібні там дозволи: {permissions}. Надай їх або вибери інший канал.",
  "schedule.paused.channelGone":
    "На паузі: канал видалено. Видали розклад і додай його в іншому каналі.",
  "schedule.paused.noPermission":
    "На паузі: мені не можна туди писати. Перевір мої дозволи в цьому каналі й віднови.",
  "schedule.paused.noPlayers": "На паузі: 14 разів поспіль ніхто не грав.",
  "schedule.paused.cannotStart":
    "На паузі: гра не запустилася з цим набором чи барабаном. Віднови, щоб дізнатися причину.",
  "button.countMeIn": "Я в ділі",
  "button.countMeOut": "Я пас",
  "signUp.heading": "🎉 Час грати! {mode}: початок <t:{at}:R>",
  "signUp.count":
    "Запишися, і я покличу тебе на початок.{count, plural, =0 {} other { Уже записалися: **#**}}",
  "signUp.in": "Ти в списку! Покличу на початок.",
  "signUp.out": "Гаразд, цього разу не кликатиму.",
  "signUp.closed": "Запис на цю гру закрито. Почати свою можна будь-коли: `/wof play`.",
  "signUp.full": "Список заповнено, покликати тебе не зможу. Але все одно приходь!",
  "signUp.started": "🎉 Гра ({when}) почалася. Поки вона триває, її покаже `/wof board`.",
  "signUp.calledOff": "На жаль, гру ({when}) скасовано. Почни свою: `/wof play`!",
  "lobby.joinCountdown": "Натисни **Приєднатися**, щоб зіграти! Гра почнеться <t:{at}:R>.",
  "lobby.nobodyJoined": "Ніхто не приєднався, тож цього разу гри не буде.",
};
