import type { commands as english } from "../en/commands.ts";
import type { Translation } from "../message.ts";

export const commands: Translation<typeof english> = {
  "about.wof": "Jogue a Roda da Fortuna",
  "about.wof.start": "Inicie uma partida neste canal",
  "about.wof.start.mode": "Qual jogo (padrão: Clássico)",
  "about.wof.start.player2": "Um membro para o segundo lugar da mesa",
  "about.wof.start.player3": "Um membro para o terceiro lugar da mesa",
  "about.wof.start.seats": "Quantos jogam (padrão: 3, ou 2 no Relâmpago)",
  "about.wof.start.computers": "Quantos lugares ficam com robôs",
  "about.wof.start.level": "O nível dos robôs (padrão: normal)",
  "about.wof.start.rounds": "Encerrar a partida após este número de rodadas",
  "about.wof.start.puzzles": "O pacote de enigmas (padrão: o do servidor)",
  "about.wof.start.wheel": "A roleta a girar",
  "about.wof.start.teams": "Jogar com este número de equipes, de até 25 membros cada",
  "about.wof.host": "Apresente uma partida com enigmas que você digita",
  "about.wof.join": "Pegue um lugar na sala ou na partida deste canal",
  "about.wof.skip": "Mostre a resposta e passe ao próximo enigma (apresentadores e moderadores)",
  "about.wof.leave": "Libere seu lugar e deixe os outros continuarem",
  "about.wof.board": "Publique o painel de novo",
  "about.wof.help": "Como jogar cada modo",
  "about.wof.stop": "Encerre a partida deste canal (apresentadores e moderadores)",
  "about.wof.kick": "Remova alguém da partida deste canal (apresentadores e moderadores)",
  "about.wof.kick.member": "Quem remover. A pessoa não poderá voltar a esta partida",
  "about.wof.daily": "Jogue o desafio de hoje, que só você vê",
  "about.wof.forget": "Apague o que o bot guarda sobre você neste servidor",
  "about.letter": "Peça uma letra depois de girar",
  "about.letter.letter": "Uma consoante (no Solo, qualquer letra)",
  "about.menu": "Faça sua jogada pelo número do menu",
  "about.menu.option": "0 parar, 1 resolver, 2 girar, 3 comprar vogal",
  "about.quit": "Menu 0: encerre a partida para todos, ou saia se não puder encerrá-la",
  "about.solve": "Menu 1: resolva o enigma",
  "about.solve.answer": "A frase inteira",
  "about.spin": "Menu 2: gire a roleta e depois peça uma letra",
  "about.vowel": "Menu 3: compre uma vogal",
  "about.vowel.letter": "Uma vogal",
  "help.playing": `## Roda da Fortuna
Revele a frase oculta letra por letra e resolva o enigma. Comece com \`/wof start\`; acrescente \`computers:2\` para jogar agora mesmo.
### Na sua vez
Use os botões do painel, \`/menu\` ou estes comandos:
**0** \`/quit\` encerra a partida. \`/wof leave\` só libera o seu lugar.
**1** \`/solve\` serve para dizer a frase inteira.
**2** \`/spin\` e depois \`/letter\`: você ganha o valor da casa a cada vez que sua consoante aparece.
**3** \`/vowel\` compra uma vogal.
Com um erro, PERDE\\_TUDO ou PASSA\\_A\\_VEZ, sua vez acaba.
### Modos
Escolha um com a opção \`mode\`. Robôs podem ocupar lugares, com \`level\` fácil, normal ou difícil.
**Clássico** (2 a 8 lugares): as vogais custam $50, e só quem resolve fica com seu dinheiro da rodada.
**Relâmpago** (2 lugares): as casas valem de $1 a $20. O dinheiro da vez vai para o saldo sempre que a vez passa (PERDE\\_TUDO o zera antes), as vogais custam $25, e resolver rende $5 por palavra incompleta.
**Solo**: peça qualquer letra, inclusive vogais. Um erro, uma resposta errada ou PERDE\\_TUDO custa uma das suas 5 fichas. Sua pontuação é pontos x fichas restantes.
**Show** (2 a 8 lugares): duas disputas de botão, três rodadas com vogais a $250, e quem lidera joga a rodada bônus.
**Desafio diário** (\`/wof daily\`): um enigma Solo privado por dia, igual para todo o servidor. Resolver soma 500 pontos por letra ainda oculta. Depois de começado, fica aberto até 0h15.`,
  "help.together": `### Quermesse
Três rodadas do Clássico com vogais a $100 e mais cinco casas:
**CHANCE\\_EXTRA**: uma chance extra (guarde até 2), usada automaticamente em um erro ou PASSA\\_A\\_VEZ.
**DOBRO**: um acerto dobra seu dinheiro da rodada.
**ROUBO**: um acerto leva metade do dinheiro da rodada do rival mais rico.
**VOGAL\\_GRÁTIS**: peça uma vogal sem custo nem risco.
**BOLADA**: um acerto leva a bolada: $1.000 e tudo o que PERDE\\_TUDO já tirou.
### Noite de jogos
**Galera** (\`mode:crowd\`): todos respondem em segredo, com três tentativas por rodada, enquanto as letras aparecem. Quanto antes acertar, maior o prêmio.
**Equipes** (de \`teams:2\` a 4): os membros se revezam para girar, e qualquer um pode resolver. Entre quando quiser com \`/wof join\`. Quem chega joga a partir da próxima rodada. Errar fora da vez bloqueia só você, naquela rodada.
**Apresentar** (\`/wof host\`): digite seus próprios enigmas secretos. \`/wof skip\` passa ao próximo.
Chegou tarde? No Clássico e na Quermesse, \`/wof join\` dá um lugar a partir da próxima rodada.
### Mais
\`/wof board\` traz o painel de volta. Com \`/wof stop\`, quem apresenta ou modera pode encerrar uma partida. \`/wof kick\` remove uma pessoa.
\`/wof leaderboard\` e \`/wof stats\` contam o Solo, o desafio diário e as partidas em que duas ou mais pessoas jogaram, menos as que têm apresentador ou uma roleta fora do comum. A vitória exige mais de 0, e o Solo, um pacote de 50 ou mais.
\`/wof forget\` apaga o que o bot guarda sobre você aqui. Os administradores gerenciam os enigmas e o idioma com \`/wof-admin\`.`,
  "help.privacy": `## Privacidade
Não consigo ler o chat. Só vejo os comandos, botões e arquivos que você usa comigo.
Em cada servidor, guardo seu ID do Discord e seu nome de exibição junto com suas partidas, sua classificação e seu desafio diário, e os enigmas que você digita ao apresentar. Nada disso aparece em outro servidor, e seus palpites nunca são guardados.
\`/wof forget\` apaga o que guardo sobre você aqui. Se você saiu de um servidor, peça a quem mantém este bot que apague seus dados. Ao me remover de um servidor, todos os dados dele são apagados.`,
  "help.policy": "Política de privacidade completa: {link}",

  "forget.ask":
    "Quer que eu esqueça você neste servidor? Isso apaga sua classificação, sua sequência e seu desafio diário, além dos enigmas que você digitou e dos arquivos ainda não salvos. Você sai de todas as partidas daqui, e **as que você apresenta terminam**. Não dá para desfazer.",
  "forget.confirm": "Esqueça-me",
  "forget.cancel": "Cancelar",
  "forget.kept": "Tudo bem, nada foi apagado.",
};
