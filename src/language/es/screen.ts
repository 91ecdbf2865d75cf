import type { screen as english } from "../en/screen.ts";
import type { Translation } from "../message.ts";

export const screen: Translation<typeof english> = {
  "about.wof.screen":
    "Consigue un enlace para ver las partidas de este canal en directo en el navegador",
  "screen.link":
    "📺 Aquí tienes el tablero en directo de este canal. ¡Ponlo en una pantalla grande o comparte la pestaña en un canal de voz!\n{link}\nCualquiera con el enlace puede mirar. Caduca tras 24 horas sin usarse.",
  "button.revokeLink": "Anular el enlace",
  "screen.revoked": "Ese enlace ya no le funciona a nadie. `/wof screen` crea uno nuevo.",
  "screen.moderatorsOnly": "Solo un moderador puede anular el enlace.",
  "screen.notSetUp":
    "El tablero en directo está apagado. Pide a quien lleva este bot que defina `SCREEN_PORT` y lo reinicie. Para verlo desde otros dispositivos también hacen falta `SCREEN_HOST` y `SCREEN_URL`.",
  "screen.waiting": "¡Todo listo! Empieza una partida en Discord con /wof play",
  "screen.lobby": "La partida está a punto de empezar. ¡Únete en Discord!",
  "screen.paused": "La partida está en pausa.",
  "screen.gone": "Este enlace ya no funciona. Pide otro en Discord con /wof screen",
  "screen.full": "¡Aforo completo! Entrarás en cuanto haya sitio.",
  "screen.reconnecting": "Reconectando…",
  "screen.mute": "Silenciar",
  "screen.fullScreen": "Pantalla completa",
  "screen.colours": "Noche o día",
  "screen.timeLeft": "Tiempo restante",
};
