import type { reader as english } from "../en/reader.ts";
import type { Translation } from "../message.ts";

export const reader: Translation<typeof english> = {
  "report.puzzles": "{name}: {count, plural, one {# gåta} other {# gåtor}}",
  "report.wheel": "{name}: {count, plural, one {# sektor} other {# sektorer}}",
  "report.layout": "Upplägg: {layout}",
  "report.language": "Språk: {language}",
  "report.note": "Obs: {note}",
  "report.categories": "{count, plural, one {# kategori} other {# kategorier}}: {names}",
  "report.sample": "Några av gåtorna (ledtråd / fras):",
  "report.wedges": "Sektorer: {wedges}",
  "report.skipped": "Hoppade över {count, plural, one {# felaktig rad} other {# felaktiga rader}}:",
  "report.refused": "{name} lästes inte in:",
  "report.badRows":
    "{name} lästes inte in. Filen har {count, plural, one {# felaktig rad} other {# felaktiga rader}}:",
  "report.firstTen": "(de första 10 följer)",
  "report.line": "rad {line}: {problem}",
  "report.sheet": "Blad ”{sheet}”: {problem}",
  "report.skippable": "Rätta filen, eller använd {option} för att läsa in resten.",
  "report.unsure": "Den här tolkningen är en gissning, så kontrollera att den stämmer.",
  "report.others": "Andra sätt att läsa filen:",
  "report.nameWedge": "Ange vad ett okänt fält är med ett alternativ som {option}.",
  "layout.base": "rader med kategori:fras",
  "layout.reversed": "rader med fras:kategori",
  "layout.list": "en fras per rad",
  "layout.headings": "kategorier som rubriker med fraser under",
  "layout.sets": "{size} rader per gåta, ledtråd på rad {category}, fras på rad {phrase}",
  "layout.fields": "{format}, varje fält en fras",
  "layout.byCategory": "{format}, en kolumn per kategori",
  "layout.byRow": "{format}, en rad per kategori",
  "layout.columns":
    "{format}{header, select, yes { med rubrikrad} no { utan rubrikrad} other {}}, ledtrådar i {category}, fraser i {phrase}",
  "layout.oneColumn":
    "{format}{header, select, yes { med rubrikrad} no { utan rubrikrad} other {}}, fraser i {phrase}",
  "layout.column": "kolumn {number}",
  "layout.json": "JSON-listor med fraser",
  "layout.sheets": "xlsx, blad {names}",
  "layout.wedgeLines": "en sektor per rad",
  "layout.wedgeList": "en lista med sektorer",
  "layout.wedgeCounts": "fält, vart och ett med sitt antal",
  "layout.wedgeRecords": "sektorer med namngivna fält",
  "layout.counted": "{layout}, med ett antal",
  "layout.headed": "{layout}, utan rubrikraden",
  "layout.swapped": "{layout}, sedan omkastade",
  "layout.rest": "{layout}, extra avgränsare behålls i texten",
  "layout.lineBreak": "{layout}, ”{mark}” läses som mellanslag",
  "layout.encoding": "{layout}, läst som {encoding}",
  "layout.skipping": "{layout}, utelämnade felaktiga rader: {count, number}",
  "read.leftOut": "Följande lästes inte: {names}.",
  "read.repeats":
    "Utelämnade {count, plural, one {# upprepad fras} other {# upprepade fraser}}: {names}.",
  "read.packHint": "Utan kategori blir paketets namn ledtråden: ”{text}”.",
  "read.plainHint": "Gåta",
  "read.guessedEncoding":
    "Kodningen antogs vara {encoding}. Om bokstäver ser fel ut kan du ange en annan, som i {option}.",
  "read.tooLarge":
    "Filen är {size, number} MB och gränsen är {limit, number} MB. Dela upp den i mindre filer.",
  "read.unknownLanguage": "”{text}” är inget känt språk. Använd något av dessa: {known}.",
  "read.empty": "Filen är tom: den har inga gåtor eller sektorer. Lägg till minst en.",
  "read.binary":
    "Filen innehåller binärdata, eller text i en annan kodning. Spara den som UTF-8-text eller .xlsx.",
  "read.format":
    "{format}-filer kan inte läsas in. Spara listan som ren text, CSV, JSON eller .xlsx.",
  "read.image": "Filen är en {format}-bild och kan inte läsas in. Skriv av texten i en textfil.",
  "read.archive":
    "Filen är ett zip-arkiv eller liknande. Packa upp det och läs in filen som ligger i det.",
  "read.oldOffice":
    "Det här är en gammal fil från Excel (.xls) eller Word (.doc), eller en med lösenord. Spara den som .xlsx eller CSV, utan lösenord.",
  "read.damaged":
    "Arbetsboken (eller zip-arkivet) är skadad eller ofullständig. Öppna den och spara om den som .xlsx eller CSV.",
  "read.code":
    "Det här ser ut som källkod till ett program. Kopiera bara listan till en textfil. Använd {option} om varje rad är en fras.",
  "read.wheel": "Filen ser ut som ett hjul, inte som gåtor. Ange den med {option} i stället.",
  "read.unknownEncoding":
    "”{text}” är ingen känd kodning. Använd ett namn som utf-8, utf-16le eller windows-1250.",
  "read.manyPuzzles":
    "Filen har fler än {limit, number} gåtor, vilket är gränsen för ett paket. Dela upp den.",
  "read.manyRows": "Filen har fler rader än gränsen på {limit, number}. Dela upp den.",
  "read.longLine": "Raden är för lång: gränsen är {limit, number} tecken. Skriv en post per rad.",
  "read.unpacked":
    "Arbetsboken är för stor: uppackad överskrider den gränsen på {limit, number} MB. Spara bladet som CSV.",
  "read.manyCells":
    "Arbetsboken sträcker sig över fler än {limit, number} celler. Radera enstaka celler långt från tabellen, eller spara bladet som CSV.",
  "read.jsonSize":
    "JSON-filen är för djup eller för stor: gränsen är {depth, number} nivåer och {values, number} värden. Använd en platt, kortare lista.",
  "read.jsonSyntax":
    "Det här är inte giltig JSON vid ”{text}”. Kontrollera kommatecken, parenteser, omvända snedstreck och raka dubbla citattecken.",
  "read.jsonEnds":
    "Det här är inte giltig JSON: texten tar slut innan parenteserna har stängts. Kontrollera att filen är hel.",
  "read.jsonShape":
    'JSON-filen visar inte vilka texter som är fraser och vilka som är ledtrådar. Använd en lista med objekt som har en text var för "category" och "phrase".',
  "read.wrongCount":
    "Antalet anges som {stated, number}, men därefter har filen {count, plural, one {# gåtrad} other {# gåtrader}}. Rätta antalet eller radera det.",
  "read.badColumns":
    "”{text}” beskriver inga kolumner. Ange phrase en gång, category högst en gång och - för varje kolumn som ska hoppas över, som i {option}.",
  "read.emptyColumn":
    "Kolumn {number} angavs för fraserna, men den är tom. Kontrollera kolumnerna och avgränsaren.",
  "read.absentSeparator":
    "{option} anger en avgränsare som inte finns på någon rad. Rätta eller utelämna den.",
  "read.noPhrase": "Frasen saknas. Lägg till en.",
  "read.noCategory": "Kategorin saknas för ”{text}”. Lägg till en.",
  "read.noColon":
    "”{text}” har inget kolon, så kategorin eller frasen saknas. Skriv kategori:fras.",
  "read.longPhrase":
    "Frasen ”{text}” är för lång: {length, number} tecken, och gränsen är {limit, number}. Korta den.",
  "read.longCategory":
    "Kategorin ”{text}” är för lång: {length, number} tecken, och gränsen är {limit, number}. Korta den.",
  "read.garbled":
    "”{text}” har förvanskats av fel kodning. Skriv in det på nytt eller spara filen som UTF-8.",
  "read.formulaError": "{text} är ett formelfel från ett kalkylblad. Skriv in texten på nytt.",
  "read.noLetter": "Frasen ”{text}” har ingen bokstav att gissa. Skriv ut den med ord.",
  "read.otherAlphabet":
    "”{text}” består av bokstäver som inte går att gissa på {language}. Skriv om det eller välj ett annat språk.",
  "read.script":
    "”{text}” är skrivet med {script, select, Han {kinesisk skrift} Kana {japansk skrift} Hangul {koreansk skrift} Arabic {arabisk skrift} Hebrew {hebreisk skrift} Thai {thailändsk skrift} Devanagari {devanagari} other {en annan skrift}}, som spelet saknar alfabet för. Använd latinska, grekiska eller kyrilliska bokstäver.",
  "read.typedCount":
    "Skriv 1 till {limit, number} gåtor, en per rad. Vill du ge en ledtråd sätter du den först med kolon, som i Djur: Isbjörn.",
  "read.typedRepeat": "”{text}” upprepar en tidigare fras. Ta bort den.",
  "read.openQuote": "Ett citattecken öppnar ett fält och stängs inte. Stäng det eller ta bort det.",
  "read.extraField":
    "Raden har {fields, number} fält i stället för {width, number}. Ta bort den extra avgränsaren, eller sätt texten som innehåller den inom dubbla citattecken.",
  "read.spill":
    "”{text}” kan vara slutet på frasen eller ett eget fält. Sätt frasen inom dubbla citattecken.",
  "read.loneCategory":
    "”{text}” har en kategori (före kolon, tabb eller |), till skillnad från de flesta rader. Ge varje rad en, eller använd {option} om alltihop är en fras.",
  "read.oddEntry": "Posten är inte av samma slag som de andra. Gör den likadan.",
  "read.keyTwice": "Posten har samma nyckel två gånger. Ta bort den ena.",
  "wheel.puzzles": "Filen ser ut som gåtor, inte som ett hjul. Ange den som gåtfil, utan {option}.",
  "wheel.jsonShape":
    'JSON-filen är inte en enda hel lista med sektorer. Använd en lista med belopp och namn, eller med objekt som har nyckeln "value".',
  "wheel.many": "Hjulet har fler sektorer än gränsen på {limit, number}. Ta bort några.",
  "wheel.manyAmounts":
    "Hjulet har {count, number} olika belopp och gränsen är {limit, number}. Använd färre.",
  "wheel.countOrWedge":
    "{value} är tvetydigt: det kan vara ett antal, följt av {count, plural, one {# post} other {# poster}}, eller en sektor på {value} $. Radera antalet, eller skriv ${value} för sektorn.",
  "wheel.missing": "Sektorn saknas. Lägg till beloppet eller ta bort den.",
  "wheel.unknown":
    "”{text}” är ingen känd sektor. Använd ett belopp som 500, eller något av dessa: {known}.",
  "wheel.badAnswer": "”{text}” anger inte vad ett fält är. Skriv som i {option}.",
  "wheel.badAmount":
    "”{text}” är inte ett positivt helt belopp på högst {limit, number} $. Rätta det.",
  "wheel.badCount": "Antalet ”{text}” är inget heltal. Rätta det.",
  "wheel.notOne": "”{text}” anger två belopp för en sektor. Behåll bara det ena.",
  "layout.split": "text delad vid ”{mark}”",
  "read.tooHeavy":
    "Filen har för många celler. Ta bort kolumner som du inte behöver, eller dela upp den i mindre filer.",
};
