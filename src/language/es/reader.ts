import type { reader as english } from "../en/reader.ts";
import type { Translation } from "../message.ts";

export const reader: Translation<typeof english> = {
  "report.puzzles": "{name}: {count, plural, one {# panel} other {# paneles}}",
  "report.wheel": "{name}: {count, plural, one {# casilla} other {# casillas}}",
  "report.layout": "Estructura: {layout}",
  "report.language": "Idioma: {language}",
  "report.note": "Nota: {note}",
  "report.categories": "{count, plural, one {# categoría} other {# categorías}}: {names}",
  "report.sample": "Algunos de sus paneles (pista / frase):",
  "report.wedges": "Casillas: {wedges}",
  "report.skipped":
    "{count, plural, one {Se omitió # fila con errores} other {Se omitieron # filas con errores}}:",
  "report.refused": "No se cargó {name}:",
  "report.badRows":
    "No se cargó {name}. Tiene {count, plural, one {# fila con errores} other {# filas con errores}}:",
  "report.firstTen": "(estas son las 10 primeras)",
  "report.line": "línea {line}: {problem}",
  "report.sheet": 'Hoja "{sheet}": {problem}',
  "report.skippable": "Corrige el archivo, o usa {option} para cargar el resto.",
  "report.unsure": "Esta lectura es una suposición: comprueba que sea correcta.",
  "report.others": "Otras formas de leerlo:",
  "report.nameWedge": "Para indicar qué es un gajo desconocido, usa una opción como {option}.",
  "layout.base": "líneas categoría:frase",
  "layout.reversed": "líneas frase:categoría",
  "layout.list": "una frase por línea",
  "layout.headings": "títulos de categoría con frases debajo",
  "layout.sets":
    "{size} líneas por panel, pista en la línea {category}, frase en la línea {phrase}",
  "layout.fields": "{format}, una frase en cada campo",
  "layout.byCategory": "{format}, una columna por categoría",
  "layout.byRow": "{format}, una fila por categoría",
  "layout.columns":
    "{format}{header, select, yes { con encabezado} no { sin encabezado} other {}}, pistas en {category}, frases en {phrase}",
  "layout.oneColumn":
    "{format}{header, select, yes { con encabezado} no { sin encabezado} other {}}, frases en {phrase}",
  "layout.column": "la columna {number}",
  "layout.json": "listas JSON de frases",
  "layout.sheets": "xlsx, hojas {names}",
  "layout.wedgeLines": "una casilla por línea",
  "layout.wedgeList": "una lista de casillas",
  "layout.wedgeCounts": "gajos, cada uno con su cantidad",
  "layout.wedgeRecords": "casillas con campos con nombre",
  "layout.counted": "{layout}, con un recuento",
  "layout.headed": "{layout}, sin el encabezado",
  "layout.swapped": "{layout}, con categoría y frase intercambiadas",
  "layout.rest": "{layout}, los separadores de más quedan en el texto",
  "layout.lineBreak": "{layout}, «{mark}» se lee como un espacio",
  "layout.encoding": "{layout}, leído como {encoding}",
  "layout.skipping": "{layout}, filas con errores omitidas: {count, number}",
  "read.leftOut": "Esto no se leyó: {names}.",
  "read.repeats":
    "{count, plural, one {Se quitó # frase repetida} other {Se quitaron # frases repetidas}}: {names}.",
  "read.packHint": 'Al no haber categoría, la pista es el nombre del paquete: "{text}".',
  "read.plainHint": "Panel",
  "read.guessedEncoding":
    "Se dedujo que la codificación es {encoding}. Si las letras se ven mal, indica otra, como en {option}.",
  "read.tooLarge":
    "El archivo ocupa {size, number} MB y el límite es de {limit, number} MB. Divídelo en archivos más pequeños.",
  "read.unknownLanguage": '"{text}" no es un idioma conocido. Usa uno de estos: {known}.',
  "read.empty": "El archivo está vacío: no tiene paneles ni casillas. Añade al menos una entrada.",
  "read.binary":
    "El archivo contiene datos binarios o texto en otra codificación. Guárdalo como texto UTF-8 o .xlsx.",
  "read.format":
    "Los archivos {format} no se pueden cargar. Guarda la lista como texto sin formato, CSV, JSON o .xlsx.",
  "read.image":
    "Este archivo es una imagen {format} y no se puede cargar. Escribe su contenido en un archivo de texto.",
  "read.archive":
    "Este archivo es un zip o algo parecido. Descomprímelo y carga el archivo que contiene.",
  "read.oldOffice":
    "Es un archivo antiguo de Excel (.xls) o Word (.doc), o tiene contraseña. Guárdalo como .xlsx o CSV, sin contraseña.",
  "read.damaged":
    "Este libro (o archivo zip) está dañado o incompleto. Ábrelo y vuelve a guardarlo como .xlsx o CSV.",
  "read.code":
    "Parece el código fuente de un programa. Copia solo la lista en un archivo de texto. Si cada línea es una frase, usa {option}.",
  "read.wheel": "Este archivo parece una ruleta, no paneles. Cárgalo con {option}.",
  "read.unknownEncoding":
    '"{text}" no es una codificación conocida. Usa un nombre como utf-8, utf-16le o windows-1250.',
  "read.manyPuzzles":
    "El archivo tiene más de {limit, number} paneles, el límite de un paquete. Divídelo.",
  "read.manyRows": "El archivo tiene más de {limit, number} filas, que es el límite. Divídelo.",
  "read.longLine":
    "Esta línea es demasiado larga: el límite es de {limit, number} caracteres. Pon una entrada en cada línea.",
  "read.unpacked":
    "El libro es demasiado grande: descomprimido supera el límite de {limit, number} MB. Guarda la hoja como CSV.",
  "read.manyCells":
    "El libro abarca más de {limit, number} celdas. Borra las celdas sueltas alejadas de la tabla, o guarda la hoja como CSV.",
  "read.jsonSize":
    "El JSON es demasiado profundo o grande: el límite es de {depth, number} niveles y {values, number} valores. Usa una lista plana y más corta.",
  "read.jsonSyntax":
    'El JSON no es válido en "{text}". Revisa las comas, los corchetes, las llaves, las barras invertidas y las comillas dobles rectas.',
  "read.jsonEnds":
    "El JSON no es válido: termina antes de cerrar sus corchetes o llaves. Comprueba que el archivo esté completo.",
  "read.jsonShape":
    'Este JSON no deja claro qué textos son las frases y cuáles sus pistas. Usa una lista de objetos con un texto en "category" y otro en "phrase".',
  "read.wrongCount":
    "La línea de recuento dice {stated, number}, pero después el archivo tiene {count, plural, one {# línea de panel} other {# líneas de paneles}}. Corrige el recuento o bórralo.",
  "read.badColumns":
    '"{text}" no describe columnas. Pon phrase una vez, category una vez como máximo y - por cada columna que quieras omitir, como en {option}.',
  "read.emptyColumn":
    "Se indicó la columna {number} para las frases, pero está vacía. Revisa las columnas y el separador.",
  "read.absentSeparator":
    "{option} indica un separador que no está en ninguna línea. Corrígelo u omítelo.",
  "read.noPhrase": "Falta la frase. Añade una.",
  "read.noCategory": 'Falta la categoría de "{text}". Añade una.',
  "read.noColon":
    '"{text}" no tiene dos puntos, así que falta la categoría o la frase. Escribe categoría:frase.',
  "read.longPhrase":
    'La frase "{text}" es demasiado larga: {length, number} caracteres, y el límite es {limit, number}. Acórtala.',
  "read.longCategory":
    'La categoría "{text}" es demasiado larga: {length, number} caracteres, y el límite es {limit, number}. Acórtala.',
  "read.garbled":
    '"{text}" es ilegible por un error de codificación. Vuelve a escribirlo, o guarda el archivo como UTF-8.',
  "read.formulaError": "{text} es un error de fórmula de una hoja de cálculo. Vuelve a escribirlo.",
  "read.noLetter": 'La frase "{text}" no tiene ninguna letra que pedir. Escríbela con palabras.',
  "read.otherAlphabet":
    '"{text}" usa letras que no se pueden pedir en {language}. Reescríbelo o elige otro idioma.',
  "read.script":
    '"{text}" usa {script, select, Han {la escritura china} Kana {la escritura japonesa} Hangul {la escritura coreana} Arabic {la escritura árabe} Hebrew {la escritura hebrea} Thai {la escritura tailandesa} Devanagari {la escritura devanagari} other {otra escritura}}, para la que el juego no tiene alfabeto. Usa letras latinas, griegas o cirílicas.',
  "read.typedCount":
    "Escribe de 1 a {limit, number} paneles, uno por línea. Si quieres dar una pista, ponla delante con dos puntos, como en Animal: Oso polar.",
  "read.typedRepeat": '"{text}" repite una frase anterior. Quítala.',
  "read.openQuote": "Unas comillas abren un campo y no se cierran. Ciérralas o quítalas.",
  "read.extraField":
    "Esta fila tiene {fields, plural, one {# campo} other {# campos}} en vez de {width, number}. Quita el separador que sobra, o pon entre comillas dobles el texto que lo contiene.",
  "read.spill":
    '"{text}" puede ser el final de la frase o un campo aparte. Pon la frase entre comillas dobles.',
  "read.loneCategory":
    '"{text}" tiene categoría (antes de dos puntos, un tabulador o |), a diferencia de la mayoría de las líneas. Pon una en cada línea o, si todo es una frase, usa {option}.',
  "read.oddEntry": "Esta entrada no es del mismo tipo que las demás. Escríbela igual que ellas.",
  "read.keyTwice": "Esta entrada tiene una clave repetida. Quita una.",
  "wheel.puzzles":
    "Este archivo parece contener paneles, no una ruleta. Cárgalo como paneles, sin {option}.",
  "wheel.jsonShape":
    'Este JSON no es una única lista completa de casillas. Usa una sola lista de cantidades y nombres, o de objetos con una clave "value".',
  "wheel.many": "La ruleta tiene más de {limit, number} casillas, que es el límite. Quita algunas.",
  "wheel.manyAmounts":
    "La ruleta tiene {count, number} cantidades distintas y el límite es {limit, number}. Usa menos.",
  "wheel.countOrWedge":
    "{value} es ambiguo: podría ser un recuento, con {count, plural, one {# entrada} other {# entradas}} después, o una casilla de ${value}. Borra el recuento, o escribe ${value} si es una casilla.",
  "wheel.missing": "Falta la casilla. Añade su cantidad o quítala.",
  "wheel.unknown":
    '"{text}" no es una casilla conocida. Usa una cantidad como 500, o una de estas: {known}.',
  "wheel.badAnswer": "«{text}» no indica qué es un gajo. Escríbelo como en {option}.",
  "wheel.badAmount":
    '"{text}" no es una cantidad entera y positiva de hasta ${limit, number}. Corrígela.',
  "wheel.badCount": 'El recuento "{text}" no es un número entero. Corrígelo.',
  "wheel.notOne": "«{text}» da dos cantidades para una sola casilla. Deja solo una.",
  "layout.split": "texto separado por «{mark}»",
  "read.tooHeavy":
    "El archivo tiene demasiadas celdas. Borra las columnas que no necesites o divídelo en archivos más pequeños.",
};
