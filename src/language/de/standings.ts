import type { standings as english } from "../en/standings.ts";
import type { Translation } from "../message.ts";

export const standings: Translation<typeof english> = {
  "about.stats": "Die Statistik eines Mitglieds zeigen",
  "about.stats.member": "Wessen Statistik (Standard: deine)",
  "about.leaderboard": "Die Bestenliste zeigen",
  "about.leaderboard.mode": "Welches Spiel (Standard: Klassik, sonst das meistgespielte)",
  "about.leaderboard.period": "Welcher Zeitraum (Standard: insgesamt)",
  "period.all": "insgesamt",
  "period.month": "dieser Monat",
  "period.week": "diese Woche",
  "period.today": "heute",
  "leaderboard.title": "Bestenliste {league}",
  "leaderboard.periodTitle": "Bestenliste {league}: {period}",
  "leaderboard.empty": "Noch ist niemand gewertet.",
  "leaderboard.own":
    "{name} steht auf **Rang {rank, number}** von {outOf, number}, mit {wins, plural, one {# Sieg} other {# Siegen}}.",
  "leaderboard.unranked": "Du bist hier noch nicht gewertet.",
  "leaderboard.bestToday": "DIE BESTEN VON HEUTE",
  "standing.player": "Name",
  "standing.games": "Spiele",
  "standing.wins": "Siege",
  "standing.winnings": "Gewinn",
  "standing.totalScore": "Gesamt",
  "standing.streak": "Serie",
  "standing.bestScore": "Bestes Ergebnis",
  "standing.bestRound": "Beste Runde",
  "standing.bestStreak": "Beste Serie",
  "stats.title": "Statistik für {name}",
  "stats.rank": "Nr. {rank, number} von {outOf, number}",
  "stats.empty": "{name} hat hier noch keine gewerteten Spiele.",
  "stats.order":
    "Der Rang auf diesem Server richtet sich nach Siegen, dann nach Gewinn oder Ergebnis.",
  "reset.askAll":
    "Die Wertung aller auf diesem Server löschen, in jedem Modus und Zeitraum, samt Serien? Das lässt sich nicht rückgängig machen.",
  "reset.askMember":
    "Die Wertung von {name} löschen, in jedem Modus und Zeitraum, samt Serie? Auch das Tagesrätsel dieser Person wird gelöscht. Das lässt sich nicht rückgängig machen.",
  "reset.confirm": "Wertung löschen",
  "reset.cancel": "Behalten",
  "reset.done": "Die Wertung wurde gelöscht.",
  "reset.kept": "Die Wertung bleibt, wie sie ist.",
  "reset.repeated": "Das wurde schon zurückgesetzt. Es wurde nichts weiter gelöscht.",
  "reset.expired":
    "Dieser Button ist abgelaufen und hat nichts gelöscht. Verwende `/wof-admin reset` noch einmal.",
  "daily.title": "TAGESRÄTSEL - {date}",
  "daily.resumed": "Hier ist dein Tagesrätsel, so wie du es verlassen hast.",
  "daily.next": "Das nächste Rätsel kommt <t:{at}:R>.",
  "daily.ready": "Ein neues Rätsel ist da! Spiel es mit `/wof daily`.",
  "daily.closes":
    "Dieses Rätsel schließt <t:{at}:R>. Danach hast du noch {minutes, number} Minuten, um es zu beenden.",
  "daily.lastChance": "Das ist das Rätsel von gestern. Deine Zeit dafür endet <t:{at}:R>.",
  "daily.share": "Teilen",
  "daily.sharedWin": "{name} hat das Tagesrätsel vom {date} gelöst. Ergebnis: **{score}**",
  "daily.sharedLoss": "{name} hat das Tagesrätsel vom {date} nicht gelöst. Ergebnis: **{score}**",
  "daily.spent": "Deinen heutigen Versuch hattest du schon. Morgen gibt es ein neues Rätsel!",
  "daily.stale":
    "Dein Rätsel ist schon weiter als diese Tafel. Hol dir die neueste mit `/wof daily`.",
  "daily.closed": "Dieses Tagesrätsel ist vorbei. Hol dir das heutige mit `/wof daily`.",
  "daily.closedOn":
    "Dieses Tagesrätsel ist vorbei. Die Lösung war **{answer}**. Hol dir das heutige mit `/wof daily`.",
  "mode.all": "Alle Modi",
  "period.last-week": "letzte Woche",
  "period.last-month": "letzter Monat",
  "about.champions": "Zeigt die Champions aller Wochen und Monate",
  "champions.title": "Champions",
  "champions.empty":
    "Noch kein Champion. Gewinn diese Woche ein paar Spiele, dann bist es vielleicht du!",
  "champions.rule":
    "Die meisten Siege holen den Titel. Es zählen das Tagesrätsel und alle Modi außer Solo.",
  "champions.week":
    "🏆 Champion der Woche ab {date}: {names}, mit {wins, plural, one {# Sieg} other {# Siegen}}",
  "champions.month":
    "👑 Champion im {date}: {names}, mit {wins, plural, one {# Sieg} other {# Siegen}}",
  "about.admin.export.standings": "Die Ranglisten als CSV-Datei",
  "standings.exported": "Hier ist die ewige Rangliste dieses Servers.",
  "daily.rank": "🏅 Dein Platz bisher: **{rank, number}** von {solvers, number}",
  "dailyPost.title": "🎡 Tagesrätsel: {date}",
  "dailyPost.answer": "Die Lösung von gestern war **{answer}**.",
  "dailyPost.answerLater":
    "Die Lösung von gestern bleibt noch geheim: Vielleicht knobelt noch jemand daran.",
  "dailyPost.streak": "🔥 Die Serie dieses Servers: **{days, plural, one {# Tag} other {# Tage}}**",
  "dailyPost.solvers":
    "{solvers, plural, =0 {Noch hat es niemand gelöst. Schaffst du es zuerst?} other {Bisher gelöst von: **#**. Schaffst du es auch?}}",
  "champions.serversOnly":
    "Champions gibt es nur auf Servern. `/wof leaderboard` zeigt, wer hier vorne liegt.",
  "whatToPlay.all":
    "In die Rangliste kommst du mit `/wof daily` oder mit einem Spiel mit Freunden über `/wof play`.",
  "whatToPlay.daily": "Spiel mit `/wof daily` das heutige Rätsel, um in die Rangliste zu kommen.",
  "whatToPlay.alone": "Nutze `/wof play` und drück **{button}**, um in die Rangliste zu kommen.",
  "whatToPlay.friends":
    "Spiel **{mode}** mit mindestens einer weiteren Person, um in die Rangliste zu kommen. Los geht’s mit `/wof play`.",
};
