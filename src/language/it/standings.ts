import type { standings as english } from "../en/standings.ts";
import type { Translation } from "../message.ts";

export const standings: Translation<typeof english> = {
  "about.stats": "Mostra le statistiche di un membro qui",
  "about.stats.member": "Di chi (predefinito: le tue)",
  "about.leaderboard": "Mostra i migliori giocatori",
  "about.leaderboard.mode": "Quale modalità (predefinita: Classica, altrimenti la più giocata)",
  "about.leaderboard.period": "Per quale periodo (predefinito: da sempre)",
  "period.all": "da sempre",
  "period.month": "questo mese",
  "period.week": "questa settimana",
  "period.today": "oggi",
  "leaderboard.title": "Classifica della modalità {league}",
  "leaderboard.periodTitle": "Classifica della modalità {league}: {period}",
  "leaderboard.empty": "Non c’è ancora nessuno in classifica.",
  "leaderboard.own":
    "{name} è in posizione **{rank, number}** su {outOf, number}, con {wins, plural, one {# vittoria} other {# vittorie}}.",
  "leaderboard.unranked": "Non sei ancora in questa classifica.",
  "leaderboard.bestToday": "I MIGLIORI PUNTEGGI DI OGGI",
  "standing.player": "Nome",
  "standing.games": "Partite",
  "standing.wins": "Vittorie",
  "standing.winnings": "Vincite",
  "standing.totalScore": "Punt. tot.",
  "standing.streak": "Serie",
  "standing.bestScore": "Miglior punteggio",
  "standing.bestRound": "Miglior manche",
  "standing.bestStreak": "Miglior serie",
  "stats.title": "Statistiche di {name}",
  "stats.rank": "{rank, number}º su {outOf, number}",
  "stats.empty": "{name} non ha ancora partite classificate qui.",
  "stats.order": "La classifica di questo server segue le vittorie, poi le vincite o il punteggio.",
  "reset.askAll":
    "Azzerare i risultati di tutti in questo server, in ogni modalità e periodo, comprese le serie? Non si può annullare.",
  "reset.askMember":
    "Azzerare i risultati di {name}, in ogni modalità e periodo, compresa la serie? Viene cancellata anche la sua sfida del giorno. Non si può annullare.",
  "reset.confirm": "Azzera i risultati",
  "reset.cancel": "Conservali",
  "reset.done": "I risultati sono stati azzerati.",
  "reset.kept": "I risultati restano come sono.",
  "reset.repeated": "Quell’azzeramento è già stato fatto. Non è stato cancellato altro.",
  "reset.expired":
    "Quel pulsante è scaduto, quindi non ha azzerato nulla. Usa di nuovo `/wof-admin reset`.",
  "daily.title": "SFIDA DEL GIORNO {date}",
  "daily.resumed": "Ecco la tua sfida del giorno, come l’avevi lasciata.",
  "daily.next": "La prossima sfida arriva <t:{at}:R>.",
  "daily.ready": "C’è una nuova sfida! Giocala con `/wof daily`.",
  "daily.closes":
    "Questa sfida chiude <t:{at}:R>. Poi avrai altri {minutes, number} minuti per finirla.",
  "daily.lastChance": "Questa è la sfida di ieri. Il tempo per finirla scade <t:{at}:R>.",
  "daily.share": "Condividi",
  "daily.sharedWin": "{name} ha risolto la sfida del giorno {date}. Punteggio: **{score}**",
  "daily.sharedLoss": "{name} non ha risolto la sfida del giorno {date}. Punteggio: **{score}**",
  "daily.spent": "Hai già usato il tentativo di oggi. Torna domani per una nuova sfida!",
  "daily.stale":
    "Quel tabellone della tua sfida non è più aggiornato. Apri il più recente con `/wof daily`.",
  "daily.closed": "Quella sfida del giorno è chiusa. Apri quella di oggi con `/wof daily`.",
  "daily.closedOn":
    "Quella sfida del giorno è chiusa. La soluzione era **{answer}**. Apri quella di oggi con `/wof daily`.",
  "mode.all": "Tutte le modalità",
  "period.last-week": "la settimana scorsa",
  "period.last-month": "il mese scorso",
  "about.champions": "Mostra il campione di ogni settimana e di ogni mese",
  "champions.title": "Campioni",
  "champions.empty":
    "Ancora nessun campione. Vinci qualche partita questa settimana e potresti essere tu!",
  "champions.rule":
    "Il titolo va a chi vince di più. Contano la sfida del giorno e tutte le modalità tranne Solitario.",
  "champions.week":
    "🏆 Titolo della settimana ({date}): {names}, con {wins, plural, one {# vittoria} other {# vittorie}}",
  "champions.month":
    "👑 Titolo di {date}: {names}, con {wins, plural, one {# vittoria} other {# vittorie}}",
  "about.admin.export.standings": "Le classifiche di tutti in un file CSV",
  "standings.exported": "Ecco le classifiche di sempre di questo server.",
  "daily.rank": "🏅 La tua posizione finora: **{rank, number}** su {solvers, number}",
  "dailyPost.title": "🎡 Sfida del giorno: {date}",
  "dailyPost.answer": "La risposta di ieri era **{answer}**.",
  "dailyPost.answerLater":
    "La risposta di ieri per ora resta segreta: qualcuno potrebbe essere ancora in gioco.",
  "dailyPost.streak": "🔥 La serie del server: **{days, plural, one {# giorno} other {# giorni}}**",
  "dailyPost.solvers":
    "{solvers, plural, =0 {Nessuno l’ha ancora risolta. Cominci tu?} other {Finora risolta da **#**. E tu?}}",
  "champions.serversOnly":
    "Solo i server hanno campioni. `/wof leaderboard` mostra chi è in testa qui.",
  "whatToPlay.all":
    "Per entrare in classifica, gioca a `/wof daily` o inizia una partita con gli amici da `/wof play`.",
  "whatToPlay.daily": "Per entrare in classifica, gioca la sfida di oggi con `/wof daily`.",
  "whatToPlay.alone": "Per entrare in classifica, usa `/wof play` e premi **{button}**.",
  "whatToPlay.friends":
    "Per entrare in classifica, gioca in modalità **{mode}** con almeno un’altra persona. Inizia con `/wof play`.",
};
