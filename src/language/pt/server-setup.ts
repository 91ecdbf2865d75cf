import type { serverSetup as english } from "../en/server-setup.ts";
import type { Translation } from "../message.ts";

export const serverSetup: Translation<typeof english> = {
  "about.admin.settings.pings": "Avisar a cada vez ou só quando alguém demora",
  "select.pings.turn": "a cada vez",
  "select.pings.slow": "após 20 segundos",
  "about.admin.settings.daily_puzzles": "O pacote do desafio diário, ou auto para o incluído",
  "about.admin.settings.champion_role": "Um cargo para o campeão da semana (@everyone: nenhum)",
  "about.admin.settings.host_role":
    "O cargo que pode apresentar e revisar sugestões (@everyone: nenhum)",
  "settings.none": "nenhum",
  "settings.dailyPackNote": "O pacote vale a partir do próximo desafio diário.",
  "settings.roleNote": "Para tirar um cargo, escolha `@everyone`.",
  "championRole.gone":
    "O cargo de campeão foi excluído. Escolha outro, como um cargo novo chamado Campeão.",
  "championRole.managed":
    "O Discord gerencia esse cargo, então não posso dá-lo. Escolha outro, como um cargo novo chamado Campeão.",
  "championRole.moderates":
    "Esse cargo tem poderes de moderação e não pode ser um prêmio. Escolha um sem eles, como um cargo novo chamado Campeão.",
  "championRole.aboveYou":
    "Você só pode escolher um cargo abaixo do seu mais alto, como um cargo novo chamado Campeão.",
  "championRole.aboveBot":
    "Só posso dar cargos abaixo do meu. Em **Config. do servidor > Cargos**, arraste o meu para cima do de campeão.",
  "championRole.needsPermission":
    "Preciso de **Gerenciar cargos** para dar o cargo de campeão. Este link concede a permissão: {link}",
};
