import type { reader as english } from "../en/reader.ts";
import type { Translation } from "../message.ts";

export const reader: Translation<typeof english> = {
  "report.puzzles": "{name}: {count, plural, one {# enigma} other {# enigmi}}",
  "report.wheel": "{name}: {count, plural, one {# spicchio} other {# spicchi}}",
  "report.layout": "Struttura: {layout}",
  "report.language": "Lingua: {language}",
  "report.note": "Nota: {note}",
  "report.categories": "{count, plural, one {# categoria} other {# categorie}}: {names}",
  "report.sample": "Alcuni dei suoi enigmi (indizio / frase):",
  "report.wedges": "Spicchi: {wedges}",
  "report.skipped": "{count, plural, one {Saltata # riga errata} other {Saltate # righe errate}}:",
  "report.refused": "{name} non è stato caricato:",
  "report.badRows":
    "{name} non è stato caricato. Ha {count, plural, one {# riga errata} other {# righe errate}}:",
  "report.firstTen": "(seguono le prime 10)",
  "report.line": "riga {line}: {problem}",
  "report.sheet": 'Foglio "{sheet}": {problem}',
  "report.skippable": "Correggi il file, o usa {option} per caricare il resto.",
  "report.unsure": "Questa lettura è un’ipotesi: controlla che sia giusta.",
  "report.others": "Altri modi di leggerlo:",
  "report.nameWedge":
    "Per indicare che cos’è uno spicchio sconosciuto, usa un’opzione come {option}.",
  "layout.base": "righe categoria:frase",
  "layout.reversed": "righe frase:categoria",
  "layout.list": "una frase per riga",
  "layout.headings": "titoli di categoria con le frasi sotto",
  "layout.sets": "{size} righe per enigma, indizio alla riga {category}, frase alla riga {phrase}",
  "layout.fields": "{format}, una frase in ogni campo",
  "layout.byCategory": "{format}, una colonna per categoria",
  "layout.byRow": "{format}, una riga per categoria",
  "layout.columns":
    "{format}{header, select, yes { con intestazione} no { senza intestazione} other {}}, indizi in {category}, frasi in {phrase}",
  "layout.oneColumn":
    "{format}{header, select, yes { con intestazione} no { senza intestazione} other {}}, frasi in {phrase}",
  "layout.column": "colonna {number}",
  "layout.json": "liste JSON di frasi",
  "layout.sheets": "xlsx, fogli {names}",
  "layout.wedgeLines": "uno spicchio per riga",
  "layout.wedgeList": "una lista di spicchi",
  "layout.wedgeCounts": "spicchi, ognuno con la sua quantità",
  "layout.wedgeRecords": "spicchi con campi denominati",
  "layout.counted": "{layout}, con un conteggio",
  "layout.headed": "{layout}, senza l’intestazione",
  "layout.swapped": "{layout}, con categoria e frase scambiate",
  "layout.rest": "{layout}, i separatori in più restano nel testo",
  "layout.lineBreak": "{layout}, «{mark}» letto come spazio",
  "layout.encoding": "{layout}, letto come {encoding}",
  "layout.skipping": "{layout}, righe errate tralasciate: {count, number}",
  "read.leftOut": "Parti non lette: {names}.",
  "read.repeats":
    "{count, plural, one {Tolta # frase ripetuta} other {Tolte # frasi ripetute}}: {names}.",
  "read.packHint": 'Senza categoria, l’indizio è il nome del pacchetto: "{text}".',
  "read.plainHint": "Enigma",
  "read.guessedEncoding":
    "La codifica dedotta è {encoding}. Se le lettere sembrano sbagliate, indicane un’altra, come in {option}.",
  "read.tooLarge":
    "Il file è di {size, number} MB e il limite è {limit, number} MB. Dividilo in file più piccoli.",
  "read.unknownLanguage": '"{text}" non è una lingua nota. Usa una di queste: {known}.',
  "read.empty": "Il file è vuoto: non ha enigmi né spicchi. Aggiungine almeno uno.",
  "read.binary":
    "Il file contiene dati binari, o testo in un’altra codifica. Salvalo come testo UTF-8 o .xlsx.",
  "read.format":
    "I file {format} non si possono caricare. Salva la lista come testo semplice, CSV, JSON o .xlsx.",
  "read.image":
    "Questo file è un’immagine {format} e non si può caricare. Trascrivine il contenuto in un file di testo.",
  "read.archive": "Questo file è un archivio zip o simile. Estrailo e carica il file che contiene.",
  "read.oldOffice":
    "È un vecchio file Excel (.xls) o Word (.doc), oppure ha una password. Salvalo come .xlsx o CSV, senza password.",
  "read.damaged":
    "Questa cartella di lavoro (o archivio zip) è danneggiata o incompleta. Aprila e salvala di nuovo come .xlsx o CSV.",
  "read.code":
    "Sembra il codice sorgente di un programma. Copia solo la lista in un file di testo. Se ogni riga è una frase, usa {option}.",
  "read.wheel": "Questo file sembra una ruota, non degli enigmi. Caricalo con {option}.",
  "read.unknownEncoding":
    '"{text}" non è una codifica nota. Usa un nome come utf-8, utf-16le o windows-1250.',
  "read.manyPuzzles":
    "Il file ha più di {limit, number} enigmi, il limite di un pacchetto. Dividilo.",
  "read.manyRows": "Il file ha più di {limit, number} righe, che è il limite. Dividilo.",
  "read.longLine":
    "Questa riga è troppo lunga: il limite è di {limit, number} caratteri. Metti una voce per riga.",
  "read.unpacked":
    "La cartella di lavoro è troppo grande: decompressa, supera il limite di {limit, number} MB. Salva il foglio come CSV.",
  "read.manyCells":
    "La cartella di lavoro copre più di {limit, number} celle. Elimina le celle sparse lontane dalla tabella, o salva il foglio come CSV.",
  "read.jsonSize":
    "Il JSON è troppo profondo o troppo grande: il limite è di {depth, number} livelli e {values, number} valori. Usa una lista semplice e più corta.",
  "read.jsonSyntax":
    'Il JSON non è valido in "{text}". Controlla virgole, parentesi, barre rovesciate e virgolette doppie dritte.',
  "read.jsonEnds":
    "Il JSON non è valido: finisce prima che le parentesi siano chiuse. Controlla che il file sia completo.",
  "read.jsonShape":
    'Da questo JSON non si capisce quali testi siano le frasi e quali gli indizi. Usa una lista di oggetti con un testo per "category" e uno per "phrase".',
  "read.wrongCount":
    "La riga del conteggio dice {stated, number}, ma nel file {count, plural, one {segue # riga di enigma} other {seguono # righe di enigmi}}. Correggi il conteggio o eliminalo.",
  "read.badColumns":
    '"{text}" non descrive delle colonne. Scrivi phrase una volta, category al massimo una volta e - per ogni colonna da saltare, come in {option}.',
  "read.emptyColumn":
    "La colonna {number} è stata indicata per le frasi, ma è vuota. Controlla le colonne e il separatore.",
  "read.absentSeparator":
    "{option} indica un separatore che non compare in nessuna riga. Correggilo oppure omettilo.",
  "read.noPhrase": "Manca la frase. Aggiungine una.",
  "read.noCategory": 'Manca la categoria di "{text}". Aggiungine una.',
  "read.noColon":
    '"{text}" non ha i due punti, quindi manca la categoria o la frase. Scrivi categoria:frase.',
  "read.longPhrase":
    'La frase "{text}" è troppo lunga: {length, number} caratteri, il limite è {limit, number}. Accorciala.',
  "read.longCategory":
    'La categoria "{text}" è troppo lunga: {length, number} caratteri, il limite è {limit, number}. Accorciala.',
  "read.garbled":
    '"{text}" è illeggibile per una codifica errata. Riscrivilo, o salva il file come UTF-8.',
  "read.formulaError": "{text} è un errore di formula di un foglio di calcolo. Riscrivilo.",
  "read.noLetter": 'La frase "{text}" non ha lettere da chiamare. Scrivila in lettere.',
  "read.otherAlphabet":
    '"{text}" usa lettere che non si possono chiamare in {language}. Riscrivilo, o scegli un’altra lingua.',
  "read.script":
    '"{text}" usa {script, select, Han {la scrittura cinese} Kana {la scrittura giapponese} Hangul {la scrittura coreana} Arabic {la scrittura araba} Hebrew {la scrittura ebraica} Thai {la scrittura thailandese} Devanagari {la scrittura devanagari} other {un’altra scrittura}}, per cui il gioco non ha un alfabeto. Usa lettere latine, greche o cirilliche.',
  "read.typedCount":
    "Scrivi da 1 a {limit, number} enigmi, uno per riga. Per dare un indizio, mettilo prima con i due punti, come Animale: Orso polare.",
  "read.typedRepeat": '"{text}" ripete una frase precedente. Toglila.',
  "read.openQuote": "Delle virgolette aprono un campo e non vengono chiuse. Chiudile o toglile.",
  "read.extraField":
    "Questa riga ha {fields, plural, one {# campo} other {# campi}} invece di {width, number}. Togli il separatore in più, o metti tra virgolette doppie il testo che lo contiene.",
  "read.spill":
    '"{text}" potrebbe essere la fine della frase o un campo a sé. Metti la frase tra virgolette doppie.',
  "read.loneCategory":
    '"{text}" ha una categoria (prima di due punti, tabulazione o |), a differenza della maggior parte delle righe. Danne una a ogni riga o, se è tutta una frase, usa {option}.',
  "read.oddEntry": "Questa voce non è dello stesso tipo delle altre. Rendila come le altre.",
  "read.keyTwice": "Questa voce ha una chiave doppia. Togline una.",
  "wheel.puzzles":
    "Questo file sembra contenere enigmi, non una ruota. Caricalo come enigmi, senza {option}.",
  "wheel.jsonShape":
    'Questo JSON non è un’unica lista completa di spicchi. Usa una sola lista di importi e nomi, o di oggetti con una chiave "value".',
  "wheel.many": "La ruota ha più di {limit, number} spicchi, che è il limite. Togline alcuni.",
  "wheel.manyAmounts":
    "La ruota ha {count, number} importi diversi e il limite è {limit, number}. Usane meno.",
  "wheel.countOrWedge":
    "{value} è ambiguo: potrebbe essere un conteggio, seguito da {count, plural, one {# voce} other {# voci}}, o uno spicchio da {value} $. Elimina il conteggio, o scrivi ${value} se è uno spicchio.",
  "wheel.missing": "Manca lo spicchio. Aggiungi il suo importo, o toglilo.",
  "wheel.unknown":
    '"{text}" non è uno spicchio noto. Usa un importo come 500, o uno di questi: {known}.',
  "wheel.badAnswer": "«{text}» non dice che cos’è uno spicchio. Scrivilo come in {option}.",
  "wheel.badAmount":
    '"{text}" non è un importo intero e positivo fino a {limit, number} $. Correggilo.',
  "wheel.badCount": 'Il conteggio "{text}" non è un numero intero. Correggilo.',
  "wheel.notOne": "«{text}» indica due importi per un solo spicchio. Lasciane uno solo.",
  "layout.split": "testo separato da «{mark}»",
  "read.tooHeavy":
    "Il file ha troppe celle. Elimina le colonne che non ti servono, oppure dividilo in file più piccoli.",
};
