import type { screen as english } from "../en/screen.ts";
import type { Translation } from "../message.ts";

export const screen: Translation<typeof english> = {
  "about.wof.screen": "Receba um link para ver as partidas deste canal ao vivo no navegador",
  "screen.link":
    "📺 Aqui está o painel ao vivo deste canal. Coloque num telão ou compartilhe a aba num canal de voz!\n{link}\nQuem tiver o link pode assistir. Ele expira após 24 horas sem uso.",
  "button.revokeLink": "Revogar o link",
  "screen.revoked": "Esse link não funciona mais para ninguém. `/wof screen` cria um novo.",
  "screen.moderatorsOnly": "Só um moderador pode revogar o link.",
  "screen.notSetUp":
    "O painel ao vivo está desligado. Peça a quem cuida deste bot para definir `SCREEN_PORT` e reiniciá-lo. Para outros aparelhos, também são necessários `SCREEN_HOST` e `SCREEN_URL`.",
  "screen.waiting": "Tudo pronto! Comece uma partida no Discord com /wof play",
  "screen.lobby": "A partida já vai começar. Entre pelo Discord!",
  "screen.paused": "A partida está pausada.",
  "screen.gone": "Este link não funciona mais. Peça outro no Discord com /wof screen",
  "screen.full": "Casa cheia! Você entra assim que houver lugar.",
  "screen.reconnecting": "Reconectando…",
  "screen.mute": "Silenciar",
  "screen.fullScreen": "Tela cheia",
  "screen.colours": "Noite ou dia",
  "screen.timeLeft": "Tempo restante",
};
