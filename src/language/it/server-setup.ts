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
};
