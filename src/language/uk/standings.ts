import type { standings as english } from "../en/standings.ts";
import type { Translation } from "../message.ts";

export const standings: Translation<typeof english> = {
  "about.stats": "Показати статистику учасника тут",
  "about.stats.member": "Чия статистика (типово: твоя)",
  "about.leaderboard": "Показати найкращих гравців",
  "about.leaderboard.mode": "Яка гра (типово: Класика, а інакше найпопулярніша)",
  "about.leaderboard.period": "Період (типово: за весь час)",
  "period.all": "за весь час",
  "period.month": "цього місяця",
  "period.week": "цього тижня",
  "period.today": "сьогодні",
  "leaderboard.title": "Рейтинг: {league}",
  "leaderboard.periodTitle": "Рейтинг {period}: {league}",
  "leaderboard.empty": "У рейтингу ще нікого немає.",
  "leaderboard.own":
    "{name} посідає **місце {rank, number}** із {outOf, number} і має {wins, plural, one {# перемогу} few {# перемоги} many {# перемог} other {# перемоги}}.",
  "leaderboard.unranked": "Тебе ще немає в цьому рейтингу.",
  "leaderboard.bestToday": "НАЙКРАЩІ РЕЗУЛЬТАТИ ДНЯ",
  "standing.player": "Гравець",
  "standing.games": "Ігри",
  "standing.wins": "Перемоги",
  "standing.winnings": "Виграш",
  "standing.totalScore": "Разом",
  "standing.streak": "Серія",
  "standing.bestScore": "Рекорд",
  "standing.bestRound": "Найкращий раунд",
  "standing.bestStreak": "Найдовша серія",
  "stats.title": "Статистика: {name}",
  "stats.rank": "№{rank, number} із {outOf, number}",
  "stats.empty": "{name} ще не має тут рейтингових ігор.",
  "stats.order": "Місця на сервері визначають перемоги, а далі виграш або результат.",
  "reset.askAll":
    "Очистити рейтинг усіх учасників сервера в усіх режимах і за всі періоди, разом із серіями? Скасувати це буде неможливо.",
  "reset.askMember":
    "{name}: очистити рейтинг у всіх режимах і за всі періоди, разом із серією? Загадку дня цього учасника теж буде видалено. Скасувати це буде неможливо.",
  "reset.confirm": "Очистити рейтинг",
  "reset.cancel": "Залишити",
  "reset.done": "Рейтинг очищено.",
  "reset.kept": "Рейтинг лишається без змін.",
  "reset.repeated": "Це очищення вже виконано. Більше нічого не видалено.",
  "reset.expired":
    "Ця кнопка вже не діє, тож нічого не очищено. Виконай `/wof-admin reset` ще раз.",
  "daily.title": "ЗАГАДКА ДНЯ - {date}",
  "daily.resumed": "Ось твоя загадка дня: продовжуй із того самого місця.",
  "daily.next": "Наступна загадка з’явиться <t:{at}:R>.",
  "daily.ready": "Нова загадка вже чекає! Зіграй через `/wof daily`.",
  "daily.closes":
    "Ця загадка закриється <t:{at}:R>. Після цього матимеш ще {minutes, number} хвилин, щоб дограти.",
  "daily.lastChance": "Це вчорашня загадка. Час на неї спливе <t:{at}:R>.",
  "daily.share": "Поділитися",
  "daily.sharedWin": "{name}: загадку дня за {date} відгадано! Результат: **{score}**",
  "daily.sharedLoss": "{name}: загадку дня за {date} не відгадано. Результат: **{score}**",
  "daily.spent": "Сьогоднішню спробу вже використано. Повертайся завтра по нову загадку!",
  "daily.stale": "Це табло вже застаріло. Нове покаже `/wof daily`.",
  "daily.closed": "Ту загадку дня вже закрито. Сьогоднішню покаже `/wof daily`.",
  "daily.closedOn":
    "Ту загадку дня вже закрито. Відповідь: **{answer}**. Сьогоднішню покаже `/wof daily`.",
  "mode.all": "Усі режими",
  "period.last-week": "минулий тиждень",
  "period.last-month": "минулий місяць",
  "about.champions": "Показати чемпіонів усіх тижнів і місяців",
  "champions.title": "Чемпіони",
  "champions.empty": "Чемпіона ще немає. Виграй кілька ігор цього тижня, і ним можеш стати ти!",
  "champions.rule":
    "Титул здобуває той, у кого найбільше перемог. Рахуються загадка дня й усі режими, крім Соло.",
  "champions.week":
    "🏆 Чемпіон тижня з {date}: {names}, {wins, plural, one {# перемога} few {# перемоги} many {# перемог} other {# перемоги}}",
  "champions.month":
    "👑 Чемпіон місяця ({date}): {names}, {wins, plural, one {# перемога} few {# перемоги} many {# перемог} other {# перемоги}}",
  "about.admin.export.standings": "Результати всіх гравців у файлі CSV",
  "standings.exported": "Ось результати цього сервера за весь час.",
  "daily.rank": "🏅 Твоє місце зараз: **{rank, number}** із {solvers, number}",
  "dailyPost.title": "🎡 Загадка дня: {date}",
  "dailyPost.answer": "Учорашня відповідь: **{answer}**.",
  "dailyPost.answerLater": "Учорашня відповідь поки що таємниця: можливо, хтось іще її відгадує.",
  "dailyPost.streak":
    "🔥 Серія цього сервера: **{days, plural, one {# день} few {# дні} many {# днів} other {# дня}}**",
  "dailyPost.solvers":
    "{solvers, plural, =0 {Ще ніхто не відгадав. Може, ти?} other {Уже відгадали: **#**. А ти зможеш?}}",
  "champions.serversOnly":
    "Чемпіони бувають лише на серверах. `/wof leaderboard` покаже, хто попереду тут.",
  "whatToPlay.all":
    "Щоб потрапити до рейтингу, зіграй у `/wof daily` або почни гру з друзями через `/wof play`.",
  "whatToPlay.daily": "Щоб потрапити до рейтингу, зіграй у загадку дня: `/wof daily`.",
  "whatToPlay.alone": "Щоб потрапити до рейтингу, введи `/wof play` і натисни **{button}**.",
  "whatToPlay.friends":
    "Щоб потрапити до рейтингу, зіграй у режимі **{mode}** хоча б з однією людиною. Почни з `/wof play`.",
};
