import type { screen as english } from "../en/screen.ts";
import type { Translation } from "../message.ts";

export const screen: Translation<typeof english> = {
  "about.wof.screen":
    "Ottieni un link per seguire le partite di questo canale in diretta nel browser",
  "screen.link":
    "📺 Ecco il tabellone in diretta di questo canale. Mettilo su un grande schermo o condividi la scheda in un canale vocale!\n{link}\nChiunque abbia il link può guardare. Scade dopo 24 ore di inutilizzo.",
  "button.revokeLink": "Revoca il link",
  "screen.revoked": "Quel link non funziona più per nessuno. `/wof screen` ne crea uno nuovo.",
  "screen.moderatorsOnly": "Solo un moderatore può revocare il link.",
  "screen.notSetUp":
    "Il tabellone in diretta è spento. Chiedi a chi gestisce questo bot di impostare `SCREEN_PORT` e riavviarlo. Per vederlo da altri dispositivi servono anche `SCREEN_HOST` e `SCREEN_URL`.",
  "screen.waiting": "Tutto pronto! Avvia una partita su Discord con /wof play",
  "screen.lobby": "La partita sta per iniziare. Unisciti su Discord!",
  "screen.paused": "La partita è in pausa.",
  "screen.gone": "Questo link non funziona più. Chiedine un altro su Discord con /wof screen",
  "screen.full": "Tutto esaurito! Entrerai appena si libera un posto.",
  "screen.reconnecting": "Riconnessione…",
  "screen.mute": "Disattiva l’audio",
  "screen.fullScreen": "Schermo intero",
  "screen.colours": "Notte o giorno",
  "screen.timeLeft": "Tempo rimasto",
};
