import type { reader as english } from "../en/reader.ts";
import type { Translation } from "../message.ts";

export const reader: Translation<typeof english> = {
  "report.puzzles": "{name}: {count, number} Rätsel",
  "report.wheel": "{name}: {count, plural, one {# Radfeld} other {# Radfelder}}",
  "report.layout": "Aufbau: {layout}",
  "report.language": "Sprache: {language}",
  "report.note": "Anmerkung: {note}",
  "report.categories": "{count, plural, one {# Kategorie} other {# Kategorien}}: {names}",
  "report.sample": "Einige Rätsel daraus (Hinweis / Begriff):",
  "report.wedges": "Radfelder: {wedges}",
  "report.skipped":
    "{count, plural, one {# fehlerhafte Zeile} other {# fehlerhafte Zeilen}} übersprungen:",
  "report.refused": "{name} wurde nicht geladen:",
  "report.badRows":
    "{name} wurde nicht geladen. Die Datei hat {count, plural, one {# fehlerhafte Zeile} other {# fehlerhafte Zeilen}}:",
  "report.firstTen": "(die ersten 10 folgen)",
  "report.line": "Zeile {line}: {problem}",
  "report.sheet": "Blatt „{sheet}“: {problem}",
  "report.skippable": "Korrigiere die Datei oder lade den Rest mit {option}.",
  "report.unsure": "Diese Lesart ist geraten. Prüfe, ob sie stimmt.",
  "report.others": "Andere Lesarten:",
  "report.nameWedge": "Was ein unbekanntes Radfeld ist, sagst du mit einer Option wie {option}.",
  "layout.base": "Zeilen der Form Kategorie:Begriff",
  "layout.reversed": "Zeilen der Form Begriff:Kategorie",
  "layout.list": "ein Begriff pro Zeile",
  "layout.headings": "Kategorien als Überschriften, darunter die Begriffe",
  "layout.sets": "{size} Zeilen pro Rätsel, Hinweis in Zeile {category}, Begriff in Zeile {phrase}",
  "layout.fields": "{format}, jedes Feld ein Begriff",
  "layout.byCategory": "{format}, eine Spalte pro Kategorie",
  "layout.byRow": "{format}, eine Zeile pro Kategorie",
  "layout.columns":
    "{format}{header, select, yes { mit Kopfzeile} no { ohne Kopfzeile} other {}}, Hinweise in {category}, Begriffe in {phrase}",
  "layout.oneColumn":
    "{format}{header, select, yes { mit Kopfzeile} no { ohne Kopfzeile} other {}}, Begriffe in {phrase}",
  "layout.column": "Spalte {number}",
  "layout.json": "JSON-Listen mit Begriffen",
  "layout.sheets": "xlsx, Blätter {names}",
  "layout.wedgeLines": "ein Radfeld pro Zeile",
  "layout.wedgeList": "eine Liste von Radfeldern",
  "layout.wedgeCounts": "Radfelder, jeweils mit ihrer Anzahl",
  "layout.wedgeRecords": "Radfelder mit benannten Angaben",
  "layout.counted": "{layout}, mit Anzahl",
  "layout.headed": "{layout}, ohne die Kopfzeile",
  "layout.swapped": "{layout}, dann vertauscht",
  "layout.rest": "{layout}, weitere Trennzeichen bleiben im Text",
  "layout.lineBreak": "{layout}, „{mark}“ als Leerzeichen gelesen",
  "layout.encoding": "{layout}, als {encoding} gelesen",
  "layout.skipping": "{layout}, fehlerhafte Zeilen weggelassen: {count, number}",
  "read.leftOut": "Nicht gelesen: {names}.",
  "read.repeats":
    "{count, plural, one {# doppelter Begriff} other {# doppelte Begriffe}} weggelassen: {names}.",
  "read.packHint": "Ohne Kategorie dient der Name des Pakets als Hinweis: „{text}“.",
  "read.plainHint": "Rätsel",
  "read.guessedEncoding":
    "Als Kodierung wurde {encoding} vermutet. Sehen Buchstaben falsch aus, gib eine andere an, etwa mit {option}.",
  "read.tooLarge":
    "Die Datei hat {size, number} MB, das Limit liegt bei {limit, number} MB. Teile sie in kleinere Dateien auf.",
  "read.unknownLanguage": "„{text}“ ist keine bekannte Sprache. Zur Wahl stehen: {known}.",
  "read.empty":
    "Die Datei ist leer: Sie enthält weder Rätsel noch Radfelder. Füge mindestens eines hinzu.",
  "read.binary":
    "Die Datei enthält Binärdaten oder Text in einer anderen Kodierung. Speichere sie als UTF-8-Text oder .xlsx.",
  "read.format":
    "{format}-Dateien lassen sich nicht laden. Speichere die Liste als reinen Text, CSV, JSON oder .xlsx.",
  "read.image":
    "Diese Datei ist ein {format}-Bild und lässt sich nicht laden. Tippe den Text in eine Textdatei ab.",
  "read.archive":
    "Diese Datei ist ein ZIP-Archiv oder etwas Ähnliches. Entpacke es und lade die Datei darin.",
  "read.oldOffice":
    "Das ist eine alte Excel- (.xls) oder Word-Datei (.doc) oder eine mit Passwort. Speichere sie ohne Passwort als .xlsx oder CSV.",
  "read.damaged":
    "Diese Arbeitsmappe (oder dieses ZIP-Archiv) ist beschädigt oder unvollständig. Öffne die Datei und speichere sie neu als .xlsx oder CSV.",
  "read.code":
    "Das sieht nach Quellcode aus. Kopiere nur die Liste in eine Textdatei. Ist jede Zeile ein Begriff, verwende {option}.",
  "read.wheel":
    "Diese Datei sieht nach einem Rad aus, nicht nach Rätseln. Gib sie stattdessen mit {option} an.",
  "read.unknownEncoding":
    "„{text}“ ist keine bekannte Kodierung. Verwende einen Namen wie utf-8, utf-16le oder windows-1250.",
  "read.manyPuzzles":
    "Die Datei hat mehr als {limit, number} Rätsel, das Limit für ein Paket. Teile sie auf.",
  "read.manyRows": "Die Datei überschreitet das Limit von {limit, number} Zeilen. Teile sie auf.",
  "read.longLine":
    "Diese Zeile ist zu lang: Das Limit liegt bei {limit, number} Zeichen. Schreib jeden Eintrag in eine eigene Zeile.",
  "read.unpacked":
    "Die Arbeitsmappe ist zu groß: Entpackt überschreitet sie das Limit von {limit, number} MB. Speichere das Blatt als CSV.",
  "read.manyCells":
    "Die Arbeitsmappe umfasst mehr als {limit, number} Zellen. Lösche verirrte Zellen weitab der Tabelle oder speichere das Blatt als CSV.",
  "read.jsonSize":
    "Das JSON ist zu tief verschachtelt oder zu groß: Erlaubt sind {depth, number} Ebenen und {values, number} Werte. Verwende eine flache, kürzere Liste.",
  "read.jsonSyntax":
    "Bei „{text}“ ist das kein gültiges JSON. Prüfe Kommas, Klammern, Backslashes und gerade doppelte Anführungszeichen.",
  "read.jsonEnds":
    "Das ist kein gültiges JSON: Es endet, bevor alle Klammern geschlossen sind. Prüfe, ob die Datei vollständig ist.",
  "read.jsonShape":
    'Dieses JSON lässt nicht erkennen, welche Texte die Begriffe und welche die Hinweise sind. Verwende eine Liste von Objekten mit je einem Text für "category" und "phrase".',
  "read.wrongCount":
    "Als Anzahl ist {stated, number} angegeben, aber danach {count, plural, one {folgt # Rätselzeile} other {folgen # Rätselzeilen}}. Korrigiere oder lösche die Anzahl.",
  "read.badColumns":
    "„{text}“ beschreibt keine Spalten. Nenne phrase einmal, category höchstens einmal und - für jede Spalte, die entfällt, etwa {option}.",
  "read.emptyColumn":
    "Spalte {number} wurde für die Begriffe angegeben, ist aber leer. Prüfe die Spalten und das Trennzeichen.",
  "read.absentSeparator":
    "{option} nennt ein Trennzeichen, das in keiner Zeile vorkommt. Korrigiere es oder lass es weg.",
  "read.noPhrase": "Der Begriff fehlt. Ergänze ihn.",
  "read.noCategory": "Bei „{text}“ fehlt die Kategorie. Ergänze sie.",
  "read.noColon":
    "„{text}“ hat keinen Doppelpunkt, also fehlt die Kategorie oder der Begriff. Schreib Kategorie:Begriff.",
  "read.longPhrase":
    "Der Begriff „{text}“ ist zu lang: {length, number} Zeichen, erlaubt sind {limit, number}. Kürze ihn.",
  "read.longCategory":
    "Die Kategorie „{text}“ ist zu lang: {length, number} Zeichen, erlaubt sind {limit, number}. Kürze sie.",
  "read.garbled":
    "„{text}“ ist durch eine falsche Kodierung entstellt. Tippe es neu ein oder speichere die Datei als UTF-8.",
  "read.formulaError": "{text} ist ein Formelfehler aus einer Tabelle. Tippe den Eintrag neu ein.",
  "read.noLetter":
    "Der Begriff „{text}“ hat keinen Buchstaben, den man nennen könnte. Schreib ihn in Worten aus.",
  "read.otherAlphabet":
    "„{text}“ besteht aus Buchstaben, die man auf {language} nicht nennen kann. Schreib es um oder wähle eine andere Sprache.",
  "read.script":
    "„{text}“ steht in {script, select, Han {chinesischer Schrift} Kana {japanischer Schrift} Hangul {koreanischer Schrift} Arabic {arabischer Schrift} Hebrew {hebräischer Schrift} Thai {thailändischer Schrift} Devanagari {Devanagari-Schrift} other {einer Schrift}}, für die das Spiel kein Alphabet hat. Verwende lateinische, griechische oder kyrillische Buchstaben.",
  "read.typedCount":
    "Schreib 1 bis {limit, number} Rätsel, eines pro Zeile. Ein Hinweis kommt mit Doppelpunkt davor, etwa Tier: Eisbär.",
  "read.typedRepeat": "„{text}“ wiederholt einen früheren Begriff. Entferne ihn.",
  "read.openQuote":
    "Ein Anführungszeichen öffnet ein Feld und wird nicht geschlossen. Schließe oder entferne es.",
  "read.extraField":
    "Diese Zeile hat {fields, plural, one {# Feld} other {# Felder}} statt {width, number}. Entferne das überzählige Trennzeichen oder setze den Text, der es enthält, in doppelte Anführungszeichen.",
  "read.spill":
    "„{text}“ kann das Ende des Begriffs oder ein eigenes Feld sein. Setze den Begriff in doppelte Anführungszeichen.",
  "read.loneCategory":
    "„{text}“ hat anders als die meisten Zeilen eine Kategorie (vor einem Doppelpunkt, Tabulator oder |). Gib jeder Zeile eine oder verwende {option}, falls alles zum Begriff gehört.",
  "read.oddEntry": "Dieser Eintrag ist von anderer Art als die übrigen. Gleiche ihn an.",
  "read.keyTwice": "Dieser Eintrag hat einen Schlüssel doppelt. Entferne einen.",
  "wheel.puzzles":
    "Diese Datei sieht nach Rätseln aus, nicht nach einem Rad. Gib sie als Rätseldatei an, ohne {option}.",
  "wheel.jsonShape":
    'Dieses JSON ist keine zusammenhängende Liste von Radfeldern. Verwende eine einzige Liste aus Beträgen und Namen oder aus Objekten mit dem Schlüssel "value".',
  "wheel.many": "Das Rad überschreitet das Limit von {limit, number} Radfeldern. Entferne einige.",
  "wheel.manyAmounts":
    "Das Rad hat {count, number} verschiedene Beträge, erlaubt sind {limit, number}. Verwende weniger.",
  "wheel.countOrWedge":
    "{value} ist mehrdeutig: Es kann eine Anzahl sein, auf die {count, plural, one {# Eintrag folgt} other {# Einträge folgen}}, oder ein Radfeld mit {value} $. Lösche die Anzahl oder schreib ${value} für das Radfeld.",
  "wheel.missing": "Das Radfeld fehlt. Ergänze den Betrag oder entferne es.",
  "wheel.unknown":
    "„{text}“ ist kein bekanntes Radfeld. Verwende einen Betrag wie 500 oder eines von diesen: {known}.",
  "wheel.badAnswer": "„{text}“ sagt nicht, was ein Radfeld ist. Schreib es wie in {option}.",
  "wheel.badAmount":
    "„{text}“ ist kein positiver ganzer Betrag bis {limit, number} $. Korrigiere ihn.",
  "wheel.badCount": "Die Anzahl „{text}“ ist keine ganze Zahl. Korrigiere sie.",
  "wheel.notOne": "„{text}“ nennt zwei Beträge für ein Radfeld. Lass nur einen stehen.",
  "layout.split": "Text, getrennt bei „{mark}“",
  "read.tooHeavy":
    "Die Datei hat zu viele Zellen. Lösche die Spalten, die du nicht brauchst, oder teile sie in kleinere Dateien auf.",
};
