import type { matches as english } from "../en/matches.ts";
import type { Translation } from "../message.ts";

export const matches: Translation<typeof english> = {
  "button.quit": "0 Smetti",
  "button.solve": "1 Risolvi",
  "button.spin": "2 Gira",
  "button.buyVowel": "3 Compra vocale",
  "button.back": "Indietro",
  "button.buzz": "Prenotati",
  "button.playAgain": "Gioca ancora",
  "button.nextPuzzle": "Prossimo enigma",
  "button.rematch": "Rivincita",
  "button.end": "Termina la partita",
  "button.justLeave": "Esci soltanto",
  "button.goBack": "Torna al gioco",
  "button.join": "Entra",
  "button.joinTeam": "Entra in {team}",
  "button.leave": "Esci",
  "button.addComputer": "Aggiungi IA",
  "button.begin": "Inizia",
  "button.cancel": "Annulla",
  "button.editPuzzles": "Modifica gli enigmi",
  "select.letters": "Chiama una lettera: dalla {first} alla {last}",
  "modal.solve.title": "Risolvi l’enigma",
  "modal.solve.label": "La tua soluzione",
  "modal.solve.placeholder": "Maiuscole, accenti e punteggiatura non contano",
  "modal.solve.placeholderExact": "Maiuscole e punteggiatura non contano",
  "modal.host.title": "Conduci una partita",
  "modal.host.label": "I tuoi enigmi",
  "modal.host.description":
    "Fino a {most} righe categoria:frase, o solo la frase. Restano segrete e si giocano in ordine.",
  "modal.host.placeholder": "Cibo:Torta di mele calda\nLa cima della collina",
  "computer.names":
    "Pila (IA), Vite (IA), Molla (IA), Razzo (IA), Perno (IA), Diodo (IA), Tasto (IA), Saetta (IA)",
  "reply.done": "Fatto.",
  "reply.late": "Fatto. Scusa l’attesa!",
  "reply.tooLateToOpen": "Ci ho messo troppo ad aprirlo. Riprova.",
  "board.asItStands": "Ecco a che punto è la partita.",
  "board.continued": "Continua qui sotto.",
  "board.deadline": "Il tempo scade <t:{at}:R>.",
  "board.firstLetter": "La prima lettera compare <t:{at}:R>.",
  "board.hostedBy": "Conduce {host}",
  "board.seatNumber": "**{number}** è {name}",
  "called.seated": "{players}: posto assegnato, si gioca!",
  "called.rematch": "{players}, è l’ora della rivincita!",
  "unranked.hosted": "Non classificata: partita con conduttore.",
  "unranked.wheel": "Non classificata: ruota personalizzata.",
  "unranked.smallPack":
    "Non classificata: in solitario serve un pacchetto di almeno {least} enigmi.",
  "unranked.alone": "Non classificata: devono giocare almeno due persone.",
  "unranked.result": "Questa partita non conta per la classifica.",
  "lobby.opened": "{name} vuole giocare!",
  "lobby.hosting": "{name} conduce una partita!",
  "lobby.joined": "{name} entra in sala.",
  "lobby.left": "{name} lascia la sala.",
  "lobby.kicked": "{name} è fuori dalla partita.",
  "lobby.heading":
    "**La Ruota della Fortuna: {mode}**{rounds, plural, =0 {} other {, # manche}}, con il pacchetto {pack}",
  "lobby.hiddenHeading":
    "**La Ruota della Fortuna: {mode}**{rounds, plural, =0 {} other {, # manche}}, con un pacchetto nascosto",
  "lobby.hostedHeading":
    "**La Ruota della Fortuna: {mode}**, con {count, plural, one {# enigma} other {# enigmi}} di {host}",
  "lobby.computer": "{name}, livello {level}",
  "lobby.openSeat": "posto libero",
  "lobby.team":
    "**{team}** ({count, number}): {members}{more, plural, =0 {} one { e un’altra persona} other { e altre # persone}}",
  "lobby.emptyTeam": "**{team}**: *ancora nessuno*",
  "lobby.seatsBegin":
    "La partita inizia quando i posti sono tutti occupati, o quando {leader} preme Inizia. La sala chiude <t:{at}:R>.",
  "lobby.teamsBegin":
    "La partita inizia quando {leader} preme Inizia, e si può entrare anche dopo. La sala chiude <t:{at}:R>.",
  "lobby.cancelled": "La partita è stata annullata.",
  "lobby.expired": "La partita non è iniziata in tempo, quindi la sala ha chiuso.",
  "lobby.deserted": "Sono usciti tutti, quindi la sala ha chiuso.",
  "lobby.stopped": "La partita è stata interrotta.",
  "lobby.startAnother": "Avviane un’altra con `/wof play`.",
  "lobby.alreadyBegun":
    "Questa partita è già iniziata. Guardala con `/wof board` e chiedi un posto con `/wof join`.",
  "lobby.alreadySeated": "Ci sei già! Aspettiamo solo gli altri.",
  "lobby.alreadyOnTeam": "Sei già in una squadra. Per cambiare, premi il pulsante di un’altra.",
  "lobby.notSeated": "Non hai un posto in questa sala. Premi Entra per prenderne uno.",
  "lobby.notLeader":
    "Può farlo solo la prima persona in sala, chi conduce o un moderatore. Tu puoi premere Entra o Esci.",
  "lobby.tooFewPlayers": "Per questa partita manca ancora qualcuno. Aspetta, o premi Aggiungi IA.",
  "lobby.tooFewTeams":
    "Servono due squadre con almeno un membro. Aspetta che qualcuno prema Entra.",
  "lobby.needsPerson": "L’ultimo posto è per una persona. Aspetta che qualcuno prema Entra.",
  "lobby.teamFull": "Quella squadra è al completo, con {most} membri. Entra in un’altra.",
  "lobby.teamsFull":
    "Tutte le squadre sono al completo, con {most} membri. Entra quando esce qualcuno.",
  "start.bot": "I bot non possono prendere posto. Per giocare contro l’IA, usa `computers`.",
  "start.stranger":
    "Solo i membri di questo server possono prendere posto. Indica qualcuno che è qui.",
  "start.seatedTwice":
    "Nessuno può occupare due posti. Tu ne hai già uno, quindi indica solo altri membri.",
  "start.exactSeats":
    "La modalità {mode} ha {most, plural, one {# posto} other {# posti}}. Cambia oppure ometti `seats`.",
  "start.seatRange":
    "La modalità {mode} ha da {fewest} a {most} posti. Cambia oppure ometti `seats`.",
  "start.tooManyPlayers":
    "Contando te siete in {players}, ma questa partita in modalità {mode} ha {seats, plural, one {# posto} other {# posti}}. Indica meno membri o meno IA.",
  "start.raiseSeats":
    "Contando te siete in {players}, ma questa partita in modalità {mode} ha {seats, plural, one {# posto} other {# posti}}. Indica meno membri o meno IA, oppure aumenta `seats`.",
  "start.noSeats":
    "La modalità {mode} non ha posti, perché chiunque può rispondere. Ometti `seats`, `computers`, `player2` e `player3`.",
  "start.noTeams": "La modalità {mode} non si gioca a squadre. Ometti `teams`, o cambia `mode`.",
  "start.seatsAndTeams": "In una partita a squadre, ogni squadra è un posto. Ometti `seats`.",
  "start.tooManyComputers":
    "Un’IA occupa una squadra intera, e ne deve restare una per le persone. Imposta `computers` a {most} al massimo, o aumenta `teams`.",
  "start.fixedRounds": "La modalità {mode} ha sempre un solo enigma. Ometti `rounds`.",
  "start.wheel":
    "La modalità {mode} non usa nessuno degli spicchi di questa ruota. Scegline un’altra.",
  "start.packTooSmall":
    "Questa partita richiede {needed, plural, one {# enigma} other {# enigmi}}, e quel pacchetto ne ha solo {count}. Scegli un pacchetto più grande, o riduci `rounds`.",
  "busy.seated":
    "In questo canale c’è già una partita. Ne fai parte: guardala con `/wof board` o esci con `/wof leave`.",
  "busy.hosting":
    "In questo canale c’è già una partita. La conduci tu: guardala con `/wof board` o terminala con `/wof stop`.",
  "busy.lobby":
    "In questo canale c’è già una partita. È ancora aperta: prendi posto con `/wof join`.",
  "busy.joinable":
    "In questo canale c’è già una partita. Partecipa con `/wof join`, o avvia la tua in un altro canale o in un thread.",
  "busy.crowd":
    "In questo canale c’è già una partita. Può giocare chiunque: rispondi con `/solve`.",
  "busy.elsewhere":
    "In questo canale c’è già una partita. Avvia la tua in un altro canale o in un thread, o prova `/wof daily`.",
  "busy.idle":
    "In questo canale c’è già una partita. Se l’unica persona in gioco resta inattiva, potrai avviare la tua <t:{at}:R>.",
  "host.cannotPlay":
    "Hai scritto tu questi enigmi, quindi non puoi giocare. `/wof skip` passa al prossimo e `/wof stop` termina la partita.",
  "host.tooFew":
    "La modalità {mode} richiede almeno {needed} enigmi, e tu ne hai {count, plural, one {scritto #} other {scritti #}}. Aggiungine altri, o cambia `mode`.",
  "host.onePuzzle": "La modalità {mode} ha sempre un solo enigma. Tieni una riga, o cambia `mode`.",
  "host.line": "**Riga {line}:** {problem}",
  "host.obscene":
    "**{puzzle}** contiene una parola che non pubblicherò. Cambiala, o chiedi a un moderatore di condurre.",
  "host.kept": "Nessuno ha visto i tuoi enigmi, e ho tenuto quello che hai scritto.",
  "host.notKept":
    "Al momento non riesco a raggiungere il mio archivio. Se non si apre una partita, copia i tuoi enigmi da qui e usa di nuovo `/wof host`.",
  "match.repeated": "È già stato fatto.",
  "match.noGame":
    "Non c’è nessuna partita in questo canale. Avviane una con `/wof play`. Per la sfida del giorno, usa i suoi pulsanti.",
  "match.gameGone":
    "Quella partita è finita. Avviane un’altra con `/wof play`, o cercane una più recente con `/wof board`.",
  "match.stale":
    "Quel tabellone non è più aggiornato. Usa il più recente, o richiamalo con `/wof board`.",
  "match.notBegun":
    "La partita non è ancora iniziata. Usa i pulsanti della sala per entrare, uscire, iniziare o annullare.",
  "match.cannotStop":
    "Per fermare una partita devi avere il permesso **Gestire i messaggi** o **Gestire il server**, oppure condurla. Chi gioca può usare `/quit` o `/wof leave`.",
  "match.cannotSkip":
    "Per saltare un enigma devi avere il permesso **Gestire i messaggi** o **Gestire il server**, oppure condurre la partita.",
  "match.justDealt":
    "È appena arrivato un nuovo enigma, quindi l’ho tenuto. Per saltare anche questo, usa di nuovo `/wof skip`.",
  "match.cleared":
    "Un moderatore ha cancellato la partita di questo canale. Avviane un’altra con `/wof start`.",
  "kick.notAllowed":
    "Per escludere qualcuno devi avere il permesso **Gestire i messaggi** o **Gestire il server**, oppure condurre la partita.",
  "kick.self": "Ma sei tu! Per lasciare la partita usa `/wof leave`.",
  "kick.host": "È chi conduce la partita. Per terminarla usa `/wof stop`.",
  "kick.banned": "Non puoi più partecipare a questa partita. Potrai unirti alla prossima.",
  "match.menu": "Scegli 0 per smettere, 1 per risolvere, 2 per girare o 3 per comprare una vocale.",
  "match.advised": "{reason} {advice}",
  "advice.join": "Premi Entra o usa `/wof join` per partecipare.",
  "advice.nextGame": "Entra nella prossima, o intanto prova `/wof daily`.",
  "advice.leave": "Per lasciare il tuo posto, usa `/wof leave`.",
  "advice.goOn": "Usa i pulsanti del tabellone per continuare, o `/quit` per smettere.",
  "advice.letter": "Scegline una sul tabellone, o usa `/letter`.",
  "advice.spin": "Usa `/spin`.",
  "advice.spinOrBuy": "Usa `/spin`, o `/vowel` per comprare una vocale.",
  "advice.buying": "Stai comprando una vocale: scegline una, o usa `/vowel`.",
  "crowd.right": "Esatto! Vinci **{amount}** alla fine della manche. Acqua in bocca.",
  "crowd.wrong": "Non è questa.",
  "quit.giveUp": "Rinunci a questo enigma? Conta come una sconfitta.",
  "quit.endOrLeave":
    "Vuoi terminare la partita per tutti, o soltanto uscire e lasciar giocare gli altri?",
  "quit.endEitherWay": "Vuoi terminare la partita? Senza di te resterebbero in pochi.",
  "quit.endOnly": "Vuoi terminare la partita per tutti?",
  "quit.leaveOnly": "Vuoi uscire da questa partita? Gli altri continuano a giocare.",
  "quit.stayed": "La partita continua. Si torna al tabellone!",
  "forget.done":
    "Fatto. Ho cancellato i tuoi risultati e la tua sfida del giorno, e qui non sei più in nessuna partita.",
  "called.starting": "{players}, la partita sta per iniziare!",
  "lobby.tooManyWaiting":
    "Così c’è posto solo per {seats}, e siete già in {players}. Scegli qualcosa di più grande.",
  "lobby.full": "Questa partita è al completo. Puoi unirti alla prossima.",
  "pause.notAllowed":
    "Solo chi conduce o un moderatore può mettere in pausa o riprendere la partita.",
  "pause.already": "La partita è già in pausa.",
  "pause.notPaused": "La partita non è in pausa. Si gioca!",
  "pause.isPaused":
    "La partita è in pausa. Potrai giocare quando chi conduce o un moderatore premerà **Riprendi**.",
  "host.packLanguage":
    "Quel pacchetto ha già la sua lingua: {language}. Togli `language`, che serve per le frasi che scrivi tu.",
  "pause.inDm": "⏸️ **In pausa.** Premi Riprendi quando vuoi continuare.",
};
