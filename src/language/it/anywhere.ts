import type { anywhere as english } from "../en/anywhere.ts";
import type { Translation } from "../message.ts";

export const anywhere: Translation<typeof english> = {
  "permission.privateReplies":
    "Qui Discord mostra le mie risposte solo a te, quindi nessun altro vedrebbe il tabellone. Con `/wof play` puoi giocare per conto tuo.",
  "board.awaitingPress": "La partita è in pausa. Premi un pulsante per continuare.",
  "bot.onlyWhereAdded":
    "Funziona solo in un server che mi ha aggiunto. Per giocare qui, usa `/wof play`.",
};
