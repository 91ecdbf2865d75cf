import type { admin as english } from "../en/admin.ts";
import type { Translation } from "../message.ts";

export const admin: Translation<typeof english> = {
  "about.admin": "Beheer de puzzels, raderen en instellingen van deze server",
  "about.admin.load":
    "Laad een puzzelbestand, een radbestand of beide als standaard voor de server",
  "about.admin.load.puzzles": "Puzzels als tekst, CSV, JSON of xlsx",
  "about.admin.load.wheel": "Vakken: bedragen, BANKRUPT, LOSE_TURN en die van Kermis",
  "about.admin.load.name": "Hoe het moet heten (standaard: de bestandsnaam)",
  "about.admin.load.replace": "Overschrijf een pakket of rad met dezelfde naam",
  "about.admin.load.skip_bad": "Sla foute rijen over in plaats van het bestand te weigeren",
  "about.admin.load.swap": "Verwissel de categorie en de zin",
  "about.admin.load.encoding": "De tekencodering van het bestand, zoals windows-1250",
  "about.admin.load.separator": "Wat er tussen de velden staat: een willekeurige tekst, of tab",
  "about.admin.load.columns": "De velden op volgorde, zoals category,phrase of -,phrase,category",
  "about.admin.load.header": "Of regel 1 een kopregel is",
  "about.admin.load.language": "De taal van de puzzels, die hun alfabet bepaalt",
  "about.admin.load.hidden":
    "Houd de bestanden voor leden met Server beheren, en niet als standaard",
  "about.admin.add": "Voeg één puzzel toe aan een pakket",
  "about.admin.add.category": "De hint",
  "about.admin.add.phrase": "De oplossing",
  "about.admin.add.puzzles": "Het pakket waar hij in komt (standaard: custom)",
  "about.admin.drop": "Haal één puzzel uit een pakket",
  "about.admin.drop.puzzles": "Het puzzelpakket (standaard: dat van de server)",
  "about.admin.reset": "Wis de stand van deze server of van één lid",
  "about.admin.reset.member": "Van wie (standaard: van iedereen)",
  "about.admin.list": "Toon de pakketten en raderen van deze server",
  "about.admin.use": "Kies het pakket of rad voor nieuwe spellen",
  "about.admin.use.puzzles": "Het pakket dat je wilt gebruiken",
  "about.admin.use.wheel": "Het rad dat je wilt gebruiken",
  "about.admin.export": "Ontvang een pakket of rad als bestand",
  "about.admin.export.puzzles": "Het pakket dat je wilt exporteren",
  "about.admin.export.wheel": "Het rad dat je wilt exporteren",
  "about.admin.remove": "Verwijder een pakket of rad van deze server",
  "about.admin.remove.puzzles": "Het pakket dat je wilt verwijderen",
  "about.admin.remove.wheel": "Het rad dat je wilt verwijderen",
  "about.admin.settings": "Bekijk of wijzig de instellingen van deze server",
  "about.admin.settings.turn_seconds": "Tijd per zet: 10 tot 86400, of 0 voor geen klok",
  "about.admin.settings.timezone": "Tijdzone voor de dagpuzzel",
  "about.admin.settings.style": "Toon het bord als tekst of als afbeelding",
  "about.admin.settings.theme": "De kleuren van de afbeelding",
  "about.admin.settings.animate": "Toon elke draai als korte animatie naast het bord",
  "about.admin.settings.language": "De taal van openbare berichten en van de meegeleverde puzzels",
  "style.text": "tekst",
  "style.picture": "afbeelding",
  "theme.night": "nacht",
  "theme.day": "dag",
  "admin.attachFile": "Voeg een bestand bij als `puzzles`, `wheel` of allebei.",
  "admin.nameToUse":
    "Geef bij `puzzles` of `wheel` op wat je wilt gebruiken. `/wof-admin list` toont ze allemaal.",
  "admin.nameToRemove":
    "Geef bij `puzzles` of `wheel` op wat je wilt verwijderen. `/wof-admin list` toont ze allemaal.",
  "admin.managersOnly":
    "Daarvoor heb je de machtiging **Server beheren** nodig. Er is niets gewijzigd.",
  "library.loaded": "Geladen!",
  "library.loadedHidden.puzzles":
    "Het pakket **{name}** is verborgen: alleen leden met de machtiging **Server beheren** kunnen het zien of er een spel mee starten.",
  "library.loadedHidden.wheel":
    "Het rad **{name}** is verborgen: alleen leden met de machtiging **Server beheren** kunnen het zien of er een spel mee starten.",
  "library.done": "Klaar.",
  "library.removed": "Verwijderd. Lopende spellen gaan door.",
  "library.defaultPack": "Nieuwe spellen gebruiken het pakket **{name}**.",
  "library.defaultWheel":
    "Klassiek gebruikt het rad **{name}**. Wil je het in een andere modus, geef het dan op bij `/wof start`.",
  "library.ownWheels": "Elke modus gebruikt zijn eigen rad.",
  "library.added":
    "**{phrase}** is toegevoegd, met de hint **{category}**. Het pakket **{name}** heeft {count, plural, one {# puzzel} other {# puzzels}}.",
  "library.howToPlay": "Geef het op als `puzzles` bij `/wof start` om het te spelen.",
  "library.dropped":
    "**{phrase}** is eruit gehaald. Het pakket **{name}** heeft nog {count, plural, one {# puzzel} other {# puzzels}}. Lopende spellen gaan door.",
  "library.blocked":
    "Hij is op deze server geblokkeerd vanaf de volgende dagpuzzel. Met `/wof-admin add` zet je hem terug in dat pakket.",
  "library.packs": "PUZZELPAKKETTEN",
  "library.wheels": "RADEREN",
  "library.puzzleCount": "{count, plural, one {# puzzel} other {# puzzels}}",
  "library.wedgeCount": "{count, plural, one {# vak} other {# vakken}}",
  "library.blockedCount": "{count, number} geblokkeerd",
  "library.tagBundled": "meegeleverd",
  "library.tagHidden": "verborgen",
  "library.tagDefault": "standaard",
  "library.usage":
    "Deze server heeft {count, number} van de {most, number} eigen pakketten en raderen, en gebruikt {used} van de {megabytes, number} MB.",
  "library.unknown":
    "Deze server heeft geen {kind, select, wheel {rad} other {pakket}} met de naam **{name}**. Kies tijdens het typen een van de suggesties.",
  "library.gone":
    "Het {kind, select, wheel {rad} other {pakket}} van dat spel is inmiddels verwijderd of vervangen. Begin opnieuw met `/wof start`.",
  "library.bundledName":
    "Het {kind, select, wheel {rad} other {pakket}} **{name}** is meegeleverd en kan dus niet worden vervangen. Geef dat van jou een andere naam met `name`.",
  "library.bundledRemoval":
    "Het {kind, select, wheel {rad} other {pakket}} **{name}** is meegeleverd en kan dus niet worden verwijderd. Kies een andere standaard met `/wof-admin use`.",
  "library.nameInUse":
    "Er is al een {kind, select, wheel {rad} other {pakket}} met de naam **{name}**, dus er is niets gewijzigd. Overschrijf het met `replace` of kies een andere naam met `name`.",
  "library.tooManyItems":
    "Een server kan {most, number} pakketten en raderen bewaren. Er is niets gewijzigd. Maak ruimte met `/wof-admin remove`.",
  "library.tooManyBytes":
    "Een server kan {megabytes, number} MB aan pakketten en raderen bewaren. Er is niets gewijzigd. Maak ruimte met `/wof-admin remove`.",
  "library.tooManyBytesHeld":
    "Een server kan {megabytes, number} MB aan pakketten en raderen bewaren. Een vervangen of verwijderd pakket telt mee tot het laatste spel ermee voorbij is. Er is niets gewijzigd. Maak ruimte met `/wof-admin remove`.",
  "library.hiddenDefault.puzzles":
    "Het pakket **{name}** is verborgen en kan dus niet de standaard zijn. Geef het op bij `/wof start`, of laad het opnieuw met `replace` en `hidden:False`.",
  "library.hiddenDefault.wheel":
    "Het rad **{name}** is verborgen en kan dus niet de standaard zijn. Geef het op bij `/wof start`, of laad het opnieuw met `replace` en `hidden:False`.",
  "library.bundledAddition":
    "Het pakket **{name}** is meegeleverd en neemt alleen puzzels terug die eruit zijn gehaald. Laat `puzzles` weg om die van jou aan `custom` toe te voegen.",
  "library.repeat": "Het pakket **{name}** bevat **{phrase}** al.",
  "library.packFull":
    "Het pakket **{name}** heeft de limiet van {most, number} puzzels bereikt. Kies een ander pakket.",
  "library.noSuchPhrase":
    "**{phrase}** zit niet in het pakket **{name}**. Kies eerst `puzzles` en dan een van de suggesties.",
  "library.lastPuzzle":
    "Dat is de laatste puzzel in het pakket **{name}**, en een pakket mag niet leeg zijn. Er is niets gewijzigd.",
  "settings.saved": "Opgeslagen.",
  "settings.clockNote": "In lopende spellen geldt de klok vanaf de volgende zet.",
  "settings.zoneNote": "De tijdzone geldt vanaf de volgende dagpuzzel.",
  "settings.languageNote": "Voor de dagpuzzel geldt de taal vanaf de volgende dag.",
  "settings.noClock": "geen klok",
  "settings.autoLanguage": "zoals de Discord-taal van de server",
  "settings.badTurnSeconds":
    "`turn_seconds` moet tussen {shortest} en {longest} liggen, of 0 zijn voor geen klok. Er is niets gewijzigd.",
  "settings.unknownZone":
    "De tijdzone **{name}** ken ik niet. Kies een van de suggesties, zoals `Europe/Paris`.",
  "preview.question": "**Ziet dit er goed uit?** Er wordt pas iets opgeslagen als jij het zegt.",
  "preview.chooseAnother":
    "**Zo is het bestand niet te lezen.** Kies hieronder iets anders. Er is nog niets opgeslagen.",
  "preview.unknownWedge":
    "Het vak **{text}** ken ik niet. Zeg hieronder wat het is, of laat het weg.",
  "preview.changed": "Er is iets veranderd sinds dat voorbeeld, dus kijk het nog even na.",
  "preview.replaces": "Opslaan vervangt **{name}**.",
  "preview.nothingToReplace":
    "Er is niets met de naam **{name}** om te vervangen, dus opslaan voegt het nieuw toe.",
  "preview.hidden": "**{name}** wordt verborgen.",
  "preview.save": "Opslaan",
  "preview.saveOnly": "Opslaan, niet als standaard",
  "preview.cancel": "Annuleren",
  "preview.cancelled": "Geannuleerd. Er is niets opgeslagen.",
  "preview.expired":
    "Dit voorbeeld is verlopen of al gebruikt. `/wof-admin list` toont wat is opgeslagen, en met `/wof-admin load` begin je opnieuw.",
  "preview.notYours": "Alleen wie het bestand heeft geüpload, kan het voorbeeld gebruiken.",
  "select.reading.puzzles": "De puzzels anders lezen…",
  "select.reading.wheel": "Het rad anders lezen…",
  "select.language": "De taal van de puzzels wijzigen…",
  "select.wedge": "Wat is ‘{text}’?",
  "select.leaveOut": "Weglaten",
  "select.wedgesAgain": "Opnieuw naar de onbekende vakken vragen",

  "download.status": "Het downloaden is mislukt (HTTP {status}). Voeg het bestand opnieuw bij.",
  "download.elsewhere":
    "Het adres leidt niet naar de eigen bestandsservers van Discord. Voeg het bestand opnieuw bij.",
  "download.failed": "Het downloaden is mislukt. Probeer het zo nog eens.",
  "download.timedOut": "Het downloaden duurde te lang. Probeer het zo nog eens.",
  "download.tooLarge":
    "Het bestand is groter dan de limiet van {limit, number} MB. Splits het in kleinere bestanden.",
  "files.busy":
    "Op deze server lopen er hiervan al {limit, number}, en dat is de limiet. Probeer het opnieuw als ze klaar zijn.",
  "files.restarting": "Ik start opnieuw op, dus dat is niet uitgevoerd. Stuur het zo nog eens.",
  "files.unchanged": "Er is niets gewijzigd. Probeer het opnieuw als dat is verholpen.",
  "files.exported": "Hier is het {kind, select, wheel {rad} other {pakket}} **{name}**.",
  "files.exportedPart": "Hier is het pakket **{name}**, deel {part, number} van {parts, number}.",
};
