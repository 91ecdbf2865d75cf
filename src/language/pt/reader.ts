import type { reader as english } from "../en/reader.ts";
import type { Translation } from "../message.ts";

export const reader: Translation<typeof english> = {
  "report.puzzles": "{name}: {count, plural, one {# enigma} other {# enigmas}}",
  "report.wheel": "{name}: {count, plural, one {# casa} other {# casas}}",
  "report.layout": "Estrutura: {layout}",
  "report.language": "Idioma: {language}",
  "report.note": "Observação: {note}",
  "report.categories": "{count, plural, one {# categoria} other {# categorias}}: {names}",
  "report.sample": "Alguns dos enigmas (dica / frase):",
  "report.wedges": "Casas: {wedges}",
  "report.skipped":
    "{count, plural, one {# linha com erro ignorada} other {# linhas com erro ignoradas}}:",
  "report.refused": "Não foi possível carregar {name}:",
  "report.badRows":
    "Não foi possível carregar {name}. Há {count, plural, one {# linha com erro} other {# linhas com erro}}:",
  "report.firstTen": "(seguem as 10 primeiras)",
  "report.line": "linha {line}: {problem}",
  "report.sheet": 'Planilha "{sheet}": {problem}',
  "report.skippable": "Corrija o arquivo, ou use {option} para carregar o resto.",
  "report.unsure": "Esta leitura é um palpite, então confira se está certa.",
  "report.others": "Outras formas de ler o arquivo:",
  "report.nameWedge": "Para dizer o que é uma casa desconhecida, use uma opção como {option}.",
  "layout.base": "linhas categoria:frase",
  "layout.reversed": "linhas frase:categoria",
  "layout.list": "uma frase por linha",
  "layout.headings": "títulos de categoria com frases embaixo",
  "layout.sets": "{size} linhas por enigma, dica na linha {category}, frase na linha {phrase}",
  "layout.fields": "{format}, uma frase em cada campo",
  "layout.byCategory": "{format}, uma coluna por categoria",
  "layout.byRow": "{format}, uma linha por categoria",
  "layout.columns":
    "{format}{header, select, yes { com cabeçalho} no { sem cabeçalho} other {}}, dicas: {category}, frases: {phrase}",
  "layout.oneColumn":
    "{format}{header, select, yes { com cabeçalho} no { sem cabeçalho} other {}}, frases: {phrase}",
  "layout.column": "coluna {number}",
  "layout.json": "listas JSON de frases",
  "layout.sheets": "xlsx, planilhas {names}",
  "layout.wedgeLines": "uma casa por linha",
  "layout.wedgeList": "uma lista de casas",
  "layout.wedgeCounts": "casas, cada uma com sua quantidade",
  "layout.wedgeRecords": "casas com campos nomeados",
  "layout.counted": "{layout}, com uma contagem",
  "layout.headed": "{layout}, sem o cabeçalho",
  "layout.swapped": "{layout}, com categoria e frase invertidas",
  "layout.rest": "{layout}, separadores a mais ficam no texto",
  "layout.lineBreak": "{layout}, “{mark}” lido como espaço",
  "layout.encoding": "{layout}, lido como {encoding}",
  "layout.skipping": "{layout}, linhas com erro ignoradas: {count, number}",
  "read.leftOut": "Isto não foi lido: {names}.",
  "read.repeats":
    "{count, plural, one {# frase repetida retirada} other {# frases repetidas retiradas}}: {names}.",
  "read.packHint": 'Sem categoria, a dica é o nome do pacote: "{text}".',
  "read.plainHint": "Enigma",
  "read.guessedEncoding":
    "A codificação foi deduzida como {encoding}. Se as letras parecerem erradas, indique outra, como em {option}.",
  "read.tooLarge":
    "O arquivo tem {size, number} MB e o limite é de {limit, number} MB. Divida-o em arquivos menores.",
  "read.unknownLanguage": '"{text}" não é um idioma conhecido. Use um destes: {known}.',
  "read.empty": "O arquivo está vazio: não tem enigmas nem casas. Adicione pelo menos um item.",
  "read.binary":
    "O arquivo contém dados binários ou texto em outra codificação. Salve-o como texto UTF-8 ou .xlsx.",
  "read.format":
    "Não é possível carregar arquivos {format}. Salve a lista como texto simples, CSV, JSON ou .xlsx.",
  "read.image":
    "Este arquivo é uma imagem {format} e não pode ser carregado. Digite o conteúdo em um arquivo de texto.",
  "read.archive":
    "Este arquivo é um zip ou algo parecido. Descompacte-o e carregue o arquivo que está dentro.",
  "read.oldOffice":
    "Este é um arquivo antigo do Excel (.xls) ou do Word (.doc), ou tem senha. Salve-o como .xlsx ou CSV, sem senha.",
  "read.damaged":
    "Esta pasta de trabalho (ou arquivo zip) está danificada ou incompleta. Abra-a e salve de novo como .xlsx ou CSV.",
  "read.code":
    "Isto parece o código-fonte de um programa. Copie só a lista para um arquivo de texto. Se cada linha for uma frase, use {option}.",
  "read.wheel": "Este arquivo parece uma roleta, não enigmas. Envie-o com {option}.",
  "read.unknownEncoding":
    '"{text}" não é uma codificação conhecida. Use um nome como utf-8, utf-16le ou windows-1250.',
  "read.manyPuzzles":
    "O arquivo tem mais de {limit, number} enigmas, o limite de um pacote. Divida-o.",
  "read.manyRows": "O arquivo tem mais de {limit, number} linhas, que é o limite. Divida-o.",
  "read.longLine":
    "Esta linha é longa demais: o limite é de {limit, number} caracteres. Coloque um item em cada linha.",
  "read.unpacked":
    "A pasta de trabalho é grande demais: descompactada, passa do limite de {limit, number} MB. Salve a planilha como CSV.",
  "read.manyCells":
    "A pasta de trabalho abrange mais de {limit, number} células. Apague as células soltas longe da tabela, ou salve a planilha como CSV.",
  "read.jsonSize":
    "O JSON é profundo ou grande demais: o limite é de {depth, number} níveis e {values, number} valores. Use uma lista simples e mais curta.",
  "read.jsonSyntax":
    'O JSON é inválido em "{text}". Confira as vírgulas, os colchetes, as chaves, as barras invertidas e as aspas duplas retas.',
  "read.jsonEnds":
    "O JSON é inválido: termina antes de fechar os colchetes ou as chaves. Confira se o arquivo está completo.",
  "read.jsonShape":
    'Este JSON não mostra quais textos são as frases e quais são as dicas. Use uma lista de objetos com um texto em "category" e outro em "phrase".',
  "read.wrongCount":
    "A linha de contagem diz {stated, number}, mas o arquivo tem {count, plural, =0 {# linhas de enigma} one {# linha de enigma} other {# linhas de enigma}} depois dela. Corrija ou apague a contagem.",
  "read.badColumns":
    '"{text}" não descreve colunas. Use phrase uma vez, category no máximo uma vez e - para cada coluna a ignorar, como em {option}.',
  "read.emptyColumn":
    "A coluna {number} foi indicada para as frases, mas está vazia. Confira as colunas e o separador.",
  "read.absentSeparator":
    "{option} indica um separador que não está em nenhuma linha. Corrija-o ou omita-o.",
  "read.noPhrase": "Falta a frase. Adicione uma.",
  "read.noCategory": 'Falta a categoria de "{text}". Adicione uma.',
  "read.noColon":
    '"{text}" não tem dois-pontos, então falta a categoria ou a frase. Escreva categoria:frase.',
  "read.longPhrase":
    'A frase "{text}" é longa demais: {length, number} caracteres, e o limite é {limit, number}. Encurte-a.',
  "read.longCategory":
    'A categoria "{text}" é longa demais: {length, number} caracteres, e o limite é {limit, number}. Encurte-a.',
  "read.garbled":
    '"{text}" está ilegível por erro de codificação. Digite de novo, ou salve o arquivo como UTF-8.',
  "read.formulaError": "{text} é um erro de fórmula de planilha. Digite de novo.",
  "read.noLetter": 'A frase "{text}" não tem nenhuma letra para pedir. Escreva-a por extenso.',
  "read.otherAlphabet":
    '"{text}" usa letras que não podem ser pedidas em {language}. Reescreva ou escolha outro idioma.',
  "read.script":
    '"{text}" usa {script, select, Han {a escrita chinesa} Kana {a escrita japonesa} Hangul {a escrita coreana} Arabic {a escrita árabe} Hebrew {a escrita hebraica} Thai {a escrita tailandesa} Devanagari {a escrita devanágari} other {outra escrita}}, para a qual o jogo não tem alfabeto. Use letras latinas, gregas ou cirílicas.',
  "read.typedCount":
    "Escreva de 1 a {limit, number} enigmas, um por linha. Para dar uma dica, coloque-a antes, com dois-pontos, como em Animal: Urso polar.",
  "read.typedRepeat": '"{text}" repete uma frase anterior. Remova-a.',
  "read.openQuote": "Há aspas que abrem um campo e não são fechadas. Feche-as ou remova-as.",
  "read.extraField":
    "Esta linha tem {fields, plural, one {# campo} other {# campos}} em vez de {width, number}. Remova o separador a mais, ou ponha entre aspas duplas o texto que o contém.",
  "read.spill":
    '"{text}" pode ser o fim da frase ou um campo à parte. Ponha a frase entre aspas duplas.',
  "read.loneCategory":
    '"{text}" tem categoria (antes de dois-pontos, tabulação ou |), ao contrário da maioria das linhas. Dê uma a cada linha ou, se tudo for uma frase, use {option}.',
  "read.oddEntry": "Este item não é do mesmo tipo que os outros. Escreva-o no mesmo formato.",
  "read.keyTwice": "Este item tem uma chave repetida. Remova uma.",
  "wheel.puzzles":
    "Este arquivo parece ter enigmas, não uma roleta. Envie-o como enigmas, sem {option}.",
  "wheel.jsonShape":
    'Este JSON não é uma única lista completa de casas. Use uma só lista de valores e nomes, ou de objetos com uma chave "value".',
  "wheel.many": "A roleta tem mais de {limit, number} casas, que é o limite. Remova algumas.",
  "wheel.manyAmounts":
    "A roleta tem {count, number} valores diferentes e o limite é {limit, number}. Use menos.",
  "wheel.countOrWedge":
    "{value} é ambíguo: pode ser uma contagem, com {count, plural, one {# item} other {# itens}} depois, ou uma casa de ${value}. Apague a contagem, ou escreva ${value} se for uma casa.",
  "wheel.missing": "Falta a casa. Adicione o valor ou remova-a.",
  "wheel.unknown":
    '"{text}" não é uma casa conhecida. Use um valor como 500, ou uma destas: {known}.',
  "wheel.badAnswer": "“{text}” não diz o que é uma casa. Escreva como em {option}.",
  "wheel.badAmount":
    '"{text}" não é um valor inteiro e positivo de até ${limit, number}. Corrija-o.',
  "wheel.badCount": 'A contagem "{text}" não é um número inteiro. Corrija-a.',
  "wheel.notOne": "“{text}” dá dois valores para uma só casa. Deixe apenas um.",
  "layout.split": "texto separado por “{mark}”",
  "read.tooHeavy":
    "O arquivo tem células demais. Apague as colunas de que não precisa ou divida-o em arquivos menores.",
};
