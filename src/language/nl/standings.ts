import type { standings as english } from "../en/standings.ts";
import type { Translation } from "../message.ts";

export const standings: Translation<typeof english> = {
  "about.stats": "Toon de statistieken van een lid hier",
  "about.stats.member": "Van wie (standaard: van jou)",
  "about.leaderboard": "Toon de beste spelers",
  "about.leaderboard.mode": "Welk spel (standaard: Klassiek, of anders het meest gespeelde)",
  "about.leaderboard.period": "Over welke periode (standaard: aller tijden)",
  "period.all": "aller tijden",
  "period.month": "deze maand",
  "period.week": "deze week",
  "period.today": "vandaag",
  "leaderboard.title": "Ranglijst {league}",
  "leaderboard.periodTitle": "Ranglijst {league}: {period}",
  "leaderboard.empty": "Er staat nog niemand op de ranglijst.",
  "leaderboard.own":
    "{name} staat op **nr. {rank, number}** van {outOf, number}, met {wins, plural, one {# zege} other {# zeges}}.",
  "leaderboard.unranked": "Je staat hier nog niet op de ranglijst.",
  "leaderboard.bestToday": "BESTE SCORES VAN VANDAAG",
  "standing.player": "Speler",
  "standing.games": "Spellen",
  "standing.wins": "Zeges",
  "standing.winnings": "Prijzengeld",
  "standing.totalScore": "Totaalscore",
  "standing.streak": "Reeks",
  "standing.bestScore": "Beste score",
  "standing.bestRound": "Beste ronde",
  "standing.bestStreak": "Beste reeks",
  "stats.title": "Statistieken van {name}",
  "stats.rank": "nr. {rank, number} van {outOf, number}",
  "stats.empty": "{name} heeft hier nog geen spellen die meetellen.",
  "stats.order":
    "De ranglijst van deze server is gesorteerd op zeges, daarna op prijzengeld of score.",
  "reset.askAll":
    "De stand van iedereen op deze server wissen, in elke modus en periode, inclusief reeksen? Dit kan niet ongedaan worden gemaakt.",
  "reset.askMember":
    "De stand van {name} wissen, in elke modus en periode, inclusief de reeks? Ook de dagpuzzel van dit lid wordt gewist. Dit kan niet ongedaan worden gemaakt.",
  "reset.confirm": "Stand wissen",
  "reset.cancel": "Behouden",
  "reset.done": "De stand is gewist.",
  "reset.kept": "De stand blijft zoals die is.",
  "reset.repeated": "Dat is al gewist. Er is verder niets verwijderd.",
  "reset.expired":
    "Die knop is verlopen en heeft niets gewist. Gebruik `/wof-admin reset` opnieuw.",
  "daily.title": "DAGPUZZEL - {date}",
  "daily.resumed": "Hier is je dagpuzzel, zoals je hem achterliet.",
  "daily.next": "De volgende puzzel komt <t:{at}:R>.",
  "daily.ready": "Er staat een nieuwe puzzel klaar! Speel hem met `/wof daily`.",
  "daily.closes":
    "Deze puzzel sluit <t:{at}:R>. Daarna heb je nog {minutes, number} minuten om hem af te maken.",
  "daily.lastChance":
    "Dit is de puzzel van gisteren. Je tijd om hem af te maken verloopt <t:{at}:R>.",
  "daily.share": "Delen",
  "daily.sharedWin": "{name} heeft de dagpuzzel van {date} opgelost. Score: **{score}**",
  "daily.sharedLoss": "{name} heeft de dagpuzzel van {date} niet opgelost. Score: **{score}**",
  "daily.spent": "Je hebt je poging van vandaag gehad. Kom morgen terug voor een nieuwe puzzel!",
  "daily.stale": "Je puzzel is al verder dan dat bord. Haal het nieuwste op met `/wof daily`.",
  "daily.closed": "Die dagpuzzel is gesloten. Speel die van vandaag met `/wof daily`.",
  "daily.closedOn":
    "Die dagpuzzel is gesloten. De oplossing was **{answer}**. Speel die van vandaag met `/wof daily`.",
  "mode.all": "Alle spellen",
  "period.last-week": "vorige week",
  "period.last-month": "vorige maand",
  "about.champions": "Toon de kampioen van elke week en maand",
  "champions.title": "Kampioenen",
  "champions.empty": "Nog geen kampioen. Win deze week een paar spellen, en misschien ben jij het!",
  "champions.rule":
    "Wie het vaakst wint, krijgt de titel. De dagpuzzel en alle spellen behalve Solo tellen mee.",
  "champions.week":
    "🏆 Kampioen van de week van {date}: {names}, met {wins, plural, one {# overwinning} other {# overwinningen}}",
  "champions.month":
    "👑 Kampioen van {date}: {names}, met {wins, plural, one {# overwinning} other {# overwinningen}}",
  "about.admin.export.standings": "Alle standen als CSV-bestand",
  "standings.exported": "Hier zijn de standen aller tijden van deze server.",
  "daily.rank": "🏅 Jouw plaats tot nu toe: **{rank, number}** van {solvers, number}",
  "dailyPost.title": "🎡 Dagpuzzel: {date}",
  "dailyPost.answer": "Het antwoord van gisteren was **{answer}**.",
  "dailyPost.answerLater":
    "Het antwoord van gisteren blijft nog even geheim: misschien puzzelt er nog iemand.",
  "dailyPost.streak":
    "🔥 De reeks van deze server: **{days, plural, one {# dag} other {# dagen}}**",
  "dailyPost.solvers":
    "{solvers, plural, =0 {Nog niemand heeft hem opgelost. Ben jij de eerste?} other {Tot nu toe opgelost door **#**. Lukt het jou ook?}}",
  "champions.serversOnly":
    "Alleen servers hebben kampioenen. `/wof leaderboard` laat zien wie hier voorstaat.",
  "whatToPlay.all":
    "Je komt op de ranglijst met `/wof daily`, of met een spel met vrienden via `/wof play`.",
  "whatToPlay.daily": "Speel de puzzel van vandaag met `/wof daily` om op de ranglijst te komen.",
  "whatToPlay.alone": "Gebruik `/wof play` en druk op **{button}** om op de ranglijst te komen.",
  "whatToPlay.friends":
    "Speel **{mode}** met minstens één ander om op de ranglijst te komen. Begin met `/wof play`.",
};
