import type { anywhere as english } from "../en/anywhere.ts";
import type { Translation } from "../message.ts";

export const anywhere: Translation<typeof english> = {
  "permission.privateReplies":
    "Aqui o Discord mostra minhas respostas só para você, então ninguém mais veria o painel. Em `/wof play` há jogos para uma pessoa.",
  "board.awaitingPress": "O jogo está no intervalo. Aperte um botão para continuar.",
  "bot.onlyWhereAdded":
    "Isso só funciona em um servidor que me adicionou. Para jogar aqui, use `/wof play`.",
};
