import type { schedules as english } from "../en/schedules.ts";
import type { Translation } from "../message.ts";

export const schedules: Translation<typeof english> = {
  "about.admin.schedule": "Посты и игры по расписанию",
  "about.admin.schedule.add": "Запланировать ежедневный пост или игру",
  "about.admin.schedule.what": "Ежедневный пост или игра",
  "about.admin.schedule.time": "Например, 19:30, по времени сервера",
  "about.admin.schedule.days": "Например, пт или пн,ср (по умолчанию: каждый день)",
  "about.admin.schedule.channel": "Где (по умолчанию: этот канал)",
  "about.admin.schedule.role": "Роль, которую упоминать каждый раз",
  "about.admin.schedule.mode": "Какая игра (по умолчанию: Толпа)",
  "about.admin.schedule.list": "Показать расписания сервера",
  "about.admin.schedule.remove": "Удалить расписание",
  "select.schedule.daily": "Ежедневный пост",
  "select.schedule.game": "Игра",
  "select.schedule.remove": "Какое удалить?",
  "schedule.everyDay": "каждый день",
  "schedule.next": "В следующий раз: {when}",
  "schedule.zone": "Часовой пояс сервера: {zone}. Изменить его можно через `/wof-admin setup`.",
  "schedule.resume": "Возобновить {number}",
  "schedule.removed": "Удалено: {schedule}",
  "schedule.none": "Пока ничего не запланировано. Попробуй `/wof-admin setup`.",
  "schedule.gone": "Это расписание уже удалено.",
  "schedule.tooMany":
    "На сервере может быть {most, number} расписаний. Освободи место через `/wof-admin schedule remove`.",
  "schedule.badTime": "Не понимаю время **{typed}**. Попробуй `19:30` или `7:30pm`.",
  "schedule.badDays": "Не понимаю дни **{typed}**. Попробуй `fri`, `mon,wed` или `mon-fri`.",
  "schedule.gamesOnly":
    "`mode` и `puzzles` нужны только для игры. Набор для загадки дня выбирается через `/wof-admin settings daily_puzzles:`.",
  "schedule.notEveryone":
    "Я не упоминаю весь сервер. Выбери роль для желающих, например новую роль «Игроки».",
  "schedule.cannotPing":
    "Эту роль нельзя упоминать. Разреши это всем в разделе **Настройки сервера > Роли** или выбери роль, которую упоминать можно, например новую роль «Игроки».",
  "schedule.noChannel": "Не могу найти этот канал. Выбери другой.",
  "schedule.cannotPost":
    "Чтобы писать в {channel}, мне нужны там права: {permissions}. Выдай их или выбери другой канал.",
  "schedule.paused.channelGone":
    "На паузе: канал удалён. Удали расписание и добавь его в другом канале.",
  "schedule.paused.noPermission":
    "На паузе: мне нельзя туда писать. Проверь мои права в этом канале и возобнови.",
  "schedule.paused.noPlayers": "На паузе: 14 раз подряд никто не играл.",
  "schedule.paused.cannotStart":
    "На паузе: игра не запустилась с этим набором или барабаном. Возобнови, чтобы узнать причину.",
  "button.countMeIn": "Я в деле",
  "button.countMeOut": "Я пас",
  "signUp.heading": "🎉 Пора играть! {mode}: начало <t:{at}:R>",
  "signUp.count":
    "Запишись, и я позову тебя к началу.{count, plural, =0 {} other { Уже записались: **#**}}",
  "signUp.in": "Ты в списке! Позову к началу.",
  "signUp.out": "Хорошо, в этот раз звать не буду.",
  "signUp.closed": "Запись на эту игру закрыта. Начать свою можно в любой момент: `/wof play`.",
  "signUp.full": "Список заполнен, позвать тебя не смогу. Но всё равно приходи!",
  "signUp.started": "🎉 Игра ({when}) началась. Пока она идёт, её покажет `/wof board`.",
  "signUp.calledOff": "Увы, игра ({when}) отменяется. Начни свою: `/wof play`!",
  "lobby.joinCountdown": "Нажми **Присоединиться**, чтобы сыграть! Игра начнётся <t:{at}:R>.",
  "lobby.nobodyJoined": "Никто не присоединился, так что в этот раз игры не будет.",
};
