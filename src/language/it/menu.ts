import type { menu as english } from "../en/menu.ts";
import type { Translation } from "../message.ts";

export const menu: Translation<typeof english> = {
  "button.daily": "Sfida del giorno",
  "button.alone": "Gioca in solitaria",
  "button.computer": "Contro il computer",
  "button.friends": "Gioca con gli amici",
  "button.crowd": "Tutti in gara",
  "button.help": "Come si gioca",
  "button.play": "Gioca",
  "button.oneMore": "Ancora una",
  "button.gameNight": "Serata giochi",
  "button.privacy": "Privacy",
  "about.wof.play": "Scegli un gioco e comincia",
  "play.welcome":
    "## 🎡 Wheel of Fortune\nGira la ruota, chiama le lettere e indovina la frase nascosta. Come vuoi giocare?",
  "play.streak": "🔥 La tua serie giornaliera: **{days, plural, one {# giorno} other {# giorni}}**",
  "play.noStreak": "Risolvi la sfida del giorno per iniziare una serie!",
  "help.basics":
    "## Come si gioca\n1. Indovina la frase nascosta. L’indizio ti dice di che cosa si tratta.\n2. **Gira** e chiama una consonante. Vinci l’importo per ogni volta che compare.\n3. Niente idee? **Compra una vocale** con le tue vincite.\n4. Con un errore, Bancarotta o Passa, il turno va al prossimo.\n5. La sai? **Risolvi** e tieni i tuoi soldi. Vince chi ne ha di più!",
  "help.sample.hint": "CIBO",
  "help.sample.phrase": "TORTA DI CAROTE",
  "select.mode.classic":
    "A turno si gira, si chiamano lettere e si risolve. Circa 4 minuti a manche",
  "select.mode.blitz": "Un duello veloce per due, con piccoli importi. Circa 3 minuti a manche",
  "select.mode.solo": "Solo tu, una frase e cinque gettoni. Circa 3 minuti",
  "select.mode.show": "Il quiz completo: pulsanti, manche e gran finale. Circa 15 minuti",
  "select.mode.fair":
    "La Classica con sorprese: furti, raddoppi e montepremi. Circa 4 minuti a manche",
  "select.mode.crowd":
    "Le lettere compaiono una alla volta e tutti corrono a rispondere. Circa un minuto a manche",
  "select.mode.together":
    "Una frase per tutto il canale. Passa quando vuoi, per minuti o per giorni",
  "help.mode.classic":
    "Da 2 a 8 giocatori. Gira e chiama una consonante, compra una vocale per $50 o risolvi. Continui finché non sbagli. Solo chi risolve tiene le vincite della manche, e la Bancarotta le azzera.\nPreferisci scrivere? Usa `/spin`, `/letter`, `/vowel`, `/menu`, `/solve` e `/quit`. In ritardo? Con `/wof join` entri dalla prossima manche.",
  "help.mode.blitz":
    "La ruota paga da $1 a $20 e una vocale costa $25. Le vincite sono al sicuro appena finisce il tuo turno, se prima non esce Bancarotta. Risolvere vale $5 per ogni parola ancora incompleta.",
  "help.mode.solo":
    "Gira per fare punti e chiama qualsiasi lettera, anche le vocali. Un errore, una risposta sbagliata o la Bancarotta costano un gettone. Se risolvi, i punti si moltiplicano per i gettoni rimasti.\nLa sfida del giorno si gioca allo stesso modo, una volta al giorno, con 500 punti in più per ogni lettera ancora nascosta.",
  "help.mode.show":
    "Da 2 a 8 giocatori. Si parte con due frasi lampo: prenotati mentre compaiono le lettere. Poi tre manche alla ruota, con le vocali a $250. Chi è in testa gioca il finale contro il tempo.",
  "help.mode.fair":
    "Tre manche, vocali a $100 e cinque sorprese sulla ruota:\n- **Jolly** ti salva dal prossimo errore.\n- **Raddoppia** raddoppia le vincite della manche, se la lettera c’è.\n- **Ruba** prende metà dei soldi dell’avversario più ricco, se la lettera c’è.\n- **Vocale gratis** è proprio questo.\n- **Montepremi** ti dà, se la lettera c’è, $1.000 e tutto ciò che ha preso la Bancarotta.",
  "help.mode.crowd":
    "Niente turni e niente iscrizioni. Premi Risolvi appena sai la risposta: solo tu vedi se è giusta. Prima indovini, più vinci. Hai tre tentativi a manche.",
  "help.mode.together":
    "Niente turni, timer o notifiche. Gira e chiama una lettera qualsiasi: le consonanti pagano l’importo per ogni volta che compaiono. Poi lascia giocare qualcun altro, o torna tra 10 minuti. Hai tre tentativi per ogni frase. Chi risolve vince $1.000, più $500 per ogni lettera ancora nascosta.",
  "help.gameNight":
    "## Serata giochi\n**Conduci tu.** `/wof host` usa le tue frasi segrete. Scrivile, oppure scegli con `puzzles` un pacchetto già pronto.\n**Giocate a squadre.** Aggiungi `teams` a `/wof start` o a `/wof host`. Si gira a turno, e chiunque in squadra può risolvere.\n**Mantieni il controllo.** Chi conduce e i moderatori hanno `/wof pause`, `/wof skip`, `/wof kick` e `/wof stop`.\n**Tabellone sparito?** `/wof board` lo riporta. Scopri chi è in testa con `/wof leaderboard`.",
  "board.playersOnly":
    "Solo chi gioca può cambiare l’aspetto del tabellone. Puoi iniziare una partita tua con `/wof play`.",
  "play.started": "Si gioca! 🎡 La partita è nel canale.",
  "play.onlyPrivate": "Qui solo tu vedi i miei messaggi, quindi ecco i giochi per una persona.",
  "about.wof.start.style": "Mostra il tabellone come testo o come immagine",
  "about.wof.start.pace": "Quanto in fretta compaiono le lettere quando si gioca tutti insieme",
  "about.wof.host.language": "La lingua delle tue frasi (predefinita: quella del server)",
  "about.wof.host.puzzles":
    "Gioca un pacchetto salvato nel suo ordine, invece di scrivere le frasi",
  "about.wof.pause": "Metti in pausa la partita di questo canale (chi conduce e moderatori)",
  "about.wof.resume": "Riprendi una partita in pausa",
  "pace.slow": "lento",
  "pace.normal": "normale",
  "pace.fast": "veloce",
  "start.noPace": "In {mode} non si sceglie il ritmo. Togli `pace` o scegli un altro `mode`.",
  "busy.together":
    "In questo canale c’è già una frase aperta a tutti: `/wof board` la mostra. Inizia la tua partita in un thread, o gioca per conto tuo con `/wof play`.",
  "host.needsRole":
    "In questo server possono condurre solo i moderatori e chi ha il ruolo di conduttore. Chiedilo a un admin, o inizia una partita normale con `/wof play`.",
  "button.finish": "0 Fine",
  "button.picture": "Immagine",
  "button.text": "Testo",
  "button.pause": "Pausa",
  "button.resume": "Riprendi",
  "board.paused":
    "⏸️ **In pausa.** Il tempo è fermo finché chi conduce o un moderatore non preme Riprendi.",
  "lobby.scheduled": "È ora di giocare!",
  "lobby.countdown": "La partita inizia <t:{at}:R>. Preparatevi!",
  "lobby.openBegin": "La partita inizia quando {leader} preme Inizia. L’attesa termina <t:{at}:R>.",
  "lobby.openToAll": "Può giocare tutto il canale.",
  "lobby.ready": "**Pronti** ({count, number}): {members}{more, plural, =0 {} other { e altri #}}",
  "select.lobby.mode": "Cambia modalità",
  "select.lobby.theme": "Scegli un tema",
  "select.lobby.rounds": "Quanti round?",
  "select.lobby.seats": "Quanti giocatori?",
  "select.puzzles": "{count, plural, one {# frase} other {# frasi}}",
  "select.rounds": "{count, plural, other {# round}}",
  "select.endless": "Finché volete",
  "select.seats": "{count, plural, one {# giocatore} other {# giocatori}}",
  "ending.bestSolve":
    "✨ Il momento migliore: {name} ha risolto con {hidden} delle {letters} lettere ancora coperte.",
  "ending.bestLetter": "✨ Il momento migliore: {name} ha vinto {amount} con la lettera {letter}.",
  "ending.ranks": "📈 Classifica ({mode}): {players}",
  "ending.rank": "{name} **n. {rank}**",
  "ending.moreRanks": "… Trova la tua posizione con `/wof stats`.",
  "crowd.nearMiss": "Quasi! C’è una lettera sbagliata.",
  "crowd.freeNearMiss": "Quasi! C’è una lettera sbagliata, e questo tentativo non conta.",
  "crowd.triesLeft":
    "{left, plural, =0 {Non hai più tentativi per questa frase} one {Ti resta # tentativo} other {Ti restano # tentativi}}.",
  "crowd.rank":
    "Sei al **posto {inPuzzle}** tra chi ha risolto, e per ora al **posto {inGame}** su {players} nella partita.",
  "together.pick":
    "È uscito **{amount}**! Chiama una lettera qualsiasi. Una consonante vale tanto per ogni volta che compare.",
  "about.wof.start.category": "Gioca solo questa categoria del pacchetto, come cibo o film",
  "unranked.oneMoved":
    "Questa partita non vale per la classifica, perché ha giocato una sola persona.",
  "together.called":
    "Fatto! Guarda com’è andata sul tabellone. Potrai girare di nuovo dopo che avrà giocato qualcun altro, e risolvere quando vuoi.",
  "quit.notInCharge":
    "Solo chi ha iniziato la partita o un moderatore può chiuderla. Puoi giocare, o anche solo guardare.",
  "ending.quicker": "In caso di parità, conta la velocità.",
};
