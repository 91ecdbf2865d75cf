import type { standings as english } from "../en/standings.ts";
import type { Translation } from "../message.ts";

export const standings: Translation<typeof english> = {
  "about.stats": "Δες τα στατιστικά ενός μέλους εδώ",
  "about.stats.member": "Ποιου μέλους τα στατιστικά (προεπιλογή: τα δικά σου)",
  "about.leaderboard": "Δες τους καλύτερους παίκτες εδώ",
  "about.leaderboard.mode": "Ποιο είδος παιχνιδιού (προεπιλογή: Κλασικό, αλλιώς το πιο δημοφιλές)",
  "about.leaderboard.period": "Για ποια περίοδο (προεπιλογή: όλων των εποχών)",
  "period.all": "όλων των εποχών",
  "period.month": "αυτόν τον μήνα",
  "period.week": "αυτή την εβδομάδα",
  "period.today": "σήμερα",
  "leaderboard.title": "Κατάταξη στο {league}",
  "leaderboard.periodTitle": "Κατάταξη στο {league}: {period}",
  "leaderboard.empty": "Δεν υπάρχει ακόμη κανείς στην κατάταξη.",
  "leaderboard.own":
    "{name}: θέση **#{rank, number}** από {outOf, number}, με {wins, plural, one {# νίκη} other {# νίκες}}.",
  "leaderboard.unranked": "Δεν είσαι ακόμη σε αυτή την κατάταξη.",
  "leaderboard.bestToday": "ΤΑ ΚΑΛΥΤΕΡΑ ΣΚΟΡ ΣΗΜΕΡΑ",
  "standing.player": "Παίκτης",
  "standing.games": "Παιχνίδια",
  "standing.wins": "Νίκες",
  "standing.winnings": "Κέρδη",
  "standing.totalScore": "Ολικό σκορ",
  "standing.streak": "Σερί",
  "standing.bestScore": "Καλύτερο σκορ",
  "standing.bestRound": "Καλύτερος γύρος",
  "standing.bestStreak": "Καλύτερο σερί",
  "stats.title": "Στατιστικά: {name}",
  "stats.rank": "#{rank, number} από {outOf, number}",
  "stats.empty": "{name}: δεν έχει ακόμη παιχνίδια κατάταξης εδώ.",
  "stats.order":
    "Η κατάταξη στον διακομιστή βγαίνει από τις νίκες και μετά από τα κέρδη ή το σκορ.",
  "reset.askAll":
    "Να σβηστούν τα στατιστικά όλων σε αυτόν τον διακομιστή, για κάθε είδος παιχνιδιού και περίοδο, μαζί με τα σερί τους; Αυτό δεν αναιρείται.",
  "reset.askMember":
    "Να σβηστούν τα στατιστικά του μέλους {name}, για κάθε είδος παιχνιδιού και περίοδο, μαζί με το σερί του; Σβήνεται και ο ημερήσιος γρίφος του μέλους. Αυτό δεν αναιρείται.",
  "reset.confirm": "Σβήσε τα στατιστικά",
  "reset.cancel": "Κράτα τα",
  "reset.done": "Τα στατιστικά σβήστηκαν.",
  "reset.kept": "Τα στατιστικά μένουν όπως είναι.",
  "reset.repeated": "Αυτός ο μηδενισμός έχει ήδη γίνει. Δεν σβήστηκε τίποτα άλλο.",
  "reset.expired":
    "Το κουμπί έχει λήξει, οπότε δεν έσβησε τίποτα. Χρησιμοποίησε ξανά το `/wof-admin reset`.",
  "daily.title": "ΗΜΕΡΗΣΙΟ - {date}",
  "daily.resumed": "Ορίστε ο ημερήσιος γρίφος σου, όπως τον άφησες.",
  "daily.next": "Ο επόμενος γρίφος έρχεται <t:{at}:R>.",
  "daily.ready": "Ένας νέος γρίφος σε περιμένει! Παίξε με το `/wof daily`.",
  "daily.closes":
    "Ο γρίφος κλείνει <t:{at}:R>. Μετά έχεις άλλα {minutes, number} λεπτά για να τον τελειώσεις.",
  "daily.lastChance": "Αυτός είναι ο χθεσινός γρίφος. Ο χρόνος σου λήγει <t:{at}:R>.",
  "daily.share": "Κοινοποίηση",
  "daily.sharedWin": "{name}: έλυσε τον ημερήσιο γρίφο της {date}. Σκορ: **{score}**",
  "daily.sharedLoss": "{name}: δεν έλυσε τον ημερήσιο γρίφο της {date}. Σκορ: **{score}**",
  "daily.spent": "Έκανες τη σημερινή σου προσπάθεια. Έλα αύριο για νέο γρίφο!",
  "daily.stale": "Εκείνος ο πίνακας δεν ισχύει πια. Δες τον νεότερο με `/wof daily`.",
  "daily.closed": "Εκείνος ο ημερήσιος γρίφος έκλεισε. Δες τον σημερινό με `/wof daily`.",
  "daily.closedOn":
    "Εκείνος ο ημερήσιος γρίφος έκλεισε. Η απάντηση ήταν **{answer}**. Δες τον σημερινό με `/wof daily`.",
  "mode.all": "Όλα τα παιχνίδια",
  "period.last-week": "προηγούμενη εβδομάδα",
  "period.last-month": "προηγούμενος μήνας",
  "about.champions": "Δες τον πρωταθλητή κάθε εβδομάδας και μήνα",
  "champions.title": "Πρωταθλητές",
  "champions.empty":
    "Δεν υπάρχει ακόμα πρωταθλητής. Κέρδισε μερικά παιχνίδια αυτή την εβδομάδα και μπορεί να είσαι εσύ!",
  "champions.rule":
    "Τον τίτλο παίρνει όποιος έχει τις περισσότερες νίκες. Μετρούν ο γρίφος της ημέρας και όλα τα παιχνίδια εκτός από το Σόλο.",
  "champions.week":
    "🏆 Τίτλος εβδομάδας από {date}: {names}, με {wins, plural, one {# νίκη} other {# νίκες}}",
  "champions.month":
    "👑 Τίτλος μήνα ({date}): {names}, με {wins, plural, one {# νίκη} other {# νίκες}}",
  "about.admin.export.standings": "Οι βαθμολογίες όλων ως αρχείο CSV",
  "standings.exported": "Ορίστε η συνολική βαθμολογία του διακομιστή.",
  "daily.rank": "🏅 Η θέση σου ως τώρα: **{rank, number}** από {solvers, number}",
  "dailyPost.title": "🎡 Γρίφος της ημέρας: {date}",
  "dailyPost.answer": "Η χθεσινή απάντηση ήταν **{answer}**.",
  "dailyPost.answerLater": "Η χθεσινή απάντηση μένει ακόμα μυστική: ίσως κάποιος την ψάχνει.",
  "dailyPost.streak": "🔥 Το σερί του διακομιστή: **{days, plural, one {# μέρα} other {# μέρες}}**",
  "dailyPost.solvers":
    "{solvers, plural, =0 {Δεν τον έλυσε ακόμα κανείς. Θα κάνεις την αρχή;} other {Λύσεις ως τώρα: **#**. Εσύ μπορείς;}}",
  "champions.serversOnly":
    "Πρωταθλητές έχουν μόνο οι διακομιστές. Το `/wof leaderboard` δείχνει ποιος προηγείται εδώ.",
  "whatToPlay.all":
    "Για να μπεις στην κατάταξη, παίξε το `/wof daily` ή ξεκίνα παιχνίδι με φίλους από το `/wof play`.",
  "whatToPlay.daily": "Για να μπεις στην κατάταξη, παίξε τον σημερινό γρίφο με το `/wof daily`.",
  "whatToPlay.alone": "Για να μπεις στην κατάταξη, γράψε `/wof play` και πάτα **{button}**.",
  "whatToPlay.friends":
    "Για να μπεις στην κατάταξη, παίξε **{mode}** με τουλάχιστον ένα ακόμη άτομο. Ξεκίνα με το `/wof play`.",
};
