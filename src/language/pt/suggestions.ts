import type { suggestions as english } from "../en/suggestions.ts";
import type { Translation } from "../message.ts";

export const suggestions: Translation<typeof english> = {
  "about.wof.suggest": "Sugira um enigma seu para este servidor",
  "about.review": "Revise os enigmas dos membros (para admins e o cargo de apresentador)",
  "suggest.thanks":
    "Valeu! **{phrase}**, com a dica **{category}**, está aguardando revisão. Se for aprovado, seu nome aparece quando alguém resolver, mas você não poderá jogá-lo.",
  "suggest.repeat": "Você já sugeriu **{phrase}**. Ele ainda está aguardando revisão.",
  "suggest.memberFull":
    "Você já tem {most, number} enigmas na fila. Envie este de novo quando um deles for revisado.",
  "suggest.serverFull":
    "Este servidor já tem {most, number} enigmas na fila. Envie o seu de novo quando um admin revisar alguns.",
  "suggest.obscene": "Esse enigma tem uma palavra que eu não publico. Troque-a e tente de novo.",
  "suggest.onlyInServers":
    "As sugestões são para o pacote de um servidor. Para jogar com seus enigmas aqui, use `/wof host`.",
  "daily.ownPuzzle":
    "O enigma de hoje é seu, então relaxe e assista! Sua sequência está garantida até amanhã.",
  "review.next":
    "De **{name}** ({count, number} na fila)\nDica: **{category}**\nResposta: **{phrase}**",
  "review.approve": "Aprovar",
  "review.edit": "Editar",
  "review.reject": "Rejeitar",
  "review.later": "Depois",
  "review.rejected": "Rejeitado.",
  "review.edited": "Alterado. Aprove se agora estiver certo.",
  "review.gone": "Essa sugestão já foi revisada ou alterada.",
  "review.empty": "Não há enigmas na fila. Os membros podem enviar os seus com `/wof suggest`.",
  "review.waiting": "Enigmas de membros aguardando em `/wof-admin review`: {count, number}.",
  "review.notAllowed":
    "Só quem tem **Gerenciar servidor** ou o cargo de apresentador pode revisar. Você pode enviar um enigma com `/wof suggest`.",
  "forget.credits": "As sugestões aprovadas continuam no jogo, sem o seu nome.",
};
