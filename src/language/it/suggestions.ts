import type { suggestions as english } from "../en/suggestions.ts";
import type { Translation } from "../message.ts";

export const suggestions: Translation<typeof english> = {
  "about.wof.suggest": "Proponi un tuo enigma per questo server",
  "about.review": "Esamina gli enigmi dei membri (per admin e ruolo di conduttore)",
  "suggest.thanks":
    "Grazie! **{phrase}**, con l’indizio **{category}**, è in attesa di revisione. Se viene approvato, farò il tuo nome quando qualcuno lo risolve, ma tu non potrai giocarlo.",
  "suggest.repeat": "Hai già proposto **{phrase}**. È ancora in attesa di revisione.",
  "suggest.memberFull":
    "Hai già {most, number} enigmi in attesa. Rimanda questo quando uno sarà stato esaminato.",
  "suggest.serverFull":
    "Questo server ha già {most, number} enigmi in attesa. Rimanda il tuo quando un admin ne avrà esaminati alcuni.",
  "suggest.obscene": "In quell’enigma c’è una parola che non pubblico. Cambiala e riprova.",
  "suggest.onlyInServers":
    "Le proposte servono per il pacchetto di un server. Per giocare qui con i tuoi enigmi, usa `/wof host`.",
  "daily.ownPuzzle":
    "L’enigma di oggi l’hai scritto tu, quindi goditi lo spettacolo! La tua serie è al sicuro fino a domani.",
  "review.next":
    "Da **{name}** ({count, number} in attesa)\nIndizio: **{category}**\nSoluzione: **{phrase}**",
  "review.approve": "Approva",
  "review.edit": "Modifica",
  "review.reject": "Rifiuta",
  "review.later": "Più tardi",
  "review.rejected": "Rifiutato.",
  "review.edited": "Modificato. Approvalo se ora va bene.",
  "review.gone": "Quella proposta è già stata gestita o modificata.",
  "review.empty":
    "Non ci sono enigmi in attesa. I membri possono mandare i loro con `/wof suggest`.",
  "review.waiting": "Enigmi dei membri in attesa di `/wof-admin review`: {count, number}.",
  "review.notAllowed":
    "Può esaminarli solo chi ha **Gestire il server** o il ruolo di conduttore. Puoi mandare un enigma con `/wof suggest`.",
  "forget.credits": "Le proposte approvate restano nel gioco, senza il tuo nome.",
};
