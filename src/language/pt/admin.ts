import type { admin as english } from "../en/admin.ts";
import type { Translation } from "../message.ts";

export const admin: Translation<typeof english> = {
  "about.admin": "Gerencie os enigmas, as roletas e as configurações deste servidor",
  "about.admin.load":
    "Carregue um arquivo de enigmas, um de roleta ou os dois, como padrão do servidor",
  "about.admin.load.puzzles": "Enigmas em texto, CSV, JSON ou xlsx",
  "about.admin.load.wheel": "Casas: valores, BANKRUPT, LOSE_TURN e as da Quermesse",
  "about.admin.load.name": "Que nome dar (padrão: o do arquivo)",
  "about.admin.load.replace": "Substituir o que tiver o mesmo nome",
  "about.admin.load.skip_bad": "Ignorar as linhas com erro em vez de recusar o arquivo",
  "about.admin.load.swap": "Inverter a categoria e a frase",
  "about.admin.load.encoding": "A codificação do arquivo, como windows-1250",
  "about.admin.load.separator": "O que separa os campos: qualquer texto, ou tab",
  "about.admin.load.columns": "Os campos em ordem, como category,phrase ou -,phrase,category",
  "about.admin.load.header": "Se a linha 1 é um cabeçalho",
  "about.admin.load.language": "O idioma dos enigmas, que define o alfabeto",
  "about.admin.load.hidden":
    "Reserva os arquivos para quem tem Gerenciar servidor, sem torná-los padrão",
  "about.admin.add": "Adicione um enigma a um pacote",
  "about.admin.add.category": "A dica",
  "about.admin.add.phrase": "A resposta",
  "about.admin.add.puzzles": "O pacote que vai recebê-lo (padrão: custom)",
  "about.admin.drop": "Tire um enigma de um pacote",
  "about.admin.drop.puzzles": "O pacote de enigmas (padrão: o do servidor)",
  "about.admin.reset": "Zere os resultados deste servidor, ou os de um membro",
  "about.admin.reset.member": "Os resultados de quem (padrão: de todos)",
  "about.admin.list": "Liste os pacotes e as roletas deste servidor",
  "about.admin.use": "Escolha o pacote ou a roleta das novas partidas",
  "about.admin.use.puzzles": "O pacote a usar",
  "about.admin.use.wheel": "A roleta a usar",
  "about.admin.export": "Baixe um pacote ou uma roleta como arquivo",
  "about.admin.export.puzzles": "O pacote a exportar",
  "about.admin.export.wheel": "A roleta a exportar",
  "about.admin.remove": "Remova um pacote ou uma roleta deste servidor",
  "about.admin.remove.puzzles": "O pacote a remover",
  "about.admin.remove.wheel": "A roleta a remover",
  "about.admin.settings": "Veja ou altere as configurações deste servidor",
  "about.admin.settings.turn_seconds":
    "Tempo por jogada: de 10 a 86400, ou 0 para jogar sem relógio",
  "about.admin.settings.timezone": "Fuso horário do desafio diário",
  "about.admin.settings.style": "Mostrar o painel como texto ou como imagem",
  "about.admin.settings.theme": "As cores da imagem",
  "about.admin.settings.animate": "Mostrar cada giro em uma animação curta ao lado do painel",
  "about.admin.settings.language": "O idioma das mensagens públicas e dos enigmas de fábrica",
  "style.text": "texto",
  "style.picture": "imagem",
  "theme.night": "noite",
  "theme.day": "dia",
  "admin.attachFile": "Anexe um arquivo em `puzzles`, em `wheel` ou nos dois.",
  "admin.nameToUse": "Indique em `puzzles` ou `wheel` o que usar. `/wof-admin list` mostra tudo.",
  "admin.nameToRemove":
    "Indique em `puzzles` ou `wheel` o que remover. `/wof-admin list` mostra tudo.",
  "admin.managersOnly":
    "Para isso, é preciso ter a permissão **Gerenciar servidor**. Nada foi alterado.",
  "library.loaded": "Carregado!",
  "library.loadedHidden.puzzles":
    "O pacote **{name}** está oculto: só quem tem a permissão **Gerenciar servidor** pode vê-lo ou iniciar uma partida com ele.",
  "library.loadedHidden.wheel":
    "A roleta **{name}** está oculta: só quem tem a permissão **Gerenciar servidor** pode vê-la ou iniciar uma partida com ela.",
  "library.done": "Pronto.",
  "library.removed": "Remoção concluída. As partidas em andamento continuam.",
  "library.defaultPack": "As novas partidas usam o pacote **{name}**.",
  "library.defaultWheel":
    "O modo Clássico usa a roleta **{name}**. Para usá-la em outro modo, indique-a em `/wof start`.",
  "library.ownWheels": "Cada modo usa a própria roleta.",
  "library.added":
    "Enigma adicionado: **{phrase}**, com a dica **{category}**. O pacote **{name}** tem {count, plural, one {# enigma} other {# enigmas}}.",
  "library.howToPlay": "Para jogar com ele, indique-o na opção `puzzles` de `/wof start`.",
  "library.dropped":
    "Enigma retirado: **{phrase}**. O pacote **{name}** ficou com {count, plural, one {# enigma} other {# enigmas}}. As partidas em andamento continuam.",
  "library.blocked":
    "Ele fica bloqueado neste servidor a partir do próximo desafio diário. Para trazê-lo de volta, use `/wof-admin add` nesse pacote.",
  "library.packs": "PACOTES DE ENIGMAS",
  "library.wheels": "ROLETAS",
  "library.puzzleCount": "{count, plural, one {# enigma} other {# enigmas}}",
  "library.wedgeCount": "{count, plural, one {# casa} other {# casas}}",
  "library.blockedCount": "{count, plural, one {# bloqueado} other {# bloqueados}}",
  "library.tagBundled": "de fábrica",
  "library.tagHidden": "oculto",
  "library.tagDefault": "padrão",
  "library.usage":
    "Pacotes e roletas próprios deste servidor: {count, number} de {most, number}, ocupando {used} de {megabytes, number} MB.",
  "library.unknown":
    "{kind, select, wheel {Este servidor não tem nenhuma roleta chamada **{name}**.} other {Este servidor não tem nenhum pacote chamado **{name}**.}} Escolha uma das sugestões enquanto digita.",
  "library.gone":
    "{kind, select, wheel {A roleta dessa partida foi removida ou substituída.} other {O pacote dessa partida foi removido ou substituído.}} Comece de novo com `/wof start`.",
  "library.bundledName":
    "{kind, select, wheel {A roleta **{name}** vem de fábrica e não pode ser substituída.} other {O pacote **{name}** vem de fábrica e não pode ser substituído.}} Para carregar seu arquivo, dê a ele outro `name`.",
  "library.bundledRemoval":
    "{kind, select, wheel {A roleta **{name}** vem de fábrica e não pode ser removida.} other {O pacote **{name}** vem de fábrica e não pode ser removido.}} Escolha outro padrão com `/wof-admin use`.",
  "library.nameInUse":
    "{kind, select, wheel {Já existe uma roleta chamada **{name}**, então nada foi alterado.} other {Já existe um pacote chamado **{name}**, então nada foi alterado.}} Ative `replace` para substituir, ou dê outro `name`.",
  "library.tooManyItems":
    "Um servidor pode guardar {most, number} pacotes e roletas. Nada foi alterado. Libere espaço com `/wof-admin remove`.",
  "library.tooManyBytes":
    "Um servidor pode guardar {megabytes, number} MB de pacotes e roletas. Nada foi alterado. Libere espaço com `/wof-admin remove`.",
  "library.tooManyBytesHeld":
    "Um servidor pode guardar {megabytes, number} MB de pacotes e roletas. Um pacote substituído ou removido conta até sua última partida acabar. Nada foi alterado. Libere espaço com `/wof-admin remove`.",
  "library.hiddenDefault.puzzles":
    "O pacote **{name}** está oculto e não pode ser o padrão. Indique-o em `/wof start`, ou carregue-o de novo com `replace` e `hidden:False`.",
  "library.hiddenDefault.wheel":
    "A roleta **{name}** está oculta, então não pode ser a padrão. Indique-a em `/wof start`, ou carregue-a de novo com `replace` e `hidden:False`.",
  "library.bundledAddition":
    "O pacote **{name}** vem de fábrica e só aceita de volta os enigmas retirados dele. Omita `puzzles` para adicionar o seu a `custom`.",
  "library.repeat": "O pacote **{name}** já tem **{phrase}**.",
  "library.packFull":
    "O pacote **{name}** atingiu o limite de {most, number} enigmas. Adicione a outro.",
  "library.noSuchPhrase":
    "O pacote **{name}** não tem **{phrase}**. Escolha primeiro `puzzles` e depois uma das sugestões.",
  "library.lastPuzzle":
    "Esse é o último enigma do pacote **{name}**, e um pacote não pode ficar vazio. Nada foi alterado.",
  "settings.saved": "Salvo.",
  "settings.clockNote": "As partidas em andamento usam esse relógio a partir da próxima jogada.",
  "settings.zoneNote": "O fuso horário vale a partir do próximo desafio diário.",
  "settings.languageNote": "O próximo desafio diário já usará esse idioma.",
  "settings.noClock": "sem relógio",
  "settings.autoLanguage": "conforme o idioma do servidor no Discord",
  "settings.badTurnSeconds":
    "`turn_seconds` deve ser de {shortest} a {longest}, ou 0 para jogar sem relógio. Nada foi alterado.",
  "settings.unknownZone":
    "Não conheço o fuso horário **{name}**. Escolha uma das sugestões, como `Europe/Paris`.",
  "preview.question": "**Está tudo certo?** Nada é salvo até você confirmar.",
  "preview.chooseAnother":
    "**Não dá para ler o arquivo assim.** Escolha outra opção abaixo. Nada foi salvo ainda.",
  "preview.unknownWedge":
    "Não conheço a casa **{text}**. Diga abaixo o que ela é, ou deixe-a de fora.",
  "preview.changed": "Algo mudou desde aquela prévia, então confira de novo.",
  "preview.replaces": "Salvar vai substituir **{name}**.",
  "preview.nothingToReplace":
    "Não há nada chamado **{name}** para substituir, então salvar vai adicionar como novo.",
  "preview.hidden": "**{name}** ficará oculto.",
  "preview.save": "Salvar",
  "preview.saveOnly": "Salvar, não como padrão",
  "preview.cancel": "Cancelar",
  "preview.cancelled": "Cancelado. Nada foi salvo.",
  "preview.expired":
    "Esta prévia expirou ou já foi usada. `/wof-admin list` mostra o que está salvo, e com `/wof-admin load` você recomeça.",
  "preview.notYours": "Só quem enviou o arquivo pode usar a prévia dele.",
  "select.reading.puzzles": "Ler os enigmas de outro jeito…",
  "select.reading.wheel": "Ler a roleta de outro jeito…",
  "select.language": "Mudar o idioma dos enigmas…",
  "select.wedge": "O que é “{text}”?",
  "select.leaveOut": "Deixar de fora",
  "select.wedgesAgain": "Perguntar de novo sobre as casas desconhecidas",

  "download.status": "O download falhou (HTTP {status}). Anexe de novo.",
  "download.elsewhere": "O endereço não leva aos servidores de arquivos do Discord. Anexe de novo.",
  "download.failed": "O download falhou. Tente de novo em instantes.",
  "download.timedOut": "O download demorou demais. Tente de novo em instantes.",
  "download.tooLarge":
    "O arquivo passa do limite de {limit, number} MB. Divida-o em arquivos menores.",
  "files.busy":
    "Este servidor já tem {limit, number} dessas tarefas em andamento, que é o limite. Tente de novo quando terminarem.",
  "files.restarting": "Estou reiniciando, então isso não foi feito. Envie de novo em instantes.",
  "files.unchanged": "Nada foi alterado. Tente de novo depois de corrigir isso.",
  "files.exported": "Aqui está {kind, select, wheel {a roleta} other {o pacote}} **{name}**.",
  "files.exportedPart": "Aqui está o pacote **{name}**, parte {part, number} de {parts, number}.",
};
