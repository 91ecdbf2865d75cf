import type { standings as english } from "../en/standings.ts";
import type { Translation } from "../message.ts";

export const standings: Translation<typeof english> = {
  "about.stats": "Visa en medlems statistik här",
  "about.stats.member": "Vems statistik (standard: din)",
  "about.leaderboard": "Visa de bästa spelarna här",
  "about.leaderboard.mode": "Vilket spel (standard: Klassiskt, annars det mest spelade)",
  "about.leaderboard.period": "Vilken period (standard: genom tiderna)",
  "period.all": "genom tiderna",
  "period.month": "den här månaden",
  "period.week": "den här veckan",
  "period.today": "i dag",
  "leaderboard.title": "Topplista för {league}",
  "leaderboard.periodTitle": "Topplista för {league}: {period}",
  "leaderboard.empty": "Ingen är rankad än.",
  "leaderboard.own":
    "{name} ligger på **plats {rank, number}** av {outOf, number}, med {wins, plural, one {# seger} other {# segrar}}.",
  "leaderboard.unranked": "Du är inte rankad här än.",
  "leaderboard.bestToday": "DAGENS BÄSTA RESULTAT",
  "standing.player": "Spelare",
  "standing.games": "Spel",
  "standing.wins": "Segrar",
  "standing.winnings": "Prispengar",
  "standing.totalScore": "Totalt",
  "standing.streak": "Svit",
  "standing.bestScore": "Bästa resultat",
  "standing.bestRound": "Bästa runda",
  "standing.bestStreak": "Bästa svit",
  "stats.title": "Statistik för {name}",
  "stats.rank": "nr {rank, number} av {outOf, number}",
  "stats.empty": "{name} har inga rankade spel här än.",
  "stats.order": "Rankningen på servern går efter segrar, sedan efter prispengar eller resultat.",
  "reset.askAll":
    "Vill du nollställa allas resultat på servern, i alla lägen och perioder, inklusive sviter? Det går inte att ångra.",
  "reset.askMember":
    "Vill du nollställa resultaten för {name}, i alla lägen och perioder, inklusive sviten? Medlemmens försök på dagens gåta raderas också. Det går inte att ångra.",
  "reset.confirm": "Nollställ resultaten",
  "reset.cancel": "Behåll dem",
  "reset.done": "Resultaten har nollställts.",
  "reset.kept": "Resultaten står kvar som de är.",
  "reset.repeated": "Den nollställningen är redan gjord. Inget mer har raderats.",
  "reset.expired":
    "Knappen gäller inte längre, så inget har nollställts. Använd `/wof-admin reset` igen.",
  "daily.title": "DAGENS GÅTA - {date}",
  "daily.resumed": "Här är dagens gåta, som du lämnade den.",
  "daily.next": "Nästa gåta kommer <t:{at}:R>.",
  "daily.ready": "En ny gåta väntar! Spela den med `/wof daily`.",
  "daily.closes":
    "Gåtan stänger <t:{at}:R>. Sedan har du {minutes, number} minuter till på dig att bli klar.",
  "daily.lastChance": "Det här är gårdagens gåta. Din tid går ut <t:{at}:R>.",
  "daily.share": "Dela",
  "daily.sharedWin": "{name} löste dagens gåta {date}. Resultat: **{score}**",
  "daily.sharedLoss": "{name} löste inte dagens gåta {date}. Resultat: **{score}**",
  "daily.spent": "Du har gjort dagens försök. Kom tillbaka i morgon för en ny gåta!",
  "daily.stale": "Den tavlan är inte längre aktuell. Hämta den senaste med `/wof daily`.",
  "daily.closed": "Den dagens gåta är stängd. Hämta den nya med `/wof daily`.",
  "daily.closedOn":
    "Den dagens gåta är stängd. Svaret var **{answer}**. Hämta den nya med `/wof daily`.",
  "mode.all": "Alla spel",
  "period.last-week": "förra veckan",
  "period.last-month": "förra månaden",
  "about.champions": "Visa mästaren för varje vecka och månad",
  "champions.title": "Mästare",
  "champions.empty": "Ingen mästare än. Vinn några spel den här veckan, så kan det bli du!",
  "champions.rule": "Flest vinster tar titeln. Dagens gåta och alla spel utom Solo räknas.",
  "champions.week":
    "🏆 Mästare veckan från {date}: {names}, med {wins, plural, one {# vinst} other {# vinster}}",
  "champions.month":
    "👑 Mästare i {date}: {names}, med {wins, plural, one {# vinst} other {# vinster}}",
  "about.admin.export.standings": "Allas resultat som en CSV-fil",
  "standings.exported": "Här är serverns resultat genom tiderna.",
  "daily.rank": "🏅 Din plats hittills: **{rank, number}** av {solvers, number}",
  "dailyPost.title": "🎡 Dagens gåta: {date}",
  "dailyPost.answer": "Gårdagens svar var **{answer}**.",
  "dailyPost.answerLater":
    "Gårdagens svar är hemligt ett tag till: någon kanske fortfarande klurar.",
  "dailyPost.streak": "🔥 Serverns svit: **{days, plural, one {# dag} other {# dagar}}**",
  "dailyPost.solvers":
    "{solvers, plural, =0 {Ingen har löst den än. Blir du först?} other {Löst av **#** hittills. Klarar du den?}}",
  "champions.serversOnly": "Bara servrar har mästare. `/wof leaderboard` visar vem som leder här.",
  "whatToPlay.all":
    "Du kommer med på topplistan genom att spela `/wof daily`, eller ett spel med vänner via `/wof play`.",
  "whatToPlay.daily": "Spela dagens gåta med `/wof daily` för att komma med på topplistan.",
  "whatToPlay.alone":
    "Använd `/wof play` och tryck på **{button}** för att komma med på topplistan.",
  "whatToPlay.friends":
    "Spela **{mode}** med minst en annan person för att komma med på topplistan. Börja med `/wof play`.",
};
