import type { admin as english } from "../en/admin.ts";
import type { Translation } from "../message.ts";

export const admin: Translation<typeof english> = {
  "about.admin": "Gestisci gli enigmi, le ruote e le impostazioni di questo server",
  "about.admin.load":
    "Carica un file di enigmi, uno di ruota o entrambi, come predefiniti del server",
  "about.admin.load.puzzles": "Enigmi in formato testo, CSV, JSON o xlsx",
  "about.admin.load.wheel": "Spicchi: importi, BANKRUPT, LOSE_TURN e quelli della Fiera",
  "about.admin.load.name": "Il nome da usare (predefinito: quello del file)",
  "about.admin.load.replace": "Sovrascrivi quello che ha lo stesso nome",
  "about.admin.load.skip_bad": "Salta le righe errate invece di rifiutare il file",
  "about.admin.load.swap": "Scambia la categoria e la frase",
  "about.admin.load.encoding": "La codifica del file, ad esempio windows-1250",
  "about.admin.load.separator": "Ciò che separa i campi: un testo qualsiasi, oppure tab",
  "about.admin.load.columns": "I campi in ordine, ad esempio category,phrase o -,phrase,category",
  "about.admin.load.header": "Se la riga 1 è un’intestazione",
  "about.admin.load.language": "La lingua degli enigmi, che ne decide l’alfabeto",
  "about.admin.load.hidden":
    "Riserva i file a chi ha il permesso Gestire il server, senza renderli predefiniti",
  "about.admin.add": "Aggiungi un enigma a un pacchetto",
  "about.admin.add.category": "L’indizio",
  "about.admin.add.phrase": "La soluzione",
  "about.admin.add.puzzles": "Il pacchetto a cui aggiungerlo (predefinito: custom)",
  "about.admin.drop": "Togli un enigma da un pacchetto",
  "about.admin.drop.puzzles": "Il pacchetto di enigmi (predefinito: quello del server)",
  "about.admin.reset": "Azzera i risultati di questo server, o quelli di un membro",
  "about.admin.reset.member": "I risultati di chi (predefinito: di tutti)",
  "about.admin.list": "Elenca i pacchetti e le ruote di questo server",
  "about.admin.use": "Scegli il pacchetto o la ruota per le nuove partite",
  "about.admin.use.puzzles": "Il pacchetto da usare",
  "about.admin.use.wheel": "La ruota da usare",
  "about.admin.export": "Scarica un pacchetto o una ruota come file",
  "about.admin.export.puzzles": "Il pacchetto da esportare",
  "about.admin.export.wheel": "La ruota da esportare",
  "about.admin.remove": "Rimuovi un pacchetto o una ruota da questo server",
  "about.admin.remove.puzzles": "Il pacchetto da rimuovere",
  "about.admin.remove.wheel": "La ruota da rimuovere",
  "about.admin.settings": "Mostra o cambia le impostazioni di questo server",
  "about.admin.settings.turn_seconds":
    "Tempo per ogni mossa: da 10 a 86400, o 0 per giocare senza timer",
  "about.admin.settings.timezone": "Fuso orario della sfida del giorno",
  "about.admin.settings.style": "Mostra il tabellone come testo o come immagine",
  "about.admin.settings.theme": "I colori dell’immagine",
  "about.admin.settings.animate": "Mostra ogni giro con una breve animazione accanto al tabellone",
  "about.admin.settings.language": "La lingua dei messaggi pubblici e degli enigmi di serie",
  "style.text": "testo",
  "style.picture": "immagine",
  "theme.night": "notte",
  "theme.day": "giorno",
  "admin.attachFile": "Allega un file in `puzzles`, in `wheel` o in entrambi.",
  "admin.nameToUse": "Indica in `puzzles` o `wheel` cosa usare. `/wof-admin list` mostra tutto.",
  "admin.nameToRemove":
    "Indica in `puzzles` o `wheel` cosa rimuovere. `/wof-admin list` mostra tutto.",
  "admin.managersOnly": "Serve il permesso **Gestire il server**. Non è cambiato nulla.",
  "library.loaded": "Caricamento riuscito!",
  "library.loadedHidden.puzzles":
    "Il pacchetto **{name}** è nascosto: solo chi ha il permesso **Gestire il server** può vederlo o usarlo per avviare una partita.",
  "library.loadedHidden.wheel":
    "La ruota **{name}** è nascosta: solo chi ha il permesso **Gestire il server** può vederla o usarla per avviare una partita.",
  "library.done": "Fatto.",
  "library.removed": "Rimozione completata. Le partite in corso continuano.",
  "library.defaultPack": "Le nuove partite usano il pacchetto **{name}**.",
  "library.defaultWheel":
    "La modalità Classica usa la ruota **{name}**. Per usarla in un’altra modalità, indicala in `/wof start`.",
  "library.ownWheels": "Ogni modalità usa la propria ruota.",
  "library.added":
    "Enigma aggiunto: **{phrase}**, con l’indizio **{category}**. Il pacchetto **{name}** ha {count, plural, one {# enigma} other {# enigmi}}.",
  "library.howToPlay":
    "Per giocare con quel pacchetto, indicalo nell’opzione `puzzles` di `/wof start`.",
  "library.dropped":
    "Enigma tolto: **{phrase}**. Nel pacchetto **{name}** {count, plural, one {resta # enigma} other {restano # enigmi}}. Le partite in corso continuano.",
  "library.blocked":
    "È bloccato in questo server a partire dalla prossima sfida del giorno. Per recuperarlo, usa `/wof-admin add` su quel pacchetto.",
  "library.packs": "PACCHETTI DI ENIGMI",
  "library.wheels": "RUOTE",
  "library.puzzleCount": "{count, plural, one {# enigma} other {# enigmi}}",
  "library.wedgeCount": "{count, plural, one {# spicchio} other {# spicchi}}",
  "library.blockedCount": "{count, plural, one {# bloccato} other {# bloccati}}",
  "library.tagBundled": "di serie",
  "library.tagHidden": "nascosto",
  "library.tagDefault": "scelta predefinita",
  "library.usage":
    "Pacchetti e ruote propri di questo server: {count, number} su {most, number}, con {used} MB usati su {megabytes, number}.",
  "library.unknown":
    "{kind, select, wheel {Questo server non ha una ruota chiamata **{name}**.} other {Questo server non ha un pacchetto chiamato **{name}**.}} Scegli uno dei suggerimenti mentre scrivi.",
  "library.gone":
    "{kind, select, wheel {La ruota di quella partita è stata rimossa o sostituita.} other {Il pacchetto di quella partita è stato rimosso o sostituito.}} Ricomincia con `/wof start`.",
  "library.bundledName":
    "{kind, select, wheel {La ruota **{name}** è di serie e non si può sostituire.} other {Il pacchetto **{name}** è di serie e non si può sostituire.}} Per caricare il tuo file, dagli un altro `name`.",
  "library.bundledRemoval":
    "{kind, select, wheel {La ruota **{name}** è di serie e non si può rimuovere.} other {Il pacchetto **{name}** è di serie e non si può rimuovere.}} Cambia la scelta predefinita con `/wof-admin use`.",
  "library.nameInUse":
    "{kind, select, wheel {C’è già una ruota chiamata **{name}**, quindi non è cambiato nulla.} other {C’è già un pacchetto chiamato **{name}**, quindi non è cambiato nulla.}} Attiva `replace` per sovrascrivere, o indica un altro `name`.",
  "library.tooManyItems":
    "Un server può conservare {most, number} tra pacchetti e ruote. Non è cambiato nulla. Fai spazio con `/wof-admin remove`.",
  "library.tooManyBytes":
    "Un server può conservare {megabytes, number} MB di pacchetti e ruote. Non è cambiato nulla. Fai spazio con `/wof-admin remove`.",
  "library.tooManyBytesHeld":
    "Un server può conservare {megabytes, number} MB di pacchetti e ruote. Un pacchetto sostituito o rimosso conta finché non finisce la sua ultima partita. Non è cambiato nulla. Fai spazio con `/wof-admin remove`.",
  "library.hiddenDefault.puzzles":
    "Il pacchetto **{name}** è nascosto e non può essere il predefinito. Indicalo in `/wof start`, o ricaricalo con `replace` e `hidden:False`.",
  "library.hiddenDefault.wheel":
    "La ruota **{name}** è nascosta, quindi non può essere quella predefinita. Indicala in `/wof start`, o ricaricala con `replace` e `hidden:False`.",
  "library.bundledAddition":
    "Il pacchetto **{name}** è di serie e riaccetta solo gli enigmi che gli sono stati tolti. Ometti `puzzles` per aggiungere il tuo a `custom`.",
  "library.repeat": "Il pacchetto **{name}** contiene già **{phrase}**.",
  "library.packFull":
    "Il pacchetto **{name}** ha raggiunto il limite di {most, number} enigmi. Usane un altro.",
  "library.noSuchPhrase":
    "Il pacchetto **{name}** non contiene **{phrase}**. Scegli prima `puzzles`, poi uno dei suggerimenti.",
  "library.lastPuzzle":
    "È l’ultimo enigma del pacchetto **{name}**, e un pacchetto non può restare vuoto. Non è cambiato nulla.",
  "settings.saved": "Salvato.",
  "settings.clockNote": "Le partite in corso usano il nuovo timer dalla prossima mossa.",
  "settings.zoneNote": "Il fuso orario vale dalla prossima sfida del giorno.",
  "settings.languageNote": "La prossima sfida del giorno sarà già in questa lingua.",
  "settings.noClock": "senza timer",
  "settings.autoLanguage": "come la lingua del server su Discord",
  "settings.badTurnSeconds":
    "`turn_seconds` deve essere tra {shortest} e {longest}, o 0 per giocare senza timer. Non è cambiato nulla.",
  "settings.unknownZone":
    "Non conosco il fuso orario **{name}**. Scegli uno dei suggerimenti, come `Europe/Paris`.",
  "preview.question": "**Ti sembra giusto?** Non salvo nulla finché non lo dici tu.",
  "preview.chooseAnother":
    "**Così il file non si può leggere.** Scegli un’altra opzione qui sotto. Non è ancora stato salvato nulla.",
  "preview.unknownWedge":
    "Non conosco lo spicchio **{text}**. Dimmi qui sotto che cos’è, oppure escludilo.",
  "preview.changed": "Qualcosa è cambiato dopo quell’anteprima, quindi ricontrollala.",
  "preview.replaces": "Salvando sostituirai **{name}**.",
  "preview.nothingToReplace":
    "Non c’è nulla di nome **{name}** da sostituire, quindi salvando lo aggiungerai come nuovo.",
  "preview.hidden": "**{name}** resterà nascosto.",
  "preview.save": "Salva",
  "preview.saveOnly": "Salva, non come predefinito",
  "preview.cancel": "Annulla",
  "preview.cancelled": "Annullato. Non è stato salvato nulla.",
  "preview.expired":
    "Questa anteprima è scaduta o è già stata usata. `/wof-admin list` mostra ciò che è salvato, e con `/wof-admin load` ricominci.",
  "preview.notYours": "Solo chi ha caricato il file può usarne l’anteprima.",
  "select.reading.puzzles": "Leggi gli enigmi in un altro modo…",
  "select.reading.wheel": "Leggi la ruota in un altro modo…",
  "select.language": "Cambia la lingua degli enigmi…",
  "select.wedge": "Che cos’è «{text}»?",
  "select.leaveOut": "Escludilo",
  "select.wedgesAgain": "Chiedimi di nuovo degli spicchi sconosciuti",

  "download.status": "Il download non è riuscito (HTTP {status}). Allega di nuovo il file.",
  "download.elsewhere":
    "Il suo indirizzo non porta ai server dei file di Discord. Allegalo di nuovo.",
  "download.failed": "Il download non è riuscito. Riprova tra un momento.",
  "download.timedOut": "Il download ha richiesto troppo tempo. Riprova tra un momento.",
  "download.tooLarge":
    "Il file supera il limite di {limit, number} MB. Dividilo in file più piccoli.",
  "files.busy":
    "Questo server ha già {limit, number} di queste operazioni in corso, che è il limite. Riprova quando saranno finite.",
  "files.restarting": "Mi sto riavviando, quindi non l’ho fatto. Invialo di nuovo tra un momento.",
  "files.unchanged": "Non è cambiato nulla. Riprova dopo aver sistemato il problema.",
  "files.exported": "Ecco {kind, select, wheel {la ruota} other {il pacchetto}} **{name}**.",
  "files.exportedPart": "Ecco il pacchetto **{name}**, parte {part, number} di {parts, number}.",
};
