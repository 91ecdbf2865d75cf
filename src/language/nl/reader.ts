import type { reader as english } from "../en/reader.ts";
import type { Translation } from "../message.ts";

export const reader: Translation<typeof english> = {
  "report.puzzles": "{name}: {count, plural, one {# puzzel} other {# puzzels}}",
  "report.wheel": "{name}: {count, plural, one {# vak} other {# vakken}}",
  "report.layout": "Indeling: {layout}",
  "report.language": "Taal: {language}",
  "report.note": "Let op: {note}",
  "report.categories": "{count, plural, one {# categorie} other {# categorieën}}: {names}",
  "report.sample": "Een paar van de puzzels (hint / zin):",
  "report.wedges": "Vakken: {wedges}",
  "report.skipped": "{count, plural, one {# foute rij} other {# foute rijen}} overgeslagen:",
  "report.refused": "{name} is niet geladen:",
  "report.badRows":
    "{name} is niet geladen. Het bevat {count, plural, one {# foute rij} other {# foute rijen}}:",
  "report.firstTen": "(de eerste 10 volgen)",
  "report.line": "regel {line}: {problem}",
  "report.sheet": "Blad “{sheet}”: {problem}",
  "report.skippable": "Verbeter het bestand, of gebruik {option} om de rest te laden.",
  "report.unsure": "Deze lezing is een gok, dus kijk of ze klopt.",
  "report.others": "Andere manieren om het te lezen:",
  "report.nameWedge": "Geef met een optie als {option} aan wat een onbekend vak is.",
  "layout.base": "regels met categorie:zin",
  "layout.reversed": "regels met zin:categorie",
  "layout.list": "één zin per regel",
  "layout.headings": "categorieën als kopjes met zinnen eronder",
  "layout.sets": "{size} regels per puzzel, hint op regel {category}, zin op regel {phrase}",
  "layout.fields": "{format}, elk veld een zin",
  "layout.byCategory": "{format}, een kolom per categorie",
  "layout.byRow": "{format}, een rij per categorie",
  "layout.columns":
    "{format}{header, select, yes { met kopregel} no { zonder kopregel} other {}}, hints in {category}, zinnen in {phrase}",
  "layout.oneColumn":
    "{format}{header, select, yes { met kopregel} no { zonder kopregel} other {}}, zinnen in {phrase}",
  "layout.column": "kolom {number}",
  "layout.json": "JSON-lijsten met zinnen",
  "layout.sheets": "xlsx, bladen {names}",
  "layout.wedgeLines": "één vak per regel",
  "layout.wedgeList": "een lijst met vakken",
  "layout.wedgeCounts": "vakken, elk met het aantal erbij",
  "layout.wedgeRecords": "vakken met benoemde velden",
  "layout.counted": "{layout}, met een aantal",
  "layout.headed": "{layout}, zonder de kopregel",
  "layout.swapped": "{layout}, daarna verwisseld",
  "layout.rest": "{layout}, extra scheidingstekens blijven in de tekst",
  "layout.lineBreak": "{layout}, ‘{mark}’ gelezen als spatie",
  "layout.encoding": "{layout}, gelezen als {encoding}",
  "layout.skipping": "{layout}, foute rijen weggelaten: {count, number}",
  "read.leftOut": "Niet gelezen: {names}.",
  "read.repeats":
    "{count, plural, one {# dubbele zin} other {# dubbele zinnen}} weggelaten: {names}.",
  "read.packHint": "Zonder categorie is de naam van het pakket de hint: “{text}”.",
  "read.plainHint": "Puzzel",
  "read.guessedEncoding":
    "De codering is vermoedelijk {encoding}. Zien letters er vreemd uit, geef dan een andere op, zoals in {option}.",
  "read.tooLarge":
    "Het bestand is {size, number} MB en de limiet is {limit, number} MB. Splits het in kleinere bestanden.",
  "read.unknownLanguage": "“{text}” is geen bekende taal. Kies uit: {known}.",
  "read.empty": "Het bestand is leeg: het bevat geen puzzels of vakken. Voeg er minstens één toe.",
  "read.binary":
    "Het bestand bevat binaire gegevens, of tekst in een andere codering. Sla het op als UTF-8-tekst of .xlsx.",
  "read.format":
    "{format}-bestanden kunnen niet worden geladen. Sla de lijst op als platte tekst, CSV, JSON of .xlsx.",
  "read.image":
    "Dit bestand is een {format}-afbeelding en kan niet worden geladen. Typ de tekst over in een tekstbestand.",
  "read.archive":
    "Dit bestand is een zip-archief of iets dergelijks. Pak het uit en laad het bestand dat erin zit.",
  "read.oldOffice":
    "Dit is een oud bestand van Excel (.xls) of Word (.doc), of een met een wachtwoord. Sla het zonder wachtwoord op als .xlsx of CSV.",
  "read.damaged":
    "Deze werkmap (of dit zip-archief) is beschadigd of onvolledig. Open het bestand en sla het opnieuw op als .xlsx of CSV.",
  "read.code":
    "Dit lijkt de broncode van een programma. Kopieer alleen de lijst naar een tekstbestand. Is elke regel een zin, gebruik dan {option}.",
  "read.wheel": "Dit bestand lijkt een rad te bevatten, geen puzzels. Geef het op met {option}.",
  "read.unknownEncoding":
    "“{text}” is geen bekende codering. Gebruik een naam als utf-8, utf-16le of windows-1250.",
  "read.manyPuzzles":
    "Het bestand heeft meer dan {limit, number} puzzels, de limiet van een pakket. Splits het op.",
  "read.manyRows": "Het bestand heeft meer rijen dan de limiet van {limit, number}. Splits het op.",
  "read.longLine":
    "Deze regel is te lang: de limiet is {limit, number} tekens. Zet op elke regel één item.",
  "read.unpacked":
    "De werkmap is te groot: uitgepakt is die groter dan de limiet van {limit, number} MB. Sla het blad op als CSV.",
  "read.manyCells":
    "De werkmap beslaat meer dan {limit, number} cellen. Verwijder losse cellen ver van de tabel, of sla het blad op als CSV.",
  "read.jsonSize":
    "De JSON is te diep of te groot: de limiet is {depth, number} niveaus en {values, number} waarden. Gebruik een platte, kortere lijst.",
  "read.jsonSyntax":
    "Dit is geen geldige JSON bij “{text}”. Controleer de komma’s, haakjes, backslashes en rechte dubbele aanhalingstekens.",
  "read.jsonEnds":
    "Dit is geen geldige JSON: de tekst stopt voordat alle haakjes zijn gesloten. Controleer of het bestand compleet is.",
  "read.jsonShape":
    'Uit deze JSON blijkt niet welke teksten de zinnen zijn en welke de hints. Gebruik een lijst van objecten met elk één tekst voor "category" en "phrase".',
  "read.wrongCount":
    "Als aantal staat er {stated, number}, maar daarna {count, plural, one {volgt # puzzelregel} other {volgen # puzzelregels}}. Verbeter het aantal of verwijder het.",
  "read.badColumns":
    "“{text}” beschrijft geen kolommen. Noem phrase één keer, category hoogstens één keer en - voor elke kolom die je overslaat, zoals in {option}.",
  "read.emptyColumn":
    "Kolom {number} is opgegeven voor de zinnen, maar is leeg. Controleer de kolommen en het scheidingsteken.",
  "read.absentSeparator":
    "{option} noemt een scheidingsteken dat in geen enkele regel staat. Verbeter het of laat het weg.",
  "read.noPhrase": "De zin ontbreekt. Voeg er een toe.",
  "read.noCategory": "De categorie ontbreekt bij “{text}”. Voeg er een toe.",
  "read.noColon":
    "“{text}” heeft geen dubbele punt, dus de categorie of de zin ontbreekt. Schrijf categorie:zin.",
  "read.longPhrase":
    "De zin “{text}” is te lang: {length, number} tekens, en de limiet is {limit, number}. Kort hem in.",
  "read.longCategory":
    "De categorie “{text}” is te lang: {length, number} tekens, en de limiet is {limit, number}. Kort die in.",
  "read.garbled":
    "“{text}” is verminkt door een verkeerde codering. Typ het opnieuw of sla het bestand op als UTF-8.",
  "read.formulaError": "{text} is een formulefout uit een spreadsheet. Typ de tekst opnieuw.",
  "read.noLetter": "De zin “{text}” heeft geen letter om te noemen. Schrijf hem uit in woorden.",
  "read.otherAlphabet":
    "“{text}” bestaat uit letters die je in het {language} niet kunt noemen. Herschrijf het of kies een andere taal.",
  "read.script":
    "“{text}” staat in {script, select, Han {Chinees} Kana {Japans} Hangul {Koreaans} Arabic {Arabisch} Hebrew {Hebreeuws} Thai {Thais} Devanagari {Devanagari} other {een ander}} schrift, waarvoor het spel geen alfabet heeft. Gebruik Latijnse, Griekse of cyrillische letters.",
  "read.typedCount":
    "Schrijf 1 tot {limit, number} puzzels, één per regel. Een hint zet je ervoor met een dubbele punt, zoals Dier: IJsbeer.",
  "read.typedRepeat": "“{text}” herhaalt een eerdere zin. Verwijder hem.",
  "read.openQuote":
    "Een aanhalingsteken opent een veld en wordt niet gesloten. Sluit of verwijder het.",
  "read.extraField":
    "Deze rij heeft {fields, plural, one {# veld} other {# velden}} in plaats van {width, number}. Verwijder het extra scheidingsteken, of zet de tekst waarin het staat tussen dubbele aanhalingstekens.",
  "read.spill":
    "“{text}” kan het einde van de zin zijn, of een eigen veld. Zet de zin tussen dubbele aanhalingstekens.",
  "read.loneCategory":
    "“{text}” heeft een categorie (voor een dubbele punt, tab of |), anders dan de meeste regels. Geef elke regel er een, of gebruik {option} als het geheel een zin is.",
  "read.oddEntry": "Dit item is van een andere soort dan de rest. Maak het gelijk aan de andere.",
  "read.keyTwice": "Dit item heeft twee keer dezelfde sleutel. Verwijder er een.",
  "wheel.puzzles":
    "Dit bestand lijkt puzzels te bevatten, geen rad. Geef het op als puzzelbestand, zonder {option}.",
  "wheel.jsonShape":
    'Deze JSON is niet één hele lijst met vakken. Gebruik één lijst met bedragen en namen, of met objecten met de sleutel "value".',
  "wheel.many":
    "Het rad heeft meer vakken dan de limiet van {limit, number}. Verwijder er een paar.",
  "wheel.manyAmounts":
    "Het rad heeft {count, number} verschillende bedragen en de limiet is {limit, number}. Gebruik er minder.",
  "wheel.countOrWedge":
    "{value} is dubbelzinnig: het kan een aantal zijn, met {count, plural, one {# item} other {# items}} erna, of een vak van $ {value}. Verwijder het aantal, of schrijf ${value} voor het vak.",
  "wheel.missing": "Het vak ontbreekt. Voeg het bedrag toe of verwijder het.",
  "wheel.unknown":
    "“{text}” is geen bekend vak. Gebruik een bedrag zoals 500, of kies uit: {known}.",
  "wheel.badAnswer": "‘{text}’ zegt niet wat een vak is. Schrijf het zoals in {option}.",
  "wheel.badAmount":
    "“{text}” is geen positief, heel bedrag van hoogstens $ {limit, number}. Verbeter het.",
  "wheel.badCount": "Het aantal “{text}” is geen geheel getal. Verbeter het.",
  "wheel.notOne": "‘{text}’ geeft twee bedragen voor één vak. Laat er maar één staan.",
  "layout.split": "tekst gesplitst bij ‘{mark}’",
  "read.tooHeavy":
    "Het bestand heeft te veel cellen. Verwijder de kolommen die je niet nodig hebt, of splits het in kleinere bestanden.",
};
