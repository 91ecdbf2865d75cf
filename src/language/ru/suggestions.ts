import type { suggestions as english } from "../en/suggestions.ts";
import type { Translation } from "../message.ts";

export const suggestions: Translation<typeof english> = {
  "about.wof.suggest": "Предложить свою загадку для этого сервера",
  "about.review": "Проверить загадки участников (для админов и роли ведущего)",
  "suggest.thanks":
    "Спасибо! Загадка **{phrase}** с подсказкой **{category}** ждёт проверки. Если её одобрят, я назову твоё имя, когда её разгадают, но сыграть в неё тебе будет нельзя.",
  "suggest.repeat": "Твоя загадка **{phrase}** уже ждёт проверки.",
  "suggest.memberFull":
    "Твоих загадок в очереди уже {most, number}. Пришли эту снова, когда одну из них проверят.",
  "suggest.serverFull":
    "Загадок в очереди этого сервера уже {most, number}. Пришли свою снова, когда админ проверит часть из них.",
  "suggest.obscene":
    "В этой загадке есть слово, которое я публиковать не стану. Замени его и попробуй снова.",
  "suggest.onlyInServers":
    "Предлагать загадки можно только на сервере. Чтобы сыграть со своими загадками здесь, есть `/wof host`.",
  "daily.ownPuzzle":
    "Сегодняшняя загадка твоя, так что просто наблюдай! Серия сохранится до завтра.",
  "review.next":
    "Автор: **{name}** (в очереди: {count, number})\nПодсказка: **{category}**\nОтвет: **{phrase}**",
  "review.approve": "Одобрить",
  "review.edit": "Изменить",
  "review.reject": "Отклонить",
  "review.later": "Позже",
  "review.rejected": "Отклонено.",
  "review.edited": "Изменено. Одобри, если теперь всё верно.",
  "review.gone": "Это предложение уже рассмотрено или изменено.",
  "review.empty": "Очередь пуста. Участники могут присылать загадки через `/wof suggest`.",
  "review.waiting": "Загадок участников в очереди `/wof-admin review`: {count, number}.",
  "review.notAllowed":
    "Проверять могут только участники с правом **Управлять сервером** или ролью ведущего. Прислать загадку можно через `/wof suggest`.",
  "forget.credits": "Одобренные загадки останутся в игре, но без твоего имени.",
};
