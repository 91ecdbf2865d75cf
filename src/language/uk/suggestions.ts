import type { suggestions as english } from "../en/suggestions.ts";
import type { Translation } from "../message.ts";

export const suggestions: Translation<typeof english> = {
  "about.wof.suggest": "Запропонувати власну загадку для цього сервера",
  "about.review": "Переглянути загадки учасників (для адмінів і ролі ведучого)",
  "suggest.thanks":
    "Дякую! Загадка **{phrase}** з підказкою **{category}** чекає на перевірку. Якщо її схвалять, я назву твоє ім’я, коли її розгадають, але зіграти в неї тобі не вийде.",
  "suggest.repeat": "Твоя загадка **{phrase}** уже чекає на перевірку.",
  "suggest.memberFull":
    "Твоїх загадок у черзі вже {most, number}. Надішли цю знову, коли одну з них перевірять.",
  "suggest.serverFull":
    "Загадок у черзі цього сервера вже {most, number}. Надішли свою знову, коли адмін перевірить частину з них.",
  "suggest.obscene": "У цій загадці є слово, яке я не публікуватиму. Заміни його й спробуй знову.",
  "suggest.onlyInServers":
    "Пропонувати загадки можна лише на сервері. Щоб зіграти з власними загадками тут, є `/wof host`.",
  "daily.ownPuzzle":
    "Сьогоднішня загадка твоя, тож просто спостерігай! Серія збережеться до завтра.",
  "review.next":
    "Автор: **{name}** (у черзі: {count, number})\nПідказка: **{category}**\nВідповідь: **{phrase}**",
  "review.approve": "Схвалити",
  "review.edit": "Змінити",
  "review.reject": "Відхилити",
  "review.later": "Пізніше",
  "review.rejected": "Відхилено.",
  "review.edited": "Змінено. Схвали, якщо тепер усе гаразд.",
  "review.gone": "Цю пропозицію вже розглянуто або змінено.",
  "review.empty": "Черга порожня. Учасники можуть надсилати загадки через `/wof suggest`.",
  "review.waiting": "Загадок учасників у черзі `/wof-admin review`: {count, number}.",
  "review.notAllowed":
    "Переглядати можуть лише учасники з дозволом **Керувати сервером** або роллю ведучого. Надіслати загадку можна через `/wof suggest`.",
  "forget.credits": "Схвалені загадки залишаться в грі, але без твого імені.",
};
