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
  "about.admin.setup": "Configure a postagem diária, a noite de jogos e mais",
  "button.setUp": "Configurar",
  "setup.welcome":
    "## 🎡 Valeu pelo convite!\nGire a roda, peça letras e adivinhe a frase, sozinho ou com amigos. Aperte o botão verde ou digite `/wof play` quando quiser.\nAdmins: **Configurar** adiciona um desafio diário, uma noite de jogos semanal e um cargo de campeão. Não vou postar mais nada sem vocês pedirem.",
  "setup.heading": "## Configure seu servidor\nCada escolha é salva na hora.",
  "setup.footer":
    "Para limitar meus comandos a certos canais, use Config. do servidor > Integrações. Para menções e outros horários, use `/wof-admin schedule add`.",
  "setup.language": "Idioma",
  "setup.look": "Painel",
  "setup.zone": "Fuso horário",
  "setup.channel": "Canal de jogos",
  "setup.role": "Cargo de campeão",
  "setup.noRole": "Sem cargo de campeão",
  "setup.off": "Desativado",
  "setup.back": "Voltar à configuração",
  "setup.otherZone": "Digitar outro",
  "modal.zone.label": "Seu fuso ou a cidade dele (em inglês)",
  "setup.zonePrompt":
    "Em que fuso fica seu servidor? O desafio diário muda à meia-noite dele, e os agendamentos seguem esse relógio.",
  "setup.dailyPrompt":
    "Todo dia posso postar o novo desafio em {channel}, com a resposta e os vencedores de ontem. A que horas?",
  "setup.gamePrompt":
    "Uma vez por semana posso fazer uma partida para todos em {channel} e anunciá-la uma hora antes. Escolha o dia e a hora.",
  "select.setup.time": "Escolha um horário",
  "select.setup.day": "Escolha um dia",
};
