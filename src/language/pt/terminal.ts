import type { terminal as english } from "../en/terminal.ts";
import type { Translation } from "../message.ts";

export const terminal: Translation<typeof english> = {
  "console.wheelFile": "Arquivo da roleta (Enter para usar o de fábrica):",
  "console.puzzleFile": "Arquivo de enigmas (Enter para usar o de fábrica):",
  "console.noSuchFile": "Esse arquivo não existe. Confira o nome e a pasta.",
  "console.folder": "Isso é uma pasta. Indique um arquivo dentro dela.",
  "console.denied": "A leitura foi negada. Confira quem pode ler o arquivo.",
  "console.overLimit": "O arquivo passa do limite de {limit} MB. Divida-o.",
  "console.unreadable": "Não foi possível ler o arquivo ({cause}).",
  "console.unopened": "Não foi possível abrir {name}.",
  "console.remarks":
    "{name} foi carregado com observações ou linhas ignoradas. Para vê-las, use wof check.",
  "console.whichReading": "Como {name} deve ser lido?",
  "console.tookReading": "{name} foi lido assim: {layout}. Para ver mais, use wof check.",
  "console.uselessWheel":
    "O modo {mode} não usa {wedge}, e esta roleta não tem mais nada. Escolha outra.",
  "console.noPerson":
    "Uma partida precisa de uma pessoa. Para ver só robôs jogando, use wof simulate.",
  "console.seats":
    "O modo {mode} tem {most, plural, one {# lugar} other {# lugares}}, não {asked}.",
  "console.seatRange":
    "O modo {mode} tem de {fewest} a {most, plural, one {# lugar} other {# lugares}}, não {asked}.",
  "console.computersCount": "Isso inclui {count, plural, one {# robô} other {# robôs}}.",
  "console.addSeats": "Indique mais nomes em --players, ou acrescente --computers 1.",
  "console.dropSeats": "Diminua --players ou --computers.",
  "console.yourName": "Seu nome:",
  "console.playerName": "Nome de quem ocupa o lugar {number}:",
  "console.noGame": "Nenhuma partida foi iniciada.",
  "console.choose": "Escolha 0-{last}:",
  "console.notOnMenu": "Digite um número de 0 a {last}.",
  "console.letter": "Letra:",
  "console.answer": "Sua resposta:",
  "console.yes": "sim",
  "console.no": "não",
  "console.yesOrNo": "Digite {yes} ou {no}.",
};
