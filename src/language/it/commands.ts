import type { commands as english } from "../en/commands.ts";
import type { Translation } from "../message.ts";

export const commands: Translation<typeof english> = {
  "about.wof": "Gioca alla Ruota della Fortuna",
  "about.wof.start": "Avvia una partita in questo canale",
  "about.wof.start.mode": "Quale modalità (predefinita: Classica)",
  "about.wof.start.player2": "Un membro per il secondo posto al tavolo",
  "about.wof.start.player3": "Un membro per il terzo posto al tavolo",
  "about.wof.start.seats": "In quanti si gioca (predefinito: 3, o 2 in Lampo)",
  "about.wof.start.computers": "Quanti posti occupa l’IA",
  "about.wof.start.level": "Il livello dell’IA (predefinito: normale)",
  "about.wof.start.rounds": "Termina la partita dopo questo numero di manche",
  "about.wof.start.puzzles": "Il pacchetto di enigmi (predefinito: quello del server)",
  "about.wof.start.wheel": "La ruota da girare",
  "about.wof.start.teams": "Gioca con questo numero di squadre, fino a 25 membri ciascuna",
  "about.wof.host": "Conduci una partita con enigmi scritti da te",
  "about.wof.join": "Prendi posto nella sala o nella partita di questo canale",
  "about.wof.skip": "Mostra la soluzione e passa al prossimo enigma (conduttori e moderatori)",
  "about.wof.leave": "Lascia il tuo posto: gli altri continuano a giocare",
  "about.wof.board": "Pubblica di nuovo il tabellone",
  "about.wof.help": "Come si gioca a ogni modalità",
  "about.wof.stop": "Termina la partita di questo canale (conduttori e moderatori)",
  "about.wof.kick": "Espelli qualcuno dalla partita di questo canale (conduttori e moderatori)",
  "about.wof.kick.member": "Chi espellere. Non potrà rientrare in questa partita",
  "about.wof.daily": "Gioca la sfida di oggi in privato",
  "about.wof.forget": "Cancella ciò che il bot conserva su di te in questo server",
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
  "help.playing": `## La Ruota della Fortuna
Scopri la frase nascosta una lettera alla volta, poi risolvila. Inizia con \`/wof start\`; aggiungi \`computers:2\` per giocare subito.
### Al tuo turno
Usa i pulsanti del tabellone, \`/menu\` o questi comandi:
**0** \`/quit\` termina la partita. Con \`/wof leave\` lasci solo il tuo posto.
**1** \`/solve\` serve a dire la frase intera.
**2** \`/spin\`, poi \`/letter\`: vinci il valore dello spicchio ogni volta che compare la tua consonante.
**3** \`/vowel\` compra una vocale.
Con un errore, BANCAROTTA o PASSA perdi il turno.
### Modalità
Scegline una con l’opzione \`mode\`. L’IA può occupare dei posti, con \`level\` facile, normale o difficile.
**Classica** (da 2 a 8 posti): le vocali costano 50 $ e solo chi risolve tiene i suoi soldi della manche.
**Lampo** (2 posti): gli spicchi valgono da 1 $ a 20 $. I soldi del turno vanno nel saldo ogni volta che il turno passa (BANCAROTTA li azzera prima), le vocali costano 25 $ e risolvere vale 5 $ per ogni parola incompleta.
**Solitario**: chiama qualsiasi lettera, anche le vocali. Un errore, una soluzione sbagliata o BANCAROTTA costa uno dei tuoi 5 gettoni. Il punteggio è punti x gettoni rimasti.
**Show** (da 2 a 8 posti): due sprint a prenotazione, tre manche con vocali a 250 $, e chi è in testa gioca la manche finale.
**Sfida del giorno** (\`/wof daily\`): un enigma privato in Solitario al giorno, uguale per tutto il server. Risolvere aggiunge 500 punti per ogni lettera ancora nascosta. Una volta iniziata, resta aperta fino alle 0:15.`,
  "help.together": `### La Fiera
Tre manche di Classica con vocali a 100 $ e cinque spicchi in più:
**JOLLY**: un turno di riserva (puoi averne fino a 2), che scatta da solo dopo un errore o PASSA.
**RADDOPPIA**: se la lettera c’è, raddoppi i tuoi soldi della manche.
**RUBA**: se la lettera c’è, prendi metà dei soldi della manche al rivale più ricco.
**VOCALE\\_GRATIS**: chiama una vocale senza costi né rischi.
**MONTEPREMI**: se la lettera c’è, vinci il montepremi: 1000 $ e tutto ciò che BANCAROTTA ha portato via.
### Serata di giochi
**Folla** (\`mode:crowd\`): tutti rispondono in privato, con tre tentativi per manche, mentre compaiono le lettere. Prima indovini, più vinci.
**Squadre** (da \`teams:2\` a 4): i membri girano a turno e chiunque di loro può risolvere. Entra quando vuoi con \`/wof join\`. Chi arriva gioca dalla manche successiva. Un errore fuori turno blocca solo te, per quella manche.
**Conduzione** (\`/wof host\`): scrivi i tuoi enigmi segreti. \`/wof skip\` passa al prossimo.
In ritardo? In Classica e nella Fiera, \`/wof join\` ti dà un posto dalla manche successiva.
### Altro
\`/wof board\` mostra di nuovo il tabellone. Con \`/wof stop\` chi conduce o modera può terminare una partita. \`/wof kick\` espelle una persona.
\`/wof leaderboard\` e \`/wof stats\` contano Solitario, la sfida del giorno e le partite in cui hanno giocato almeno due persone, tranne quelle con conduttore o con una ruota insolita. Per vincere serve più di 0, e al Solitario un pacchetto di almeno 50 enigmi.
\`/wof forget\` cancella ciò che il bot conserva su di te qui. Gli amministratori gestiscono enigmi e lingua con \`/wof-admin\`.`,
  "help.privacy": `## Privacy
Non posso leggere la chat. Vedo solo i comandi, i pulsanti e i file che usi con me.
Per ogni server conservo il tuo ID Discord e il nome visualizzato insieme alle tue partite, alla classifica e alla sfida del giorno, e gli enigmi che scrivi quando conduci. Niente di tutto ciò appare in un altro server, e le tue risposte non vengono mai salvate.
\`/wof forget\` cancella ciò che conservo su di te qui. Se hai lasciato un server, chiedi a chi gestisce questo bot di cancellare i tuoi dati. Rimuovermi da un server ne cancella tutti i dati.`,
  "help.policy": "Informativa completa sulla privacy: {link}",

  "forget.ask":
    "Vuoi che ti dimentichi in questo server? Cancellerò la tua classifica, la tua serie e la tua sfida del giorno, oltre agli enigmi che hai scritto e ai file non ancora salvati. Uscirai da tutte le partite qui e **quelle che conduci finiranno**. Non si può annullare.",
  "forget.confirm": "Dimenticami",
  "forget.cancel": "Annulla",
  "forget.kept": "Va bene, non ho cancellato nulla.",
};
