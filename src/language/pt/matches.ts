import type { matches as english } from "../en/matches.ts";
import type { Translation } from "../message.ts";

export const matches: Translation<typeof english> = {
  "button.quit": "0 Parar",
  "button.solve": "1 Resolver",
  "button.spin": "2 Girar",
  "button.buyVowel": "3 Comprar vogal",
  "button.back": "Voltar",
  "button.buzz": "Apertar",
  "button.playAgain": "Jogar de novo",
  "button.nextPuzzle": "Próximo enigma",
  "button.rematch": "Revanche",
  "button.end": "Encerrar a partida",
  "button.justLeave": "Só sair",
  "button.goBack": "Voltar ao jogo",
  "button.join": "Entrar",
  "button.joinTeam": "Entrar na {team}",
  "button.leave": "Sair",
  "button.addComputer": "Adicionar robô",
  "button.begin": "Começar",
  "button.cancel": "Cancelar",
  "button.editPuzzles": "Editar os enigmas",
  "select.letters": "Peça uma letra: de {first} a {last}",
  "modal.solve.title": "Resolva o enigma",
  "modal.solve.label": "Sua resposta",
  "modal.solve.placeholder": "Maiúsculas, acentos e pontuação não importam",
  "modal.solve.placeholderExact": "Maiúsculas e pontuação não importam",
  "modal.host.title": "Apresente uma partida",
  "modal.host.label": "Seus enigmas",
  "modal.host.description":
    "Até {most} linhas de categoria:frase, ou só a frase. Ficam em segredo e são jogadas nesta ordem.",
  "modal.host.placeholder": "Comida:Pão de queijo quentinho\nO alto do morro",
  "computer.names":
    "Bip (robô), Pino (robô), Raio (robô), Mola (robô), Fio (robô), Ímã (robô), Tico (robô), Zum (robô)",
  "reply.done": "Pronto.",
  "reply.late": "Pronto. Desculpe a demora!",
  "reply.tooLateToOpen": "Demorei demais para abrir isso. Tente de novo.",
  "board.asItStands": "A partida está assim.",
  "board.continued": "Continua abaixo.",
  "board.deadline": "O tempo acaba <t:{at}:R>.",
  "board.firstLetter": "A primeira letra aparece <t:{at}:R>.",
  "board.hostedBy": "Apresentação: {host}",
  "board.seatNumber": "**{number}** é {name}",
  "called.seated": "{players}: tem lugar reservado nesta partida. Bora jogar!",
  "called.rematch": "{players}, é hora da revanche!",
  "unranked.hosted": "Não ranqueada: partida com apresentador.",
  "unranked.wheel": "Não ranqueada: roleta personalizada.",
  "unranked.smallPack":
    "Não ranqueada: o modo Solo precisa de um pacote com {least} enigmas ou mais.",
  "unranked.alone": "Não ranqueada: é preciso ter pelo menos duas pessoas jogando.",
  "unranked.result": "Esta partida não conta para o ranking.",
  "lobby.opened": "{name} quer jogar!",
  "lobby.hosting": "{name} está apresentando uma partida!",
  "lobby.joined": "{name} entrou.",
  "lobby.left": "{name} saiu.",
  "lobby.kicked": "{name} está fora da partida.",
  "lobby.heading":
    "**Roda da Fortuna: {mode}**{rounds, plural, =0 {} one {, # rodada} other {, # rodadas}}, com o pacote {pack}",
  "lobby.hiddenHeading":
    "**Roda da Fortuna: {mode}**{rounds, plural, =0 {} one {, # rodada} other {, # rodadas}}, com um pacote oculto",
  "lobby.hostedHeading":
    "**Roda da Fortuna: {mode}**, com {count, plural, one {# enigma} other {# enigmas}} de {host}",
  "lobby.computer": "{name}, nível {level}",
  "lobby.openSeat": "lugar livre",
  "lobby.team": "**{team}** ({count, number}): {members}{more, plural, =0 {} other { e mais #}}",
  "lobby.emptyTeam": "**{team}**: *ninguém ainda*",
  "lobby.seatsBegin":
    "A partida começa quando os lugares estiverem ocupados ou quando {leader} clicar em Começar. A sala fecha <t:{at}:R>.",
  "lobby.teamsBegin":
    "A partida começa quando {leader} clicar em Começar, e ainda dá para entrar depois. A sala fecha <t:{at}:R>.",
  "lobby.cancelled": "A partida foi cancelada.",
  "lobby.expired": "A partida não começou a tempo, então a sala fechou.",
  "lobby.deserted": "Todo mundo saiu, então a sala fechou.",
  "lobby.stopped": "A partida foi encerrada.",
  "lobby.startAnother": "Inicie outra com `/wof play`.",
  "lobby.alreadyBegun":
    "Esta partida já começou. Veja com `/wof board` e peça um lugar com `/wof join`.",
  "lobby.alreadySeated": "Você já está dentro! Só faltam os outros.",
  "lobby.alreadyOnTeam": "Você já está em uma equipe. Para trocar, clique no botão de outra.",
  "lobby.notSeated": "Você não tem lugar nesta sala. Clique em Entrar para pegar um.",
  "lobby.notLeader":
    "Só a primeira pessoa da sala, quem apresenta ou um moderador pode fazer isso. Você pode clicar em Entrar ou Sair.",
  "lobby.tooFewPlayers":
    "Esta partida precisa de mais alguém. Espere, ou clique em Adicionar robô.",
  "lobby.tooFewTeams":
    "É preciso ter duas equipes com pelo menos um membro cada. Espere alguém clicar em Entrar.",
  "lobby.needsPerson": "O último lugar é para uma pessoa. Espere alguém clicar em Entrar.",
  "lobby.teamFull": "Essa equipe está cheia, com {most} membros. Entre em outra.",
  "lobby.teamsFull": "Todas as equipes estão cheias, com {most} membros. Entre quando alguém sair.",
  "start.bot":
    "Bots não podem ocupar um lugar. Para jogar contra os robôs do jogo, use `computers`.",
  "start.stranger":
    "Só membros deste servidor podem ocupar um lugar. Indique alguém que esteja aqui.",
  "start.seatedTwice":
    "Ninguém pode ocupar dois lugares. Você já tem o seu, então indique só outros membros.",
  "start.exactSeats":
    "O modo {mode} tem {most, plural, one {# lugar} other {# lugares}}. Altere ou omita `seats`.",
  "start.seatRange": "O modo {mode} tem de {fewest} a {most} lugares. Altere ou omita `seats`.",
  "start.tooManyPlayers":
    "Contando com você, são {players} jogadores, mas esta partida de {mode} tem {seats, plural, one {# lugar} other {# lugares}}. Indique menos membros ou robôs.",
  "start.raiseSeats":
    "Contando com você, são {players} jogadores, mas esta partida de {mode} tem {seats, plural, one {# lugar} other {# lugares}}. Indique menos membros ou robôs, ou aumente `seats`.",
  "start.noSeats":
    "O modo {mode} não tem lugares, pois qualquer pessoa pode responder. Omita `seats`, `computers`, `player2` e `player3`.",
  "start.noTeams": "O modo {mode} não é jogado em equipes. Omita `teams` ou escolha outro `mode`.",
  "start.seatsAndTeams": "Em uma partida em equipes, cada equipe é um lugar. Omita `seats`.",
  "start.tooManyComputers":
    "Um robô ocupa uma equipe inteira, e precisa sobrar uma para as pessoas. Defina `computers` como {most} no máximo, ou aumente `teams`.",
  "start.fixedRounds": "O modo {mode} tem sempre um só enigma. Omita `rounds`.",
  "start.wheel": "O modo {mode} não usa nenhuma das casas desta roleta. Escolha outra.",
  "start.packTooSmall":
    "Esta partida precisa de {needed, plural, one {# enigma} other {# enigmas}}, e esse pacote só tem {count}. Escolha um pacote maior ou diminua `rounds`.",
  "busy.seated":
    "Este canal já tem uma partida. Você está nela: veja com `/wof board` ou saia com `/wof leave`.",
  "busy.hosting":
    "Este canal já tem uma partida. É você que apresenta: veja com `/wof board` ou encerre com `/wof stop`.",
  "busy.lobby":
    "Este canal já tem uma partida. Ela ainda está aberta: pegue um lugar com `/wof join`.",
  "busy.joinable":
    "Este canal já tem uma partida. Participe com `/wof join`, ou inicie a sua em outro canal ou em um tópico.",
  "busy.crowd": "Este canal já tem uma partida. Qualquer pessoa pode jogar: responda com `/solve`.",
  "busy.elsewhere":
    "Este canal já tem uma partida. Inicie a sua em outro canal ou em um tópico, ou experimente `/wof daily`.",
  "busy.idle":
    "Este canal já tem uma partida. Se a única pessoa nela continuar sem jogar, você poderá iniciar a sua <t:{at}:R>.",
  "host.cannotPlay":
    "Você escreveu estes enigmas, então não pode jogar. `/wof skip` passa ao próximo, e `/wof stop` encerra a partida.",
  "host.tooFew":
    "O modo {mode} precisa de pelo menos {needed} enigmas, e você digitou {count}. Adicione mais ou apresente outro `mode`.",
  "host.onePuzzle":
    "O modo {mode} tem sempre um só enigma. Deixe uma linha ou apresente outro `mode`.",
  "host.line": "**Linha {line}:** {problem}",
  "host.obscene":
    "**{puzzle}** tem uma palavra que não vou publicar. Troque-a, ou peça a alguém da moderação para apresentar.",
  "host.kept": "Ninguém viu seus enigmas, e guardei o que você digitou.",
  "host.notKept":
    "Não consigo acessar meu armazenamento agora. Se nenhuma partida abrir, copie seus enigmas daqui e use `/wof host` de novo.",
  "match.repeated": "Isso já foi feito.",
  "match.noGame":
    "Não há partida neste canal. Inicie uma com `/wof play`. No desafio diário, use os botões dele.",
  "match.gameGone":
    "Essa partida já acabou. Inicie outra com `/wof play`, ou procure uma mais recente com `/wof board`.",
  "match.stale": "Esse painel está desatualizado. Use o mais recente, ou peça-o com `/wof board`.",
  "match.notBegun":
    "A partida ainda não começou. Use os botões da sala para entrar, sair, começar ou cancelar.",
  "match.cannotStop":
    "Para encerrar uma partida, é preciso ter a permissão **Gerenciar mensagens** ou **Gerenciar servidor**, ou ser quem a apresenta. Os jogadores podem usar `/quit` ou `/wof leave`.",
  "match.cannotSkip":
    "Para pular um enigma, é preciso ter a permissão **Gerenciar mensagens** ou **Gerenciar servidor**, ou ser quem apresenta a partida.",
  "match.justDealt":
    "Um novo enigma acabou de sair, então ele ficou. Para pular esse também, use `/wof skip` de novo.",
  "match.cleared": "Um moderador apagou a partida deste canal. Inicie outra com `/wof start`.",
  "kick.notAllowed":
    "Para tirar alguém da partida, é preciso ter a permissão **Gerenciar mensagens** ou **Gerenciar servidor**, ou ser quem a apresenta.",
  "kick.self": "É você! Para sair da partida, use `/wof leave`.",
  "kick.host": "Essa pessoa apresenta a partida. Para encerrá-la, use `/wof stop`.",
  "kick.banned": "Tiraram você desta partida. Você pode entrar na próxima.",
  "match.menu": "Escolha 0 para parar, 1 para resolver, 2 para girar ou 3 para comprar uma vogal.",
  "match.advised": "{reason} {advice}",
  "advice.join": "Aperte Entrar ou use `/wof join` para participar.",
  "advice.nextGame": "Entre na próxima ou, enquanto isso, experimente `/wof daily`.",
  "advice.leave": "Para liberar seu lugar, use `/wof leave`.",
  "advice.goOn": "Use os botões do painel para continuar, ou `/quit` para parar.",
  "advice.letter": "Escolha uma no painel ou use `/letter`.",
  "advice.spin": "Use `/spin`.",
  "advice.spinOrBuy": "Use `/spin`, ou `/vowel` para comprar uma vogal.",
  "advice.buying": "Você está comprando uma vogal: escolha uma ou use `/vowel`.",
  "crowd.right": "Acertou! Você ganha **{amount}** quando a rodada acabar. Guarde segredo.",
  "crowd.wrong": "Não é isso.",
  "quit.giveUp": "Desistir deste enigma? Isso conta como derrota.",
  "quit.endOrLeave": "Encerrar a partida para todos, ou só sair e deixar os outros continuarem?",
  "quit.endEitherWay": "Encerrar a partida? Sem você não sobra gente suficiente.",
  "quit.endOnly": "Encerrar a partida para todos?",
  "quit.leaveOnly": "Sair desta partida? Os outros continuam jogando.",
  "quit.stayed": "A partida continua. De volta ao painel!",
  "forget.done":
    "Pronto. Apaguei seus resultados e seu desafio diário, e tirei você de todas as partidas daqui.",
  "called.starting": "{players}, a partida já vai começar!",
  "lobby.tooManyWaiting":
    "Assim só há lugar para {seats}, e {players} já entraram. Escolha algo maior.",
  "lobby.full": "Esta partida está cheia. Você pode entrar na próxima.",
  "pause.notAllowed": "Só quem apresenta ou um moderador pode pausar ou retomar a partida.",
  "pause.already": "A partida já está pausada.",
  "pause.notPaused": "A partida não está pausada. Pode jogar!",
  "pause.isPaused":
    "A partida está pausada. Você poderá jogar quando quem apresenta ou um moderador apertar **Retomar**.",
  "host.packLanguage":
    "Esse pacote tem o próprio idioma: {language}. Tire `language`, que serve para os enigmas que você digita.",
  "pause.inDm": "⏸️ **Em pausa.** Aperte Retomar quando quiser continuar.",
};
