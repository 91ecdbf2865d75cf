import type { platform as english } from "../en/platform.ts";
import type { Translation } from "../message.ts";

export const platform: Translation<typeof english> = {
  "bot.apology": "Desculpe, algo deu errado por aqui. Tente de novo.",
  "bot.restarting": "Estou reiniciando. Sua partida está a salvo: tente de novo em instantes.",
  "bot.noSuchCommand": "Não tenho mais esse comando. Veja `/wof help`.",
  "bot.notAdded":
    "Isso só funciona depois que eu for adicionado a este servidor. Você ainda pode jogar com `/wof play`. Alguém com a permissão Gerenciar servidor pode me adicionar por este link: {link}",
  "bot.storeDown":
    "Não consigo acessar meu armazenamento agora, então isso não foi confirmado. Nada do que veio antes se perdeu. Tente de novo em instantes: se tiver dado certo, você vai ver.",
  "bot.recordDamaged":
    "O que tenho guardado sobre isso está danificado, e não consigo ler. Os dados foram mantidos: avise quem cuida do bot. Se for a partida deste canal, um moderador pode apagá-la com `/wof stop`.",
  "bot.recordNewer":
    "O que tenho guardado sobre isso foi salvo por uma versão mais nova do bot, e não consigo ler. Os dados foram mantidos: avise quem cuida do bot. Se for a partida deste canal, um moderador pode apagá-la com `/wof stop`.",
  "permission.ViewChannel": "**Ver canal**",
  "permission.Connect": "**Conectar**",
  "permission.SendMessages": "**Enviar mensagens**",
  "permission.SendMessagesInThreads": "**Enviar mensagens em tópicos**",
  "permission.missing":
    "Preciso de {permissions} neste canal para conduzir uma partida. Peça a um administrador para permitir, ou jogue em outro canal.",
  "permission.privateThread":
    "Não estou neste tópico privado, então não posso conduzir uma partida aqui. Mencione **@{bot}** em uma mensagem para me adicionar e tente de novo.",
  "permission.attach":
    "Preciso da permissão **Anexar arquivos** neste canal para enviar um arquivo. Ative-a ou use outro canal.",
};
