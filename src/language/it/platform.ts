import type { platform as english } from "../en/platform.ts";
import type { Translation } from "../message.ts";

export const platform: Translation<typeof english> = {
  "bot.apology": "Scusa, ho avuto un problema. Riprova.",
  "bot.restarting": "Mi sto riavviando. La tua partita è al sicuro: riprova tra un momento.",
  "bot.noSuchCommand": "Non ho più quel comando. Vedi `/wof help`.",
  "bot.notAdded":
    "Funziona solo dopo che sono stato aggiunto a questo server. Puoi comunque giocare con `/wof play`. Chi ha il permesso Gestire il server può aggiungermi con questo link: {link}",
  "bot.storeDown":
    "Al momento non riesco a raggiungere il mio archivio, quindi l’azione non è confermata. Quanto fatto prima non è perso. Riprova tra un momento: se è andata a buon fine, lo vedrai.",
  "bot.recordDamaged":
    "I dati che ho salvato al riguardo sono danneggiati e non riesco a leggerli. Sono stati conservati: avvisa chi gestisce il bot. Se si tratta della partita di questo canale, un moderatore può cancellarla con `/wof stop`.",
  "bot.recordNewer":
    "I dati che ho al riguardo sono stati salvati da una versione più recente del bot e non riesco a leggerli. Sono stati conservati: avvisa chi gestisce il bot. Se si tratta della partita di questo canale, un moderatore può cancellarla con `/wof stop`.",
  "permission.ViewChannel": "**Visualizzare il canale**",
  "permission.Connect": "**Collegarsi**",
  "permission.SendMessages": "**Inviare messaggi**",
  "permission.SendMessagesInThreads": "**Inviare messaggi nei thread**",
  "permission.missing":
    "Per gestire una partita in questo canale mi mancano dei permessi: {permissions}. Chiedi a un amministratore di concederli, o gioca in un altro canale.",
  "permission.privateThread":
    "Non sono in questo thread privato, quindi non posso gestire una partita qui. Menziona **@{bot}** in un messaggio per aggiungermi, poi riprova.",
  "permission.attach":
    "Per inviare un file in questo canale mi serve il permesso **Allegare file**. Concedilo, o usa un altro canale.",
};
