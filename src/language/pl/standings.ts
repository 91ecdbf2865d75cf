import type { standings as english } from "../en/standings.ts";
import type { Translation } from "../message.ts";

export const standings: Translation<typeof english> = {
  "about.stats": "Pokaż statystyki osoby tutaj",
  "about.stats.member": "Czyje statystyki (domyślnie: twoje)",
  "about.leaderboard": "Pokaż najlepszych graczy",
  "about.leaderboard.mode": "Która gra (domyślnie: Klasyka, a w razie jej braku najpopularniejsza)",
  "about.leaderboard.period": "Za jaki okres (domyślnie: od początku)",
  "period.all": "od początku",
  "period.month": "ten miesiąc",
  "period.week": "ten tydzień",
  "period.today": "dzisiaj",
  "leaderboard.title": "Ranking: {league}",
  "leaderboard.periodTitle": "Ranking: {league}, {period}",
  "leaderboard.empty": "W rankingu nikogo jeszcze nie ma.",
  "leaderboard.own":
    "{name} zajmuje **{rank, number}. miejsce** na {outOf, number} i ma {wins, plural, one {# zwycięstwo} few {# zwycięstwa} many {# zwycięstw} other {# zwycięstwa}}.",
  "leaderboard.unranked": "Nie ma cię jeszcze w tym rankingu.",
  "leaderboard.bestToday": "NAJLEPSZE WYNIKI DNIA",
  "standing.player": "Gracz",
  "standing.games": "Gry",
  "standing.wins": "Wygrane",
  "standing.winnings": "Kwota",
  "standing.totalScore": "Razem",
  "standing.streak": "Seria",
  "standing.bestScore": "Najlepszy wynik",
  "standing.bestRound": "Najlepsza runda",
  "standing.bestStreak": "Najdłuższa seria",
  "stats.title": "Statystyki: {name}",
  "stats.rank": "nr {rank, number} z {outOf, number}",
  "stats.empty": "{name} nie ma tu jeszcze gier rankingowych.",
  "stats.order": "O miejscu na serwerze decyduje liczba zwycięstw, a potem kwota lub wynik.",
  "reset.askAll":
    "Wyczyścić ranking wszystkich na tym serwerze, w każdym trybie i okresie, razem z seriami? Tego nie da się cofnąć.",
  "reset.askMember":
    "{name}: wyczyścić ranking tej osoby w każdym trybie i okresie, razem z serią? Hasło dnia tej osoby też zostanie usunięte. Tego nie da się cofnąć.",
  "reset.confirm": "Wyczyść ranking",
  "reset.cancel": "Zostaw",
  "reset.done": "Ranking został wyczyszczony.",
  "reset.kept": "Ranking zostaje bez zmian.",
  "reset.repeated": "To czyszczenie już się odbyło. Nic więcej nie usunięto.",
  "reset.expired":
    "Ten przycisk wygasł, więc niczego nie wyczyścił. Użyj `/wof-admin reset` ponownie.",
  "daily.title": "HASŁO DNIA - {date}",
  "daily.resumed": "Oto twoje hasło dnia: graj dalej od tego samego miejsca.",
  "daily.next": "Następne hasło pojawi się <t:{at}:R>.",
  "daily.ready": "Nowe hasło już czeka! Zagraj przez `/wof daily`.",
  "daily.closes":
    "To hasło zamyka się <t:{at}:R>. Potem masz jeszcze {minutes, number} minut na dokończenie.",
  "daily.lastChance": "To wczorajsze hasło. Czas na dokończenie mija <t:{at}:R>.",
  "daily.share": "Udostępnij",
  "daily.sharedWin": "{name}: hasło dnia z {date} odgadnięte! Wynik: **{score}**",
  "daily.sharedLoss": "{name}: hasła dnia z {date} nie udało się odgadnąć. Wynik: **{score}**",
  "daily.spent": "Dzisiejsza próba już za tobą. Wróć jutro po nowe hasło!",
  "daily.stale": "Ta tablica jest już nieaktualna. Najnowszą pokaże `/wof daily`.",
  "daily.closed": "Tamto hasło dnia jest już zamknięte. Dzisiejsze pokaże `/wof daily`.",
  "daily.closedOn":
    "Tamto hasło dnia jest już zamknięte. Brzmiało: **{answer}**. Dzisiejsze pokaże `/wof daily`.",
  "mode.all": "Wszystkie tryby",
  "period.last-week": "poprzedni tydzień",
  "period.last-month": "poprzedni miesiąc",
  "about.champions": "Pokaż mistrzów wszystkich tygodni i miesięcy",
  "champions.title": "Mistrzowie",
  "champions.empty":
    "Nie ma jeszcze mistrza. Wygraj kilka gier w tym tygodniu, a tytuł może być twój!",
  "champions.rule":
    "Tytuł zdobywa ten, kto ma najwięcej wygranych. Liczy się hasło dnia i każdy tryb poza Solo.",
  "champions.week":
    "🏆 Mistrz tygodnia od {date}: {names}, {wins, plural, one {# wygrana} few {# wygrane} many {# wygranych} other {# wygranej}}",
  "champions.month":
    "👑 Mistrz miesiąca ({date}): {names}, {wins, plural, one {# wygrana} few {# wygrane} many {# wygranych} other {# wygranej}}",
  "about.admin.export.standings": "Wyniki wszystkich graczy w pliku CSV",
  "standings.exported": "Oto wyniki wszech czasów z tego serwera.",
  "daily.rank": "🏅 Twoje miejsce na razie: **{rank, number}** z {solvers, number}",
  "dailyPost.title": "🎡 Hasło dnia: {date}",
  "dailyPost.answer": "Wczorajsze hasło to **{answer}**.",
  "dailyPost.answerLater":
    "Wczorajsze hasło na razie zostaje tajemnicą: ktoś może je jeszcze odgadywać.",
  "dailyPost.streak":
    "🔥 Seria tego serwera: **{days, plural, one {# dzień} few {# dni} many {# dni} other {# dnia}}**",
  "dailyPost.solvers":
    "{solvers, plural, =0 {Nikt go jeszcze nie odgadł. Może ty?} other {Dobrych odpowiedzi do tej pory: **#**. A ty?}}",
  "champions.serversOnly":
    "Mistrzów mają tylko serwery. `/wof leaderboard` pokaże, kto tu prowadzi.",
  "whatToPlay.all":
    "Aby trafić do rankingu, zagraj w `/wof daily` albo zacznij grę ze znajomymi przez `/wof play`.",
  "whatToPlay.daily": "Aby trafić do rankingu, zagraj w hasło dnia przez `/wof daily`.",
  "whatToPlay.alone": "Aby trafić do rankingu, użyj `/wof play` i naciśnij **{button}**.",
  "whatToPlay.friends":
    "Aby trafić do rankingu, zagraj w trybie **{mode}** z co najmniej jedną osobą. Zacznij od `/wof play`.",
};
