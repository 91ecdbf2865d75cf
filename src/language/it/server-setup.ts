import type { serverSetup as english } from "../en/server-setup.ts";
import type { Translation } from "../message.ts";

export const serverSetup: Translation<typeof english> = {
  "about.admin.settings.pings": "Avvisa a ogni turno o solo chi si fa attendere",
  "select.pings.turn": "a ogni turno",
  "select.pings.slow": "dopo 20 secondi",
  "about.admin.settings.daily_puzzles":
    "Il pacchetto della sfida del giorno, o auto per quello incluso",
  "about.admin.settings.champion_role":
    "Un ruolo per il campione della settimana (@everyone: nessuno)",
  "about.admin.settings.host_role":
    "Il ruolo che può condurre e valutare le proposte (@everyone: nessuno)",
  "settings.none": "nessuno",
  "settings.dailyPackNote": "Il pacchetto vale dalla prossima sfida del giorno.",
  "settings.roleNote": "Per togliere un ruolo, scegli `@everyone`.",
  "championRole.gone":
    "Il ruolo del campione è stato eliminato. Scegline un altro, ad esempio un nuovo ruolo Campione.",
  "championRole.managed":
    "Quel ruolo è gestito da Discord, quindi non posso assegnarlo. Scegline un altro, ad esempio un nuovo ruolo Campione.",
  "championRole.moderates":
    "Quel ruolo ha permessi di moderazione e non può essere un premio. Scegline uno senza, ad esempio un nuovo ruolo Campione.",
  "championRole.aboveYou":
    "Puoi scegliere solo un ruolo inferiore al tuo più alto, ad esempio un nuovo ruolo Campione.",
  "championRole.aboveBot":
    "Posso assegnare solo ruoli inferiori al mio. In **Impostazioni del server > Ruoli**, trascina il mio sopra quello del campione.",
  "championRole.needsPermission":
    "Mi serve **Gestire i ruoli** per assegnare il ruolo del campione. Questo link me lo concede: {link}",
  "about.admin.setup": "Configura il post del giorno, la serata giochi e altro",
  "button.setUp": "Configura",
  "setup.welcome":
    "## 🎡 Grazie dell’invito!\nGira la ruota, chiama le lettere e indovina la frase, da solo o con gli amici. Premi il pulsante verde o scrivi `/wof play` quando vuoi.\nPer gli admin: **Configura** aggiunge la sfida del giorno, una serata giochi e un ruolo per il campione. Non scriverò più di mia iniziativa, se non me lo chiedete.",
  "setup.heading": "## Configura il server\nOgni scelta viene salvata subito.",
  "setup.footer":
    "Per limitare i miei comandi ad alcuni canali: Impostazioni del server > Integrazioni. Per menzioni e altri orari: `/wof-admin schedule add`.",
  "setup.language": "Lingua",
  "setup.look": "Tabellone",
  "setup.zone": "Fuso orario",
  "setup.channel": "Canale dei giochi",
  "setup.role": "Ruolo del campione",
  "setup.noRole": "Nessun ruolo del campione",
  "setup.off": "Disattivato",
  "setup.back": "Torna alla configurazione",
  "setup.otherZone": "Scrivine un altro",
  "modal.zone.label": "Il tuo fuso o la sua città (in inglese)",
  "setup.zonePrompt":
    "In che fuso orario è il tuo server? La sfida del giorno cambia alla sua mezzanotte e gli appuntamenti seguono il suo orologio.",
  "setup.dailyPrompt":
    "Ogni giorno posso pubblicare la nuova sfida in {channel}, con la risposta e i vincitori di ieri. A che ora?",
  "setup.gamePrompt":
    "Una volta a settimana posso avviare una partita per tutti in {channel}, annunciandola un’ora prima. Scegli giorno e ora.",
  "select.setup.time": "Scegli un orario",
  "select.setup.day": "Scegli un giorno",
};
