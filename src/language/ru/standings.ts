import type { standings as english } from "../en/standings.ts";
import type { Translation } from "../message.ts";

export const standings: Translation<typeof english> = {
  "about.stats": "Показать статистику участника здесь",
  "about.stats.member": "Чья статистика (по умолчанию: твоя)",
  "about.leaderboard": "Показать лучших игроков",
  "about.leaderboard.mode": "Какая игра (по умолчанию: Классика, а иначе самая популярная)",
  "about.leaderboard.period": "Период (по умолчанию: за всё время)",
  "period.all": "за всё время",
  "period.month": "за этот месяц",
  "period.week": "за эту неделю",
  "period.today": "за сегодня",
  "leaderboard.title": "Рейтинг: {league}",
  "leaderboard.periodTitle": "Рейтинг {period}: {league}",
  "leaderboard.empty": "В рейтинге пока никого нет.",
  "leaderboard.own":
    "{name} занимает **{rank, number}-е место** из {outOf, number}, на счету {wins, plural, one {# победа} few {# победы} many {# побед} other {# победы}}.",
  "leaderboard.unranked": "Тебя пока нет в этом рейтинге.",
  "leaderboard.bestToday": "ЛУЧШИЕ ЗА СЕГОДНЯ",
  "standing.player": "Игрок",
  "standing.games": "Игры",
  "standing.wins": "Победы",
  "standing.winnings": "Выигрыш",
  "standing.totalScore": "Всего",
  "standing.streak": "Серия",
  "standing.bestScore": "Лучший счёт",
  "standing.bestRound": "Лучший раунд",
  "standing.bestStreak": "Лучшая серия",
  "stats.title": "Статистика: {name}",
  "stats.rank": "№{rank, number} из {outOf, number}",
  "stats.empty": "{name}: рейтинговых игр на этом сервере пока нет.",
  "stats.order": "Места на сервере определяются по победам, затем по выигрышу или счёту.",
  "reset.askAll":
    "Очистить рейтинг всех участников сервера во всех режимах и за все периоды, вместе с сериями? Отменить это будет нельзя.",
  "reset.askMember":
    "{name}: очистить рейтинг во всех режимах и за все периоды, вместе с серией? Загадка дня этого участника тоже будет удалена. Отменить это будет нельзя.",
  "reset.confirm": "Очистить рейтинг",
  "reset.cancel": "Оставить",
  "reset.done": "Рейтинг очищен.",
  "reset.kept": "Рейтинг остаётся без изменений.",
  "reset.repeated": "Эта очистка уже выполнена. Больше ничего не удалено.",
  "reset.expired":
    "Эта кнопка уже не действует, поэтому ничего не очищено. Выполни `/wof-admin reset` ещё раз.",
  "daily.title": "ЗАГАДКА ДНЯ - {date}",
  "daily.resumed": "Вот твоя загадка дня: продолжай с того же места.",
  "daily.next": "Следующая загадка появится <t:{at}:R>.",
  "daily.ready": "Новая загадка уже ждёт! Сыграй через `/wof daily`.",
  "daily.closes":
    "Эта загадка закроется <t:{at}:R>. После этого у тебя будет ещё {minutes, number} минут, чтобы доиграть.",
  "daily.lastChance": "Это вчерашняя загадка. Время на неё истечёт <t:{at}:R>.",
  "daily.share": "Поделиться",
  "daily.sharedWin": "{name}: загадка дня за {date} отгадана! Счёт: **{score}**",
  "daily.sharedLoss": "{name}: загадка дня за {date} не отгадана. Счёт: **{score}**",
  "daily.spent": "Сегодняшняя попытка уже использована. Возвращайся завтра за новой загадкой!",
  "daily.stale": "Это табло уже устарело. Новое покажет `/wof daily`.",
  "daily.closed": "Та загадка дня уже закрыта. Сегодняшнюю покажет `/wof daily`.",
  "daily.closedOn":
    "Та загадка дня уже закрыта. Ответ: **{answer}**. Сегодняшнюю покажет `/wof daily`.",
  "mode.all": "Все режимы",
  "period.last-week": "прошлая неделя",
  "period.last-month": "прошлый месяц",
  "about.champions": "Показать чемпионов всех недель и месяцев",
  "champions.title": "Чемпионы",
  "champions.empty":
    "Чемпиона пока нет. Выиграй несколько игр на этой неделе, и им можешь стать ты!",
  "champions.rule":
    "Титул получает тот, у кого больше побед. Считаются загадка дня и все режимы, кроме Соло.",
  "champions.week":
    "🏆 Чемпион недели с {date}: {names}, {wins, plural, one {# победа} few {# победы} many {# побед} other {# победы}}",
  "champions.month":
    "👑 Чемпион месяца ({date}): {names}, {wins, plural, one {# победа} few {# победы} many {# побед} other {# победы}}",
  "about.admin.export.standings": "Результаты всех игроков в файле CSV",
  "standings.exported": "Вот результаты этого сервера за всё время.",
  "daily.rank": "🏅 Твоё место сейчас: **{rank, number}** из {solvers, number}",
  "dailyPost.title": "🎡 Загадка дня: {date}",
  "dailyPost.answer": "Вчерашний ответ: **{answer}**.",
  "dailyPost.answerLater": "Вчерашний ответ пока в секрете: возможно, кто-то ещё его отгадывает.",
  "dailyPost.streak":
    "🔥 Серия этого сервера: **{days, plural, one {# день} few {# дня} many {# дней} other {# дня}}**",
  "dailyPost.solvers":
    "{solvers, plural, =0 {Пока никто не отгадал. Может, ты?} other {Уже отгадали: **#**. А ты сможешь?}}",
  "champions.serversOnly":
    "Чемпионы бывают только на серверах. `/wof leaderboard` покажет, кто впереди здесь.",
  "whatToPlay.all":
    "Чтобы попасть в рейтинг, сыграй в `/wof daily` или начни игру с друзьями через `/wof play`.",
  "whatToPlay.daily": "Чтобы попасть в рейтинг, сыграй в загадку дня: `/wof daily`.",
  "whatToPlay.alone": "Чтобы попасть в рейтинг, введи `/wof play` и нажми **{button}**.",
  "whatToPlay.friends":
    "Чтобы попасть в рейтинг, сыграй в режиме **{mode}** хотя бы с одним человеком. Начни с `/wof play`.",
};
