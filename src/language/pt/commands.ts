import type { commands as english } from "../en/commands.ts";
import type { Translation } from "../message.ts";

export const commands: Translation<typeof english> = {
  "about.wof": "Jogue a Roda da Fortuna",
  "about.wof.start": "Inicie uma partida neste canal",
  "about.wof.start.mode": "Qual jogo (padrão: Clássico)",
  "about.wof.start.player2": "Alguém para jogar com você",
  "about.wof.start.player3": "Mais alguém para jogar com você",
  "about.wof.start.seats": "Quantos jogam (padrão: 3, ou 2 no Relâmpago)",
  "about.wof.start.computers": "Quantos lugares ficam com robôs",
  "about.wof.start.level": "O nível dos robôs (padrão: normal)",
  "about.wof.start.rounds": "Encerrar a partida após este número de rodadas",
  "about.wof.start.puzzles": "O pacote de enigmas (padrão: o do servidor)",
  "about.wof.start.wheel": "A roleta a girar",
  "about.wof.start.teams": "Jogar com este número de equipes, de até 25 membros cada",
  "about.wof.host": "Apresente uma partida com enigmas que você digita",
  "about.wof.join": "Entre na partida deste canal",
  "about.wof.skip": "Mostre a resposta e passe ao próximo enigma (apresentadores e moderadores)",
  "about.wof.leave": "Libere seu lugar e deixe os outros continuarem",
  "about.wof.board": "Publique o painel de novo",
  "about.wof.help": "Como jogar cada modo",
  "about.wof.stop": "Encerre a partida deste canal (apresentadores e moderadores)",
  "about.wof.kick": "Remova alguém da partida deste canal (apresentadores e moderadores)",
  "about.wof.kick.member": "Quem remover. A pessoa não poderá voltar a esta partida",
  "about.wof.daily": "Jogue o desafio de hoje, que só você vê",
  "about.wof.forget": "Apague o que o bot guarda sobre você aqui",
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
  "help.privacy": `## Privacidade
Não consigo ler o chat. Só vejo os comandos, botões e arquivos que você usa comigo.
Em cada servidor, guardo seu ID do Discord e seu nome de exibição junto com suas partidas, sua classificação e seu desafio diário, e os enigmas que você digita ao apresentar. Nada disso aparece em outro servidor, e seus palpites nunca são guardados.
\`/wof forget\` apaga o que guardo sobre você aqui. Se você saiu de um servidor, peça a quem mantém este bot que apague seus dados. Ao me remover de um servidor, todos os dados dele são apagados.`,
  "help.policy": "Política de privacidade completa: {link}",

  "forget.ask":
    "Quer que eu esqueça você aqui? Isso apaga sua classificação, sua sequência e seu desafio diário, além dos enigmas que você digitou e dos arquivos ainda não salvos. Você sai de todas as partidas daqui, e **as que você apresenta terminam**. Não dá para desfazer.",
  "forget.confirm": "Esqueça-me",
  "forget.cancel": "Cancelar",
  "forget.kept": "Tudo bem, nada foi apagado.",
};
