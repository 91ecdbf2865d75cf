import type { menu as english } from "../en/menu.ts";
import type { Translation } from "../message.ts";

export const menu: Translation<typeof english> = {
  "button.daily": "Desafio diário",
  "button.alone": "Jogar solo",
  "button.computer": "Contra o computador",
  "button.friends": "Jogar com amigos",
  "button.crowd": "Todo mundo de uma vez",
  "button.help": "Como jogar",
  "button.play": "Jogar",
  "button.oneMore": "Mais uma",
  "button.gameNight": "Noite de jogos",
  "button.privacy": "Privacidade",
  "about.wof.play": "Escolha um jogo e comece a jogar",
  "play.welcome":
    "## 🎡 Wheel of Fortune\nGire a roda, peça letras e descubra a frase escondida. Como você quer jogar?",
  "play.streak": "🔥 Sua sequência diária: **{days, plural, one {# dia} other {# dias}}**",
  "play.noStreak": "Resolva o desafio diário para começar uma sequência!",
  "help.basics":
    "## Como jogar\n1. Descubra a frase escondida. A dica diz do que se trata.\n2. **Gire** e peça uma consoante. Você ganha o valor por cada vez que ela aparecer.\n3. Travou? **Compre uma vogal** com o que já ganhou.\n4. Com um erro, Perde tudo ou Passa a vez, joga o próximo.\n5. Já sabe? **Resolva** e fique com o dinheiro. Vence quem tiver mais!",
  "help.sample.hint": "COMIDA",
  "help.sample.phrase": "TORTA DE TOMATE",
  "select.mode.classic":
    "Cada um na sua vez: gire, peça letras e resolva. Uns 4 minutos por rodada",
  "select.mode.blitz": "Um duelo rápido para dois, com valores baixos. Uns 3 minutos por rodada",
  "select.mode.solo": "Só você, uma frase e cinco fichas. Uns 3 minutos",
  "select.mode.show": "O programa completo: botões, rodadas e a frase bônus. Uns 15 minutos",
  "select.mode.fair":
    "O Clássico com surpresas: roubos, dobros e uma bolada. Uns 4 minutos por rodada",
  "select.mode.crowd":
    "As letras surgem uma a uma e todos correm para responder. Cerca de 1 minuto por rodada",
  "select.mode.together": "Uma frase para o canal todo. Apareça quando quiser, por minutos ou dias",
  "help.mode.classic":
    "De 2 a 8 jogadores. Gire e peça uma consoante, compre uma vogal por $50 ou resolva. Você continua até errar. Só quem resolve fica com o que ganhou na rodada, e o Perde tudo zera esse valor.\nPrefere digitar? Use `/spin`, `/letter`, `/vowel`, `/menu`, `/solve` e `/quit`. Chegou tarde? Com `/wof join` você entra na próxima rodada.",
  "help.mode.blitz":
    "A roda paga de $1 a $20, e uma vogal custa $25. O que você ganha fica garantido quando sua vez termina, a não ser que antes caia no Perde tudo. Resolver rende $5 por palavra ainda incompleta.",
  "help.mode.solo":
    "Gire para somar pontos e peça qualquer letra, inclusive vogais. Um erro, uma resposta errada ou o Perde tudo custa uma ficha. Ao resolver, seus pontos são multiplicados pelas fichas que sobraram.\nO desafio diário funciona igual, uma vez por dia, com 500 pontos extras por letra ainda escondida.",
  "help.mode.show":
    "De 2 a 8 jogadores. Primeiro vêm duas frases rápidas: aperte o botão enquanto as letras surgem. Depois, três rodadas na roda, com vogais a $250. Quem estiver na frente joga a frase bônus contra o relógio.",
  "help.mode.fair":
    "Três rodadas, vogais a $100 e cinco surpresas na roda:\n- **Chance extra** salva você do próximo erro.\n- **Dobro** dobra seu dinheiro da rodada se você acertar.\n- **Roubo** tira metade do rival mais rico se você acertar.\n- **Vogal grátis** é isso mesmo.\n- **Bolada** paga, se você acertar, $1.000 e tudo o que o Perde tudo já levou.",
  "help.mode.crowd":
    "Sem turnos e sem inscrição. Clique em Resolver assim que souber a resposta: só você vê se acertou. Quanto antes acertar, mais você ganha. São três tentativas por rodada.",
  "help.mode.together":
    "Sem turnos, sem relógio e sem menções. Gire e peça qualquer letra: as consoantes pagam o valor por acerto. Depois deixe outra pessoa jogar, ou volte em 10 minutos. Você tem três tentativas para resolver cada frase. Quem resolve ganha $1.000, mais $500 por letra ainda escondida.",
  "help.gameNight":
    "## Noite de jogos\n**Apresente você.** `/wof host` usa suas próprias frases secretas. Digite-as ou escolha com `puzzles` um pacote já preparado.\n**Joguem em equipes.** Acrescente `teams` a `/wof start` ou `/wof host`. Cada um gira na sua vez, e qualquer pessoa da equipe pode resolver.\n**Fique no controle.** Quem apresenta e os moderadores têm `/wof pause`, `/wof skip`, `/wof kick` e `/wof stop`.\n**Perdeu o painel?** `/wof board` o traz de volta. Veja quem lidera com `/wof leaderboard`.",
  "board.playersOnly":
    "Só quem está jogando pode mudar o visual do painel. Você pode começar a sua partida com `/wof play`.",
  "play.started": "Vamos jogar! 🎡 A partida está no canal.",
  "play.onlyPrivate": "Aqui só você vê minhas mensagens, então estes são os jogos para uma pessoa.",
  "about.wof.start.style": "Mostrar o painel como texto ou como imagem",
  "about.wof.start.pace":
    "A velocidade com que as letras aparecem quando todos jogam ao mesmo tempo",
  "about.wof.host.language": "O idioma dos seus enigmas (padrão: o do servidor)",
  "about.wof.host.puzzles": "Jogar um pacote salvo na ordem dele, em vez de digitar os enigmas",
  "about.wof.pause": "Pausar a partida deste canal (quem apresenta e moderadores)",
  "about.wof.resume": "Retomar uma partida pausada",
  "pace.slow": "lento",
  "pace.normal": "normal",
  "pace.fast": "rápido",
  "start.noPace": "Em {mode} não se escolhe o ritmo. Tire `pace` ou escolha outro `mode`.",
  "busy.together":
    "Este canal já tem um enigma aberto a todos: `/wof board` o mostra. Comece sua partida em um tópico ou jogue por conta própria com `/wof play`.",
  "host.needsRole":
    "Neste servidor, só moderadores e quem tem o cargo de apresentador podem apresentar. Peça o cargo a um admin ou comece uma partida normal com `/wof play`.",
  "button.finish": "0 Terminar",
  "button.picture": "Imagem",
  "button.text": "Texto",
  "button.pause": "Pausar",
  "button.resume": "Retomar",
  "board.paused":
    "⏸️ **Em pausa.** O relógio fica parado até quem apresenta ou um moderador apertar Retomar.",
  "lobby.scheduled": "Hora de jogar!",
  "lobby.countdown": "A partida começa <t:{at}:R>. Preparem-se!",
  "lobby.openBegin":
    "A partida começa quando {leader} apertar Começar. Esta sala fecha <t:{at}:R>.",
  "lobby.openToAll": "Todo mundo no canal pode jogar.",
  "lobby.ready": "**Prontos** ({count, number}): {members}{more, plural, =0 {} other { e mais #}}",
  "select.lobby.mode": "Mudar o modo",
  "select.lobby.theme": "Escolha um tema",
  "select.lobby.rounds": "Quantas rodadas?",
  "select.lobby.seats": "Quantos jogadores?",
  "select.puzzles": "{count, plural, one {# enigma} other {# enigmas}}",
  "select.rounds": "{count, plural, one {# rodada} other {# rodadas}}",
  "select.endless": "Sem limite de rodadas",
  "select.seats": "{count, plural, one {# jogador} other {# jogadores}}",
  "ending.bestSolve":
    "✨ Melhor momento: {name} resolveu com {hidden} de {letters} letras ainda ocultas.",
  "ending.bestLetter": "✨ Melhor momento: {name} ganhou {amount} com a letra {letter}.",
  "ending.ranks": "📈 Classificação ({mode}): {players}",
  "ending.rank": "{name} **nº {rank}**",
  "ending.moreRanks": "… Veja sua posição com `/wof stats`.",
  "crowd.nearMiss": "Quase! Foi por uma letra.",
  "crowd.freeNearMiss": "Quase! Foi por uma letra, e esta tentativa não conta.",
  "crowd.triesLeft":
    "{left, plural, =0 {Você não tem mais tentativas neste enigma} one {Você ainda tem # tentativa} other {Você ainda tem # tentativas}}.",
  "crowd.rank":
    "Você é o **nº {inPuzzle}** a resolver, e está na **posição {inGame}** de {players} na partida.",
  "together.pick":
    "Saiu **{amount}**! Diga qualquer letra. Uma consoante rende isso a cada vez que aparecer.",
  "about.wof.start.category": "Jogar só esta categoria do pacote, como comida ou filmes",
  "unranked.oneMoved":
    "Esta partida não vale para a classificação, porque só uma pessoa chegou a jogar.",
  "together.called":
    "Jogada feita! Veja o resultado no painel. Você pode girar de novo quando outra pessoa jogar, e resolver a qualquer momento.",
  "quit.notInCharge":
    "Só quem começou esta partida ou um moderador pode encerrá-la. Você pode jogar ou só assistir.",
  "ending.quicker": "Em caso de empate, ganha quem respondeu antes.",
};
