import type { commands as english } from "../en/commands.ts";
import type { Translation } from "../message.ts";

export const commands: Translation<typeof english> = {
  "about.wof": "Gioca alla Ruota della Fortuna",
  "about.wof.start": "Avvia una partita in questo canale",
  "about.wof.start.mode": "Quale modalità (predefinita: Classica)",
  "about.wof.start.player2": "Qualcuno con cui giocare",
  "about.wof.start.player3": "Qualcun altro con cui giocare",
  "about.wof.start.seats": "In quanti si gioca (predefinito: 3, o 2 in Lampo)",
  "about.wof.start.computers": "Quanti posti occupa l’IA",
  "about.wof.start.level": "Il livello dell’IA (predefinito: normale)",
  "about.wof.start.rounds": "Termina la partita dopo questo numero di manche",
  "about.wof.start.puzzles": "Il pacchetto di enigmi (predefinito: quello del server)",
  "about.wof.start.wheel": "La ruota da girare",
  "about.wof.start.teams": "Gioca con questo numero di squadre, fino a 25 membri ciascuna",
  "about.wof.host": "Conduci una partita con enigmi scritti da te",
  "about.wof.join": "Entra nella partita di questo canale",
  "about.wof.skip": "Mostra la soluzione e passa al prossimo enigma (conduttori e moderatori)",
  "about.wof.leave": "Lascia il tuo posto: gli altri continuano a giocare",
  "about.wof.board": "Pubblica di nuovo il tabellone",
  "about.wof.help": "Come si gioca a ogni modalità",
  "about.wof.stop": "Termina la partita di questo canale (conduttori e moderatori)",
  "about.wof.kick": "Espelli qualcuno dalla partita di questo canale (conduttori e moderatori)",
  "about.wof.kick.member": "Chi espellere. Non potrà rientrare in questa partita",
  "about.wof.daily": "Gioca la sfida di oggi in privato",
  "about.wof.forget": "Cancella ciò che il bot conserva su di te qui",
  "about.letter": "Chiama una lettera dopo aver girato",
  "about.letter.letter": "Una consonante (in Solitario, una lettera qualsiasi)",
  "about.menu": "Fai la tua mossa con il suo numero del menu",
  "about.menu.option": "0 smetti, 1 risolvi, 2 gira, 3 compra una vocale",
  "about.quit": "Menu 0: termina la partita per tutti, o esci se non puoi terminarla",
  "about.solve": "Menu 1: risolvi l’enigma",
  "about.solve.answer": "La frase intera",
  "about.spin": "Menu 2: gira la ruota, poi chiama una lettera",
  "about.vowel": "Menu 3: compra una vocale",
  "about.vowel.letter": "Una vocale",
  "help.privacy": `## Privacy
Non posso leggere la chat. Vedo solo i comandi, i pulsanti e i file che usi con me.
Per ogni server conservo il tuo ID Discord e il nome visualizzato insieme alle tue partite, alla classifica e alla sfida del giorno, e gli enigmi che scrivi quando conduci. Niente di tutto ciò appare in un altro server, e le tue risposte non vengono mai salvate.
\`/wof forget\` cancella ciò che conservo su di te qui. Se hai lasciato un server, chiedi a chi gestisce questo bot di cancellare i tuoi dati. Rimuovermi da un server ne cancella tutti i dati.`,
  "help.policy": "Informativa completa sulla privacy: {link}",

  "forget.ask":
    "Vuoi che ti dimentichi qui? Cancellerò la tua classifica, la tua serie e la tua sfida del giorno, oltre agli enigmi che hai scritto e ai file non ancora salvati. Uscirai da tutte le partite qui e **quelle che conduci finiranno**. Non si può annullare.",
  "forget.confirm": "Dimenticami",
  "forget.cancel": "Annulla",
  "forget.kept": "Va bene, non ho cancellato nulla.",
};
